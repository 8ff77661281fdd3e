//! Reading from git: a change, and what its repository tells the reviewer.

pub mod change;
mod command;
mod conventions;
mod entry;
mod found;
pub mod guidance;
mod imports;
mod local;
mod proposal;
mod repo;
mod room;
mod rule_files;
mod tree;
mod vouching;

pub use self::{
    local::{Against, Holders, Local, Located, Place, Worktree},
    repo::{Fetched, Renames, Repo, Span},
};
