//! The ways in from JavaScript: the module's functions, and a session for a whole run.
//!
//! They decode, delegate and encode. The shapes that they take and give are in
//! [`contract`](crate::contract).

pub mod api;
mod schemas;
#[cfg(target_arch = "wasm32")]
mod wasm;

use serde_json::Value;

pub use self::schemas::schemas;
use crate::{
    base::{
        error::Result,
        json,
        text::secrets::{Secrets, redact_json},
    },
    commands::Task,
    host::Session,
};

/// Starts the action or a command. `tokens` are the run's own, which are redacted from the task
/// and from every reply.
pub fn start(mut task: Value, tokens: &[String]) -> Result<Session> {
    let secrets = Secrets::new(tokens);
    redact_json(&mut task, &|text| secrets.redact(text));
    let task: Task = json::decode(task)?;
    Ok(Session::new(secrets, async |host| task.run(host).await))
}
