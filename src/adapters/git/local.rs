//! A repository on the user's machine. It is only read: a repository of Pavo's own borrows its
//! objects, and holds whatever has to be stored.

use super::{
    repo::{Repo, explained},
    secret_files::SECRET_FILES,
};
use crate::{
    adapters::folders::Folders,
    base::{error::Result, limits, text::markdown::codes},
    domain::{ids::CommitId, learnings, snapshot::Change},
    host::{
        Host,
        effect::{self, Against, Guard, Located, StoredWorktree},
    },
};

pub struct Local<'a> {
    /// Pavo's own, from which the user's commits can be read.
    pub repo: Repo<'a>,
    pub root: String,
    /// git's folder for this working tree,
    pub git_dir: String,
    /// and the one that all working trees of the repository share.
    pub common_dir: String,
    /// The one that is checked out. Empty if HEAD is detached.
    pub branch: String,
}

impl<'a> Local<'a> {
    /// The repository around the folder `source`.
    pub async fn open(host: &'a Host, folders: &'a Folders, source: &str) -> Result<Self> {
        let borrow = effect::Borrow {
            dir: folders.checkout.clone(),
            source: source.to_owned(),
        };
        let borrowed = host.ask(borrow).await?;
        Ok(Self {
            repo: Repo::in_checkout(host, folders),
            root: borrowed.root,
            git_dir: borrowed.git_dir,
            common_dir: borrowed.common_dir,
            branch: borrowed.branch,
        })
    }

    /// `owner/name`, if its remote looks like GitHub's.
    pub async fn slug(&self) -> Result<Option<String>> {
        let root = self.root.clone();
        let remote = self.repo.host.ask(effect::FindRemote { root }).await?;
        Ok(slug_of(&remote))
    }

    /// The tree of the files as they are now, committed or not, for a command that runs no model.
    pub async fn whole_worktree(&self) -> Result<CommitId> {
        Ok(self.store_worktree(None, None).await?.tree)
    }

    /// The same for a model. What the base ignores stays out unless it is tracked, so that a branch
    /// cannot expose the user's private files. So does what looks like a secret, unless `named`.
    pub async fn worktree(&self, located: &Located, named: &[String]) -> Result<StoredWorktree> {
        let guard = Guard {
            base: located.base.clone(),
            secrets: &SECRET_FILES,
            named: named.to_vec(),
        };
        let head_tree = located.head_tree.clone();
        self.store_worktree(Some(guard), Some(head_tree)).await
    }

    async fn store_worktree(
        &self,
        guard: Option<Guard>,
        head_tree: Option<CommitId>,
    ) -> Result<StoredWorktree> {
        let host = self.repo.host;
        let store = effect::StoreWorktree {
            dir: self.repo.dir.to_owned(),
            root: self.root.clone(),
            guard,
            head_tree,
        };
        let stored = host.ask(store).await.map_err(|error| {
            let fix = "See whether `git add --all --dry-run` works here.";
            explained(error, "read the working tree", fix)
        })?;

        let left_out = [
            (
                &stored.ignored_by_base,
                "the base ignores; `git add` takes a file in",
            ),
            (
                &stored.secrets,
                "may hold a secret; `git add` takes a file in, and so does naming it",
            ),
            (&stored.repositories, "is a repository of its own"),
            (&stored.unreadable, "you may not read"),
        ];
        for (paths, why) in left_out.iter().filter(|(paths, _)| !paths.is_empty()) {
            let paths = codes(paths, limits::LOGGED_PATHS);
            host.warn(&format!("Left out {paths}, which {why}."));
        }
        Ok(stored)
    }

    /// The tree that a commit would have now.
    pub async fn staged_tree(&self) -> Result<CommitId> {
        let store = effect::StoreIndex {
            dir: self.repo.dir.to_owned(),
            root: self.root.clone(),
        };
        self.repo.host.ask(store).await.map_err(|error| {
            let fix = "Resolve any conflict that `git status` shows.";
            explained(error, "read what is staged", fix)
        })
    }

    /// The ends of the change that the revision `head` makes.
    pub async fn locate(&self, against: Against, head: &str) -> Result<Located> {
        let locate = effect::Locate {
            root: self.root.clone(),
            against,
            head: head.to_owned(),
            learnings: learnings::BRANCH,
        };
        self.repo
            .host
            .ask(locate)
            .await
            .map_err(|error| explained(error, "find the base", "See whether `git log` works here."))
    }

    /// The change from `base` to `head` on `branch`, without its patch.
    pub async fn change(&self, base: &CommitId, head: &CommitId, branch: &str) -> Result<Change> {
        let list = effect::ListMessages {
            root: self.root.clone(),
            base: base.clone(),
            head: head.clone(),
        };
        let messages = self.repo.host.ask(list).await.map_err(|error| {
            explained(
                error,
                "read the commits",
                "See whether `git log` works here.",
            )
        })?;

        // As GitHub would title the pull request.
        let title = match messages.as_slice() {
            [only] => only.lines().next().unwrap_or_default(),
            _ => branch,
        };
        Ok(Change {
            title: title.into(),
            commits: messages.iter().map(Into::into).collect(),
            base: base.clone(),
            head: head.clone(),
            ..Change::default()
        })
    }
}

/// Reads `https://host/owner/name.git` and `git@host:owner/name`.
fn slug_of(remote: &str) -> Option<String> {
    // Without a colon, it is a folder.
    if !remote.contains(':') {
        return None;
    }
    let address = remote.trim_end_matches('/').trim_end_matches(".git");
    let mut names = address.rsplit(['/', ':']);
    let name = names.next()?;
    let owner = names.next()?;
    Some(format!("{owner}/{name}"))
}
