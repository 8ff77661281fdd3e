//! Reading from git: a change, and what its repository tells the reviewer.

pub mod change;
mod conventions;
mod entry;
mod found;
pub mod guidance;
mod history;
mod imports;
mod local;
mod proposal;
mod repo;
mod room;
mod rule_files;
mod secret_files;
mod vouching;

pub use self::{
    local::Local,
    repo::{Fetched, Renames, Repo, Span},
};
