//! The verdict that a standing leads to.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Standing, hold::Hold};
use crate::{
    domain::{settings::Authority, severity::Severity},
    review::draft::{Draft, Setback},
};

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
