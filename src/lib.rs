//! Pavo decides what a pull-request review says, and whether it approves.
//!
//! A model reads the change and returns JSON. The rest is a chain of pure functions:
//!
//! ```text
//! gate::triage → gate::gate → Case::open → prompt::prepare → screen::screen → publish::conclude
//! ```
//!
//! [`run`] joins them to the world through a [`host`], and [`api`] offers them to JavaScript one by one.
//! `docs/architecture.md` has the tour and the invariants.

pub mod answer;
pub mod api;
pub mod case;
mod claude;
pub mod config;
pub mod diff;
mod error;
mod eval;
pub mod evidence;
pub mod gate;
mod github;
pub mod history;
pub mod host;
mod json;
pub mod limits;
mod metrics;
mod order;
mod paths;
pub mod prompt;
pub mod publish;
pub mod record;
pub mod report;
pub mod run;
pub mod scope;
pub mod screen;
pub mod snapshot;
pub mod text;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use error::{Code, Error, Result};
