//! All that JavaScript can be asked to do, and what it replies to each.
//!
//! `js/types/host.d.ts` is generated from these types, so the type checker holds every handler to
//! its effect and its reply. Where an effect has a `dir`, that is a repository of Pavo's own, which
//! the host creates on first use.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::domain::{
    ids::CommitId,
    mining::{Commit, Origin},
};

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

    /// Fetches commits without their history.
    Fetch { dir: String, url: String, commits: Vec<CommitId> } -> ();
    /// The patch between two commits, for `paths` if there are any. Without `renames`, a renamed
    /// file is deleted and added.
    Diff {
        dir: String,
        base: CommitId,
        head: CommitId,
        paths: Vec<String>,
        renames: bool,
        max_bytes: usize,
    } -> String;
    /// Reads each `commit:path`, following links. One that does not exist is null.
    ReadBlobs { dir: String, names: Vec<String> } -> Vec<Option<Blob>>;
    /// The paths in a tree.
    ListFiles { dir: String, tree: CommitId } -> Vec<String>;
    /// Those of them that are one of `places` or inside one, starting from any folder.
    ListFilesLike { dir: String, tree: CommitId, places: Vec<String> } -> Vec<String>;
    /// The paths of a tree's submodules.
    ListSubmodules { dir: String, tree: CommitId } -> Vec<String>;
    /// The paths at which two commits differ.
    ListChanged { dir: String, base: CommitId, head: CommitId } -> Vec<String>;
    /// Those of `paths` that a tree's `.gitattributes` files mark `linguist-generated`.
    ListGenerated { dir: String, tree: CommitId, paths: Vec<String> } -> Vec<String>;
    /// The text files of a tree in whose first `lines` an extended regular expression matches.
    Search { dir: String, tree: CommitId, pattern: String, lines: u32 } -> Vec<String>;
    /// Writes a tree's files into `dir`, and names those that it had to leave out.
    Checkout { dir: String, commit: CommitId } -> Vec<String>;

    /// Sets aside what the job's workspace holds, and checks a commit out there, in a repository
    /// whose origin is `url`. Names the files that it had to leave out.
    OccupyWorkspace { dir: String, commit: CommitId, url: String } -> Vec<String>;
    /// Puts the workspace back as it was, if this job has occupied it.
    RestoreWorkspace {} -> ();

    /// Lets `dir` read the objects of the user's repository around `source`.
    Borrow { dir: String, source: String } -> Borrowed;
    /// The address of a borrowed repository's remote. Empty if it has none.
    FindRemote { root: String } -> String;
    /// The folder in which git looks for a borrowed repository's hooks.
    FindHooks { root: String } -> String;
    /// Stores a borrowed repository's working tree, uncommitted work included, as a tree. Without
    /// such work, that is `head_tree`, if it is known.
    StoreWorktree {
        dir: String,
        root: String,
        guard: Option<Guard>,
        head_tree: Option<CommitId>,
    } -> StoredWorktree;
    /// Stores what a borrowed repository has staged, as a tree.
    StoreIndex { dir: String, root: String } -> CommitId;
    /// Stores folders, each laid over the one before, as a tree.
    StoreFolders { dir: String, folders: Vec<String> } -> CommitId;
    /// Finds the two ends of a change in a borrowed repository. `head` is any revision, and
    /// `learnings` the name of that branch.
    Locate { root: String, against: Against, head: String, learnings: &'static str } -> Located;
    /// The messages of the commits that `head` has and `base` has not, oldest first.
    ListMessages { root: String, base: CommitId, head: CommitId } -> Vec<String>;
    /// The newest commits that `head` has, each before its parents.
    ListCommits { root: String, head: CommitId, most: usize } -> CommitLog;
    /// Where each of a file's `lines` comes from. One that is older than `since`, in milliseconds
    /// since 1970, is null.
    Blame {
        dir: String,
        root: String,
        commit: CommitId,
        path: String,
        lines: Vec<u32>,
        since: u64,
    } -> Vec<Option<Origin>>;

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
    /// A file's text, unless it is larger than this.
    ReadAtMost { path: String, max_bytes: usize } -> Option<String>;
    /// The file at `path`, or those below it. A relative `path` starts at `from`.
    FindFiles { from: String, path: String } -> Vec<FileOnDisk>;
    /// Writes a file, and the folders above it.
    Write { path: String, text: String } -> ();
    /// Writes a file unless it exists, and tells whether it did.
    Create { path: String, text: String, executable: bool } -> bool;
    /// Gives a file another name, in place of any file that has it.
    Rename { from: String, to: String } -> ();
    /// Removes a file or a folder, if there is one.
    Remove { path: String } -> ();

    /// Takes a file's lock until this process ends, and tells whether it did. Another may have it.
    TryLock { path: String } -> bool;
    /// Replaces a locked file in one step, with one that only the user can read.
    Replace { path: String, text: String } -> ();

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

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Blob {
    /// A link that leads out of the repository. It is never followed.
    Outside,
    #[serde(untagged)]
    File { id: String, text: String },
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct FileOnDisk {
    pub path: String,
    /// Its path inside the folder that was searched, with `/`. Empty if it was named itself.
    pub below: String,
}

/// The user's repository.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Borrowed {
    pub root: String,
    /// git's folder for this working tree,
    pub git_dir: String,
    /// and the one that all working trees of the repository share.
    pub common_dir: String,
    /// The one that is checked out. Empty if HEAD is detached.
    pub branch: String,
}

/// Which untracked files stay out of a working tree that a model will read.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Guard {
    /// Those that this commit ignores.
    pub base: CommitId,
    /// Those that look like one of these,
    pub secrets: &'static [SecretFile],
    /// unless their path is among these.
    pub named: Vec<String>,
}

/// A kind of file that holds secrets, as two regular expressions that must both match.
#[derive(Debug, Serialize, JsonSchema)]
pub struct SecretFile {
    /// In any letter case.
    pub path: &'static str,
    pub opening: &'static str,
}

/// A working tree, the untracked paths that are part of it, and those that are not.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StoredWorktree {
    pub tree: CommitId,
    pub untracked: Vec<String>,
    pub ignored_by_base: Vec<String>,
    pub secrets: Vec<String>,
    /// Folders that hold a repository of their own.
    pub repositories: Vec<String>,
    pub unreadable: Vec<String>,
}

/// What a change is compared with.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Against {
    /// The merge base with this revision.
    Revision { name: String },
    /// The merge base with the remote's default branch.
    DefaultBranch,
    /// The head itself. During a merge, that would take the other side's work for the user's, so
    /// the default branch is used.
    Head,
    /// The head's first parent.
    Parent,
    /// What any remote has already. `tip` is a commit that one has and may not have been fetched.
    Remotes { tip: String },
}

/// The two ends of a change. Before the first commit, the empty tree stands for a commit.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Located {
    pub base: CommitId,
    /// The revision with which that is the merge base, if any.
    pub base_name: Option<String>,
    /// The base is the empty tree.
    pub starts_from_nothing: bool,
    /// Another remote's default branch, if the branch left that later.
    pub nearer_base: Option<String>,
    pub head: CommitId,
    pub head_tree: CommitId,
    /// The tip of the remote's branch of learnings, as it was last fetched.
    pub learnings: Option<CommitId>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct CommitLog {
    pub commits: Vec<Commit>,
    /// The clone lacks the older part of the history.
    pub is_shallow: bool,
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
