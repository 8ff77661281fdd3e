//! Finds a quote in a file's diff, however the model wrapped or indented it.

use crate::{
    base::text::{invisible, without_whitespace},
    domain::{
        diff::{File, Side},
        finding::Anchor,
    },
};

/// No squeezed quote holds a newline, so none matches across hunks.
const END_OF_HUNK: char = '\n';

/// Both sides of a file's diff without their whitespace.
pub(super) struct SearchIndex {
    base: SqueezedSide,
    head: SqueezedSide,
}

impl SearchIndex {
    pub(super) fn of(file: &File) -> Self {
        Self {
            base: SqueezedSide::of(file, Side::Left),
            head: SqueezedSide::of(file, Side::Right),
        }
    }

    /// The best match of `quote`, on the stated side if that has one.
    pub(super) fn find(
        &self,
        quote: &str,
        side: Side,
        stated: LineRange,
    ) -> Option<(Side, LineRange)> {
        let sides = match side {
            Side::Left => [(Side::Left, &self.base), (Side::Right, &self.head)],
            Side::Right => [(Side::Right, &self.head), (Side::Left, &self.base)],
        };
        // The quote as it is goes first, since code may itself start with `+`, `-` or `R1`.
        let unmarked = invisible::without_marks(quote);
        let undecorated: String = unmarked.lines().map(without_number_and_sign).collect();
        for spelling in [quote, &unmarked, &undecorated].map(without_whitespace) {
            if spelling.is_empty() {
                continue;
            }
            for (side, squeezed) in sides {
                if let Some(span) = squeezed.best_match(&spelling, stated) {
                    return Some((side, span));
                }
            }
        }
        None
    }
}

/// A line without the `*R12 +` that it has in the prompt.
fn without_number_and_sign(line: &str) -> &str {
    let signed = without_number(line).unwrap_or(line).trim_start();
    signed.strip_prefix(['+', '-']).unwrap_or(signed)
}

fn without_number(line: &str) -> Option<&str> {
    let unmarked = line.trim_start().trim_start_matches('*');
    let after_letter = unmarked.strip_prefix(['R', 'L'])?;
    let after_digits = after_letter.trim_start_matches(|c: char| c.is_ascii_digit());
    let has_digits = after_digits.len() < after_letter.len();
    has_digits.then_some(after_digits)
}

struct SqueezedSide {
    text: String,
    /// The lines that are not blank, in order.
    lines: Vec<SqueezedLine>,
}

struct SqueezedLine {
    number: u32,
    /// Its byte offsets in the side's text.
    start: usize,
    end: usize,
}

/// One match of a quote. The order of the fields ranks matches, and the least is the best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QuoteMatch {
    misses_stated_lines: bool,
    splits_a_line: bool,
    distance_from_stated: u32,
    span: LineRange,
}

impl SqueezedSide {
    fn of(file: &File, side: Side) -> Self {
        let mut text = String::new();
        let mut lines = Vec::new();
        for hunk in &file.hunks {
            for line in &hunk.lines {
                let Some(number) = line.number(side) else {
                    continue;
                };
                let start = text.len();
                text.push_str(&without_whitespace(line.text));
                let end = text.len();
                if start < end {
                    lines.push(SqueezedLine { number, start, end });
                }
            }
            text.push(END_OF_HUNK);
        }
        Self { text, lines }
    }

    /// `quote` is squeezed and not empty.
    fn best_match(&self, quote: &str, stated: LineRange) -> Option<LineRange> {
        let mut matches = Vec::new();
        let mut from = 0;
        while let Some(found) = self.text[from..].find(quote) {
            let start = from + found;
            let end = start + quote.len();
            let first = self.line_at(start);
            let last = self.line_at(end - 1);
            let span = LineRange::between(first.number, last.number);
            matches.push(QuoteMatch {
                misses_stated_lines: !span.overlaps(stated),
                splits_a_line: start != first.start || end != last.end,
                distance_from_stated: span.last.abs_diff(stated.last),
                span,
            });
            // Matches may overlap, so the search goes on from the line after this one's start.
            from = first.end;
        }
        matches.into_iter().min().map(|best| best.span)
    }

    fn line_at(&self, offset: usize) -> &SqueezedLine {
        let ended_before = self.lines.partition_point(|line| line.end <= offset);
        &self.lines[ended_before]
    }
}

/// A run of lines on one side of a diff. Both ends are included.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct LineRange {
    pub(super) first: u32,
    pub(super) last: u32,
}

impl LineRange {
    pub(super) fn anchor(self, side: Side) -> Anchor {
        Anchor::new(side, self.first, self.last)
    }

    /// The lines from one end to the other, whichever comes first.
    pub(super) fn between(one_end: u32, other_end: u32) -> Self {
        Self {
            first: one_end.min(other_end),
            last: one_end.max(other_end),
        }
    }

    /// All of the hunk that shows `line`.
    pub(super) fn of_hunk_at(file: &File, side: Side, line: u32) -> Option<Self> {
        let (first, last) = file.hunk_at(side, line)?.span(side)?;
        Some(Self { first, last })
    }

    pub(super) fn is_one_line(self) -> bool {
        self.first == self.last
    }

    pub(super) fn is_as_long_as(self, other: Self) -> bool {
        self.last - self.first == other.last - other.first
    }

    pub(super) fn contains(self, other: Self) -> bool {
        self.first <= other.first && other.last <= self.last
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.first <= other.last && other.first <= self.last
    }

    /// The lines that are in both spans, which must overlap.
    pub(super) fn intersection(self, other: Self) -> Self {
        Self {
            first: self.first.max(other.first),
            last: self.last.min(other.last),
        }
    }
}
