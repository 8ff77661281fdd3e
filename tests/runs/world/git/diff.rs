//! The difference between two trees: as hunks with numbered rows, and as git prints it.

use std::fmt::{self, Display, Formatter};

use serde::{Deserialize, Serialize};
use similar::{DiffOp, TextDiff};

use super::{Tree, blob_id};

const CONTEXT_LINES: usize = 3;
/// How alike git wants two files to be before it takes one for the other, renamed.
const RENAME_PERCENT: u32 = 50;
const NO_BLOB: &str = "0000000000000000000000000000000000000000";

pub struct FileDiff {
    old: Option<Version>,
    new: Option<Version>,
    similarity_percent: u32,
    is_binary: bool,
    pub hunks: Vec<Hunk>,
}

struct Version {
    path: String,
    blob: String,
}

pub struct Hunk {
    rows: Vec<Row>,
}

struct Row {
    old_line: Option<usize>,
    new_line: Option<usize>,
    /// With its sign, and its line break if it has one.
    text: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Side {
    Left,
    Right,
}

/// A path and its text.
type File<'a> = (&'a String, &'a String);

pub fn between(old: &Tree, new: &Tree, renames: bool) -> Vec<FileDiff> {
    let is_deleted = |(path, _): &File| !new.contains_key(*path);
    let mut deleted: Vec<File> = old.iter().filter(is_deleted).collect();

    let mut files = Vec::new();
    for (path, text) in new {
        let before = old
            .get_key_value(path)
            .or_else(|| renames.then(|| take_renamed(&mut deleted, text))?);
        if before != Some((path, text)) {
            files.push(FileDiff::new(before, Some((path, text))));
        }
    }
    for file in deleted {
        files.push(FileDiff::new(Some(file), None));
    }
    files.sort_by(|one, other| one.path().cmp(other.path()));
    files
}

/// Takes from `deleted` the file that `text` most likely came from.
fn take_renamed<'a>(deleted: &mut Vec<File<'a>>, text: &str) -> Option<File<'a>> {
    let similarity = |(_, old): &File| percent_alike(&TextDiff::from_lines(old.as_str(), text));
    let (percent, at) = deleted.iter().map(similarity).zip(0..).max()?;
    (percent >= RENAME_PERCENT).then(|| deleted.remove(at))
}

fn percent_alike(diff: &TextDiff<str>) -> u32 {
    (diff.ratio() * 100.0) as u32
}

pub fn follow_line(old: &str, new: &str, line: usize) -> Option<usize> {
    let diff = TextDiff::from_lines(old, new);
    let mut changes = diff.iter_all_changes();
    let change = changes.find(|change| change.old_index() == Some(line - 1))?;
    Some(change.new_index()? + 1)
}

impl FileDiff {
    fn new(old: Option<File>, new: Option<File>) -> Self {
        let old_text = old.map_or("", |(_, text)| text);
        let new_text = new.map_or("", |(_, text)| text);
        let diff = TextDiff::from_lines(old_text, new_text);
        let is_binary =
            old_text != new_text && (old_text.contains('\0') || new_text.contains('\0'));
        let mut groups = diff.grouped_ops(CONTEXT_LINES);
        groups.retain(|_| !is_binary);
        let version = |(path, text): File| Version {
            path: path.clone(),
            blob: blob_id(text),
        };
        Self {
            old: old.map(version),
            new: new.map(version),
            similarity_percent: percent_alike(&diff),
            is_binary,
            hunks: groups.iter().map(|ops| Hunk::new(&diff, ops)).collect(),
        }
    }

    /// The new path or, for a deleted file, the old one.
    pub fn path(&self) -> &str {
        let version = self.new.as_ref().or(self.old.as_ref());
        &version.expect("a file is on at least one side").path
    }

    /// The hunks alone, as GitHub's API gives them.
    pub fn patch(&self) -> String {
        self.hunks.iter().map(Hunk::to_string).collect()
    }

    fn write_header(&self, f: &mut Formatter) -> fmt::Result {
        let path = self.path();
        let old_path = self.old.as_ref().map_or(path, |old| &old.path);
        writeln!(f, "diff --git a/{old_path} b/{path}")?;
        if old_path != path {
            writeln!(f, "similarity index {}%", self.similarity_percent)?;
            writeln!(f, "rename from {old_path}\nrename to {path}")?;
        }

        let old_blob = self.old.as_ref().map_or(NO_BLOB, |old| &old.blob);
        let new_blob = self.new.as_ref().map_or(NO_BLOB, |new| &new.blob);
        let index = format!("index {old_blob}..{new_blob}");
        match (&self.old, &self.new) {
            (None, _) => writeln!(f, "new file mode 100644\n{index}"),
            (_, None) => writeln!(f, "deleted file mode 100644\n{index}"),
            (Some(old), Some(new)) if old.blob == new.blob => Ok(()),
            (Some(_), Some(_)) => writeln!(f, "{index} 100644"),
        }
    }
}

impl Display for FileDiff {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        self.write_header(f)?;
        let name = |prefix: &str, version: &Option<Version>| match version {
            Some(version) => format!("{prefix}/{}", version.path),
            None => "/dev/null".to_owned(),
        };
        let old = name("a", &self.old);
        let new = name("b", &self.new);
        if self.is_binary {
            writeln!(f, "Binary files {old} and {new} differ")?;
        } else if !self.hunks.is_empty() {
            writeln!(f, "--- {old}\n+++ {new}")?;
        }
        f.write_str(&self.patch())
    }
}

impl Hunk {
    fn new<'a>(diff: &'a TextDiff<'a, 'a, 'a, str>, ops: &[DiffOp]) -> Self {
        let changes = ops.iter().flat_map(|op| diff.iter_changes(op));
        let rows = changes.map(|change| Row {
            old_line: change.old_index().map(|index| index + 1),
            new_line: change.new_index().map(|index| index + 1),
            text: format!("{}{}", change.tag(), change.value()),
        });
        Self {
            rows: rows.collect(),
        }
    }

    /// The index of the row to which a comment on this line would belong.
    pub fn row_of(&self, side: Side, line: usize) -> Option<usize> {
        self.rows.iter().position(|row| match side {
            // Whether GitHub takes LEFT on an unchanged line is unconfirmed, so here it does not.
            Side::Left => row.old_line == Some(line) && row.new_line.is_none(),
            Side::Right => row.new_line == Some(line),
        })
    }

    /// What GitHub shows above a comment: its hunk, cut off after its row.
    pub fn down_to(&self, row: usize) -> String {
        let rows: String = self.rows[..=row].iter().map(|row| &*row.text).collect();
        format!("{}\n{}", self.header(), rows.trim_end_matches('\n'))
    }

    fn header(&self) -> String {
        let old = self.range(|row| row.old_line);
        let new = self.range(|row| row.new_line);
        format!("@@ -{old} +{new} @@")
    }

    fn range(&self, line_of: fn(&Row) -> Option<usize>) -> String {
        let lines: Vec<_> = self.rows.iter().filter_map(line_of).collect();
        match lines[..] {
            // A hunk has context, so only an empty file gives it no line.
            [] => "0,0".to_owned(),
            [only] => only.to_string(),
            [first, ..] => format!("{first},{}", lines.len()),
        }
    }
}

impl Display for Hunk {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(f, "{}", self.header())?;
        for row in &self.rows {
            f.write_str(&row.text)?;
            if !row.text.ends_with('\n') {
                f.write_str("\n\\ No newline at end of file\n")?;
            }
        }
        Ok(())
    }
}
