//! Findings as a SARIF 2.1.0 log.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::{answer::Severity, diff::Side, order::distinct, screen::Finding};

const IN_PATH: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

pub fn log(findings: &[Finding]) -> Value {
    let findings: Vec<_> = findings
        .iter()
        .filter(|f| f.counts() && f.claim.severity != Severity::Praise)
        .collect();
    let rules = distinct(findings.iter().map(|finding| rule(finding)));
    let driver = json!({
        "name": "Pavo",
        "version": env!("CARGO_PKG_VERSION"),
        "informationUri": env!("CARGO_PKG_REPOSITORY"),
        "rules": rules.into_iter().map(|id| json!({ "id": id })).collect::<Value>(),
    });
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{ "tool": { "driver": driver }, "results": findings.into_iter().map(result).collect::<Value>() }],
    })
}

fn rule(finding: &Finding) -> &'static str {
    finding
        .claim
        .category
        .map_or("finding", |category| category.name())
}

fn result(finding: &Finding) -> Value {
    let claim = &finding.claim;
    let artifact = json!({ "uri": utf8_percent_encode(&claim.path, IN_PATH).to_string(), "uriBaseId": "%SRCROOT%" });
    let mut location = json!({ "artifactLocation": artifact });
    let (first, last) = finding.lines();
    // A deleted line has no number in the file as it is.
    if first > 0
        && finding
            .anchor
            .map_or(claim.side != Some(Side::Left), |anchor| {
                anchor.side == Side::Right
            })
    {
        location["region"] = json!({ "startLine": first, "endLine": last });
    }
    let level = ["none", "note", "warning", "error"][claim.severity as usize];
    let mut result = json!({
        "ruleId": rule(finding),
        "level": level,
        "message": { "text": claim.body.raw() },
        "locations": [{ "physicalLocation": location }],
        "properties": { "confidence": claim.confidence },
    });
    if let Some(text) = claim
        .suggestion
        .as_ref()
        .filter(|_| finding.anchor.is_some())
        .map(|text| text.raw())
    {
        // A region of whole lines ends before its last newline, which a deletion must take too.
        let region = match text {
            "" => {
                json!({ "startLine": first, "startColumn": 1, "endLine": last + 1, "endColumn": 1 })
            }
            _ => json!({ "startLine": first, "endLine": last }),
        };
        let replacement = json!({ "deletedRegion": region, "insertedContent": { "text": text } });
        result["fixes"] = json!([{ "artifactChanges": [{ "artifactLocation": artifact, "replacements": [replacement] }] }]);
    }
    result
}
