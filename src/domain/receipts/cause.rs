//! Why a file is owed.

use schemars::JsonSchema;
use serde::Serialize;

/// Why a file is owed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "Cause")]
pub enum WhyOwed {
    /// No call that was shown it gave an answer.
    Unreviewed,
    /// The answer left a doubt: a finding that could not be read or verified.
    Doubted,
    /// The model could not judge it.
    Unjudged,
    /// It alone has more parts than a run reviews.
    TooLarge,
    /// An added line is too long to be shown whole.
    LongLines,
    /// An added line is not UTF-8, so other bytes could read just the same.
    Undecodable,
    /// The diff does not show its content.
    Opaque,
    /// It is a lockfile that now downloads from another host, or another package than it says.
    Downloads,
    /// It is ignored only by the change's own settings.
    SelfExempted,
}

impl WhyOwed {
    /// Whether no further run is sure to clear it, so that a person's word must.
    pub fn takes_a_person(self) -> bool {
        !matches!(self, Self::Unreviewed | Self::Doubted)
    }
}
