//! Earned approval: this change, all of it seen, nothing serious open.
//!
//! A [`Standing`] is where a pull request stands. The verdict, the check and the exit status are
//! three readings of it, so they cannot disagree. A [`Hold`] says in words why it is no approval.

mod hold;

use schemars::JsonSchema;
use serde::Serialize;

pub use self::hold::{Hold, holds};
use super::draft::{Draft, Setback};
use crate::domain::{ledger::StoredStanding, settings::Authority, severity::Severity};

#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// The severity of the worst finding that stands.
    pub worst: Option<Severity>,
    pub proof: Proof,
    /// An approval that is on the pull request cannot stay.
    voids_approval: bool,
}

/// How far it is shown that all of the change was reviewed, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Proof {
    /// Something is owed that another run could review.
    Unfinished,
    /// Something is owed that only a person can judge.
    NeedsPerson,
    /// Nothing is owed of the reviewed commit, but that is no longer the head.
    Outdated,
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
            voids_approval: holds.iter().any(Hold::voids_an_approval),
        }
    }

    /// Whether nothing about the change stands in the way of its approval.
    pub fn is_clear(self) -> bool {
        self.proof == Proof::Complete && !self.has_finding_of(Severity::Warning)
    }

    /// Whether an approval that is on the pull request has to be taken back.
    pub fn rules_out_approval(self) -> bool {
        self.voids_approval
    }

    /// Whether `--fail-on least` fails the command. A hook must not pass what nobody has seen.
    pub fn fails_on(self, least: Severity) -> bool {
        self.is_incomplete() || self.has_finding_of(least)
    }

    fn is_incomplete(self) -> bool {
        self.proof < Proof::Qualified
    }

    pub fn has_finding_of(self, least: Severity) -> bool {
        self.worst >= Some(least)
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

/// A review's `event`, as GitHub spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Verdict {
    Approve,
    Comment,
    RequestChanges,
}

impl Standing {
    /// `holds` are the draft's. Some leave the approval of a clear change to a person.
    pub fn verdict(self, draft: &Draft, holds: &[Hold]) -> Verdict {
        if self.is_clear() && holds.is_empty() {
            Verdict::Approve
        } else if self.has_finding_of(Severity::Warning) && may_request_changes(draft) {
            Verdict::RequestChanges
        } else {
            Verdict::Comment
        }
    }
}

impl Verdict {
    /// The value of the action's output `verdict`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Approve => "approve",
            Self::Comment => "comment",
            Self::RequestChanges => "request_changes",
        }
    }
}

fn may_request_changes(draft: &Draft) -> bool {
    // A block for code that has been replaced, or judged since, might never be lifted.
    let is_outdated = draft.meta.late || draft.setbacks.has(Setback::CommitGone);
    draft.case.reviewer.authority == Authority::Blocks
        && !is_outdated
        && !draft.setbacks.has(Setback::MayNotJudge)
}
