//! What one local review is of, and which earlier reviews say something about it.

use serde::{Deserialize, Serialize};

use crate::{base::paths, domain::ids::CommitId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subject {
    pub source: Source,
    pub base: CommitId,
    /// The revision with which `base` is the merge base, if any.
    pub base_name: Option<String>,
    /// The files that are reviewed.
    pub tree: CommitId,
    /// The commit that they are, or that the uncommitted work is on top of.
    pub commit: CommitId,
    pub has_uncommitted_work: bool,
    /// The files and folders to which the review is limited, sorted. Empty for all.
    pub paths: Vec<String>,
}

/// Where the reviewed files come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    WorkingTree,
    Staged,
    /// The branch without uncommitted work.
    Committed,
    /// The commits that no remote has yet.
    Pushed,
    /// One commit.
    Commit,
}

impl Subject {
    /// Whether both have the same diff and the same files around it.
    pub fn is_same_change(&self, other: &Self) -> bool {
        self.base == other.base && self.tree == other.tree && self.paths == other.paths
    }

    /// Whether the same command would review both, each in its time.
    pub(super) fn is_same_way(&self, other: &Self) -> bool {
        self.source == other.source
            && self.base_name == other.base_name
            && self.paths == other.paths
    }

    /// A rebase moves the merge base, and keeps its name.
    pub(super) fn has_same_base(&self, other: &Self) -> bool {
        self.base == other.base || (self.base_name.is_some() && self.base_name == other.base_name)
    }

    /// Whether it is what has become of the change of `earlier`.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        self.has_same_base(earlier) && self.paths == earlier.paths && self.comes_after(earlier)
    }

    fn comes_after(&self, earlier: &Self) -> bool {
        use Source::{Commit, Committed, Pushed, Staged, WorkingTree};
        match (earlier.source, self.source) {
            // Work that is still uncommitted says nothing of the commit below it.
            (WorkingTree, Committed | Pushed) => {
                !earlier.has_uncommitted_work || earlier.commit != self.commit
            }
            (WorkingTree | Committed | Pushed, WorkingTree | Committed | Pushed) => true,
            (Staged | Commit, _) | (_, Staged | Commit) => earlier.source == self.source,
        }
    }

    /// Whether it is of a later state of the file at `path` than `older`.
    pub(super) fn speaks_for(&self, older: &Self, path: &str) -> bool {
        let mut places = self.paths.iter();
        let covers_path =
            self.paths.is_empty() || places.any(|place| paths::is_within(path, place));
        covers_path && (self.source == Source::WorkingTree || self.source == older.source)
    }
}
