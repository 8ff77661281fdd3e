//! A repository on the user's machine. It is only read: a repository of Pavo's own borrows its
//! objects, and holds whatever has to be stored.

use super::repo::Repo;
use crate::{
    adapters::folders::Folders,
    base::error::Result,
    domain::{ids::CommitId, snapshot::Change},
    host::{Host, effect},
};

pub struct Local<'a> {
    /// Pavo's own, from which the user's commits can be read.
    pub repo: Repo<'a>,
    pub root: String,
    /// `owner/name`, if its remote looks like GitHub's.
    pub slug: Option<String>,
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
            slug: slug_of(&borrowed.remote),
        })
    }

    /// The tree of the files as they are now, committed or not.
    pub async fn worktree(&self) -> Result<CommitId> {
        let store = effect::StoreWorktree {
            dir: self.repo.dir.to_owned(),
            root: self.root.clone(),
        };
        self.repo.host.ask(store).await
    }

    /// What `head` adds to `base`, without its patch.
    pub async fn locate(&self, base: Option<String>, head: &str) -> Result<Change> {
        let locate = effect::Locate {
            root: self.root.clone(),
            base,
            head: head.to_owned(),
        };
        let located = self.repo.host.ask(locate).await?;
        // As GitHub would title the pull request.
        let title = match located.commits.as_slice() {
            [only] => only.lines().next().unwrap_or_default(),
            _ => &located.branch,
        };
        Ok(Change {
            title: title.into(),
            commits: located.commits.into_iter().map(Into::into).collect(),
            base: located.base,
            head: located.head,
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
