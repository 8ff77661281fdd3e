//! All that a review is decided from, as plain data. Only `pull` knows of GitHub.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{config::Inputs, history::Pull, text::Untrusted};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Snapshot {
    pub change: Change,
    pub inputs: Inputs,
    pub guidance: Guidance,
    pub request: Request,
    /// The pull request and its history. Absent for a change in a local repository.
    pub pull: Option<Pull>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Change {
    pub title: Untrusted,
    pub description: Untrusted,
    pub issues: Vec<Issue>,
    /// Commit messages, oldest first.
    pub commits: Vec<Untrusted>,
    /// The merge base.
    pub base: String,
    pub head: String,
    /// The output of `git diff base head`.
    pub patch: String,
    /// The same as it was at the last pass, if the head has moved since and the old one can still be read.
    pub earlier_patch: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Issue {
    pub title: Untrusted,
    pub body: Untrusted,
}

/// What the repository tells the reviewer. All but `viewpoints` comes from the default branch.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Guidance {
    /// The text of `.github/pavo.json`.
    pub settings: Option<String>,
    /// The text of `.github/pavo.md`.
    pub context: Option<String>,
    pub conventions: Vec<Document>,
    /// The texts of the learnings files.
    pub learnings: Vec<String>,
    /// The `./` viewpoints.
    pub viewpoints: Vec<Document>,
    /// The `./` viewpoints that the change itself edits, directly or through a link.
    pub edited_viewpoints: Vec<String>,
    /// The `.gitattributes` files above the changed files.
    pub attributes: Vec<Document>,
    /// The `package.json` files above the changed files, for `instructions: auto`.
    pub manifests: Vec<Document>,
    /// The files of a team's own persona.
    pub persona: Vec<Document>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TextFile")]
pub struct Document {
    pub path: String,
    pub text: String,
}

/// How this run came about.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "RunRequest")]
pub struct Request {
    /// No person asked for it, so it runs no model when nothing changed.
    pub automatic: bool,
    pub deep: bool,
    pub focus: Option<Untrusted>,
    /// It speaks with a person's token, so it must not approve in their name.
    pub advisory: bool,
    /// `/pavo accept`: settle these findings instead of reviewing.
    pub accept: Option<Acceptance>,
    /// Answer this comment instead of reviewing.
    pub reply: Option<Question>,
    /// The same for every run of one event, so that what it writes lands once.
    pub key: String,
    /// When it started, in milliseconds since 1970.
    pub started_at: u64,
    pub run_url: String,
    /// The revision of Pavo.
    pub revision: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Acceptance {
    pub ids: Vec<String>,
    pub by: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Question {
    /// The id of the thread's first comment.
    pub thread: String,
    pub author: String,
    pub body: Untrusted,
}
