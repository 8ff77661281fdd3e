//! What the model returns.
//!
//! The schemas that the model is given are generated from these types, and the doc comments are
//! their descriptions. So a doc comment here is part of the prompt.

mod read;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::read::{Answer, from_text, with_relative_paths};
use super::{
    diff::Side,
    ids::FindingId,
    overview::Brief,
    severity::{Category, Severity},
};
use crate::base::{limits, text::Untrusted};

/// A review of the change.
#[derive(Debug, JsonSchema)]
pub struct ReviewAnswer {
    /// What the whole change does, as it is now. No counts and no list of findings.
    pub summary: Untrusted,
    /// Only in a re-review: what the author has changed since the last pass, in one sentence.
    pub news: Option<Untrusted>,
    pub brief: Option<Brief>,
    /// `approve` if you could judge the change, whatever you found. `comment` if you could not.
    pub verdict: Opinion,
    pub comments: Vec<Claim>,
    /// Earlier findings that you checked at the head and found fixed.
    #[schemars(with = "Option<Vec<StatedId>>")]
    pub resolved_comment_ids: Vec<FindingId>,
    /// Open earlier findings to which the author replied with a reason for leaving the code as it is.
    #[schemars(with = "Option<Vec<StatedId>>")]
    pub answered_comment_ids: Vec<FindingId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Opinion {
    Approve,
    Comment,
}

/// One finding, as the model states it.
#[derive(Clone, Debug, JsonSchema)]
pub struct Claim {
    /// The file's path as the diff shows it.
    pub path: String,
    /// The number of the anchored line, or of the last line of a range.
    pub line: u32,
    /// RIGHT for an R line, LEFT for an L line.
    pub side: Option<Side>,
    /// The first line of a range inside one hunk. Omit for a single line.
    pub start_line: Option<u32>,
    pub start_side: Option<Side>,
    /// The code of all the anchored lines, copied exactly, without numbers and signs.
    pub quote: Option<Untrusted>,
    pub severity: Severity,
    pub category: Option<Category>,
    /// How much of the finding you checked.
    #[schemars(range(max = 100))]
    pub confidence: u32,
    /// The problem in at most ten words of plain text. Always give one.
    pub title: Option<Untrusted>,
    /// The conclusion first, then what breaks, when and for whom.
    pub body: Untrusted,
    /// The exact replacement of the anchored lines. An empty string deletes them. Omit if there is none.
    pub suggestion: Option<Untrusted>,
    /// For a larger fix: instructions that a coding agent can follow with no other context.
    pub fix_prompt: Option<Untrusted>,
    /// The earlier finding that is about this same problem.
    #[schemars(with = "Option<StatedId>")]
    pub same_as: Option<FindingId>,
    /// It lacks something that every finding needs.
    #[schemars(skip)]
    pub malformed: bool,
}

impl Claim {
    /// One that Pavo makes itself, and that sits on the head's side of the diff.
    pub fn own(path: &str, line: u32, severity: Severity, body: Untrusted) -> Self {
        Self {
            path: path.to_owned(),
            line,
            side: Some(Side::Right),
            start_line: None,
            start_side: None,
            quote: None,
            severity,
            category: None,
            confidence: 100,
            title: None,
            body,
            suggestion: None,
            fix_prompt: None,
            same_as: None,
            malformed: false,
        }
    }

    /// Its title as plain text on one line. Empty if it has none.
    pub fn plain_title(&self) -> String {
        let title = self.title.as_ref();
        title.map_or(String::new(), |title| title.gist(limits::TITLE_CHARS))
    }

    /// What it is listed by: its title or, without one, as many characters of its opening.
    pub fn headline(&self, chars: usize) -> String {
        match self.plain_title() {
            title if title.is_empty() => self.body.gist(chars),
            title => title,
        }
    }
}

/// An id as shown under "Earlier findings".
#[derive(JsonSchema)]
#[schemars(untagged, inline)]
#[expect(dead_code, reason = "only its schema is used")]
pub enum StatedId {
    Text(String),
    Number(u64),
}

/// The outcome of trying to refute each finding.
#[derive(Debug, JsonSchema)]
pub struct VerifyAnswer {
    pub verdicts: Vec<Judgement>,
}

#[derive(Debug, JsonSchema)]
pub struct Judgement {
    /// The finding's index as shown, from 0.
    pub index: u32,
    pub verdict: Ruling,
    /// The evidence, in a sentence or two.
    pub note: Untrusted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    Confirmed,
    Refuted,
    Uncertain,
}

/// A reply to a comment.
#[derive(Debug, JsonSchema)]
pub struct ReplyAnswer {
    /// The reply, in Markdown.
    pub body: Untrusted,
    /// You checked the code at the head, and the finding is fixed.
    pub resolve_thread: bool,
    /// The finding was wrong.
    pub withdraw: Option<bool>,
    /// A lasting rule that the person asked you to follow. Omit otherwise.
    pub remember: Option<Untrusted>,
    /// The exact replacement of all the lines that the thread is on. An empty string deletes them. Omit if there is none.
    pub suggestion: Option<Untrusted>,
}

/// The edits that fix findings.
#[derive(Debug, JsonSchema)]
pub struct FixAnswer {
    pub fixes: Vec<ProposedFix>,
}

#[derive(Debug, JsonSchema)]
pub struct ProposedFix {
    /// The id of the finding, as shown.
    #[schemars(with = "String")]
    pub id: FindingId,
    /// Made in order, all of them or none. Empty if you cannot fix it.
    pub edits: Vec<Edit>,
    /// What the fix changes, or why there is none, in one or two sentences.
    pub note: Option<Untrusted>,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
pub struct Edit {
    /// From the root of the repository.
    pub path: String,
    /// Text that the file holds exactly once. Empty to create the file.
    pub old: Untrusted,
    /// What takes its place.
    pub new: Untrusted,
}

/// A review, measured against the defects that its change is known to have.
#[derive(Debug, JsonSchema)]
pub struct JudgeAnswer {
    pub defects: Vec<DefectRuling>,
}

#[derive(Debug, JsonSchema)]
pub struct DefectRuling {
    /// The defect's index as shown, from 0.
    pub index: u32,
    /// What goes wrong, and what decided the two answers.
    pub reason: Untrusted,
    /// It is a real defect, and this change brought it.
    pub introduced: bool,
    /// The indexes of the findings that name it. Empty if none does.
    pub findings: Vec<u32>,
}
