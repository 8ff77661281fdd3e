//! Findings as a SARIF 2.1.0 log, which editors and code scanning read.

use std::collections::BTreeSet;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::domain::{diff::Side, finding::Finding, severity::Severity};

/// The characters of a path that are percent-encoded in its URI.
const ENCODED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

pub fn log(findings: &[Finding]) -> Value {
    // Readers of SARIF show every result as a problem, and praise is none.
    let problems: Vec<&Finding> = findings
        .iter()
        .filter(|finding| finding.counts() && finding.claim.severity != Severity::Praise)
        .collect();
    let results: Vec<Value> = problems.iter().copied().map(result).collect();
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": driver(&problems) },
            "results": results,
        }],
    })
}

/// Describes Pavo, and the rules that the results refer to.
fn driver(findings: &[&Finding]) -> Value {
    let rule_ids: BTreeSet<&str> = findings.iter().copied().map(rule_id).collect();
    let rules: Vec<Value> = rule_ids.iter().map(|id| json!({ "id": id })).collect();
    json!({
        "name": "Pavo",
        "version": env!("CARGO_PKG_VERSION"),
        "informationUri": env!("CARGO_PKG_REPOSITORY"),
        "rules": rules,
    })
}

fn rule_id(finding: &Finding) -> &'static str {
    match finding.claim.category {
        Some(category) => category.name(),
        None => "finding",
    }
}

fn result(finding: &Finding) -> Value {
    let claim = &finding.claim;
    let mut result = json!({
        "ruleId": rule_id(finding),
        "level": level(claim.severity),
        "message": { "text": claim.body.raw() },
        "locations": [{ "physicalLocation": location(finding) }],
        "properties": { "confidence": claim.confidence },
    });
    // Only the suggestion of an anchored finding was checked against the code.
    if let Some(suggestion) = &claim.suggestion
        && finding.anchor.is_some()
    {
        result["fixes"] = json!([fix(finding, suggestion.raw())]);
    }
    result
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Critical => "error",
        Severity::Warning => "warning",
        Severity::Suggestion => "note",
        Severity::Praise => "none",
    }
}

fn location(finding: &Finding) -> Value {
    let mut location = json!({ "artifactLocation": artifact(finding) });
    let (first, last) = finding.lines();
    // A deleted line has no number in the file as it is, and SARIF has no line 0.
    if finding.side() == Side::Right && first > 0 {
        location["region"] = json!({ "startLine": first, "endLine": last });
    }
    location
}

fn artifact(finding: &Finding) -> Value {
    let uri = utf8_percent_encode(&finding.claim.path, ENCODED_IN_PATH).to_string();
    json!({ "uri": uri, "uriBaseId": "%SRCROOT%" })
}

fn fix(finding: &Finding, replacement: &str) -> Value {
    let (first, last) = finding.lines();
    let region = if replacement.is_empty() {
        // A region of whole lines ends before its last newline, which a deletion must take too.
        json!({ "startLine": first, "startColumn": 1, "endLine": last + 1, "endColumn": 1 })
    } else {
        json!({ "startLine": first, "endLine": last })
    };
    json!({
        "artifactChanges": [{
            "artifactLocation": artifact(finding),
            "replacements": [{
                "deletedRegion": region,
                "insertedContent": { "text": replacement },
            }],
        }],
    })
}
