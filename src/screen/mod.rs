//! Decides each finding's fate. One check a file; `screen` gives their order.

pub mod anchor;
pub mod budget;
mod closing;
mod finding;
pub mod repeat;
pub mod suggestion;
mod verification;
pub mod wording;

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Serialize;

pub use self::finding::{Fate, Finding, Reason, by_priority, tally};
use crate::{
    answer::{Opinion, ReviewAnswer, Severity},
    case::Case,
    error::{Error, Result},
    evidence::Evidence,
    history::marker::Doubts,
    text::Untrusted,
};

/// The model's answers, merged and checked.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Screening {
    /// The summary of the whole change, then those of parts that could not be judged.
    pub summaries: Vec<Untrusted>,
    /// In the order of the answers.
    pub findings: Vec<Finding>,
    /// Earlier findings that are now fixed.
    pub fixed: Vec<String>,
    /// Those that the model calls fixed although their file has not changed.
    pub unproven: Vec<String>,
    pub answered: Vec<String>,
    /// The files that the model saw whole.
    pub covered: Vec<String>,
    /// Why parts were not reviewed.
    pub failures: Vec<Error>,
    /// Some serious findings should have been verified and were not.
    pub unverified: bool,
    pub doubts: Doubts,
}

/// Fails only if the model was needed and no part has an answer.
pub fn screen(case: &Case, evidence: &Evidence) -> Result<Screening> {
    let (mut screening, answers) = merge(evidence)?;
    let findings = &mut screening.findings;
    for finding in by_priority(findings) {
        if finding.claim.severity != Severity::Praise
            && finding.claim.confidence < case.settings.min_confidence
        {
            finding.fate = Fate::Dropped(Reason::LowConfidence);
        }
    }
    anchor::check(case, findings);
    suggestion::check(case, &evidence.sources, findings);
    repeat::within_pass(findings);
    repeat::of_earlier(case, &case.ledger, findings);
    budget::check(case, findings);
    for finding in by_priority(findings) {
        // Praise is as welcome as a suggestion.
        if finding.claim.severity.max(Severity::Suggestion)
            < case.settings.min_severity_at(&finding.claim.path)
        {
            finding.fold(Reason::BelowSeverity);
        }
    }
    screening.unverified = case.snapshot.request.deep
        && !verification::apply(evidence.verification.as_ref(), findings);

    let dropped = |reason| {
        findings
            .iter()
            .filter(move |f| f.fate == Fate::Dropped(reason) && f.claim.severity.is_serious())
    };
    screening.doubts.malformed = dropped(Reason::Malformed).count();
    screening.doubts.uncertain = dropped(Reason::Uncertain).count();
    closing::check(case, &answers, &mut screening);
    Ok(screening)
}

fn merge(evidence: &Evidence) -> Result<(Screening, Vec<ReviewAnswer>)> {
    let (mut screening, mut answers, mut lost) = (Screening::default(), Vec::new(), HashSet::new());
    for run in &evidence.runs {
        match run.read(ReviewAnswer::read) {
            Ok(mut answer) => {
                let gave_serious = answer
                    .comments
                    .iter()
                    .any(|claim| claim.severity.is_serious());
                let unjudged = answer.verdict == Opinion::Comment && !gave_serious;
                screening.doubts.unjudged |= unjudged;
                if answers.is_empty() || (unjudged && screening.summaries.len() < 3) {
                    screening.summaries.push(answer.summary.clone());
                }
                screening
                    .findings
                    .extend(answer.comments.drain(..).map(Finding::new));
                screening.covered.extend(run.files.iter().cloned());
                answers.push(answer);
            }
            Err(failure) => {
                lost.extend(&run.files);
                if !screening.failures.contains(&failure) {
                    screening.failures.push(failure);
                }
            }
        }
    }
    // A file that is spread over several parts needs them all.
    screening.covered.retain(|path| !lost.contains(path));
    match screening.failures.first() {
        Some(failure) if answers.is_empty() => Err(failure.clone()),
        _ => Ok((screening, answers)),
    }
}
