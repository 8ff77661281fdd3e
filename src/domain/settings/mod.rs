//! Settings: `.github/pavo.json` over the shared files over the action's inputs over the defaults.
//!
//! [`definitions`] has each setting, once. The rest of this module reads values for them.

mod choices;
mod definitions;
mod dialect;
mod forms;
mod generated;
mod globs;
pub mod idle;
mod inputs;
mod keys;
mod layers;
pub mod list;
mod persona;
mod remote;
mod resolve;
mod reviewer;
mod strength;
mod value;
pub mod viewpoints;

pub use self::{
    choices::{AuthorMayAccept, Effort, Rereview},
    definitions::{Rule, Settings},
    dialect::Dialect,
    forms::ModelName,
    generated::Generated,
    globs::Globs,
    inputs::Inputs,
    keys::Keyed,
    layers::{Layers, SETTINGS_FILE, SettingsFile, file_schema},
    persona::{PersonaSource, PersonaSpec},
    remote::Remote,
    resolve::Resolved,
    reviewer::{Authority, Reviewer},
    strength::Strength,
    value::{Value, nearest, read_json},
};
