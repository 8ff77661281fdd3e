//! Settings: `.github/pavo.json` over the shared files over the action's inputs over the defaults.
//!
//! [`definitions`] has each setting, once. The rest of this module reads values for them.

mod author;
mod definitions;
mod effort;
mod forms;
mod generated;
mod glob_list;
mod globs;
pub mod idle;
mod inputs;
mod keys;
mod layers;
pub mod list;
mod persona;
mod remote;
mod rereview;
mod resolve;
mod reviewer;
mod strength;
mod value;
pub mod viewpoints;

pub use self::{
    author::AuthorMayAccept,
    definitions::{Rule, Settings},
    effort::Effort,
    forms::ModelName,
    generated::Generated,
    globs::Globs,
    inputs::Inputs,
    keys::Keyed,
    layers::{Layers, SETTINGS_FILE, SettingsFile, file_schema},
    persona::{PersonaSource, PersonaSpec},
    remote::Remote,
    rereview::Rereview,
    resolve::Resolved,
    reviewer::{Authority, Reviewer},
    strength::Strength,
    value::{Value, read_json},
};
