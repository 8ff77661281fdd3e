//! The re-review policy: what a later pass may still raise.

use crate::domain::{
    case::Case,
    diff::LineKind,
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
    let mut allowance = allowance(case);
    for finding in by_priority(findings) {
        if !applies_to(case, finding) {
            continue;
        }
        let is_admitted = admits(case, finding, allowance);
        finding.is_exception = is_admitted && case.settings.rereview == Rereview::Closed;

        if is_admitted || case.settings.admits_anywhere(finding.claim.severity) {
            allowance = allowance.saturating_sub(1);
        } else {
            finding.discard(Reason::Policy);
        }
    }
}

/// Whether [`check`] would keep this finding, if it were the only one.
pub(super) fn would_admit(case: &Case, finding: &Finding) -> bool {
    case.settings.admits_anywhere(finding.claim.severity)
        || !applies_to(case, finding)
        || admits(case, finding, allowance(case))
}

fn applies_to(case: &Case, finding: &Finding) -> bool {
    if case.settings.rereview == Rereview::Open || case.last_pass().is_none() {
        return false;
    }
    // For a file that no pass has covered, this one is the first.
    let file = case.diff.index_of(&finding.claim.path);
    file.and_then(|at| case.scope.coverage_of(at)) != Some(Coverage::Unseen)
}

fn admits(case: &Case, finding: &Finding, allowance: usize) -> bool {
    if finding.is_praise() {
        false
    } else if case.settings.rereview == Rereview::Closed {
        is_new_defect(case, finding)
    } else {
        allowance > 0 && !case.new_lines_under(finding).is_empty()
    }
}

/// The one exception to a closed list: a bug or a security hole that was added after it closed.
fn is_new_defect(case: &Case, finding: &Finding) -> bool {
    let is_defect = matches!(
        finding.claim.category,
        Some(Category::Bug | Category::Security)
    );
    is_defect
        && case
            .new_lines_under(finding)
            .iter()
            .any(|line| line.kind == LineKind::Added)
}
