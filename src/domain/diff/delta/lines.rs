//! Compares the lines that one file's diff added and deleted at the last pass with those that it
//! adds and deletes now: a diff of two diffs.

use std::iter;

use imara_diff::{Algorithm, InternedInput, Interner};

use super::FileDelta;
use crate::domain::diff::{File, Line, LineKind};

/// An added or deleted line, with the unchanged lines around the run of edits that it is in.
struct EditedLine<'a> {
    line: Line<'a>,
    /// Empty at the start of a hunk.
    above: &'a str,
    /// Empty at the end of a hunk.
    below: &'a str,
}

impl<'a> EditedLine<'a> {
    /// What the edit does, wherever it stands.
    fn content(&self) -> (LineKind, &'a str) {
        (self.line.kind, self.line.text)
    }
}

fn edits_of<'a>(file: &File<'a>) -> Vec<EditedLine<'a>> {
    let mut edits: Vec<EditedLine> = Vec::new();
    for hunk in &file.hunks {
        let mut above = "";
        let mut run_start = edits.len();
        for &line in &hunk.lines {
            if line.kind == LineKind::Context {
                for edit in &mut edits[run_start..] {
                    edit.below = line.text;
                }
                above = line.text;
                run_start = edits.len();
            } else {
                edits.push(EditedLine {
                    line,
                    above,
                    below: "",
                });
            }
        }
    }
    edits
}

/// One file's edits at both passes.
pub(super) struct Comparison<'a> {
    then: Vec<EditedLine<'a>>,
    now: Vec<EditedLine<'a>>,
    has_same_base: bool,
    has_same_edits: bool,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(file_then: &File<'a>, file_now: &File<'a>) -> Self {
        let then = edits_of(file_then);
        let now = edits_of(file_now);
        let has_same_edits = Iterator::eq(
            then.iter().map(EditedLine::content),
            now.iter().map(EditedLine::content),
        );
        Self {
            then,
            now,
            has_same_base: file_then.base_blob() == file_now.base_blob(),
            has_same_edits,
        }
    }

    /// Whether both passes add and delete the same lines in the same order, wherever they stand.
    pub(super) fn has_same_edits(&self) -> bool {
        self.has_same_edits
    }

    pub(super) fn delta(&self) -> FileDelta {
        let mut delta = FileDelta::default();
        for stretch in self.stretches() {
            for (then, now) in iter::zip(stretch.shared_then, stretch.shared_now) {
                if self.was_moved(then, now) {
                    delta.new_lines.insert(now.line.place());
                }
            }
            for edit in stretch.only_now {
                delta.new_lines.insert(edit.line.place());
            }
            let dropped = stretch.only_then.iter().map(|edit| &edit.line);
            for line in dropped.filter(|line| !line.is_embedded_data) {
                let signed = format!("{}{}", line.sign(), line.code());
                delta.dropped.push((stretch.head_line_now(line), signed));
            }
        }
        delta
    }

    /// Whether the author put the same edit in another place, which is a change.
    fn was_moved(&self, then: &EditedLine, now: &EditedLine) -> bool {
        let above_differs = then.above != now.above;
        let below_differs = then.below != now.below;
        if !self.has_same_edits {
            // Another edit, made beside this one, may have altered one of its neighbours.
            return above_differs && below_differs;
        }
        // A clean rebase never alters a line's neighbours, because git would report a conflict. It
        // does shift line numbers, so those count only on the same base.
        let number_differs = self.has_same_base && then.line.old != now.line.old;
        above_differs || below_differs || number_differs
    }

    /// Aligns the two lists of edits, from start to end.
    fn stretches(&self) -> Vec<Stretch<'_>> {
        let mut stretches = Vec::new();
        let mut then_done = 0;
        let mut now_done = 0;
        for difference in self.differences() {
            let then = difference.before.start as usize..difference.before.end as usize;
            let now = difference.after.start as usize..difference.after.end as usize;
            stretches.push(Stretch {
                shared_then: &self.then[then_done..then.start],
                shared_now: &self.now[now_done..now.start],
                only_then: &self.then[then.clone()],
                only_now: &self.now[now.clone()],
            });
            then_done = then.end;
            now_done = now.end;
        }
        stretches.push(Stretch {
            shared_then: &self.then[then_done..],
            shared_now: &self.now[now_done..],
            only_then: &[],
            only_now: &[],
        });
        stretches
    }

    fn differences(&self) -> Vec<imara_diff::Hunk> {
        let mut input = InternedInput {
            before: Vec::new(),
            after: Vec::new(),
            interner: Interner::new(self.then.len()),
        };
        input.update_before(self.then.iter().map(EditedLine::content));
        input.update_after(self.now.iter().map(EditedLine::content));
        imara_diff::Diff::compute(Algorithm::Myers, &input)
            .hunks()
            .collect()
    }
}

/// A run of edits that both passes have, and then those that only one of them has.
struct Stretch<'a> {
    shared_then: &'a [EditedLine<'a>],
    shared_now: &'a [EditedLine<'a>],
    only_then: &'a [EditedLine<'a>],
    only_now: &'a [EditedLine<'a>],
}

impl Stretch<'_> {
    /// Where a line of the last pass would stand now: as far below the last shared edit as it did
    /// then.
    fn head_line_now(&self, line_then: &Line) -> u32 {
        match (self.shared_then.last(), self.shared_now.last()) {
            (Some(shared_then), Some(shared_now)) => {
                let distance = line_then.new.saturating_sub(shared_then.line.new);
                shared_now.line.new.saturating_add(distance)
            }
            _ => line_then.new,
        }
    }
}
