//! A review in the making: its findings in their final places, and what it will remember.

mod folded;
mod memory;
mod placing;
mod setbacks;

use std::{cmp::Reverse, collections::HashSet};

pub use self::setbacks::{Setback, Setbacks};
use super::screen::Screening;
use crate::{
    base::text::digest,
    domain::{
        case::Case,
        finding::Finding,
        ids::ThreadKey,
        ledger::{Ledger, Meta},
        pull::Pull,
        scope::Coverage,
    },
};

pub struct Draft<'a> {
    pub case: &'a Case<'a>,
    pub setbacks: &'a Setbacks,
    /// The latest reading of the pull request.
    pub pull: Option<&'a Pull>,
    /// The ledger of that reading, with what this review closes.
    pub ledger: Ledger,
    pub screening: Screening,
    pub unreviewed: Unreviewed<'a>,
    /// What this review stores. Its `standing` is set once the holds are known.
    pub meta: Meta,
}

/// The files that had to be reviewed and were not.
pub struct Unreviewed<'a> {
    pub unseen: Vec<&'a str>,
    pub stale: Vec<&'a str>,
}

impl<'a> Draft<'a> {
    /// `pull` and `ledger` are of the latest reading. `cost` is in US dollars.
    pub fn new(
        case: &'a Case<'a>,
        pull: Option<&'a Pull>,
        ledger: Ledger,
        mut screening: Screening,
        cost: f64,
        setbacks: &'a Setbacks,
    ) -> Self {
        placing::place(case, setbacks, &mut screening.findings);
        let mut draft = Self {
            case,
            setbacks,
            pull,
            ledger,
            unreviewed: Unreviewed::after(case, &screening),
            screening,
            meta: Meta::default(),
        };
        draft.meta = memory::remember(&draft, cost);
        draft.ledger.apply(&draft.meta);
        // Last, because they get whatever room the rest of the marker leaves.
        folded::remember(&mut draft);
        draft
    }

    pub fn findings(&self) -> &[Finding] {
        &self.screening.findings
    }

    /// The findings that open a thread, each with its index, the most serious first.
    pub fn inline_findings(&self) -> Vec<(usize, &Finding)> {
        let numbered = self.findings().iter().enumerate();
        let mut inline: Vec<_> = numbered
            .filter(|(_, finding)| finding.is_inline())
            .collect();
        inline.sort_by_key(|(_, finding)| Reverse(finding.claim.severity));
        inline
    }

    /// The same in every try of one event, so that a thread that has landed is recognised.
    pub fn thread_key(&self, finding: &Finding) -> ThreadKey {
        let parts = [
            self.case.snapshot.run.key.as_str(),
            &finding.claim.path,
            &finding.line().to_string(),
            finding.claim.body.raw(),
        ];
        ThreadKey::new(digest(&parts, 8))
    }
}

impl<'a> Unreviewed<'a> {
    fn after(case: &'a Case, screening: &Screening) -> Self {
        let covered: HashSet<_> = screening.covered.iter().collect();
        let still_with = |coverage| {
            let paths = case
                .scope
                .files_with(coverage)
                .map(|at| &case.diff.files[at].path);
            paths
                .filter(|path| !covered.contains(path))
                .map(String::as_str)
                .collect()
        };
        Self {
            unseen: still_with(Coverage::Unseen),
            stale: still_with(Coverage::Stale),
        }
    }

    pub fn paths(&self) -> Vec<&'a str> {
        [self.unseen.as_slice(), &self.stale].concat()
    }

    pub fn count(&self) -> usize {
        self.unseen.len() + self.stale.len()
    }
}
