//! Which earlier findings close. The model's word is not enough: something must have happened.

use std::collections::HashSet;

use itertools::Itertools;

use super::merge::Merged;
use crate::domain::{
    case::Case,
    finding::Finding,
    ids::FindingId,
    latest::Latest,
    ledger::{Entry, Ledger, State},
    request::Acceptance,
};

#[derive(Clone, Debug, Default)]
pub struct Closings {
    pub fixed: Vec<FindingId>,
    /// The model calls them fixed, but their file has not changed. They stay open.
    pub unproven: Vec<FindingId>,
    /// The author gave a reason for leaving the code as it is.
    pub answered: Vec<FindingId>,
    /// A person settles them, each with that person's login.
    pub settled: Vec<(FindingId, String)>,
    /// Those of them that the person holds to be wrong.
    pub dismissed: Vec<FindingId>,
    /// They were kept quiet, and a finding of this pass takes the place of each.
    pub raised: Vec<FindingId>,
}

impl Closings {
    pub fn closes(&self, id: &FindingId) -> bool {
        let settled = self.settled.iter().map(|(id, _login)| id);
        let others = self.fixed.iter().chain(&self.answered).chain(&self.raised);
        others.chain(settled).any(|closed| closed == id)
    }

    /// The state that an earlier finding has after this pass.
    pub fn state_of(&self, entry: &Entry) -> State {
        let settler = self.settled.iter().find(|(id, _)| *id == entry.id);
        if let Some((_, login)) = settler {
            State::settled(login, self.dismissed.contains(&entry.id))
        } else if self.fixed.contains(&entry.id) {
            State::Fixed
        } else if self.answered.contains(&entry.id) {
            State::Answered
        } else if self.raised.contains(&entry.id) {
            State::Withdrawn
        } else {
            entry.state.clone()
        }
    }

    /// One part may call a finding fixed while another finds it again.
    pub(super) fn keep_open_what_is_found_again(&mut self, findings: &[Finding]) {
        let found_again: HashSet<_> = findings
            .iter()
            .filter_map(|finding| finding.claim.same_as.as_ref())
            .collect();
        self.fixed.retain(|id| !found_again.contains(id));
        self.unproven.retain(|id| !found_again.contains(id));
    }
}

pub(super) fn check(case: &Case, latest: &Latest, merged: &Merged) -> Closings {
    let mut closings = match case.request().acceptance() {
        Some(acceptance) => by_command(acceptance, &latest.ledger),
        None => Closings::default(),
    };
    if latest.is_outdated() {
        return closings;
    }

    let called_fixed = merged.called_fixed.iter();
    let called_fixed = called_fixed.filter_map(|id| case.ledger.entry(id));
    let entries = called_fixed.chain(gone_with_their_files(case));
    for entry in entries.unique_by(|entry| &entry.id) {
        if !case.ledger.awaits_a_fix(entry) {
            continue;
        }
        // A repeat that is only the same problem seen elsewhere is fixed in its original's file.
        let mut itself_and_original = [entry].into_iter().chain(case.ledger.original_of(entry));
        if itself_and_original.any(|entry| case.may_be_fixed(entry)) {
            closings.fixed.push(entry.id.clone());
        } else {
            closings.unproven.push(entry.id.clone());
        }
    }

    let called_answered = merged.called_answered.iter();
    for entry in called_answered.filter_map(|id| case.ledger.entry(id)) {
        if may_be_answered(case, entry) && !closings.fixed.contains(&entry.id) {
            closings.answered.push(entry.id.clone());
        }
    }
    closings
}

fn by_command(acceptance: &Acceptance, ledger: &Ledger) -> Closings {
    let can_be_settled = |entry: &&Entry| {
        let is_second_word =
            ledger.is_waived(entry) && !ledger.limit().is_waiver_by(entry.severity, &acceptance.by);
        let is_unsettled = match entry.state {
            _ if is_second_word => true,
            State::Open => true,
            // To call it wrong says more than was said.
            State::Settled(_) | State::Answered => acceptance.dismisses,
            State::Fixed | State::Withdrawn | State::Dismissed(_) => false,
        };
        is_unsettled && ledger.limit().lets_close(entry.severity, &acceptance.by)
    };
    let named = ledger.entries_named(&acceptance.ids);
    let ids = named.filter(can_be_settled).map(|entry| &entry.id);

    let mut closings = Closings::default();
    for id in ids {
        closings.settled.push((id.clone(), acceptance.by.clone()));
        if acceptance.dismisses {
            closings.dismissed.push(id.clone());
        }
    }
    closings
}

/// No model runs when nothing is left to review, or when the base has taken a file in, so none can
/// say that a finding went with its file. A local ledger has none whose file has left, but may
/// have some in files that are outside the scope.
fn gone_with_their_files<'c>(case: &'c Case) -> impl Iterator<Item = &'c Entry> {
    let is_emptied = case.scope.files.reviewable.is_empty() && !case.request().is_recount();
    let needs_no_model = move |entry: &&Entry| {
        let is_taken_in = case.snapshot.change.taken_in.contains(&entry.path);
        !case.is_local() && (is_emptied || is_taken_in)
    };
    let entries = case.ledger.entries().iter();
    entries
        .filter(needs_no_model)
        .filter(|entry| case.diff.file(case.current_path(entry)).is_none())
}

fn may_be_answered(case: &Case, entry: &Entry) -> bool {
    let author_replied = entry.thread.is_some_and(|thread| thread.author_replied);
    let takes_more_than_words =
        case.settings.must_be_fixed(entry.severity) || case.ledger.limit().protects(entry.severity);
    entry.is_open_item() && author_replied && !takes_more_than_words
}
