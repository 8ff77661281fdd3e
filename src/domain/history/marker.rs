//! Markers: JSON in an HTML comment at the end of what Pavo posts. They are all that it stores on
//! a pull request.
//!
//! These formats are released. A field may be added, with a default; none may change its name or
//! meaning.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    base::{
        json::{self, is_default},
        text::{Untrusted, invisible, without_breaks},
    },
    domain::{
        ids::{EventKey, FindingId, PersonaId, ThreadKey},
        ledger::{FixEvidence, Meta, ThreadLeft},
        pull::{Actor, Post},
        severity::{Category, Severity},
    },
};

/// How every marker starts.
const OPENING: &str = "<!-- pavo:";

pub trait Marker: Serialize + DeserializeOwned {
    /// What follows `pavo:`.
    const NAME: &str;

    fn is_valid(&self) -> bool {
        true
    }

    fn render(&self) -> String {
        let json = serde_json::to_string(self).expect("a marker has only string keys");
        // Outside text in the JSON must neither end the comment nor mention anyone.
        let inert = invisible::escape_in_json(&json)
            .replace('<', "\\u003c")
            .replace('>', "\\u003e")
            .replace('@', "\\u0040");
        format!("{OPENING}{} {inert} -->", Self::NAME)
    }

    /// The last marker of this kind in `body`.
    fn read(body: &str) -> Option<Self> {
        let (_, rest) = body.rsplit_once(&format!("{OPENING}{} ", Self::NAME))?;
        let (json, _) = rest.split_once("-->")?;
        json::parse(json).ok().filter(Self::is_valid)
    }

    /// The marker that ends `body`, if it is of this kind. One before it may be outside text,
    /// quoted as code.
    fn ending(body: &Untrusted) -> Option<Self> {
        let start = body.raw().rfind(OPENING)?;
        Self::read(&body.raw()[start..])
    }

    /// The marker of `post`, if `reviewer` wrote it and nobody else edited it.
    fn believed(post: &Post, reviewer: &Actor) -> Option<Self> {
        let is_genuine = post.is_by(reviewer) && !post.is_tampered();
        is_genuine.then(|| Self::ending(&post.body)).flatten()
    }
}

/// Whether `reviewer` posted this as Pavo. With a person's token, they post as themselves too.
pub fn is_pavos(post: &Post, reviewer: &Actor) -> bool {
    post.is_by(reviewer) && post.body.raw().contains(OPENING)
}

/// Whether the last line of `body` is a marker, and no quote of one.
pub fn ends(body: &str) -> bool {
    let last_line = body.trim_end().lines().last();
    last_line.is_some_and(|line| line.starts_with(OPENING))
}

/// A body without the marker at its end.
pub fn strip(body: &Untrusted) -> Untrusted {
    let text = match body.raw().rsplit_once(OPENING) {
        Some((text, _marker)) => text,
        None => body.raw(),
    };
    text.trim_end().into()
}

/// What Pavo meant by a body of its own.
pub fn own_words(body: &Untrusted) -> Untrusted {
    without_breaks(strip(body).raw()).into()
}

impl Marker for Meta {
    const NAME: &str = "meta";

    fn is_valid(&self) -> bool {
        self.head.is_well_formed()
    }
}

/// Ends an inline comment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FindingMarker {
    pub severity: Severity,
    pub confidence: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub category: Option<Category>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub model: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub persona: PersonaId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub key: ThreadKey,
    /// Its short id.
    #[serde(default, skip_serializing_if = "is_default")]
    pub id: FindingId,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: String,
    /// The start of the blob id that its file had.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blob: String,
}

impl Marker for FindingMarker {
    const NAME: &str = "finding";
}

impl FindingMarker {
    /// The marker or, in the oldest comments, the emoji that they start with.
    pub fn of_comment(body: &str) -> Option<Self> {
        Self::read(body).or_else(|| {
            let starts_it = |severity: &Severity| body.trim_start().starts_with(severity.emoji());
            Severity::ALL.into_iter().find(starts_it).map(Self::bare)
        })
    }

    /// The finding that a thread's first comment states, if `reviewer` wrote it.
    pub fn of_thread(root: &Post, reviewer: &Actor) -> Option<Self> {
        if !root.is_by(reviewer) {
            return None;
        }
        let stated = Self::of_comment(root.body.raw());
        if !root.is_tampered() {
            return stated;
        }
        // An edit must not be able to talk a finding down, or away.
        let stated = stated.unwrap_or_else(|| Self::bare(Severity::Warning));
        Some(Self {
            severity: stated.severity.max(Severity::Warning),
            confidence: None,
            // Nor may it pass for another finding.
            id: FindingId::default(),
            title: String::new(),
            ..stated
        })
    }

    fn bare(severity: Severity) -> Self {
        Self {
            severity,
            confidence: None,
            category: None,
            model: String::new(),
            persona: PersonaId::default(),
            key: ThreadKey::default(),
            id: FindingId::default(),
            title: String::new(),
            blob: String::new(),
        }
    }
}

/// Ends a reply in a thread, or an answer to a command.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReplyMarker {
    /// The event that it answers.
    pub key: EventKey,
    #[serde(default, skip_serializing_if = "is_default")]
    pub closes: Option<Closing>,
    /// For one that closes a finding: the login of the person whom it answers,
    #[serde(default, skip_serializing_if = "is_default")]
    pub to: Option<String>,
    /// when its run started, in milliseconds since 1970,
    #[serde(rename = "at", default, skip_serializing_if = "is_default")]
    pub started_at: u64,
    /// how it left the thread,
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: Option<ThreadLeft>,
    /// and the code that it found fixed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub fix: FixEvidence,
    /// Of the model's answer, in US dollars at list prices.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost: f64,
}

/// How a reply closes the finding of its thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closing {
    Fixed,
    Withdrawn,
}

impl ReplyMarker {
    /// For an answer that closes nothing.
    pub fn answering(key: &EventKey) -> Self {
        Self {
            key: key.clone(),
            ..Self::default()
        }
    }
}

impl Marker for ReplyMarker {
    const NAME: &str = "reply";
}

/// Ends the comment that reports a failed run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoticeMarker {
    #[serde(default, skip_serializing_if = "is_default")]
    pub persona: PersonaId,
    /// A run found something serious in code that had its receipts, and could not post that.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost_finding: bool,
}

impl Marker for NoticeMarker {
    const NAME: &str = "notice";
}

/// Ends the summary comment. It holds nothing, since that comment is only a view.
#[derive(Serialize, Deserialize)]
pub struct SummaryMarker {}

impl Marker for SummaryMarker {
    const NAME: &str = "summary";
}
