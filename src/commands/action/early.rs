//! Events that need no diff: those that were answered before, and commands that a comment answers.

use super::{job::Job, options::Options, reply, skip::skip_event, stored};
use crate::{
    adapters::folders::Folders,
    base::{
        error::Result,
        text::{
            Untrusted,
            markdown::{blocks, code_block},
        },
    },
    domain::{
        history::{
            self,
            marker::{Marker, ReplyMarker},
        },
        ids::CommitId,
        learnings,
        ledger::Ledger,
        pull::Pull,
        request::Run,
    },
    review::{
        gate::{Cause, Command, CommentPlace, Skip, Trigger},
        render::{answer, reply::learning},
    },
};

/// An event that has passed the gate.
pub struct Admitted<'a> {
    pub trigger: &'a Trigger,
    pub run: &'a Run,
    pub pull: &'a Pull,
    pub ledger: &'a Ledger,
    pub merge_base: Option<&'a CommitId>,
}

/// How such an event ends. An earlier try of the job may have been cut off after it posted, so the
/// first two still finish what should have followed.
pub enum Ending<'a> {
    AlreadyReviewed,
    AlreadyAnswered {
        closed_the_finding: bool,
    },
    /// The command gets this comment.
    Answer {
        place: &'a CommentPlace,
        text: String,
    },
    Remember {
        place: &'a CommentPlace,
        rule: &'a Untrusted,
    },
}

impl<'a> Ending<'a> {
    /// `None` if the event needs the diff.
    pub fn of(event: &Admitted<'a>, options: &Options) -> Option<Self> {
        // A dry run is asked for in order to see a review, so nothing counts as done.
        if !options.dry_run {
            if is_reviewed(event) {
                return Some(Self::AlreadyReviewed);
            }
            if let Some(marker) = history::reply_to(event.pull, &event.run.key) {
                return Some(Self::AlreadyAnswered {
                    closed_the_finding: marker.closes.is_some(),
                });
            }
        }

        let Cause::Command { command, place, .. } = &event.trigger.cause else {
            return None;
        };
        let lang = options.lang;
        let text = match command {
            Command::Help { unknown } => answer::help(unknown.as_deref(), lang),
            Command::Ask(question) => answer::bad_question(question, lang)?,
            Command::Settle { .. } => {
                answer::bad_acceptance(event.run.request.acceptance()?, event.ledger, lang)?
            }
            Command::Remember(rule) => match answer::bad_rule(rule, lang) {
                Some(complaint) => complaint,
                None => return Some(Self::Remember { place, rule }),
            },
            Command::Review { .. } | Command::Status => return None,
        };
        Some(Self::Answer { place, text })
    }

    pub async fn carry_out(
        self,
        job: &mut Job<'_>,
        event: &Admitted<'_>,
        folders: &Folders,
    ) -> Result<()> {
        match self {
            Self::AlreadyReviewed => {
                skip_event(job, Skip::AlreadyDone).await;
                stored::finish_review(job, event.pull).await
            }
            Self::AlreadyAnswered { closed_the_finding } => {
                skip_event(job, Skip::AlreadyDone).await;
                let question = event.run.request.question().filter(|_| closed_the_finding);
                let closed = question.and_then(|it| event.ledger.entry(&it.finding()));
                let inputs = &job.action.inputs;
                reply::finish(job, event.pull, closed, inputs, event.run, folders).await
            }
            Self::Answer { place, text } => answer_command(job, event, place, text).await,
            Self::Remember { place, rule } => {
                let text = remember(job, event, rule).await;
                answer_command(job, event, place, text).await
            }
        }
    }
}

/// A push is done if its head is reviewed. What a person asked for is done only by its own answer.
fn is_reviewed(event: &Admitted) -> bool {
    if !event.run.request.is_automatic() {
        return event.ledger.has_answered(&event.run.key);
    }
    event.ledger.covers(&event.pull.head, event.merge_base)
}

/// Saves the rule, and returns the words that say how that went.
async fn remember(job: &Job<'_>, event: &Admitted<'_>, rule: &Untrusted) -> String {
    let stored = learnings::rule(rule);
    if job.options.dry_run {
        return code_block("text", &stored);
    }
    let learned = job
        .github
        .learn(&stored, event.pull.number, &event.run.key)
        .await;
    learning(learned, rule, job.options.lang)
}

async fn answer_command(
    job: &mut Job<'_>,
    event: &Admitted<'_>,
    place: &CommentPlace,
    text: String,
) -> Result<()> {
    job.owe_no_check();
    job.report.no_model_needed();
    job.report.summary.add(text.clone());
    if job.options.dry_run {
        job.report.summary.dry_run(job.options.lang);
        return Ok(());
    }
    let key = &event.run.key;
    let body = blocks([text, ReplyMarker::answering(key).render()]);
    job.github.answer(event.pull, place, &body, key).await
}
