//! A run in three workflow steps, with claude-code-action between them. Whatever cannot be handed to that
//! action, `post` runs itself.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    Place,
    action::Action,
    consult::{self, consult},
    job::Job,
};
use crate::{
    answer,
    case::Case,
    claude::{LEAST_BUDGET, lockdown, result, time_left},
    config::Phase,
    error::{Code, Result},
    evidence::{Evidence, Run, Verification},
    host::{Effect, Host, Level},
    prompt::{self, Prompt},
    record::{self, Record},
    screen::screen,
};

/// Each answer comes as claude-code-action's execution file, or as text.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Answers {
    execution_file: String,
    structured_output: String,
    verify_execution_file: String,
    verify_output: String,
}

fn state_file(place: &Place) -> String {
    format!("{}/state.json", place.scratch)
}

/// Leaves an empty state, which tells the later phases that there is nothing for them to do.
pub async fn begin(action: &Action, host: &Host, place: &Place) -> Result<()> {
    if action.lives_in_workspace {
        return Err(Code::Usage.error(
            "`phase: prepare` checks the pull request out into the workspace, where it could replace this action's own files. \
             Use the action as `k35o/pavo@<sha>`, or keep it under `.git/`.",
        ));
    }
    host.write(&state_file(place), String::new())
        .await
        .map(drop)
}

async fn save(host: &Host, place: &Place, case: &Case<'_>, evidence: &Evidence) -> Result<()> {
    host.write(
        &state_file(place),
        record::write(case.snapshot, evidence, None).to_string(),
    )
    .await
    .map(drop)
}

/// The one prompt of a run that claude-code-action can do, with what it takes as inputs.
fn handover<'p>(
    case: &Case,
    place: &Place,
    prompts: &'p [Prompt],
    spent: f64,
) -> Option<(&'p Prompt, String, String)> {
    let [prompt] = prompts else { return None };
    let budget = case.settings.max_cost_usd.map(|most| most - spent);
    let (message, args) = lockdown::handover(case.model(), place, prompt, budget)?;
    // That action runs its own programs inside the checkout, which a fork's files must not get to influence.
    let is_fork = case.snapshot.pull.as_ref().is_some_and(|pull| pull.fork);
    (!is_fork && budget.is_none_or(|budget| budget >= LEAST_BUDGET))
        .then_some((prompt, message, args))
}

async fn offer(
    job: &mut Job<'_>,
    case: &Case<'_>,
    place: &Place,
    (prompt, message, args): (&Prompt, String, String),
) -> Result<()> {
    job.github
        .host
        .write(&place.system_prompt(), prompt.system.clone())
        .await?;
    job.output("prompt", message);
    job.output("claude_args", args);
    job.output(
        "model_minutes",
        (time_left(case, job.github.host.now()) / 60_000)
            .max(1)
            .to_string(),
    );
    Ok(())
}

/// Ends `phase: prepare`.
pub async fn hand_over(job: &mut Job<'_>, case: &Case<'_>, place: &Place) -> Result<()> {
    let host = &job.github.host;
    let preparation = consult::prompts(case, place)?;
    match handover(case, place, &preparation.prompts, 0.0) {
        Some(handed) => {
            consult::report_cuts(host, &preparation);
            consult::furnish(host, case, place).await?;
            offer(job, case, place, handed).await?;
            if job.has_credential {
                job.output(
                    "claude_path",
                    host.text(Effect::Install).await?.unwrap_or_default(),
                );
            }
        }
        None if job.has_credential => job.output("mode", "parts"),
        None => return Err(result::no_credential()),
    }
    save(host, place, case, &Evidence::default()).await
}

/// `phase: verify` and `phase: post`.
pub async fn resume(action: &Action, job: &mut Job<'_>, place: &Place, phase: Phase) -> Result<()> {
    let (host, answers) = (&job.github.host, &action.answers);
    let state = host
        .text(Effect::Read {
            path: state_file(place),
        })
        .await?;
    let state = state.ok_or_else(|| {
        Code::Usage
            .error("There is no state to go on from. Run `phase: prepare` earlier in the same job.")
    })?;
    if state.is_empty() {
        host.log(Level::Info, "`phase: prepare` left nothing to do.");
        return Ok(());
    }
    let Record {
        snapshot,
        mut evidence,
        ..
    } = Record::read("The saved state", &state)?;
    let case = Case::open(&snapshot)?;
    job.adopt(&case);
    if let Some(pull) = snapshot.pull.clone().filter(|_| action.has_token) {
        job.admit(pull, &snapshot.request);
    }

    let preparation = consult::prompts(&case, place)?;
    if evidence.runs.is_empty() && handover(&case, place, &preparation.prompts, 0.0).is_some() {
        let missing = match action.has_credential {
            true => Code::Answer.error(
                "The model's step left no answer. See its log, and pass its `execution_file` to this step.",
            ),
            false => result::no_credential(),
        };
        let run = read_answer(host, &answers.execution_file, &answers.structured_output).await;
        evidence.runs = consult::pair(
            &case,
            preparation,
            vec![run.unwrap_or_else(|| Run::of(Err(missing)))],
        );
    }
    let screening = screen(&case, &evidence)
        .ok()
        .filter(|_| snapshot.request.reply.is_none());
    let verification = screening.and_then(|screening| prompt::verify::prepare(&case, &screening));
    let handed = verification.as_ref().and_then(|(prompt, _)| {
        handover(
            &case,
            place,
            std::slice::from_ref(prompt),
            evidence.usage().cost,
        )
    });

    if phase == Phase::Verify {
        job.output("mode", if handed.is_some() { "verify" } else { "skip" });
        if let Some(handed) = handed {
            offer(job, &case, place, handed).await?;
        }
        // claude-code-action's second run overwrites the first one's file.
        return save(host, place, &case, &evidence).await;
    }
    if let Some((_, findings)) = verification.as_ref().filter(|_| handed.is_some()) {
        let run = read_answer(host, &answers.verify_execution_file, &answers.verify_output)
            .await
            .unwrap_or_default();
        evidence.verification = Some(Verification {
            findings: findings.clone(),
            run,
        });
    }
    let consulted = consult(host, &case, place, &mut evidence).await;
    job.publish(&case, evidence, consulted, place).await
}

async fn read_answer(host: &Host, file: &str, text: &str) -> Option<Run> {
    let events = if file.is_empty() {
        Ok(serde_json::Value::Null)
    } else {
        host.ask(Effect::ReadEvents {
            path: file.to_owned(),
        })
        .await
    };
    match events {
        Ok(events) if !events.is_null() => Some(result::read(&events, "")),
        _ if !text.is_empty() => Some(Run::of(answer::from_text(text))),
        Ok(_) => None,
        Err(error) => Some(Run::of(Err(error))),
    }
}
