//! What the module's functions take, as far as the tests set it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{github::Pull, patch::head_of};

/// The action's inputs by name.
pub type Inputs = BTreeMap<&'static str, String>;

/// All that a review is decided from.
#[derive(Default, Serialize)]
pub struct Snapshot {
    pub change: Change,
    pub inputs: Inputs,
    pub guidance: Guidance,
    pub request: Request,
    pub pull: Option<Pull>,
}

impl Snapshot {
    /// A change that belongs to no pull request.
    pub fn of_patch(patch: &str) -> Self {
        let change = Change {
            title: "Add a discount",
            base: "b".repeat(40),
            head: head_of(patch),
            patch: patch.to_owned(),
            ..Change::default()
        };
        Self {
            change,
            ..Self::default()
        }
    }

    pub fn set_input(&mut self, name: &'static str, value: &str) {
        self.inputs.insert(name, value.to_owned());
    }
}

#[derive(Default, Serialize)]
pub struct Change {
    pub title: &'static str,
    pub description: &'static str,
    pub issues: Vec<Issue>,
    pub commits: Vec<&'static str>,
    base: String,
    head: String,
    patch: String,
    /// The patch at the last pass, if the head has moved since.
    pub earlier_patch: Option<String>,
}

#[derive(Serialize)]
pub struct Issue {
    pub title: &'static str,
    pub body: &'static str,
}

/// What the repository tells the reviewer.
#[derive(Default, Serialize)]
pub struct Guidance {
    /// The text of `.github/pavo.json`.
    pub settings: Option<&'static str>,
    pub conventions: Vec<TextFile>,
    pub learnings: Vec<&'static str>,
    /// The `.gitattributes` files.
    pub attributes: Vec<TextFile>,
}

#[derive(Serialize)]
pub struct TextFile {
    pub path: &'static str,
    pub text: &'static str,
}

/// How the run came about.
#[derive(Default, Serialize)]
pub struct Request {
    /// The same for every run of one event.
    pub key: String,
    pub deep: bool,
    /// It speaks with a person's token.
    pub advisory: bool,
    /// Answer this comment instead of reviewing.
    pub reply: Option<Question>,
}

#[derive(Serialize)]
pub struct Question {
    /// The id of the thread's first comment.
    pub thread: String,
    pub author: &'static str,
    pub body: &'static str,
}
