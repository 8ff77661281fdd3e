//! Tests of the pure core, through its public functions. One binary, so that it is linked once.

mod anchors;
mod diffs;
mod history;
mod policies;
mod prompts;
mod repeats;
mod reviews;
mod robustness;
mod sanitizing;
mod settings;
mod support;
