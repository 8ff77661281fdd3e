//! Makes model calls with Claude Code as a child process.

use std::cell::Cell;

use futures_util::{StreamExt, stream};

use super::{
    budget::{Budget, is_spent, out_of_time, over_budget},
    events, lockdown,
};
use crate::{
    adapters::folders::Folders,
    base::{
        error::{Code, Error, Result},
        text::count,
    },
    domain::evidence::{CallId, ModelRun},
    host::{Host, effect},
    review::pipeline::ModelCall,
};

/// The prompt comes on standard input, the events go to standard output, and no settings are read.
const PROCESS_ARGUMENTS: [&str; 8] = [
    "-p",
    "--input-format",
    "stream-json",
    "--output-format",
    "stream-json",
    "--verbose",
    "--setting-sources",
    "",
];

pub struct Claude<'a> {
    host: &'a Host,
    folders: &'a Folders,
    executable: String,
    budget: &'a Budget<'a>,
    /// What the calls are about, where the log has those of several changes.
    subject: Option<&'a str>,
    running: Cell<usize>,
}

impl<'a> Claude<'a> {
    /// Waits until Claude Code is installed.
    pub async fn new(
        host: &'a Host,
        folders: &'a Folders,
        budget: &'a Budget<'a>,
        subject: Option<&'a str>,
    ) -> Result<Self> {
        Ok(Self {
            host,
            folders,
            executable: host.ask(effect::Install {}).await?,
            budget,
            subject,
            running: Cell::new(0),
        })
    }

    /// Makes the calls, `parallel` at a time, and returns their runs in the same order. They must
    /// share their system prompt. `keep` gets each run as soon as it is over.
    pub async fn run(
        &self,
        calls: &[ModelCall],
        parallel: usize,
        keep: impl AsyncFn(&ModelCall, &ModelRun),
    ) -> Result<Vec<ModelRun>> {
        let Some(first) = calls.first() else {
            return Ok(Vec::new());
        };
        self.host
            .write(&self.folders.system_prompt(), first.prompt.system.clone())
            .await?;

        let make_call = async |(at, call): (usize, &ModelCall)| {
            // The budget that is free is shared among the calls that can start now.
            let sharers = (parallel - self.running.get()).min(calls.len() - at);
            let name = name(call, self.subject, at, calls.len());
            let run = self.run_one(call, &name, sharers).await;
            keep(call, &run).await;
            (at, run)
        };
        // Unordered, so that a slow call does not keep the next from starting.
        let numbered = stream::iter(calls.iter().enumerate());
        let mut runs: Vec<_> = numbered
            .map(make_call)
            .buffer_unordered(parallel)
            .collect()
            .await;
        runs.sort_by_key(|(at, _)| *at);
        Ok(runs.into_iter().map(|(_, run)| run).collect())
    }

    async fn run_one(&self, call: &ModelCall, name: &str, sharers: usize) -> ModelRun {
        if let Some(failure) = self.budget.fatal_failure() {
            return ModelRun::of(Err(failure));
        }
        let started_at = self.host.now();
        self.host.info(&match call.shown.files.len() {
            0 => format!("{name}: started."),
            files => format!("{name}: started on {}.", count(files, "file")),
        });

        let share = self.budget.reserve(sharers);
        self.running.set(self.running.get() + 1);
        let run = self.try_twice(call, name, share).await;
        self.running.set(self.running.get() - 1);
        let took_ms = self.host.now().saturating_sub(started_at);
        self.budget.charge(share, &run, took_ms);

        let seconds = took_ms / 1000;
        self.host.info(&match &run.answer {
            Ok(_) => format!("{name}: done after {seconds} s."),
            Err(failure) => format!("{name}: failed ({failure}) after {seconds} s."),
        });
        run
    }

    /// Claude Code retries single requests by itself, so one more whole try is enough.
    /// <https://code.claude.com/docs/en/errors#automatic-retries>
    async fn try_twice(&self, call: &ModelCall, name: &str, dollars: Option<f64>) -> ModelRun {
        let first = self.try_once(call, name, dollars).await;
        let Err(
            failure @ Error {
                code: Code::Unavailable,
                ..
            },
        ) = &first.answer
        else {
            return first;
        };
        self.host
            .info(&format!("{name}: {failure} Trying once more."));
        let mut second = self
            .try_once(
                call,
                name,
                dollars.map(|dollars| dollars - first.usage.cost),
            )
            .await;
        second.usage.add(&first.usage);
        second
    }

    async fn try_once(&self, call: &ModelCall, name: &str, dollars: Option<f64>) -> ModelRun {
        let timeout_ms = self.budget.time_for_call(self.host.now());
        if timeout_ms == 0 {
            return ModelRun::of(Err(out_of_time()));
        }
        if is_spent(dollars) {
            return ModelRun::of(Err(over_budget()));
        }

        let mut args = PROCESS_ARGUMENTS.map(str::to_owned).to_vec();
        args.extend(lockdown::arguments(call, self.folders, dollars));
        let model = effect::Model {
            name: name.to_owned(),
            executable: self.executable.clone(),
            dir: self.folders.checkout.clone(),
            args,
            settings: lockdown::SETTINGS.to_owned(),
            prompt: call.prompt.message.clone(),
            timeout_ms,
        };
        match self.host.ask(model).await {
            // Claude Code may have answered, and then have failed to end.
            Ok(exit) if exit.timed_out && events::result(&exit.events).is_none() => {
                ModelRun::of(Err(out_of_time()))
            }
            Ok(exit) => events::read(&exit.events, &exit.stderr),
            Err(error) => ModelRun::of(Err(error)),
        }
    }
}

/// What the log calls the call at this place among `count`.
fn name(call: &ModelCall, subject: Option<&str>, at: usize, count: usize) -> String {
    let role = match call.id {
        CallId::Review(_) => "Review",
        CallId::Verify => "Verification",
        CallId::Reply => "Reply",
        CallId::Fix => "Fix",
        CallId::Judge => "Judgement",
    };
    let role = match subject {
        Some(subject) => format!("{role} of {subject}"),
        None => role.to_owned(),
    };
    match call.id {
        // Only some parts get one, so its place among the calls says nothing.
        CallId::Review(look) if look.is_further() => {
            format!("{role}, look {} at part {}", look.number, look.part + 1)
        }
        _ if count == 1 => role,
        _ => format!("{role}, part {} of {count}", at + 1),
    }
}

pub fn no_credential() -> Error {
    Code::Credential.error(
        "There is no credential for the model. Set `claude_code_oauth_token` (from `claude \
         setup-token`) or `anthropic_api_key`, or Claude Code's variables for Bedrock or Vertex. \
         If one is set, check the secret's name.",
    )
}
