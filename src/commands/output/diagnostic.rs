//! A finding as a compiler would print it, in colour on a terminal.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    base::{
        lang::Lang,
        limits,
        text::{Untrusted, clip, printable},
    },
    domain::{
        finding::{self, Fate, Finding},
        severity::Severity,
    },
    review::render::words,
};

const INDENT: &str = "  ";

/// The most serious first, and then by place.
pub fn reading_order(finding: &Finding) -> (Reverse<Severity>, &str, u32) {
    let claim = &finding.claim;
    (Reverse(claim.severity), &claim.path, finding.line())
}

/// "1 critical, 2 warning". Empty if none counts.
pub fn tally(findings: &[Finding]) -> String {
    let counts = finding::tally(findings).into_iter();
    counts
        .filter(|&(_, number)| number > 0)
        .map(|(severity, number)| format!("{number} {}", severity.name()))
        .join(", ")
}

/// With its fix prompt, and where it is on a pull request.
pub fn in_full(finding: &Finding, url: Option<&str>, painter: Painter) -> String {
    let mut lines = vec![diagnostic(finding, painter)];
    if let Some(prompt) = &finding.claim.fix_prompt {
        lines.push(painter.paint(Style::Bold, &format!("{INDENT}Fix prompt:")));
        lines.extend(indented(prompt));
    }
    lines.extend(url.map(|url| note(url, painter)));
    lines.join("\n")
}

/// A line of Pavo's own under a finding.
pub fn note(text: &str, painter: Painter) -> String {
    painter.paint(Style::Dim, &format!("{INDENT}{text}"))
}

pub fn diagnostic(finding: &Finding, painter: Painter) -> String {
    let mut lines = vec![headline(finding, painter)];
    lines.extend(numbered_code(finding, painter));
    lines.extend(indented(&finding.claim.body));
    if let Some(note) = &finding.ruling_note {
        lines.extend(indented(note));
    }
    if let Some(suggestion) = &finding.claim.suggestion {
        lines.extend(suggested_diff(&finding.code, suggestion, painter));
    }
    lines.join("\n")
}

/// `path:line: severity[category]: title`, which editors and terminals turn into a link.
fn headline(finding: &Finding, painter: Painter) -> String {
    let claim = &finding.claim;
    let path = claim.path.replace('\n', " ");
    let (first, _) = finding.lines();
    let place = painter.paint(Style::Bold, &format!("{path}:{first}:"));

    let label = match claim.category {
        Some(category) => format!("{}[{}]", claim.severity.name(), category.name()),
        None => claim.severity.name().to_owned(),
    };
    let label = painter.paint(Style::Label(claim.severity), &label);

    let mut headline = format!("{place} {label}");
    let title = claim.plain_title();
    if !title.is_empty() {
        headline += &format!(": {}", painter.paint(Style::Bold, &title));
    }
    if let Fate::Folded(reason) = finding.fate {
        headline += &format!(" ({})", words::reason(reason, Lang::En));
    }
    if let Some(id) = &finding.id {
        headline += &painter.paint(Style::Dim, &format!(" [{id}]"));
    }
    headline
}

fn numbered_code(finding: &Finding, painter: Painter) -> Vec<String> {
    let (first, last) = finding.lines();
    let width = last.to_string().len();
    let shown = finding.code.iter().take(limits::TERMINAL_CODE_LINES);
    let mut lines = Vec::new();
    for (code, number) in shown.zip(first..) {
        let gutter = painter.paint(Style::Dim, &format!("{INDENT}{number:>width$} | "));
        let code = printable(&clip(code, limits::TERMINAL_LINE_CHARS));
        lines.push(format!("{gutter}{code}"));
    }
    lines
}

fn indented(prose: &Untrusted) -> Vec<String> {
    let lines = prose.raw().trim().lines();
    lines
        .map(|line| printable(format!("{INDENT}{line}").trim_end()))
        .collect()
}

fn suggested_diff(code: &[String], suggestion: &Untrusted, painter: Painter) -> Vec<String> {
    let mut lines = Vec::new();
    for removed in code {
        lines.push(painter.paint(Style::Red, &format!("{INDENT}- {removed}")));
    }
    for added in suggestion.raw().lines() {
        lines.push(painter.paint(Style::Green, &format!("{INDENT}+ {added}")));
    }
    lines
}

/// Colour for a terminal.
#[derive(Clone, Copy)]
pub enum Painter {
    Ansi,
    Plain,
}

impl Painter {
    pub fn new(color: bool) -> Self {
        if color { Self::Ansi } else { Self::Plain }
    }

    /// Outside text passes through here or through `printable`, so it cannot steer the terminal.
    pub fn paint(self, style: Style, text: &str) -> String {
        let text = printable(text);
        match self {
            Self::Ansi => format!("\x1b[{}m{text}\x1b[0m", style.ansi_code()),
            Self::Plain => text,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Style {
    Bold,
    Dim,
    Red,
    Green,
    /// Bold, in the colour of the severity's emoji. Praise is green.
    Label(Severity),
}

impl Style {
    fn ansi_code(self) -> &'static str {
        match self {
            Self::Bold => "1",
            Self::Dim => "2",
            Self::Red => "31",
            Self::Green => "32",
            Self::Label(Severity::Critical) => "1;31",
            Self::Label(Severity::Warning) => "1;33",
            Self::Label(Severity::Suggestion) => "1;34",
            Self::Label(Severity::Praise) => "1;32",
        }
    }
}
