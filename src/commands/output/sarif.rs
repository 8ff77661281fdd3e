//! Findings as a SARIF 2.1.0 log, which editors and code scanning read.

use std::collections::BTreeSet;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use crate::{
    base::limits,
    domain::{
        diff::{Diff, File, Side},
        finding::Finding,
        severity::Severity,
    },
};

/// The characters of a path that are percent-encoded in its URI.
const ENCODED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

pub fn log(diff: &Diff, findings: &[Finding]) -> Value {
    // Readers of SARIF show every result as a problem, and praise is none.
    let problems: Vec<&Finding> = findings
        .iter()
        .filter(|finding| finding.counts() && finding.claim.severity != Severity::Praise)
        .collect();
    let results: Vec<Value> = problems.iter().map(|it| result(diff, it)).collect();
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

fn result(diff: &Diff, finding: &Finding) -> Value {
    let claim = &finding.claim;
    let file = diff.file(&claim.path);
    let mut result = json!({
        "ruleId": rule_id(finding),
        "level": level(claim.severity),
        "message": { "text": claim.body.raw() },
        "locations": [{ "physicalLocation": location(file, finding) }],
        "properties": {
            "confidence": claim.confidence,
            "id": finding.id,
            "title": claim.headline(limits::TITLE_CHARS),
        },
    });
    // Only the suggestion of an anchored finding was checked against the code.
    if let Some(suggestion) = &claim.suggestion
        && let Some((file, anchor)) = file.zip(finding.anchor)
    {
        let mut replaced = file.range_on(anchor.side, anchor.first(), anchor.line);
        let newline = if replaced.any(|line| line.text.ends_with('\r')) {
            "\r\n"
        } else {
            "\n"
        };
        result["fixes"] = json!([fix(finding, &suggestion.raw().replace('\n', newline))]);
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

/// Code scanning refuses a result without a line, and SARIF has no line 0.
fn location(file: Option<&File>, finding: &Finding) -> Value {
    let (first, last) = match finding.side() {
        Side::Right => finding.lines(),
        Side::Left => {
            let line = file.and_then(|file| line_beside_deleted(file, finding.line()));
            (line.unwrap_or(1), line.unwrap_or(1))
        }
    };
    json!({
        "artifactLocation": artifact(finding),
        "region": { "startLine": first.max(1), "endLine": last.max(1) },
    })
}

/// The line of the head that stands where this line of the base did or, at the file's end, above.
fn line_beside_deleted(file: &File, deleted: u32) -> Option<u32> {
    let next = file.range_on(Side::Left, deleted, deleted).next()?.new;
    let (_, last_of_hunk) = file.hunk_at(Side::Left, deleted)?.span(Side::Right)?;
    Some(next.min(last_of_hunk))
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
