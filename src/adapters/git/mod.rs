//! Reading from git: a change, and what its repository tells the reviewer.

pub mod change;
mod command;
mod conventions;
mod entry;
pub mod guidance;
mod imports;
mod local;
mod proposal;
mod remote_files;
mod repo;
mod room;
mod rule_files;
mod standard_files;
mod tree;

pub use self::{
    local::{Against, ChangeEnds, Holders, Local, StartingPoint, Worktree},
    repo::{CommitRange, Fetched, Renames, Repo},
};
