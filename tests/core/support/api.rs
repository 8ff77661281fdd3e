//! Calls the functions of the npm module, with JSON as JavaScript does.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{answer::Answer, conclusion::Conclusion, snapshot::Snapshot};

/// One request to a model.
#[derive(Debug, Deserialize)]
pub struct Prompt {
    pub system: String,
    pub message: String,
    pub files: Vec<String>,
}

/// The prompts of a review, one for each part of the change.
pub fn prompts(snapshot: &Snapshot) -> Vec<Prompt> {
    call_for_field("prepare", json!({ "snapshot": snapshot }), "prompts")
}

/// Reviews the snapshot as if the model gave `answer` for every part.
pub fn review(snapshot: &Snapshot, answer: &Answer) -> Conclusion {
    call("conclude", answered(snapshot, answer))
}

/// Reviews a patch that belongs to no pull request, with the default settings.
pub fn review_patch(patch: &str, answer: &Answer) -> Conclusion {
    review(&Snapshot::of_patch(patch), answer)
}

/// What the verifier of a deep review is asked about `answer`.
pub fn verifier_prompt(snapshot: &Snapshot, answer: &Answer) -> Prompt {
    call_for_field("screen", answered(snapshot, answer), "verify")
}

/// Like [`review`], with the verifier's answer too.
pub fn verified_review(snapshot: &Snapshot, answer: &Answer, verification: Value) -> Conclusion {
    let mut arguments = answered(snapshot, answer);
    arguments["verification"] = verification;
    call("conclude", arguments)
}

/// The settings in force with this text in `pavo.json` and no inputs.
pub fn settings(file: &str) -> pavo::Result<Value> {
    pavo::api::call(json!({ "resolveSettings": { "inputs": {}, "file": file } }))
}

/// `shared` is a list of files, each with its `path` and `text`.
pub fn settings_with_shared(inputs: &Value, shared: &Value, file: &str) -> pavo::Result<Value> {
    let arguments = json!({ "inputs": inputs, "shared": shared, "file": file });
    pavo::api::call(json!({ "resolveSettings": arguments }))
}

pub fn is_ignored(inputs: &Value, file: &str, path: &str) -> bool {
    let arguments = json!({ "inputs": inputs, "file": file, "path": path });
    call("isIgnored", arguments)
}

/// The marker of a review, or null if `body` has none.
pub fn read_review_marker(body: &str) -> Value {
    call_for_field("readMarkers", json!({ "body": body }), "meta")
}

/// The marker of an inline comment, or null if `body` has none.
pub fn read_finding_marker(body: &str) -> Value {
    call_for_field("readMarkers", json!({ "body": body }), "finding")
}

pub fn render_review_marker(marker: &Value) -> String {
    call("renderMarkers", json!({ "meta": marker }))
}

/// The arguments that `screen` and `conclude` share.
fn answered(snapshot: &Snapshot, answer: &Answer) -> Value {
    let answers = vec![answer; prompts(snapshot).len()];
    json!({ "snapshot": snapshot, "answers": answers, "sources": {} })
}

fn call<T: DeserializeOwned>(function: &str, arguments: Value) -> T {
    let result = pavo::api::call(json!({ function: arguments }))
        .unwrap_or_else(|error| panic!("`{function}` failed: {error}"));
    serde_json::from_value(result).unwrap_or_else(|error| {
        panic!("The types in tests/core/support do not fit `{function}`: {error}")
    })
}

fn call_for_field<T: DeserializeOwned>(function: &str, arguments: Value, field: &str) -> T {
    let mut result: Value = call(function, arguments);
    serde_json::from_value(result[field].take()).unwrap_or_else(|error| {
        panic!("The types in tests/core/support do not fit `{field}`: {error}")
    })
}
