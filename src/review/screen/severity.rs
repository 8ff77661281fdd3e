//! Folds the findings that are too minor for a thread of their own.

use crate::domain::{
    case::Case,
    finding::{Finding, Reason, by_priority},
    severity::Severity,
};

pub fn check(case: &Case, findings: &mut [Finding]) {
    for finding in by_priority(findings) {
        // Praise is as welcome as a suggestion.
        let severity = finding.claim.severity.max(Severity::Suggestion);
        if severity < case.settings.min_severity_at(&finding.claim.path) {
            finding.fold(Reason::BelowSeverity);
        }
    }
}
