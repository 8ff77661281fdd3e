//! Reports a failed job on its pull request: with one notice and, if that leaves the change
//! unreviewed, with a failed check and without an approval.

use super::job::Job;
use crate::{
    adapters::github::{Dismissals, MayExist},
    base::error::{Error, Result},
    review::{plan, render::notice, standing::Check},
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
    if !admission.owes_check {
        return noticed;
    }

    // These matter more than the notice, so each is tried whatever else failed.
    let pull = &admission.pull;
    let check = Check::failed(pull.head.clone(), lang);
    let checked = job
        .add_check(&check, &admission.key, run_url, MayExist::No)
        .await;
    let chores = plan::take_back_approvals(pull, &job.ledger_of(pull), lang);
    let taken_back = job
        .github
        .do_chores(pull, &chores, Dismissals::Needed)
        .await
        .result;
    checked.and(taken_back).and(noticed)
}
