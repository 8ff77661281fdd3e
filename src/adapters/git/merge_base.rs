//! Finds the merge base of a pull request: from GitHub, or with git where GitHub cannot say.

use super::{
    command::explained,
    repo::{FIX, Repo},
};
use crate::{
    adapters::{folders::Folders, github::GitHub},
    base::{
        error::{Code, Result},
        limits::github::HISTORY_DEPTHS,
    },
    domain::ids::CommitId,
};

pub async fn merge_base(
    github: &GitHub,
    folders: &Folders,
    base: &CommitId,
    head: &CommitId,
) -> Result<CommitId> {
    if let Some(found) = github.merge_base(base, head).await? {
        return Ok(found);
    }
    let host = &github.host;
    host.info("GitHub could not compare the branches, so their history is fetched.");

    // A repository of its own, since the checkout must not come to lack the files of a commit.
    let folders = Folders::within(&format!("{}/history-{}", folders.scratch, host.serial()));
    let repo = Repo::in_checkout(host, &folders);
    let found = search(repo, &github.site.git_url(), &[base.clone(), head.clone()]).await;
    host.remove(&folders.scratch).await?;
    found
}

async fn search(repo: Repo<'_>, url: &str, tips: &[CommitId; 2]) -> Result<CommitId> {
    for depth in HISTORY_DEPTHS {
        repo.fetch_history(url, tips, depth).await?;
        let found = certain_base(repo, tips).await;
        if let Some(base) = found.map_err(explained("find the merge base", FIX))? {
            return Ok(base);
        }
    }
    let [.., deepest] = HISTORY_DEPTHS;
    Err(Code::Limit.error(format!(
        "Could not find the merge base: GitHub failed to compare the branches, and their last \
         {deepest} commits do not show it. Rebase the branch, or run the job again."
    )))
}

/// In a history that is cut off, git can take an older common ancestor for the merge base, because
/// the way to the real one is missing. So its answer counts only if no later commit is cut off from
/// its parents.
async fn certain_base(repo: Repo<'_>, tips: &[CommitId; 2]) -> Result<Option<CommitId>> {
    let find = repo.git().args(["merge-base", "--all"]).args(tips);
    let bases = find.matches().await?;
    let Some(best) = bases.lines().next() else {
        return Ok(None);
    };

    let list = repo.git().args(["rev-list", "--max-parents=0"]).args(tips);
    let ends = list.args(["--not"]).args(bases.lines()).output().await?;
    // Any other end is a first commit, of a project that was merged in.
    // https://git-scm.com/docs/gitrepository-layout
    let cut_off = repo.host.read_if_exists(&repo.path_of("shallow")).await?;
    let is_cut_off = cut_off.is_some_and(|ids| ends.lines().any(|end| ids.contains(end)));
    Ok((!is_cut_off).then(|| CommitId::new(best)))
}
