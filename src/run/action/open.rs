//! From an event that passed triage to a snapshot, unless the gate or the history ends the run first.

use futures_util::future::{OptionFuture, join, join3};

use super::Action;
use crate::{
    config::Settings,
    error::{Code, Result},
    gate::{self, Cause, Skip, Trigger, command::Command},
    github::{GitHub, post::answer_to, read::Context},
    history::{Gap, Pull, ledger::Ledger},
    host::{Effect, Level},
    publish::{notice, words::Lang},
    run::{Place, gather, job::Job},
    snapshot::{Request, Snapshot},
};

impl Action {
    /// Reads GitHub, passes the gate and takes the snapshot. `None` means that all is done.
    pub(super) async fn open(
        &self,
        job: &mut Job<'_>,
        trigger: &Trigger,
        place: &Place,
    ) -> Result<Option<Snapshot>> {
        let (github, started_at) = (job.github, job.github.host.now());
        let permission =
            OptionFuture::from(trigger.commenter().map(|login| github.can_write(login)));
        let merge_base = OptionFuture::from(
            trigger
                .commits
                .as_ref()
                .map(|(base, head)| github.merge_base(base, head)),
        );
        let (context, permission, merge_base) =
            join3(read_current(github, trigger), permission, merge_base).await;
        let mut context = context?;
        gate::check_identity(&self.inputs, &context.pull.reviewer)?;
        context.pull.writers.extend(
            trigger
                .commenter()
                .map(str::to_owned)
                .zip(permission.transpose()?),
        );

        // If this reading of the settings fails, as for a link, git's decides, and says what is wrong.
        let early = Settings::resolve(&self.inputs, context.settings.as_deref()).ok();
        if let Some(settings) = &early {
            if settings.check_run && !job.check_run {
                let advice =
                    "Set `check_run` as an input too, or an event that is skipped gets no check.";
                github.host.log(Level::Warning, advice);
            }
            job.apply(settings);
        }
        job.lang = Lang::choose(
            early.as_ref().map_or("auto", |settings| &settings.language),
            &context.change,
        );
        let review_drafts = early.is_none_or(|settings| settings.review_drafts);
        if let Err(skip) = gate::gate(trigger, &context.pull, &self.inputs, review_drafts) {
            return self.skip(job, skip).await.map(|()| None);
        }

        let ledger = Ledger::rebuild(&context.pull, &job.persona);
        let request = Request {
            started_at,
            run_url: self.run_url.clone(),
            revision: self.revision.clone(),
            ..trigger.request(&context.pull, ledger.reviews.len())
        };
        if request
            .reply
            .as_ref()
            .is_some_and(|question| ledger.entry(&question.thread).is_none())
        {
            if context.pull.gaps.contains(&Gap::Threads) {
                return Err(
                    Code::Github.error("GitHub did not list all the threads. Run the job again.")
                );
            }
            return self.skip(job, Skip::OtherThread).await.map(|()| None);
        }
        job.admit(context.pull.clone(), &request);

        let is_live = !job.dry_run;
        let acknowledged = async {
            if let Cause::Command {
                comment, in_thread, ..
            } = &trigger.cause
                && is_live
                && let Err(error) = github.acknowledge(comment, *in_thread).await
            {
                github.host.log(Level::Warning, &error.message);
            }
        };
        let is_current = trigger
            .commits
            .as_ref()
            .is_some_and(|(base, head)| (base, head) == (&context.base_tip, &context.pull.head));
        let taken = async {
            let merge_base = merge_base.filter(|_| is_current).transpose()?;
            if self
                .ends_early(job, trigger, &context.pull, &request, merge_base.as_deref())
                .await?
            {
                return Ok(None);
            }
            if request.accept.is_none() && self.has_credential {
                github.host.tell(Effect::Install);
            }
            gather::snapshot(
                github,
                &place.checkout,
                context,
                &self.inputs,
                request,
                merge_base,
            )
            .await
            .map(Some)
        };
        join(taken, acknowledged).await.0
    }

    /// Deals with all that needs no diff: an event that was answered before, and commands that get a list.
    async fn ends_early(
        &self,
        job: &mut Job<'_>,
        trigger: &Trigger,
        pull: &Pull,
        request: &Request,
        merge_base: Option<&str>,
    ) -> Result<bool> {
        let ledger = Ledger::rebuild(pull, &job.persona);
        let reviewed = match request.automatic {
            true => ledger.last().filter(|last| {
                last.meta.is_for(&pull.head)
                    && merge_base.is_none_or(|base| last.meta.is_from(base))
            }),
            false => ledger.answer_to(&request.key),
        };
        let answered = answer_to(pull, &request.key);
        if (reviewed.is_some() || answered.is_some()) && !job.dry_run {
            job.skip(Skip::AlreadyDone, None).await;
            let closed = request
                .reply
                .as_ref()
                .filter(|_| answered.is_some_and(|marker| marker.closes.is_some()));
            match reviewed {
                Some(_) => job.finish_review(pull, &ledger).await?,
                None => {
                    job.finish_reply(
                        pull,
                        closed.and_then(|question| ledger.entry(&question.thread)?.thread),
                    )
                    .await?
                }
            }
            return Ok(true);
        }
        let list = match &trigger.cause {
            Cause::Command {
                command: Command::Help { unknown },
                ..
            } => Some(notice::help(unknown.as_deref(), &request.key, job.lang)),
            Cause::Command {
                command: Command::Accept { ids },
                ..
            } => notice::unknown_ids(ids, &ledger, &request.key, job.lang),
            _ => None,
        };
        let Some(list) = list else { return Ok(false) };
        job.answer_command(list).await.map(|()| true)
    }
}

/// Right after a push, the API can still name the head before it.
async fn read_current(github: &GitHub, trigger: &Trigger) -> Result<Context> {
    for wait_ms in [1000, 3000] {
        let context = github.read(trigger.number).await?;
        if trigger.before.as_ref() != Some(&context.pull.head) {
            return Ok(context);
        }
        github.host.sleep(wait_ms).await;
    }
    github.read(trigger.number).await
}
