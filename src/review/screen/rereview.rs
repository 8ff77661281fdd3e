//! The re-review policy: what a later pass may still raise.

use std::collections::HashSet;

use crate::domain::{
    case::Case,
    diff::{Line, LineKind},
    finding::{Finding, Reason, by_priority},
    scope::Coverage,
    settings::Rereview,
    severity::Category,
};

/// New findings that `shrinking` admits on the second pass. It admits none after that.
const SECOND_PASS_FINDINGS: usize = 2;

/// How many new findings `shrinking` admits in this pass.
pub fn allowance(case: &Case) -> usize {
    // Asking again for the same head must not renew the allowance.
    let is_new_head = !case.ledger.has_reviewed(case.head());
    if case.pass_number() <= 2 && is_new_head {
        SECOND_PASS_FINDINGS
    } else {
        0
    }
}

pub fn check(case: &Case, findings: &mut [Finding]) {
    let policy = case.settings.rereview;
    if policy == Rereview::Open || case.last_pass().is_none() {
        return;
    }
    // For a file that no pass has covered, this one is the first.
    let unseen = case.scope.files_with(Coverage::Unseen);
    let on_first_pass: HashSet<_> = unseen.map(|at| &case.diff.files[at].path).collect();

    let mut allowance = allowance(case);
    for finding in by_priority(findings) {
        if on_first_pass.contains(&finding.claim.path) {
            continue;
        }
        let is_admitted = if finding.is_praise() {
            false
        } else if policy == Rereview::Closed {
            finding.is_exception = is_new_defect(case, finding);
            finding.is_exception
        } else {
            allowance > 0 && !new_lines_under(case, finding).is_empty()
        };

        if is_admitted || case.settings.admits_anywhere(finding.claim.severity) {
            allowance = allowance.saturating_sub(1);
        } else {
            finding.discard(Reason::Policy);
        }
    }
}

/// The one exception to a closed list: a bug or a security hole that was added after it closed.
fn is_new_defect(case: &Case, finding: &Finding) -> bool {
    let is_defect = matches!(
        finding.claim.category,
        Some(Category::Bug | Category::Security)
    );
    is_defect
        && new_lines_under(case, finding)
            .iter()
            .any(|line| line.kind == LineKind::Added)
}

/// The anchored lines that the author changed since the last pass.
fn new_lines_under<'c>(case: &'c Case, finding: &Finding) -> Vec<&'c Line<'c>> {
    let path = &finding.claim.path;
    let edit = case.delta.as_ref().and_then(|delta| delta.files.get(path));
    let (Some(anchor), Some(edit), Some(file)) = (finding.anchor, edit, case.diff.file(path))
    else {
        return Vec::new();
    };
    file.range(anchor.side, anchor.first(), anchor.line)
        .iter()
        .filter(|line| line.number(anchor.side).is_some() && edit.new_lines.contains(&line.place()))
        .collect()
}
