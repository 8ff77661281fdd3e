//! A parsed diff.

use schemars::JsonSchema;
use serde::Serialize;

use super::each;
use crate::domain::diff::{self, LineKind, Status};

/// What a change does to one file.
#[derive(Debug, Serialize, JsonSchema)]
pub struct FileDiff<'a> {
    /// The path at the head or, for a deleted file, at the base.
    path: &'a str,
    /// The path at the base, if the file was renamed.
    old_path: Option<&'a str>,
    status: Status,
    binary: bool,
    /// The mode at the head, as git prints it.
    mode: &'a str,
    /// The mode at the base, if it changed.
    old_mode: Option<&'a str>,
    /// The blob ids at the base and the head. Empty for a pure rename.
    blobs: (&'a str, &'a str),
    hunks: Vec<Hunk<'a>>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Hunk<'a> {
    /// What git prints after the second `@@`, usually the enclosing function.
    heading: &'a str,
    lines: Vec<Line<'a>>,
}

/// A line of a hunk. On the side where it does not exist, its number is that of the next line
/// there.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Line<'a> {
    kind: LineKind,
    old: u32,
    new: u32,
    /// Without its sign and its newline. A final `\r` is kept.
    text: &'a str,
}

impl<'a> From<&'a diff::File<'a>> for FileDiff<'a> {
    fn from(file: &'a diff::File) -> Self {
        Self {
            path: &file.path,
            old_path: file.old_path.as_deref(),
            status: file.status,
            binary: file.binary,
            mode: file.mode,
            old_mode: file.old_mode,
            blobs: file.blobs,
            hunks: each(&file.hunks),
        }
    }
}

impl<'a> From<&diff::Hunk<'a>> for Hunk<'a> {
    fn from(hunk: &diff::Hunk<'a>) -> Self {
        Self {
            heading: hunk.heading,
            lines: each(&hunk.lines),
        }
    }
}

impl<'a> From<&diff::Line<'a>> for Line<'a> {
    fn from(line: &diff::Line<'a>) -> Self {
        Self {
            kind: line.kind,
            old: line.old,
            new: line.new,
            text: line.text,
        }
    }
}
