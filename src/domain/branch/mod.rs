//! What is remembered of a local branch. For the command line, this is the ledger's store.
//!
//! A branch can be reviewed in several ways at once: its working tree, what is staged, what is
//! being pushed. Each way has a [`Series`] of passes. So a finding in uncommitted work stops no
//! push, and a fix that is not committed passes none.
//!
//! These types are the released format of the ledger file. A field may be added, with a default;
//! none may change its name or meaning.

mod fixes;
mod kept;
mod series;
mod subject;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use self::{
    fixes::{FileFixes, Fixes, Suggestion},
    kept::KeptFinding,
    series::{Report, Series},
    subject::{Source, Subject},
};
use crate::base::limits::branch as limits;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BranchLedger {
    /// The most recently used is last.
    series: Vec<Series>,
    /// What a person holds to be wrong is so in every series, and outlives them.
    dismissed: Vec<KeptFinding>,
}

impl BranchLedger {
    pub const VERSION: u64 = 1;

    pub fn newest(&self) -> Option<&Series> {
        self.series.last()
    }

    pub fn newest_first_mut(&mut self) -> impl Iterator<Item = &mut Series> {
        self.series.iter_mut().rev()
    }

    pub fn dismissed(&self) -> &[KeptFinding] {
        &self.dismissed
    }

    /// The series that a review of `subject` builds on: its own or one that has reviewed this very
    /// change, whichever is newer. Failing both, it may branch off from another.
    pub fn precedent(&self, subject: &Subject, settings: &str) -> Option<&Series> {
        let usable = self
            .series
            .iter()
            .filter(|series| series.settings == settings && subject.can_build_on(&series.subject));
        // Of equals, this takes the last.
        usable.max_by_key(|series| {
            subject.is_same_change(&series.subject) || subject.is_same_way(&series.subject)
        })
    }

    /// Whether the branch has been reviewed in this way before, under any settings.
    pub fn has_reviewed_like(&self, subject: &Subject) -> bool {
        let mut earlier = self.series.iter().map(|series| &series.subject);
        earlier.any(|earlier| subject.is_same_way(earlier) && subject.can_build_on(earlier))
    }

    /// Keeps `series` as the newest, in place of the one that reviewed the branch in the same way.
    pub fn put(&mut self, series: Series) {
        self.series.retain(|other| {
            other.settings != series.settings || !other.subject.is_same_way(&series.subject)
        });
        push_within(&mut self.series, series, limits::SERIES);
    }

    /// What is open in the newest series, and in older ones as far as no later review has taken
    /// their place.
    pub fn open_findings(&self) -> Vec<&KeptFinding> {
        let mut open = Vec::new();
        for (at, series) in self.series.iter().enumerate().rev() {
            let is_superseded = |finding: &KeptFinding| {
                self.series[at + 1..].iter().any(|newer| {
                    newer.knows(finding) || newer.subject.supersedes(&series.subject, &finding.path)
                })
            };
            let findings = series.open_findings().into_iter();
            open.extend(findings.filter(|finding| !is_superseded(finding)));
        }
        open
    }

    /// Every finding that any series has open, the newest series first.
    pub fn all_open_findings(&self) -> impl Iterator<Item = &KeptFinding> {
        let open = self.series.iter().rev().flat_map(Series::open_findings);
        open.unique_by(|finding| &finding.id)
    }

    pub fn dismiss(&mut self, finding: &KeptFinding) {
        for series in &mut self.series {
            series.dismiss(finding);
        }
        let dismissed = KeptFinding {
            is_dismissed: true,
            ..finding.clone()
        };
        push_within(&mut self.dismissed, dismissed, limits::DISMISSED_FINDINGS);
    }
}

/// Past `most`, the oldest go.
fn push_within<T>(list: &mut Vec<T>, newest: T, most: usize) {
    list.push(newest);
    list.drain(..list.len().saturating_sub(most));
}
