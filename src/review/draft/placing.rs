//! Which findings get a thread in the end, given how many a review can hold and what GitHub has
//! refused.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    base::limits,
    domain::{
        case::Case,
        finding::{Fate, Finding, Reason, by_priority},
    },
};

/// What GitHub has refused so far. Concluding again with these gives a plan that avoids it.
#[derive(Clone, Debug, Default)]
pub struct Setbacks {
    general: BTreeSet<Setback>,
    /// How often the comment of each finding, by its index, was refused.
    refusals: BTreeMap<usize, u32>,
}

/// An obstacle that is not about one known comment.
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
    /// The run only counts again, and may post no review. So it gives no approval.
    NoReview,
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

pub fn place(case: &Case, setbacks: &Setbacks, findings: &mut [Finding]) {
    let inline = by_priority(findings)
        .into_iter()
        .filter(|finding| finding.is_inline());
    for finding in inline.skip(limits::post::INLINE_COMMENTS) {
        finding.fold(Reason::OverLimit);
    }

    for (at, finding) in findings.iter_mut().enumerate() {
        // Without commands, a serious finding needs a thread by which to settle it, if only one on
        // a whole file.
        let needs_thread = !case.reviewer.takes_commands && finding.stands();
        if needs_thread
            && let Fate::Folded(reason) = finding.fate
            && reason.yields_to_the_need_for_a_thread()
        {
            finding.fate = Fate::Inline;
        }

        // Threads cannot be opened on a commit that has left the pull request.
        if setbacks.has(Setback::CommitGone) {
            finding.fold(Reason::Refused);
            continue;
        }
        match setbacks.refusals(at) {
            0 => {}
            1 if needs_thread && finding.anchor.is_some() => move_to_whole_file(finding),
            _ => finding.fold(Reason::Refused),
        }
    }
}

fn move_to_whole_file(finding: &mut Finding) {
    // Its text then names the line that the anchor had.
    finding.claim.line = finding.line();
    finding.anchor = None;
}
