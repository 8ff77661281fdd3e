//! The runs that a session can step: the action, and each command of the command line.

mod action;
mod check;
mod consult;
mod gather;
mod guidance;
mod init;
mod job;
mod local;
mod phases;
mod repo;
mod review;

use futures_util::{FutureExt, TryFutureExt, future::LocalBoxFuture};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::{
    consult::{consult, pair},
    local::Local,
};
use crate::{
    error::{Error, Result},
    eval,
    host::Host,
    metrics,
    report::replay,
    text::printable,
};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Action(Box<action::Action>),
    Review(Box<review::Review>),
    Check(check::Check),
    Init(init::Init),
    Metrics(metrics::Metrics),
    Replay(replay::Replay),
    Eval(eval::Eval),
}

/// How a run ended.
#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Outcome {
    /// The step summary, or what a command prints.
    pub text: String,
    /// The action's outputs.
    pub outputs: Vec<(&'static str, String)>,
    /// A command found what it was told to fail on.
    pub rejected: bool,
    pub error: Option<Error>,
}

impl Task {
    pub async fn run(self, host: Host) -> Outcome {
        // Boxed, so that each is a function of its own, which the engine compiles only if it runs.
        let host = &host;
        let run: LocalBoxFuture<Result<Outcome>> = match self {
            Self::Action(action) => action.run(host).map(Ok).boxed_local(),
            Self::Review(review) => review.run(host).boxed_local(),
            Self::Check(check) => check.run(host).map_ok(Outcome::from).boxed_local(),
            Self::Init(init) => init.run(host).map_ok(Outcome::from).boxed_local(),
            Self::Metrics(metrics) => metrics.run(host).map_ok(Outcome::from).boxed_local(),
            Self::Replay(replay) => replay.run(host).map_ok(Outcome::from).boxed_local(),
            Self::Eval(eval) => eval.run(host).boxed_local(),
        };
        let mut outcome = run.await.unwrap_or_else(|error| Outcome {
            error: Some(error),
            ..Outcome::default()
        });
        if let Some(error) = &mut outcome.error {
            error.message = printable(&error.message);
        }
        outcome
    }
}

impl From<String> for Outcome {
    fn from(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

/// The folders of one run.
#[derive(Clone, Debug)]
pub struct Place {
    /// The repository in which the model works.
    pub checkout: String,
    /// Pavo's own files. The model can read only those in its `context`.
    pub scratch: String,
}

impl Place {
    pub fn within(scratch: &str) -> Self {
        Self {
            checkout: format!("{scratch}/checkout"),
            scratch: scratch.to_owned(),
        }
    }

    pub fn context(&self) -> String {
        format!("{}/context", self.scratch)
    }

    /// The whole numbered diff.
    pub fn reference(&self) -> String {
        format!("{}/change.diff", self.context())
    }

    pub fn system_prompt(&self) -> String {
        format!("{}/system.md", self.scratch)
    }
}
