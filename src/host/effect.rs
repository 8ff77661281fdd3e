//! All that JavaScript can be asked to do, and what it replies to each.
//!
//! `js/types/host.d.ts` is generated from these types, so the type checker holds every handler to
//! its effect and its reply.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

/// An effect, with the type of its reply.
pub trait Ask: Into<Effect> {
    type Reply: Serialize + DeserializeOwned;
}

/// Makes a struct of each `Name { fields } -> Reply`, and lists them all in `Effect` and `Replies`.
macro_rules! effects {
    ($($(#[$doc:meta])+ $name:ident { $($field:ident: $type:ty),* $(,)? } -> $reply:ty;)+) => {
        $(
            $(#[$doc])+
            #[derive(Debug, Serialize, JsonSchema)]
            #[serde(rename_all = "camelCase")]
            #[schemars(inline)]
            pub struct $name {
                $(pub $field: $type,)*
            }

            impl Ask for $name {
                type Reply = $reply;
            }

            impl From<$name> for Effect {
                fn from(effect: $name) -> Self {
                    Self::$name(effect)
                }
            }
        )+

        #[derive(Debug, Serialize, JsonSchema)]
        #[serde(tag = "do", rename_all = "camelCase")]
        pub enum Effect {
            $($name($name),)+
        }

        /// What each effect replies, by its `do`.
        #[derive(JsonSchema)]
        #[schemars(rename_all = "camelCase")]
        #[expect(non_snake_case, dead_code, reason = "only its schema is used")]
        pub struct Replies {
            $($name: $reply,)+
        }
    };
}

effects! {
    /// One request to GitHub, never retried.
    Http { method: Method, url: String, body: Option<Value>, token: Token } -> Response;

    /// Runs git in `dir`. Each of `settings` is for its `-c`, and `env` is added to the variables
    /// that it inherits. It fails with `limit` if git prints more than `max_bytes`.
    Git {
        setup: GitSetup,
        dir: String,
        settings: Vec<&'static str>,
        args: Vec<String>,
        env: BTreeMap<&'static str, String>,
        input: String,
        max_bytes: usize,
    } -> GitExit;

    /// Sets aside what the job's workspace holds.
    EmptyWorkspace {} -> ();
    /// Copies the `.git` of `dir` into the workspace, whose files have been written.
    OccupyWorkspace { dir: String } -> ();
    /// Puts the workspace back as it was, if this job has emptied it.
    RestoreWorkspace {} -> ();

    /// The path of Claude Code, installed once if need be.
    Install {} -> String;
    /// Runs Claude Code in `dir`. `name` is what the log calls the call, and `settings` are for its
    /// `--settings`.
    Model {
        name: String,
        executable: String,
        dir: String,
        args: Vec<String>,
        settings: String,
        prompt: String,
        timeout_ms: u64,
    } -> ModelExit;
    /// The events in claude-code-action's execution file, if there is one.
    ReadEvents { path: String } -> Option<Vec<Value>>;

    /// A file's text, if there is such a file.
    Read { path: String } -> Option<String>;
    /// A file's text, unless it is larger than this. A folder or a device has an empty one.
    ReadAtMost { path: String, max_bytes: usize } -> Option<String>;
    /// What is at a path, if anything.
    Stat { path: String } -> Option<FileInfo>;
    /// The file at `path`, or those below it. A relative `path` starts at `from`.
    FindFiles { from: String, path: String } -> Vec<FileOnDisk>;
    /// Writes a file whole or not at all, and the folders above it. One that exists keeps its mode.
    Write { path: String, text: String } -> ();
    /// Writes a file unless it exists, and tells whether it did.
    Create { path: String, text: String, executable: bool } -> bool;
    /// Copies a file with its times, if there is one.
    CopyFile { from: String, to: String } -> ();
    /// Gives a file another name, in place of any file that has it.
    Rename { from: String, to: String } -> ();
    /// Removes a file or a folder, if there is one.
    Remove { path: String } -> ();

    /// Takes a file's lock, and tells whether it did. Another process may have it.
    TryLock { path: String } -> bool;
    /// Replaces a locked file whole, with one that only the user can read.
    Replace { path: String, text: String } -> ();
    /// Gives a lock up before this process ends.
    Unlock { path: String } -> ();

    /// What a program prints for `--version`, if there is such a program.
    Version { program: String } -> Option<String>;
    /// Reads a workflow's text as GitHub does. `path` is for the messages.
    ParseWorkflow { path: String, text: String } -> ParsedWorkflow;
    /// Works out an expression of a workflow, as GitHub does. It fails if that is none.
    Evaluate { expression: String, contexts: Value } -> Evaluated;

    /// Waits.
    Sleep { ms: u64 } -> ();
    /// Prints a line for the user.
    Log { level: Level, text: String } -> ();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
pub enum Method {
    Get,
    Post,
    Put,
    Patch,
    Delete,
}

/// Which of the run's GitHub tokens a request is sent with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Token {
    Own,
    /// The one for other repositories or, if there is none, the run's own.
    Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Info,
    Notice,
    Warning,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "HttpResponse")]
pub struct Response {
    pub status: u16,
    /// By their names in lower case.
    pub headers: BTreeMap<String, Value>,
    /// The JSON or, if it is none, the text.
    pub body: Value,
}

/// Which of the host's variables git inherits.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum GitSetup {
    /// None of git's own.
    Isolated,
    /// Those that say how to reach a server. It sends the run's token to `url`.
    Fetching { url: String },
    /// All but those that git sets for a hook.
    Users,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct GitExit {
    /// Null if a signal ended it.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct FileInfo {
    pub is_executable: bool,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct FileOnDisk {
    pub path: String,
    /// Its path inside the folder that was searched, with `/`. Empty if it was named itself.
    pub below: String,
}

/// How a Claude Code process ended.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct ModelExit {
    /// What it printed, without the results of its tools.
    pub events: Vec<Value>,
    pub stderr: String,
    pub timed_out: bool,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct ParsedWorkflow {
    /// Empty if the text is not YAML.
    pub data: Value,
    /// Why GitHub refuses it. Each names the file, and the line if there is one.
    pub mistakes: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Evaluated {
    pub is_true: bool,
    /// The first field that the expression read and the contexts lack. It counted as null.
    pub unknown: Option<String>,
}
