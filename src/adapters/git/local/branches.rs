//! The branches and remotes of the user's repository.

use std::collections::HashMap;

use itertools::Itertools;

use super::{BRANCHES, Local};
use crate::{
    base::error::Result,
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
