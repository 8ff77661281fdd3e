//! Events that need no diff: those that were answered before, and commands that get a list.

use super::{job::Job, options::Options, skip::skip_event, stored};
use crate::{
    adapters::github::Dismissals,
    base::error::Result,
    domain::{history, ids::CommitId, ledger::Ledger, pull::Pull, request::Run},
    review::{
        gate::{Cause, Command, Skip, Trigger},
        plan,
        render::notice,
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
pub enum Ending {
    AlreadyReviewed,
    AlreadyAnswered {
        closed_the_finding: bool,
    },
    /// The command gets this comment.
    List(String),
}

impl Ending {
    /// `None` if the event needs the diff.
    pub fn of(event: &Admitted, options: &Options) -> Option<Self> {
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

        let Cause::Command { command, .. } = &event.trigger.cause else {
            return None;
        };
        let key = &event.run.key;
        let list = match command {
            Command::Help { unknown } => notice::help(unknown.as_deref(), key, options.lang),
            Command::Accept { ids } => {
                notice::bad_acceptance(ids, event.ledger, key, options.lang)?
            }
            Command::Review { .. } => return None,
        };
        Some(Self::List(list))
    }

    pub async fn carry_out(self, job: &mut Job<'_>, event: &Admitted<'_>) -> Result<()> {
        match self {
            Self::AlreadyReviewed => {
                skip_event(job, Skip::AlreadyDone).await;
                stored::finish_review(job, event.pull).await
            }
            Self::AlreadyAnswered { closed_the_finding } => {
                skip_event(job, Skip::AlreadyDone).await;
                let question = event.run.request.question().filter(|_| closed_the_finding);
                let closed = question.and_then(|question| event.pull.thread(&question.thread));
                let chores = plan::after_reply(event.pull, closed, &job.options.persona);
                job.github
                    .do_chores(event.pull, &chores, Dismissals::Needed)
                    .await
                    .result
            }
            Self::List(body) => answer_command(job, event, body).await,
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

async fn answer_command(job: &mut Job<'_>, event: &Admitted<'_>, body: String) -> Result<()> {
    job.owe_no_check();
    job.report.no_model_needed();
    job.report.summary.add(body.clone());
    if job.options.dry_run {
        return Ok(());
    }
    job.github
        .answer_command(event.pull, &body, &event.run.key)
        .await
}
