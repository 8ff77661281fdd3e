//! What came back after the snapshot was taken: the model's answers, and a last look at the pull request.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{error::Error, history::Pull, order::distinct};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Evidence {
    /// One for each part of the change.
    pub runs: Vec<Run>,
    pub verification: Option<Verification>,
    /// Files at the head in which there are suggestions, so that those can be checked beyond their hunk.
    pub sources: BTreeMap<String, String>,
    /// The pull request as it was read again just before posting.
    pub latest: Option<Pull>,
}

/// One run of the model, or the reason why there was none.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "ModelRun")]
pub struct Run {
    /// The files that it was to review.
    pub files: Vec<String>,
    pub answer: Option<Value>,
    pub failure: Option<Error>,
    pub usage: Usage,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Verification {
    /// The indexes of the findings that the verifier was shown, in that order.
    pub findings: Vec<usize>,
    pub run: Run,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Usage {
    /// The models that really answered.
    pub models: Vec<String>,
    pub input_tokens: u64,
    pub output_tokens: u64,
    /// In US dollars at list prices.
    pub cost: f64,
}

impl Run {
    pub fn of(outcome: Result<Value, Error>) -> Self {
        match outcome {
            Ok(answer) => Self {
                answer: Some(answer),
                ..Self::default()
            },
            Err(failure) => Self {
                failure: Some(failure),
                ..Self::default()
            },
        }
    }

    /// The answer as `read` understands it, or why there is none.
    pub fn read<T>(&self, read: fn(&Value) -> Result<T, Error>) -> Result<T, Error> {
        self.failure
            .clone()
            .map_or_else(|| read(self.answer.as_ref().unwrap_or(&Value::Null)), Err)
    }
}

impl Usage {
    pub fn add(&mut self, other: &Self) {
        self.models = distinct(self.models.iter().chain(&other.models).cloned());
        self.input_tokens += other.input_tokens;
        self.output_tokens += other.output_tokens;
        self.cost += other.cost;
    }
}

impl Evidence {
    pub fn usage(&self) -> Usage {
        let mut total = Usage::default();
        self.runs
            .iter()
            .chain(self.verification.iter().map(|v| &v.run))
            .for_each(|run| total.add(&run.usage));
        total
    }
}
