//! Of findings in this pass that say the same, as two parts or two looks may, only the most serious
//! stays.

use std::{cmp::Reverse, collections::HashMap};

use super::likeness::{Statement, Threshold, have_different_subjects};
use crate::domain::finding::{Finding, Reason, by_priority};

struct Kept<'a> {
    finding: &'a Finding,
    statement: Statement,
}

pub fn check(findings: &mut [Finding]) {
    let mut by_path: HashMap<String, Vec<Kept>> = HashMap::new();
    let mut findings = by_priority(findings);
    // A look that only says it again, however surely, has added nothing.
    findings.sort_by_key(|it| (Reverse(it.claim.severity), it.look.map(|look| look.number)));
    for finding in findings {
        let kept = by_path.entry(finding.claim.path.clone()).or_default();
        let statement = Statement::of_finding(finding);

        let is_duplicate = kept.iter().any(|other| {
            may_be_one(finding, other.finding)
                && statement.repeats(&other.statement, Threshold::Higher)
        });
        if is_duplicate {
            finding.discard(Reason::Duplicate);
        } else {
            kept.push(Kept { finding, statement });
        }
    }
}

fn may_be_one(finding: &Finding, other: &Finding) -> bool {
    // Praise and blame for the same lines use many of the same words.
    if !finding.overlaps(other) || finding.is_praise() != other.is_praise() {
        return false;
    }
    if !finding.claim.severity.is_serious() || finding.claim.body == other.claim.body {
        return true;
    }
    // One answer that lists two serious findings means two, however alike they are worded.
    finding.look != other.look && !have_different_subjects(finding, other)
}
