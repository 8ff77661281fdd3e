//! What the author of a pull request may close alone.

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
