//! What the trials of one command have spent on the model, and whether they may go on.

use std::cell::{Cell, RefCell};

use crate::{
    base::{error::Error, limits},
    domain::evidence::ModelRun,
};

/// Amounts are in US dollars at list prices.
#[derive(Default)]
pub struct Account {
    /// `None` if there is no limit.
    most: Option<f64>,
    spent: Cell<f64>,
    calls: Cell<u32>,
    /// A failure that every further call would meet too.
    hopeless: RefCell<Option<Error>>,
}

impl Account {
    pub fn with_limit(most: Option<f64>) -> Self {
        Self {
            most,
            ..Self::default()
        }
    }

    pub fn spent(&self) -> f64 {
        self.spent.get()
    }

    pub(super) fn left(&self) -> Option<f64> {
        self.most.map(|most| most - self.spent())
    }

    /// Whether less is left than a call has cost on average. One that is cut off is paid for and
    /// lost, so it is better not begun.
    pub(super) fn is_empty(&self) -> bool {
        let average = self.spent() / f64::from(self.calls.get().max(1));
        let needed = average.max(limits::model::LEAST_BUDGET_USD);
        self.left().is_some_and(|left| left < needed)
    }

    pub(super) fn hopeless(&self) -> Option<Error> {
        self.hopeless.borrow().clone()
    }

    pub(super) fn charge(&self, run: &ModelRun) {
        self.spent.set(self.spent() + run.usage.cost);
        self.calls.set(self.calls.get() + 1);
        if let Err(failure) = &run.answer
            && failure.code.stops_every_call()
        {
            self.hopeless.replace(Some(failure.clone()));
        }
    }
}
