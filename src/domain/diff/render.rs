//! The numbered diff that the model reads: `R12 +added`, `R13  context`, `L9 -deleted`.
//!
//! A `*` before the number marks a line that is new since the last pass.

use std::{collections::BTreeSet, fmt::Write};

use itertools::Itertools;

use super::{File, Line, Side, Status, delta::FileDelta};
use crate::base::{
    limits,
    text::{clip, invisible},
};

/// Lines kept on each side of one that changed since the last pass.
const SURROUNDING_LINES: u32 = 20;

/// Stands for a run of lines that hold a notebook's embedded data.
const EMBEDDED_DATA: &str = "⟨embedded data⟩";

/// How much of a file's diff is shown.
#[derive(Clone, Copy)]
pub enum Extent<'a> {
    /// All of it, marking what the author changed since the last pass if that is known.
    Whole(Option<&'a FileDelta>),
    /// Only the surroundings of what the author changed since the last pass.
    Since(&'a FileDelta),
}

/// The line that introduces a file.
pub fn title(file: &File) -> String {
    let mut notes = vec![status_note(file)];
    if let Some(old_mode) = file.old_mode {
        notes.push(format!("mode {old_mode} to {}", file.mode));
    }
    if file.is_link() {
        notes.push("symbolic link".to_owned());
    }
    if file.is_executable() && file.status == Status::Added {
        notes.push("executable".to_owned());
    }
    if file.binary {
        notes.push("binary".to_owned());
    }
    format!("=== {} ({})", quoted(&file.path), notes.join(", "))
}

fn status_note(file: &File) -> String {
    if let Some(old_path) = &file.old_path {
        return format!("renamed from {}", quoted(old_path));
    }
    let note = match file.status {
        Status::Added => "new",
        Status::Deleted => "deleted",
        Status::Modified | Status::Renamed => "modified",
    };
    note.to_owned()
}

/// A path as a JSON string, since it may hold anything, even a newline.
pub fn quoted(path: &str) -> String {
    invisible::escape_in_json(&serde_json::Value::from(path).to_string()).into_owned()
}

/// The file's hunks, each as whole lines of text.
fn hunks(file: &File, extent: Extent) -> Vec<String> {
    let mut blocks = match extent {
        _ if file.status == Status::Deleted => Vec::from_iter(excerpt(file)),
        Extent::Whole(delta) => whole_hunks(file, delta),
        Extent::Since(delta) => surroundings_of_changes(file, delta),
    };
    if let Extent::Whole(Some(delta)) | Extent::Since(delta) = extent
        && !delta.dropped.is_empty()
    {
        blocks.push(dropped_lines(delta));
    }
    blocks
}

/// All of a file's diff, with nothing left out.
pub fn whole_file(file: &File) -> String {
    format!("{}\n{}", title(file), whole_hunks(file, None).concat())
}

/// A file's diff under `title`, in pieces that each fit in a part. It breaks between hunks, and
/// inside one only if it must.
pub fn pieces(title: &str, file: &File, extent: Extent) -> Vec<String> {
    let mut pieces = vec![format!("{title}\n")];
    for hunk in hunks(file, extent) {
        let fits_in_a_part = hunk.len() + title.len() < limits::PART_BYTES;
        let unbreakable: Vec<_> = if fits_in_a_part {
            vec![hunk.as_str()]
        } else {
            hunk.split_inclusive('\n').collect()
        };
        for text in unbreakable {
            match pieces.last_mut() {
                Some(piece) if piece.len() + text.len() <= limits::PART_BYTES => {
                    piece.push_str(text);
                }
                _ => pieces.push(format!("{title} [continued]\n{text}")),
            }
        }
    }
    pieces
}

/// Numbered lines under a hunk's heading.
pub fn block(heading: &str, lines: &[Line], delta: Option<&FileDelta>) -> String {
    let mut block = format!("@@ {}", one_line(heading)).trim_end().to_owned();
    block.push('\n');
    let is_same_data =
        |a: &&Line, b: &&Line| a.is_embedded_data && b.is_embedded_data && a.kind == b.kind;
    for line in lines.iter().dedup_by(is_same_data) {
        if delta.is_some_and(|delta| is_new(line, delta)) {
            block.push('*');
        }
        push_numbered(&mut block, line);
    }
    block
}

fn is_new(line: &Line, delta: &FileDelta) -> bool {
    delta.new_lines.contains(&line.place())
}

fn push_numbered(block: &mut String, line: &Line) {
    let (side, number) = line.place();
    let letter = match side {
        Side::Left => 'L',
        Side::Right => 'R',
    };
    write!(block, "{letter}{number} {}", line.sign()).expect("a string takes any text");
    if line.is_embedded_data {
        block.push_str(EMBEDDED_DATA);
    } else {
        block.push_str(&one_line(line.code()));
    }
    block.push('\n');
}

fn one_line(code: &str) -> String {
    invisible::reveal(&clip(code, limits::LINE_CHARS)).into_owned()
}

fn whole_hunks(file: &File, delta: Option<&FileDelta>) -> Vec<String> {
    file.hunks
        .iter()
        .map(|hunk| block(hunk.heading, &hunk.lines, delta))
        .collect()
}

/// Removing a folder must not cost as much as writing it did, so all deleted files share one
/// budget. Each gets an equal share, and what the short ones leave goes to the long ones.
pub(super) fn share_room_among_deleted(files: &mut [File]) {
    let deleted = files.iter_mut().filter(|it| it.status == Status::Deleted);
    let shortest_first = deleted.sorted_by_key(|file| file.span.len());
    let mut room = limits::DELETED_BYTES;
    for (files_left, file) in (1..=shortest_first.len()).rev().zip(shortest_first) {
        file.excerpt_bytes = file.span.len().min(room / files_left);
        room -= file.excerpt_bytes;
    }
}

fn excerpt(deleted: &File) -> Option<String> {
    let lines = &deleted.hunks.first()?.lines;
    let mut bytes = 0;
    let fits = |line: &&Line| {
        bytes += line.text.len() + 1;
        bytes <= deleted.excerpt_bytes
    };
    let fitting = lines.iter().take_while(fits).count();
    let shown = fitting.max(limits::DELETED_FILE_LINES).min(lines.len());

    let start = block("", &lines[..shown], None);
    Some(match lines.len() - shown {
        0 => start,
        more => format!("{start}… and {more} more deleted lines\n"),
    })
}

/// The lines that a file's diff adds and deletes, with their signs and without numbers.
pub fn edits(file: &File) -> String {
    file.edits()
        .filter(|line| !line.is_embedded_data)
        .map(|line| format!("{}{}", line.sign(), one_line(line.code())))
        .join("\n")
}

/// A block for each run of lines that are near something that changed since the last pass.
fn surroundings_of_changes(file: &File, delta: &FileDelta) -> Vec<String> {
    let changed = changed_head_lines(file, delta);
    let is_far_from_changes = |line: &Line| {
        let first = line.new.saturating_sub(SURROUNDING_LINES);
        let last = line.new.saturating_add(SURROUNDING_LINES);
        changed.range(first..=last).next().is_none()
    };

    let mut blocks = Vec::new();
    for hunk in &file.hunks {
        for run in hunk.lines.split(is_far_from_changes) {
            if !run.is_empty() {
                blocks.push(block(hunk.heading, run, Some(delta)));
            }
        }
    }
    blocks
}

/// The head's line numbers at which the diff gained or lost a line since the last pass.
fn changed_head_lines(file: &File, delta: &FileDelta) -> BTreeSet<u32> {
    let gained = file
        .lines()
        .filter(|line| is_new(line, delta))
        .map(|line| line.new);
    let lost = delta.dropped.iter().map(|(near, _)| *near);
    gained.chain(lost).collect()
}

fn dropped_lines(delta: &FileDelta) -> String {
    let mut block =
        "@@ Lines that this diff held at the last pass and no longer holds\n".to_owned();
    for (near, line) in &delta.dropped {
        block.push_str(&format!("near R{near}: {}\n", one_line(line)));
    }
    block
}
