//! What a review is about: the change, the settings, the history and the findings.
//!
//! A [`snapshot::Snapshot`] holds all of it as plain data, and a [`case::Case`] is that data
//! understood.

pub mod answer;
pub mod case;
pub mod conversation;
pub mod diagnostics;
pub mod diff;
pub mod document;
pub mod evidence;
pub mod finding;
pub mod fix;
pub mod history;
pub mod ids;
pub mod known;
pub mod latest;
pub mod learnings;
pub mod ledger;
pub mod local;
pub mod lockfile;
pub mod loosening;
pub mod mining;
pub mod overview;
pub mod own_commit;
pub mod posted_suggestion;
pub mod privacy;
pub mod pull;
pub mod receipts;
pub mod request;
mod revival;
pub mod role;
pub mod rule_file;
pub mod scope;
pub mod settings;
pub mod severity;
pub mod snapshot;
