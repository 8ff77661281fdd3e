//! Keeps the summary comment true. It is only a view, so no failure here fails the job.

use super::job::Job;
use crate::{
    adapters::github::Dismissals,
    base::error::Result,
    domain::{history, pull::Pull},
    review::{conclusion::Conclusion, plan::Chore, render::page},
};

/// Whether the job has one to look after.
pub fn exists(job: &Job, pull: &Pull) -> bool {
    may_write(job) && history::summary_comment(pull).is_some()
}

/// A stand-in may share Pavo's login, and leaves it alone.
fn may_write(job: &Job) -> bool {
    !job.is_stand_in() && !job.options.dry_run
}

/// Edits it, or posts it. `pull` is the reading on which `conclusion` rests.
pub async fn write(job: &Job<'_>, pull: &Pull, conclusion: &Conclusion) {
    if !may_write(job) {
        return;
    }
    if let Some(body) = &conclusion.plan.summary {
        warn_on_failure(job, job.github.write_summary(pull, body).await);
    }

    // One that is no longer kept up would soon mislead.
    let settings = job.options.settings.as_ref();
    let is_wanted = settings.is_none_or(|settings| settings.summary);
    let surplus = history::summary_comments(pull).skip(usize::from(is_wanted));
    let deletions: Vec<_> = surplus.map(Chore::delete).collect();
    let deleted = job.github.do_chores(pull, &deletions, Dismissals::Needed);
    warn_on_failure(job, deleted.await.result);
}

/// The same for an event on which Pavo does not comment.
pub async fn update(job: &Job<'_>, pull: &Pull, conclusion: &Conclusion) {
    if exists(job, pull) {
        write(job, pull, conclusion).await;
    }
}

/// For when the approval is withdrawn, and there is no conclusion to show in its place.
pub async fn retract_approval(job: &Job<'_>, pull: &Pull) {
    if may_write(job)
        && let Some(comment) = history::summary_comment(pull)
        && job.has_approved(pull)
        // Pavo must not put its name to what someone else has written there.
        && !comment.is_tampered()
    {
        let body = page::without_approval(comment.body.raw(), job.options.lang);
        warn_on_failure(job, job.github.write_summary(pull, &body).await);
    }
}

pub fn warn_on_failure(job: &Job, result: Result<()>) {
    if let Err(error) = result {
        let warning = format!("The summary comment is not up to date. {error}");
        job.host().warn(&warning);
    }
}
