//! A merge queue waits for its required checks on a commit of its own. Pavo gives that commit the
//! standing of the pull request, and reviews nothing.
//! <https://docs.github.com/actions/reference/events-that-trigger-workflows#merge_group>

use super::{check, job::Job, recount::Recount, skip::pass_over};
use crate::{
    adapters::folders::Folders,
    base::error::{Code, Result},
    domain::{ids::EventKey, pull::Pull},
    review::{
        check::Check,
        gate::{Queued, Skip},
        render::hold,
    },
};

pub async fn check(job: &mut Job<'_>, queued: &Queued, folders: &Folders) -> Result<()> {
    let key = EventKey::of(&["queue", queued.commit.as_str()]);
    let mut pull = Pull::default();
    let (check, result) = match standing(job, queued, &mut pull, &key, folders).await {
        Ok(Some(check)) => (check, Ok(())),
        Ok(None) => {
            pass_over(job, Skip::Event);
            return Ok(());
        }
        // Otherwise the queue would wait until its own time limit.
        Err(error) => {
            let ledger = job.ledger_of(&pull);
            (Check::failed(&pull, &ledger, job.options.lang), Err(error))
        }
    };
    let check = check.moved_to(&queued.commit);
    let check = check::under_the_skip_label(job, &pull, check).await;
    job.report.no_model_needed();
    job.report.summary.check(&check);
    result.and(check::set(job, &check, &key, &job.action.run_url).await)
}

/// The check of the pull request's head, or `None` if the queue waits for none. `pull` is set once
/// it has been read.
async fn standing(
    job: &mut Job<'_>,
    queued: &Queued,
    pull: &mut Pull,
    key: &EventKey,
    folders: &Folders,
) -> Result<Option<Check>> {
    if job.is_stand_in() {
        return Ok(None);
    }
    job.action.check_inputs()?;
    let number = queued.number.ok_or_else(|| {
        Code::Github.error("The merge queue's branch does not name a pull request.")
    })?;
    let reading = job.github.read(number).await?;
    job.gate().check_identity(&reading.pull.reviewer)?;
    pull.clone_from(&reading.pull);
    job.options = job
        .options
        .with_settings_from_api(job.github, &reading)
        .await;
    let settings = job.options.settings.as_ref();
    if settings.is_some_and(|settings| !settings.check_run) {
        return Ok(None);
    }

    let recount = Recount::take(job, reading, None, key, folders).await?;
    *pull = recount.pull;
    let holds = recount.conclusion.holds.iter();
    for hold in holds.filter(|it| it.is_about_the_change()) {
        let reason = hold::reason(hold, job.options.lang);
        job.host()
            .info(&format!("Pull request #{number}: {reason}"));
    }
    Ok(Some(recount.conclusion.check))
}
