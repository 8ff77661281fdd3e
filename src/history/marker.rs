//! Pavo's only store: JSON in an HTML comment at the end of what it posts.
//!
//! These formats are released. Fields may be added, with defaults; none may change its meaning.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    answer::{Category, Severity},
    json::{self, is_default},
    limits,
    text::{Untrusted, hash},
};

pub trait Marker: Serialize + DeserializeOwned {
    const NAME: &str;

    fn is_valid(&self) -> bool {
        true
    }

    /// The last marker of this kind in `body`.
    fn read(body: &str) -> Option<Self> {
        let (_, rest) = body.rsplit_once(&format!("<!-- pavo:{} ", Self::NAME))?;
        json::parse(rest.split_once("-->")?.0)
            .ok()
            .filter(Self::is_valid)
    }

    fn render(&self) -> String {
        let json = serde_json::to_string(self).expect("a marker has only string keys");
        let inert = json
            .replace('<', "\\u003c")
            .replace('>', "\\u003e")
            .replace('@', "\\u0040");
        format!("<!-- pavo:{} {inert} -->", Self::NAME)
    }
}

/// The marker that ends a body, if it is of this kind. One before it may be outside text, quoted as code.
pub fn last<M: Marker>(body: &Untrusted) -> Option<M> {
    M::read(&body.raw()[body.raw().rfind("<!-- pavo:")?..])
}

/// A body without the marker at its end.
pub fn strip(body: &Untrusted) -> Untrusted {
    body.raw()
        .rsplit_once("<!-- pavo:")
        .map_or(body.raw(), |(text, _)| text)
        .trim_end()
        .into()
}

/// Ends a review's body.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Meta {
    /// The head that was reviewed: 7 to 40 hex digits.
    pub sha: String,
    pub instructions: String,
    pub model: String,
    #[serde(rename = "ref")]
    pub revision: Option<String>,
    pub run: Option<String>,
    /// The format's version. The TypeScript Pavo wrote only the fields above, which reads as 0.
    pub v: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Kind,
    /// The event that it answers.
    #[serde(skip_serializing_if = "is_default")]
    pub key: String,
    /// When its run started, in milliseconds since 1970.
    pub at: u64,
    /// The stand-in that wrote it. Empty for Pavo itself.
    #[serde(skip_serializing_if = "is_default")]
    pub persona: String,
    /// The merge base of `sha`.
    #[serde(skip_serializing_if = "is_default")]
    pub base: String,
    pub standing: Standing,
    /// A newer run had already given its verdict.
    #[serde(skip_serializing_if = "is_default")]
    pub late: bool,
    /// What withholds approval until the model has run again.
    #[serde(skip_serializing_if = "is_default")]
    pub doubts: Doubts,
    /// Files that no pass has covered.
    #[serde(skip_serializing_if = "is_default")]
    pub unseen: PathSet,
    /// Files that an earlier pass covered, but not as they are at `sha`.
    #[serde(skip_serializing_if = "is_default")]
    pub stale: PathSet,
    /// A digest of the ignored paths. If the settings come to ignore others, the coverage no longer holds.
    #[serde(skip_serializing_if = "is_default")]
    pub ignored: String,
    /// The keys of its serious threads. If one is missing, the review was stored only in part.
    #[serde(skip_serializing_if = "is_default")]
    pub threads: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub folded: Vec<Folded>,
    /// Earlier findings that this pass found fixed.
    #[serde(skip_serializing_if = "is_default")]
    pub fixed: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub answered: Vec<String>,
    /// Findings that were fixed and whose code has come back.
    #[serde(skip_serializing_if = "is_default")]
    pub reopened: Vec<String>,
    /// Open findings whose file the author changed, so that a later pass may find them fixed.
    #[serde(skip_serializing_if = "is_default")]
    pub touched: Vec<String>,
    /// Findings whose file the author renamed, each with its new path.
    #[serde(skip_serializing_if = "is_default")]
    pub moved: Vec<(String, String)>,
    /// Findings settled by `/pavo accept`, each with the login that did it.
    #[serde(skip_serializing_if = "is_default")]
    pub settled: Vec<(String, String)>,
    /// Own reviews that someone else had edited, and which this pass therefore did not rely on.
    #[serde(skip_serializing_if = "is_default")]
    pub distrusted: Vec<String>,
    /// It says that the token cannot resolve threads.
    #[serde(skip_serializing_if = "is_default")]
    pub told: bool,
    /// In US dollars at list prices.
    #[serde(skip_serializing_if = "is_default")]
    pub cost: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "ReviewKind")]
pub enum Kind {
    /// The model reviewed this head.
    #[default]
    Pass,
    /// There was nothing new for the model, and the verdict is restated.
    Restate,
    /// A person settled findings.
    Accept,
}

/// Where a review left the pull request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// A critical finding stands.
    Critical,
    /// A warning stands.
    Warning,
    /// Nothing serious stands, but not all was seen or judged.
    #[default]
    Partial,
    Clear,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Doubts {
    /// The model could not judge the change.
    pub unjudged: bool,
    /// Findings that could not be read, and might have been serious.
    pub malformed: usize,
    /// Findings that the verifier could neither confirm nor refute.
    pub uncertain: usize,
    /// The review holds serious findings that its marker does not list.
    pub untracked: bool,
}

impl Doubts {
    /// Whether only a review of the whole change can clear them.
    pub fn need_full_review(&self) -> bool {
        self.unjudged || self.malformed > 0 || self.untracked
    }
}

/// A finding without a thread.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Folded {
    pub id: String,
    pub severity: Severity,
    pub path: String,
    pub line: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub code: Untrusted,
    pub text: Untrusted,
}

/// Paths as four characters each, or `*` for all. A collision only makes a file be reviewed again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct PathSet(String);

impl PathSet {
    pub fn all() -> Self {
        Self("*".to_owned())
    }

    pub fn of(paths: &[&str]) -> Self {
        if paths.len() > limits::UNSEEN_FILES {
            Self::all()
        } else {
            Self(paths.iter().map(|path| Self::name(path)).collect())
        }
    }

    fn name(path: &str) -> String {
        BASE64_STANDARD.encode(&hash(&[path]).to_le_bytes()[..3])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A test for membership.
    pub fn matcher(&self) -> impl Fn(&str) -> bool {
        let names: HashSet<_> = self.0.as_bytes().chunks(4).collect();
        move |path| {
            self.0 == "*" || (!self.is_empty() && names.contains(Self::name(path).as_bytes()))
        }
    }
}

impl Marker for Meta {
    const NAME: &str = "meta";

    fn is_valid(&self) -> bool {
        is_sha(&self.sha)
    }
}

pub fn is_sha(text: &str) -> bool {
    (7..=40).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

impl Meta {
    pub const VERSION: u32 = 1;

    /// Whether its diff started at this merge base. The TypeScript Pavo did not say.
    pub fn is_from(&self, base: &str) -> bool {
        self.base.is_empty() || self.base == base
    }

    pub fn is_for(&self, head: &str) -> bool {
        head.get(..self.sha.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(&self.sha))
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
    pub persona: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub key: String,
}

impl Marker for FindingMarker {
    const NAME: &str = "finding";
}

impl FindingMarker {
    pub fn bare(severity: Severity) -> Self {
        let (model, persona, key) = Default::default();
        Self {
            severity,
            confidence: None,
            category: None,
            model,
            persona,
            key,
        }
    }

    /// The marker or, in the oldest comments, the emoji that they start with.
    pub fn of_comment(body: &str) -> Option<Self> {
        let by_emoji = || {
            Severity::ALL
                .into_iter()
                .find(|severity| body.trim_start().starts_with(severity.emoji()))
        };
        Self::read(body).or_else(|| by_emoji().map(Self::bare))
    }
}

/// Ends a reply in a thread or an answer to a command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReplyMarker {
    pub key: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub closes: Option<Closing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closing {
    Fixed,
    Withdrawn,
}

impl Marker for ReplyMarker {
    const NAME: &str = "reply";
}

/// Ends the comment that reports a failed run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoticeMarker {
    #[serde(default, skip_serializing_if = "is_default")]
    pub persona: String,
}

impl Marker for NoticeMarker {
    const NAME: &str = "notice";
}

impl NoticeMarker {
    /// Whether `post` is this reviewer's notice. It states nothing to believe, so an edit does not matter.
    pub fn is_on(post: &super::Post, reviewer: &super::Actor, persona: &str) -> bool {
        post.is_by(reviewer)
            && last::<Self>(&post.body).is_some_and(|marker| marker.persona == persona)
    }
}
