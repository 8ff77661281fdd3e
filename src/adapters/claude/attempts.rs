//! Notices serious findings that were lost between the model's attempts at an answer.
//!
//! Claude Code refuses an answer that does not fit the schema, and the model tries again. After a
//! few refusals it may send a short one only to see what fits, and Claude Code then takes that for
//! the result (anthropics/claude-code issues 76901 and 77026).

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Value, json};

use crate::base::{json::Loose, limits, text::clip};

const ANSWER_TOOL: &str = "StructuredOutput";

/// A severity in a finding of any shape. A refused answer often holds its findings inside a string,
/// as JSON or as XML.
static SEVERITY: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?i-u)(?:<severity>|severity\\*"\s*:\s*\\*")\s*([a-z]+)"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// Adds what is missing from a review's `answer`, as findings that cannot be read. Those withhold
/// approval until the model has looked again, and the rest of the answer still counts.
pub fn add_lost_findings(answer: &mut Value, events: &[Value]) {
    let messages = events.iter().filter(|event| event["type"] == "assistant");
    let attempts = messages
        .flat_map(|event| event["message"]["content"].items())
        .filter(|block| block["type"] == "tool_use" && block["name"] == ANSWER_TOOL)
        .map(|block| &block["input"]);
    let refused = attempts.filter(|attempt| **attempt != *answer);
    let Some(fullest) = refused
        .map(Value::to_string)
        .max_by_key(|it| serious_in(it))
    else {
        return;
    };

    let lost = serious_in(&fullest).saturating_sub(serious_in(&answer.to_string()));
    let body = format!(
        "An answer that Claude Code refused held more serious findings than the last: {}",
        clip(&fullest, limits::model::MESSAGE_CHARS)
    );
    if let Some(findings) = answer.get_mut("comments").and_then(Value::as_array_mut) {
        findings.extend(vec![json!({ "body": body }); lost]);
    }
}

/// A severity that Pavo does not know may be serious, and may be why the answer was refused.
fn serious_in(answer: &str) -> usize {
    let is_minor = |name: &str| ["suggestion", "praise"].contains(&&*name.to_ascii_lowercase());
    let severities = SEVERITY.captures_iter(answer);
    severities.filter(|found| !is_minor(&found[1])).count()
}
