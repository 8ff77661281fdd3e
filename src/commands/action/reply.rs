//! Posts the model's reply, saves a rule that it was asked to remember, and lets the verdict follow.

use super::{job::Job, recount, review, skip::pass_over};
use crate::{
    adapters::{folders::Folders, github::Dismissals},
    base::{error::Result, text::Untrusted},
    domain::{
        case::Case,
        conversation::Conversation,
        evidence::Evidence,
        history,
        ids::EventKey,
        learnings::{self, Lesson},
        ledger::{Entry, ThreadLeft},
        pull::{Pull, Thread},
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
        pass_over(job, Skip::AlreadyDone);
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
    let mut reply = compose(case, &conversation, &answer, evidence, learned);
    let closed = reply.marker.closes.and(conversation.entry);

    // Also before the reply, whose marker says how the thread was left.
    let mut resolved = Ok(());
    if let Some(thread) = closed.and(pull.thread(&conversation.question.thread)) {
        let left;
        (left, resolved) = resolve(job, &pull, thread).await;
        reply.marker.left = Some(left);
    }
    let place = CommentPlace::of(conversation.question);
    job.github.answer(&pull, &place, &reply.body(), key).await?;
    finish(job, &pull, closed, key, folders).await.and(resolved)
}

async fn resolve(job: &Job<'_>, pull: &Pull, thread: &Thread) -> (ThreadLeft, Result<()>) {
    if pull.is_resolved_by_an_app(thread) {
        return (ThreadLeft::ResolvedByPavo, Ok(()));
    }
    let Some(chore) = plan::resolve(thread) else {
        return (ThreadLeft::Resolved, Ok(()));
    };
    let done = job
        .github
        .do_chores(pull, &[chore], Dismissals::Needed)
        .await;
    if done.cannot_resolve || done.result.is_err() {
        (ThreadLeft::Open, done.result)
    } else {
        (ThreadLeft::ResolvedByPavo, Ok(()))
    }
}

/// Does what follows a reply. `closed` is the finding that it closed.
pub async fn finish(
    job: &mut Job<'_>,
    pull: &Pull,
    closed: Option<&Entry>,
    key: &EventKey,
    folders: &Folders,
) -> Result<()> {
    let chores = plan::clear_notices(pull, &job.options.persona, &[]);
    let cleared = job
        .github
        .do_chores(pull, &chores, Dismissals::Needed)
        .await;
    if closed.is_some_and(|entry| entry.severity.is_serious()) {
        review::follow_reply(job, pull.number, key, folders).await?;
    } else {
        recount::refresh_summary(job, pull, key, folders).await;
    }
    cleared.result
}

async fn learn(job: &Job<'_>, case: &Case<'_>, rule: &Untrusted, pull: u32) -> Result<Learned> {
    let rule = learnings::rule(rule);
    // Saving checks the learnings branch, but not what has been merged from it since.
    let merged = case.snapshot.guidance.learnings.first();
    if merged.is_some_and(|file| learnings::contains(file, &rule)) {
        return Ok(Learned::AlreadyKnown);
    }
    let key = &case.snapshot.run.key;
    job.github.learn(&Lesson::Rule(rule), pull, key).await
}
