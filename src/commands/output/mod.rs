//! What the command line prints.

mod sarif;
mod terminal;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    base::{
        json::encode,
        text::{
            Untrusted,
            invisible::escape_in_json,
            markdown::{blocks, fence},
            printable_markdown,
            secrets::redact_shapes,
        },
    },
    contract,
    domain::{answer::ReviewAnswer, case::Case, evidence::Evidence, history::marker},
    review::{conclusion::Conclusion, pipeline::Pipeline, plan::Plan, prompt::Prompt},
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
    escape_in_json(&redact_shapes(&json)).into_owned()
}

pub fn review(
    case: &Case,
    evidence: &Evidence,
    conclusion: &Conclusion,
    format: Format,
    color: bool,
) -> String {
    match format {
        // The log has said that there is nothing to review.
        Format::Text if case.diff.files.is_empty() => String::new(),
        Format::Text => terminal::render(&summary(evidence), conclusion, &evidence.usage(), color),
        Format::Markdown => markdown(&conclusion.plan),
        Format::Sarif => pretty(&sarif::log(&case.diff, &conclusion.findings)),
        Format::Json => pretty(&contract::ReviewReport {
            conclusion: conclusion.into(),
            summary: summary(evidence),
            usage: evidence.usage(),
        }),
    }
}

/// The model's summary of the whole change.
fn summary(evidence: &Evidence) -> Untrusted {
    let first = evidence
        .reviews()
        .find_map(|filed| filed.run.read::<ReviewAnswer>().ok());
    first.map(|answer| answer.summary).unwrap_or_default()
}

/// The review as it would be posted, without its markers.
fn markdown(plan: &Plan) -> String {
    let without_marker = |block: String| marker::strip(&block.into()).raw().to_owned();
    printable_markdown(&blocks(plan.as_markdown().into_iter().map(without_marker))) + "\n"
}

/// The prompts that the model owes answers to, for any model.
pub fn prompts(pipeline: &Pipeline, format: Format) -> String {
    if format == Format::Json {
        // Not `pretty`: the model must see a secret in order to report it.
        let json = format!("{:#}\n", encode(&contract::Preparation::from(pipeline)));
        return escape_in_json(&json).into_owned();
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
fn as_one_text(prompt: &Prompt) -> String {
    blocks([
        &prompt.system,
        "If you have no structured-output tool, answer with one JSON object alone, which follows \
         this schema.",
        &fence("json", prompt.schema.trim()),
        "# The user message follows",
        &prompt.message,
    ])
}
