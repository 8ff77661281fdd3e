//! Of findings in this pass that say the same, as two parts may, only the most serious stays.

use std::collections::HashMap;

use super::likeness::{Bar, Statement};
use crate::domain::{
    diff::Side,
    finding::{Finding, Reason, by_priority},
};

/// Findings are compared only within such a group.
#[derive(PartialEq, Eq, Hash)]
struct Group {
    path: String,
    side: Option<Side>,
    /// Praise and blame for the same lines use many of the same words.
    is_praise: bool,
}

struct Kept {
    statement: Statement,
    first: u32,
    last: u32,
}

pub fn check(findings: &mut [Finding]) {
    let mut groups: HashMap<Group, Vec<Kept>> = HashMap::new();
    for finding in by_priority(findings) {
        let group = Group {
            path: finding.claim.path.clone(),
            side: finding.anchor.map(|anchor| anchor.side),
            is_praise: finding.is_praise(),
        };
        let kept = groups.entry(group).or_default();
        let statement = Statement::of_finding(finding);
        let (first, last) = finding.lines();

        let mut overlapping = kept
            .iter()
            .filter(|other| first <= other.last && other.first <= last);
        // One model that lists two findings means two, unless they are nearly the same words.
        if overlapping.any(|other| statement.repeats(&other.statement, Bar::Higher)) {
            finding.discard(Reason::Duplicate);
        } else {
            kept.push(Kept {
                statement,
                first,
                last,
            });
        }
    }
}
