//! The results of the module's smaller functions, each of which checks one thing.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::snapshot::RunRequest;
use crate::{
    domain::{
        finding::{Anchor, Flaw, Reason},
        history::marker::FindingMarker,
        ledger::Meta,
    },
    review::gate::Skip,
};

/// Whether an event leads to a run.
#[derive(Default, Serialize, JsonSchema)]
pub struct Triaged {
    /// Why it does not.
    pub skip: Option<Skip>,
    /// The same, in words.
    pub reason: Option<&'static str>,
    /// The pull request's number, if it does.
    pub number: Option<u32>,
    /// A commenter whose write permission must be in `pull.writers` for the gate to pass.
    pub commenter: Option<String>,
    /// What the event asks for. Only the gate knows.
    pub request: Option<RunRequest>,
}

/// Where a finding can be posted, or why it cannot.
#[derive(Serialize, JsonSchema)]
pub struct Anchored {
    pub path: Option<String>,
    pub anchor: Option<Anchor>,
    pub reason: Option<Reason>,
}

/// A suggestion fit to post, or why there is none.
#[derive(Serialize, JsonSchema)]
pub struct CheckedSuggestion {
    pub suggestion: Option<String>,
    pub flaw: Option<Flaw>,
}

/// The markers in a review's or a comment's body.
#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Markers {
    pub meta: Option<Meta>,
    pub finding: Option<FindingMarker>,
}
