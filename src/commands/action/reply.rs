//! Posts the model's reply, saves a rule that it was asked to remember, and lets the verdict follow.

use super::{job::Job, skip::skip_event, status};
use crate::{
    adapters::{folders::Folders, github::Dismissals},
    base::{error::Result, text::Untrusted},
    domain::{
        case::Case, conversation::Conversation, evidence::Evidence, history, learnings,
        ledger::Entry, pull::Pull, request::Run, settings::Inputs,
    },
    review::{
        gate::{CommentPlace, Skip},
        plan,
        render::reply::{Learned, compose},
        teaching,
    },
};

pub async fn post_reply(
    job: &mut Job<'_>,
    case: &Case<'_>,
    evidence: &Evidence,
    folders: &Folders,
) -> Result<()> {
    let conversation = Conversation::of(case)?;
    let answer = evidence.reply()?;
    job.report.summary.add(answer.body.sanitized());
    if job.options.dry_run {
        job.report.summary.dry_run(job.options.lang);
        return Ok(());
    }

    // Another run of this event may have answered while the model was at work.
    let key = &case.snapshot.run.key;
    let pull = job.github.reread(conversation.pull).await?;
    if history::reply_to(&pull, key).is_some() {
        skip_event(job, Skip::AlreadyDone).await;
        return Ok(());
    }

    // Before the reply, which says whether it was saved.
    let learned = match &answer.remember {
        Some(rule) if teaching::was_asked_for(rule, &conversation) => {
            Some(learn(job, case, rule, pull.number).await)
        }
        Some(_) => Some(Ok(Learned::NotAskedFor)),
        None => None,
    };
    let reply = compose(case, &conversation, &answer, &evidence.usage(), learned);
    let place = CommentPlace::of(conversation.question);
    job.github.answer(&pull, &place, &reply.body, key).await?;

    let snapshot = case.snapshot;
    let closed = reply.closes.and(conversation.entry);
    finish(job, &pull, closed, &snapshot.inputs, &snapshot.run, folders).await
}

/// Does what follows a reply. `closed` is the finding that it closed.
pub async fn finish(
    job: &mut Job<'_>,
    pull: &Pull,
    closed: Option<&Entry>,
    inputs: &Inputs,
    run: &Run,
    folders: &Folders,
) -> Result<()> {
    let question = run.request.question().filter(|_| closed.is_some());
    let thread = question.and_then(|question| pull.thread(&question.thread));
    let chores = plan::after_reply(pull, thread, &job.options.persona);
    let chores = job
        .github
        .do_chores(pull, &chores, Dismissals::Needed)
        .await;

    if closed.is_some_and(|entry| entry.severity.is_serious()) {
        status::follow_reply(job, pull.number, inputs, &run.key, folders).await?;
    }
    chores.result
}

async fn learn(job: &Job<'_>, case: &Case<'_>, rule: &Untrusted, pull: u32) -> Result<Learned> {
    let rule = learnings::rule(rule);
    // Saving checks the learnings branch, but not what has been merged from it since.
    let merged = case.snapshot.guidance.learnings.first();
    if merged.is_some_and(|file| learnings::contains(file, &rule)) {
        return Ok(Learned::AlreadyKnown);
    }
    job.github.learn(&rule, pull, &case.snapshot.run.key).await
}
