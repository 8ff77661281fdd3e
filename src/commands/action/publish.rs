//! The end of a job that has a case: the model's remaining calls, the review or the reply, and the
//! account of it all.

use super::{job::Job, reply::post_reply};
use crate::{
    adapters::{folders::Folders, github::MayExist},
    base::error::Result,
    commands::{
        consult::consult,
        post::{Landing, PostedReview, post_review},
    },
    contract::Record,
    domain::{case::Case, evidence::Evidence, request::Request},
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
        Ok(()) => publish(job, case, &mut evidence, &mut conclusion).await,
        failed => failed,
    };
    account(job, case, &evidence, conclusion.as_ref(), folders).await;
    published
}

/// Sets `conclusion` once there is one, even if posting it fails.
async fn publish(
    job: &mut Job<'_>,
    case: &Case<'_>,
    evidence: &mut Evidence,
    conclusion: &mut Option<Conclusion>,
) -> Result<()> {
    let Some(pull) = &case.snapshot.pull else {
        return Ok(());
    };
    match case.request() {
        Request::Reply(_) => post_reply(job, case, evidence).await,
        Request::Review { .. } | Request::Accept(_) => {
            let mut posted = post_review(job.github, case, pull, evidence).await?;
            add_check(job, case, &mut posted).await;
            report_review(job, &posted);
            *conclusion = Some(posted.conclusion);
            posted.result
        }
    }
}

/// A check that could not be added is the failure to report, since a merge may wait for it.
async fn add_check(job: &mut Job<'_>, case: &Case<'_>, posted: &mut PostedReview) {
    let Landing::Landed { url } = &posted.landing else {
        return;
    };
    job.owe_no_check();
    if let Some(check) = &posted.conclusion.plan.check
        && let Err(error) = job
            .add_check(check, &case.snapshot.run.key, url, MayExist::No)
            .await
    {
        posted.result = Err(error);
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
