//! The branches, remotes and working trees of the user's repository, and what each holds.

use std::collections::{HashMap, HashSet};

use futures_util::future::try_join3;
use itertools::Itertools;

use super::{BRANCHES, Local};
use crate::{
    adapters::git::repo::name_in,
    base::{error::Result, limits::local as limits},
    domain::{ids::CommitId, learnings},
};

const USUAL_DEFAULTS: [&str; 3] = ["main", "master", "trunk"];
/// A repository that was not cloned does not know its remote's HEAD.
const DEFAULTS_OF_A_REMOTE: [&str; 4] = ["HEAD", "main", "master", "trunk"];

/// No part of a ref's name is a space.
const FORMAT: &str = "--format=%(refname) %(objectname) %(refname:short) %(symref:short)";

#[derive(Clone)]
pub struct Branch {
    /// Its short name, or that of the branch at which it points.
    pub name: String,
    pub tip: CommitId,
}

pub struct KnownBranches {
    /// That of the main remote or, failing that, a local branch with a usual name.
    pub default: Option<Branch>,
    /// The default branch of the remote `upstream`.
    pub of_upstream: Option<Branch>,
    /// Of `upstream`, where a fork's pull requests are reviewed, or else of the main remote.
    pub learnings: Option<Branch>,
}

impl Local<'_> {
    pub(super) async fn known_branches(&self) -> Result<KnownBranches> {
        let local = USUAL_DEFAULTS.map(|name| format!("{BRANCHES}{name}"));
        let of = |remote: &str, name: &str| format!("refs/remotes/{remote}/{name}");
        let defaults_of = |remote: &str| DEFAULTS_OF_A_REMOTE.map(|name| of(remote, name));

        let listing = self
            .git()
            .args(["for-each-ref", FORMAT])
            .args(&local)
            .args(defaults_of("**"))
            .args([of("**", learnings::BRANCH)]);
        let listing = listing.output().await?;
        let branches: HashMap<_, _> = listing.lines().filter_map(Branch::read).collect();
        let first = |refs: &[String]| refs.iter().find_map(|it| branches.get(&**it).cloned());

        // Nearly every repository shows by its branches that it has an `origin`, which saves
        // asking.
        let remote = match first(&defaults_of("origin")) {
            Some(_) => "origin".to_owned(),
            None => self.main_remote().await?.unwrap_or_default(),
        };
        Ok(KnownBranches {
            default: first(&defaults_of(&remote)).or_else(|| first(&local)),
            of_upstream: first(&defaults_of("upstream")),
            learnings: first(&["upstream", &remote].map(|it| of(it, learnings::BRANCH))),
        })
    }

    /// `origin`, or else the first remote, if there is one.
    pub(super) async fn main_remote(&self) -> Result<Option<String>> {
        let remotes = self.git().args(["remote"]).output().await?;
        let main = remotes.lines().find_or_first(|&name| name == "origin");
        Ok(main.map(str::to_owned))
    }

    /// `owner/name`, if its remote looks like GitHub's.
    pub async fn slug(&self) -> Result<Option<String>> {
        let Some(remote) = self.main_remote().await? else {
            return Ok(None);
        };
        let url = self.git().args(["remote", "get-url", "--", &remote]);
        Ok(url.answer().await?.as_deref().and_then(slug_of))
    }
}

impl Branch {
    /// A line in [`FORMAT`], as the ref's full name and the branch.
    fn read(line: &str) -> Option<(&str, Self)> {
        let (full_name, tip, name, target) = line.split(' ').collect_tuple()?;
        let branch = Self {
            name: if target.is_empty() { name } else { target }.to_owned(),
            tip: CommitId::new(tip),
        };
        Some((full_name, branch))
    }
}

/// Reads `https://host/owner/name.git` and `git@host:owner/name`.
fn slug_of(remote: &str) -> Option<String> {
    // Without a colon, it is a folder.
    if !remote.contains(':') {
        return None;
    }
    let address = remote.trim_end_matches('/').trim_end_matches(".git");
    let (name, owner) = address.rsplit(['/', ':']).next_tuple()?;
    Some(format!("{owner}/{name}"))
}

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
