//! Gives each new finding its short id.

use std::collections::HashSet;

use crate::domain::{
    finding::{Finding, by_priority},
    ids::FindingId,
    ledger::Ledger,
};

/// The ids that a review has given out.
#[derive(Default)]
pub struct Names {
    given: HashSet<FindingId>,
}

impl Names {
    /// Names the findings that ask for something. No refusal of GitHub's changes which those are,
    /// so a comment that has landed keeps its id when the review is concluded again.
    pub fn give_out(findings: &mut [Finding], ledger: &Ledger) -> Self {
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
