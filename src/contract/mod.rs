//! The JSON that others rely on: the module's types, the command line's output, and records.
//!
//! All of it is released, so a field may be added and none may change its name or meaning. The
//! layers below are free to change, because these types are their own and are converted to and
//! from them.
//!
//! A few types are used as they are, since a copy would say nothing more:
//!
//! - enums whose variants are the public names, such as `Severity`, `Reason` and `Hold`;
//! - formats that are released in their own right: the markers, the model's answers, the keys of
//!   the settings, and the plain data of a snapshot.
//!
//! The TypeScript declarations are generated from here, and `tests/core/contract.rs` compares them
//! with those that were released.

mod checks;
mod conclusion;
mod diff;
mod listing;
mod prompts;
mod record;
mod settings;
mod snapshot;

pub use self::{
    checks::{Anchored, CheckedSuggestion, Markers, Triaged},
    conclusion::{Conclusion, NewComment, NewReview, ReviewReport, Screened},
    diff::FileDiff,
    listing::{Listing, OpenFinding},
    prompts::Preparation,
    record::{Record, StoredEvidence},
    settings::Settings,
    snapshot::Snapshot,
};

/// Converts each of a list's items.
fn each<'a, T, U: From<&'a T>>(items: &'a [T]) -> Vec<U> {
    items.iter().map(U::from).collect()
}
