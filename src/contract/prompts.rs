//! Prompts, for a caller who brings a model of their own.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    domain::settings::Effort,
    review::pipeline::{ModelCall, Pipeline},
};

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
