//! Generates diffs, and claims about them.
//!
//! The lines are numbered here and not by the code under test, so that the two cannot share a
//! mistake.

use std::ops::Range;

use pavo::internals::diff::Side;
use proptest::{collection::vec, option, prelude::*, sample::select};
use serde_json::{Value, json};

use crate::support::{answer::claim, patch::modified_file};

/// Few and alike, so that a quote often fits several lines.
const CODE: &[&str] = &["a();", "b();", "", "}", "  a();"];

/// From 0, which no file has, to past the end of the longest diff.
const CLAIMED_LINES: Range<u32> = 0..45;

/// A change to `a.js`.
#[derive(Debug)]
pub struct GeneratedDiff {
    hunks: Vec<Hunk>,
}

#[derive(Debug)]
pub struct Hunk {
    start: Position,
    /// Just past its last line.
    end: Position,
    lines: Vec<NumberedLine>,
}

/// A hunk that has no place in the file yet.
#[derive(Debug)]
struct UnnumberedHunk {
    /// The unchanged lines between the hunk before and this one.
    gap: u32,
    lines: Vec<Line>,
}

#[derive(Debug)]
struct NumberedLine {
    position: Position,
    line: Line,
}

#[derive(Debug)]
struct Line {
    kind: LineKind,
    code: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum LineKind {
    Unchanged,
    Added,
    Deleted,
}

/// A line number in the base, and one in the head.
#[derive(Clone, Copy, Debug)]
struct Position {
    left: u32,
    right: u32,
}

impl GeneratedDiff {
    fn number(unnumbered: Vec<UnnumberedHunk>) -> Self {
        let mut position = Position { left: 1, right: 1 };
        let mut hunks = Vec::new();
        for hunk in unnumbered {
            position.skip(hunk.gap);
            let start = position;
            let mut lines = Vec::new();
            for line in hunk.lines {
                let kind = line.kind;
                lines.push(NumberedLine { position, line });
                position.step_over(kind);
            }
            hunks.push(Hunk {
                start,
                end: position,
                lines,
            });
        }
        Self { hunks }
    }

    pub fn patch(&self) -> String {
        let hunks: String = self.hunks.iter().map(Hunk::text).collect();
        modified_file("a.js", &hunks)
    }

    pub fn hunk_with(&self, side: Side, number: u32) -> Option<&Hunk> {
        self.hunks.iter().find(|hunk| hunk.has(side, number))
    }
}

impl Hunk {
    /// Whether a comment can be put on this line. On the left, only deleted lines take one.
    pub fn has(&self, side: Side, number: u32) -> bool {
        self.lines.iter().any(|NumberedLine { position, line }| {
            let is_deleted = line.kind == LineKind::Deleted;
            match side {
                Side::Left => is_deleted && position.left == number,
                Side::Right => !is_deleted && position.right == number,
            }
        })
    }

    fn text(&self) -> String {
        let left = header_range(self.start.left..self.end.left);
        let right = header_range(self.start.right..self.end.right);
        let mut text = format!("@@ -{left} +{right} @@\n");
        for NumberedLine { line, .. } in &self.lines {
            text += &format!("{}{}\n", line.kind.sign(), line.code);
        }
        text
    }
}

fn header_range(lines: Range<u32>) -> String {
    if lines.is_empty() {
        // git names the line before an empty range.
        format!("{},0", lines.start - 1)
    } else {
        format!("{},{}", lines.start, lines.len())
    }
}

impl LineKind {
    fn sign(self) -> char {
        match self {
            Self::Unchanged => ' ',
            Self::Added => '+',
            Self::Deleted => '-',
        }
    }
}

impl Position {
    fn skip(&mut self, unchanged_lines: u32) {
        self.left += unchanged_lines;
        self.right += unchanged_lines;
    }

    fn step_over(&mut self, kind: LineKind) {
        match kind {
            LineKind::Unchanged => self.skip(1),
            LineKind::Added => self.right += 1,
            LineKind::Deleted => self.left += 1,
        }
    }
}

pub fn any_diff() -> impl Strategy<Value = GeneratedDiff> {
    vec(any_hunk(), 1..4).prop_map(GeneratedDiff::number)
}

prop_compose! {
    fn any_hunk()(gap in 1..6_u32, lines in vec(any_line(), 1..10)) -> UnnumberedHunk {
        UnnumberedHunk { gap, lines }
    }
}

prop_compose! {
    fn any_line()(
        kind in select(vec![LineKind::Unchanged, LineKind::Added, LineKind::Deleted]),
        code in select(CODE),
    ) -> Line {
        Line { kind, code }
    }
}

prop_compose! {
    /// A claim whose lines, sides, quote and suggestion need not agree with each other.
    pub fn any_claim()(
        line in CLAIMED_LINES,
        start_line in option::of(CLAIMED_LINES),
        side in any_side(),
        start_side in any_side(),
        quote in option::of(text_of(&["a();", "b();", "}", "\n", " ", "+"], 4)),
        suggestion in option::of(text_of(&["a();", "c", "}", "\n"], 5)),
    ) -> Value {
        claim(json!({
            "line": line,
            "start_line": start_line,
            "side": side,
            "start_side": start_side,
            "quote": quote,
            "suggestion": suggestion,
        }))
    }
}

fn any_side() -> impl Strategy<Value = Option<Side>> {
    select(vec![None, Some(Side::Left), Some(Side::Right)])
}

fn text_of(pieces: &'static [&str], max_pieces: usize) -> impl Strategy<Value = String> {
    vec(select(pieces), 0..=max_pieces).prop_map(|chosen| chosen.concat())
}
