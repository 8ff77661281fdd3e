//! What Pavo knows about the programs and services around it. Each speaks through the host.

pub mod claude;
pub mod folders;
pub mod git;
pub mod github;
pub mod ledger_file;
