//! What `pavo findings --format json` prints.

use serde::Serialize;

use crate::{
    base::{limits, text::Untrusted},
    domain::{
        diff::Side,
        finding::{Fate, Finding, Reason},
        ids::FindingId,
        severity::{Category, Severity},
    },
};

#[derive(Debug, Serialize)]
pub struct Listing {
    pub findings: Vec<OpenFinding>,
}

#[derive(Debug, Serialize)]
pub struct OpenFinding {
    id: Option<FindingId>,
    severity: Severity,
    category: Option<Category>,
    path: String,
    /// Its line, or the last of its range. Absent for a finding on a whole file.
    line: Option<u32>,
    start_line: Option<u32>,
    side: Side,
    /// Its code has changed since, so `line` is only about where it stood.
    outdated: bool,
    code: Vec<String>,
    title: String,
    body: Untrusted,
    /// The checked replacement of those lines. An empty string deletes them.
    suggestion: Option<Untrusted>,
    /// Instructions for a coding agent.
    fix_prompt: Option<Untrusted>,
    /// Where it is on a pull request.
    url: Option<String>,
}

impl OpenFinding {
    pub fn new(finding: &Finding, url: Option<String>) -> Self {
        let claim = &finding.claim;
        Self {
            id: finding.id.clone(),
            severity: claim.severity,
            category: claim.category,
            path: claim.path.clone(),
            line: Some(finding.line()).filter(|&line| line > 0),
            start_line: finding.anchor.and_then(|anchor| anchor.start_line),
            side: finding.side(),
            outdated: finding.fate == Fate::Folded(Reason::Outdated),
            code: finding.code.clone(),
            title: claim.headline(limits::TITLE_CHARS),
            body: claim.body.clone(),
            suggestion: claim.suggestion.clone(),
            fix_prompt: claim.fix_prompt.clone(),
            url,
        }
    }
}
