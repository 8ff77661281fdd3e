//! Screening: decides each finding's fate, and which earlier findings close.
//!
//! Each check is a file with a function `check`, and [`screen`] gives their order. A check gets the
//! findings as a slice, so it can fold or drop one but never remove it.

pub mod anchor;
mod broken_guidance;
mod closing;
mod confidence;
mod duplicate;
mod likeness;
mod merge;
mod outdated;
pub mod overview;
mod quiet;
mod repeat;
pub mod rereview;
mod severity;
pub mod suggestion;
mod verification;
pub mod wording;

pub use self::merge::MissedLook;
use self::{closing::Closings, merge::Merged};
use crate::{
    base::{
        error::{Error, Result},
        text::Untrusted,
    },
    domain::{
        case::Case, evidence::Evidence, finding::Finding, latest::Latest, ledger::Doubts,
        overview::Overview,
    },
};

/// The model's answers, merged and checked.
#[derive(Clone, Debug)]
pub struct Screening {
    /// The summary of the whole change, then those of parts that could not be judged.
    pub summaries: Vec<Untrusted>,
    /// Of the change as it is now, whether or not the model has run.
    pub overview: Overview,
    /// What the author has changed since the last pass, if the model says.
    pub news: Option<Untrusted>,
    /// In the order of the answers, and then those that Pavo adds itself.
    pub findings: Vec<Finding>,
    /// What becomes of earlier findings.
    pub closings: Closings,
    /// The files that the model saw whole.
    pub covered: Vec<String>,
    /// Why parts were not reviewed.
    pub failures: Vec<Error>,
    pub missed_looks: Vec<MissedLook>,
    /// The files of those that are owed. They count as not reviewed.
    pub owed_a_look: Vec<String>,
    /// Some serious findings should have been verified and were not.
    pub unverified: bool,
    pub doubts: Doubts,
    /// The files that those are about.
    pub doubted: Vec<String>,
}

/// Fails only if every call failed.
pub fn screen(case: &Case, latest: &Latest, evidence: &Evidence) -> Result<Screening> {
    let mut merged = Merged::of(case, evidence)?;
    let mut findings = std::mem::take(&mut merged.findings);
    let mut closings = closing::check(case, latest, &merged);

    confidence::check(case, &mut findings);
    // The checks after this one compare findings by where they really sit.
    anchor::check(case, &mut findings);
    outdated::check(case, latest, &mut findings);
    suggestion::check(case, &evidence.sources, &mut findings);
    duplicate::check(&mut findings);
    repeat::check(case, &latest.ledger, &closings, &mut findings);
    closings.keep_open_what_is_found_again(&findings);
    // After the repeats, which must not use up what the policy allows.
    rereview::check(case, &mut findings);
    severity::check(case, &mut findings);
    // Last, because the verifier was shown only what the other checks left standing.
    verification::check(case, evidence, &mut findings);
    let unverified = verification::is_lacking(case, &findings);

    // What is kept quiet stands meanwhile, and is better placed by a run on the newer head.
    if !latest.has_new_head {
        findings.extend(quiet::raise(case, &latest.ledger, &findings, &mut closings));
    }
    if !latest.is_outdated() {
        findings.extend(broken_guidance::report(case, &latest.ledger, &mut closings));
    }
    let (doubts, doubted) = merge::doubts_of(case, &merged, &findings);
    Ok(Screening {
        summaries: merged.summaries(),
        overview: overview::after(case, &latest.ledger, &merged.accounts),
        news: merged.accounts.into_iter().find_map(|it| it.news),
        findings,
        closings,
        covered: merged.covered,
        failures: merged.failures,
        missed_looks: merged.missed_looks,
        owed_a_look: merged.owed_a_look,
        unverified,
        doubts,
        doubted,
    })
}
