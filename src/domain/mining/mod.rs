//! Finds past bugs in a repository's history: a fix, and the change that brought the defect.
//!
//! 1. [`CommitHistory`] knows with which change each commit landed, and lists those that call
//!    themselves fixes.
//! 2. [`Repair`] is what such a fix did to the product's code, and names the lines to trace.
//! 3. [`Culprit`] checks that the change to which they lead wrote what was repaired.
//! 4. [`BugSample`] takes the likeliest of the bugs that are left.
//!
//! Each step would rather lose a bug than name a change that was innocent.

mod culprit;
mod history;
mod message;
mod repair;

use serde::{Deserialize, Serialize};

pub use self::{
    culprit::{Culprit, DefectLine},
    history::{Commit, CommitHistory, FixingChange, Landed, Link, NamedCulprit},
    repair::{Origin, Repair, Suspect},
};
use crate::base::{date::DAY_MS, limits::backtest as limits};

/// A defect that was merged, and later fixed.
#[derive(Serialize, Deserialize)]
pub struct Bug {
    pub fix: Landed,
    pub culprit: Landed,
    pub link: Link,
    /// The fix is a revert that does not claim to repair anything.
    pub is_unexplained: bool,
    /// Where the defect is in the culprit's diff.
    pub place: DefectLine,
    /// An earlier bug of the backtest has the same culprit.
    pub shares_its_culprit: bool,
}

impl Bug {
    /// No two bugs of a backtest have the same.
    pub fn name(&self) -> String {
        let culprit = self.culprit.head.short();
        if self.shares_its_culprit {
            format!("{culprit}-{}", self.fix.head.short())
        } else {
            culprit.to_owned()
        }
    }

    /// Whole days between the two landings.
    pub fn days_lived(&self) -> u64 {
        self.fix.at.saturating_sub(self.culprit.at) / DAY_MS
    }
}

/// Chooses the bugs of a backtest among those that are found, in the order in which they are.
pub struct BugSample {
    size: usize,
    taken: Vec<Bug>,
    /// Less likely to be real. They fill the places that are left at the end.
    reserve: Vec<Bug>,
}

impl BugSample {
    pub fn of_size(size: usize) -> Self {
        Self {
            size,
            taken: Vec::new(),
            reserve: Vec::new(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.taken.len() >= self.size
    }

    pub fn offer(&mut self, bug: Bug) {
        if self.is_doubtful(&bug) {
            self.reserve.push(bug);
        } else {
            self.take(bug);
        }
    }

    pub fn finish(mut self) -> Vec<Bug> {
        for bug in std::mem::take(&mut self.reserve) {
            self.take(bug);
        }
        self.taken
    }

    /// No two bugs have one culprit, since they would share one review's luck.
    fn take(&mut self, bug: Bug) {
        let has_its_culprit = |other: &Bug| other.culprit.head == bug.culprit.head;
        if !self.is_full() && !self.taken.iter().any(has_its_culprit) {
            self.taken.push(bug);
        }
    }

    fn is_doubtful(&self, bug: &Bug) -> bool {
        match bug.link {
            Link::Named => false,
            // The longer a line has lived, the more often something else has made it wrong since.
            Link::Traced => bug.days_lived() > limits::PREFERRED_DAYS,
            Link::Reverted => bug.is_unexplained && !self.has_room_for_unexplained(),
        }
    }

    fn has_room_for_unexplained(&self) -> bool {
        let taken = self.taken.iter().filter(|bug| bug.is_unexplained).count();
        taken < self.size.div_ceil(limits::BUGS_PER_UNEXPLAINED_REVERT)
    }
}
