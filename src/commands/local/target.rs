//! Finds the local change that a command is about, as git's ids.

use futures_util::future::try_join;

use crate::{
    adapters::git::{Against, ChangeEnds, CommitRange, Local, Renames, Worktree},
    base::{error::Result, limits},
    domain::local::{Subject, TreeSource, Work},
};

/// A change, as the user or git names it.
pub struct Wanted {
    pub source: TreeSource,
    /// A revision.
    pub head: String,
    pub against: Against,
    /// Given if the head is known to be the tip of this one.
    pub branch: Option<String>,
    /// The files and folders to which it is limited, sorted. None, or the root, is all.
    pub paths: Vec<String>,
}

pub struct Target<'a> {
    pub local: &'a Local<'a>,
    pub subject: Subject,
    pub located: ChangeEnds,
    /// Given if it is the working tree.
    pub worktree: Option<Worktree>,
}

impl<'a> Target<'a> {
    /// Untracked files that are `named` are taken whatever they hold.
    pub async fn find(local: &'a Local<'a>, wanted: Wanted, named: &[String]) -> Result<Self> {
        let locate = local.locate(&wanted.against, &wanted.head);
        let (located, tree, worktree) = match wanted.source {
            TreeSource::WorkingTree => {
                let (located, work) = try_join(locate, local.uncommitted()).await?;
                let worktree = local.worktree(work, &located, named).await?;
                (located, worktree.tree.clone(), Some(worktree))
            }
            TreeSource::Staged => {
                let (located, tree) = try_join(locate, local.staged_tree()).await?;
                (located, tree, None)
            }
            TreeSource::Committed | TreeSource::Pushed | TreeSource::Commit => {
                let located = locate.await?;
                let tree = located.head_tree.clone();
                (located, tree, None)
            }
        };
        let subject = Subject {
            source: wanted.source,
            is_current: wanted.branch.is_some() || located.is_checked_out,
            branch: wanted.branch.unwrap_or_else(|| local.holder().to_owned()),
            start: located.start.clone(),
            base: located.base.clone(),
            base_name: located.base_name.clone(),
            has_uncommitted_work: tree != located.head_tree,
            tree,
            commit: located.head.clone(),
            // The root stands for everything.
            paths: if wanted.paths.contains(&String::new()) {
                Vec::new()
            } else {
                wanted.paths
            },
        };
        Ok(Self {
            local,
            subject,
            located,
            worktree,
        })
    }

    /// Its branch, unless that is the one that is checked out.
    pub fn other_branch(&self) -> Option<&str> {
        Some(self.subject.branch.as_str()).filter(|branch| *branch != self.local.holder())
    }

    /// With the reviewed diff and, if that is another, the whole one.
    pub async fn work<'w>(
        &'w self,
        patch: &'w str,
        whole_patch: Option<&'w str>,
    ) -> Result<Work<'w>> {
        let Subject { start, commit, .. } = &self.subject;
        let mut work = Work::new(&self.subject, patch, whole_patch)?;
        work.commits = self.local.commits_between(start, commit).await?;
        Ok(work)
    }

    /// The diff of all the work on its branch. `None` if that is larger than any review.
    pub async fn whole_patch(&self) -> Result<Option<String>> {
        let span = CommitRange {
            base: self.subject.start.clone(),
            head: self.subject.tree.clone(),
        };
        let repo = self.local.repo();
        repo.diff_within(&span, Renames::Detect, limits::DIFF_BYTES)
            .await
    }
}
