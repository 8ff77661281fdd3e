//! A repository of Pavo's own.

use crate::{
    adapters::folders::Folders,
    base::{
        error::{Code, Error, Result},
        limits, paths,
    },
    domain::{document::Document, ids::CommitId},
    host::{
        Host,
        effect::{self, Blob},
    },
};

/// What git says when the server no longer has a commit.
const GONE_PHRASES: [&str; 3] = ["not our ref", "unadvertised object", "find remote ref"];

#[derive(Clone, Copy)]
pub struct Repo<'a> {
    pub host: &'a Host,
    pub dir: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fetched {
    All,
    /// One of the wanted commits is gone, as after a force-push.
    OnlyNeeded,
}

/// The two ends of a change: a merge base and a head.
#[derive(Clone, PartialEq, Eq)]
pub struct Span {
    pub base: CommitId,
    pub head: CommitId,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Renames {
    Detect,
    /// A renamed file is deleted and added, so all of its content shows.
    SpellOut,
}

impl<'a> Repo<'a> {
    pub fn in_checkout(host: &'a Host, folders: &'a Folders) -> Self {
        Self {
            host,
            dir: &folders.checkout,
        }
    }

    /// Fetches `needed`, and `wanted` if the server still has them.
    pub async fn fetch(
        self,
        url: &str,
        needed: &[CommitId],
        wanted: &[CommitId],
    ) -> Result<Fetched> {
        let mut fetched = Fetched::All;
        let mut failed_tries = 0;
        loop {
            let commits = match fetched {
                Fetched::All => [needed, wanted].concat(),
                Fetched::OnlyNeeded => needed.to_vec(),
            };
            let fetch = effect::Fetch {
                dir: self.dir.to_owned(),
                url: url.to_owned(),
                commits,
            };
            let Err(error) = self.host.ask(fetch).await else {
                return Ok(fetched);
            };

            let can_ask_for_less = fetched == Fetched::All && !wanted.is_empty();
            if is_gone(&error) && can_ask_for_less {
                fetched = Fetched::OnlyNeeded;
                continue;
            }
            failed_tries += 1;
            if is_gone(&error) || failed_tries == limits::github::TRIES {
                return Err(Code::Host.error(format!(
                    "Could not fetch the pull request. The token needs `Contents: read`. {error}"
                )));
            }
            self.host.info("git fetch failed; trying again.");
            self.host.back_off(failed_tries).await;
        }
    }

    pub async fn diff(self, span: &Span, renames: Renames) -> Result<String> {
        let diff = effect::Diff {
            dir: self.dir.to_owned(),
            base: span.base.clone(),
            head: span.head.clone(),
            renames: renames == Renames::Detect,
            max_bytes: limits::DIFF_BYTES,
        };
        self.host.ask(diff).await
    }

    pub async fn check_out(self, commit: &CommitId) -> Result<()> {
        self.host
            .ask(effect::Checkout {
                dir: self.dir.to_owned(),
                commit: commit.clone(),
            })
            .await
    }

    /// Stores folders, each laid over the one before, and returns their tree.
    pub async fn store_folders(self, folders: Vec<String>) -> Result<CommitId> {
        self.host
            .ask(effect::StoreFolders {
                dir: self.dir.to_owned(),
                folders,
            })
            .await
    }

    pub async fn list_files(self, tree: &CommitId) -> Result<Vec<String>> {
        self.host
            .ask(effect::ListFiles {
                dir: self.dir.to_owned(),
                tree: tree.clone(),
            })
            .await
    }

    /// What is at each of `paths`, in their order.
    pub async fn read(self, commit: &CommitId, paths: Vec<String>) -> Result<Vec<Entry>> {
        if paths.is_empty() {
            return Ok(Vec::new());
        }
        let names = paths.iter().map(|path| {
            // git takes one name a line, so a path that holds a line break is asked for as one that
            // cannot exist.
            let path = if path.contains(char::is_control) {
                ".git"
            } else {
                path
            };
            format!("{commit}:{path}")
        });
        let read = effect::ReadBlobs {
            dir: self.dir.to_owned(),
            names: names.collect(),
        };
        let mut blobs = self.host.ask(read).await?.into_iter();
        Ok(paths
            .into_iter()
            .map(|path| Entry {
                path,
                blob: blobs.next().flatten(),
            })
            .collect())
    }

    /// The text of one file, if it exists. A link to the outside is an error.
    pub async fn text(self, commit: &CommitId, path: &str) -> Result<Option<String>> {
        let mut files = self.documents(commit, vec![path.to_owned()]).await?;
        Ok(files.pop().map(|file| file.text))
    }

    /// Those of `paths` that exist. One that is a link to the outside is an error.
    pub async fn documents(self, commit: &CommitId, paths: Vec<String>) -> Result<Vec<Document>> {
        let entries = self.read(commit, paths).await?;
        entries
            .into_iter()
            .filter_map(|entry| entry.into_document().transpose())
            .collect()
    }
}

fn is_gone(error: &Error) -> bool {
    GONE_PHRASES
        .iter()
        .any(|phrase| error.message.contains(phrase))
}

/// A path of a tree, and what is there, if anything.
pub struct Entry {
    pub path: String,
    pub blob: Option<Blob>,
}

impl Entry {
    /// The file, if there is one. A link to the outside is an error.
    pub fn into_document(self) -> Result<Option<Document>> {
        match self.blob {
            Some(Blob::File { text, .. }) => Ok(Some(Document {
                path: self.path,
                text,
            })),
            Some(Blob::Outside) => Err(Code::Settings.error(paths::outside(&self.path))),
            None => Ok(None),
        }
    }

    /// The file, if there is one. A link to the outside counts as none.
    pub fn into_file(self) -> Option<Document> {
        self.into_document().ok().flatten()
    }

    pub fn blob_id(&self) -> Option<&str> {
        match &self.blob {
            Some(Blob::File { id, .. }) => Some(id),
            Some(Blob::Outside) | None => None,
        }
    }
}
