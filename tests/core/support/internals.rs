//! What the tests need and the npm module does not offer.
//!
//! This is the only file that knows how the crate is put together inside. Each function takes and
//! returns the tests' own types.

use include_dir::{Dir, include_dir};
use pavo::{
    Code,
    internals::{
        self, Case, Evidence, Lang, Pipeline, Preparation,
        history::{
            self,
            marker::{Marker, NoticeMarker, ReplyMarker},
        },
        ids::PersonaId,
        notice, pull,
    },
};
use serde::{Serialize, de::DeserializeOwned};

use super::{answer::Severity, api::Prompt, github::Pull, snapshot::Snapshot};

/// The prompts as the action builds them: those of a review name a file that holds the whole diff.
pub fn prompts_with_diff_file(snapshot: &Snapshot) -> Vec<Prompt> {
    let snapshot = convert::<internals::Snapshot>(snapshot).into();
    let case = Case::open(&snapshot).unwrap();
    let pipeline = Pipeline::new(&case, Evidence::default(), Some("/context/change.diff")).unwrap();
    let preparation: serde_json::Value = convert(&Preparation::from(&pipeline));
    convert(&preparation["prompts"])
}

/// The prompt for the question in `snapshot.request.reply`.
pub fn reply_prompt(snapshot: &Snapshot) -> Prompt {
    prompts_with_diff_file(snapshot).remove(0)
}

static INSTRUCTIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/instructions");

/// A file of `instructions/`.
pub struct InstructionFile {
    pub path: &'static str,
    pub text: &'static str,
}

pub fn instruction_files() -> Vec<InstructionFile> {
    files_below(&INSTRUCTIONS)
}

fn files_below(folder: &'static Dir) -> Vec<InstructionFile> {
    let own = folder.files().map(|file| InstructionFile {
        path: file.path().to_str().unwrap(),
        text: file.contents_utf8().unwrap().trim(),
    });
    own.chain(folder.dirs().flat_map(files_below)).collect()
}

/// An earlier finding that the author is still asked to act on.
#[derive(Debug, PartialEq)]
pub struct OpenItem {
    pub id: String,
    pub severity: Severity,
}

/// What Pavo, or the stand-in with this `persona`, would find open if it read the pull request.
pub fn open_items(pull: &Pull, persona: Option<&str>) -> Vec<OpenItem> {
    let persona = PersonaId::new(persona.unwrap_or_default());
    history::read_ledger(&convert(pull), &persona, None)
        .open_items()
        .map(|entry| OpenItem {
            id: entry.id.to_string(),
            severity: convert(&entry.severity),
        })
        .collect()
}

/// The comment that reports a failed model run.
pub fn failure_notice(message: &str) -> String {
    let run_url = "";
    let marker = NoticeMarker {
        persona: PersonaId::default(),
        lost_finding: false,
    };
    notice::failure(&Code::Model.error(message), run_url, &marker, Lang::En)
}

/// Whether Pavo takes a post of its own with this body for one of its replies.
pub fn counts_as_reply(body: &str) -> bool {
    let mut pull = Pull::new(String::new());
    let post: pull::Post = convert(&pull.new_reviewers_post(body));
    let pull: pull::Pull = convert(&pull);
    ReplyMarker::believed(&post, &pull.reviewer).is_some()
}

/// What a `/pavo` comment asks for.
#[derive(Debug, PartialEq)]
pub enum Command {
    Review { focus: Option<String> },
    DeepReview { focus: Option<String> },
    Accept { ids: Vec<String> },
    Dismiss { ids: Vec<String> },
    Fix { ids: Vec<String>, guidance: String },
    Status,
    Ask(String),
    Remember(String),
    Help { unknown: Option<String> },
}

pub fn read_command(comment: &str) -> Option<Command> {
    use internals::Command as Parsed;

    let command = match Parsed::parse(comment)? {
        Parsed::Review { deep: false, focus } => Command::Review {
            focus: convert(&focus),
        },
        Parsed::Review { deep: true, focus } => Command::DeepReview {
            focus: convert(&focus),
        },
        Parsed::Settle {
            ids,
            dismisses: false,
            ..
        } => Command::Accept { ids: convert(&ids) },
        Parsed::Settle {
            ids,
            dismisses: true,
            ..
        } => Command::Dismiss { ids: convert(&ids) },
        Parsed::Fix { ids, guidance } => Command::Fix {
            ids: convert(&ids),
            guidance: convert(&guidance),
        },
        Parsed::Status => Command::Status,
        Parsed::Ask(question) => Command::Ask(convert(&question)),
        Parsed::Remember(rule) => Command::Remember(convert(&rule)),
        Parsed::Help { unknown } => Command::Help { unknown },
    };
    Some(command)
}

/// A file's text after a fix with these pairs of old and new text, or why that is refused. Without
/// a `text`, there is no file yet.
pub fn edit_file(text: Option<&str>, edits: &[(&str, &str)]) -> Result<String, String> {
    use internals::fix::{Edits, HeadFile};

    const PATH: &str = "a.js";
    let file = text.map_or(HeadFile::Absent, |text| HeadFile::Text {
        text: text.to_owned(),
        is_executable: false,
    });
    let head = [(PATH.to_owned(), file)].into();
    let edits = edits.iter().map(|&(old, new)| internals::Edit {
        path: PATH.to_owned(),
        old: old.into(),
        new: new.into(),
    });
    match internals::EditedTree::of(&head).with(&Edits::Written(edits.collect())) {
        Ok(tree) => Ok(tree.texts[PATH].clone()),
        Err(bad) => Err(format!("{:?}", bad.misfit)),
    }
}

/// Between one of the tests' types and the crate's type that has the same JSON.
fn convert<T: DeserializeOwned>(value: &impl Serialize) -> T {
    let json = serde_json::to_value(value).unwrap();
    serde_json::from_value(json).unwrap()
}
