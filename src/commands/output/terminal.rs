//! Findings as a compiler would print them.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    base::{
        lang::Lang,
        limits,
        text::{Untrusted, clip, count, printable},
    },
    domain::{
        evidence::Usage,
        finding::{self, Fate, Finding},
        severity::Severity,
    },
    review::{
        conclusion::Conclusion,
        render::{hold, words},
    },
};

const INDENT: &str = "  ";

pub fn render(summary: &Untrusted, conclusion: &Conclusion, usage: &Usage, color: bool) -> String {
    let painter = if color { Painter::Ansi } else { Painter::Plain };
    let mut paragraphs = Vec::new();
    if !summary.is_blank() {
        paragraphs.push(printable(summary.raw().trim()));
    }
    for finding in in_reading_order(&conclusion.findings) {
        paragraphs.push(diagnostic(finding, painter));
    }
    let totals = totals(&conclusion.findings, usage);
    let verdict = verdict(conclusion, painter);
    paragraphs.push(format!("{totals}\n{verdict}\n"));
    paragraphs.join("\n\n")
}

/// The findings that are not dropped: the most serious first, and then by place.
fn in_reading_order(findings: &[Finding]) -> impl Iterator<Item = &Finding> {
    findings
        .iter()
        .filter(|finding| !finding.is_dropped())
        .sorted_by_key(|&finding| {
            let claim = &finding.claim;
            (Reverse(claim.severity), &claim.path, finding.line())
        })
}

fn totals(findings: &[Finding], usage: &Usage) -> String {
    let mut totals = Vec::new();
    for (severity, number) in finding::tally(findings) {
        if number > 0 {
            totals.push(format!("{number} {}", severity.name()));
        }
    }
    if totals.is_empty() {
        totals.push("No findings".to_owned());
    }
    let dropped = findings.iter().filter(|f| f.is_dropped()).count();
    if dropped > 0 {
        let dropped = count(dropped, "finding");
        totals.push(format!("{dropped} dropped (--format json says why)"));
    }
    if usage.cost > 0.0 {
        totals.push(format!("${:.2} at list prices", usage.cost));
    }
    totals.join(", ")
}

fn verdict(conclusion: &Conclusion, painter: Painter) -> String {
    // A local review approves nothing, so holds that say nothing of the change are left out.
    let holds: Vec<_> = conclusion
        .holds
        .iter()
        .filter(|hold| hold.is_about_the_change())
        .collect();
    if holds.is_empty() {
        return painter.paint(Style::Green, "Nothing stands in the way of approval.");
    }
    let reasons = hold::reasons(holds, Lang::En);
    painter.paint(Style::Bold, &format!("Not ready: {reasons}"))
}

fn diagnostic(finding: &Finding, painter: Painter) -> String {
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

#[derive(Clone, Copy)]
enum Painter {
    Ansi,
    Plain,
}

impl Painter {
    /// Outside text passes through here or through `printable`, so it cannot steer the terminal.
    fn paint(self, style: Style, text: &str) -> String {
        let text = printable(text);
        match self {
            Self::Ansi => format!("\x1b[{}m{text}\x1b[0m", style.ansi_code()),
            Self::Plain => text,
        }
    }
}

#[derive(Clone, Copy)]
enum Style {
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
