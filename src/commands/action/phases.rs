//! A run in three workflow steps, with claude-code-action making a model call between each two:
//!
//! ```text
//! prepare → model → verify → model → post
//! ```
//!
//! Each step asks the pipeline what is owed. If that is one call that the action can take, it is
//! handed over and the next step collects its answer. Whatever is left, `post` runs itself, and so
//! it does a call that the action refused to start. A further look is never handed over, since a
//! workflow has no step for it.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{check, job::Job, publish::ask_and_publish, report::Mode};
use crate::{
    adapters::{
        claude::{Budget, Handover, events, no_credential},
        folders::Folders,
        git::Repo,
    },
    base::error::{Code, Error, Result},
    commands::driver::{
        ask_claude_to_look_further, pipeline_for, skip_further_looks, warn_of_cuts,
    },
    contract::Record,
    domain::{
        answer,
        case::Case,
        diff::File,
        evidence::{CallId, Evidence, ModelRun},
        settings::Inputs,
    },
    host::{Host, effect},
    review::{
        pipeline::{ModelCall, Pipeline},
        prompt,
    },
};

/// Which share of a run one workflow step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    All,
    Prepare,
    Verify,
    Post,
}

impl Phase {
    pub fn of(inputs: &Inputs) -> Result<Self> {
        let Some(value) = inputs.value("phase") else {
            return Ok(Self::All);
        };
        value.choice(&[
            ("all", Self::All),
            ("prepare", Self::Prepare),
            ("verify", Self::Verify),
            ("post", Self::Post),
        ])
    }
}

/// Each answer comes as claude-code-action's execution file, or as text.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Answers {
    execution_file: String,
    structured_output: String,
    verify_execution_file: String,
    verify_output: String,
}

/// A call that goes to the workflow's next step.
struct HandedCall {
    call: ModelCall,
    handover: Handover,
    budget: Budget<'static>,
}

/// Starts `phase: prepare` with an empty state, which tells the later phases that there is nothing
/// for them to do.
pub async fn begin(job: &Job<'_>, folders: &Folders) -> Result<()> {
    if job.action.lives_in_workspace {
        return Err(Code::Usage.error(
            "`phase: prepare` checks the pull request out into the workspace, where it could \
             replace this action's own files. Use the action as `k35o/pavo@<sha>`, or keep it \
             under `.git/`.",
        ));
    }
    // The job may have run the phases before.
    let host = job.host();
    host.ask(effect::RestoreWorkspace {}).await?;
    host.remove(&folders.scratch).await?;
    host.write(&folders.state(), String::new()).await
}

/// Ends `phase: prepare`.
pub async fn hand_over(job: &mut Job<'_>, case: &Case<'_>, folders: &Folders) -> Result<()> {
    let host = job.host();
    let pipeline = pipeline_for(case, Evidence::default(), folders)?;
    match next_to_hand_over(&pipeline, folders) {
        Some(handed) => {
            warn_of_cuts(host, &pipeline);
            let repo = Repo::in_checkout(host, folders);
            let url = job.action.site.git_url();
            repo.check_out_in_workspace(case.head(), &job.action.workspace, &url)
                .await?;
            host.write(&folders.reference(), prompt::reference(case))
                .await?;
            offer(job, handed, folders).await?;
            if job.action.has_credential {
                job.report
                    .output("claude_path", host.ask(effect::Install {}).await?);
            }
        }
        None if job.action.has_credential => job.report.mode(Mode::Parts),
        None => return Err(no_credential()),
    }
    save(host, &pipeline, folders).await
}

/// `phase: verify`
pub async fn verify(job: &mut Job<'_>, folders: &Folders) -> Result<()> {
    let Some(Record {
        snapshot, evidence, ..
    }) = load(job.host(), folders).await?
    else {
        return Ok(());
    };
    let case = Case::open(&snapshot)?;
    resume(job, &case).await?;
    let mut pipeline = pipeline_for(&case, evidence, folders)?;
    collect(job, &mut pipeline, folders).await;

    // The verifier must see the findings of every look. Without one, the looks can wait for `post`.
    if case.strength.deep {
        skip_looks_without_credential(job, &mut pipeline);
        ask_claude_to_look_further(Repo::in_checkout(job.host(), folders), &mut pipeline).await?;
    }

    // A review that was never started is left to `post`.
    let handed = next_to_hand_over(&pipeline, folders);
    match handed.filter(|handed| handed.call.id == CallId::Verify) {
        Some(handed) => {
            job.report.mode(Mode::Verify);
            offer(job, handed, folders).await?;
        }
        None => job.report.mode(Mode::Skip),
    }
    // claude-code-action's second run overwrites the first one's file.
    save(job.host(), &pipeline, folders).await
}

/// `phase: post`
pub async fn post(job: &mut Job<'_>, folders: &Folders) -> Result<()> {
    let Some(Record {
        snapshot, evidence, ..
    }) = load(job.host(), folders).await?
    else {
        return Ok(());
    };
    let case = Case::open(&snapshot)?;
    resume(job, &case).await?;
    let mut pipeline = pipeline_for(&case, evidence, folders)?;

    let had_verify_phase = pipeline.evidence().has_answers();
    collect(job, &mut pipeline, folders).await;
    // Not before, since an answer may have been left in the workspace.
    if let Err(error) = job.host().ask(effect::RestoreWorkspace {}).await {
        job.host()
            .warn(&format!("The workspace was not restored. {error}"));
    }

    skip_looks_without_credential(job, &mut pipeline);
    if let Some(HandedCall { call, .. }) = next_to_hand_over(&pipeline, folders) {
        let was_left_out = call.id == CallId::Verify && !had_verify_phase;
        if was_left_out {
            pipeline.file(&call, ModelRun::unanswered());
        } else if job.action.has_credential {
            job.host()
                .notice("The model's step left no answer, so Pavo runs the model itself.");
        } else {
            pipeline.file(&call, ModelRun::of(Err(no_answer())));
        }
    }
    ask_and_publish(job, pipeline, None, folders).await
}

/// The workflow's own step may have a model to which Pavo has no way.
fn skip_looks_without_credential(job: &Job, pipeline: &mut Pipeline) {
    if !job.action.has_credential {
        let cause = Code::Credential.error(
            "There is no credential for the model. Give `phase: verify` and `phase: post` \
             `claude_code_oauth_token` or `anthropic_api_key`.",
        );
        skip_further_looks(job.host(), pipeline, &cause);
    }
}

fn no_answer() -> Error {
    Code::Credential.error(format!(
        "The model's step left no answer: see its log, and pass its `execution_file` to this step. \
         {}",
        no_credential()
    ))
}

/// Takes the job up where the last phase left it.
async fn resume(job: &mut Job<'_>, case: &Case<'_>) -> Result<()> {
    job.action.check_tokens()?;
    let guidance = &case.snapshot.guidance;
    job.github
        .keep_remote_files(guidance.shared.iter().chain(&guidance.viewpoints));
    // `phase: verify` may be given no token, and can then report nothing.
    if !job.action.has_token {
        job.adopt(case);
        return Ok(());
    }
    job.take_up(case);
    check::resume(job).await
}

/// The call that is owed next, if claude-code-action can make it.
///
/// Every step works this out from the same state, so each knows what the one before handed over.
fn next_to_hand_over(pipeline: &Pipeline, folders: &Folders) -> Option<HandedCall> {
    let case = pipeline.case();
    // That action runs its own programs inside the checkout, which a fork's files must not get to
    // influence.
    // https://github.com/anthropics/claude-code-action/blob/v1.0.200/docs/security.md
    if case.snapshot.is_from_fork() {
        return None;
    }
    let mut changed = case.diff.files.iter().flat_map(File::paths);
    if changed.any(Handover::restores_from_base) {
        return None;
    }
    let [call] = <[ModelCall; 1]>::try_from(pipeline.next_calls()).ok()?;
    if call.id.is_further_look() {
        return None;
    }
    let budget = Budget::of_review(case);
    budget.count_as_spent(pipeline.evidence().usage().cost);
    let handover = Handover::of(&call, folders, budget.dollars_left())?;
    Some(HandedCall {
        call,
        handover,
        budget,
    })
}

/// Gives the next step what it needs for the call.
async fn offer(job: &mut Job<'_>, handed: HandedCall, folders: &Folders) -> Result<()> {
    // An earlier run's answer must not pass for that to this call.
    let path = format!("{}/{}", job.action.temp, Handover::EXECUTION_FILE);
    job.host().remove(&path).await?;
    job.host()
        .write(&folders.system_prompt(), handed.call.prompt.system)
        .await?;
    job.report.output("prompt", handed.handover.prompt);
    job.report
        .output("claude_args", handed.handover.claude_args);

    // A step's `timeout-minutes` cannot be 0.
    // https://github.com/actions/runner/blob/v2.336.0/src/Runner.Worker/StepsRunner.cs#L310
    let minutes = (handed.budget.time_for_call(job.host().now()) / 60_000).max(1);
    job.report.output("model_minutes", minutes.to_string());
    Ok(())
}

/// Files the answers to the calls that were handed over, as far as the step was given any. A
/// workflow may leave `phase: verify` out, so either phase can be the one to collect the first.
async fn collect(job: &Job<'_>, pipeline: &mut Pipeline<'_>, folders: &Folders) {
    let answers = &job.action.answers;
    while let Some(HandedCall { call, .. }) = next_to_hand_over(pipeline, folders) {
        let (file, text) = match call.id {
            CallId::Verify => (&answers.verify_execution_file, &answers.verify_output),
            CallId::Review(_) | CallId::Reply | CallId::Fix | CallId::Judge => {
                (&answers.execution_file, &answers.structured_output)
            }
        };
        let Some(mut run) = read_answer(job.host(), file, text).await else {
            return;
        };
        run.answer = run
            .answer
            .map(|it| answer::with_relative_paths(it, &job.action.workspace));
        pipeline.file(&call, run);
    }
}

/// The file is preferred, since it also tells the cost and why a call failed.
async fn read_answer(host: &Host, file: &str, text: &str) -> Option<ModelRun> {
    let from_file = match file {
        "" => Ok(None),
        path => {
            host.ask(effect::ReadEvents {
                path: path.to_owned(),
            })
            .await
        }
    };
    if let Ok(Some(events)) = &from_file {
        return Some(events::read(events, ""));
    }
    if !text.is_empty() {
        return Some(ModelRun::of(answer::from_text(text)));
    }
    from_file.err().map(|error| ModelRun::of(Err(error)))
}

async fn save(host: &Host, pipeline: &Pipeline<'_>, folders: &Folders) -> Result<()> {
    let state = Record::write_state(pipeline.case().snapshot, pipeline.evidence());
    host.write(&folders.state(), state).await
}

/// `None` if `phase: prepare` left nothing to do.
async fn load(host: &Host, folders: &Folders) -> Result<Option<Record>> {
    match host.read_if_exists(&folders.state()).await?.as_deref() {
        None => Err(Code::Usage.error(
            "There is no state to go on from. Run `phase: prepare` earlier in the same job.",
        )),
        Some("") => {
            host.info("`phase: prepare` left nothing to do.");
            Ok(None)
        }
        Some(state) => Record::read("The saved state", state).map(Some),
    }
}
