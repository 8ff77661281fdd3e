//! Plays the model's part: builds the JSON that it answers with.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A confident warning on line 1 of `a.js`, except where `fields` say otherwise.
pub fn claim(fields: Value) -> Value {
    let mut claim = json!({
        "path": "a.js",
        "line": 1,
        "severity": "warning",
        "confidence": 90,
        "body": "It breaks.",
    });
    for (name, value) in fields.as_object().expect("the fields are an object") {
        claim[name] = value.clone();
    }
    claim
}

/// A confident warning on line 1 of `a.js`.
pub fn warning() -> Value {
    claim(json!({}))
}

/// The model's answer to a review prompt.
#[derive(Serialize)]
pub struct Answer(Value);

impl Answer {
    /// The model could judge the change, and found these.
    pub fn with(claims: impl IntoIterator<Item = Value>) -> Self {
        let claims: Vec<Value> = claims.into_iter().collect();
        Self(json!({
            "summary": "Adds a discount.",
            "verdict": Opinion::Approve,
            "comments": claims,
        }))
    }

    pub fn no_findings() -> Self {
        Self::with([])
    }

    pub fn summary(mut self, summary: &str) -> Self {
        self.0["summary"] = json!(summary);
        self
    }

    pub fn opinion(mut self, opinion: Opinion) -> Self {
        self.0["verdict"] = json!(opinion);
        self
    }

    /// A model may give an id as a string or as a number.
    pub fn calls_fixed(mut self, ids: &[impl Serialize]) -> Self {
        self.0["resolved_comment_ids"] = json!(ids);
        self
    }

    pub fn calls_answered(mut self, ids: &[impl Serialize]) -> Self {
        self.0["answered_comment_ids"] = json!(ids);
        self
    }
}

/// The model's own verdict.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Opinion {
    /// It could judge the change, whatever it found.
    Approve,
    /// It could not.
    Comment,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Critical,
    Warning,
    Suggestion,
    Praise,
}

impl Severity {
    pub fn is_serious(self) -> bool {
        matches!(self, Self::Critical | Self::Warning)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Bug,
    Security,
    Performance,
    Design,
    Style,
    Test,
    Docs,
}
