//! What GitHub has refused so far. Concluding again with these gives a plan that avoids it.

use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default)]
pub struct Setbacks {
    general: BTreeSet<Setback>,
    /// How often the comment of each finding, by its index, was refused.
    refusals: BTreeMap<usize, u32>,
}

/// A refusal that is not about one known comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Setback {
    /// The token may neither approve nor request changes.
    MayNotJudge,
    /// The reviewed commit was force-pushed away.
    CommitGone,
    /// Some comment is refused and nothing shows which, so each must go by itself.
    CommentsTogether,
    /// The token may not resolve threads.
    CannotResolve,
    /// The threads of the findings that close could not be resolved, for that or another reason.
    ThreadsLeftOpen,
}

impl Setbacks {
    /// Returns whether it is new.
    pub fn add(&mut self, setback: Setback) -> bool {
        self.general.insert(setback)
    }

    pub fn has(&self, setback: Setback) -> bool {
        self.general.contains(&setback)
    }

    /// Notes that the comment of the finding with this index was refused.
    pub fn add_refusal(&mut self, finding: usize) {
        *self.refusals.entry(finding).or_default() += 1;
    }

    pub(super) fn refusals(&self, finding: usize) -> u32 {
        self.refusals.get(&finding).copied().unwrap_or(0)
    }
}
