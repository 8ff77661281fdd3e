//! Settings: `.github/pavo.json` over the action's inputs over the defaults.
//!
//! [`definitions`] has each setting, once. The rest of this module reads values for them.

mod definitions;
mod forms;
mod generated;
mod glob_list;
mod globs;
pub mod idle;
mod inputs;
mod keys;
mod list;
mod persona;
mod rereview;
mod resolve;
mod reviewer;
mod value;
pub mod viewpoints;

pub use self::{
    definitions::{Rule, Settings},
    generated::Generated,
    globs::Globs,
    inputs::Inputs,
    keys::Keyed,
    persona::{PersonaSource, PersonaSpec, RemoteFolder},
    rereview::Rereview,
    resolve::{SETTINGS_FILE, file_schema},
    reviewer::{Authority, Reviewer},
    value::{Value, read_json},
};
