//! Tests of the pure core. One binary, so that it is linked once.
//!
//! A test reaches the crate through `support`, or calls a module that stands by itself, such as
//! `diff` or `text`. The crate's inside can then move without the tests noticing.

mod anchors;
mod approval;
mod commands;
mod contract;
mod deltas;
mod diffs;
mod edits;
mod exits;
mod fixes;
mod history;
mod ignoring;
mod invisible;
mod limits;
mod lockfiles;
mod notebooks;
mod parts;
mod policies;
mod prompts;
mod repeats;
mod reviews;
mod robustness;
mod sanitizing;
mod screening;
mod settings;
mod shared_settings;
mod suggestions;
mod support;
mod viewpoints;
