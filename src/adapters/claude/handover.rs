//! A call in the form in which claude-code-action takes it, in a workflow step of its own.

use itertools::Itertools;
use serde_json::json;

use super::{budget::is_spent, lockdown};
use crate::{
    adapters::folders::Folders,
    base::{limits, text::without_commands},
    review::pipeline::ModelCall,
};

/// Files and folders at the root that claude-code-action replaces with the base branch's.
/// <https://github.com/anthropics/claude-code-action/blob/v1.0.200/docs/security.md>
const RESTORED_FROM_BASE: [&str; 8] = [
    ".claude",
    ".claude.json",
    ".gitmodules",
    ".husky",
    ".mcp.json",
    ".ripgreprc",
    "CLAUDE.md",
    "CLAUDE.local.md",
];

/// The inputs for claude-code-action.
pub struct Handover {
    pub prompt: String,
    pub claude_args: String,
}

impl Handover {
    /// Where that action leaves its events, in `RUNNER_TEMP`. If it fails before the model starts,
    /// it names whatever file is there.
    /// <https://github.com/anthropics/claude-code-action/blob/v1.0.200/base-action/src/execution-file.ts>
    pub const EXECUTION_FILE: &str = "claude-execution-output.json";

    /// `None` if that action cannot make the call. `dollars` is what the call may spend.
    pub fn of(call: &ModelCall, folders: &Folders, dollars: Option<f64>) -> Option<Self> {
        // A path with an apostrophe cannot be quoted for it.
        if is_spent(dollars) || folders.context().contains('\'') {
            return None;
        }
        let mut args = lockdown::arguments(call, folders, dollars);
        args.extend(["--settings", lockdown::SETTINGS].map(str::to_owned));
        // It reads an empty list of setting sources as all of them.
        // https://github.com/anthropics/claude-code-action/blob/v1.0.200/base-action/src/parse-sdk-options.ts
        args.extend(["--setting-sources", "user"].map(str::to_owned));

        let handover = Self {
            // It prints the prompt in the log.
            // https://github.com/anthropics/claude-code-action/blob/v1.0.200/src/entrypoints/run.ts#L216
            prompt: without_commands(&call.prompt.message),
            claude_args: args.iter().map(|arg| quoted(arg)).join(" "),
        };
        (handover.packed_bytes() <= limits::model::HANDOVER_BYTES).then_some(handover)
    }

    /// Whether the model would read the base's copy of this file there, and not the change's.
    pub fn restores_from_base(path: &str) -> bool {
        let at_the_root = path.split('/').next().unwrap_or(path);
        // A runner's disk may not tell letter case apart.
        let mut restored = RESTORED_FROM_BASE.iter();
        restored.any(|name| name.eq_ignore_ascii_case(at_the_root))
    }

    /// The action packs its inputs as JSON.
    fn packed_bytes(&self) -> usize {
        json!([self.prompt, self.claude_args]).to_string().len()
    }
}

fn quoted(arg: &str) -> String {
    let is_plain = arg
        .chars()
        .all(|c| c.is_ascii_alphanumeric() || "-=,.".contains(c));
    if is_plain {
        arg.to_owned()
    } else {
        format!("'{arg}'")
    }
}
