//! The end of a job that has a case: the model's remaining calls, the review or the reply, and the
//! account of it all.

use super::{job::Job, reply::post_reply, stored};
use crate::{
    adapters::{folders::Folders, git::Repo, github::MayExist},
    base::{error::Result, limits},
    commands::{
        consult::consult,
        post::{Landing, PostedReview, post_review},
    },
    contract::Record,
    domain::{case::Case, evidence::Evidence, pull::Pull, request::Request},
    review::{conclusion::Conclusion, gate::Skip, pipeline::Pipeline},
};

/// Whatever fails, the cost and the record are still reported.
pub async fn consult_and_publish(
    job: &mut Job<'_>,
    mut pipeline: Pipeline<'_>,
    folders: &Folders,
) -> Result<()> {
    let case = pipeline.case();
    let consulted = consult(job.host(), folders, &mut pipeline).await;
    let mut evidence = pipeline.into_evidence();

    let mut conclusion = None;
    let published = match consulted {
        Ok(()) => publish(job, case, folders, &mut evidence, &mut conclusion).await,
        failed => failed,
    };
    account(job, case, &evidence, conclusion.as_ref(), folders).await;
    published
}

/// Sets `conclusion` once there is one, even if posting it fails.
async fn publish(
    job: &mut Job<'_>,
    case: &Case<'_>,
    folders: &Folders,
    evidence: &mut Evidence,
    conclusion: &mut Option<Conclusion>,
) -> Result<()> {
    let Some(pull) = &case.snapshot.pull else {
        return Ok(());
    };
    match case.request() {
        Request::Reply(_) => post_reply(job, case, evidence).await,
        Request::Review { .. } | Request::Accept(_) => {
            let repo = Repo::in_checkout(job.host(), folders);
            let mut posted = post_review(job.github, repo, case, pull, evidence).await?;
            follow_up(job, evidence.latest.as_ref().unwrap_or(pull), &mut posted).await;
            report_review(job, &posted);
            *conclusion = Some(posted.conclusion);
            posted.result
        }
    }
}

/// Adds the check and, if posting took long, sees what others have done in that time. `pull` is the
/// reading on which the review rests.
async fn follow_up(job: &mut Job<'_>, pull: &Pull, posted: &mut PostedReview) {
    let meta = &posted.conclusion.meta;
    let url = match &posted.landing {
        Landing::Landed { url } => url,
        Landing::Failed if meta.objects() => return job.owe_check_on(pull),
        Landing::Failed | Landing::DryRun | Landing::AlreadyDone => return,
    };
    job.owe_no_check();
    // A check that could not be added is the failure to report, since a merge may wait for it.
    if let Some(check) = &posted.conclusion.plan.check
        && let Err(error) = job.add_check(check, &meta.key, url, MayExist::No).await
    {
        posted.result = Err(error);
    }
    let reading_age_ms = job.host().now().saturating_sub(posted.read_at);
    if posted.result.is_ok() && reading_age_ms > limits::github::FRESH_READING_MS {
        posted.result = stored::look_again(job, pull, meta, url).await;
    }
}

fn report_review(job: &mut Job, posted: &PostedReview) {
    let lang = job.options.lang;
    let conclusion = &posted.conclusion;
    match &posted.landing {
        Landing::Landed { url } => {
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
    if !is_all_posted {
        summary.unposted_review(&conclusion.plan);
    }
    summary.findings_without_threads(&conclusion.findings, lang);
}

/// Reports what the run cost, and writes its record.
pub async fn account(
    job: &mut Job<'_>,
    case: &Case<'_>,
    evidence: &Evidence,
    conclusion: Option<&Conclusion>,
    folders: &Folders,
) {
    let usage = evidence.usage();
    job.report.output("cost_usd", format!("{:.4}", usage.cost));
    if evidence.has_answers() {
        let elapsed_ms = job
            .host()
            .now()
            .saturating_sub(case.snapshot.run.started_at);
        job.report.summary.usage(
            &usage,
            case.model(),
            elapsed_ms as f64 / 1000.0,
            job.options.lang,
        );
    }

    let record = Record::write_shareable(case.snapshot, evidence, conclusion);
    match job.host().write(&folders.record(), record).await {
        Ok(()) => job.report.output("record", folders.record()),
        Err(error) => job
            .host()
            .warn(&format!("The record was not written. {error}")),
    }
}
