//! The settings whose value is one of a few words, and what each word means.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::domain::severity::Severity;

/// The most serious finding that a pull request's author may close without fixing it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum AuthorMayAccept {
    #[default]
    Critical,
    Warning,
    Nothing,
}

impl AuthorMayAccept {
    pub const ALL: [Self; 3] = [Self::Critical, Self::Warning, Self::Nothing];

    /// A finding that withholds nothing needs nobody's consent.
    pub fn allows(self, severity: Severity) -> bool {
        match self {
            Self::Critical => true,
            Self::Warning => severity < Severity::Critical,
            Self::Nothing => !severity.is_serious(),
        }
    }

    pub fn is_limited(self) -> bool {
        self != Self::Critical
    }
}

/// How hard the model thinks, in Claude Code's levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Effort {
    Low,
    #[default]
    Medium,
    High,
    Xhigh,
    Max,
}

impl Effort {
    pub const ALL: [Self; 5] = [Self::Low, Self::Medium, Self::High, Self::Xhigh, Self::Max];

    pub fn name(self) -> &'static str {
        match self {
            Self::Low => "low",
            Self::Medium => "medium",
            Self::High => "high",
            Self::Xhigh => "xhigh",
            Self::Max => "max",
        }
    }
}

/// What a later pass may raise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rereview {
    /// Any pass may raise something new.
    Open,
    /// Two new findings on pass 2, on changed lines; none after that.
    Shrinking,
    /// Pass 1 closes the list, but for bugs and security holes in lines added later.
    Closed,
}

impl Rereview {
    pub const ALL: [Self; 3] = [Self::Open, Self::Shrinking, Self::Closed];
}
