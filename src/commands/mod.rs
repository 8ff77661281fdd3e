//! The runs that a session can step: the action, and each command of the command line.
//!
//! Each is an `async fn` that takes a snapshot ([`gather`]), has the model's calls made
//! ([`driver`]), and posts or prints the conclusion.

mod action;
mod backtest;
mod check;
mod checkup;
mod dismiss;
mod doctor;
mod driver;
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
mod site;
mod trial;

use futures_util::{FutureExt, TryFutureExt, future::LocalBoxFuture};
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
    Review(Box<review::ReviewCommand>),
    Findings(findings::FindingsCommand),
    Fix(fix::FixCommand),
    Dismiss(dismiss::DismissCommand),
    Check(check::CheckCommand),
    Doctor(doctor::DoctorCommand),
    Init(init::InitCommand),
    Metrics(metrics::MetricsCommand),
    Replay(replay::ReplayCommand),
    Eval(eval::EvalCommand),
    Backtest(Box<backtest::BacktestCommand>),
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

    /// Each is boxed, or all would be one function. The engine would optimise that after a few
    /// steps, and Node waits for it before it exits.
    fn dispatch(self, host: &Host) -> LocalBoxFuture<'_, Result<Outcome>> {
        match self {
            Self::Action(action) => action.run(host).map(Ok).boxed_local(),
            Self::Review(review) => review.run(host).boxed_local(),
            Self::Findings(findings) => findings.run(host).ok_into().boxed_local(),
            Self::Fix(fix) => fix.run(host).boxed_local(),
            Self::Dismiss(dismiss) => dismiss.run(host).ok_into().boxed_local(),
            Self::Check(check) => check.run(host).ok_into().boxed_local(),
            Self::Doctor(doctor) => doctor.run(host).boxed_local(),
            Self::Init(init) => init.run(host).ok_into().boxed_local(),
            Self::Metrics(metrics) => metrics.run(host).ok_into().boxed_local(),
            Self::Replay(replay) => replay.run(host).ok_into().boxed_local(),
            Self::Eval(eval) => eval.run(host).boxed_local(),
            Self::Backtest(backtest) => backtest.run(host).boxed_local(),
        }
    }
}
