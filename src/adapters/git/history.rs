//! Reads the history of a repository on the user's machine.

use super::{local::Local, repo::explained};
use crate::{
    base::{error::Result, limits::backtest as limits},
    domain::{
        ids::CommitId,
        mining::{History, Origin},
    },
    host::effect,
};

impl Local<'_> {
    /// The commits that `head` has.
    pub async fn history(&self, head: &CommitId) -> Result<History> {
        let host = self.repo.host;
        let list = effect::ListCommits {
            root: self.root.clone(),
            head: head.clone(),
            most: limits::COMMITS,
        };
        let log = host.ask(list).await.map_err(|error| {
            let fix = "See whether `git log` works here.";
            explained(error, "read the history", fix)
        })?;

        if log.is_shallow {
            host.warn(
                "This clone is shallow. To see all of the history, run `git fetch --unshallow`.",
            );
        }
        if log.commits.len() == limits::COMMITS {
            host.warn(&format!(
                "Only the newest {} commits are read.",
                limits::COMMITS
            ));
        }
        Ok(History::new(log.commits))
    }

    /// Where each of the `lines` that a file has at `commit` comes from. One that was written
    /// before `since` has no origin.
    pub async fn blame(
        &self,
        commit: &CommitId,
        path: &str,
        lines: Vec<u32>,
        since: u64,
    ) -> Result<Vec<Option<Origin>>> {
        let blame = effect::Blame {
            dir: self.repo.dir.to_owned(),
            root: self.root.clone(),
            commit: commit.clone(),
            path: path.to_owned(),
            lines,
            since,
        };
        self.repo.host.ask(blame).await.map_err(|error| {
            let fix = "See whether `git blame` works here.";
            explained(error, "trace a fix's lines", fix)
        })
    }
}
