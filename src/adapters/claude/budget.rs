//! The time and the money that the model may still take.

use std::cell::{Cell, RefCell};

use crate::{
    base::{
        error::{Code, Error, Result},
        limits::model as limits,
    },
    domain::{case::Case, evidence::ModelRun},
};

/// That of one review, or of a command that makes several. Amounts are in US dollars at list
/// prices.
#[derive(Default)]
pub struct Budget<'a> {
    /// These two are in milliseconds since 1970.
    started_at: u64,
    deadline: Option<u64>,
    limit: Option<f64>,
    spent: Cell<f64>,
    /// What the calls that are running may still spend.
    reserved: Cell<f64>,
    paid_calls: Cell<u32>,
    /// How long the slowest of them took, in milliseconds.
    slowest_call: Cell<Option<u64>>,
    /// A failure that every further call would meet too, such as a refused credential.
    fatal: RefCell<Option<Error>>,
    /// The budget of the command, if this one is a review's within it. A call is charged to both.
    command: Option<&'a Budget<'a>>,
}

impl<'a> Budget<'a> {
    pub fn of_command(limit: Option<f64>) -> Self {
        Self {
            limit,
            ..Self::default()
        }
    }

    /// What `timeout_minutes` and `max_cost_usd` allow.
    pub fn of_review(case: &Case) -> Self {
        // The action has refused a bad `timeout_minutes` before it gets this far.
        let model_time = case.snapshot.inputs.model_time_ms().unwrap_or(0);
        let started_at = case.snapshot.run.started_at;
        Self {
            started_at,
            deadline: Some(started_at + model_time),
            limit: case.settings.max_cost_usd,
            ..Self::default()
        }
    }

    /// The review's time, without its limit on money.
    pub fn of_judge(case: &Case) -> Self {
        Self {
            limit: None,
            ..Self::of_review(case)
        }
    }

    pub fn within(self, command: &'a Self) -> Self {
        Self {
            command: Some(command),
            ..self
        }
    }

    pub fn spent(&self) -> f64 {
        self.spent.get()
    }

    /// Counts what was paid before this budget was made. The command is not charged for it.
    pub fn count_as_spent(&self, dollars: f64) {
        self.spent.set(self.spent() + dollars);
    }

    /// What a call that starts now may spend. `None` if there is no limit.
    pub fn dollars_left(&self) -> Option<f64> {
        let own = self.limit.map(|it| it - self.spent() - self.reserved.get());
        let of_command = self.command.and_then(Self::dollars_left);
        own.into_iter().chain(of_command).reduce(f64::min)
    }

    /// How long a call that starts now may take, in milliseconds.
    pub fn time_for_call(&self, now: u64) -> u64 {
        let longest = limits::CALL_MINUTES * 60_000;
        let left = self.deadline.map(|deadline| deadline.saturating_sub(now));
        left.map_or(longest, |left| left.min(longest))
    }

    /// Whether less is left than a call has cost on average. One that is cut off is paid for and
    /// lost, so it is better not begun.
    pub fn is_too_low(&self) -> bool {
        let average = self.spent() / f64::from(self.paid_calls.get().max(1));
        let needed = average.max(limits::LEAST_BUDGET_USD);
        self.dollars_left().is_some_and(|left| left < needed)
    }

    /// How many calls that a review could do without may start now, if each costs `dollars` and is
    /// as slow as any before it. Fails if none may, since one that is cut off is paid for and lost.
    /// There must still be room for `kept` calls after them.
    pub fn room_for_extra_calls(&self, dollars: f64, kept: usize, now: u64) -> Result<usize> {
        // If none was timed, another step of the job has made them.
        let elapsed = now.saturating_sub(self.started_at);
        let needed_ms = self.slowest_call.get().unwrap_or(elapsed) * (1 + kept as u64);
        if self
            .deadline
            .is_some_and(|deadline| now + needed_ms >= deadline)
        {
            return Err(Code::Timeout.error("Too little of `timeout_minutes` is left."));
        }

        let Some(limit) = self.limit else {
            return Ok(usize::MAX);
        };
        let affordable = (limit - self.spent()) / dollars.max(limits::LEAST_BUDGET_USD);
        match (affordable as usize).saturating_sub(kept) {
            0 => Err(Code::Limit.error("Too little of `max_cost_usd` is left.")),
            calls => Ok(calls),
        }
    }

    /// Fails if it is not even worth preparing further calls.
    pub fn check(&self) -> Result<()> {
        if let Some(failure) = self.fatal_failure() {
            return Err(failure);
        }
        if self.command.is_some_and(Self::is_too_low) {
            return Err(over_budget());
        }
        Ok(())
    }

    pub(super) fn fatal_failure(&self) -> Option<Error> {
        self.command.unwrap_or(self).fatal.borrow().clone()
    }

    /// Sets an equal share aside for one of `sharers` calls that start now, and returns it.
    pub(super) fn reserve(&self, sharers: usize) -> Option<f64> {
        let share = self.dollars_left()?.max(0.0) / sharers as f64;
        for budget in self.with_command() {
            budget.reserved.set(budget.reserved.get() + share);
        }
        Some(share)
    }

    /// Pays for a call that is over, and frees the `share` that was reserved for it.
    pub(super) fn charge(&self, share: Option<f64>, run: &ModelRun, took_ms: u64) {
        self.slowest_call
            .set(self.slowest_call.get().max(Some(took_ms)));
        let share = share.unwrap_or(0.0);
        for budget in self.with_command() {
            budget.reserved.set(budget.reserved.get() - share);
            budget.count_as_spent(run.usage.cost);
            budget.paid_calls.set(budget.paid_calls.get() + 1);
            if let Err(failure) = &run.answer
                && failure.code.stops_every_call()
            {
                budget.fatal.replace(Some(failure.clone()));
            }
        }
    }

    fn with_command(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(self.command)
    }
}

/// Whether there are too few `dollars` to start a call.
pub(super) fn is_spent(dollars: Option<f64>) -> bool {
    dollars.is_some_and(|dollars| dollars < limits::LEAST_BUDGET_USD)
}

pub(super) fn over_budget() -> Error {
    Code::Limit.error("The run reached `max_cost_usd`.")
}

pub(super) fn out_of_time() -> Error {
    Code::Timeout.error("The model ran out of time. Raise `timeout_minutes`, or split the change.")
}
