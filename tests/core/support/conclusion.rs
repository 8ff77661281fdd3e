//! What the module's `conclude` returns, as far as the tests look at it.

pub use pavo::internals::Reason;
use pavo::internals::diff::Side;
use serde::Deserialize;
use serde_json::Value;

use super::answer::{Category, Severity};

#[derive(Debug, Deserialize)]
pub struct Conclusion {
    pub verdict: Verdict,
    /// Why it is not an approval.
    pub holds: Vec<Value>,
    /// One for each of the model's claims, in their order.
    pub findings: Vec<Finding>,
    pub plan: Plan,
}

impl Conclusion {
    /// The finding of an answer that made one claim.
    pub fn only_finding(mut self) -> Finding {
        assert_eq!(self.findings.len(), 1, "{:?}", self.findings);
        self.findings.remove(0)
    }

    pub fn fates(&self) -> Vec<Fate> {
        self.findings.iter().map(|finding| finding.fate).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Verdict {
    Approve,
    Comment,
    RequestChanges,
}

#[derive(Debug, Deserialize)]
pub struct Finding {
    pub severity: Severity,
    pub category: Option<Category>,
    /// The line that the model stated.
    #[serde(rename = "line")]
    stated_line: u32,
    /// Where it really sits in the diff.
    pub anchor: Option<Anchor>,
    /// The anchored lines.
    pub code: Vec<String>,
    pub fate: Fate,
    pub suggestion: Option<String>,
    /// Why its suggestion was removed.
    pub suggestion_flaw: Option<Flaw>,
    /// It was admitted by the exception to a closed list.
    pub exception: bool,
}

impl Finding {
    /// The line that a reader sees it on.
    pub fn line(&self) -> u32 {
        self.anchor.map_or(self.stated_line, |anchor| anchor.line)
    }

    /// Whether it reaches the pull request, inline or folded.
    pub fn is_posted(&self) -> bool {
        !matches!(self.fate, Fate::Dropped(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Anchor {
    pub side: Side,
    pub start_line: Option<u32>,
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(tag = "kind", content = "reason", rename_all = "snake_case")]
pub enum Fate {
    Inline,
    Folded(Reason),
    Dropped(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    NoChange,
    DeletedLines,
    RangeCut,
    DoublesNeighbour,
    Secret,
    TooLong,
    NotShown,
    Unclear,
    Invisible,
}

/// The writes to GitHub, in the order in which they land.
#[derive(Debug, Deserialize)]
pub struct Plan {
    pub summary: Option<String>,
    /// Comments that cannot be part of the review.
    pub comments: Vec<NewComment>,
    pub review: NewReview,
    pub chores: Vec<Chore>,
}

#[derive(Debug, Deserialize)]
pub struct NewReview {
    pub commit_id: Option<String>,
    pub event: Verdict,
    pub body: String,
    pub comments: Vec<NewComment>,
}

/// Without a line, it is about the whole file.
#[derive(Debug, Deserialize)]
pub struct NewComment {
    pub path: String,
    pub body: String,
    pub side: Option<Side>,
    pub start_line: Option<u32>,
    pub line: Option<u32>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(tag = "chore", rename_all = "snake_case")]
pub enum Chore {
    Resolve {
        thread: String,
    },
    /// No test here depends on the other chores.
    #[serde(other)]
    Other,
}
