//! A change as git prints it: files, hunks and numbered lines.

pub mod delta;
mod notebook;
mod parse;
pub mod render;

use std::{cell::OnceCell, collections::HashMap, iter, ops::Range};

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::base::{limits, text::without_whitespace};

// File modes, as git prints them.
pub const FILE_MODE: &str = "100644";
pub const EXECUTABLE_MODE: &str = "100755";
pub const LINK_MODE: &str = "120000";
pub const SUBMODULE_MODE: &str = "160000";

const SHORT_BLOB_DIGITS: usize = 7;

/// Which file a line number refers to: `LEFT` is the base and `RIGHT` the head.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
pub enum Side {
    Left,
    #[default]
    Right,
}

/// A parsed unified diff. It borrows its lines from the patch.
#[derive(Debug, Default)]
pub struct Diff<'a> {
    pub files: Vec<File<'a>>,
    by_path: HashMap<String, usize>,
}

#[derive(Debug, Default)]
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
    /// Where it stands in the patch, in bytes.
    pub span: Range<usize>,
    /// For a deleted file: how many bytes of it the model is shown.
    excerpt_bytes: usize,
    /// Its line numbers by their side and their code without whitespace. Made on first use.
    by_code: OnceCell<HashMap<(Side, String), Vec<u32>>>,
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

#[derive(Debug)]
pub struct Hunk<'a> {
    /// What git prints after the second `@@`, usually the enclosing function.
    pub heading: &'a str,
    pub lines: Vec<Line<'a>>,
}

/// A line of a hunk. On the side where it does not exist, its number is that of the next line
/// there.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub kind: LineKind,
    pub old: u32,
    pub new: u32,
    /// Without its sign and its newline. A final `\r` is kept.
    pub text: &'a str,
    /// It is part of an image or other data in a notebook, which nobody has to read.
    pub is_embedded_data: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum LineKind {
    Context,
    Added,
    Deleted,
}

impl<'a> Diff<'a> {
    fn new(mut files: Vec<File<'a>>) -> Self {
        render::share_room_among_deleted(&mut files);
        let mut by_path = HashMap::new();
        for (index, file) in files.iter().enumerate() {
            if let Some(old_path) = &file.old_path {
                by_path.insert(old_path.clone(), index);
            }
        }
        // These go in last: a path that names one file at the head and another at the base means
        // the one at the head.
        for (index, file) in files.iter().enumerate() {
            by_path.insert(file.path.clone(), index);
        }
        Self { files, by_path }
    }

    /// The file with this path, now or before its renaming.
    pub fn file(&self, path: &str) -> Option<&File<'a>> {
        self.index_of(path).map(|index| &self.files[index])
    }

    /// Where that file is in `files`.
    pub fn index_of(&self, path: &str) -> Option<usize> {
        self.by_path.get(path).copied()
    }
}

impl<'a> File<'a> {
    pub fn lines(&self) -> impl Iterator<Item = &Line<'a>> {
        self.hunks.iter().flat_map(|hunk| &hunk.lines)
    }

    /// The lines that exist on `side`.
    pub fn lines_on(&self, side: Side) -> impl Iterator<Item = &Line<'a>> {
        self.hunks.iter().flat_map(move |hunk| hunk.lines_on(side))
    }

    /// The lines that the change adds or deletes.
    pub fn edits(&self) -> impl Iterator<Item = &Line<'a>> {
        self.lines().filter(|line| line.kind != LineKind::Context)
    }

    /// The lines that the change adds, and that somebody has to read.
    pub fn added_code(&self) -> impl Iterator<Item = &Line<'a>> {
        self.lines()
            .filter(|line| line.kind == LineKind::Added && !line.is_embedded_data)
    }

    /// The numbers of the lines of `side` that equal `code`, whitespace aside. Blank code equals none.
    pub fn lines_like(&self, side: Side, code: &str) -> &[u32] {
        let code = without_whitespace(code);
        if code.is_empty() {
            return &[];
        }
        let by_code = self.by_code.get_or_init(|| {
            let on_side = |side| {
                let lines = self.lines_on(side);
                lines.map(move |line| ((side, without_whitespace(line.text)), line.position(side)))
            };
            on_side(Side::Left)
                .chain(on_side(Side::Right))
                .into_group_map()
        });
        by_code.get(&(side, code)).map_or(&[], Vec::as_slice)
    }

    /// The path at the head and, if it differs, the one at the base.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        iter::once(self.path.as_str()).chain(self.old_path.as_deref())
    }

    /// The head or, for a deleted file, the base.
    pub fn side_with_content(&self) -> Side {
        match self.status {
            Status::Deleted => Side::Left,
            Status::Added | Status::Modified | Status::Renamed => Side::Right,
        }
    }

    pub fn is_link(&self) -> bool {
        self.mode == LINK_MODE
    }

    pub fn is_submodule(&self) -> bool {
        self.mode == SUBMODULE_MODE
    }

    fn is_executable(&self) -> bool {
        self.mode == EXECUTABLE_MODE
    }

    pub fn base_blob(&self) -> &'a str {
        self.blobs.0
    }

    pub fn head_blob(&self) -> &'a str {
        self.blobs.1
    }

    /// As much of that as markers keep, which is what git itself shows.
    pub fn short_blob(&self) -> &'a str {
        self.head_blob()
            .get(..SHORT_BLOB_DIGITS)
            .unwrap_or_default()
    }

    /// The hunk that shows line `number` of `side`.
    pub fn hunk_at(&self, side: Side, number: u32) -> Option<&Hunk<'a>> {
        self.hunks.iter().find(|hunk| hunk.shows(side, number))
    }

    /// Lines `first..=last` of `side` with those of the other side that stand among them, as far as
    /// the hunk of `last` shows them.
    pub fn range(&self, side: Side, first: u32, last: u32) -> &[Line<'a>] {
        let Some(Hunk { lines, .. }) = self.hunk_at(side, last) else {
            return &[];
        };
        let start = lines.partition_point(|line| line.position(side) < first);
        let end = lines.partition_point(|line| line.position(side) <= last);
        lines.get(start..end).unwrap_or_default()
    }

    /// Lines `first..=last` of `side` alone.
    pub fn range_on(&self, side: Side, first: u32, last: u32) -> impl Iterator<Item = &Line<'a>> {
        let lines = self.range(side, first, last).iter();
        lines.filter(move |line| line.exists_on(side))
    }

    /// The text of lines `first..=last` of `side`.
    pub fn code(&self, side: Side, first: u32, last: u32) -> Vec<&'a str> {
        self.range_on(side, first, last).map(Line::code).collect()
    }
}

impl<'a> Hunk<'a> {
    /// The lines that exist on `side`.
    pub fn lines_on(&self, side: Side) -> impl Iterator<Item = &Line<'a>> {
        self.lines.iter().filter(move |line| line.exists_on(side))
    }

    /// The first and last line numbers on `side`, or `None` if the hunk has no line there.
    pub fn span(&self, side: Side) -> Option<(u32, u32)> {
        let first = self.lines.first()?.position(side);
        let last_line = self.lines.last()?;
        let last = match last_line.number(side) {
            Some(number) => number,
            // Its position is that of the first line after the hunk.
            None => last_line.position(side).saturating_sub(1),
        };
        (first <= last).then_some((first, last))
    }

    fn shows(&self, side: Side, number: u32) -> bool {
        self.span(side)
            .is_some_and(|(first, last)| (first..=last).contains(&number))
    }
}

impl<'a> Line<'a> {
    /// The line's number on `side` or, if it does not exist there, that of the next line that does.
    fn position(&self, side: Side) -> u32 {
        match side {
            Side::Left => self.old,
            Side::Right => self.new,
        }
    }

    fn exists_on(&self, side: Side) -> bool {
        match self.kind {
            LineKind::Context => true,
            LineKind::Added => side == Side::Right,
            LineKind::Deleted => side == Side::Left,
        }
    }

    /// The line's number on `side`, if it exists there.
    pub fn number(&self, side: Side) -> Option<u32> {
        self.exists_on(side).then(|| self.position(side))
    }

    /// Where a comment on this line goes.
    pub fn place(&self) -> (Side, u32) {
        match self.kind {
            LineKind::Deleted => (Side::Left, self.old),
            LineKind::Added | LineKind::Context => (Side::Right, self.new),
        }
    }

    /// The line's text without the `\r` of a Windows line ending.
    pub fn code(&self) -> &'a str {
        self.text.strip_suffix('\r').unwrap_or(self.text)
    }

    /// Whether it is too long for a prompt to show it whole.
    pub fn is_cut(&self) -> bool {
        self.code().chars().count() > limits::LINE_CHARS
    }

    /// Whether it holds bytes that are not UTF-8, all of which read alike.
    pub fn is_undecodable(&self) -> bool {
        self.text.contains(char::REPLACEMENT_CHARACTER)
    }

    pub fn sign(&self) -> &'static str {
        match self.kind {
            LineKind::Context => " ",
            LineKind::Added => "+",
            LineKind::Deleted => "-",
        }
    }
}
