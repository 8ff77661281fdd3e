//! Reading from git: a change, and what its repository tells the reviewer.

pub mod change;
mod command;
mod conventions;
mod fixing;
pub mod guidance;
mod local;
mod merge_base;
mod proposal;
mod remote_files;
mod repo;
mod room;
mod rule_files;
mod standard_files;
mod tree;

pub use self::{
    local::{Against, ChangeEnds, Holders, Local, StartingPoint, Worktree},
    merge_base::merge_base,
    repo::{CommitRange, Fetched, Renames, Repo},
};
