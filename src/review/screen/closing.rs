//! Which earlier findings close. The model's word is not enough: something must have happened.

use std::collections::{BTreeSet, HashSet};

use crate::domain::{case::Case, finding::Finding, ids::FindingId, ledger::Entry};

#[derive(Clone, Debug, Default)]
pub struct Closings {
    pub fixed: Vec<FindingId>,
    /// The model calls them fixed, but their file has not changed. They stay open.
    pub unproven: Vec<FindingId>,
    /// The author gave a reason for leaving the code as it is.
    pub answered: Vec<FindingId>,
}

impl Closings {
    pub fn closes(&self, id: &FindingId) -> bool {
        self.fixed.contains(id) || self.answered.contains(id)
    }
}

/// `called_fixed` and `called_answered` are what the model says, and `findings` its new ones.
pub fn check(
    case: &Case,
    called_fixed: &BTreeSet<FindingId>,
    called_answered: &BTreeSet<FindingId>,
    findings: &[Finding],
) -> Closings {
    let mut closings = Closings::default();
    // One part may call a finding fixed while another finds it again.
    let found_again: HashSet<_> = findings
        .iter()
        .filter_map(|finding| finding.claim.same_as.as_ref())
        .collect();

    let called_fixed = called_fixed.iter().filter_map(|id| case.ledger.entry(id));
    for entry in called_fixed.chain(gone_with_their_files(case)) {
        if !entry.is_unfixed_item() || found_again.contains(&entry.id) {
            continue;
        }
        if case.may_be_fixed(entry) {
            closings.fixed.push(entry.id.clone());
        } else {
            closings.unproven.push(entry.id.clone());
        }
    }

    for entry in called_answered
        .iter()
        .filter_map(|id| case.ledger.entry(id))
    {
        if may_be_answered(case, entry) && !closings.fixed.contains(&entry.id) {
            closings.answered.push(entry.id.clone());
        }
    }
    closings
}

/// With nothing left to review no model runs, so none can say that a finding went with its file.
fn gone_with_their_files<'c>(case: &'c Case) -> impl Iterator<Item = &'c Entry> {
    let is_emptied =
        case.scope.files.reviewable.is_empty() && case.request().acceptance().is_none();
    let entries = if is_emptied {
        case.ledger.entries()
    } else {
        &[]
    };
    entries
        .iter()
        .filter(|entry| case.diff.file(case.current_path(entry)).is_none())
}

fn may_be_answered(case: &Case, entry: &Entry) -> bool {
    let author_replied = entry.thread.is_some_and(|thread| thread.author_replied);
    entry.is_open_item() && author_replied && !case.settings.must_be_fixed(entry.severity)
}
