//! Reads the output of `git diff`: for each file, a header and then its hunks.

mod hunk;
mod path;
mod reader;

use self::{hunk::read_hunks, reader::Reader};
use super::{Diff, File, Status, notebook};
use crate::base::{error::Result, limits, paths::unquote, text::without_bom};

/// Header lines that say nothing that Pavo needs and the other lines do not.
const IGNORED_HEADERS: [&str; 5] = [
    "--- ",
    "+++ ",
    "similarity ",
    "dissimilarity ",
    "copy from ",
];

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
        file.path = path::same_path_twice(both_paths)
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
