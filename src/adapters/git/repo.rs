//! A repository of Pavo's own.

use super::entry::Entry;
use crate::{
    adapters::folders::Folders,
    base::{
        error::{Code, Error, Result},
        limits,
        text::markdown::codes,
    },
    domain::{document::Document, ids::CommitId, mining::Landed},
    host::{
        Host,
        effect::{self, Ask},
    },
};

/// What git says when the server no longer has a commit.
const GONE_PHRASES: [&str; 3] = ["not our ref", "unadvertised object", "find remote ref"];

#[derive(Clone, Copy)]
pub struct Repo<'a> {
    pub host: &'a Host,
    pub dir: &'a str,
    /// The files and folders to which its diffs are limited. Empty for all.
    pub paths: &'a [String],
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
            paths: &[],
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

    /// Has git do something. `doing` completes "Could not …".
    async fn ask<E: Ask>(self, doing: &str, effect: E) -> Result<E::Reply> {
        let fix = "See that the disk has room, and try again. In a partial clone, git must be able \
                   to fetch without asking for a password.";
        let reply = self.host.ask(effect).await;
        reply.map_err(|error| explained(error, doing, fix))
    }

    pub async fn diff(self, span: &Span, renames: Renames) -> Result<String> {
        self.patch(span, renames, limits::DIFF_BYTES).await
    }

    /// `None` if it is larger than `max_bytes`.
    pub async fn diff_within(
        self,
        span: &Span,
        renames: Renames,
        max_bytes: usize,
    ) -> Result<Option<String>> {
        match self.patch(span, renames, max_bytes).await {
            Err(error) if error.code == Code::Limit => Ok(None),
            patch => patch.map(Some),
        }
    }

    async fn patch(self, span: &Span, renames: Renames, max_bytes: usize) -> Result<String> {
        let diff = effect::Diff {
            dir: self.dir.to_owned(),
            base: span.base.clone(),
            head: span.head.clone(),
            paths: self.paths.to_vec(),
            renames: renames == Renames::Detect,
            max_bytes,
        };
        self.ask("read the change", diff).await
    }

    pub async fn check_out(self, commit: &CommitId) -> Result<()> {
        let checkout = effect::Checkout {
            dir: self.dir.to_owned(),
            commit: commit.clone(),
        };
        let left_out = self.ask("write the files for the model", checkout).await?;
        self.warn_of_missing_files(&left_out);
        Ok(())
    }

    /// For a model that another step of the job runs. `url` is the repository's.
    pub async fn check_out_in_workspace(self, commit: &CommitId, url: String) -> Result<()> {
        let occupy = effect::OccupyWorkspace {
            dir: self.dir.to_owned(),
            commit: commit.clone(),
            url,
        };
        let left_out = self.host.ask(occupy).await.map_err(|error| {
            let fix = "The runner's user must be able to move all that is in it.";
            explained(error, "check the pull request out into the workspace", fix)
        })?;
        self.warn_of_missing_files(&left_out);
        Ok(())
    }

    fn warn_of_missing_files(self, paths: &[String]) {
        if !paths.is_empty() {
            self.host.warn(&format!(
                "The model cannot open {}. A name is too long for the disk, or a partial clone has \
                 not downloaded the file.",
                codes(paths, limits::LOGGED_PATHS)
            ));
        }
    }

    /// Stores folders, each laid over the one before, and returns their tree.
    pub async fn store_folders(self, folders: Vec<String>) -> Result<CommitId> {
        let dir = self.dir.to_owned();
        let store = effect::StoreFolders { dir, folders };
        self.ask("read the folders", store).await
    }

    pub async fn list_files(self, tree: &CommitId) -> Result<Vec<String>> {
        let list = effect::ListFiles {
            dir: self.dir.to_owned(),
            tree: tree.clone(),
        };
        self.ask("list the repository's files", list).await
    }

    /// The files that are one of `places` or inside one, starting from any folder.
    pub async fn list_files_like(self, tree: &CommitId, places: &[&str]) -> Result<Vec<String>> {
        let list = effect::ListFilesLike {
            dir: self.dir.to_owned(),
            tree: tree.clone(),
            places: places.iter().map(|&place| place.to_owned()).collect(),
        };
        self.ask("list the repository's files", list).await
    }

    pub async fn list_submodules(self, tree: &CommitId) -> Result<Vec<String>> {
        let list = effect::ListSubmodules {
            dir: self.dir.to_owned(),
            tree: tree.clone(),
        };
        self.ask("list the submodules", list).await
    }

    /// The paths at which two commits differ.
    pub async fn list_changed(self, one: &CommitId, other: &CommitId) -> Result<Vec<String>> {
        let list = effect::ListChanged {
            dir: self.dir.to_owned(),
            base: one.clone(),
            head: other.clone(),
        };
        self.ask("compare the head with the last one", list).await
    }

    /// Those of `paths` that the attributes of `tree` mark as generated.
    pub async fn list_generated(self, tree: &CommitId, paths: &[&str]) -> Result<Vec<String>> {
        let list = effect::ListGenerated {
            dir: self.dir.to_owned(),
            tree: tree.clone(),
            paths: paths.iter().map(|&path| path.to_owned()).collect(),
        };
        self.ask("read `.gitattributes`", list).await
    }

    /// The text files in whose first `lines` the extended regular expression `pattern` matches.
    pub async fn search(self, tree: &CommitId, pattern: &str, lines: u32) -> Result<Vec<String>> {
        let search = effect::Search {
            dir: self.dir.to_owned(),
            tree: tree.clone(),
            pattern: pattern.to_owned(),
            lines,
        };
        self.ask("search the repository's files", search).await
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
        let mut blobs = self
            .ask("read the repository's files", read)
            .await?
            .into_iter();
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

impl From<&Landed> for Span {
    fn from(change: &Landed) -> Self {
        Self {
            base: change.base.clone(),
            head: change.head.clone(),
        }
    }
}

fn is_gone(error: &Error) -> bool {
    GONE_PHRASES
        .iter()
        .any(|phrase| error.message.contains(phrase))
}

/// git's own words say neither what Pavo was doing nor what to try.
pub(super) fn explained(error: Error, doing: &str, fix: &str) -> Error {
    if error.code != Code::Host {
        return error;
    }
    Code::Host.error(format!("Could not {doing}. {fix} ({error})"))
}
