//! A run's handle on its host.

use std::rc::Rc;

use super::{
    effect::{self, Ask, FileInfo, FileOnDisk, Level},
    mailbox::Mailbox,
};
use crate::base::{
    error::{Code, Result},
    text::printable,
};

#[derive(Clone)]
pub struct Host {
    mailbox: Rc<Mailbox>,
}

impl Host {
    pub(super) fn new(mailbox: Rc<Mailbox>) -> Self {
        Self { mailbox }
    }

    /// Has an effect carried out, and waits for its reply.
    pub async fn ask<E: Ask>(&self, effect: E) -> Result<E::Reply> {
        let Ok(reply) = self.mailbox.send(effect.into()).await else {
            return Err(Code::Internal.error("The session ended early."));
        };
        serde_json::from_value(reply?).map_err(|error| {
            Code::Internal.error(format!(
                "The host's reply is not as its type declares: {error}."
            ))
        })
    }

    /// Has an effect carried out, and goes on without its reply.
    pub fn tell(&self, effect: impl Ask) {
        drop(self.mailbox.send(effect.into()));
    }

    /// When the last reply came, in milliseconds since 1970.
    pub fn now(&self) -> u64 {
        self.mailbox.now.get()
    }

    /// Another number each time, for the name of a temporary file.
    pub fn serial(&self) -> u32 {
        self.mailbox.next_id()
    }

    pub async fn sleep(&self, ms: u64) {
        // A wait that fails has merely been short.
        let _ = self.ask(effect::Sleep { ms }).await;
    }

    /// Waits before another try, longer the more have failed.
    pub async fn back_off(&self, failed_tries: u32) {
        let ms = match failed_tries {
            0 | 1 => 250,
            2 => 1000,
            _ => 4000,
        };
        self.sleep(ms).await;
    }

    pub fn info(&self, text: &str) {
        self.log(Level::Info, text);
    }

    pub fn notice(&self, text: &str) {
        self.log(Level::Notice, text);
    }

    pub fn warn(&self, text: &str) {
        self.log(Level::Warning, text);
    }

    fn log(&self, level: Level, text: &str) {
        self.tell(effect::Log {
            level,
            text: printable(text),
        });
    }

    /// The text of a file that a person named, and which therefore has to exist.
    pub async fn read(&self, path: &str) -> Result<String> {
        let text = self.read_if_exists(path).await?;
        text.ok_or_else(|| Code::Usage.error(format!("There is no file {path}.")))
    }

    pub async fn read_if_exists(&self, path: &str) -> Result<Option<String>> {
        self.ask(effect::Read {
            path: path.to_owned(),
        })
        .await
    }

    pub async fn read_at_most(&self, path: &str, max_bytes: usize) -> Result<Option<String>> {
        let path = path.to_owned();
        self.ask(effect::ReadAtMost { path, max_bytes }).await
    }

    pub async fn find_files(&self, from: &str, path: &str) -> Result<Vec<FileOnDisk>> {
        let (from, path) = (from.to_owned(), path.to_owned());
        self.ask(effect::FindFiles { from, path }).await
    }

    pub async fn stat(&self, path: &str) -> Result<Option<FileInfo>> {
        let path = path.to_owned();
        self.ask(effect::Stat { path }).await
    }

    pub async fn remove(&self, path: &str) -> Result<()> {
        let path = path.to_owned();
        self.ask(effect::Remove { path }).await
    }

    pub async fn write(&self, path: &str, text: String) -> Result<()> {
        self.ask(effect::Write {
            path: path.to_owned(),
            text,
        })
        .await
    }
}
