//! A pass that is over, with all that is reported beside its conclusion.

use super::listing::ListedFinding;
use crate::{
    domain::{
        case::Case, evidence::Evidence, finding::Finding, ids::FindingId, ledger::Entry,
        overview::Overview, severity::Severity,
    },
    review::conclusion::Conclusion,
};

pub struct Reviewed<'a> {
    pub case: &'a Case<'a>,
    pub evidence: &'a Evidence,
    /// Its findings include the earlier ones that are still open.
    pub conclusion: Conclusion,
    /// The ids of those.
    pub earlier: Vec<FindingId>,
    /// What the bot has open on the pull request, if that counts too.
    pub on_pull_request: Vec<ListedFinding>,
}

impl<'a> Reviewed<'a> {
    pub fn new(case: &'a Case, evidence: &'a Evidence, conclusion: Conclusion) -> Self {
        Self {
            case,
            evidence,
            conclusion,
            earlier: Vec::new(),
            on_pull_request: Vec::new(),
        }
    }

    /// Reports these with the new ones. Nothing else keeps them in sight, as a thread would.
    pub fn add_earlier(&mut self, findings: impl IntoIterator<Item = Finding>) {
        for finding in findings {
            self.earlier.extend(finding.id.clone());
            self.conclusion.findings.push(finding);
        }
    }

    pub fn new_findings(&self) -> &[Finding] {
        let findings = &self.conclusion.findings;
        &findings[..findings.len() - self.earlier.len()]
    }

    pub fn fails_on(&self, least: Severity) -> bool {
        let mut posted = self.on_pull_request.iter();
        self.conclusion.standing.fails_on(least)
            || posted.any(|listed| listed.finding.claim.severity >= least)
    }

    pub(super) fn is_earlier(&self, finding: &Finding) -> bool {
        let id = finding.id.as_ref();
        id.is_some_and(|id| self.earlier.contains(id))
    }

    /// Empty if the model has not run, since it may then be of another version of the work.
    pub(super) fn overview(&self) -> Overview {
        let is_current = self.evidence.has_answers();
        let overview = is_current.then(|| self.conclusion.overview.as_answered());
        overview.unwrap_or_default()
    }

    /// The earlier findings that this pass closed.
    pub(super) fn fixed(&self) -> impl Iterator<Item = &Entry> {
        let fixed = self.case.ledger.entries_named(&self.conclusion.meta.fixed);
        // The user has not heard of it.
        fixed.filter(|entry| entry.quiet.is_none())
    }
}
