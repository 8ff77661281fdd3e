//! A merge queue waits for its required checks on a commit of its own. Pavo gives that commit the
//! standing of the pull request, and reviews nothing.

use super::{
    job::Job,
    skip::{key_of_skips, skip_event},
    status, stored,
};
use crate::{
    adapters::{folders::Folders, github::MayExist},
    base::error::{Code, Result},
    commands::gather::Gathered,
    domain::{case::Case, evidence::Evidence, ids::EventKey, pull::Pull},
    review::{
        conclusion::decide,
        gate::{Gate, Queued, Skip},
        render::hold,
        standing::{Check, CheckConclusion, Standing},
    },
};

pub async fn check(job: &mut Job<'_>, queued: &Queued, folders: &Folders) -> Result<()> {
    // No check of a stand-in's is waited for.
    if !job.options.persona.is_empty() {
        skip_event(job, Skip::Event).await;
        return Ok(());
    }
    let key = EventKey::of(&["queue", queued.commit.as_str()]);
    let standing = standing(job, queued, &key, folders).await;

    let lang = job.options.lang;
    let check = match &standing {
        Ok(Some(standing)) => standing.check(&queued.commit, lang),
        Ok(None) => {
            skip_event(job, Skip::Event).await;
            return Ok(());
        }
        // Otherwise the queue would wait until its own time limit.
        Err(_) => Check::failed(queued.commit.clone(), lang),
    };
    job.report.no_model_needed();
    job.report.summary.check(&check);
    let added = job
        .add_check(&check, &key, &job.action.run_url, MayExist::Yes)
        .await;
    standing.and(added)
}

/// `None` if the repository does not use the check.
async fn standing(
    job: &mut Job<'_>,
    queued: &Queued,
    key: &EventKey,
    folders: &Folders,
) -> Result<Option<Standing>> {
    job.action.check_inputs()?;
    let number = queued.number.ok_or_else(|| {
        Code::Github.error("The merge queue's branch does not name a pull request.")
    })?;
    let inputs = &job.action.inputs;
    let reading = job.github.read(number).await?;
    Gate::new(inputs).check_identity(&reading.pull.reviewer)?;
    let settings = job.take_early_settings(&reading).await;
    if settings.is_some_and(|settings| !settings.check_run) {
        return Ok(None);
    }

    // A push that changed nothing stores no pass, so what is stored may not speak of the head.
    let Gathered { snapshot, settings } =
        status::gather(job, reading, inputs, key, folders).await?;
    let case = Case::with_settings(&snapshot, settings)?;
    job.options.take_case(&case);
    let conclusion = decide(&case, &Evidence::default())?;

    if let Some(pull) = &snapshot.pull
        && conclusion.standing.is_unfinished()
        && was_skipped(job, pull).await?
    {
        return stored::standing(job, pull, &case.ledger).await.map(Some);
    }
    for hold in conclusion
        .holds
        .iter()
        .filter(|it| it.is_about_the_change())
    {
        let reason = hold::reason(hold, case.lang);
        job.host()
            .info(&format!("Pull request #{number}: {reason}"));
    }
    Ok(Some(conclusion.standing))
}

/// A head that was let through without a review on the pull request is let through here too.
async fn was_skipped(job: &Job<'_>, pull: &Pull) -> Result<bool> {
    if Gate::new(&job.action.inputs).leaves_alone(pull) {
        return Ok(true);
    }
    let neutral = CheckConclusion::Neutral;
    job.last_check_is(&pull.head, neutral, Some(&key_of_skips()))
        .await
}
