//! A run's record: enough to decide it again without a network or a model. It is also the state that
//! passes between workflow steps.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    error::{Code, Result},
    evidence::Evidence,
    json::{Loose, encode, parse},
    publish::Conclusion,
    snapshot::Snapshot,
    text::secrets::{redact_json, redact_shapes},
};

/// Released. A later version may add fields with defaults, and must read this one.
const VERSION: u64 = 1;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    pub snapshot: Snapshot,
    pub evidence: Evidence,
    /// What was concluded, as this version of Pavo wrote it.
    pub conclusion: Value,
}

/// The record as JSON. It holds no token of the run, since those never reach Rust's data.
pub fn write(snapshot: &Snapshot, evidence: &Evidence, conclusion: Option<&Conclusion>) -> Value {
    let mut record = json!({ "pavo_record": VERSION });
    record["snapshot"] = encode(snapshot);
    record["evidence"] = encode(evidence);
    record["conclusion"] = encode(&conclusion);
    record
}

/// A record for people to pass around: without what looks like a secret in the change itself.
pub fn shareable(mut record: Value) -> String {
    redact_json(&mut record, &|text| {
        if let std::borrow::Cow::Owned(redacted) = redact_shapes(text) {
            *text = redacted;
        }
    });
    record.to_string()
}

impl Record {
    /// `name` is the file's, for errors.
    pub fn read(name: &str, text: &str) -> Result<Self> {
        let invalid = |cause: &dyn std::fmt::Display| {
            Code::Record.error(format!("{name} is not a record of a Pavo run: {cause}. Use the file named by the action's output `record`."))
        };
        let value: Value = parse(text).map_err(|error| invalid(&error))?;
        match value["pavo_record"].whole() {
            Some(VERSION) => serde_json::from_value(value).map_err(|error| invalid(&error)),
            Some(newer) => Err(Code::Record.error(format!(
                "{name} has version {newer}, and this Pavo reads {VERSION}. Update Pavo."
            ))),
            None => Err(invalid(&"it has no `pavo_record`")),
        }
    }
}
