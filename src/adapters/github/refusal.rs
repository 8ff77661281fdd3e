//! What GitHub means when it refuses a review or a comment. It says so only in words.

use super::failure::Failure;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// An earlier review was never submitted, and blocks every other.
    /// <https://github.com/max-sixty/tend/pull/1171>
    PendingReview,
    /// The token may not approve or request changes, or the pull request is its own.
    /// <https://github.com/cpp-linter/cpp-linter/pull/51>
    MayNotJudge,
    /// The commit has been force-pushed away.
    /// <https://github.com/wandersoncferreira/code-review/issues/210>
    CommitGone,
    /// Most likely the place of a comment, though GitHub does not say which.
    Other,
}

impl Refusal {
    /// `None` if the request was not refused, but failed in another way.
    pub fn classify(failure: &Failure) -> Option<Self> {
        let Failure::Refused { message, .. } = failure else {
            return None;
        };
        let message = message.to_lowercase();
        let says = |phrase| message.contains(phrase);
        Some(if says("pending review") {
            Self::PendingReview
        } else if says("not permitted to approve") || says("your own") {
            Self::MayNotJudge
        } else if says("not part of the pull request") {
            Self::CommitGone
        } else {
            Self::Other
        })
    }
}
