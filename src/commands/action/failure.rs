//! Reports a failed job on its pull request: with one notice, and with a failed check.

use super::job::Job;
use crate::{
    adapters::github::MayExist,
    base::error::{Error, Result},
    review::{plan::Check, render::notice},
};

/// Does nothing unless the gate was passed. Otherwise anyone could make Pavo comment.
pub async fn report(job: &Job<'_>, error: &Error) -> Result<()> {
    let Some(admission) = job.admission.as_ref().filter(|_| !job.options.dry_run) else {
        return Ok(());
    };
    let persona = &job.options.persona;
    let lang = job.options.lang;
    let run_url = &job.action.run_url;

    let body = notice::failure(error, run_url, persona, lang);
    let noticed = job
        .github
        .leave_notice(&admission.pull, persona, &body)
        .await;
    // A required check matters more than the notice, so it is added even if that failed.
    if admission.owes_check {
        let check = Check::failed(admission.pull.head.clone(), lang);
        job.add_check(&check, &admission.key, run_url, MayExist::No)
            .await?;
    }
    noticed
}
