//! What the command line prints.

pub mod replay;
mod sarif;
mod terminal;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::{
    answer::ReviewAnswer,
    case::Case,
    evidence::Evidence,
    history::marker,
    json::encode,
    prompt::Preparation,
    publish::{Conclusion, summary::review_blocks},
    text::{
        Untrusted,
        markdown::{blocks, fence},
        printable,
    },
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
pub fn pretty(value: Value) -> String {
    format!(
        "{}\n",
        crate::text::secrets::redact_shapes(&format!("{value:#}"))
    )
}

pub fn review(
    case: &Case,
    evidence: &Evidence,
    conclusion: &Conclusion,
    format: Format,
    color: bool,
) -> String {
    let summary = evidence
        .runs
        .iter()
        .find_map(|run| run.read(ReviewAnswer::read).ok())
        .map_or_else(Untrusted::default, |answer| answer.summary);
    match format {
        Format::Text if case.diff.files.is_empty() => String::new(),
        Format::Text => terminal::render(&summary, conclusion, &evidence.usage(), color),
        Format::Markdown => {
            let unmarked = review_blocks(&conclusion.plan)
                .into_iter()
                .map(|block| marker::strip(&block.into()).raw().to_owned());
            printable(&blocks(unmarked)) + "\n"
        }
        Format::Sarif => pretty(sarif::log(&conclusion.findings)),
        Format::Json => {
            let mut value = encode(conclusion);
            (value["summary"], value["usage"]) = (encode(&summary), encode(&evidence.usage()));
            pretty(value)
        }
    }
}

/// The prompts as text for any model: instructions, schema and message in one.
pub fn prompts(preparation: &Preparation, format: Format) -> String {
    if format == Format::Json {
        return format!("{:#}\n", encode(preparation));
    }
    let count = preparation.prompts.len();
    let parts = preparation.prompts.iter().enumerate().map(|(at, prompt)| {
        let banner = if count > 1 { format!("======== Prompt {} of {count} ========", at + 1) } else { String::new() };
        let answer = "If you have no structured-output tool, answer with one JSON object alone, which follows this schema.";
        blocks([&banner, &prompt.system, answer, &fence("json", prompt.schema.trim()), "# The user message follows", &prompt.message])
    });
    parts.map(|part| part + "\n").collect()
}
