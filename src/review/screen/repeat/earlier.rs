//! Finds the earlier findings that a new one seems to repeat.

use std::{cell::OnceCell, collections::HashMap};

use super::{
    like::Like,
    place::{LocatedEntry, Proximity},
};
use crate::{
    domain::{
        case::Case,
        finding::Finding,
        ids::FindingId,
        ledger::{Entry, Ledger, State},
        severity::Severity,
    },
    review::screen::{
        closing::Closings,
        likeness::{CodeNames, Statement},
    },
};

pub struct EarlierFindings<'a> {
    case: &'a Case<'a>,
    ledger: &'a Ledger,
    closings: &'a Closings,
    all: Vec<EarlierFinding<'a>>,
    /// Indexes into `all`, by the path that each finding's file has now,
    by_path: HashMap<&'a str, Vec<usize>>,
    /// and by the id under which the model knows it.
    by_id: HashMap<&'a FindingId, Vec<usize>>,
}

struct EarlierFinding<'a> {
    entry: &'a Entry,
    statement: Statement,
    located: OnceCell<LocatedEntry<'a>>,
}

impl<'a> EarlierFindings<'a> {
    pub fn new(case: &'a Case, ledger: &'a Ledger, closings: &'a Closings) -> Self {
        let mut earlier = Self {
            case,
            ledger,
            closings,
            all: Vec::new(),
            by_path: HashMap::new(),
            by_id: HashMap::new(),
        };
        for (at, entry) in ledger.entries().iter().enumerate() {
            let original = entry.original().filter(|_| entry.is_alias());
            let id = original.map_or(&entry.id, |original| &original.id);
            earlier.by_id.entry(id).or_default().push(at);
            let path = case.current_path(entry);
            earlier.by_path.entry(path).or_default().push(at);
            earlier.all.push(EarlierFinding {
                entry,
                statement: Statement::of_entry(entry),
                located: OnceCell::new(),
            });
        }
        earlier
    }

    /// Those that the model names, and those that are worded like `finding`.
    pub fn like(&self, finding: &Finding) -> Vec<Like<'a>> {
        let named = finding.claim.same_as.as_ref();
        let named = self.listed(named.and_then(|id| self.by_id.get(id)));

        let statement = Statement::of_finding(finding);
        let is_alike = |earlier: &&EarlierFinding<'a>| {
            let bar = self.locate(earlier).bar_for(finding);
            bar.is_some_and(|bar| statement.repeats(&earlier.statement, bar))
        };
        let in_same_file = self.listed(self.by_path.get(finding.claim.path.as_str()));
        named
            .chain(in_same_file.filter(is_alike))
            .filter_map(|earlier| self.compare(earlier, finding))
            .collect()
    }

    /// `None` if `finding` cannot be a repeat of it, whatever it says.
    fn compare(&self, earlier: &EarlierFinding<'a>, finding: &Finding) -> Option<Like<'a>> {
        let entry = earlier.entry;
        let posted = self.ledger.original_of(entry).unwrap_or(entry);
        let place = self.locate(earlier).place_of(finding);

        // What is called fixed and is found again on its own code was not fixed.
        let state_of = |entry: &Entry| match self.closings.state_of(entry) {
            State::Fixed if place == Proximity::SameCode => entry.state.clone(),
            state => state,
        };
        let state = if entry.has_lost_its_thread() {
            // While it is open, the finding needs a thread, and so is better posted than kept
            // quiet.
            Some(state_of(entry))
                .filter(|state| !matches!(state, State::Open | State::Withdrawn))?
        } else if entry.is_quiet_repeat() {
            // It can only say that a finding is kept already, and only while it is kept.
            let states = [state_of(entry), self.closings.state_of(posted)];
            Some(State::Open).filter(|open| states.iter().all(|state| state == open))?
        } else {
            state_of(posted)
        };

        let subject = CodeNames::of_finding(finding, &finding.code);
        let is_same_kind = (entry.severity == Severity::Praise) == finding.is_praise();
        is_same_kind.then_some(Like {
            entry,
            posted,
            state,
            place,
            has_other_subject: subject.differs_from(&CodeNames::of_entry(entry, &finding.code)),
        })
    }

    fn listed<'s>(
        &'s self,
        list: Option<&'s Vec<usize>>,
    ) -> impl Iterator<Item = &'s EarlierFinding<'a>> {
        list.into_iter().flatten().map(|&at| &self.all[at])
    }

    fn locate<'s>(&self, earlier: &'s EarlierFinding<'a>) -> &'s LocatedEntry<'a> {
        let locate = || LocatedEntry::new(self.case, earlier.entry);
        earlier.located.get_or_init(locate)
    }
}
