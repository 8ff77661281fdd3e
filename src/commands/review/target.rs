//! Finds the local change that a review is of, as two of git's ids.

use std::collections::BTreeSet;

use futures_util::future::try_join;

use super::options::{Review, Scope};
use crate::{
    adapters::{
        folders::Folders,
        git::{Against, Local},
    },
    base::{
        error::{Code, Result},
        paths,
    },
    domain::{
        branch::{Source, Subject},
        ids::CommitId,
    },
    host::Host,
};

/// A change, as the user or git names it.
pub struct Wanted {
    pub source: Source,
    /// A revision.
    pub head: String,
    pub against: Against,
    /// Absent for the one that is checked out.
    pub branch: Option<String>,
}

pub struct Target<'a> {
    pub local: Local<'a>,
    pub subject: Subject,
    /// Whose ledger applies. Empty for a detached HEAD.
    pub branch: String,
    pub starts_from_nothing: bool,
    /// The untracked files in its tree.
    pub untracked: Vec<String>,
    /// The tip of the remote's branch of learnings.
    pub learnings: Option<CommitId>,
}

impl Wanted {
    pub fn of(options: &Review) -> Self {
        let (source, head, usual_base) = match &options.scope {
            Scope::WorkingTree => (Source::WorkingTree, "HEAD", Against::DefaultBranch),
            Scope::Staged => (Source::Staged, "HEAD", Against::Head),
            Scope::Committed | Scope::Pushed { .. } => {
                (Source::Committed, "HEAD", Against::DefaultBranch)
            }
            Scope::Commit { revision } => (Source::Commit, revision.trim(), Against::Parent),
        };
        let given_base = options.base.clone().map(Against::Revision);
        Self {
            source,
            head: head.to_owned(),
            against: given_base.unwrap_or(usual_base),
            branch: None,
        }
    }
}

impl<'a> Target<'a> {
    pub async fn find(
        host: &'a Host,
        folders: &'a Folders,
        options: &Review,
        wanted: Wanted,
    ) -> Result<Self> {
        let local = Local::open(host, folders, &options.place).await?;
        let paths = paths_inside(local.root(), options)?;
        let branch = wanted.branch.unwrap_or_else(|| local.branch.clone());
        let located = local.locate(&wanted.against, &wanted.head).await?;
        if let Some(nearer) = &located.nearer_base {
            host.warn(&format!(
                "{nearer} already holds some of these commits. To leave them out, add --base \
                 {nearer}."
            ));
        }

        let mut untracked = Vec::new();
        let tree = match wanted.source {
            Source::WorkingTree => {
                let stored = local
                    .worktree(local.uncommitted().await?, &located, &paths)
                    .await?;
                local.announce_left_out(&stored);
                untracked = stored.untracked;
                stored.tree
            }
            Source::Staged => local.staged_tree().await?,
            Source::Committed | Source::Pushed | Source::Commit => located.head_tree.clone(),
        };
        // The root stands for everything.
        let is_limited = !paths.iter().any(String::is_empty);
        let subject = Subject {
            source: wanted.source,
            base: located.base,
            base_name: located.base_name,
            has_uncommitted_work: tree != located.head_tree,
            tree,
            commit: located.head,
            paths: if is_limited { paths } else { Vec::new() },
        };
        let target = Self {
            local,
            subject,
            branch,
            starts_from_nothing: located.starts_from_nothing,
            untracked,
            learnings: located.learnings,
        };
        target.check_paths_exist().await?;
        Ok(target)
    }

    /// Whether it belongs to a branch that is not checked out.
    pub fn is_on_another_branch(&self) -> bool {
        self.branch != self.local.branch
    }

    /// Where its branch left the default one or, if that is not known, its base.
    pub async fn start_of_branch(&self) -> CommitId {
        let subject = &self.subject;
        if subject.base_name.is_none() {
            let head = subject.commit.as_str();
            if let Ok(branch) = self.local.locate(&Against::DefaultBranch, head).await {
                return branch.base;
            }
        }
        subject.base.clone()
    }

    /// A mistyped path would have nothing to review, and so would pass.
    async fn check_paths_exist(&self) -> Result<()> {
        let Subject {
            base, tree, paths, ..
        } = &self.subject;
        if paths.is_empty() {
            return Ok(());
        }
        let repo = self.local.repo();
        let (before, after) = try_join(repo.list_files(base), repo.list_files(tree)).await?;
        let files = before.iter().chain(&after).map(String::as_str);
        let places = files.flat_map(|file| paths::folders(file).chain([file]));
        let places: BTreeSet<_> = places.collect();
        match paths.iter().find(|path| !places.contains(path.as_str())) {
            Some(path) => Err(Code::Usage.error(format!(
                "`{path}` is no file or folder of what is reviewed. Check its spelling, and that \
                 git does not ignore it. To compare with a branch, use --base."
            ))),
            None => Ok(()),
        }
    }
}

/// Sorted, and each once.
fn paths_inside(root: &str, options: &Review) -> Result<Vec<String>> {
    let mut inside = BTreeSet::new();
    for given in &options.paths {
        let path = paths::inside(root, &given.absolute);
        inside.insert(path.ok_or_else(|| Code::Usage.error(paths::outside(&given.typed)))?);
    }
    Ok(inside.into_iter().collect())
}
