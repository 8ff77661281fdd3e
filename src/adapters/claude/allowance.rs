//! The time and the money that a run has left for the model.

use crate::{
    base::{
        error::{Code, Error},
        limits::model as limits,
    },
    domain::{case::Case, evidence::Evidence},
};

#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// In milliseconds since 1970.
    deadline: u64,
    /// In US dollars. `None` if there is no limit.
    pub budget: Option<f64>,
}

impl Allowance {
    /// What is left after the calls in `evidence`.
    pub fn after(case: &Case, evidence: &Evidence) -> Self {
        Self::after_spending(case, evidence.usage().cost)
    }

    pub fn after_spending(case: &Case, dollars: f64) -> Self {
        // The action has refused a bad `timeout_minutes` before it gets this far.
        let model_time = case.snapshot.inputs.model_time_ms().unwrap_or(0);
        Self {
            deadline: case.snapshot.run.started_at + model_time,
            budget: case.settings.max_cost_usd.map(|most| most - dollars),
        }
    }

    /// Under a second limit, if there is one.
    pub fn at_most(self, dollars: Option<f64>) -> Self {
        Self {
            budget: self.budget.into_iter().chain(dollars).reduce(f64::min),
            ..self
        }
    }

    /// How long a call that starts now may take, in milliseconds.
    pub fn time_for_call(self, now: u64) -> u64 {
        self.deadline
            .saturating_sub(now)
            .min(limits::CALL_MINUTES * 60_000)
    }
}

/// Whether there is too little of `budget` to start a call.
pub(super) fn is_spent(budget: Option<f64>) -> bool {
    budget.is_some_and(|budget| budget < limits::LEAST_BUDGET_USD)
}

pub(super) fn over_budget() -> Error {
    Code::Limit.error("The run reached `max_cost_usd`.")
}

pub(super) fn out_of_time() -> Error {
    Code::Timeout.error("The model ran out of time. Raise `timeout_minutes`, or split the change.")
}

pub fn no_credential() -> Error {
    Code::Credential.error(
        "There is no credential for the model. Set `claude_code_oauth_token` (from `claude \
         setup-token`) or `anthropic_api_key`, or Claude Code's variables for Bedrock or Vertex. \
         If one is set, check the secret's name.",
    )
}
