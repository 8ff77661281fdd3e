//! Steps a run: replies in, orders out.

use std::{
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    task::{Context, Poll, Wake, Waker},
};

use futures_util::{FutureExt, future::LocalBoxFuture};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::{
    handle::Host,
    mailbox::{Mailbox, Order},
};
use crate::base::{
    error::{Error, Result},
    text::secrets::{Secrets, redact_json},
};

/// Call [`Self::step`], carry out its orders side by side, and pass each reply to [`Self::reply`]
/// before the next step. Stop at the step that has an outcome.
pub struct Session {
    mailbox: Rc<Mailbox>,
    secrets: Secrets,
    run: LocalBoxFuture<'static, Outcome>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub struct Step {
    pub orders: Vec<Order>,
    pub outcome: Option<Outcome>,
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

impl Session {
    /// `secrets` are the run's own tokens. They are redacted from every reply, so that no later
    /// code can let them out.
    pub fn new(secrets: Secrets, run: impl AsyncFnOnce(Host) -> Outcome + 'static) -> Self {
        let mailbox = Rc::new(Mailbox::default());
        let host = Host::new(Rc::clone(&mailbox));
        Self {
            mailbox,
            secrets,
            run: async move { run(host).await }.boxed_local(),
        }
    }

    /// Takes the reply to the order with this id, or the reason why it failed.
    pub fn reply(&mut self, id: u32, mut reply: Result<Value>) {
        match &mut reply {
            Ok(value) => redact_json(value, &|text| self.secrets.redact(text)),
            Err(error) => self.secrets.redact(&mut error.message),
        }
        self.mailbox.deliver(id, reply);
    }

    /// Runs until it must wait. `now` is in milliseconds since 1970.
    pub fn step(&mut self, now: u64) -> Step {
        self.mailbox.now.set(now);
        let outcome = self.poll_until_stalled();
        Step {
            orders: self.mailbox.take_orders(),
            outcome,
        }
    }

    /// A future that joins many others may yield to be fair, and wakes itself to be polled again.
    fn poll_until_stalled(&mut self) -> Option<Outcome> {
        let woken = Arc::new(Woken::default());
        let waker = Waker::from(Arc::clone(&woken));
        loop {
            if let Poll::Ready(outcome) = self.run.poll_unpin(&mut Context::from_waker(&waker)) {
                return Some(outcome);
            }
            if !woken.0.swap(false, Ordering::Relaxed) {
                return None;
            }
        }
    }
}

#[derive(Default)]
struct Woken(AtomicBool);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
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
