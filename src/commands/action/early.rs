//! Events that need no model: those that were answered before, and commands that a comment answers.

use super::{job::Job, options::Options, recount, reply, report::Mode, review, skip::pass_over};
use crate::{
    adapters::{folders::Folders, github::PullReading},
    base::{
        error::Result,
        text::{
            Untrusted,
            markdown::{blocks, code_block},
        },
    },
    commands::{
        gather::Gathered,
        post::{PostStatus, log_skip},
    },
    domain::{
        case::Case,
        evidence::Evidence,
        history::{
            self,
            marker::{Marker, ReplyMarker},
        },
        ids::{CommitId, EventKey},
        learnings::{self, Lesson},
        ledger::Ledger,
        pull::Pull,
        request::{Request, Run},
    },
    review::{
        conclusion::decide,
        gate::{Command, CommentPlace, Skip, Trigger, TriggerKind},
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

/// How an event ends that needs no diff.
pub enum EarlyEnding<'a> {
    /// An earlier try of the job may have been cut off after it posted, so this still finishes what
    /// should have followed.
    AlreadyAnswered(ReplyMarker),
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

impl<'a> EarlyEnding<'a> {
    /// `None` if the event needs the diff.
    pub fn of(event: &Admitted<'a>, options: &Options) -> Option<Self> {
        // A dry run is asked for in order to see a review, so nothing counts as done.
        if let Some(marker) =
            history::reply_to(event.pull, &event.run.key).filter(|_| !options.dry_run)
        {
            return Some(Self::AlreadyAnswered(marker));
        }

        let TriggerKind::Command { command, place, .. } = &event.trigger.cause else {
            return None;
        };
        let lang = options.lang;
        let text = match command {
            Command::Help { unknown } => answer::help(unknown.as_deref(), lang),
            Command::Ask(question) => answer::bad_question(question, lang)?,
            Command::Remember(rule) => match answer::bad_rule(rule, lang) {
                Some(complaint) => complaint,
                None => return Some(Self::Remember { place, rule }),
            },
            Command::Review { .. }
            | Command::Settle { .. }
            | Command::Fix { .. }
            | Command::Status => return None,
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
            Self::AlreadyAnswered(marker) => {
                pass_over(job, Skip::AlreadyDone);
                let question = event
                    .run
                    .request
                    .question()
                    .filter(|_| marker.closes.is_some());
                let closed = question.and_then(|it| event.ledger.entry(&it.finding()));
                reply::finish(job, event.pull, closed, &event.run.key, folders).await
            }
            Self::Answer { place, text } => {
                answer_command(job, event.pull, event.run, place, text).await
            }
            Self::Remember { place, rule } => {
                let text = remember(job, event, rule).await;
                answer_command(job, event.pull, event.run, place, text).await
            }
        }
    }
}

/// A push is done if its head is reviewed. What a person asked for is done only by its own answer.
pub fn is_reviewed(event: &Admitted, options: &Options) -> bool {
    if options.dry_run {
        false
    } else if event.run.request.is_automatic() {
        event.ledger.covers(&event.pull.head, event.merge_base)
    } else {
        event.ledger.has_answered(&event.run.key)
    }
}

/// For an event that [`is_reviewed`]. That job may have been cut off after it posted, or the head
/// may have been away and lost its approval, so the verdict is given again if it does not show.
pub async fn finish_review(
    job: &mut Job<'_>,
    reading: PullReading,
    key: &EventKey,
    folders: &Folders,
) -> Result<()> {
    log_skip(job.host(), Skip::AlreadyDone);
    job.report.skip(Skip::AlreadyDone);
    // The check of that review is not added a second time.
    let ledger = job.ledger_of(&reading.pull);
    let key = ledger.last_verdict().map_or(key, |pass| &pass.meta.key);

    let Gathered { snapshot, settings } = recount::gather(job, reading, key, folders).await?;
    let case = Case::with_settings(&snapshot, settings)?;
    job.options = Options::of_case(&case);
    let posted = review::post_quietly(job, &case, &mut Evidence::default(), folders).await?;
    if let PostStatus::Posted { url } | PostStatus::Silent { last_url: url } = &posted.status {
        job.report.output("review_url", url);
    }
    posted.result
}

/// Answers a command about findings that cannot be carried out whole, and returns whether it did.
/// Only the diff tells the ids of what a person has to judge.
pub async fn refuses_command(
    job: &mut Job<'_>,
    trigger: &Trigger,
    case: &Case<'_>,
) -> Result<bool> {
    let (Some(pull), Some(place)) = (&case.snapshot.pull, trigger.cause.place_of_command()) else {
        return Ok(false);
    };
    let refusal = match case.request() {
        Request::Accept(acceptance) => {
            let matters = decide(case, &Evidence::default())?.matters;
            answer::bad_acceptance(acceptance, &case.ledger, &matters, case.lang)
        }
        Request::Fix(request) => answer::bad_fix(request, case),
        Request::Review { .. } | Request::Status { .. } | Request::Reply(_) => None,
    };
    let Some(text) = refusal else {
        return Ok(false);
    };
    job.report.mode(Mode::Skip);
    answer_command(job, pull, &case.snapshot.run, place, text).await?;
    Ok(true)
}

/// Saves the rule, and returns the words that say how that went.
async fn remember(job: &Job<'_>, event: &Admitted<'_>, rule: &Untrusted) -> String {
    let stored = learnings::rule(rule);
    if job.options.dry_run {
        return code_block("text", &stored);
    }
    let learned = job
        .github
        .learn(&Lesson::Rule(stored), event.pull.number, &event.run.key)
        .await;
    learning(learned, rule, job.options.lang)
}

async fn answer_command(
    job: &mut Job<'_>,
    pull: &Pull,
    run: &Run,
    place: &CommentPlace,
    text: String,
) -> Result<()> {
    job.owe_no_check();
    job.report.no_model_needed();
    job.report.summary.add(text.clone());
    post_answer(job, pull, place, &text, &ReplyMarker::answering(&run.key)).await
}

/// Where the command was given, and once for the key of `marker`. A dry run only says that it is one.
pub async fn post_answer(
    job: &mut Job<'_>,
    pull: &Pull,
    place: &CommentPlace,
    text: &str,
    marker: &ReplyMarker,
) -> Result<()> {
    if job.options.dry_run {
        job.report.summary.dry_run(job.options.lang);
        return Ok(());
    }
    let body = blocks([text, &marker.render()]);
    job.github.answer(pull, place, &body, &marker.key).await
}
