//! The world around Pavo: an author's patches, a model's answers and a GitHub that remembers.
//!
//! The types here spell out the JSON of the npm module instead of borrowing the crate's own, so a
//! change to that JSON fails the tests and a change behind it does not.

pub mod answer;
pub mod api;
pub mod conclusion;
pub mod github;
pub mod internals;
pub mod patch;
pub mod pull_request;
pub mod random;
pub mod snapshot;
