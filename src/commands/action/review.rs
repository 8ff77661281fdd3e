//! Posts a review, adds its check, writes the summary comment, and tells the workflow.

use futures_util::future::{OptionFuture, join};

use super::{
    check,
    job::Job,
    recount::{self, Recount},
    summary,
};
use crate::{
    adapters::{folders::Folders, git::Repo},
    base::{
        error::{Code, Result},
        limits,
    },
    commands::{
        gather::Gathered,
        post::{PostStatus, PostedReview, post_review},
    },
    domain::{case::Case, evidence::Evidence, ids::EventKey, ledger::Meta, pull::Pull},
    review::{
        conclusion::{Conclusion, decide},
        gate::Skip,
    },
};

/// Fails outright only if there is no review to post.
pub async fn post(
    job: &mut Job<'_>,
    case: &Case<'_>,
    evidence: &mut Evidence,
    folders: &Folders,
) -> Result<PostedReview> {
    let posted = post_quietly(job, case, evidence, folders).await?;
    report(job, &posted);
    Ok(posted)
}

/// Gives the verdict again, after a reply that has closed a serious finding.
pub async fn follow_reply(
    job: &mut Job<'_>,
    number: u32,
    key: &EventKey,
    folders: &Folders,
) -> Result<()> {
    let reading = job.github.read(number).await?;
    let Gathered { snapshot, settings } = recount::gather(job, reading, key, folders).await?;
    let case = Case::with_settings(&snapshot, settings)?;

    // Such a head has a failed check already, or a review under way that will see the reply.
    let mut evidence = Evidence::default();
    if decide(&case, &evidence)?.standing.is_unfinished() {
        if let Some(pull) = &snapshot.pull {
            recount::refresh_summary(job, pull, key, folders).await;
        }
        return Ok(());
    }
    post(job, &case, &mut evidence, folders).await?.result
}

/// Like [`post`], without a word to the workflow.
pub async fn post_quietly(
    job: &mut Job<'_>,
    case: &Case<'_>,
    evidence: &mut Evidence,
    folders: &Folders,
) -> Result<PostedReview> {
    let Some(pull) = &case.snapshot.pull else {
        return Err(Code::Usage.error("The snapshot holds no pull request."));
    };
    let repo = Repo::in_checkout(job.host(), folders);
    let announce = async |conclusion: &Conclusion| fail_check_first(job, conclusion).await;
    let mut posted = post_review(job.github, repo, case, pull, evidence, announce).await?;

    let latest = evidence.latest.as_ref().unwrap_or(pull);
    // A check that could not be added is the failure to report, since a merge may wait for it.
    if let Err(error) = follow_up(job, latest, &posted, folders).await {
        posted.result = Err(error);
    }
    Ok(posted)
}

/// No check may pass beside a critical finding or a doubt, however briefly. It is usually in
/// progress, but another run may have given its verdict meanwhile.
async fn fail_check_first(job: &Job<'_>, conclusion: &Conclusion) {
    let check = conclusion.plan.check.as_ref();
    if let Some(check) =
        check.filter(|it| !it.conclusion.passes() && conclusion.meta.has_serious_news())
        && let Err(error) = check::fail_if_passing(job, check, &conclusion.meta.key).await
    {
        job.host().warn(&error.message);
    }
}

/// Adds the check and the summary comment and, if others have acted too, works out where that leaves
/// the head. `pull` is the reading on which the review rests.
async fn follow_up(
    job: &mut Job<'_>,
    pull: &Pull,
    posted: &PostedReview,
    folders: &Folders,
) -> Result<()> {
    let Conclusion { meta, plan, .. } = &posted.conclusion;
    let url = match &posted.status {
        PostStatus::Posted { url } | PostStatus::Silent { last_url: url } => Some(url),
        PostStatus::AlreadyDone => None,
        PostStatus::Failed if meta.has_serious_news() => {
            job.owe_failed_check_on(pull);
            return Ok(());
        }
        PostStatus::Failed | PostStatus::DryRun => return Ok(()),
    };
    let waited_ms = job.host().now().saturating_sub(posted.read_at);
    let is_stale = waited_ms > limits::github::FRESH_READING_MS
        && has_missed_something(job, pull, meta).await?;
    job.owe_no_check();
    if let Some(url) = url.filter(|_| !is_stale) {
        let check = plan.check.as_ref();
        let checked = check.map(|check| check::report(job, pull, check, &meta.key, url));
        let summed_up = summary::write(job, pull, &posted.conclusion);
        let (checked, ()) = join(OptionFuture::from(checked), summed_up).await;
        checked.transpose()?;
    }

    // The head's own run may have ended without knowing what this one has found.
    let has_news_for_the_head = meta.is_news() && (meta.late || !meta.is_for(&pull.head));
    let must_recount = is_stale || has_news_for_the_head || job.has_open_check_on(&pull.head);
    // A newer head whose event was skipped may have been waiting for nothing but this review.
    let may_clear_the_head =
        job.gating_check().is_some() && meta.gives_coverage() && !meta.is_for(&pull.head);
    if must_recount || may_clear_the_head {
        let recount = Recount::take_afresh(job, pull.number, &meta.key, folders).await?;
        if must_recount || !recount.conclusion.standing.is_unfinished() {
            recount.report(job, None, &meta.key).await?;
        }
        // A recount only edits the summary comment, and this may be the review that owes the first.
        if is_stale && !summary::exists(job, &recount.pull) {
            summary::write(job, &recount.pull, &recount.conclusion).await;
        }
    }
    check::cancel(job, &meta.key).await
}

/// While a run waits out a rate limit or tries again, another can post, and neither then knows of
/// the other. `before` is the reading on which the review rests, and `own` is what it stored.
async fn has_missed_something(job: &Job<'_>, before: &Pull, own: &Meta) -> Result<bool> {
    let now = job.github.reread(before).await?;
    let known = job.ledger_of(before);
    let ledger = job.ledger_of(&now);
    let mut new_passes = ledger.passes().iter().filter(|it| !known.is_own(&it.id));
    let another_has_posted = new_passes.any(|pass| !pass.meta.is_same_run_as(own));
    Ok(another_has_posted || now.head != before.head || now.labels != before.labels)
}

fn report(job: &mut Job, posted: &PostedReview) {
    let lang = job.options.lang;
    let conclusion = &posted.conclusion;
    match &posted.status {
        PostStatus::Posted { url } | PostStatus::Silent { last_url: url } => {
            job.report.output("review_url", url);
            job.report.verdict(conclusion);
            job.report.summary.verdict(conclusion, lang);
        }
        PostStatus::DryRun => {
            job.report.verdict(conclusion);
            job.report.summary.verdict(conclusion, lang);
            job.report.summary.dry_run(lang);
        }
        // A verdict that is not on the pull request is no output to act on.
        PostStatus::AlreadyDone => {
            job.report.skip(Skip::AlreadyDone);
            job.owe_no_check();
        }
        PostStatus::Failed => {}
    }

    let summary = &mut job.report.summary;
    summary.fates(&conclusion.findings, lang);
    let is_all_posted = matches!(posted.status, PostStatus::Posted { .. }) && posted.result.is_ok();
    if !is_all_posted && !conclusion.plan.is_silent {
        summary.unposted_review(&conclusion.plan);
    }
    summary.findings_without_threads(&conclusion.findings, lang);
}
