//! What the branches and working trees of the user's repository hold.

use std::collections::{HashMap, HashSet};

use futures_util::future::try_join3;
use itertools::Itertools;

use super::{BRANCHES, Local};
use crate::{
    adapters::git::repo::name_in,
    base::{error::Result, limits::local as limits},
    domain::ids::CommitId,
};

#[derive(Default)]
pub struct Holders {
    /// Of the branches and, where HEAD is detached, the folders of the working trees.
    pub names: HashSet<String>,
    /// What is checked out or stashed, and the tips of the newest branches.
    pub commits: Vec<CommitId>,
    /// The folders of all working trees.
    pub roots: Vec<String>,
}

impl Local<'_> {
    /// The name under which the work in this working tree is remembered.
    pub fn holder(&self) -> &str {
        if self.branch.is_empty() {
            self.root()
        } else {
            &self.branch
        }
    }

    pub async fn holders(&self) -> Result<Holders> {
        let format = "--format=%(objectname) %(refname:lstrip=2)";
        let branches = ["for-each-ref", "--sort=-committerdate", format, BRANCHES];
        let worktrees = ["worktree", "list", "--porcelain"];
        // A stash keeps untracked files in a parent.
        let stashes = ["stash", "list", "--no-show-signature", "--format=%H %P"];
        let (branches, worktrees, stashes) = try_join3(
            self.git().args(branches).output(),
            self.git().args(worktrees).output(),
            self.git().args(stashes).output(),
        )
        .await?;

        let mut holders = Holders::default();
        holders.names.insert(self.holder().to_owned());
        for line in worktrees.lines() {
            match line.split_once(' ').unwrap_or((line, "")) {
                ("worktree", root) => holders.roots.push(root.to_owned()),
                // A branch without a commit has zeros there.
                ("HEAD", id) if id.contains(|digit| digit != '0') => {
                    holders.commits.push(CommitId::new(id));
                }
                ("branch", name) => holders
                    .names
                    .extend(name.strip_prefix(BRANCHES).map(Into::into)),
                ("detached", _) => holders.names.extend(holders.roots.last().cloned()),
                _ => {}
            }
        }
        holders
            .commits
            .extend(stashes.split_whitespace().map(CommitId::new));
        for (tip, name) in branches.lines().filter_map(|line| line.split_once(' ')) {
            holders.names.insert(name.to_owned());
            holders.commits.push(CommitId::new(tip));
        }
        let commits = holders.commits.into_iter().unique();
        holders.commits = commits.take(limits::SEARCHED_BRANCHES).collect();
        Ok(holders)
    }

    /// For each path, the blobs that it has in these revisions. An empty one stands for the index.
    pub async fn blobs_at(
        &self,
        revisions: &[impl AsRef<str>],
        paths: impl IntoIterator<Item = &str>,
    ) -> Result<HashMap<String, Vec<String>>> {
        let paths: Vec<_> = paths.into_iter().unique().collect();
        if paths.is_empty() {
            return Ok(HashMap::new());
        }
        let places = paths.into_iter().cartesian_product(revisions);
        let names = places
            .clone()
            .map(|(path, revision)| name_in(revision, path));
        let ids = self.resolve(&names.collect_vec()).await?;
        let found = places.zip(ids);
        let found = found.filter_map(|((path, _), id)| Some((path.to_owned(), id?.to_string())));
        Ok(found.into_group_map())
    }

    /// Those of `commits` in which the file at `path` has this line. In a partial clone, git passes
    /// over a file that it has not downloaded.
    pub async fn commits_with_line(
        &self,
        commits: &[CommitId],
        path: &str,
        line: &str,
    ) -> Result<Vec<CommitId>> {
        let grep = ["--literal-pathspecs", "grep", "-l", "-F", "-f", "-"];
        let grep = self
            .repo()
            .git()
            .args(grep)
            .args(commits)
            .args(["--", path]);
        let found = grep.input(line.to_owned()).matches().await?;
        let found = found.lines().filter_map(|name| name.split_once(':'));
        Ok(found.map(|(commit, _)| CommitId::new(commit)).collect())
    }
}
