//! A change as git prints it: files, hunks and numbered lines.

pub mod delta;
mod parse;
pub mod render;

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Which file a line number refers to: `LEFT` is the base and `RIGHT` the head.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
pub enum Side {
    Left,
    #[default]
    Right,
}

/// A parsed unified diff. It borrows its lines from the patch.
#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Diff<'a> {
    pub files: Vec<File<'a>>,
    #[serde(skip)]
    by_path: HashMap<String, usize>,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "FileDiff")]
pub struct File<'a> {
    /// The path at the head or, for a deleted file, at the base.
    pub path: String,
    /// The path at the base, if the file was renamed.
    pub old_path: Option<String>,
    pub status: Status,
    pub binary: bool,
    /// The mode at the head, as git prints it.
    pub mode: &'a str,
    /// The mode at the base, if it changed.
    pub old_mode: Option<&'a str>,
    /// The blob ids at the base and the head. Empty for a pure rename.
    pub blobs: (&'a str, &'a str),
    pub hunks: Vec<Hunk<'a>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Added,
    Deleted,
    #[default]
    Modified,
    Renamed,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Hunk<'a> {
    /// What git prints after the second `@@`, usually the enclosing function.
    pub heading: &'a str,
    pub lines: Vec<Line<'a>>,
}

/// A line of a hunk. On the side where it does not exist, its number is that of the next line there.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Line<'a> {
    pub kind: LineKind,
    pub old: u32,
    pub new: u32,
    /// Without its sign and its newline. A final `\r` is kept.
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum LineKind {
    Context,
    Added,
    Deleted,
}

impl<'a> Diff<'a> {
    fn new(files: Vec<File<'a>>) -> Self {
        let old = files
            .iter()
            .enumerate()
            .filter_map(|(at, file)| Some((file.old_path.clone()?, at)));
        // A path that names one file now and named another before means the former.
        let by_path = old
            .chain(
                files
                    .iter()
                    .enumerate()
                    .map(|(at, file)| (file.path.clone(), at)),
            )
            .collect();
        Self { files, by_path }
    }

    /// The file with this path, now or before its renaming.
    pub fn file(&self, path: &str) -> Option<&File<'a>> {
        self.by_path.get(path).map(|&at| &self.files[at])
    }
}

impl<'a> File<'a> {
    pub fn lines(&self) -> impl Iterator<Item = &Line<'a>> {
        self.hunks.iter().flat_map(|hunk| &hunk.lines)
    }

    /// The path at the head and, if it differs, the one at the base.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.path.as_str()).chain(self.old_path.as_deref())
    }

    pub fn is_link(&self) -> bool {
        self.mode == "120000"
    }

    pub fn is_submodule(&self) -> bool {
        self.mode == "160000"
    }

    /// The hunk that shows line `number` of `side`.
    pub fn hunk_at(&self, side: Side, number: u32) -> Option<&Hunk<'a>> {
        self.hunks.iter().find(|hunk| {
            hunk.span(side)
                .is_some_and(|(first, last)| (first..=last).contains(&number))
        })
    }

    /// Lines `first..=last` of `side`, as far as the diff shows them.
    pub fn range(&self, side: Side, first: u32, last: u32) -> &[Line<'a>] {
        let Some(hunk) = self.hunk_at(side, last) else {
            return &[];
        };
        let from = hunk
            .lines
            .partition_point(|line| line.position(side) < first);
        &hunk.lines[from..hunk
            .lines
            .partition_point(|line| line.position(side) <= last)
            .max(from)]
    }

    /// The text of lines `first..=last` of `side`.
    pub fn code(&self, side: Side, first: u32, last: u32) -> Vec<&'a str> {
        self.range(side, first, last)
            .iter()
            .filter(|line| line.number(side).is_some())
            .map(Line::code)
            .collect()
    }
}

impl Hunk<'_> {
    /// The first and last line numbers on `side`.
    pub fn span(&self, side: Side) -> Option<(u32, u32)> {
        let (first, last) = (self.lines.first()?, self.lines.last()?);
        let end = last
            .number(side)
            .unwrap_or(last.position(side).saturating_sub(1));
        (first.position(side) <= end).then_some((first.position(side), end))
    }
}

impl<'a> Line<'a> {
    fn position(&self, side: Side) -> u32 {
        match side {
            Side::Left => self.old,
            Side::Right => self.new,
        }
    }

    /// The line's number on `side`, if it exists there.
    pub fn number(&self, side: Side) -> Option<u32> {
        (self.kind == LineKind::Context || self.place().0 == side).then(|| self.position(side))
    }

    /// Where a comment on this line goes.
    pub fn place(&self) -> (Side, u32) {
        if self.kind == LineKind::Deleted {
            (Side::Left, self.old)
        } else {
            (Side::Right, self.new)
        }
    }

    pub fn code(&self) -> &'a str {
        self.text.strip_suffix('\r').unwrap_or(self.text)
    }

    pub fn sign(&self) -> char {
        match self.kind {
            LineKind::Context => ' ',
            LineKind::Added => '+',
            LineKind::Deleted => '-',
        }
    }
}
