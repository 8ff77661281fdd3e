//! Earned approval: this change, all of it seen, nothing serious open.
//!
//! A [`Standing`] is where a pull request stands. The verdict, the check and the exit status are
//! three readings of it, so they cannot disagree. A [`Hold`] says in words why it is no approval.

mod check;
mod hold;
mod obstacles;
mod verdict;

pub use self::{
    check::{Check, CheckConclusion},
    hold::Hold,
    obstacles::holds,
    verdict::Verdict,
};
use super::draft::Draft;
use crate::domain::{
    ids::CommitId,
    ledger::{Ledger, StoredStanding},
    pull::{Gap, Pull},
    severity::Severity,
};

#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// The severity of the worst finding that stands.
    worst: Option<Severity>,
    proof: Proof,
}

/// How far it is shown that all of the change was reviewed, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Proof {
    /// Something is owed that another run could review.
    Unfinished,
    /// No run has reviewed this change, and none is asked to.
    Absent,
    /// Something is owed that only a person can judge.
    NeedsPerson,
    /// Nothing is owed, but the review is not one to rely on alone.
    Qualified,
    Complete,
}

impl Standing {
    /// Where a review leaves the change that it reviewed. `holds` are the draft's.
    pub fn after(draft: &Draft, holds: &[Hold]) -> Self {
        let by_receipts = if draft.receipts.causes().is_empty() {
            Proof::Complete
        } else {
            Proof::NeedsPerson
        };
        Self {
            worst: draft.open_severities().max(),
            proof: holds.iter().map(Hold::proof).fold(by_receipts, Ord::min),
        }
    }

    /// Where the stored passes leave the pull request's head, for an event that reads no diff.
    /// `base` is the merge base, if it matters.
    pub fn stored(ledger: &Ledger, pull: &Pull, base: Option<&CommitId>) -> Self {
        Self {
            worst: ledger.open_severities().max(),
            proof: stored_proof(ledger, pull, base),
        }
    }

    /// Where a review that does not have the last word leaves the pull request's head. It adds its
    /// findings and its doubts to what is stored, and nothing to the proof.
    pub fn beside(draft: &Draft, pull: &Pull) -> Self {
        let stored = stored_proof(&draft.ledger, pull, None);
        let may_hide_a_finding = draft.meta.doubts.may_hide_a_finding();
        Self {
            worst: draft.open_severities().max(),
            proof: if may_hide_a_finding {
                Proof::Unfinished
            } else {
                stored
            },
        }
    }

    /// Whether nothing about the change stands in the way of its approval.
    pub fn is_clear(self) -> bool {
        self.proof == Proof::Complete && !self.has_finding_of(Severity::Warning)
    }

    /// Whether an approval that is on the pull request has to be taken back.
    pub fn rules_out_approval(self) -> bool {
        self.proof == Proof::Unfinished || self.has_finding_of(Severity::Warning)
    }

    /// Whether `--fail-on least` fails the command. A hook must not pass what nobody has seen.
    pub fn fails_on(self, least: Severity) -> bool {
        self.is_incomplete() || self.has_finding_of(least)
    }

    pub fn is_incomplete(self) -> bool {
        self.proof < Proof::Qualified
    }

    pub fn has_finding_of(self, least: Severity) -> bool {
        self.worst >= Some(least)
    }

    /// Whether it says anything of the head. Otherwise the head's own run has yet to report.
    pub fn is_known(self) -> bool {
        self.proof != Proof::Absent || self.has_finding_of(Severity::Critical)
    }

    pub fn is_unfinished(self) -> bool {
        self.proof == Proof::Unfinished
    }

    pub fn to_stored(self) -> StoredStanding {
        if self.has_finding_of(Severity::Critical) {
            StoredStanding::Critical
        } else if self.has_finding_of(Severity::Warning) {
            StoredStanding::Warning
        } else if self.is_clear() {
            StoredStanding::Clear
        } else {
            StoredStanding::Partial
        }
    }
}

fn stored_proof(ledger: &Ledger, pull: &Pull, base: Option<&CommitId>) -> Proof {
    // An open finding may be among what was not read, or is not believed.
    let is_unread = pull.gaps.iter().copied().any(Gap::may_hide_a_finding);
    let is_edited = ledger.last().is_none() && !ledger.distrusted().is_empty();
    if is_unread || is_edited || ledger.has_incomplete_pass() {
        return Proof::Unfinished;
    }

    let last_word = ledger.last_word().map(|pass| &pass.meta);
    let Some(verdict) = last_word.filter(|meta| meta.is_of(&pull.head, base)) else {
        return Proof::Absent;
    };
    let mut late = ledger.doubting_passes().filter(|meta| meta.late);
    if verdict.unfinished || late.any(|meta| meta.doubts.may_hide_a_finding()) {
        Proof::Unfinished
    } else if verdict.standing == StoredStanding::Clear {
        Proof::Complete
    } else {
        // Its findings may have been closed since, but it does not say what else it lacked.
        Proof::NeedsPerson
    }
}
