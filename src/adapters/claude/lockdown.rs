//! The arguments that confine Claude Code: Read, Grep and Glob, inside the checkout, with none of
//! the checkout's settings.

use serde_json::Value;

use crate::{adapters::folders::Folders, base::limits, review::pipeline::ModelCall};

/// All that the model may use. Claude Code adds the last for `--json-schema`.
pub const TOOLS: [&str; 4] = ["Read", "Grep", "Glob", "StructuredOutput"];

/// For `--settings`. Otherwise `@path` in a pull request's text attaches that file.
/// <https://code.claude.com/docs/en/env-vars>
pub const SETTINGS: &str = r#"{"env":{"CLAUDE_CODE_DISABLE_ATTACHMENTS":"1"}}"#;

/// The same wherever Claude Code runs. `dollars` is what the call may spend.
pub fn arguments(call: &ModelCall, folders: &Folders, dollars: Option<f64>) -> Vec<String> {
    let options = [
        ("--model", call.strength.model.as_str()),
        ("--effort", call.strength.effort.name()),
        ("--tools", "Read,Grep,Glob"),
        ("--permission-mode", "dontAsk"),
        ("--disallowedTools", "Read(//**/.git/**)"),
        ("--add-dir", &folders.context()),
        ("--system-prompt-file", &folders.system_prompt()),
        ("--json-schema", &as_argument(call.prompt.schema)),
    ];
    let switches = [
        "--restricted",
        "--safe-mode",
        "--strict-mcp-config",
        "--disable-slash-commands",
        "--no-session-persistence",
    ];

    let mut args = Vec::new();
    for (name, value) in options {
        args.extend([name.to_owned(), value.to_owned()]);
    }
    // With `=`, the limit is Claude Code's own, and claude-code-action does not fail a run for its
    // many tool calls.
    // https://github.com/anthropics/claude-code-action/blob/v1.0.200/base-action/src/run-claude-sdk.ts
    args.push(format!("--max-turns={}", limits::model::TURNS));
    args.extend(switches.map(str::to_owned));
    if let Some(dollars) = dollars {
        args.push(format!("--max-budget-usd={dollars:.4}"));
    }
    args
}

/// A schema on one line, and without apostrophes: claude-code-action splits its arguments as a
/// shell would, but cannot take an escaped one.
/// <https://github.com/anthropics/claude-code-action/blob/v1.0.200/base-action/src/parse-sdk-options.ts>
fn as_argument(schema: &str) -> String {
    let schema: Value = serde_json::from_str(schema).expect("the schemas are generated");
    schema.to_string().replace('\'', "\\u0027")
}
