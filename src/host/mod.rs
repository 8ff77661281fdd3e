//! The outside world, as Rust sees it: a host that carries out effects.
//!
//! A run is an `async fn` that awaits effects, and a [`Session`] steps it. So paging, retrying and
//! recovering read as straight code, and still touch no clock, file or socket.

mod effect;
mod session;

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use futures_channel::oneshot;
use serde_json::Value;

pub use self::{
    effect::{Effect, Level},
    session::{Order, Session, Step},
};
use crate::{
    error::{Code, Error, Result},
    text::printable,
};

#[derive(Clone, Default)]
pub struct Host(Rc<Mailbox>);

#[derive(Default)]
struct Mailbox {
    orders: RefCell<Vec<Order>>,
    waiting: RefCell<HashMap<u32, oneshot::Sender<Result<Value>>>>,
    next_id: Cell<u32>,
    now: Cell<u64>,
}

impl Host {
    /// Orders an effect at once. It is carried out whether or not the answer is awaited.
    pub fn ask(&self, effect: Effect) -> impl Future<Output = Result<Value>> + use<> {
        let (sender, receiver) = oneshot::channel();
        let id = self.0.next_id.replace(self.0.next_id.get() + 1);
        self.0.orders.borrow_mut().push(Order { id, effect });
        self.0.waiting.borrow_mut().insert(id, sender);
        async {
            receiver
                .await
                .unwrap_or_else(|_| Err(Code::Internal.error("The session ended early.")))
        }
    }

    pub fn tell(&self, effect: Effect) {
        drop(self.ask(effect));
    }

    /// Orders an effect whose answer is a text, or null.
    pub async fn text(&self, effect: Effect) -> Result<Option<String>> {
        Ok(match self.ask(effect).await? {
            Value::String(text) => Some(text),
            _ => None,
        })
    }

    /// When the last answer came, in milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.0.now.get()
    }

    pub async fn sleep(&self, ms: u64) {
        drop(self.ask(Effect::Sleep { ms }).await);
    }

    /// Waits before another try: a quarter of a second after the first, then one, then four.
    pub async fn back_off(&self, tries: u32) {
        self.sleep(250 << (2 * tries.min(3) - 2)).await;
    }

    pub fn log(&self, level: Level, text: &str) {
        self.tell(Effect::Log {
            level,
            text: printable(text),
        });
    }

    /// A file that a person named.
    pub async fn read(&self, path: &str) -> Result<String> {
        let missing = || Code::Usage.error(format!("There is no file {path}."));
        self.text(Effect::Read {
            path: path.to_owned(),
        })
        .await?
        .ok_or_else(missing)
    }

    pub fn write(
        &self,
        path: &str,
        text: String,
    ) -> impl Future<Output = Result<Value, Error>> + use<> {
        self.ask(Effect::Write {
            path: path.to_owned(),
            text,
        })
    }
}
