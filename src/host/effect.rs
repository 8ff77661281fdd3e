//! All that JavaScript can be asked to do. Each comment ends with what it answers.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

/// `dir` is a repository of Pavo's own, which the host creates on first use.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "do", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Effect {
    /// One request to GitHub, never retried: `{ status, headers, body }`.
    Http {
        method: &'static str,
        url: String,
        body: Option<Value>,
    },
    /// Fetches commits without their history.
    Fetch {
        dir: String,
        url: String,
        commits: Vec<String>,
    },
    /// The patch.
    Diff {
        dir: String,
        base: String,
        head: String,
        max_bytes: usize,
    },
    /// For each `commit:path`, following links: `{ id, text }`, `"outside"` or null.
    ReadBlobs {
        dir: String,
        names: Vec<String>,
    },
    /// The paths in a tree.
    ListFiles {
        dir: String,
        tree: String,
    },
    /// Writes a tree's files into `dir`.
    Checkout {
        dir: String,
        commit: String,
    },
    /// Lets `dir` read the objects of the repository around `source`: `{ root, remote }`.
    Borrow {
        dir: String,
        source: String,
    },
    /// Stores a borrowed repository's working tree, uncommitted work included: the tree's id.
    StoreWorktree {
        dir: String,
        root: String,
    },
    /// Stores folders, each laid over the one before: the tree's id.
    StoreFolders {
        dir: String,
        folders: Vec<String>,
    },
    /// Finds where `head` left `base`, or the remote's default branch: `{ base, head, branch, commits }`.
    Locate {
        root: String,
        base: Option<String>,
        head: String,
    },
    /// The path of Claude Code, installed once if need be.
    Install,
    /// Runs Claude Code in `dir`: `{ events, status, stderr, timedOut }`.
    Model {
        executable: String,
        dir: String,
        args: Vec<String>,
        prompt: String,
        timeout_ms: u64,
    },
    /// A file's text, or null.
    Read {
        path: String,
    },
    /// The events in claude-code-action's execution file, or null.
    ReadEvents {
        path: String,
    },
    Write {
        path: String,
        text: String,
    },
    /// Writes a file unless it exists: whether it did.
    Create {
        path: String,
        text: String,
    },
    Sleep {
        ms: u64,
    },
    Log {
        level: Level,
        text: String,
    },
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Info,
    Notice,
    Warning,
}
