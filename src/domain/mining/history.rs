//! The commits of a history, the fixes among them, and the changes that those lead to.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    message::{self, Reference},
    repair::Origin,
};
use crate::{
    base::{limits, text::Untrusted},
    domain::ids::CommitId,
};

/// A commit, as git lists it.
pub struct Commit {
    pub id: CommitId,
    pub parents: Vec<CommitId>,
    /// When it was committed, in milliseconds since 1970.
    pub at: u64,
    pub message: Untrusted,
}

/// A change that is part of the history.
#[derive(Clone, Serialize, Deserialize)]
pub struct Landed {
    pub base: CommitId,
    /// A single commit, or the merge of a branch.
    pub head: CommitId,
    pub title: Untrusted,
    /// When it landed, in milliseconds since 1970.
    pub at: u64,
}

/// A change that calls itself a fix, or that the user does.
pub struct FixingChange {
    pub change: Landed,
    pub cause: Option<NamedCulprit>,
    /// The commit with which it landed, which may be its own.
    landing: Index,
}

/// What ties a fix to its culprit, from the most reliable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Link {
    /// The fix's message names it as the cause.
    Named,
    /// The fix reverts it.
    Reverted,
    /// It wrote the lines that the fix repaired.
    Traced,
}

/// The earlier change that a fix names.
pub struct NamedCulprit {
    pub link: Link,
    pub change: Landed,
    /// It is reverted without the claim of a repair, and so quite often for no defect.
    pub is_unexplained: bool,
}

impl FixingChange {
    fn link(&self) -> Link {
        self.cause.as_ref().map_or(Link::Traced, |cause| cause.link)
    }
}

pub struct CommitHistory {
    commits: Vec<Commit>,
    by_id: BTreeMap<String, Index>,
    by_pull_number: HashMap<u32, Index>,
    /// Without the number of their pull request.
    by_title: HashMap<String, Index>,
    /// For each commit, the one with which it landed.
    landings: Vec<Index>,
}

impl CommitHistory {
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
        let index_of = |id: &CommitId| by_id.get(id.as_str()).copied();
        let node = |commit: &Commit| Node {
            parents: commit.parents.iter().map(index_of).collect(),
            catches_up: message::catches_up(commit.message.raw()),
        };
        let nodes: Vec<_> = commits.iter().map(node).collect();
        Self {
            landings: landings(&nodes),
            commits,
            by_id,
            by_pull_number,
            by_title,
        }
    }

    pub fn commit_count(&self) -> usize {
        self.commits.len()
    }

    /// The one change from which all of a fix's suspects come, unless the fix landed with it.
    pub fn sole_source(&self, fix: &FixingChange, origins: &[Origin]) -> Option<Landed> {
        let landed = origins.iter().map(|origin| {
            let index = self.index_of(&origin.commit)?;
            Some(self.landings[index])
        });
        let landing = landed.dedup().exactly_one().ok()??;
        let change = self.change(landing).filter(|_| landing != fix.landing)?;
        message::can_bring_a_defect(change.title.raw()).then_some(change)
    }

    /// All changes from which some of them come, but for that with which the fix landed. The one
    /// that wrote the most is first, and of several such, the newest.
    pub fn sources(&self, fix: &FixingChange, origins: &[Origin]) -> Vec<Landed> {
        let commits = origins.iter().filter_map(|it| self.index_of(&it.commit));
        let lines_by_landing = commits.map(|index| self.landings[index]).counts();
        lines_by_landing
            .into_iter()
            .filter(|&(landing, _)| landing != fix.landing)
            .sorted_by_key(|&(landing, lines)| (Reverse(lines), landing))
            .filter_map(|(landing, _)| self.change(landing))
            .collect()
    }

    pub fn contains(&self, commit: &CommitId) -> bool {
        self.index_of(commit).is_some()
    }

    /// The commit as a fix, whatever its title says. `None` if it is not here, or has no parent.
    pub fn as_fix(&self, commit: &CommitId) -> Option<FixingChange> {
        self.fixing_change(self.index_of(commit)?)
    }

    /// The fixes that landed at `since` or later: by their [`Link`], and then the newest first.
    pub fn fixes(&self, since: u64) -> Vec<FixingChange> {
        let fixes = (0..self.commits.len())
            .filter(|&index| self.landed_at(index) >= since)
            .filter_map(|index| self.fix(index));
        let mut fixes: Vec<_> = fixes.collect();
        fixes.sort_by_key(|fix| (fix.link(), Reverse(fix.change.at)));
        fixes
    }

    fn fix(&self, index: Index) -> Option<FixingChange> {
        let message = self.commits[index].message.raw();
        // A merge within a branch only brings that branch up to date, whatever it is called.
        let is_an_update = self.commits[index].parents.len() > 1 && self.landings[index] != index;
        if is_an_update || message::catches_up(message) || !message::is_fix(message) {
            return None;
        }
        let fix = self.fixing_change(index)?;
        if let Some(NamedCulprit { link, change, .. }) = &fix.cause {
            let is_cleared = *link == Link::Reverted && self.is_brought_back(change, index);
            if is_cleared || !message::can_bring_a_defect(change.title.raw()) {
                return None;
            }
        }
        Some(fix)
    }

    fn fixing_change(&self, index: Index) -> Option<FixingChange> {
        Some(FixingChange {
            change: self.change(index)?,
            cause: self.cause_of(index),
            landing: self.landings[index],
        })
    }

    /// `None` unless the fix names exactly one change that landed before it.
    fn cause_of(&self, fix: Index) -> Option<NamedCulprit> {
        let message = self.commits[fix].message.raw();
        let (link, named) = self.named_by(message);
        let landed = named.into_iter().map(|index| self.landings[index]);
        let earlier = landed.filter(|&landing| landing > self.landings[fix]);
        let change = self.change(earlier.unique().exactly_one().ok()?)?;
        let title = message::bare_title(change.title.raw());
        Some(NamedCulprit {
            is_unexplained: link == Link::Reverted && !message::claims_a_repair(message, &title),
            link,
            change,
        })
    }

    /// The commits that a message reverts or, if it names none of those, blames.
    fn named_by(&self, message: &str) -> (Link, Vec<Index>) {
        let (link, references) = match message::reverted(message) {
            none if none.is_empty() => (Link::Named, message::blamed(message)),
            reverted => (Link::Reverted, reverted),
        };
        let named = references.into_iter().filter_map(|it| self.resolve(it));
        let named: Vec<_> = named.collect();
        if !named.is_empty() {
            return (link, named);
        }
        // After a squash or a rebase, the id that a revert names is often not in this history.
        let quoted = message::reverted_title(message).and_then(|title| self.by_title.get(&title));
        (Link::Reverted, quoted.into_iter().copied().collect())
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
}

/// A commit's place in the history, in which the newest is first.
pub type Index = usize;

struct Node {
    /// One that is older than the history that was read is `None`.
    parents: Vec<Option<Index>>,
    /// It is a merge such as that of `git pull`: both of its sides are the branch that it is on.
    catches_up: bool,
}

/// For each commit, the one with which it landed.
///
/// A reviewer sees a pull request whole. So a commit that came in with a merged branch lands with
/// that merge, and any other, such as a squashed pull request, lands by itself.
///
/// A branch into which other branches were merged, such as `develop` or a release branch, is no
/// pull request. What is on it has landed already.
fn landings(commits: &[Node]) -> Vec<Index> {
    let merges = merges(commits);
    let mut holds_other_branches = vec![false; commits.len()];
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
fn merges(commits: &[Node]) -> Vec<Option<Index>> {
    let mut merges = vec![None; commits.len()];
    let mut is_reached = vec![false; commits.len()];
    // The tip of each branch with its merge. The oldest is pushed last, and so is taken first.
    let mut branches = vec![(0, None)];
    while let Some((tip, merge)) = branches.pop() {
        let mut next = Some(tip);
        while let Some(index) = next.filter(|&index| is_reached.get(index) == Some(&false)) {
            is_reached[index] = true;
            merges[index] = merge;

            let commit = &commits[index];
            let brought_by = if commit.catches_up {
                merge
            } else {
                Some(index)
            };
            let mut parents = commit.parents.iter().copied();
            next = parents.next().flatten();
            branches.extend(parents.flatten().map(|tip| (tip, brought_by)));
        }
    }
    merges
}
