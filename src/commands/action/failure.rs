//! Reports a failed job on its pull request: with one notice and, if that leaves the change
//! unreviewed, with a failed check and without an approval.

use super::{
    check,
    job::{Debt, Job, OwedCheck},
    recount::{Recount, fail_head},
};
use crate::{
    adapters::folders::Folders,
    base::error::{Error, Result},
    domain::history::{self, marker::NoticeMarker},
    review::{check::Check, render::notice},
};

pub async fn report(job: &mut Job<'_>, error: &Error, folders: &Folders) -> Result<()> {
    let Some(debt) = job.debt.take().filter(|_| !job.options.dry_run) else {
        return Ok(());
    };
    // This matters more than the notice, and each is tried whatever became of the other.
    let reported = report_standing(job, &debt, folders).await;
    let closed = check::cancel(job, &debt.key).await;

    let persona = &job.options.persona;
    let marker = NoticeMarker {
        persona: persona.clone(),
        lost_finding: has_lost_a_finding(job, &debt),
    };
    let body = notice::failure(error, &job.action.run_url, &marker, job.options.lang);
    let noticed = job.github.leave_notice(&debt.pull, persona, &body);
    reported.and(closed).and(noticed.await)
}

/// Unseen code is owed a review anyway. Code that has its receipts would pass on them, so the
/// notice has to void those. It takes the place of an earlier notice, which may have done the same.
fn has_lost_a_finding(job: &Job<'_>, debt: &Debt) -> bool {
    let Debt { pull, check, .. } = debt;
    let has_receipts = job.ledger_of(pull).is_current_for(&pull.head);
    let is_lost_now = matches!(check, OwedCheck::Failure) && has_receipts && !job.is_stand_in();
    let mut earlier = history::notices(pull, &job.options.persona);
    is_lost_now || earlier.any(history::reports_a_lost_finding)
}

async fn report_standing(job: &mut Job<'_>, debt: &Debt, folders: &Folders) -> Result<()> {
    let Debt {
        pull,
        key,
        check: owed_check,
        is_reviewed,
    } = debt;
    let ledger = job.ledger_of(pull);
    let mut failed = Check::failed(pull, &ledger, job.options.lang);
    let has_open_check = job.open_check.borrow().is_some();
    let url = &job.action.run_url;

    match owed_check {
        OwedCheck::None => return Ok(()),
        OwedCheck::Failure => failed.is_firm = true,
        // A failure must not take away what an earlier review, or another run, has earned.
        OwedCheck::Standing => match Recount::take_afresh(job, pull.number, key, folders).await {
            Ok(recount) => {
                failed.head = recount.pull.head.clone();
                return recount.report(job, Some(failed), key).await;
            }
            // That fails too, most likely for the reason that is being reported.
            Err(_) if *is_reviewed && has_open_check => {
                return check::report(job, pull, &failed, key, url).await;
            }
            Err(_) if *is_reviewed => return Ok(()),
            Err(_) => {}
        },
    }
    fail_head(job, pull, &failed, key).await
}
