//! Takes the snapshot of a change in a local repository, without writing to that repository.

use super::{
    Place,
    guidance::{self, Sources},
    repo::Repo,
};
use crate::{
    config::Inputs,
    diff::Diff,
    error::Result,
    host::{Effect, Host},
    json::Loose,
    snapshot::{Change, Guidance, Request, Snapshot},
};

/// A repository on this machine, whose objects a repository of Pavo's own borrows.
pub struct Local<'a> {
    pub(super) repo: Repo<'a>,
    pub root: String,
    /// `owner/name`, if its remote looks like GitHub's.
    pub slug: Option<String>,
}

impl<'a> Local<'a> {
    /// The repository around the folder `source`.
    pub async fn open(host: &'a Host, place: &'a Place, source: &str) -> Result<Self> {
        let found = host
            .ask(Effect::Borrow {
                dir: place.checkout.clone(),
                source: source.to_owned(),
            })
            .await?;
        let remote = found["remote"]
            .text()
            .trim_end_matches('/')
            .trim_end_matches(".git");
        let mut names = remote.rsplit(['/', ':']).filter(|_| remote.contains(':'));
        let slug = names
            .next()
            .zip(names.next())
            .map(|(name, owner)| format!("{owner}/{name}"));
        Ok(Self {
            root: found["root"].text().to_owned(),
            slug,
            ..Self::empty(host, place)
        })
    }

    /// No repository: the change is in folders.
    pub fn empty(host: &'a Host, place: &'a Place) -> Self {
        Self {
            repo: Repo {
                host,
                dir: &place.checkout,
            },
            root: String::new(),
            slug: None,
        }
    }

    /// The tree of the files as they are now, committed or not.
    pub async fn worktree(&self) -> Result<String> {
        let stored = self.repo.host.text(Effect::StoreWorktree {
            dir: self.repo.dir.to_owned(),
            root: self.root.clone(),
        });
        Ok(stored.await?.unwrap_or_default())
    }

    pub async fn folders(&self, folders: Vec<String>) -> Result<String> {
        Ok(self
            .repo
            .host
            .text(Effect::StoreFolders {
                dir: self.repo.dir.to_owned(),
                folders,
            })
            .await?
            .unwrap_or_default())
    }

    pub async fn files(&self, tree: &str) -> Result<Vec<String>> {
        let listed = self
            .repo
            .host
            .ask(Effect::ListFiles {
                dir: self.repo.dir.to_owned(),
                tree: tree.to_owned(),
            })
            .await?;
        Ok(listed.items().map(|path| path.text().to_owned()).collect())
    }

    /// What `head` adds to `base`, without its patch.
    pub async fn locate(&self, base: Option<String>, head: &str) -> Result<Change> {
        let found = self
            .repo
            .host
            .ask(Effect::Locate {
                root: self.root.clone(),
                base,
                head: head.to_owned(),
            })
            .await?;
        let commits: Vec<_> = found["commits"].items().map(Loose::text).collect();
        let title = if let [only] = commits[..] {
            only.lines().next().unwrap_or_default()
        } else {
            found["branch"].text()
        };
        Ok(Change {
            title: title.into(),
            commits: commits.into_iter().map(Into::into).collect(),
            base: found["base"].text().to_owned(),
            head: found["head"].text().to_owned(),
            ..Change::default()
        })
    }

    pub async fn guidance(
        &self,
        tree: &str,
        inputs: &Inputs,
        changed: &[&str],
    ) -> Result<Guidance> {
        guidance::load(
            self.repo,
            Sources {
                trusted: tree,
                change: None,
                learnings: None,
            },
            inputs,
            changed,
        )
        .await
    }

    /// `trusted` is the tree whose settings apply.
    pub async fn snapshot(
        &self,
        change: Change,
        trusted: &str,
        inputs: Inputs,
        request: Request,
    ) -> Result<Snapshot> {
        let patch = self.repo.diff(&change.base, &change.head).await?;
        let diff = Diff::parse(&patch)?;
        let guidance = self
            .guidance(
                trusted,
                &inputs,
                &diff
                    .files
                    .iter()
                    .flat_map(|file| file.paths())
                    .collect::<Vec<_>>(),
            )
            .await?;
        Ok(Snapshot {
            change: Change { patch, ..change },
            inputs,
            guidance,
            request,
            pull: None,
        })
    }
}
