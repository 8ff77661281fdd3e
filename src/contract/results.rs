//! The results of the module's smaller functions.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::snapshot::RunRequest;
use crate::{
    domain::{
        finding::{Anchor, Flaw, Reason},
        history::marker::FindingMarker,
        ledger::Meta,
        settings::{self, Effort, Rereview},
    },
    review::{
        gate::Skip,
        pipeline::{ModelCall, Pipeline},
    },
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

/// The settings in force for one run.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Settings {
    /// The keys of `pavo.json` are public already, so each new setting appears here by itself.
    #[serde(flatten)]
    keys: settings::Settings,
    /// Always null, since `resolveSettings` does not read a persona's files.
    stand_in: Option<StandIn>,
}

/// A reviewer that goes ahead of a person.
#[derive(Debug, Serialize, JsonSchema)]
pub struct StandIn {
    /// Tells its history from that of other reviewers with the same login.
    id: String,
    name: String,
    person: String,
    rereview: Rereview,
    /// It requests changes while a serious finding stands.
    blocks: bool,
}

impl From<settings::Settings> for Settings {
    fn from(keys: settings::Settings) -> Self {
        Self {
            keys,
            stand_in: None,
        }
    }
}

/// The prompts of one pass.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Preparation {
    /// One for each part, riskiest first. Empty when no model is needed.
    prompts: Vec<Prompt>,
    /// The files of the parts past `max_parts`.
    cut: Vec<String>,
    /// What the prompts leave out of the context for length, as sentences for the log.
    abridged: Vec<String>,
}

/// One request to a model.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Prompt {
    system: String,
    message: String,
    /// The JSON Schema of the answer, as text.
    schema: &'static str,
    /// The files that it covers.
    files: Vec<String>,
    /// The model that the settings choose for those files.
    #[schemars(skip_serializing_if = "is_default")]
    model: String,
    #[schemars(skip_serializing_if = "is_default")]
    effort: Effort,
}

impl From<&Pipeline<'_>> for Preparation {
    fn from(pipeline: &Pipeline) -> Self {
        Self {
            prompts: pipeline
                .next_calls()
                .into_iter()
                .map(Prompt::from)
                .collect(),
            cut: pipeline.cut().to_vec(),
            abridged: pipeline.abridged().to_vec(),
        }
    }
}

impl From<ModelCall> for Prompt {
    fn from(call: ModelCall) -> Self {
        Self {
            system: call.prompt.system,
            message: call.prompt.message,
            schema: call.prompt.schema,
            files: call.shown.files,
            model: call.strength.model,
            effort: call.strength.effort,
        }
    }
}
