//! The end of a job that has a case: the model's remaining calls, the review or the reply, and the
//! account of it all.

use futures_util::future::join;

use super::{early::post_answer, job::Job, probe, reply::post_reply, review};
use crate::{
    adapters::{folders::Folders, git::Repo},
    base::error::Result,
    commands::{driver::ask_claude, post::PostStatus},
    contract::Record,
    domain::{
        case::Case,
        evidence::{Evidence, Usage},
        fix::Fixing,
        history::marker::ReplyMarker,
        learnings::Lesson,
    },
    review::{
        conclusion::Conclusion, gate::CommentPlace, pipeline::Pipeline, render::page, teaching,
    },
};

/// Whatever fails, the cost and the record are still reported. `place` is where a command was given.
pub async fn ask_and_publish(
    job: &mut Job<'_>,
    mut pipeline: Pipeline<'_>,
    place: Option<&CommentPlace>,
    folders: &Folders,
) -> Result<()> {
    let case = pipeline.case();
    let asked = ask_claude(Repo::in_checkout(job.host(), folders), &mut pipeline).await;
    let mut evidence = pipeline.into_evidence();

    let mut conclusion = None;
    let reaction_removed = probe::remove_reaction(job.action, job.github);
    let published = async {
        asked?;
        publish(job, case, place, folders, &mut evidence, &mut conclusion).await
    };
    let (published, ()) = join(published, reaction_removed).await;
    account(job, case, &evidence, None, conclusion.as_ref(), folders).await;
    published
}

/// Sets `conclusion` once there is one, even if posting it fails.
async fn publish(
    job: &mut Job<'_>,
    case: &Case<'_>,
    place: Option<&CommentPlace>,
    folders: &Folders,
    evidence: &mut Evidence,
    conclusion: &mut Option<Conclusion>,
) -> Result<()> {
    if case.request().question().is_some() {
        return post_reply(job, case, evidence, folders).await;
    }
    save_reason(job, case, evidence).await;
    let posted = review::post(job, case, evidence, folders).await?;
    let conclusion = conclusion.insert(posted.conclusion);
    posted.result?;

    // Whoever has asked is told where things stand, even if that is worth no review.
    let is_silent = matches!(posted.status, PostStatus::Silent { .. });
    if let (Some(place), Some(pull)) = (place.filter(|_| is_silent), &evidence.latest) {
        let line = page::in_one_line(&conclusion.check.page, case, pull);
        let answer = ReplyMarker::answering(&case.snapshot.run.key);
        post_answer(job, pull, place, &line, &answer).await?;
    }
    Ok(())
}

/// Saves the reason of a `/pavo dismiss` before the review, which says so. The dismissal holds
/// without it, so a failure is only a warning.
async fn save_reason(job: &Job<'_>, case: &Case<'_>, evidence: &mut Evidence) {
    let dismissals = teaching::dismissals(case);
    let is_to_be_saved = !dismissals.is_empty() && !case.settings.dry_run;
    let Some(pull) = case.snapshot.pull.as_ref().filter(|_| is_to_be_saved) else {
        return;
    };
    let paths = dismissals.iter().map(|it| it.path.clone()).collect();
    let lesson = Lesson::Dismissals(dismissals);
    let key = &case.snapshot.run.key;
    match job.github.learn(&lesson, pull.number, key).await {
        Ok(_) => evidence.reason_saved_for = paths,
        Err(error) => {
            let warning = format!("The reason was not saved with the learnings. {error}");
            job.host().warn(&warning);
        }
    }
}

/// Reports what the run cost, and writes its record.
pub async fn account(
    job: &mut Job<'_>,
    case: &Case<'_>,
    evidence: &Evidence,
    fixing: Option<&Fixing>,
    conclusion: Option<&Conclusion>,
    folders: &Folders,
) {
    let usage = total_usage(evidence, fixing);
    job.report.cost(&usage);
    if all_evidence(evidence, fixing).any(Evidence::has_answers) {
        let elapsed_ms = job
            .host()
            .now()
            .saturating_sub(case.snapshot.run.started_at);
        job.report.summary.usage(
            &usage,
            &case.strength.model,
            elapsed_ms as f64 / 1000.0,
            job.options.lang,
        );
    }

    let record = Record::write_shareable(case.snapshot, evidence, fixing, conclusion);
    match job.host().write(&folders.record(), record).await {
        Ok(()) => job.report.output("record", folders.record()),
        Err(error) => job
            .host()
            .warn(&format!("The record was not written. {error}")),
    }
}

/// What all calls of a run have used, with those that reviewed its fixes.
pub fn total_usage(evidence: &Evidence, fixing: Option<&Fixing>) -> Usage {
    all_evidence(evidence, fixing).map(Evidence::usage).sum()
}

fn all_evidence<'e>(
    evidence: &'e Evidence,
    fixing: Option<&'e Fixing>,
) -> impl Iterator<Item = &'e Evidence> {
    let reviews = fixing.into_iter().flat_map(|it| &it.reviews);
    reviews.map(|it| &it.evidence).chain([evidence])
}
