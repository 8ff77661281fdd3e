//! The commits of a history, and the change with which each of them landed.
//!
//! A reviewer sees a pull request whole. So a commit that came in with a merged branch lands with
//! that merge, and any other, such as a squashed pull request, lands by itself.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use itertools::Itertools;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    message::{self, Link, Reference},
    repair::Origin,
};
use crate::{
    base::{limits, text::Untrusted},
    domain::ids::CommitId,
};

/// A commit, as git lists it.
#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Commit {
    pub id: CommitId,
    pub parents: Vec<CommitId>,
    /// When it was committed, in milliseconds since 1970.
    pub at: u64,
    pub message: Untrusted,
}

/// A change that is part of the history.
#[derive(Clone)]
pub struct Landed {
    pub base: CommitId,
    /// A single commit, or the merge of a branch.
    pub head: CommitId,
    pub title: Untrusted,
    /// When it landed, in milliseconds since 1970.
    pub at: u64,
}

/// A change that calls itself a fix.
pub struct Fix {
    pub change: Landed,
    pub cause: Option<Cause>,
    /// The commit with which it landed, which may be its own.
    landing: Index,
}

/// The earlier change that a fix names.
pub struct Cause {
    pub link: Link,
    pub change: Landed,
    /// It is reverted without the claim of a repair, which nearly half of the time is for no defect.
    pub is_unexplained: bool,
}

impl Fix {
    fn link(&self) -> Link {
        self.cause.as_ref().map_or(Link::Traced, |cause| cause.link)
    }
}

/// A commit's place in the list, in which the newest is first.
type Index = usize;

pub struct History {
    commits: Vec<Commit>,
    by_id: BTreeMap<String, Index>,
    by_pull_number: HashMap<u32, Index>,
    /// Without the number of their pull request.
    by_title: HashMap<String, Index>,
    /// For each commit, the one with which it landed.
    landings: Vec<Index>,
}

impl History {
    /// `commits` start with the head, and each comes before its parents. The oldest may be missing.
    pub fn new(commits: Vec<Commit>) -> Self {
        let mut by_id = BTreeMap::new();
        let mut by_pull_number = HashMap::new();
        let mut by_title = HashMap::new();
        for (index, commit) in commits.iter().enumerate() {
            by_id.insert(commit.id.to_string(), index);
            // The oldest stays. A later one is a copy on another branch, or brings it back.
            let message = commit.message.raw();
            by_title.insert(message::bare_title(message::title(message)), index);
            if let Some(number) = message::pull_number(message) {
                by_pull_number.insert(number, index);
            }
        }
        let mut history = Self {
            commits,
            by_id,
            by_pull_number,
            by_title,
            landings: Vec::new(),
        };
        history.landings = history.find_landings();
        history
    }

    pub fn commit_count(&self) -> usize {
        self.commits.len()
    }

    /// The one change from which all of a fix's suspects come, unless the fix landed with it.
    pub fn sole_source(&self, fix: &Fix, origins: &[Origin]) -> Option<Landed> {
        let landings = origins.iter().map(|origin| {
            let index = self.index_of(&origin.commit)?;
            Some(self.landings[index])
        });
        let landing = landings.dedup().exactly_one().ok()??;
        let change = self.change(landing).filter(|_| landing != fix.landing)?;
        message::can_bring_a_defect(change.title.raw()).then_some(change)
    }

    /// The fixes that landed at `since` or later: by their [`Link`], and then the newest first.
    pub fn fixes(&self, since: u64) -> Vec<Fix> {
        let fixes = (0..self.commits.len())
            .filter(|&index| self.landed_at(index) >= since)
            .filter_map(|index| self.fix(index));
        let mut fixes: Vec<_> = fixes.collect();
        fixes.sort_by_key(|fix| (fix.link(), Reverse(fix.change.at)));
        fixes
    }

    fn fix(&self, index: Index) -> Option<Fix> {
        let message = self.commits[index].message.raw();
        // A merge within a branch only brings that branch up to date, whatever it is called.
        let is_an_update = self.commits[index].parents.len() > 1 && self.landings[index] != index;
        if is_an_update || !message::is_fix(message) {
            return None;
        }
        let cause = self.cause_of(index);
        if let Some(Cause { link, change, .. }) = &cause {
            let is_cleared = *link == Link::Reverted && self.is_brought_back(change, index);
            if is_cleared || !message::can_bring_a_defect(change.title.raw()) {
                return None;
            }
        }
        Some(Fix {
            change: self.change(index)?,
            cause,
            landing: self.landings[index],
        })
    }

    /// `None` unless the fix names exactly one change that landed before it.
    fn cause_of(&self, fix: Index) -> Option<Cause> {
        let message = self.commits[fix].message.raw();
        let (mut link, references) = message::causes(message);
        let mut named: Vec<_> = references
            .iter()
            .filter_map(|&it| self.resolve(it))
            .collect();
        // After a squash or a rebase, the id that a revert names is often not in this history.
        if named.is_empty() {
            link = Link::Reverted;
            named.extend(self.by_title.get(&message::reverted_title(message)?));
        }

        let landings = named.into_iter().map(|index| self.landings[index]);
        let earlier = landings.filter(|&landing| landing > self.landings[fix]);
        let change = self.change(earlier.unique().exactly_one().ok()?)?;
        let title = message::bare_title(change.title.raw());
        Some(Cause {
            is_unexplained: link == Link::Reverted && !message::gives_a_reason(message, &title),
            link,
            change,
        })
    }

    /// A change that is reverted and soon brought back was often merged too early, or blamed
    /// wrongly.
    fn is_brought_back(&self, reverted: &Landed, revert: Index) -> bool {
        let title = message::bare_title(reverted.title.raw());
        let ids = [reverted.head.short(), self.commits[revert].id.short()];
        let later = self.commits[..self.landings[revert]].iter().rev();
        let mut soon_after = later.take(limits::backtest::RELANDING_COMMITS);
        soon_after.any(|commit| message::brings_back(commit.message.raw(), &title, ids))
    }

    fn resolve(&self, reference: Reference) -> Option<Index> {
        match reference {
            Reference::Pull(number) => self.by_pull_number.get(&number).copied(),
            Reference::Commit(start) => {
                let start = start.to_lowercase();
                let (id, &index) = self.by_id.range(start.clone()..).next()?;
                id.starts_with(&start).then_some(index)
            }
        }
    }

    fn change(&self, index: Index) -> Option<Landed> {
        let commit = &self.commits[index];
        Some(Landed {
            base: commit.parents.first()?.clone(),
            head: commit.id.clone(),
            title: message::title(commit.message.raw()).into(),
            at: self.landed_at(index),
        })
    }

    fn landed_at(&self, index: Index) -> u64 {
        self.commits[self.landings[index]].at
    }

    fn index_of(&self, id: &CommitId) -> Option<Index> {
        self.by_id.get(id.as_str()).copied()
    }

    /// A branch into which other branches were merged, such as `develop` or a release branch, is no
    /// pull request. What is on it has landed already.
    fn find_landings(&self) -> Vec<Index> {
        let merges = self.find_merges();
        let mut holds_other_branches = vec![false; merges.len()];
        for &merge in merges.iter().flatten() {
            if let Some(outer_merge) = merges[merge] {
                holds_other_branches[outer_merge] = true;
            }
        }
        let landing = |(index, merge): (Index, Option<Index>)| {
            let of_a_pull_request = merge.filter(|&merge| !holds_other_branches[merge]);
            of_a_pull_request.unwrap_or(index)
        };
        merges.into_iter().enumerate().map(landing).collect()
    }

    /// For each commit, the merge that first brought it in. `None` for those on the main line.
    fn find_merges(&self) -> Vec<Option<Index>> {
        let mut merges = vec![None; self.commits.len()];
        let mut is_reached = vec![false; self.commits.len()];
        // The tip of each branch with its merge. The oldest is pushed last, and so is taken first.
        let mut branches = vec![(0, None)];
        while let Some((tip, merge)) = branches.pop() {
            let mut next = Some(tip);
            while let Some(index) = next.filter(|&index| is_reached.get(index) == Some(&false)) {
                is_reached[index] = true;
                merges[index] = merge;

                let parents = self.commits[index].parents.iter();
                let mut parents = parents.map(|parent| self.index_of(parent));
                next = parents.next().flatten();
                branches.extend(parents.flatten().map(|tip| (tip, Some(index))));
            }
        }
        merges
    }
}
