//! What other tools have said of the head, for the model.

use itertools::Itertools;

use super::context::Sections;
use crate::{
    base::{limits::TEXT_CHARS, text::Untrusted},
    domain::{
        case::Case,
        diagnostics::{Diagnostic, FailedCheck},
        diff::render::quoted,
    },
};

/// Results share a fence, so that a long list does not cost a fence for each line.
const RESULTS_PER_FENCE: usize = 10;

pub fn section(case: &Case, sections: &mut Sections) -> String {
    let change = &case.snapshot.change;
    let checks = change.failed_checks.iter().map(failed_check);
    let results = change.diagnostics.chunks(RESULTS_PER_FENCE);
    let results = results.map(|results| results.iter().map(line).join("\n"));
    let fenced = |text: String| Untrusted::from(text).fenced(TEXT_CHARS);
    sections.bounded("Diagnostics", results.chain(checks).map(fenced).collect())
}

fn failed_check(check: &FailedCheck) -> String {
    let heading = format!(
        "Failed check: {}\n{}",
        check.name.raw(),
        check.summary.raw()
    );
    let annotations = check.annotations.iter().map(line);
    [heading.trim_end().to_owned()]
        .into_iter()
        .chain(annotations)
        .join("\n")
}

/// As a compiler would print it.
fn line(diagnostic: &Diagnostic) -> String {
    let words = [&diagnostic.level, &diagnostic.source, &diagnostic.message];
    let words = words.into_iter().filter(|text| !text.is_blank());
    let mut words = words.map(|text| text.raw().split_whitespace().join(" "));
    format!(
        "{}:{}: {}",
        quoted(&diagnostic.path),
        diagnostic.line,
        words.join(": ")
    )
}
