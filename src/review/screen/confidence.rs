//! Drops the findings that the model checked too little.

use crate::domain::{
    case::Case,
    finding::{Finding, Reason, by_priority},
};

pub fn check(case: &Case, findings: &mut [Finding]) {
    for finding in by_priority(findings) {
        // Praise asks nothing of the author, so it costs nothing if it is wrong.
        if !finding.is_praise() && finding.claim.confidence < case.settings.min_confidence {
            finding.discard(Reason::LowConfidence);
        }
    }
}
