//! What a pass stores for later ones.
//!
//! This is the released format `pavo:meta`. A field may be added, with a default; none may change
//! its stored name or its meaning.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    base::{
        json::is_default,
        limits,
        text::{Untrusted, hash},
    },
    domain::{
        ids::{CommitId, EventKey, FindingId, PassId, PersonaId, ThreadKey},
        overview::Overview,
        settings::AuthorMayAccept,
        severity::Severity,
    },
};

const EVERY_PATH: &str = "*";
/// Three bytes of a path's hash, which are four characters in Base64.
const HASH_BYTES: usize = 3;
const NAME_CHARS: usize = 4;

/// Ends a review's body.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Meta {
    /// The head that was reviewed: 7 to 40 hex digits.
    #[serde(rename = "sha")]
    pub head: CommitId,
    /// The `instructions` setting, with commas between its entries.
    pub instructions: String,
    pub model: String,
    /// The revision of Pavo.
    #[serde(rename = "ref")]
    pub revision: Option<String>,
    /// Where the run's log is.
    #[serde(rename = "run")]
    pub run_url: Option<String>,
    /// The format's version. The TypeScript Pavo wrote only `sha`, `instructions`, `model`, `ref`
    /// and `run`, which reads as 0.
    #[serde(rename = "v")]
    pub version: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Kind,
    /// The event that it answers.
    #[serde(skip_serializing_if = "is_default")]
    pub key: EventKey,
    /// When its run started, in milliseconds since 1970.
    #[serde(rename = "at")]
    pub started_at: u64,
    /// The stand-in that wrote it. Empty for Pavo itself.
    #[serde(skip_serializing_if = "is_default")]
    pub persona: PersonaId,
    /// The merge base of `sha`.
    #[serde(skip_serializing_if = "is_default")]
    pub base: CommitId,
    pub standing: StoredStanding,
    /// It left something owed that another run could review.
    #[serde(skip_serializing_if = "is_default")]
    pub unfinished: bool,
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
    /// The files that `doubts` are about. If it names none, they are about all.
    #[serde(skip_serializing_if = "is_default")]
    pub doubted: PathSet,
    /// A digest of the ignored paths, which shows when the settings have come to ignore others.
    #[serde(rename = "ignored", skip_serializing_if = "is_default")]
    pub ignored_digest: String,
    /// Those paths, unless they are too many. No pass has covered them.
    #[serde(skip_serializing_if = "is_default")]
    pub ignored_paths: PathSet,
    /// The keys of its serious threads. If one is missing, the review was stored only in part.
    #[serde(skip_serializing_if = "is_default")]
    pub threads: Vec<ThreadKey>,
    /// The findings of those threads, which stand even if someone deletes or edits a comment.
    #[serde(skip_serializing_if = "is_default")]
    pub copies: Vec<ThreadCopy>,
    /// Its findings that have no thread.
    #[serde(skip_serializing_if = "is_default")]
    pub folded: Vec<Folded>,
    /// Serious findings that it kept quiet, because each seems to repeat an open one.
    #[serde(skip_serializing_if = "is_default")]
    pub repeats: Vec<QuietRepeat>,
    /// Earlier ones of those that it posted after all, as findings of its own.
    #[serde(skip_serializing_if = "is_default")]
    pub raised: Vec<FindingId>,
    /// Earlier findings that this pass found fixed.
    #[serde(skip_serializing_if = "is_default")]
    pub fixed: Vec<FindingId>,
    /// Serious ones of those, each with the start of a blob id that its file had before the fix.
    #[serde(skip_serializing_if = "is_default")]
    pub before_fix: Vec<(FindingId, String)>,
    /// Earlier findings for which the author gave a reason.
    #[serde(skip_serializing_if = "is_default")]
    pub answered: Vec<FindingId>,
    /// Findings that were closed, and whose code has come back or whose thread is open again.
    #[serde(skip_serializing_if = "is_default")]
    pub reopened: Vec<FindingId>,
    /// Open findings whose file the author changed, so that a later pass may find them fixed.
    #[serde(skip_serializing_if = "is_default")]
    pub touched: Vec<FindingId>,
    /// Findings whose file the author renamed, each with its new path.
    #[serde(skip_serializing_if = "is_default")]
    pub moved: Vec<(FindingId, String)>,
    /// Findings settled by a command, each with the login that did it.
    #[serde(skip_serializing_if = "is_default")]
    pub settled: Vec<(FindingId, String)>,
    /// Those of them that the person holds to be wrong.
    #[serde(skip_serializing_if = "is_default")]
    pub dismissed: Vec<FindingId>,
    /// How it left the threads of closed findings.
    #[serde(skip_serializing_if = "is_default")]
    pub closed_threads: Vec<ClosedThread>,
    /// What people have accepted of the files that only a person can judge.
    #[serde(skip_serializing_if = "is_default")]
    pub accepted: Vec<AcceptedFiles>,
    /// Why the person who gave its command has closed findings or accepted files.
    #[serde(skip_serializing_if = "is_default")]
    pub reason: Option<StatedReason>,
    /// What the model said of the whole change. Absent if that of an earlier pass stands.
    #[serde(skip_serializing_if = "is_default")]
    pub overview: Option<Overview>,
    /// The setting of that name, for the events that read no settings.
    #[serde(skip_serializing_if = "is_default")]
    pub author_may_accept: AuthorMayAccept,
    /// Own reviews that someone else had edited, and which this pass therefore did not rely on.
    #[serde(skip_serializing_if = "is_default")]
    pub distrusted: Vec<PassId>,
    /// It says that the token cannot resolve threads.
    #[serde(rename = "told", skip_serializing_if = "is_default")]
    pub cannot_resolve: bool,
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
    /// No code was looked at: findings were settled, or counted again.
    Accept,
}

/// Where a review left the pull request, from worst to best.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "Standing")]
pub enum StoredStanding {
    /// A critical finding stands.
    Critical,
    /// A warning stands.
    Warning,
    /// Nothing serious stands, but not all was seen or judged.
    #[default]
    Partial,
    /// All was seen, and nothing serious stands.
    Clear,
}

/// Reasons to distrust a pass that left no serious finding open.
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

/// A finding without a thread.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Folded {
    pub id: FindingId,
    pub severity: Severity,
    pub path: String,
    pub line: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub code: Untrusted,
    /// The other lines of its range, which ends with `code`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub code_above: Vec<Untrusted>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: String,
    pub text: Untrusted,
    /// The start of the blob id that its file had.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blob: String,
}

/// As much of a serious thread's finding as it takes to post it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ThreadCopy {
    pub key: ThreadKey,
    pub finding: Folded,
    pub confidence: u32,
}

/// The thread of a closed finding.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ClosedThread {
    /// Its first comment.
    pub id: FindingId,
    /// By which its copy is known, should that comment be deleted.
    pub short_id: FindingId,
    pub left: ThreadLeft,
}

/// How a thread was left when its finding closed. Only this tells one that somebody has opened
/// again from one that was never resolved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ThreadLeft {
    ResolvedByPavo,
    /// It was resolved already.
    Resolved,
    /// Pavo could not resolve it.
    Open,
}

/// A person's word that some files are fine, which holds for as long as they stay as they were.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Word")]
pub struct AcceptedFiles {
    /// The id that the person named. It is a digest of all of the files.
    pub id: FindingId,
    /// The person's login.
    pub by: String,
    /// A digest of each file's path and object ids. Empty if the files are too many to list.
    #[serde(default, skip_serializing_if = "is_default")]
    pub files: Vec<String>,
}

/// What a person has said with `/pavo accept` or `/pavo dismiss`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct StatedReason {
    /// The ids that they named.
    pub ids: Vec<FindingId>,
    /// Their login.
    pub by: String,
    pub text: Untrusted,
}

/// A serious finding that was not posted, because it seems to repeat an open one. That may be a
/// mistake, so it is kept until it has an exit of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct QuietRepeat {
    pub finding: Folded,
    pub confidence: u32,
    pub of: Original,
}

/// The open finding that another seems to repeat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Original {
    pub id: FindingId,
    /// The repeat sits on what the author has since made of this finding's line. It is then the
    /// same finding, and closes with it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub same_line: bool,
}

impl Meta {
    pub const VERSION: u32 = 1;

    /// Whether the TypeScript Pavo wrote it, which stored no coverage and no findings.
    pub fn is_from_typescript(&self) -> bool {
        self.version == 0
    }

    pub fn is_for(&self, head: &CommitId) -> bool {
        self.head.names(head)
    }

    /// Whether its diff started at this merge base. The TypeScript Pavo did not say.
    pub fn starts_at(&self, base: &CommitId) -> bool {
        self.base.is_empty() || self.base == *base
    }

    /// Whether it is of this head and, if one is given, from this merge base.
    pub fn is_of(&self, head: &CommitId, base: Option<&CommitId>) -> bool {
        self.is_for(head) && base.is_none_or(|base| self.starts_at(base))
    }

    /// Whether one run wrote both. Two jobs can answer one event, and find different things.
    pub fn is_same_run_as(&self, other: &Self) -> bool {
        self.key == other.key
            && self.persona == other.persona
            && self.started_at == other.started_at
    }

    /// Whether a later pass can take its coverage from this one. An acceptance looks at no code,
    /// and a late pass is older than the one before it.
    pub fn gives_coverage(&self) -> bool {
        self.kind != Kind::Accept && !self.late
    }

    pub fn copy_of(&self, thread: &ThreadKey) -> Option<&ThreadCopy> {
        self.copies.iter().find(|copy| copy.key == *thread)
    }

    /// The files that must be looked at again before its doubts are cleared.
    pub fn doubted_files(&self) -> PathSet {
        if self.doubts.is_empty() {
            PathSet::default()
        } else if self.doubts.untracked || self.doubted.is_empty() {
            PathSet::all()
        } else {
            self.doubted.clone()
        }
    }

    /// Whether it brought a serious finding, brought one back, or has a sign of one.
    pub fn has_serious_news(&self) -> bool {
        let mut folded = self.folded.iter();
        !self.threads.is_empty()
            || !self.reopened.is_empty()
            || folded.any(|finding| finding.severity.is_serious())
            || self.doubts.may_hide_a_finding()
    }

    /// Whether it holds something that would be lost if it were not posted.
    pub fn is_news(&self) -> bool {
        let has_an_acceptance = !self.settled.is_empty() || !self.accepted.is_empty();
        self.has_serious_news() || !self.repeats.is_empty() || has_an_acceptance
    }
}

impl Doubts {
    pub fn is_empty(&self) -> bool {
        is_default(self)
    }

    /// Whether some call may have found something serious that is not in the ledger. Another call's
    /// clean answer, given at the same time, does not clear that.
    pub fn may_hide_a_finding(&self) -> bool {
        self.malformed > 0 || self.uncertain > 0 || self.untracked
    }

    pub fn add(&mut self, other: &Self) {
        self.unjudged |= other.unjudged;
        self.malformed += other.malformed;
        self.uncertain += other.uncertain;
        self.untracked |= other.untracked;
    }
}

/// Paths as four characters each, or `*` for all. A collision only makes a file be reviewed again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct PathSet(String);

impl PathSet {
    pub fn all() -> Self {
        Self(EVERY_PATH.to_owned())
    }

    pub fn of(paths: &[&str]) -> Self {
        if paths.len() > limits::marker::UNREVIEWED_FILES {
            return Self::all();
        }
        Self(paths.iter().map(|path| short_name(path)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A test for membership, which reads the set only once.
    pub fn matcher(&self) -> impl Fn(&str) -> bool {
        let holds_all = self.0 == EVERY_PATH;
        let names: HashSet<_> = self.0.as_bytes().chunks(NAME_CHARS).collect();
        move |path| holds_all || names.contains(short_name(path).as_bytes())
    }
}

fn short_name(path: &str) -> String {
    BASE64_STANDARD.encode(&hash(&[path]).to_le_bytes()[..HASH_BYTES])
}
