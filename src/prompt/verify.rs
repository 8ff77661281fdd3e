//! The prompt of the independent run that tries to refute the serious findings.

use std::collections::HashSet;

use super::{Prompt, bounded, purpose, system};
use crate::{
    answer::schema,
    case::Case,
    diff::render,
    limits,
    screen::{Finding, Screening},
    text::{
        Untrusted,
        markdown::{blocks, fence, section},
    },
};

/// Lines shown on each side of a finding.
const SURROUNDINGS: u32 = 40;

/// The prompt and the indexes of the findings that it shows, or `None` if there is nothing to verify.
pub fn prepare(case: &Case, screening: &Screening) -> Option<(Prompt, Vec<usize>)> {
    let standing = screening
        .findings
        .iter()
        .enumerate()
        .filter(|(_, finding)| finding.stands());
    let (indexes, findings): (Vec<_>, Vec<_>) = standing.unzip();
    if !case.snapshot.request.deep || findings.is_empty() {
        return None;
    }
    let stated = findings.iter().enumerate().map(|(index, finding)| {
        let claim = &finding.claim;
        let text = format!(
            "{} line {}\n{}\n\n{}",
            render::quoted(&claim.path),
            finding.line(),
            finding.code.join("\n"),
            claim.body.raw()
        );
        format!(
            "## Index {index} ({})\n\n{}",
            claim.severity.name(),
            Untrusted::from(text).fenced(limits::TEXT_CHARS)
        )
    });
    let mut shown = HashSet::new();
    let diffs = findings
        .iter()
        .filter_map(|finding| surroundings(case, finding))
        .filter(|diff| shown.insert(diff.clone()));
    let message = blocks([
        purpose(&case.snapshot.change, &mut Vec::new()),
        bounded("Diff", diffs.collect(), &mut Vec::new()),
        section("Findings", &blocks(stated)),
    ]);
    Some((
        Prompt {
            system: system::verify(case),
            message,
            schema: schema::VERIFY,
            files: Vec::new(),
        },
        indexes,
    ))
}

/// The file's diff if it is short, and otherwise the lines around the finding.
fn surroundings(case: &Case, finding: &Finding) -> Option<String> {
    let file = case.diff.file(&finding.claim.path)?;
    if file.lines().count() <= 10 * SURROUNDINGS as usize {
        return Some(fence("diff", render::whole(file).trim_end()));
    }
    let anchor = finding.anchor?;
    let last = file
        .hunk_at(anchor.side, anchor.line)?
        .span(anchor.side)?
        .1
        .min(anchor.line + SURROUNDINGS);
    let lines = file.range(anchor.side, anchor.line.saturating_sub(SURROUNDINGS), last);
    Some(fence(
        "diff",
        &format!(
            "{}\n{}",
            render::title(file),
            render::block("", lines, None).trim_end()
        ),
    ))
}
