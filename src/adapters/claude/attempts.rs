//! Notices what was lost between the model's attempts at an answer.
//!
//! Claude Code refuses an answer that does not fit the schema, and the model tries again. After a
//! few refusals it may send a short one only to see what fits, and Claude Code then takes that for
//! the result:
//! <https://github.com/anthropics/claude-code/issues/76901>

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use crate::base::{
    error::{Code, Result},
    json::Loose,
    limits,
    text::clip,
};

const ANSWER_TOOL: &str = "StructuredOutput";

/// An answer that is this many times shorter than a refused one is no correction of it.
const SHRINKING: usize = 5;

/// A severity in a finding of any shape. A refused answer often holds its findings inside a string,
/// as JSON or as XML.
static SEVERITY: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?i-u)(?:<severity>|severity\\*"\s*:\s*\\*")\s*([a-z]+)"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// The answer that Claude Code took, unless it cannot be the model's real one.
///
/// A review is kept, with a finding that cannot be read for each that may be missing. Those
/// withhold approval until the model has looked again, and the rest of the answer still counts.
pub fn checked(answer: &Value, events: &[Value]) -> Result<Value> {
    let refused = refused_attempts(answer, events);
    let Some(fullest) = refused.iter().max_by_key(|it| (serious_in(it), it.len())) else {
        return Ok(answer.clone());
    };
    let taken = answer.to_string();
    let is_a_probe = refused.iter().any(|it| it.len() > SHRINKING * taken.len());

    let mut answer = answer.clone();
    if let Some(findings) = answer.get_mut("comments").and_then(Value::as_array_mut) {
        let lost = serious_in(fullest).saturating_sub(serious_in(&taken));
        let body = format!(
            "An answer that Claude Code refused held more than the last: {}",
            clip(fullest, limits::model::MESSAGE_CHARS)
        );
        findings.extend(vec![json!({ "body": body }); lost.max(is_a_probe.into())]);
    } else if is_a_probe {
        return Err(Code::Answer
            .error("The model gave up on its answer after Claude Code refused it. Run it again."));
    }
    Ok(answer)
}

/// Each as JSON.
fn refused_attempts(answer: &Value, events: &[Value]) -> Vec<String> {
    let messages = events.iter().filter(|event| event["type"] == "assistant");
    messages
        .flat_map(|event| event["message"]["content"].items())
        .filter(|block| block["type"] == "tool_use" && block["name"] == ANSWER_TOOL)
        .map(|block| &block["input"])
        .filter(|attempt| *attempt != answer)
        .map(Value::to_string)
        .collect()
}

/// A severity that Pavo does not know may be serious, and may be why the answer was refused.
fn serious_in(answer: &str) -> usize {
    let is_minor = |name: &str| ["suggestion", "praise"].contains(&&*name.to_ascii_lowercase());
    let severities = SEVERITY.captures_iter(answer);
    severities.filter(|found| !is_minor(&found[1])).count()
}
