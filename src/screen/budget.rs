//! The re-review policy: what a later pass may still raise.

use std::collections::HashSet;

use super::{Fate, Finding, Reason, by_priority};
use crate::{
    answer::{Category, Severity},
    case::Case,
    config::Rereview,
    diff::{Line, LineKind},
    scope::Debt,
};

/// How many new findings `shrinking` admits in this pass.
pub fn allowance(case: &Case) -> usize {
    if case.pass() <= 2 && !case.ledger.has_reviewed(&case.snapshot.change.head) {
        2
    } else {
        0
    }
}

pub(super) fn check(case: &Case, findings: &mut [Finding]) {
    if case.settings.rereview == Rereview::Open || case.last().is_none() {
        return;
    }
    let unseen = case
        .scope
        .sent
        .iter()
        .filter(|sent| sent.debt == Debt::Unseen);
    let on_first_pass: HashSet<_> = unseen
        .map(|sent| &case.diff.files[sent.file].path)
        .collect();
    let mut left = allowance(case);
    for finding in by_priority(findings)
        .into_iter()
        .filter(|finding| !on_first_pass.contains(&finding.claim.path))
    {
        let claim = &finding.claim;
        let admitted = match case.settings.rereview {
            _ if claim.severity == Severity::Praise => false,
            Rereview::Closed => {
                let is_defect = matches!(claim.category, Some(Category::Bug | Category::Security));
                finding.exception = is_defect
                    && fresh_lines(case, finding)
                        .iter()
                        .any(|line| line.kind == LineKind::Added);
                finding.exception
            }
            _ => left > 0 && !fresh_lines(case, finding).is_empty(),
        };
        if admitted || case.settings.admits_anywhere(finding.claim.severity) {
            left = left.saturating_sub(1);
        } else {
            finding.fate = Fate::Dropped(Reason::Policy);
        }
    }
}

/// The anchored lines that the author changed since the last pass.
fn fresh_lines<'a>(case: &Case<'a>, finding: &Finding) -> Vec<Line<'a>> {
    let found = || {
        let (anchor, path) = (finding.anchor?, &finding.claim.path);
        let fresh = &case.delta.as_ref()?.files.get(path)?.fresh;
        let lines = case
            .diff
            .file(path)?
            .range(anchor.side, anchor.first(), anchor.line)
            .iter();
        Some(
            lines
                .filter(|line| line.number(anchor.side).is_some() && fresh.contains(&line.place()))
                .copied()
                .collect(),
        )
    };
    found().unwrap_or_default()
}
