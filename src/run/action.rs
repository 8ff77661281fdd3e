//! The GitHub Action: which phase runs, and its steps in order.

mod open;

use futures_util::FutureExt;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Outcome, Place, consult, job::Job, phases};
use crate::{
    case::Case,
    claude::result::no_credential,
    config::{Inputs, Phase, Settings, persona::Casting},
    error::{Code, Result},
    evidence::Evidence,
    gate::{self, Event, Skip, Trigger},
    github::{GitHub, Site},
    host::Host,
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
        let github = GitHub {
            host: host.clone(),
            site: self.site.clone(),
        };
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
            _ => Place {
                checkout: self.workspace.clone(),
                scratch: format!("{}/pavo", self.temp),
            },
        };
        if phase == Phase::Prepare {
            phases::begin(self, host, &place).await?;
        }
        // Boxed, so that a skipped event does not wait for the rest to be compiled.
        match (phase, gate::triage(&self.event, &self.inputs)) {
            (Phase::Verify | Phase::Post, _) => {
                phases::resume(self, job, &place, phase).boxed_local()
            }
            (_, Ok(trigger)) => self.respond(job, trigger, &place, phase).boxed_local(),
            (_, Err(skip)) => self.skip(job, skip).boxed_local(),
        }
        .await
    }

    async fn respond(
        &self,
        job: &mut Job<'_>,
        trigger: Trigger,
        place: &Place,
        phase: Phase,
    ) -> Result<()> {
        // A wrong input is reported before any request.
        Settings::resolve(&self.inputs, None)?;
        if !self.has_token {
            return Err(Code::Access.error(
                "Input `github_token` is empty. In a reusable workflow, pass the App's ID and private key. \
                 In your own, leave the input out to use the workflow's token.",
            ));
        }

        let Some(snapshot) = self.open(job, &trigger, place).await? else {
            return Ok(());
        };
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
        (job.dry_run, job.check_run) = (
            self.inputs.is_on("dry_run")?,
            self.inputs.is_on("check_run")?,
        );
        job.persona = Casting::from_inputs(&self.inputs)?
            .map(|casting| casting.id())
            .unwrap_or_default();
        self.inputs.model_time().and(self.inputs.phase())
    }

    async fn skip(&self, job: &mut Job<'_>, skip: Skip) -> Result<()> {
        let is_first_step = matches!(self.inputs.phase(), Ok(Phase::All | Phase::Prepare));
        let waits = skip.leaves_head_unreviewed() && job.persona.is_empty() && is_first_step;
        job.skip(skip, self.event.pushed_head().filter(|_| waits))
            .await;
        Ok(())
    }
}
