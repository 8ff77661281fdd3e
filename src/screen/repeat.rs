//! Nothing is said twice. Two findings are one if they sit on the same code and are worded alike.

use std::{cell::OnceCell, collections::HashMap};

use super::{
    Fate, Finding, Reason, by_priority,
    wording::{SAME, Wording},
};
use crate::{
    answer::{Category, Severity},
    case::Case,
    history::ledger::{Entry, Ledger, State},
    text::Untrusted,
};

/// Lines within which a finding may be the same, at a higher bar.
const NEAR: u32 = 3;
/// The same, once the earlier finding's code is gone and its line number is only a hint.
const AROUND: u32 = 10;
const HIGHER_BAR: f32 = SAME * 1.5;

/// A finding's text, whose terms are worked out only if another finding sits close by.
struct Said {
    text: Untrusted,
    category: Option<Category>,
    wording: OnceCell<Wording>,
    /// The terms of the code under it.
    code: OnceCell<Wording>,
}

impl Said {
    fn new(text: &Untrusted, category: Option<Category>) -> Self {
        Self {
            text: text.clone(),
            category,
            wording: OnceCell::new(),
            code: OnceCell::new(),
        }
    }

    fn wording(&self) -> &Wording {
        self.wording.get_or_init(|| Wording::of(&self.text))
    }

    /// `code` is what this one sits on.
    fn repeats(&self, other: &Self, code: &[String], bar: f32) -> bool {
        let differs = self
            .category
            .zip(other.category)
            .is_some_and(|(a, b)| a != b);
        let bar = if differs { bar.max(HIGHER_BAR) } else { bar };
        let code = self.code.get_or_init(|| Wording::of_plain(&code.join(" ")));
        self.text == other.text || self.wording().similarity(other.wording(), code) >= bar
    }
}

/// Of findings in this pass that say the same, such as two parts may give, the most serious stays.
pub(super) fn within_pass(findings: &mut [Finding]) {
    let mut kept: HashMap<_, Vec<_>> = HashMap::new();
    for finding in by_priority(findings) {
        let (said, (first, last)) = (
            Said::new(&finding.claim.body, finding.claim.category),
            finding.lines(),
        );
        let place = (
            finding.claim.path.clone(),
            finding.anchor.map(|anchor| anchor.side),
            finding.claim.severity == Severity::Praise,
        );
        let others = kept.entry(place).or_default();
        // One model listing two findings means two, unless they are nearly the same words.
        let same = |(other, from, to): &(Said, u32, u32)| {
            first <= *to && *from <= last && said.repeats(other, &finding.code, HIGHER_BAR)
        };
        if others.iter().any(same) {
            finding.fate = Fate::Dropped(Reason::Duplicate);
        } else {
            others.push((said, first, last));
        }
    }
}

/// An earlier finding, and where its code is now.
struct Earlier<'l> {
    entry: &'l Entry<'l>,
    said: Said,
    lines: OnceCell<Vec<u32>>,
}

/// Marks the findings that repeat one in `ledger`, and sets their `same_as`.
pub fn of_earlier(case: &Case, ledger: &Ledger, findings: &mut [Finding]) {
    let mut by_path: HashMap<_, Vec<_>> = HashMap::new();
    // What was fixed and is found again has come back, and is new.
    for entry in ledger
        .entries
        .iter()
        .filter(|entry| entry.state != State::Fixed)
    {
        let earlier = Earlier {
            entry,
            said: Said::new(&entry.text, entry.category),
            lines: OnceCell::new(),
        };
        by_path
            .entry(case.follow(&entry.path))
            .or_default()
            .push(earlier);
    }
    for finding in by_priority(findings) {
        let (said, severity) = (
            Said::new(&finding.claim.body, finding.claim.category),
            finding.claim.severity,
        );
        let named = finding
            .claim
            .same_as
            .as_deref()
            .and_then(|id| ledger.entry(id))
            .filter(|entry| entry.state != State::Fixed);
        let nearby = by_path
            .get(finding.claim.path.as_str())
            .into_iter()
            .flatten();
        let alike = nearby.filter(|earlier| {
            bar(case, earlier, finding)
                .is_some_and(|bar| said.repeats(&earlier.said, &finding.code, bar))
        });
        let same_kind =
            |entry: &&Entry| (entry.severity == Severity::Praise) == (severity == Severity::Praise);
        let original = named
            .into_iter()
            .chain(alike.map(|earlier| earlier.entry))
            .filter(same_kind)
            .max_by_key(|entry| entry.severity);
        finding.claim.same_as = original.map(|entry| entry.id.clone());
        let Some(original) = original else { continue };

        let may_rise = case.settings.admits_anywhere(severity);
        let is_live = match original.state {
            State::Open => true,
            // What a person settled as optional, they have not settled as serious.
            State::Settled(_) => !original.severity.is_serious(),
            State::Answered => case.settings.approve && severity == Severity::Critical,
            State::Fixed | State::Withdrawn => false,
        };
        if !(may_rise && is_live && severity.is_serious() && severity > original.severity) {
            finding.fate = Fate::Dropped(Reason::Repeat);
        } else if original.thread.is_some() {
            finding.fold(Reason::Escalated);
        }
    }
}

/// How alike the wording must be for `finding` to repeat `earlier`, or `None` if they are at different places.
fn bar(case: &Case, earlier: &Earlier, finding: &Finding) -> Option<f32> {
    let (entry, (first, last)) = (earlier.entry, finding.lines());
    let Some(stated) = entry.line else {
        return Some(HIGHER_BAR);
    };
    let distance = |line: u32| first.saturating_sub(line).max(line.saturating_sub(last));
    let lines = earlier.lines.get_or_init(|| {
        let lines: Vec<_> = case
            .lines_under(entry)
            .filter_map(|line| line.number(entry.side))
            .collect();
        // GitHub follows a thread across pushes, which tells it from the same code elsewhere in the file.
        let is_followed =
            entry.thread.is_some_and(|thread| !thread.outdated) && lines.contains(&stated);
        if is_followed || !entry.has_telling_code() {
            lines
                .into_iter()
                .min_by_key(|line| line.abs_diff(stated))
                .into_iter()
                .collect()
        } else {
            lines
        }
    });
    match lines.iter().map(|&line| distance(line)).min() {
        Some(0) => Some(SAME),
        Some(apart) => (apart <= NEAR).then_some(HIGHER_BAR),
        None if distance(stated) <= NEAR => Some(SAME),
        None => (distance(stated) <= AROUND).then_some(HIGHER_BAR),
    }
}
