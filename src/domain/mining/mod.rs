//! Finds past bugs in a repository's history: a fix, and the change that brought the defect.
//!
//! 1. [`CommitHistory`] knows with which change each commit landed, and lists those that call themselves
//!    fixes.
//! 2. [`Repair`] is what such a fix did to the product's code, and names the lines to trace.
//! 3. [`Culprit`] checks that the change to which they lead wrote what was repaired.
//! 4. [`BugSample`] takes the likeliest of the bugs that are left.
//!
//! Each step would rather lose a bug than name a change that was innocent.

mod code;
mod culprit;
mod history;
mod landing;
mod message;
mod repair;
mod sample;

pub use self::{
    culprit::{Culprit, DefectLine},
    history::{Commit, CommitHistory, FixingChange, Landed, Link, NamedCulprit},
    repair::{Origin, Repair, Suspect},
    sample::BugSample,
};
use crate::base::date::DAY_MS;

/// A defect that was merged, and later fixed.
pub struct Bug {
    pub fix: Landed,
    pub culprit: Landed,
    pub link: Link,
    /// The fix is a revert that does not claim to repair anything.
    pub is_unexplained: bool,
    /// Where the defect is in the culprit's diff.
    pub place: DefectLine,
}

impl Bug {
    pub fn name(&self) -> &str {
        self.culprit.head.short()
    }

    /// Whole days between the two landings.
    pub fn days_lived(&self) -> u64 {
        self.fix.at.saturating_sub(self.culprit.at) / DAY_MS
    }
}
