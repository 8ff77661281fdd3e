//! The JSON that others rely on: the module's types, the command line's output, and records.
//!
//! A name that a released manual has shown keeps its meaning, and so does all that is stored. The
//! layers below are free to change, because these types are copies of theirs, under the same names,
//! and are converted to and from them.
//!
//! They lie below the commands, and not in `boundary/`, because the commands write this JSON too.
//!
//! A few types are used as they are, since a copy would say nothing more:
//!
//! - enums whose variants are the public names, such as `Severity`, `Reason` and `Hold`;
//! - formats that are released in their own right: the markers, the model's answers, the keys of
//!   the settings, and the plain data of a snapshot.
//!
//! The TypeScript declarations are generated from here, and `tests/core/contract.rs` looks in
//! them for the names that were shown.

mod conclusion;
mod diff;
mod listing;
mod record;
mod results;
mod snapshot;

pub use self::{
    conclusion::{CheckOutput, Conclusion, NewComment, NewReview, ReviewReport, Screened},
    diff::FileDiff,
    listing::{Listing, OpenFinding},
    record::{Record, StoredEvidence},
    results::{Anchored, CheckedSuggestion, Markers, Preparation, Settings, Triaged},
    snapshot::Snapshot,
};

/// Converts each of a list's items.
fn each<'a, T, U: From<&'a T>>(items: &'a [T]) -> Vec<U> {
    items.iter().map(U::from).collect()
}
