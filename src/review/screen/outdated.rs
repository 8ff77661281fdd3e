//! Drops what a run that finishes late has found in code that is no longer there.
//!
//! The newer head's own review has read whatever replaced it. Everything else is as true of that
//! head as of the old one, and is posted.

use crate::domain::{
    case::Case,
    diff::{Diff, Line, LineKind, delta::Delta},
    finding::{Finding, Reason, by_priority},
    latest::Latest,
};

pub fn check(case: &Case, latest: &Latest, findings: &mut [Finding]) {
    let Some(newer) = latest.newer_diff.as_ref().filter(|_| latest.is_outdated()) else {
        return;
    };
    let delta = Delta::between(&case.diff, newer);
    for finding in by_priority(findings) {
        if is_replaced(case, finding, newer, &delta) {
            finding.discard(Reason::Outdated);
        }
    }
}

fn is_replaced(case: &Case, finding: &Finding, newer: &Diff, delta: &Delta) -> bool {
    let path = &finding.claim.path;
    if !delta.touches(path) {
        return false;
    }
    let Some(file_now) = newer.file(delta.moved.get(path).unwrap_or(path)) else {
        return true;
    };
    let (Some(anchor), Some(file)) = (finding.anchor, case.diff.file(path)) else {
        return false;
    };

    let anchored = file.range_on(anchor.side, anchor.first(), anchor.line);
    let (context, edits): (Vec<&Line>, Vec<&Line>) =
        anchored.partition(|line| line.kind == LineKind::Context);
    // A range is about the edits in it, if it has any.
    let lines = if edits.is_empty() { context } else { edits };
    let mut lines = lines.into_iter();
    lines.all(|line| file_now.lines_like(anchor.side, line.text).is_empty())
}
