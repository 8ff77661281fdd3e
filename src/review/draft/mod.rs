//! A review in the making: its findings in their final places, and what it will remember.

mod folded;
mod memory;
mod open;
mod placing;

use std::{cmp::Reverse, collections::HashSet};

pub use self::{
    open::OpenItem,
    placing::{Setback, Setbacks},
};
use super::screen::Screening;
use crate::{
    base::text::digest,
    domain::{
        case::Case,
        evidence::Evidence,
        finding::{Finding, by_priority},
        history,
        ids::{FindingId, ThreadKey},
        latest::Latest,
        ledger::{AcceptedFiles, Ledger, Meta},
        receipts::{Matter, NewCoverage, Receipts},
        severity::Severity,
    },
};

pub struct Draft<'a> {
    pub case: &'a Case<'a>,
    pub evidence: &'a Evidence,
    pub latest: &'a Latest<'a>,
    pub setbacks: &'a Setbacks,
    /// The latest ledger, with what this review closes.
    pub ledger: Ledger,
    pub screening: Screening,
    pub receipts: Receipts<'a>,
    /// What this review stores. How it leaves the pull request is set once that is known.
    pub meta: Meta,
}

impl<'a> Draft<'a> {
    pub fn new(
        case: &'a Case<'a>,
        evidence: &'a Evidence,
        latest: &'a Latest<'a>,
        mut screening: Screening,
        setbacks: &'a Setbacks,
    ) -> Self {
        placing::place(case, setbacks, &mut screening.findings);
        let mut names = Names::give_out(&mut screening.findings, &latest.ledger);
        memory::add_doubts_of_other_passes(case, latest, &mut screening);
        let coverage = NewCoverage {
            answered: screening.covered.iter().map(String::as_str).collect(),
            owed_a_look: screening.owed_a_look.iter().map(String::as_str).collect(),
            doubted: screening.doubted.iter().map(String::as_str).collect(),
            is_only_unjudged: screening.doubts.unjudged && !screening.doubts.may_hide_a_finding(),
        };
        let mut receipts = Receipts::after(case, &coverage, &latest.ledger);
        let acceptances = new_acceptances(case, &receipts, &latest.ledger);
        if !acceptances.is_empty() {
            let mut ledger = latest.ledger.clone();
            ledger.add_acceptances(&acceptances);
            receipts = Receipts::after(case, &coverage, &ledger);
        }
        let mut draft = Self {
            case,
            evidence,
            latest,
            setbacks,
            ledger: latest.ledger.clone(),
            receipts,
            screening,
            meta: Meta::default(),
        };
        draft.meta = memory::remember(&draft, acceptances);
        draft.ledger.apply(&draft.meta);
        draft.meta.closed_threads = memory::closed_threads(&draft);
        // Last, because they get whatever room the rest of the marker leaves.
        folded::remember(&mut draft, &mut names);
        // An id is of use only in a command.
        if !case.reviewer.takes_commands {
            for finding in &mut draft.screening.findings {
                finding.id = None;
            }
        }
        draft
    }

    /// What waits for a person's word.
    pub fn open_matters(&self) -> impl Iterator<Item = &Matter> {
        self.receipts.matters().iter().filter(|it| it.is_open())
    }

    pub fn findings(&self) -> &[Finding] {
        &self.screening.findings
    }

    /// Whether one of this reviewer's earlier reviews holds these words.
    pub fn has_said(&self, words: &str) -> bool {
        let pull = self.latest.pull.into_iter();
        let mut reviews = pull.flat_map(|pull| history::reviews_of(pull, &self.ledger));
        reviews.any(|review| review.post.body.raw().contains(words))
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

/// What the person who gave this run's command accepts of the files that only a person can judge.
fn new_acceptances(case: &Case, receipts: &Receipts, ledger: &Ledger) -> Vec<AcceptedFiles> {
    let Some(acceptance) = case.request().acceptance() else {
        return Vec::new();
    };
    let limit = ledger.limit();
    if !limit.lets_close(Severity::Critical, &acceptance.by) {
        return Vec::new();
    }
    let needs_acceptance = |matter: &&Matter| matter.is_open() || matter.is_waived(ledger);
    let matters = receipts.matters().iter().filter(needs_acceptance);
    matters
        .filter(|matter| acceptance.ids.contains(&matter.id))
        .map(|matter| matter.acceptance_by(&acceptance.by))
        .collect()
}

/// The ids that a review has given out.
#[derive(Default)]
pub struct Names {
    given: HashSet<FindingId>,
}

impl Names {
    /// Names the findings that ask for something. No refusal of GitHub's changes which those are,
    /// so a comment that has landed keeps its id when the review is concluded again.
    fn give_out(findings: &mut [Finding], ledger: &Ledger) -> Self {
        let mut names = Self::default();
        for finding in by_priority(findings) {
            if finding.counts() && !finding.is_praise() {
                finding.id = Some(names.unused(finding, ledger));
            }
        }
        names
    }

    pub fn unused(&mut self, finding: &Finding, ledger: &Ledger) -> FindingId {
        let is_taken = |id: &FindingId| ledger.is_taken(id) || self.given.contains(id);
        let claim = &finding.claim;
        let id = FindingId::short(&[&claim.path, claim.body.raw()], is_taken);
        self.given.insert(id.clone());
        id
    }
}
