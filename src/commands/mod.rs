//! The runs that a session can step: the action, and each command of the command line.
//!
//! Each is an `async fn` that takes a snapshot ([`gather`]), has the model's calls made
//! ([`consult`]), and posts or prints the conclusion.

mod action;
mod backtest;
mod check;
mod consult;
mod dismiss;
mod eval;
mod findings;
mod fix;
mod gather;
mod generated;
mod init;
mod local;
mod metrics;
mod output;
mod post;
mod rate;
mod replay;
mod review;
mod shelf;
mod site;
mod trial;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    base::{error::Result, text::printable},
    host::{Host, Outcome},
};

/// What JavaScript asks for, with all that it has read from the environment and the command line.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Action(Box<action::Action>),
    Review(Box<review::Review>),
    Findings(findings::Findings),
    Fix(fix::Fix),
    Dismiss(dismiss::Dismiss),
    Check(check::Check),
    Init(init::Init),
    Metrics(metrics::Metrics),
    Replay(replay::Replay),
    Eval(eval::Eval),
    Backtest(Box<backtest::Backtest>),
}

impl Task {
    pub async fn run(self, host: Host) -> Outcome {
        let mut outcome = match self.dispatch(&host).await {
            Ok(outcome) => outcome,
            Err(error) => Outcome {
                error: Some(error),
                ..Outcome::default()
            },
        };
        // An error may quote outside text, and goes to a log.
        if let Some(error) = &mut outcome.error {
            error.message = printable(&error.message);
        }
        outcome
    }

    async fn dispatch(self, host: &Host) -> Result<Outcome> {
        Ok(match self {
            Self::Action(action) => action.run(host).await,
            Self::Review(review) => review.run(host).await?,
            Self::Findings(findings) => findings.run(host).await?.into(),
            Self::Fix(fix) => fix.run(host).await?,
            Self::Dismiss(dismiss) => dismiss.run(host).await?.into(),
            Self::Check(check) => check.run(host).await?.into(),
            Self::Init(init) => init.run(host).await?.into(),
            Self::Metrics(metrics) => metrics.run(host).await?.into(),
            Self::Replay(replay) => replay.run(host).await?.into(),
            Self::Eval(eval) => eval.run(host).await?,
            Self::Backtest(backtest) => backtest.run(host).await?,
        })
    }
}
