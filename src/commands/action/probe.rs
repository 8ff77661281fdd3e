//! Finds out that a run could not post, or could not add its check, before the model is paid.
//!
//! The probes are writes that people are glad to see anyway: a 👀, and the check in progress. A
//! pending review would do too, but it would block another run's reply.

use futures_util::future::join;

use super::{Action, check, job::Job};
use crate::{
    adapters::github::{GitHub, Permission},
    base::{error::Result, json},
    domain::{
        ids::CommitId,
        request::{Request, Run},
    },
    review::gate::{Trigger, TriggerKind},
};

/// The 👀 on the pull request is kept here: for the later phases, and for `js/cleanup.js`, which
/// removes it if the job ends without having done so.
fn path_of_file(action: &Action) -> String {
    format!("{}/pavo-reaction.json", action.temp)
}

/// Shows whoever gave a command that it has arrived. That 👀 stays.
pub async fn acknowledge(github: &GitHub, trigger: &Trigger, dry_run: bool) -> Result<()> {
    match &trigger.cause {
        TriggerKind::Command { comment, place, .. } if !dry_run => {
            github.acknowledge(trigger.number, comment, place).await
        }
        _ => Ok(()),
    }
}

/// For a run that is about to fetch `head`.
pub async fn try_writes(
    job: &Job<'_>,
    trigger: &Trigger,
    run: &Run,
    head: &CommitId,
) -> Result<()> {
    if job.options.dry_run {
        return Ok(());
    }
    let (posting, checking) = join(try_posting(job, trigger), try_checking(job, run, head)).await;
    posting.and(checking)
}

async fn try_posting(job: &Job<'_>, trigger: &Trigger) -> Result<()> {
    // A command has had its own reaction.
    if !trigger.cause.is_command()
        && let Some(reaction) = job.github.react_to_pull(trigger.number).await?
    {
        let text = json::encode(&reaction).to_string();
        job.host().write(&path_of_file(job.action), text).await?;
    }
    Ok(())
}

async fn try_checking(job: &Job<'_>, run: &Run, head: &CommitId) -> Result<()> {
    let will_review = matches!(run.request, Request::Review { .. });
    let will_fix = run.request.fix().is_some();
    if !(will_review || will_fix) || job.options.check_name().is_none() {
        return Ok(());
    }
    if let Some(name) = job.gating_check().filter(|_| will_review) {
        return check::open(job, &name, head, &run.key).await;
    }
    // No merge waits for a stand-in's check, and a fix leaves that of this head as it is.
    match job.github.has_permission(Permission::WriteChecks).await {
        Ok(false) => Err(Permission::WriteChecks.error()),
        Ok(true) | Err(_) => Ok(()),
    }
}

/// Takes the job's 👀 off the pull request, if it is there.
pub async fn remove_reaction(action: &Action, github: &GitHub) {
    let host = &github.host;
    let path = path_of_file(action);
    let removed = async {
        let text = host.read_if_exists(&path).await?;
        let Some(reaction) = text.and_then(|text| json::parse(&text).ok()) else {
            return Ok(());
        };
        github.remove_reaction(&reaction).await?;
        host.remove(&path).await
    };
    if let Err(error) = removed.await {
        host.warn(&error.message);
    }
}
