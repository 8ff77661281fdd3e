//! What one local review is of.

use serde::{Deserialize, Serialize};

use crate::{base::paths, domain::ids::CommitId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Subject {
    pub source: TreeSource,
    /// The branch's name or, for a detached HEAD, the folder of its working tree.
    pub branch: String,
    /// It is that branch as it is now, and not an older commit or a tag.
    pub is_current: bool,
    /// Where the branch left the default one. It is `base`, or comes before that.
    pub start: CommitId,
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TreeSource {
    #[default]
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
    /// Whether the review is of all the work on its branch.
    pub fn is_whole(&self) -> bool {
        self.base == self.start && self.paths.is_empty()
    }

    /// Whether both have the same diff, and the same files around it.
    pub fn is_same_change(&self, other: &Self) -> bool {
        (&self.start, &self.base, &self.tree) == (&other.start, &other.base, &other.tree)
            && (&self.branch, self.source) == (&other.branch, other.source)
            && self.paths == other.paths
    }

    /// The commit that has its tree, if one does.
    pub(super) fn committed(&self) -> Option<&CommitId> {
        Some(&self.commit).filter(|commit| !self.has_uncommitted_work && !commit.is_empty())
    }

    pub(super) fn includes(&self, path: &str) -> bool {
        let mut places = self.paths.iter();
        self.paths.is_empty() || places.any(|place| paths::is_within(path, place))
    }
}
