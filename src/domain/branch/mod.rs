//! What is remembered of a local branch. For the command line, this is the ledger's store.
//!
//! A branch can be reviewed in several ways at once: its working tree, what is staged, what is
//! being pushed. Each way has a [`Series`] of passes. So a finding in uncommitted work stops no
//! push, and a fix that is not committed passes none.
//!
//! A review builds on the first of these that exists under its settings:
//!
//! | Series | Because |
//! |---|---|
//! | Its own, if that has reviewed this very change | The output must be the same |
//! | Another that has, and knows all that blocks in the next two | It is paid for |
//! | Its own | It has this scope's findings |
//! | The newest whose change has become this one | As when reviewed work is committed and pushed |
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
    series::{OpenMatter, Report, Series},
    subject::{Source, Subject},
};
use super::{
    ids::{CommitId, FindingId},
    ledger::Word,
    severity::Severity,
};
use crate::base::limits::branch as limits;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BranchLedger {
    /// The most recently used is last.
    series: Vec<Series>,
    /// What a person holds to be wrong is so in every series, and outlives them.
    dismissed: Vec<KeptFinding>,
    /// So is what they have accepted of the files that only a person can judge.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    accepted: Vec<Word>,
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

    pub fn accepted(&self) -> &[Word] {
        &self.accepted
    }

    /// The one with this id in any series.
    pub fn open_matter(&self, id: &FindingId) -> Option<&OpenMatter> {
        let mut matters = self.series.iter().flat_map(|series| &series.matters);
        matters.find(|matter| matter.word.id == *id)
    }

    pub fn accept(&mut self, word: &Word) {
        for series in &mut self.series {
            series.accept(word);
        }
        push_within(&mut self.accepted, word.clone(), limits::DISMISSED_FINDINGS);
    }

    /// For settings whose digest an upgrade has changed. Their series keep their findings and
    /// receipts, but not their reports, which an earlier Pavo's rules have decided.
    pub fn carry_over(&mut self, old_settings: &str, settings: &str) {
        for series in &mut self.series {
            if series.settings == old_settings {
                settings.clone_into(&mut series.settings);
                series.report = None;
            }
        }
    }

    /// The series that a review of `subject` builds on.
    pub fn precedent(&self, subject: &Subject, settings: &str) -> Option<&Series> {
        let newest_first = || self.under(settings);
        let continued = || newest_first().filter(|it| subject.continues(&it.subject));
        let own = continued().find(|it| subject.is_same_way(&it.subject));
        let to_continue = own.or_else(|| continued().next());

        let mut of_this_change = own
            .into_iter()
            .chain(newest_first())
            .filter(|it| subject.is_same_change(&it.subject));
        let loses_nothing = |it: &&Series| to_continue.is_none_or(|old| it.knows_what_blocks(old));
        of_this_change.find(loses_nothing).or(to_continue)
    }

    /// A review of the same files from `base` on, that leaves nothing serious or owed. `part` is of
    /// only the last commits since that base.
    pub fn clean_review_around(
        &self,
        part: &Subject,
        base: CommitId,
        settings: &str,
    ) -> Option<&Series> {
        let whole = Subject {
            base,
            ..part.clone()
        };
        let series = self.under(settings).find(|it| it.is_final_for(&whole))?;
        let fails_up_to = series.report.as_ref()?.fails_up_to;
        let of_part = self.precedent(part, settings);
        let is_clean = !fails_up_to.is_some_and(Severity::is_serious)
            && of_part.is_none_or(|of_part| series.knows_what_blocks(of_part));
        is_clean.then_some(series)
    }

    fn under(&self, settings: &str) -> impl Iterator<Item = &Series> {
        let newest_first = self.series.iter().rev();
        newest_first.filter(move |series| series.settings == settings)
    }

    /// Whether the branch has been reviewed in this way before, under any settings.
    pub fn has_reviewed_like(&self, subject: &Subject) -> bool {
        let mut earlier = self.series.iter().map(|series| &series.subject);
        earlier.any(|earlier| subject.is_same_way(earlier) && subject.continues(earlier))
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
        let mut open: Vec<&KeptFinding> = Vec::new();
        for (at, series) in self.series.iter().enumerate().rev() {
            let is_superseded = |finding: &KeptFinding| {
                let mut newer = self.series[at + 1..].iter();
                newer.any(|newer| newer.supersedes(series, finding))
            };
            let findings = series.open_findings().into_iter();
            open.extend(findings.filter(|finding| !is_superseded(finding)));
        }
        // One outside the diff can be open in several.
        let unique = open.into_iter().unique_by(|it| (&it.id, it.body.raw()));
        unique.collect()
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
