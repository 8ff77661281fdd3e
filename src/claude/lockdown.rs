//! The arguments that confine Claude Code: Read, Grep and Glob, inside the checkout, with none of its settings.

use crate::{limits, prompt::Prompt, run::Place, text::without_commands};

pub const TOOLS: [&str; 4] = ["Read", "Grep", "Glob", "StructuredOutput"];

fn common(model: &str, place: &Place, prompt: &Prompt, budget: Option<f64>) -> Vec<String> {
    let schema = serde_json::from_str::<serde_json::Value>(prompt.schema)
        .expect("the schemas are generated")
        .to_string();
    let args = [
        ["--model", model],
        ["--tools", "Read,Grep,Glob"],
        ["--permission-mode", "dontAsk"],
        ["--disallowedTools", "Read(//**/.git/**)"],
        ["--add-dir", &place.context()],
        ["--system-prompt-file", &place.system_prompt()],
        // Otherwise `@path` in a pull request's text attaches that file.
        [
            "--settings",
            r#"{"env":{"CLAUDE_CODE_DISABLE_ATTACHMENTS":"1"}}"#,
        ],
        // claude-code-action splits its arguments as a shell would, but cannot take an escaped apostrophe.
        ["--json-schema", &schema.replace('\'', "\\u0027")],
    ]
    .map(|pair| pair.map(str::to_owned));
    // With `=`, the limit is Claude Code's, and claude-code-action does not fail a run for its many tool calls.
    let flags = [
        "--max-turns=60",
        "--restricted",
        "--safe-mode",
        "--strict-mcp-config",
        "--disable-slash-commands",
        "--no-session-persistence",
    ];
    let budget = budget.map(|budget| format!("--max-budget-usd={budget:.4}"));
    args.into_iter()
        .flatten()
        .chain(flags.map(str::to_owned))
        .chain(budget)
        .collect()
}

/// For Claude Code as a child process, which reads its prompt from standard input.
pub fn arguments(model: &str, place: &Place, prompt: &Prompt, budget: Option<f64>) -> Vec<String> {
    let own = [
        "-p",
        "--input-format",
        "stream-json",
        "--output-format",
        "stream-json",
        "--verbose",
        "--setting-sources",
        "",
    ];
    own.map(str::to_owned)
        .into_iter()
        .chain(common(model, place, prompt, budget))
        .collect()
}

/// The `prompt` and `claude_args` for claude-code-action, or `None` if they are too large for it.
pub fn handover(
    model: &str,
    place: &Place,
    prompt: &Prompt,
    budget: Option<f64>,
) -> Option<(String, String)> {
    // It reads an empty list of setting sources as all of them.
    let args = common(model, place, prompt, budget)
        .into_iter()
        .chain(["--setting-sources", "user"].map(str::to_owned));
    let is_plain = |arg: &str| {
        arg.chars()
            .all(|c| c.is_ascii_alphanumeric() || "-=,.".contains(c))
    };
    let args = args
        .map(|arg| {
            if is_plain(&arg) {
                arg
            } else {
                format!("'{arg}'")
            }
        })
        .collect::<Vec<_>>()
        .join(" ");
    // It prints the prompt in the log.
    let message = without_commands(&prompt.message).replace('\0', "\u{fffd}");
    let size = serde_json::json!([message, args]).to_string().len();
    (size <= limits::HANDOVER_BYTES && !place.context().contains('\'')).then_some((message, args))
}
