//! Steps a run: answers in, orders out.

use std::{
    pin::Pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    task::{Context, Poll, Wake, Waker},
};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::{Effect, Host};
use crate::{
    error::Result,
    run::{Outcome, Task},
    text::secrets::{Secrets, redact_json},
};

/// Call [`Self::step`], carry out its orders side by side, and pass each result to [`Self::answer`]
/// before the next step. Stop at the step that has an outcome.
pub struct Session {
    host: Host,
    secrets: Secrets,
    run: Pin<Box<dyn Future<Output = Outcome>>>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Order {
    pub id: u32,
    pub effect: Effect,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Step {
    pub orders: Vec<Order>,
    pub outcome: Option<Outcome>,
}

struct Woken(AtomicBool);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Relaxed);
    }
}

impl Session {
    /// `secrets` are the run's own tokens. They are redacted from all that comes in, so they cannot go out.
    pub fn new(mut task: Value, secrets: &[String]) -> Result<Self> {
        let (host, secrets) = (Host::default(), Secrets::new(secrets));
        redact_json(&mut task, &|text| secrets.redact(text));
        let task: Task = crate::api::decode(task)?;
        Ok(Self {
            run: Box::pin(task.run(host.clone())),
            host,
            secrets,
        })
    }

    pub fn answer(&mut self, id: u32, mut result: Result<Value>) {
        match &mut result {
            Ok(value) => redact_json(value, &|text| self.secrets.redact(text)),
            Err(error) => self.secrets.redact(&mut error.message),
        }
        if let Some(sender) = self.host.0.waiting.borrow_mut().remove(&id) {
            // Nobody listens for the answer to a log line.
            drop(sender.send(result));
        }
    }

    /// Runs until it must wait. `now` is in milliseconds since 1970.
    pub fn step(&mut self, now: u64) -> Step {
        self.host.0.now.set(now);
        let woken = Arc::new(Woken(AtomicBool::new(true)));
        let waker = Waker::from(woken.clone());
        let mut outcome = None;
        while outcome.is_none() && woken.0.swap(false, Relaxed) {
            if let Poll::Ready(ready) = self.run.as_mut().poll(&mut Context::from_waker(&waker)) {
                outcome = Some(ready);
            }
        }
        Step {
            orders: self.host.0.orders.take(),
            outcome,
        }
    }
}
