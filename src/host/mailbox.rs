//! Where a run leaves its orders, and where the replies find their way back.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
};

use futures_channel::oneshot;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::effect::Effect;
use crate::base::error::Result;

/// An effect, with the id under which its reply is awaited.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Order {
    pub id: u32,
    pub effect: Effect,
}

#[derive(Default)]
pub struct Mailbox {
    /// Not yet handed to the host.
    orders: RefCell<Vec<Order>>,
    awaited: RefCell<HashMap<u32, oneshot::Sender<Result<Value>>>>,
    next_id: Cell<u32>,
    /// The time of the current step, in milliseconds since 1970.
    pub now: Cell<u64>,
}

impl Mailbox {
    pub fn send(&self, effect: Effect) -> oneshot::Receiver<Result<Value>> {
        let id = self.next_id();
        let (sender, receiver) = oneshot::channel();
        self.orders.borrow_mut().push(Order { id, effect });
        self.awaited.borrow_mut().insert(id, sender);
        receiver
    }

    pub fn next_id(&self) -> u32 {
        self.next_id.replace(self.next_id.get() + 1)
    }

    pub fn take_orders(&self) -> Vec<Order> {
        self.orders.take()
    }

    pub fn deliver(&self, id: u32, reply: Result<Value>) {
        if let Some(sender) = self.awaited.borrow_mut().remove(&id) {
            // Nobody listens for the reply to a log line, and that is no fault.
            let _ = sender.send(reply);
        }
    }
}
