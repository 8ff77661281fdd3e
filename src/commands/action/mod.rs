//! The GitHub Action: from a workflow's event to a review, a reply, a fix or a skip.
//!
//! [`Action`] is what the step was given, and a [`Job`] is the step at work.

mod check;
mod diagnostics;
mod early;
mod failure;
mod fix;
mod job;
mod opening;
mod options;
mod phases;
mod probe;
mod publish;
mod queue;
mod recount;
mod reply;
mod report;
mod review;
mod self_test;
mod skip;
mod summary;

use schemars::JsonSchema;
use serde::Deserialize;

use self::{
    job::Job,
    phases::Phase,
    report::Mode,
    skip::{skip_as_disabled, skip_event},
};
use super::{driver::pipeline_for, gather::Gathered};
use crate::{
    adapters::{
        claude::no_credential,
        folders::Folders,
        github::{GitHub, Site},
    },
    base::error::{Code, Result},
    domain::{
        case::Case,
        evidence::Evidence,
        settings::{Inputs, PersonaSpec, Settings},
    },
    host::{Host, Outcome},
    review::gate::{Event, Gate, Trigger},
};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Action {
    event: Event,
    inputs: Inputs,
    site: Site,
    run_url: String,
    /// The revision of Pavo.
    revision: String,
    /// `RUNNER_TEMP`
    temp: String,
    workspace: String,
    /// The action's own files are where a checkout into the workspace could overwrite them.
    lives_in_workspace: bool,
    has_token: bool,
    has_credential: bool,
    /// The input or variable of a token that holds what no token does.
    broken_token: Option<String>,
    /// The inputs by which later phases get the model's answers.
    answers: phases::Answers,
}

impl Action {
    pub async fn run(self, host: &Host) -> Outcome {
        let github = GitHub::new(host, self.site.clone());
        let mut job = Job::new(&self, &github);
        let folders = self.folders(host.now());
        let result = work(&mut job, &folders).await;
        if let Err(error) = &result {
            job.report.summary.failure(error, job.options.lang);
            if let Err(error) = failure::report(&mut job, error, &folders).await {
                host.warn(&format!(
                    "The failure could not be reported in full on the pull request. {error}"
                ));
            }
        }
        if !self.has_a_later_step(&job, &result) {
            probe::remove_reaction(&self, &github).await;
        }
        job.report.into_outcome(result)
    }

    /// Whether `phase: post` is still to come.
    fn has_a_later_step(&self, job: &Job, result: &Result<()>) -> bool {
        match Phase::of(&self.inputs).unwrap_or(Phase::All) {
            Phase::Prepare => result.is_ok() && !job.report.is_skip(),
            Phase::Verify => true,
            Phase::All | Phase::Post => false,
        }
    }

    /// Reports a wrong input among those that apply even to a skip.
    fn check_inputs_of_any_event(&self) -> Result<()> {
        self.inputs.is_on("dry_run")?;
        self.inputs.is_on("check_run")?;
        PersonaSpec::from_inputs(&self.inputs)?;
        self.inputs.model_time_ms().map(drop)
    }

    /// Reports a wrong input before any request is made.
    fn check_inputs(&self) -> Result<()> {
        Settings::without_shared(&self.inputs, None)?;
        self.check_tokens()?;
        if !self.has_token {
            return Err(Code::Access.error(
                "Input `github_token` is empty. In a reusable workflow, pass the App's ID and \
                 private key. In your own, leave the input out to use the workflow's token.",
            ));
        }
        Ok(())
    }

    fn check_tokens(&self) -> Result<()> {
        let Some(name) = &self.broken_token else {
            return Ok(());
        };
        Err(Code::Settings.error(format!(
            "`{name}` holds a line break, a space or another character that no token has. Save its \
             secret again, as one line."
        )))
    }

    fn folders(&self, now: u64) -> Folders {
        match Phase::of(&self.inputs).unwrap_or(Phase::All) {
            // One job may run the action more than once.
            Phase::All => Folders::within(&format!("{}/pavo-{now}", self.temp)),
            // Each step must find the state that the last one left.
            Phase::Prepare | Phase::Verify | Phase::Post => {
                Folders::within(&format!("{}/pavo", self.temp))
            }
        }
    }
}

async fn work(job: &mut Job<'_>, folders: &Folders) -> Result<()> {
    let action = job.action;
    let phase = Phase::of(&action.inputs);
    // The kill switch must work when nothing else does, so it comes before an input's error.
    if action.event.is_disabled() {
        let is_first_step = matches!(phase, Ok(Phase::All | Phase::Prepare));
        skip_as_disabled(job, is_first_step).await;
        return Ok(());
    }
    action.check_inputs_of_any_event()?;
    let phase = phase?;
    match phase {
        Phase::All => {}
        Phase::Prepare => phases::begin(job, folders).await?,
        Phase::Verify => return phases::verify(job, folders).await,
        Phase::Post => return phases::post(job, folders).await,
    }
    if action.event.asks_for_self_test() {
        return Box::pin(self_test::run(job, folders)).await;
    }
    if let Some(queued) = action.event.queued() {
        return queue::check(job, &queued, folders).await;
    }
    let gate = Gate::new(&action.inputs);
    match gate.triage(&action.event) {
        Ok(trigger) => respond(job, &gate, &trigger, folders, phase).await,
        Err(skip) => skip_event(job, skip, None, folders).await,
    }
}

async fn respond(
    job: &mut Job<'_>,
    gate: &Gate<'_>,
    trigger: &Trigger,
    folders: &Folders,
    phase: Phase,
) -> Result<()> {
    job.action.check_inputs()?;
    let Some(Gathered { snapshot, settings }) = opening::open(job, gate, trigger, folders).await?
    else {
        return Ok(());
    };
    let case = Case::with_settings(&snapshot, settings)?;
    job.adopt(&case);

    // The gate saw the API's copy of `pavo.json`, which is wrong if that file is a link.
    if let Some(pull) = &snapshot.pull
        && let Err(skip) = gate.admit(trigger, pull, case.settings.review_drafts)
    {
        let skipped = skip_event(job, skip, None, folders).await;
        return check::cancel(job, &snapshot.run.key).await.and(skipped);
    }
    if early::refuses_command(job, trigger, &case).await? {
        return Ok(());
    }
    // A workflow has no steps for the calls of a fix, so its first does it all.
    let place = trigger.cause.place_of_command();
    if let (Some(_), Some(place)) = (case.request().fix(), place) {
        let fixed = Box::pin(fix::run(job, &case, place, folders)).await;
        if phase == Phase::Prepare {
            job.report.mode(Mode::Skip);
        }
        return fixed;
    }
    opening::withdraw_outdated_approval(job, &case).await;

    let needs_model = case.scope.needs_model || case.request().question().is_some();
    if needs_model && phase == Phase::Prepare {
        return phases::hand_over(job, &case, folders).await;
    }
    if needs_model && !job.action.has_credential {
        return Err(no_credential());
    }
    match pipeline_for(&case, Evidence::default(), folders) {
        Ok(pipeline) => publish::ask_and_publish(job, pipeline, place, folders).await?,
        Err(error) => {
            publish::account(job, &case, &Evidence::default(), None, None, folders).await;
            return Err(error);
        }
    }
    if phase == Phase::Prepare {
        // Nothing is left for the workflow's later steps.
        job.report.mode(Mode::Skip);
        job.report.no_model_needed();
    }
    Ok(())
}
