//! What the tests need and the npm module does not offer.
//!
//! This is the only file that knows how the crate is put together inside. Each function takes and
//! returns the tests' own types.

use pavo::{
    Code,
    case::Case,
    config::instructions,
    gate,
    history::{self, ledger::Ledger, marker::ReplyMarker},
    prompt,
    publish::{notice, words::Lang},
};
use serde::{Serialize, de::DeserializeOwned};

use super::{answer::Severity, api::Prompt, github::Pull, snapshot::Snapshot};

/// The prompts of a review as the action builds them: they name a file that holds the whole diff.
pub fn prompts_with_diff_file(snapshot: &Snapshot) -> Vec<Prompt> {
    let snapshot = convert(snapshot);
    let case = Case::open(&snapshot).unwrap();
    let preparation = prompt::prepare(&case, Some("/context/change.diff")).unwrap();
    convert(&preparation.prompts)
}

/// The prompt for the question in `snapshot.request.reply`.
pub fn reply_prompt(snapshot: &Snapshot) -> Prompt {
    let snapshot = convert(snapshot);
    let case = Case::open(&snapshot).unwrap();
    convert(&prompt::reply::prepare(&case).unwrap())
}

/// A file of `instructions/`.
pub struct InstructionFile {
    pub path: &'static str,
    pub text: &'static str,
}

pub fn instruction_files() -> impl Iterator<Item = InstructionFile> {
    instructions::FILES
        .iter()
        .map(|&(path, text)| InstructionFile {
            path,
            text: text.trim(),
        })
}

/// An earlier finding that the author is still asked to act on.
#[derive(Debug, PartialEq)]
pub struct OpenItem {
    pub id: String,
    pub severity: Severity,
}

/// What Pavo, or the stand-in with this `persona`, would find open if it read the pull request.
pub fn open_items(pull: &Pull, persona: Option<&str>) -> Vec<OpenItem> {
    let pull = convert(pull);
    Ledger::rebuild(&pull, persona.unwrap_or_default())
        .entries
        .iter()
        .filter(|entry| entry.is_open_item())
        .map(|entry| OpenItem {
            id: entry.id.clone(),
            severity: convert(&entry.severity),
        })
        .collect()
}

/// The comment that reports a failed model run.
pub fn failure_notice(message: &str) -> String {
    let run_url = "";
    let persona = "";
    notice::failure(&Code::Model.error(message), run_url, persona, Lang::En)
}

/// Whether Pavo takes a post of its own with this body for one of its replies.
pub fn counts_as_reply(body: &str) -> bool {
    let mut pull = Pull::new(String::new());
    let post: history::Post = convert(&pull.new_reviewers_post(body));
    let pull: history::Pull = convert(&pull);
    post.marker::<ReplyMarker>(&pull.reviewer).is_some()
}

/// What a `/pavo` comment asks for.
#[derive(Debug, PartialEq)]
pub enum Command {
    Review { focus: Option<String> },
    DeepReview { focus: Option<String> },
    Accept { ids: Vec<String> },
    Help { unknown: Option<String> },
}

pub fn read_command(comment: &str) -> Option<Command> {
    use gate::command::Command as Parsed;

    let command = match Parsed::parse(comment)? {
        Parsed::Review { deep: false, focus } => Command::Review {
            focus: convert(&focus),
        },
        Parsed::Review { deep: true, focus } => Command::DeepReview {
            focus: convert(&focus),
        },
        Parsed::Accept { ids } => Command::Accept { ids },
        Parsed::Help { unknown } => Command::Help { unknown },
    };
    Some(command)
}

/// Between one of the tests' types and the crate's type that has the same JSON.
fn convert<T: DeserializeOwned>(value: &impl Serialize) -> T {
    let json = serde_json::to_value(value).unwrap();
    serde_json::from_value(json).unwrap()
}
