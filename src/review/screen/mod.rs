//! Screening: decides each finding's fate, and which earlier findings close.
//!
//! Each check is a file with a function `check`, and [`screen`] gives their order. A check gets the
//! findings as a slice, so it can fold or drop one but never remove it.

pub mod anchor;
mod closing;
mod confidence;
mod duplicate;
mod likeness;
mod merge;
pub mod repeat;
pub mod rereview;
mod severity;
pub mod suggestion;
mod verification;
pub mod wording;

use self::{closing::Closings, merge::Merged};
use crate::{
    base::{
        error::{Error, Result},
        text::Untrusted,
    },
    domain::{
        case::Case,
        evidence::Evidence,
        finding::{Fate, Finding, Reason},
        ledger::Doubts,
    },
};

/// The model's answers, merged and checked.
#[derive(Clone, Debug)]
pub struct Screening {
    /// The summary of the whole change, then those of parts that could not be judged.
    pub summaries: Vec<Untrusted>,
    /// In the order of the answers.
    pub findings: Vec<Finding>,
    /// What becomes of earlier findings.
    pub closings: Closings,
    /// The files that the model saw whole.
    pub covered: Vec<String>,
    /// Why parts were not reviewed.
    pub failures: Vec<Error>,
    /// Some serious findings should have been verified and were not.
    pub unverified: bool,
    pub doubts: Doubts,
}

/// Fails only if every call failed.
pub fn screen(case: &Case, evidence: &Evidence) -> Result<Screening> {
    let merged = Merged::of(evidence)?;
    let mut findings: Vec<_> = merged.claims.into_iter().map(Finding::new).collect();

    confidence::check(case, &mut findings);
    // The checks after this one compare findings by where they really sit.
    anchor::check(case, &mut findings);
    suggestion::check(case, &evidence.sources, &mut findings);
    duplicate::check(&mut findings);
    repeat::check(case, &case.ledger, &mut findings);
    // After the repeats, which must not use up what the policy allows.
    rereview::check(case, &mut findings);
    severity::check(case, &mut findings);
    // Last, because the verifier was shown only what the other checks left standing.
    verification::check(case, evidence, &mut findings);

    Ok(Screening {
        summaries: merged.summaries,
        closings: closing::check(
            case,
            &merged.called_fixed,
            &merged.called_answered,
            &findings,
        ),
        covered: merged.covered,
        failures: merged.failures,
        unverified: verification::is_lacking(case, &findings),
        doubts: Doubts {
            unjudged: merged.unjudged,
            malformed: serious_but_dropped(&findings, Reason::Malformed),
            uncertain: serious_but_dropped(&findings, Reason::Uncertain),
            untracked: false,
        },
        findings,
    })
}

fn serious_but_dropped(findings: &[Finding], reason: Reason) -> usize {
    findings
        .iter()
        .filter(|finding| {
            finding.fate == Fate::Dropped(reason) && finding.claim.severity.is_serious()
        })
        .count()
}
