//! Posts the model's reply in a thread, and saves a rule that it was asked to remember.

use super::{job::Job, skip::skip_event};
use crate::{
    adapters::github::Dismissals,
    base::{error::Result, text::Untrusted},
    domain::{case::Case, conversation::Conversation, evidence::Evidence, history, learnings},
    review::{
        gate::Skip,
        plan,
        render::reply::{Learned, compose},
        teaching,
    },
};

pub async fn post_reply(job: &mut Job<'_>, case: &Case<'_>, evidence: &Evidence) -> Result<()> {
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
    let reply = compose(case, conversation.entry, &answer, learned);
    job.github
        .reply(&pull, &conversation.question.thread, &reply.body, key)
        .await?;

    let closed = reply.closes.and(Some(conversation.thread));
    let chores = plan::after_reply(&pull, closed, &job.options.persona);
    job.github
        .do_chores(&pull, &chores, Dismissals::Needed)
        .await
        .result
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
