//! Reads the history of the user's repository: its commits, and where a line comes from.

use std::collections::{HashMap, HashSet};

use futures_util::future::try_join;
use itertools::Itertools;

use super::{Local, TRY_LOG};
use crate::{
    adapters::git::command::explained,
    base::{error::Result, limits},
    domain::{
        ids::CommitId,
        mining::{Commit, CommitHistory, Origin},
        snapshot::Change,
    },
};

/// The user's settings must not change what is printed.
const PLAIN_LOG: [&str; 4] = ["log", "-z", "--encoding=UTF-8", "--no-show-signature"];

const BLAME: [&str; 7] = [
    "blame",
    "--porcelain",
    // Through changes of whitespace, and to where a line was moved from.
    "-w",
    "-M",
    "-C",
    "--no-textconv",
    // A personal setting often names this file for all repositories, and git fails in those that
    // lack it.
    // https://github.com/gitgitgadget/git/issues/1494
    "--no-ignore-revs-file",
];

impl Local<'_> {
    /// The change from `base` to `head` on `branch`, without its patch.
    pub async fn change(&self, base: &CommitId, head: &CommitId, branch: &str) -> Result<Change> {
        let newest = format!("--max-count={}", limits::github::NEWEST_COMMITS);
        let log = self
            .git()
            .args(PLAIN_LOG)
            .args(["--reverse", "--format=%B", &newest])
            .args([head.as_str(), &format!("^{base}"), "--"]);
        let log = log.output().await;
        let log = log.map_err(explained("read the commits", TRY_LOG))?;
        let messages: Vec<_> = log.split('\0').filter(|it| !it.is_empty()).collect();

        // As GitHub would title the pull request.
        let title = match messages[..] {
            [only] => only.lines().next().unwrap_or_default(),
            _ => branch,
        };
        Ok(Change {
            title: title.into(),
            commits: messages.into_iter().map(Into::into).collect(),
            base: base.clone(),
            head: head.clone(),
            ..Change::default()
        })
    }

    /// The ids of the newest commits that `head` has and `base` has not.
    pub async fn commits_between(&self, base: &CommitId, head: &CommitId) -> Result<Vec<CommitId>> {
        let newest = format!("--max-count={}", limits::local::BRANCH_COMMITS);
        let list = [
            "rev-list",
            &newest,
            head.as_str(),
            &format!("^{base}"),
            "--",
        ];
        let ids = self.git().args(list).output().await;
        let ids = ids.map_err(explained("read the commits", TRY_LOG))?;
        Ok(ids.lines().map(CommitId::new).collect())
    }

    /// The newest commits that `head` has, each before its parents.
    pub async fn history(&self, head: &CommitId) -> Result<CommitHistory> {
        let most = limits::backtest::COMMITS;
        let log = self
            .git()
            .args(PLAIN_LOG)
            .args(["--date-order", "--format=%ct %H %P%n%B"])
            .args([&format!("--max-count={most}"), head.as_str(), "--"]);
        let is_shallow = self.git().args(["rev-parse", "--is-shallow-repository"]);
        let answers = try_join(log.output(), is_shallow.line()).await;
        let (log, is_shallow) = answers.map_err(explained("read the history", TRY_LOG))?;
        let commits: Vec<_> = log.split('\0').filter_map(read_commit).collect();

        if is_shallow == "true" {
            self.host.warn(
                "This clone is shallow. To see all of the history, run `git fetch --unshallow`.",
            );
        }
        if commits.len() == most {
            self.host
                .warn(&format!("Only the newest {most} commits are read."));
        }
        Ok(CommitHistory::new(commits))
    }

    /// Where each of the `lines` that a file has at `commit` comes from. One that was written
    /// before `since`, in milliseconds since 1970, has no origin.
    pub async fn blame(
        &self,
        commit: &CommitId,
        path: &str,
        lines: Vec<u32>,
        since: u64,
    ) -> Result<Vec<Option<Origin>>> {
        let blame = self
            .storing_git()
            .args(BLAME)
            .args([format!("--max-age={}", since / 1000)])
            .args(lines.iter().map(|line| format!("-L{line},{line}")))
            .args([commit.as_str(), "--", path]);
        let output = blame.output().await.map_err(explained(
            "trace a fix's lines",
            "See whether `git blame` works here.",
        ))?;
        let origins = read_blame(&output);
        Ok(lines.iter().map(|it| origins.get(it).cloned()).collect())
    }
}

fn read_commit(entry: &str) -> Option<Commit> {
    let (header, message) = entry.split_once('\n')?;
    let mut fields = header.trim_end().split(' ');
    let (seconds, id) = fields.next_tuple()?;
    // An imported history can hold any date, or none.
    let at = seconds
        .parse::<u64>()
        .ok()
        .and_then(|it| it.checked_mul(1000));
    Some(Commit {
        id: CommitId::new(id),
        parents: fields.map(CommitId::new).collect(),
        at: at.unwrap_or(0),
        message: message.into(),
    })
}

/// By each line's number in the file that is blamed.
fn read_blame(output: &str) -> HashMap<u32, Origin> {
    let mut origins = HashMap::new();
    // Where git stops looking, it blames every line that is left on the commit at which it stopped.
    // https://git-scm.com/docs/git-blame
    let mut boundaries = HashSet::new();
    let mut latest = CommitId::default();
    for line in output.lines() {
        if let Some((number, origin)) = read_blamed_line(line) {
            latest = origin.commit.clone();
            origins.insert(number, origin);
        } else if line == "boundary" {
            boundaries.insert(latest.clone());
        }
    }
    origins.retain(|_, origin| !boundaries.contains(&origin.commit));
    origins
}

/// The commit, the line's number there, and its number now. Other lines start with a word or a tab.
fn read_blamed_line(line: &str) -> Option<(u32, Origin)> {
    let (commit, then, now) = line.split(' ').next_tuple()?;
    let is_an_id = commit.bytes().all(|byte| byte.is_ascii_hexdigit());
    let origin = Origin {
        commit: is_an_id.then(|| CommitId::new(commit))?,
        line: then.parse().ok()?,
    };
    Some((now.parse().ok()?, origin))
}
