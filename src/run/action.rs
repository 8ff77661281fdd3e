//! The GitHub Action, from an event to a snapshot or a skip.

use futures_util::{
    FutureExt,
    future::{OptionFuture, join, join3},
};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Outcome, Place, consult, gather, job::Job, phases};
use crate::{
    case::Case,
    claude::result::no_credential,
    config::{Inputs, Phase, Settings, persona::Casting},
    error::{Code, Result},
    evidence::Evidence,
    gate::{self, Cause, Event, Skip, Trigger, command::Command},
    github::{GitHub, Site, post::answer_to, read::Context},
    history::{Gap, Pull, ledger::Ledger},
    host::{Effect, Host, Level},
    publish::{notice, words::Lang},
    snapshot::{Request, Snapshot},
};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Action {
    pub event: Event,
    pub inputs: Inputs,
    pub site: Site,
    pub run_url: String,
    pub revision: String,
    /// `RUNNER_TEMP`
    pub temp: String,
    pub workspace: String,
    /// The action's own files are where a checkout into the workspace could overwrite them.
    pub lives_in_workspace: bool,
    pub has_token: bool,
    pub has_credential: bool,
    /// The inputs by which later phases get the model's answers.
    pub answers: phases::Answers,
}

impl Action {
    pub async fn run(self, host: &Host) -> Outcome {
        let github = GitHub { host: host.clone(), site: self.site.clone() };
        let mut job = Job::new(&github, &self.run_url, self.has_credential);
        let ended = self.work(&mut job).await;
        job.end(ended).await
    }

    async fn work(&self, job: &mut Job<'_>) -> Result<()> {
        let (host, configured) = (&job.github.host, self.configure(job));
        // The kill switch must work when nothing else does.
        if self.event.is_disabled() {
            return self.skip(job, Skip::Disabled).await;
        }
        let phase = configured?;
        let place = match phase {
            Phase::All => Place::within(&format!("{}/pavo-{}", self.temp, host.now())),
            _ => Place { checkout: self.workspace.clone(), scratch: format!("{}/pavo", self.temp) },
        };
        if phase == Phase::Prepare {
            phases::begin(self, host, &place).await?;
        }
        // Boxed, so that a skipped event does not wait for the rest to be compiled.
        match (phase, gate::triage(&self.event, &self.inputs)) {
            (Phase::Verify | Phase::Post, _) => phases::resume(self, job, &place, phase).boxed_local(),
            (_, Ok(trigger)) => self.respond(job, trigger, &place, phase).boxed_local(),
            (_, Err(skip)) => self.skip(job, skip).boxed_local(),
        }
        .await
    }

    async fn respond(&self, job: &mut Job<'_>, trigger: Trigger, place: &Place, phase: Phase) -> Result<()> {
        // A wrong input is reported before any request.
        Settings::resolve(&self.inputs, None)?;
        if !self.has_token {
            return Err(Code::Access.error(
                "Input `github_token` is empty. In a reusable workflow, pass the App's ID and private key. \
                 In your own, leave the input out to use the workflow's token.",
            ));
        }

        let Some(snapshot) = self.open(job, &trigger, place).await? else { return Ok(()) };
        let case = Case::open(&snapshot)?;
        job.adopt(&case);
        if let Some(Err(skip)) = snapshot
            .pull
            .as_ref()
            .map(|pull| gate::gate(&trigger, pull, &self.inputs, case.settings.review_drafts))
        {
            return self.skip(job, skip).await;
        }
        let mut evidence = Evidence::default();
        if case.scope.needs_model || snapshot.request.reply.is_some() {
            if phase == Phase::Prepare {
                return phases::hand_over(job, &case, place).await;
            }
            if !self.has_credential {
                return Err(no_credential());
            }
        }
        let consulted = consult(&job.github.host, &case, place, &mut evidence).await;
        job.publish(&case, evidence, consulted, place).await?;
        if phase == Phase::Prepare {
            // Nothing is left for the workflow's later steps.
            job.output("mode", "skip");
            job.output("skip_reason", "no_model_needed");
        }
        Ok(())
    }

    /// Takes from the inputs what applies even to a skip.
    fn configure(&self, job: &mut Job) -> Result<Phase> {
        (job.dry_run, job.check_run) = (self.inputs.is_on("dry_run")?, self.inputs.is_on("check_run")?);
        job.persona = Casting::from_inputs(&self.inputs)?.map(|casting| casting.id()).unwrap_or_default();
        self.inputs.model_time().and(self.inputs.phase())
    }

    async fn skip(&self, job: &mut Job<'_>, skip: Skip) -> Result<()> {
        let is_first_step = matches!(self.inputs.phase(), Ok(Phase::All | Phase::Prepare));
        let waits = skip.leaves_head_unreviewed() && job.persona.is_empty() && is_first_step;
        job.skip(skip, self.event.pushed_head().filter(|_| waits)).await;
        Ok(())
    }

    /// Reads GitHub, passes the gate and takes the snapshot. `None` means that all is done.
    async fn open(&self, job: &mut Job<'_>, trigger: &Trigger, place: &Place) -> Result<Option<Snapshot>> {
        let (github, started_at) = (job.github, job.github.host.now());
        let permission = OptionFuture::from(trigger.commenter().map(|login| github.can_write(login)));
        let merge_base =
            OptionFuture::from(trigger.commits.as_ref().map(|(base, head)| github.merge_base(base, head)));
        let (context, permission, merge_base) =
            join3(read_current(github, trigger), permission, merge_base).await;
        let mut context = context?;
        gate::check_identity(&self.inputs, &context.pull.reviewer)?;
        context.pull.writers.extend(trigger.commenter().map(str::to_owned).zip(permission.transpose()?));

        // If this reading of the settings fails, as for a link, git's decides, and says what is wrong.
        let early = Settings::resolve(&self.inputs, context.settings.as_deref()).ok();
        if let Some(settings) = &early {
            if settings.check_run && !job.check_run {
                github.host.log(Level::Warning, "Set `check_run` as an input too, or a pull request that is skipped by its event gets no check.");
            }
            job.apply(settings);
        }
        job.lang =
            Lang::choose(early.as_ref().map_or("auto", |settings| &settings.language), &context.change);
        if let Err(skip) = gate::gate(
            trigger,
            &context.pull,
            &self.inputs,
            early.is_none_or(|settings| settings.review_drafts),
        ) {
            return self.skip(job, skip).await.map(|()| None);
        }

        let ledger = Ledger::rebuild(&context.pull, &job.persona);
        let request = Request {
            started_at,
            run_url: self.run_url.clone(),
            revision: self.revision.clone(),
            ..trigger.request(&context.pull, ledger.reviews.len())
        };
        if request.reply.as_ref().is_some_and(|question| ledger.entry(&question.thread).is_none()) {
            if context.pull.gaps.contains(&Gap::Threads) {
                return Err(Code::Github.error("GitHub did not list all the threads. Run the job again."));
            }
            return self.skip(job, Skip::OtherThread).await.map(|()| None);
        }
        job.admit(context.pull.clone(), &request);

        let is_live = !job.dry_run;
        let acknowledged = async {
            if let Cause::Command { comment, in_thread, .. } = &trigger.cause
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
            if self.ends_early(job, trigger, &context.pull, &request, merge_base.as_deref()).await? {
                return Ok(None);
            }
            if request.accept.is_none() && self.has_credential {
                github.host.tell(Effect::Install);
            }
            gather::snapshot(github, &place.checkout, context, &self.inputs, request, merge_base)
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
                last.meta.is_for(&pull.head) && merge_base.is_none_or(|base| last.meta.is_from(base))
            }),
            false => ledger.answer_to(&request.key),
        };
        let answered = answer_to(pull, &request.key);
        if (reviewed.is_some() || answered.is_some()) && !job.dry_run {
            job.skip(Skip::AlreadyDone, None).await;
            let closed =
                request.reply.as_ref().filter(|_| answered.is_some_and(|marker| marker.closes.is_some()));
            match reviewed {
                Some(_) => job.finish_review(pull, &ledger).await?,
                None => {
                    job.finish_reply(pull, closed.and_then(|question| ledger.entry(&question.thread)?.thread))
                        .await?
                }
            }
            return Ok(true);
        }
        let list = match &trigger.cause {
            Cause::Command { command: Command::Help { unknown }, .. } => {
                Some(notice::help(unknown.as_deref(), &request.key, job.lang))
            }
            Cause::Command { command: Command::Accept { ids }, .. } => {
                notice::unknown_ids(ids, &ledger, &request.key, job.lang)
            }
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
