//! `pavo review --pushed`: reviews what a push sends, as git tells a pre-push hook.

use itertools::Itertools;

use super::options::{PreCommit, Push, ReviewCommand};
use crate::{
    adapters::{
        claude::Budget,
        folders::Folders,
        git::{Against, Local},
        ledger_file::LedgerFile,
    },
    base::{
        error::{Code, Result},
        limits,
        text::clip,
    },
    commands::local::{Target, Wanted},
    domain::local::TreeSource,
    host::Outcome,
};

/// What is pushed there is in commits too, but is no code.
const NOTES: &str = "refs/notes/";

/// git says nothing when there is nothing to push, and nothing arrives when a hook manager keeps
/// its lines back. The two look alike.
const UNTOLD: &str = "No refs came on standard input, so HEAD is taken for what is pushed. In a \
                      hook, pass git's lines on (in lefthook, `use_stdin: true`).";

struct PushedRef<'a> {
    local_ref: &'a str,
    revision: &'a str,
    /// What the remote has under the name that is pushed to.
    remote_tip: Option<&'a str>,
}

/// One push can carry several branches. All are reviewed, on one budget, so that it is refused only
/// once.
pub async fn review(local: &Local<'_>, options: &ReviewCommand, push: &Push) -> Result<Outcome> {
    let host = local.host;
    let refs = match &push.pre_commit {
        Some(variables) => vec![PushedRef::of_pre_commit(variables)],
        None if push.lines.trim().is_empty() => {
            host.info(UNTOLD);
            vec![PushedRef::HEAD]
        }
        None => parse(&push.lines)?,
    };

    let budget = Budget::of_command(None);
    let mut outcomes = Vec::new();
    let reviewed = async {
        let paths = options.paths_inside(local.root())?;
        let changes = changes(local, &refs, paths).await?;
        for (at, wanted) in changes.into_iter().enumerate() {
            // A checkout of its own, which holds no file of another branch.
            let folders = Folders::within(&format!("{}/{at}", options.scratch));
            let local = Local::open(host, &folders, &local.place).await?;
            let target = Target::find(&local, wanted, &[]).await?;
            if target.subject.base != target.subject.commit || has_open_findings(&target).await? {
                outcomes.push(options.review(&target, &budget).await?);
            }
        }
        Ok(())
    };
    let error = reviewed.await.err();
    if outcomes.is_empty() && error.is_none() {
        host.info("The push has no new commits to review.");
    }

    // What stops the push comes last. What has been paid for is printed despite an error.
    outcomes.sort_by_key(|outcome| outcome.rejected);
    Ok(Outcome {
        text: outcomes.iter().map(|outcome| &outcome.text).join("\n"),
        rejected: outcomes.iter().any(|outcome| outcome.rejected),
        error,
        ..Outcome::default()
    })
}

/// Commits that a remote has already need no review. But they may have got there past the hook, and
/// now be on their way to the default branch.
async fn has_open_findings(target: &Target<'_>) -> Result<bool> {
    // A ledger that cannot be read knows of none.
    let ledger = LedgerFile::of(target.local)
        .read()
        .await
        .unwrap_or_default();
    if ledger.findings().is_empty() {
        return Ok(false);
    }
    let patch = target.whole_patch().await?.unwrap_or_default();
    Ok(!ledger.open_in(&target.work(&patch, None).await?).is_empty())
}

/// One for each branch, and for each tag whose commit no other ref brings along. A branch that
/// another holds comes after that one, whose receipts then cover most of it.
async fn changes(
    local: &Local<'_>,
    refs: &[PushedRef<'_>],
    paths: Vec<String>,
) -> Result<Vec<Wanted>> {
    let revisions: Vec<_> = refs.iter().map(|it| it.revision).collect();
    let commits = local.commits_named(&revisions).await?;
    let newest = local.newest_of(commits.iter().flatten().cloned().collect());
    let newest = newest.await?;

    let remote_tips = refs.iter().filter_map(|it| it.remote_tip);
    let against = Against::Remotes(remote_tips.map(str::to_owned).collect());
    let mut changes = Vec::new();
    for (pushed, commit) in refs.iter().zip(commits) {
        let branch = pushed.local_ref.strip_prefix("refs/heads/");
        // One that names no commit stays in, so that it stops the push.
        let is_newest = commit.as_ref().is_none_or(|commit| newest.contains(commit));
        if is_newest || branch.is_some() {
            let wanted = Wanted {
                source: TreeSource::Pushed,
                head: commit.map_or(pushed.revision.to_owned(), |it| it.to_string()),
                against: against.clone(),
                branch: branch.map(str::to_owned),
                paths: paths.clone(),
            };
            changes.push((is_newest, wanted));
        }
    }
    changes.sort_by_key(|(is_newest, wanted)| (!is_newest, wanted.branch.is_none()));
    let changes = changes.into_iter().map(|(_, wanted)| wanted);
    Ok(changes.unique_by(|wanted| wanted.head.clone()).collect())
}

/// See <https://git-scm.com/docs/githooks#_pre_push>.
fn parse(lines: &str) -> Result<Vec<PushedRef<'_>>> {
    let mut refs = Vec::new();
    for line in lines.lines().filter(|line| !line.trim().is_empty()) {
        // From the end, since the first is a revision as it was typed, and may hold spaces.
        let fields = line.trim().rsplitn(4, ' ').collect_tuple();
        let Some((remote_tip, remote_ref, revision, local_ref)) = fields else {
            return Err(Code::Usage.error(format!(
                "--pushed takes the lines that git gives a pre-push hook, and got `{}`.",
                clip(line, limits::ERROR_NAME_CHARS)
            )));
        };
        let is_deletion = revision.bytes().all(|digit| digit == b'0');
        if !is_deletion && !remote_ref.starts_with(NOTES) {
            refs.push(PushedRef {
                local_ref,
                revision,
                remote_tip: Some(remote_tip),
            });
        }
    }
    Ok(refs)
}

impl<'a> PushedRef<'a> {
    const HEAD: Self = Self {
        local_ref: "HEAD",
        revision: "HEAD",
        remote_tip: None,
    };

    /// For a repository's first push, pre-commit names no commits.
    fn of_pre_commit(variables: &'a PreCommit) -> Self {
        let local_ref = variables.local_branch.as_deref().unwrap_or("HEAD");
        Self {
            local_ref,
            revision: variables.to_ref.as_deref().unwrap_or(local_ref),
            remote_tip: variables.from_ref.as_deref(),
        }
    }
}
