//! Reads the output of `git diff`: for each file, a header and then its hunks.

use std::ops::Range;

use super::{Diff, File, Hunk, Line, LineKind, Side, Status, notebook};
use crate::base::{
    error::{Code, Error, Result},
    limits,
    paths::unquote,
    text::{clip, without_bom},
};

/// Header lines that say nothing that Pavo needs and the other lines do not.
const IGNORED_HEADERS: [&str; 5] = [
    "--- ",
    "+++ ",
    "similarity ",
    "dissimilarity ",
    "copy from ",
];

/// The length of git's `a/` and `b/`. With `diff.mnemonicPrefix`, the letters are others.
const PREFIX_BYTES: usize = 2;

/// The start of git's note `\ No newline at end of file`, which is no line of either side.
const NOTE_PREFIX: &str = "\\";

impl<'a> Diff<'a> {
    pub fn parse(patch: &'a str) -> Result<Self> {
        limits::within(
            "The diff",
            patch.len(),
            limits::DIFF_BYTES,
            "Split the change.",
        )?;
        let mut reader = Reader::new(without_bom(patch));
        let mut files: Vec<File> = Vec::new();
        while let Some(line) = reader.peek() {
            if line.trim().is_empty() {
                reader.advance();
                continue;
            }
            let start = patch.len() - reader.bytes_left();
            let mut file = read_file(&mut reader)?;
            file.span = start..patch.len() - reader.bytes_left();
            match files.last_mut() {
                Some(previous) if is_type_change(previous, &file) => {
                    merge_type_change(previous, file);
                }
                _ => files.push(file),
            }
        }
        Ok(Self::new(files))
    }
}

impl<'a> File<'a> {
    /// Reads hunks that have no file header, as GitHub's file list gives them.
    pub fn from_hunks(patch: &'a str) -> Result<Self> {
        let hunks = read_hunks(&mut Reader::new(patch))?;
        Ok(Self {
            hunks,
            ..Self::default()
        })
    }
}

/// git prints a change of type, such as a file that became a link, as a deletion and an addition.
/// <https://github.com/git/git/blob/v2.50.0/diff.c#L4674>
fn is_type_change(previous: &File, next: &File) -> bool {
    previous.status == Status::Deleted && previous.path == next.path
}

fn merge_type_change<'a>(deleted: &mut File<'a>, added: File<'a>) {
    deleted.status = Status::Modified;
    deleted.old_mode = Some(deleted.mode);
    deleted.mode = added.mode;
    deleted.blobs = (deleted.base_blob(), added.head_blob());
    deleted.binary = added.binary;
    deleted.hunks.extend(added.hunks);
    deleted.span.end = added.span.end;
}

fn read_file<'a>(reader: &mut Reader<'a>) -> Result<File<'a>> {
    let first_line = reader.clone();
    let Some(both_paths) = first_line.peek_header().strip_prefix("diff --git ") else {
        return Err(first_line.expected("`diff --git`"));
    };
    reader.advance();

    let mut file = File::default();
    while let Some(header) = HeaderLine::parse(reader.peek_header()) {
        header
            .apply_to(&mut file)
            .map_err(|BadPath| reader.expected("a path"))?;
        reader.advance();
    }
    // Only a rename or a copy has a line for its path. Any other file has one path on both sides.
    if file.path.is_empty() {
        file.path = same_path_twice(both_paths)
            .ok_or_else(|| first_line.expected("`diff --git a/PATH b/PATH`"))?;
    }
    file.hunks = read_hunks(reader)?;
    notebook::mark_embedded_data(&mut file);
    Ok(file)
}

/// A line between `diff --git` and the file's first hunk.
enum HeaderLine<'a> {
    NewFile {
        mode: &'a str,
    },
    DeletedFile {
        mode: &'a str,
    },
    OldMode(&'a str),
    NewMode(&'a str),
    OldPath(&'a str),
    NewPath(&'a str),
    /// `BASE..HEAD`, followed by the mode if that did not change.
    Index(&'a str),
    Binary,
    Ignored,
}

/// A path whose quoting cannot be undone.
struct BadPath;

impl<'a> HeaderLine<'a> {
    /// `None` for the first line after the header.
    fn parse(line: &'a str) -> Option<Self> {
        if let Some(mode) = line.strip_prefix("new file mode ") {
            Some(Self::NewFile { mode })
        } else if let Some(mode) = line.strip_prefix("deleted file mode ") {
            Some(Self::DeletedFile { mode })
        } else if let Some(mode) = line.strip_prefix("old mode ") {
            Some(Self::OldMode(mode))
        } else if let Some(mode) = line.strip_prefix("new mode ") {
            Some(Self::NewMode(mode))
        } else if let Some(path) = line.strip_prefix("rename from ") {
            Some(Self::OldPath(path))
        } else if let Some(path) = line.strip_prefix("rename to ") {
            Some(Self::NewPath(path))
        } else if let Some(path) = line.strip_prefix("copy to ") {
            Some(Self::NewPath(path))
        } else if let Some(index) = line.strip_prefix("index ") {
            Some(Self::Index(index))
        } else if line.starts_with("Binary files ") {
            Some(Self::Binary)
        } else if IGNORED_HEADERS.iter().any(|start| line.starts_with(start)) {
            Some(Self::Ignored)
        } else {
            None
        }
    }

    fn apply_to(self, file: &mut File<'a>) -> Result<(), BadPath> {
        match self {
            Self::NewFile { mode } => {
                file.status = Status::Added;
                file.mode = mode;
            }
            Self::DeletedFile { mode } => {
                file.status = Status::Deleted;
                file.mode = mode;
            }
            Self::OldMode(mode) => file.old_mode = Some(mode),
            Self::NewMode(mode) => file.mode = mode,
            Self::OldPath(quoted) => {
                file.status = Status::Renamed;
                file.old_path = Some(unquote(quoted).ok_or(BadPath)?);
            }
            Self::NewPath(quoted) => file.path = unquote(quoted).ok_or(BadPath)?,
            Self::Index(index) => {
                let (blobs, mode) = index.split_once(' ').unwrap_or((index, file.mode));
                file.blobs = blobs.split_once("..").unwrap_or_default();
                file.mode = mode;
            }
            Self::Binary => file.binary = true,
            Self::Ignored => {}
        }
        Ok(())
    }
}

/// The path in `a/PATH b/PATH`.
fn same_path_twice(both_paths: &str) -> Option<String> {
    // A path may hold spaces, but both halves have one length.
    let (old, new) = both_paths.split_at_checked(both_paths.len() / 2)?;
    let old = unquote(old)?;
    let new = unquote(new.strip_prefix(' ')?)?;

    // With `diff.noprefix`, the halves are the same.
    let prefix_bytes = if old == new { 0 } else { PREFIX_BYTES };
    let old_path = old.get(prefix_bytes..)?;
    let new_path = new.get(prefix_bytes..)?;
    if old_path != new_path || new_path.is_empty() {
        return None;
    }
    Some(new_path.to_owned())
}

/// Each hunk is read by the counts in its header, so no line of code can pass for a header.
fn read_hunks<'a>(reader: &mut Reader<'a>) -> Result<Vec<Hunk<'a>>> {
    let mut hunks = Vec::new();
    while reader.line_starts_with("@@") {
        hunks.push(read_hunk(reader)?);
    }
    Ok(hunks)
}

fn read_hunk<'a>(reader: &mut Reader<'a>) -> Result<Hunk<'a>> {
    let Some((mut unread, heading)) = parse_hunk_header(reader.peek_header()) else {
        return Err(reader.expected("`@@ -A,B +C,D @@`"));
    };
    reader.advance();

    let mut lines = Vec::new();
    while !unread.is_empty() {
        let Some(signed) = reader.peek() else {
            return Err(reader.expected("the rest of a hunk"));
        };
        if !signed.starts_with(NOTE_PREFIX) {
            let line = unread
                .take(signed)
                .ok_or_else(|| reader.expected("a line of the hunk"))?;
            lines.push(line);
        }
        reader.advance();
    }
    if reader.line_starts_with(NOTE_PREFIX) {
        reader.advance();
    }
    Ok(Hunk { heading, lines })
}

/// The numbers of the lines that a hunk's header promises and that are still to come.
struct Unread {
    old: Range<u32>,
    new: Range<u32>,
}

impl Unread {
    fn is_empty(&self) -> bool {
        self.old.is_empty() && self.new.is_empty()
    }

    /// Numbers the next line. `None` if it has no sign, or if its side has no lines left.
    fn take<'a>(&mut self, signed: &'a str) -> Option<Line<'a>> {
        let line = Line {
            kind: kind_of(signed)?,
            old: self.old.start,
            new: self.new.start,
            text: signed.get(1..).unwrap_or_default(),
            is_embedded_data: false,
        };
        if line.exists_on(Side::Left) {
            self.old.next()?;
        }
        if line.exists_on(Side::Right) {
            self.new.next()?;
        }
        Some(line)
    }
}

fn kind_of(signed: &str) -> Option<LineKind> {
    match signed.chars().next() {
        Some('+') => Some(LineKind::Added),
        Some('-') => Some(LineKind::Deleted),
        Some(' ') => Some(LineKind::Context),
        // Editors strip the space of an empty context line.
        Some('\r') | None => Some(LineKind::Context),
        Some(_) => None,
    }
}

/// Reads `@@ -A,B +C,D @@ heading`.
fn parse_hunk_header(line: &str) -> Option<(Unread, &str)> {
    let (ranges, heading) = line.strip_prefix("@@ -")?.split_once(" @@")?;
    let (old, new) = ranges.split_once(" +")?;
    let unread = Unread {
        old: parse_range(old)?,
        new: parse_range(new)?,
    };
    Some((unread, heading.trim()))
}

/// Reads `START,COUNT`. git leaves out a count of 1.
fn parse_range(text: &str) -> Option<Range<u32>> {
    let (start, count) = text.split_once(',').unwrap_or((text, "1"));
    let mut start: u32 = start.parse().ok()?;
    let count: u32 = count.parse().ok()?;
    if count == 0 {
        // An empty side names the line before it.
        start = start.checked_add(1)?;
    }
    // Lines are numbered from 1.
    if start == 0 {
        return None;
    }
    Some(start..start.checked_add(count)?)
}

/// A place in a patch, which moves line by line and can say where it found a mistake.
#[derive(Clone)]
struct Reader<'a> {
    /// The patch from the start of the current line.
    rest: &'a str,
    line_number: usize,
}

impl<'a> Reader<'a> {
    fn new(patch: &'a str) -> Self {
        Self {
            rest: patch,
            line_number: 1,
        }
    }

    /// The current line, or `None` at the end. A final `\r` is kept, since it may be part of code.
    fn peek(&self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        self.rest.split('\n').next()
    }

    /// The current line as one that git wrote itself, in which a final `\r` means nothing. It is
    /// empty at the end.
    fn peek_header(&self) -> &'a str {
        self.peek().unwrap_or_default().trim_end_matches('\r')
    }

    fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    fn line_starts_with(&self, prefix: &str) -> bool {
        self.rest.starts_with(prefix)
    }

    fn advance(&mut self) {
        self.rest = match self.rest.split_once('\n') {
            Some((_, rest)) => rest,
            None => "",
        };
        self.line_number += 1;
    }

    /// The error for a current line that is not `what` it should be.
    fn expected(&self, what: &str) -> Error {
        let found = match self.peek() {
            Some(line) => format!("{:?}", clip(line, limits::ERROR_DIFF_LINE_CHARS)),
            None => "the end".to_owned(),
        };
        Code::Diff.error(format!(
            "Line {} of the diff: expected {what}, found {found}. \
             Pavo reads the unchanged output of `git diff --no-color`.",
            self.line_number
        ))
    }
}
