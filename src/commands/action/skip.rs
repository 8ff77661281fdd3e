//! Ends a job without a review, and sees that its head does not pass for that.

use super::{
    check,
    job::Job,
    recount::{Recount, fail_head, take_back_approvals},
    summary,
};
use crate::{
    adapters::{
        folders::Folders,
        github::{CheckRun, PullReading},
    },
    base::error::{Code, Result},
    commands::post::log_skip,
    domain::{
        history,
        ids::{CommitId, EventKey},
        own_commit,
    },
    review::{check::Check, gate::Skip},
};

/// For an event that cannot have changed where the pull request stands.
pub fn pass_over(job: &mut Job<'_>, skip: Skip) {
    log_skip(job.host(), skip);
    job.report.skip(skip);
    job.owe_no_check();
}

/// For any event. `reading` is given if the pull request has been read.
///
/// The token of a fork's event or of Dependabot's can only read, and that must not fail the job.
/// The missing check then blocks. Where GitHub fails, a pass may still stand, so someone has to
/// know.
pub async fn skip_event(
    job: &mut Job<'_>,
    skip: Skip,
    reading: Option<PullReading>,
    folders: &Folders,
) -> Result<()> {
    pass_over(job, skip);
    let head = job.gate().head_of(&job.action.event);
    let can_write = job.action.has_token && !job.options.dry_run;
    let Some(head) = head.filter(|_| skip.leaves_head_unreviewed() && can_write) else {
        return Ok(());
    };
    match report_standing(job, skip, head, reading, folders).await {
        Err(error) if error.code != Code::Github || skip == Skip::Fork => {
            job.host().warn(&error.message);
            Ok(())
        }
        reported => reported,
    }
}

/// The kill switch must let every merge through, and must work when nothing else does.
pub async fn skip_as_disabled(job: &mut Job<'_>, is_first_step: bool) {
    pass_over(job, Skip::Disabled);
    let event = &job.action.event;
    let queued = event.queued().map(|queued| queued.commit);
    let head = job.gate().head_of(event).or(queued);
    let name = job.gating_check().filter(|_| is_first_step);
    let (Some(head), Some(name)) = (head, &name) else {
        return;
    };
    let key = &key_of_skips();
    let url = &job.action.run_url;
    let check = Check::disabled(head, job.options.lang);
    if let Err(error) = job
        .github
        .add_check(CheckRun { name, key, url }, &check)
        .await
    {
        job.host().warn(&error.message);
    }
}

/// `head` is the event's.
async fn report_standing(
    job: &mut Job<'_>,
    skip: Skip,
    head: CommitId,
    reading: Option<PullReading>,
    folders: &Folders,
) -> Result<()> {
    // A fork's pull request has no approval to take back, so only a check is worth a request.
    if skip == Skip::Fork && job.options.check_name().is_none() {
        return Ok(());
    }
    let event = &job.action.event;
    let head_before = event.head_before_push();
    let reading = match (reading, event.number()) {
        (Some(reading), _) => reading,
        (None, Some(number)) => {
            let reading = job.github.read_after_push(number, head_before.as_ref());
            let reading = reading.await;
            if let Err(error) = &reading {
                check::fail_unread(job, error).await;
            }
            let reading = reading?;
            // Under another login, Pavo would find none of its findings.
            job.gate().check_identity(&reading.pull.reviewer)?;
            job.options = job
                .options
                .with_settings_from_api(job.github, &reading)
                .await;
            reading
        }
        (None, None) => return Ok(()),
    };

    let mut pull = reading.pull.clone();
    let ledger = job.ledger_of(&pull);
    let lang = job.options.lang;
    let has_approval = history::is_approved(&pull, &ledger);
    if !has_approval && job.options.check_name().is_none() && !summary::exists(job, &pull) {
        return Ok(());
    }

    let pushed = (head_before.as_ref() == Some(&pull.head)).then_some(head);
    // The job that made the commit is about to post its review and its check, which a recount from
    // just before could overwrite. If that job is cut off, the missing check blocks.
    if head_before.is_some() && own_commit::is_pushed_by_pavo(&pull, &job.action.event.sender()) {
        return take_back_approvals(job, &pull).await;
    }
    let key = &key_of_skips();
    match Recount::take(job, reading, pushed.as_ref(), key, folders).await {
        Ok(recount) => {
            let unreviewed = Check::unreviewed(recount.pull.head.clone(), skip, lang);
            recount.report(job, Some(unreviewed), key).await
        }
        Err(error) => {
            job.host().warn(&error.message);
            pull.head = pushed.unwrap_or(pull.head);
            let failed = Check::failed(&pull, &ledger, lang);
            fail_head(job, &pull, &failed, key).await
        }
    }
}

/// The checks of all skipped events have this key.
fn key_of_skips() -> EventKey {
    EventKey::new("skip")
}
