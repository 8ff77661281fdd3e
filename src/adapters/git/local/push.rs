//! What a push sends: the commits that no remote has yet.

use std::{collections::HashMap, iter};

use futures_util::future::try_join_all;

use super::{Local, branches::Branch};
use crate::{
    adapters::git::command::{Git, lines},
    base::error::Result,
    domain::ids::CommitId,
};

impl Local<'_> {
    /// A commit before `head` that a remote has. `tips` are such commits too.
    pub(super) async fn base_of_push(
        &self,
        head: &CommitId,
        tips: &[String],
        default: Option<&Branch>,
    ) -> Result<Option<CommitId>> {
        let list = ["rev-list", "--parents", "--ignore-missing", "--stdin"];
        let listing = self
            .git()
            .args(list)
            .args([head.as_str(), "--not", "--remotes", "--"])
            .input(lines(tips.iter().map(|tip| format!("^{tip}"))));
        let listing = listing.output().await?;
        let unpushed: HashMap<_, Vec<_>> = listing
            .lines()
            .filter_map(|line| {
                let mut ids = line.split(' ').map(CommitId::new);
                Some((ids.next()?, ids.collect()))
            })
            .collect();
        if unpushed.is_empty() {
            return Ok(Some(head.clone()));
        }

        let parents = unpushed.values().flatten();
        let pushed = parents.filter(|parent| !unpushed.contains_key(parent));
        let mut newest = self.newest_of(pushed.cloned().collect()).await?;
        if newest.len() > 1 {
            // The commits merge several lines of history. Against the branch's own, all that the
            // merges brought in would count.
            let own_line = iter::successors(Some(head), |commit| unpushed.get(commit)?.first());
            let own = own_line.last();
            newest.retain(|commit| Some(commit) != own);
        }
        match &newest[..] {
            [] => self.base_in_bare_clone(head, default).await,
            [only] => Ok(Some(only.clone())),
            several => self.nearest(several, head).await,
        }
    }

    /// Those of `commits` that none of the others has, each once.
    pub async fn newest_of(&self, mut commits: Vec<CommitId>) -> Result<Vec<CommitId>> {
        commits.sort();
        commits.dedup();
        if commits.len() < 2 {
            return Ok(commits);
        }
        // A commit that follows none of their parents. They may be too many for a command line.
        let parents = commits.iter().map(|commit| format!("^{commit}^@"));
        let input = lines(commits.iter().map(CommitId::to_string).chain(parents));
        let list = self.git().args(["rev-list", "--stdin"]).input(input);
        Ok(list.output().await?.lines().map(CommitId::new).collect())
    }

    /// The one from which `head` differs in the fewest files.
    async fn nearest(&self, commits: &[CommitId], head: &CommitId) -> Result<Option<CommitId>> {
        let changes = commits.iter().map(|it| self.repo().list_changed(it, head));
        let distances = try_join_all(changes).await?.into_iter().map(|it| it.len());
        let nearest = distances.zip(commits).min();
        Ok(nearest.map(|(_, commit)| commit.clone()))
    }

    /// A bare clone keeps the remote's branches as its own, so nothing else shows what that has.
    /// <https://git-scm.com/docs/git-clone>
    async fn base_in_bare_clone(
        &self,
        head: &CommitId,
        default: Option<&Branch>,
    ) -> Result<Option<CommitId>> {
        let is_bare = Git::users(self.host, &self.common_dir)
            .args(["--git-dir=.", "config", "--type=bool", "core.bare"])
            .answer();
        let is_bare = is_bare.await?.is_some_and(|answer| answer == "true");
        let is_a_clone = self.main_remote().await?.is_some();
        let Some(default) = default.filter(|_| is_bare && is_a_clone) else {
            return Ok(None);
        };
        // The default branch may be the very one that is pushed.
        let base = self.merge_base([&default.tip, head]).await?;
        Ok(base.filter(|base| base != head))
    }
}
