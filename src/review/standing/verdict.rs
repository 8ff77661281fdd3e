//! The verdict that a draft's holds lead to.

use schemars::JsonSchema;
use serde::Serialize;

use super::hold::Hold;
use crate::{
    domain::settings::Authority,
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

impl Verdict {
    pub fn of(draft: &Draft, holds: &[Hold]) -> Self {
        let has_open_findings = holds
            .iter()
            .any(|hold| matches!(hold, Hold::Findings { .. }));
        if holds.is_empty() {
            Self::Approve
        } else if has_open_findings && may_request_changes(draft) {
            Self::RequestChanges
        } else {
            Self::Comment
        }
    }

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
