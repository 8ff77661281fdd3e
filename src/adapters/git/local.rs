//! A repository on the user's machine. It is only read: a repository of Pavo's own borrows its
//! objects, and holds whatever has to be stored.

use super::repo::{Repo, explained};
use crate::{
    adapters::folders::Folders,
    base::{error::Result, limits, text::markdown::codes},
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

    /// The tree of the files as they are now, committed or not. What `base` ignores stays out unless
    /// it is tracked, so that a branch cannot expose the user's private files.
    pub async fn worktree(&self, base: Option<&CommitId>) -> Result<CommitId> {
        let host = self.repo.host;
        let store = effect::StoreWorktree {
            dir: self.repo.dir.to_owned(),
            root: self.root.clone(),
            base: base.cloned(),
        };
        let stored = host.ask(store).await.map_err(|error| {
            let fix = "See whether `git add --all --dry-run` works here.";
            explained(error, "read the working tree", fix)
        })?;

        let left_out = [
            (
                stored.ignored_by_base,
                "the base ignores; `git add` takes a file in",
            ),
            (stored.repositories, "is a repository of its own"),
            (stored.unreadable, "you may not read"),
        ];
        for (paths, why) in left_out.iter().filter(|(paths, _)| !paths.is_empty()) {
            let paths = codes(paths, limits::LOGGED_PATHS);
            host.warn(&format!("Left out {paths}, which {why}."));
        }
        Ok(stored.tree)
    }

    /// What `head` adds to `base`, without its patch, and the name of that base if there is one.
    pub async fn locate(
        &self,
        base: Option<String>,
        head: &str,
    ) -> Result<(Change, Option<String>)> {
        let host = self.repo.host;
        let locate = effect::Locate {
            root: self.root.clone(),
            base,
            head: head.to_owned(),
        };
        let located = host.ask(locate).await.map_err(|error| {
            explained(error, "find the base", "See whether `git log` works here.")
        })?;
        if let Some(nearer) = &located.nearer_base {
            host.warn(&format!(
                "{nearer} already holds some of these commits. To leave them out, add --base \
                 {nearer}."
            ));
        }

        // As GitHub would title the pull request.
        let title = match located.commits.as_slice() {
            [only] => only.lines().next().unwrap_or_default(),
            _ => &located.branch,
        };
        let change = Change {
            title: title.into(),
            commits: located.commits.into_iter().map(Into::into).collect(),
            base: located.base,
            head: located.head,
            ..Change::default()
        };
        Ok((change, located.base_name))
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
