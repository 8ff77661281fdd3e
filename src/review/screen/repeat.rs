//! Nothing is said twice. A finding repeats an earlier one if the model says so, or if both sit on
//! the same code and are worded alike.

use std::{cell::OnceCell, collections::HashMap};

use super::likeness::{Bar, Statement};
use crate::domain::{
    case::Case,
    finding::{Finding, Reason, by_priority},
    ledger::{Entry, Ledger, State},
    severity::Severity,
};

/// Lines within which a finding may be the same as one on other code.
const NEAR: u32 = 3;
/// The same, once the earlier finding's code is gone and its line number is only a hint.
const AROUND: u32 = 10;

/// Sets each finding's `same_as` to the entry of `ledger` that it repeats, and keeps it quiet.
pub fn check(case: &Case, ledger: &Ledger, findings: &mut [Finding]) {
    let earlier = EarlierFindings::new(case, ledger);
    for finding in by_priority(findings) {
        let original = earlier.original_of(finding);
        finding.claim.same_as = original.map(|entry| entry.id.clone());
        let Some(original) = original else {
            continue;
        };
        if !escalates(case, original, finding.claim.severity) {
            finding.discard(Reason::Repeat);
        } else if original.has_thread() {
            // It counts at its new severity, but the problem needs no second thread.
            finding.fold(Reason::Escalated);
        }
    }
}

/// Whether raising `original` again, at this severity, is news.
fn escalates(case: &Case, original: &Entry, severity: Severity) -> bool {
    let is_worse = severity.is_serious() && severity > original.severity;
    let may_be_raised_again = match original.state {
        State::Open => true,
        // What a person settled as optional, they have not settled as serious.
        State::Settled(_) => !original.severity.is_serious(),
        State::Answered => case.settings.must_be_fixed(severity),
        State::Fixed | State::Withdrawn => false,
    };
    is_worse && may_be_raised_again && case.settings.admits_anywhere(severity)
}

/// What was fixed and is found again has come back, and is new.
fn can_be_repeated(entry: &&Entry) -> bool {
    entry.state != State::Fixed
}

struct EarlierFindings<'a> {
    case: &'a Case<'a>,
    ledger: &'a Ledger,
    by_path: HashMap<&'a str, Vec<Earlier<'a>>>,
}

struct Earlier<'a> {
    entry: &'a Entry,
    statement: Statement,
    /// The lines on which its code is now.
    lines: OnceCell<Vec<u32>>,
}

impl<'a> EarlierFindings<'a> {
    fn new(case: &'a Case, ledger: &'a Ledger) -> Self {
        let mut by_path: HashMap<_, Vec<_>> = HashMap::new();
        for entry in ledger.entries().iter().filter(can_be_repeated) {
            by_path
                .entry(case.current_path(entry))
                .or_default()
                .push(Earlier {
                    entry,
                    statement: Statement::of_entry(entry),
                    lines: OnceCell::new(),
                });
        }
        Self {
            case,
            ledger,
            by_path,
        }
    }

    /// The most serious of the earlier findings that `finding` repeats.
    fn original_of(&self, finding: &Finding) -> Option<&'a Entry> {
        let named = finding
            .claim
            .same_as
            .as_ref()
            .and_then(|id| self.ledger.entry(id));

        let statement = Statement::of_finding(finding);
        let in_same_file = self
            .by_path
            .get(finding.claim.path.as_str())
            .into_iter()
            .flatten();
        let alike = in_same_file.filter(|earlier| {
            let bar = earlier.bar_for(self.case, finding);
            bar.is_some_and(|bar| statement.repeats(&earlier.statement, bar))
        });

        named
            .filter(can_be_repeated)
            .into_iter()
            .chain(alike.map(|earlier| earlier.entry))
            .filter(|entry| (entry.severity == Severity::Praise) == finding.is_praise())
            .max_by_key(|entry| entry.severity)
    }
}

impl Earlier<'_> {
    /// How alike `finding` must be worded to repeat this one, or `None` if it sits elsewhere.
    fn bar_for(&self, case: &Case, finding: &Finding) -> Option<Bar> {
        let Some(stated_line) = self.entry.line else {
            // It is about the whole file.
            return Some(Bar::Higher);
        };
        let (first, last) = finding.lines();
        let distance = |line: u32| first.saturating_sub(line).max(line.saturating_sub(last));

        let lines = self
            .lines
            .get_or_init(|| self.find_lines(case, stated_line));
        match lines.iter().copied().map(distance).min() {
            Some(0) => Some(Bar::Usual),
            Some(..=NEAR) => Some(Bar::Higher),
            Some(_) => None,
            None if distance(stated_line) <= NEAR => Some(Bar::Usual),
            None => (distance(stated_line) <= AROUND).then_some(Bar::Higher),
        }
    }

    fn find_lines(&self, case: &Case, stated_line: u32) -> Vec<u32> {
        let entry = self.entry;
        let lines: Vec<_> = case
            .lines_under(entry)
            .iter()
            .filter_map(|line| line.number(entry.side))
            .collect();

        // GitHub follows a thread across pushes, which tells it from the same code elsewhere.
        let has_live_thread = entry.thread.is_some_and(|thread| !thread.outdated);
        let is_followed = has_live_thread && lines.contains(&stated_line);
        if entry.has_distinctive_code() && !is_followed {
            return lines;
        }
        let nearest = lines
            .into_iter()
            .min_by_key(|line| line.abs_diff(stated_line));
        nearest.into_iter().collect()
    }
}
