//! A run of lines on one side of a diff.

use crate::domain::{
    diff::{File, Side},
    finding::Anchor,
};

/// Both ends are included.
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
