//! Reading from git: a change, and what its repository tells the reviewer.

pub mod change;
mod conventions;
pub mod guidance;
mod local;
mod repo;

pub use self::{
    local::Local,
    repo::{Fetched, Renames, Repo, Span},
};
