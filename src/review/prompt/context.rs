//! The sections of a message that stand before the diff, each within its limit.

use itertools::Itertools;

use crate::{
    base::{
        limits::{TEXT_CHARS, prompt as limits},
        text::{
            Untrusted,
            markdown::{blocks, fit, section},
        },
    },
    domain::{
        case::Case,
        diagnostics::{Diagnostic, FailedCheck},
        diff::render::quoted,
        snapshot::{Change, Issue},
    },
};

/// Results share a fence, so that a long list does not cost a fence for each line.
const RESULTS_PER_FENCE: usize = 10;

/// Writes sections, and keeps track of what they had no room for.
#[derive(Default)]
pub struct Sections {
    /// What was left out, as sentences for the log.
    pub abridged: Vec<String>,
}

impl Sections {
    /// What the change is for, in its author's words.
    pub fn purpose(&mut self, change: &Change) -> String {
        let issues = change.issues.iter().map(issue);
        let commits = change.commits.iter().rev();
        let commits = commits.map(|message| message.fenced(limits::COMMIT_MESSAGE_CHARS));
        blocks([
            section("Title", &unless_blank(&change.title, limits::TITLE_CHARS)),
            section(
                "Description",
                &unless_blank(&change.description, limits::DESCRIPTION_CHARS),
            ),
            self.bounded("Linked issues", issues.collect()),
            self.bounded("Commit messages, newest first", commits.collect()),
        ])
    }

    /// A section with as many of the items as it may hold. The model is told of the rest.
    pub fn bounded(&mut self, title: &str, items: Vec<String>) -> String {
        let (mut kept, left_out) = fit(items, limits::SECTION_BYTES, str::len);
        if left_out > 0 {
            kept.push(format!("{left_out} more are left out for length."));
            self.abridged.push(format!(
                "The prompt's section \"{title}\" is full, so the model does not see {left_out} of \
                 its entries."
            ));
        }
        section(title, &blocks(kept))
    }
}

fn issue(issue: &Issue) -> String {
    blocks([
        issue.title.fenced(limits::ISSUE_TITLE_CHARS),
        unless_blank(&issue.body, limits::ISSUE_CHARS),
    ])
}

fn unless_blank(text: &Untrusted, chars: usize) -> String {
    if text.is_blank() {
        String::new()
    } else {
        text.fenced(chars)
    }
}

/// What other tools have said of the head, for the model.
pub fn diagnostics_section(case: &Case, sections: &mut Sections) -> String {
    let change = &case.snapshot.change;
    let checks = change.failed_checks.iter().map(failed_check);
    let results = change.diagnostics.chunks(RESULTS_PER_FENCE);
    let results = results.map(|results| results.iter().map(diagnostic_line).join("\n"));
    let fenced = |text: String| Untrusted::from(text).fenced(TEXT_CHARS);
    sections.bounded("Diagnostics", results.chain(checks).map(fenced).collect())
}

fn failed_check(check: &FailedCheck) -> String {
    let heading = format!(
        "Failed check: {}\n{}",
        check.name.raw(),
        check.summary.raw()
    );
    let annotations = check.annotations.iter().map(diagnostic_line);
    [heading.trim_end().to_owned()]
        .into_iter()
        .chain(annotations)
        .join("\n")
}

/// As a compiler would print it.
fn diagnostic_line(diagnostic: &Diagnostic) -> String {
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
