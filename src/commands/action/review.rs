//! Posts a review, adds its check, and tells the workflow of both.

use super::{job::Job, stored};
use crate::{
    adapters::{folders::Folders, git::Repo, github::MayExist},
    base::{
        error::{Code, Result},
        limits,
    },
    commands::post::{Landing, PostedReview, post_review},
    domain::{case::Case, evidence::Evidence, pull::Pull},
    review::gate::Skip,
};

/// Fails outright only if there is no review to post.
pub async fn post(
    job: &mut Job<'_>,
    case: &Case<'_>,
    evidence: &mut Evidence,
    folders: &Folders,
) -> Result<PostedReview> {
    let Some(pull) = &case.snapshot.pull else {
        return Err(Code::Usage.error("The snapshot holds no pull request."));
    };
    let repo = Repo::in_checkout(job.host(), folders);
    let mut posted = post_review(job.github, repo, case, pull, evidence).await?;
    follow_up(job, evidence.latest.as_ref().unwrap_or(pull), &mut posted).await;
    report(job, &posted);
    Ok(posted)
}

/// Adds the check and, if others may have acted unseen, looks at what they have done. `pull` is the
/// reading on which the review rests.
async fn follow_up(job: &mut Job<'_>, pull: &Pull, posted: &mut PostedReview) {
    let meta = &posted.conclusion.meta;
    let (url, may_exist) = match &posted.landing {
        Landing::Landed { url } => (url, MayExist::No),
        // Nothing on the pull request shows whether this event has been here before.
        Landing::Silent { last_url } => (last_url, MayExist::Yes),
        Landing::Failed if meta.objects() => return job.owe_check_on(pull),
        Landing::Failed | Landing::DryRun | Landing::AlreadyDone => return,
    };
    job.owe_no_check();
    // A check that could not be added is the failure to report, since a merge may wait for it.
    if let Some(check) = &posted.conclusion.plan.check
        && let Err(error) = job.add_check(check, &meta.key, url, may_exist).await
    {
        posted.result = Err(error);
    }

    let reading_age_ms = job.host().now().saturating_sub(posted.read_at);
    let is_worth_a_look = reading_age_ms > limits::github::FRESH_READING_MS
        || stored::objects_to_older_head(meta, pull);
    if posted.result.is_ok() && is_worth_a_look {
        posted.result = stored::look_again(job, pull, meta, url).await;
    }
}

fn report(job: &mut Job, posted: &PostedReview) {
    let lang = job.options.lang;
    let conclusion = &posted.conclusion;
    match &posted.landing {
        Landing::Landed { url } | Landing::Silent { last_url: url } => {
            job.report.output("review_url", url);
            job.report.verdict(conclusion);
            job.report.summary.verdict(conclusion, lang);
        }
        Landing::DryRun => {
            job.report.verdict(conclusion);
            job.report.summary.verdict(conclusion, lang);
            job.report.summary.dry_run(lang);
        }
        // A verdict that is not on the pull request is no output to act on.
        Landing::AlreadyDone => job.note_skip(Skip::AlreadyDone),
        Landing::Failed => {}
    }

    let summary = &mut job.report.summary;
    summary.fates(&conclusion.findings, lang);
    let is_all_posted = matches!(posted.landing, Landing::Landed { .. }) && posted.result.is_ok();
    if !is_all_posted && !conclusion.plan.is_silent {
        summary.unposted_review(&conclusion.plan);
    }
    summary.findings_without_threads(&conclusion.findings, lang);
}
