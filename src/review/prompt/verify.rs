//! The prompt of the independent call that tries to refute the serious findings.

use itertools::Itertools;

use super::{Prompt, context::Sections, system};
use crate::{
    base::{
        limits::{
            self,
            prompt::{VERIFIED_FILE_LINES, VERIFIED_SURROUNDING_LINES},
        },
        text::{
            Untrusted,
            markdown::{blocks, fence, section},
        },
    },
    domain::{
        answer::{Answer, VerifyAnswer},
        case::Case,
        diff::render,
        finding::Finding,
    },
};

/// The answer names each finding by its index in `findings`.
pub fn verify(case: &Case, findings: &[&Finding]) -> Prompt {
    let diffs = findings
        .iter()
        .filter_map(|finding| surroundings(case, finding));
    let statements = findings
        .iter()
        .enumerate()
        .map(|(index, finding)| state(index, finding));

    let mut sections = Sections::default();
    let message = blocks([
        sections.purpose(&case.snapshot.change),
        sections.bounded("Diff", diffs.unique().collect()),
        section("Findings", &blocks(statements)),
    ]);
    Prompt {
        system: system::verify(case),
        message,
        schema: VerifyAnswer::SCHEMA,
    }
}

fn state(index: usize, finding: &Finding) -> String {
    let claim = &finding.claim;
    let text = Untrusted::from(format!(
        "{} line {}\n{}\n\n{}",
        render::quoted(&claim.path),
        finding.line(),
        finding.code.join("\n"),
        claim.body.raw()
    ));
    let severity = claim.severity.name();
    format!(
        "## Index {index} ({severity})\n\n{}",
        text.fenced(limits::TEXT_CHARS)
    )
}

/// The file's diff if it is short, and otherwise the lines around the finding.
fn surroundings(case: &Case, finding: &Finding) -> Option<String> {
    let file = case.diff.file(&finding.claim.path)?;
    if file.lines().count() <= VERIFIED_FILE_LINES {
        return Some(fence("diff", render::whole_file(file).trim_end()));
    }

    let anchor = finding.anchor?;
    let (_, end_of_hunk) = file.hunk_at(anchor.side, anchor.line)?.span(anchor.side)?;
    let first = anchor.line.saturating_sub(VERIFIED_SURROUNDING_LINES);
    let last = end_of_hunk.min(anchor.line.saturating_add(VERIFIED_SURROUNDING_LINES));
    let lines = render::block("", file.range(anchor.side, first, last), None);
    Some(fence(
        "diff",
        &format!("{}\n{}", render::title(file), lines.trim_end()),
    ))
}
