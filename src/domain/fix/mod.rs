//! What `/pavo fix` is asked, and what its run finds out beside the model's edits.
//!
//! Records store these types as they are here. A field or a variant may be added; none may change
//! its name or meaning.

mod fate;

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use self::fate::{Edits, Fix, FixFate, Misfit, Objection, Vetting};
use super::{
    case::Case,
    evidence::Evidence,
    ids::{CommitId, FindingId},
    ledger::Entry,
    posted_suggestion::PostedSuggestion,
    pull::CommitOrigin,
    snapshot::Snapshot,
};

/// A finding that is to be fixed.
pub struct ToFix<'a> {
    pub entry: &'a Entry,
    /// Given if that is its fix, so that the model need not be asked for one.
    pub suggestion: Option<PostedSuggestion>,
}

/// The findings that the case's request is about, the most serious first.
pub fn wanted<'a>(case: &'a Case) -> Vec<ToFix<'a>> {
    let (Some(request), Some(pull)) = (case.request().fix(), &case.snapshot.pull) else {
        return Vec::new();
    };
    let entries: Vec<_> = if request.ids.is_empty() {
        let standing = case.ledger.standing();
        standing.filter(|it| it.severity.is_serious()).collect()
    } else {
        case.ledger.entries_named(&request.ids).collect()
    };
    let entries = entries.into_iter().sorted_by_key(|it| Reverse(it.severity));

    // A suggestion was written before the guidance, and cannot follow it.
    let is_usable = |it: &PostedSuggestion| {
        request.guidance.is_blank() && it.is_the_last_word && it.fits(&case.diff)
    };
    let suggestion_of = |entry| PostedSuggestion::of(entry, pull).filter(is_usable);
    let suggestions: Vec<_> = entries.clone().map(suggestion_of).collect();
    let stands_alone = |it: &PostedSuggestion| {
        let all = suggestions.iter().flatten();
        all.filter(|other| other.overlaps(it)).count() == 1
    };
    let to_fix = |(entry, suggestion): (_, &Option<_>)| ToFix {
        entry,
        suggestion: suggestion.clone().filter(stands_alone),
    };
    entries.zip(&suggestions).map(to_fix).collect()
}

/// What has come of a request so far.
#[derive(Clone, Debug, Default)]
pub struct Fixing {
    /// What the head has at each path that an edit names.
    pub files: BTreeMap<String, HeadFile>,
    /// The first is of all the fixes, and the second of those that the first has left.
    pub reviews: Vec<ReviewOfFixes>,
    /// `None` unless there was something to commit, or the branch has moved first.
    pub commit: Option<Result<FixCommit, Obstacle>>,
    pub patches: FixPatches,
}

/// What is not committed, for `git apply` on the branch as the run leaves it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct FixPatches {
    /// Given unless the fixes that are applied are committed, or are none.
    pub of_applied: Option<String>,
    /// By the id of its finding. A fix that overlaps one that is committed has none.
    pub of_withheld: BTreeMap<FindingId, String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FixCommit {
    pub id: CommitId,
    /// When it was made, in milliseconds since 1970.
    pub at: u64,
}

/// An ordinary later pass, whose head is a tree with fixes that no commit has yet.
#[derive(Clone, Debug)]
pub struct ReviewOfFixes {
    pub snapshot: Snapshot,
    pub evidence: Evidence,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HeadFile {
    /// It is the file's bytes exactly.
    Text {
        text: String,
        is_executable: bool,
    },
    /// There is nothing, and a file may be created.
    Absent,
    OffLimits(OffLimits),
}

/// Why no fix may write to a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OffLimits {
    /// It leads out of the repository, or is no name for a new file on every platform.
    BadPath,
    /// It is in `.github/`, or tells git, Pavo or a coding agent what to do.
    Guidance,
    /// It is a lockfile, or is ignored by Pavo or by git.
    Ignored,
    /// It is a link, a submodule or a folder, lies behind one, or differs from one that exists only
    /// in letter case.
    NoPlainFile,
    /// It is not UTF-8 text, or is too large.
    NotText,
}

/// Why fixes that have passed their review are not committed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    DryRun,
    Fork,
    /// A bot rewrites its branch as it likes, or gives it up once another has pushed.
    BotsPull,
    DefaultBranch,
    ProtectedBranch,
    /// The pull request has another head by now, or is closed.
    Moved,
    /// The token lacks `Contents: write`.
    ReadOnly,
    /// In GitHub's own words.
    Refused(String),
}

impl HeadFile {
    pub fn is_executable(&self) -> bool {
        matches!(self, Self::Text { is_executable, .. } if *is_executable)
    }
}

impl Fixing {
    /// The last review as the pass of the commit, if there is one. `of_run` is the evidence of the
    /// request itself.
    pub fn pass_of_commit(&self, of_run: &Evidence) -> Option<ReviewOfFixes> {
        let commit = self.commit.as_ref()?.as_ref().ok()?;
        let (last, earlier) = self.reviews.split_last()?;

        let mut snapshot = last.snapshot.clone();
        snapshot.change.head = commit.id.clone();
        // A review of the old head that started meanwhile is not the newer one.
        snapshot.run.started_at = commit.at;
        let pull = snapshot.pull.as_mut()?;
        pull.head = commit.id.clone();
        pull.since_first_fix.push(CommitOrigin {
            fix: Some(snapshot.run.key.clone()),
            ..CommitOrigin::default()
        });

        let paid_before = earlier.iter().map(|it| &it.evidence).chain([of_run]);
        let evidence = Evidence {
            latest: of_run.latest.clone(),
            moved_to: of_run.moved_to.clone(),
            other_usage: paid_before.map(Evidence::usage).sum(),
            ..last.evidence.clone()
        };
        Some(ReviewOfFixes { snapshot, evidence })
    }
}
