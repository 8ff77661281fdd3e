//! What one local review is of: its subject, and the two diffs that lead to its tree. They number
//! the tree's lines alike.

use std::{cell::OnceCell, cmp::Reverse, collections::HashMap};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::version::{Version, hash_of_edit, is_commonplace};
use crate::{
    base::{error::Result, paths, text::Untrusted},
    domain::{
        diff::{Diff, File},
        ids::CommitId,
        ledger::names_in,
    },
};

/// What one local review is of.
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

    /// Whether both are of one piece of work, however far it has come.
    pub(super) fn is_same_work(&self, other: &Self) -> bool {
        (&self.branch, &self.base, &self.paths) == (&other.branch, &other.base, &other.paths)
    }

    /// Whether both have the same diff, and the same files around it.
    pub fn is_same_change(&self, other: &Self) -> bool {
        self.is_same_work(other)
            && (&self.start, &self.tree, self.source) == (&other.start, &other.tree, other.source)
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

pub struct Work<'a> {
    pub subject: &'a Subject,
    /// From its base, and within its paths.
    pub reviewed: Diff<'a>,
    /// From the start of the branch, if that is another diff. What that start already holds is
    /// nobody's work any longer.
    wider: Option<Diff<'a>>,
    pub(super) reviewed_patch: &'a str,
    pub(super) whole_patch: &'a str,
    /// Those since the start of the branch.
    pub commits: Vec<CommitId>,
    version_of_all: OnceCell<Version>,
    /// The edits that say something, by their hashes: the index of a file that has each, and its
    /// text.
    telling_edits: OnceCell<HashMap<u32, Vec<(usize, &'a str)>>>,
}

impl<'a> Work<'a> {
    /// Without `whole_patch`, the reviewed one is all that there is.
    pub fn new(
        subject: &'a Subject,
        reviewed_patch: &'a str,
        whole_patch: Option<&'a str>,
    ) -> Result<Self> {
        Ok(Self {
            subject,
            reviewed: Diff::parse(reviewed_patch)?,
            wider: whole_patch.map(Diff::parse).transpose()?,
            reviewed_patch,
            whole_patch: whole_patch.unwrap_or(reviewed_patch),
            commits: Vec::new(),
            version_of_all: OnceCell::new(),
            telling_edits: OnceCell::new(),
        })
    }

    /// What the branch does to the file that has this path, or had it before its renaming.
    pub fn file(&self, path: &str) -> Option<&File<'a>> {
        self.wider_file(path).or_else(|| self.reviewed.file(path))
    }

    /// The same, but only if the review is of less than the branch.
    pub(super) fn wider_file(&self, path: &str) -> Option<&File<'a>> {
        self.wider.as_ref()?.file(path)
    }

    /// All that the branch does.
    pub(super) fn whole(&self) -> &Diff<'a> {
        self.wider.as_ref().unwrap_or(&self.reviewed)
    }

    pub(super) fn files(&self) -> &[File<'a>] {
        match &self.whole().files[..] {
            // The reviewed commits undo all the others.
            [] => &self.reviewed.files,
            files => files,
        }
    }

    /// The files that have much the same edits as `earlier`, beside `code`, the most alike first.
    pub(super) fn files_like(&self, earlier: &Version, code: &[String]) -> Vec<&File<'a>> {
        let telling_edits = self.telling_edits.get_or_init(|| {
            let files = self.files().iter().enumerate();
            let edits = files.flat_map(|(at, file)| file.edits().map(move |line| (at, line)));
            let telling = edits.filter(|(_, line)| !is_commonplace(line.text));
            telling
                .map(|(at, line)| (hash_of_edit(line), (at, line.code())))
                .unique()
                .into_group_map()
        });
        let shared = earlier
            .edits
            .iter()
            .filter_map(|edit| telling_edits.get(edit));
        let shared = shared
            .flatten()
            .filter(|(_, text)| code.iter().all(|own| own != text));
        let counts = shared.counts_by(|(at, _)| *at).into_iter();
        counts
            .sorted_by_key(|&(at, count)| (Reverse(count), at))
            .map(|(at, count)| (&self.files()[at], count))
            .filter(|(file, count)| count * 2 >= file.edits().count().min(earlier.edits.len()))
            .map(|(file, _)| file)
            .collect()
    }

    /// Of the files in which a finding with this text can be fixed: its own, and those that it
    /// names.
    pub(super) fn version_around(&self, path: &str, text: &Untrusted) -> Version {
        let names: Vec<_> = names_in(text.raw()).collect();
        let is_named = |file: &&File| {
            file.path != path && names.iter().any(|name| paths::is_named(&file.path, name))
        };
        let named = self.files().iter().filter(is_named);
        Version::of(&self.file(path).into_iter().chain(named).collect_vec())
    }

    /// For a finding outside the diff, which can be fixed anywhere.
    pub(super) fn version_of_all(&self) -> Version {
        let of_all = || Version::of(&self.files().iter().collect_vec()).in_brief();
        self.version_of_all.get_or_init(of_all).clone()
    }
}
