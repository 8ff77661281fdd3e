//! A review as text for a terminal.

use itertools::Itertools;

use super::{
    diagnostic::{Painter, Style, diagnostic, in_full, note, reading_order, tally},
    reviewed::Reviewed,
};
use crate::{
    base::{
        lang::Lang,
        limits,
        text::{Untrusted, count, markdown::codes, printable},
    },
    domain::{
        finding::Finding,
        ledger::State,
        overview::{Brief, KeyPlace, Overview},
        severity::Severity,
    },
    review::{
        render::{brief, hold, status},
        standing::Hold,
    },
};

pub fn render(reviewed: &Reviewed, painter: Painter) -> String {
    let Overview { summary, brief, .. } = reviewed.overview();
    let mut paragraphs = vec![printable(summary.raw()), printable(brief.walkthrough.raw())];
    paragraphs.extend(lists_of(&brief, painter));

    let findings = reviewed.conclusion.findings.iter();
    let shown = findings.filter(|finding| !finding.is_dropped());
    let shown = shown.sorted_by_key(|&finding| reading_order(finding));
    paragraphs.extend(shown.map(|finding| with_history(reviewed, finding, painter)));
    for listed in &reviewed.on_pull_request {
        paragraphs.push(in_full(&listed.finding, listed.url.as_deref(), painter));
    }
    paragraphs.push(closed(reviewed, painter));
    paragraphs.push(for_a_person(reviewed, painter));
    let missed_looks = status::missed_looks(&reviewed.conclusion.missed_looks, Lang::En);
    paragraphs.push(printable(&missed_looks));

    let totals = totals(reviewed);
    let verdict = verdict(reviewed, painter);
    paragraphs.push(format!("{totals}\n{verdict}\n"));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    paragraphs.join("\n\n")
}

fn lists_of(brief: &Brief, painter: Painter) -> Vec<String> {
    let list = |heading: &str, lines: Vec<String>| {
        let heading = painter.paint(Style::Bold, &format!("{heading}:"));
        let items = lines
            .iter()
            .map(|it| printable(&format!("  - {it}")))
            .join("\n");
        (!lines.is_empty()).then(|| format!("{heading}\n{items}"))
    };
    let on_one_line = |text: &Untrusted| text.raw().split_whitespace().join(" ");
    let place = |it: &KeyPlace| {
        let line = it.line.map(|line| format!(":{line}")).unwrap_or_default();
        on_one_line(&format!("{}{line}: {}", it.path, it.why.raw()).into())
    };

    let places = brief.read_first.iter().map(place).collect();
    let mut lists = vec![list(&brief::read_first(Lang::En), places)];
    for (heading, notes) in brief::notes(brief, Lang::En) {
        lists.push(list(&heading, notes.iter().map(on_one_line).collect()));
    }
    lists.into_iter().flatten().collect()
}

fn with_history(reviewed: &Reviewed, finding: &Finding, painter: Painter) -> String {
    let text = diagnostic(finding, painter);
    let Some(id) = finding.id.as_ref().filter(|_| reviewed.is_earlier(finding)) else {
        return text;
    };
    let history = if reviewed.conclusion.unproven.contains(id) {
        format!("It looks fixed, but its file has not changed. If you agree: `pavo dismiss {id}`.")
    } else {
        "Still open from an earlier pass.".to_owned()
    };
    format!("{text}\n{}", note(&history, painter))
}

/// A line for each earlier finding that this pass closed.
fn closed(reviewed: &Reviewed, painter: Painter) -> String {
    let mut lines = reviewed.fixed().map(|entry| {
        format!(
            "{} {} {}",
            painter.paint(Style::Green, "Fixed:"),
            printable(&entry.headline(limits::TITLE_CHARS)),
            painter.paint(Style::Dim, &format!("[{}]", entry.short_id))
        )
    });
    lines.join("\n")
}

/// A line for each matter that waits for the user's word.
fn for_a_person(reviewed: &Reviewed, painter: Painter) -> String {
    let matters = reviewed.conclusion.matters.iter();
    let mut lines = matters.filter(|it| it.is_open()).map(|matter| {
        format!(
            "{} {} {}",
            painter.paint(Style::Bold, "For you to judge:"),
            printable(&codes(&matter.paths, limits::LOGGED_PATHS)),
            painter.paint(Style::Dim, &format!("[{}]", matter.id))
        )
    });
    lines.join("\n")
}

fn totals(reviewed: &Reviewed) -> String {
    let findings = &reviewed.conclusion.findings;
    let mut totals = vec![match tally(findings) {
        tally if tally.is_empty() => "No findings".to_owned(),
        tally => tally,
    }];
    let entries = reviewed.case.ledger.entries().iter();
    let dismissed = entries.filter(|entry| matches!(entry.state, State::Dismissed(_)));
    match dismissed.count() {
        0 => {}
        dismissed => totals.push(format!("{dismissed} dismissed")),
    }
    if !reviewed.on_pull_request.is_empty() {
        let open = reviewed.on_pull_request.len();
        totals.push(format!("{open} open on the pull request"));
    }
    let dropped = findings.iter().filter(|f| f.is_dropped()).count();
    if dropped > 0 {
        let dropped = count(dropped, "finding");
        totals.push(format!("{dropped} dropped (--format json says why)"));
    }

    let cost = reviewed.evidence.usage().cost;
    if cost > 0.0 {
        totals.push(format!("${cost:.2} at list prices"));
    } else if !reviewed.evidence.has_answers() {
        totals.push("no model run".to_owned());
    }
    totals.join(", ")
}

fn verdict(reviewed: &Reviewed, painter: Painter) -> String {
    // A local review approves nothing, so holds that say nothing of the change are left out.
    let holds = reviewed.conclusion.holds.iter();
    let holds = holds.filter(|hold| hold.is_about_the_change());
    let holds: Vec<_> = holds.collect();
    if holds == [&Hold::NothingReviewable] && reviewed.on_pull_request.is_empty() {
        return "Every file is ignored or is media, so there is nothing to review.".to_owned();
    }
    let mut reasons: Vec<_> = holds.iter().map(|it| hold::reason(it, Lang::En)).collect();

    let count = |severity: Severity| {
        let open = reviewed.on_pull_request.iter();
        open.filter(|it| it.finding.claim.severity == severity)
            .count()
    };
    let critical = count(Severity::Critical);
    let warning = count(Severity::Warning);
    if critical + warning > 0 {
        let open = hold::reason(&Hold::Findings { critical, warning }, Lang::En);
        reasons.push(format!("{open} on the pull request"));
    }

    if reasons.is_empty() {
        return painter.paint(Style::Green, "Nothing stands in the way of approval.");
    }
    painter.paint(Style::Bold, &format!("Not ready: {}.", reasons.join("; ")))
}
