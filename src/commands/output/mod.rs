//! What the command line prints.

mod diagnostic;
mod listing;
pub mod next;
mod review;
mod reviewed;
mod sarif;
mod terminal;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::{
    listing::{ListedFinding, listing},
    review::reprint,
    reviewed::Reviewed,
};
use crate::{
    base::{
        json::encode,
        text::{
            markdown::{blocks, fence},
            printable_json,
            secrets::redact_shapes,
        },
    },
    contract,
    review::{pipeline::Pipeline, prompt::Prompt},
};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    Text,
    Json,
    Markdown,
    Sarif,
}

/// JSON for people to read, without secrets.
pub fn pretty(value: &impl Serialize) -> String {
    let json = format!("{:#}\n", encode(value));
    printable_json(&redact_shapes(&json))
}

/// The prompts that the model owes answers to, for any model.
pub fn prompts(pipeline: &Pipeline, format: Format) -> String {
    if format == Format::Json {
        // Not `pretty`: the model must see a secret in order to report it.
        let json = format!("{:#}\n", encode(&contract::Preparation::from(pipeline)));
        return printable_json(&json);
    }
    let calls = pipeline.next_calls();
    let count = calls.len();
    let mut text = String::new();
    for (number, call) in (1..).zip(calls) {
        if count > 1 {
            text += &format!("======== Prompt {number} of {count} ========\n\n");
        }
        text += &as_one_text(&call.prompt);
        text.push('\n');
    }
    text
}

/// Instructions, schema and message in one, for a chat that takes no system prompt.
pub fn as_one_text(prompt: &Prompt) -> String {
    blocks([
        &prompt.system,
        "If you have no structured-output tool, answer with one JSON object alone, which follows \
         this schema.",
        &fence("json", prompt.schema.trim()),
        "# The user message follows",
        &prompt.message,
    ])
}
