//! The report as Markdown.

use super::{BacktestReport, BugOutcome, BugRow, ReportedFinding};
use crate::{
    base::text::{
        count,
        markdown::{blocks, bullets, code, escape, section},
        printable_markdown,
    },
    commands::backtest::list::NONE_FOUND,
};

pub(super) fn markdown(report: &BacktestReport) -> String {
    if report.bugs.is_empty() {
        return format!("{NONE_FOUND}\n");
    }
    let judged = report.bugs.iter().filter(|row| is_judged(row));
    let page = blocks([
        section("The bugs", &blocks(judged.map(bug))),
        section("Other findings", &other_findings(report)),
        section("Failures", &bullets(report.bugs.iter().filter_map(failure))),
        section("Result", &result(report)),
    ]);
    printable_markdown(&page) + "\n"
}

fn is_judged(row: &BugRow) -> bool {
    row.finished.reason.is_some()
}

fn bug(row: &BugRow) -> String {
    let finished = &row.finished;
    let heading = match finished.outcome {
        BugOutcome::Caught => "Caught",
        BugOutcome::Mentioned => "Only suggested",
        BugOutcome::Missed if finished.ignored => "Missed, in a file that the settings ignore",
        BugOutcome::Missed if finished.approved == Some(true) => "Missed, and approved",
        BugOutcome::Missed => "Missed",
        BugOutcome::NotIntroduced
        | BugOutcome::Waiting
        | BugOutcome::OverBudget
        | BugOutcome::Failed => "Not counted",
    };
    let comments = finished.findings.iter();
    let comments = comments.map(|it| format!("**Pavo:** {}\n\n{}", headline(it), it.body));
    blocks([
        format!("## {heading}: {}", code(&row.bug.fix.title)),
        row.bug.facts(),
        blocks(comments),
        // A paragraph of its own, so that the model's text starts as it was sanitised: as blocks.
        "**The judge:**".to_owned(),
        finished.reason.clone().unwrap_or_default(),
    ])
}

fn headline(comment: &ReportedFinding) -> String {
    let place = code(&format!("{}:{}", comment.path, comment.line));
    let emoji = comment.severity.emoji();
    format!("{emoji} {} · {place}", escape(&comment.title))
}

/// Empty if there are none.
fn other_findings(report: &BacktestReport) -> String {
    let mut lines = Vec::new();
    for row in &report.bugs {
        let comments = row.finished.other_findings.iter();
        lines.extend(comments.map(|it| format!("{}: {}", row.bug.name, headline(it))));
    }
    if lines.is_empty() {
        return String::new();
    }
    let note = "Nobody has judged these. Some may be wrong, and some may still be in your code. \
                `--format json` has their text.";
    blocks([note, &bullets(lines)])
}

fn failure(row: &BugRow) -> Option<String> {
    let error = row.failure.as_ref()?;
    Some(format!("{}: {}", row.bug.name, code(&error.message)))
}

fn result(report: &BacktestReport) -> String {
    let with = |ending| {
        report
            .bugs
            .iter()
            .filter(|row| row.ending() == ending)
            .count()
    };
    let unfinished = report.bugs.iter().filter(|row| !is_judged(row)).count();
    let caveat = match unfinished {
        0 => String::new(),
        _ => format!(
            "**Not finished:** {unfinished} of {} to go. Those that end first are no fair sample.",
            count(report.bugs.len(), "bug")
        ),
    };
    let share = match report.caught {
        Some(rate) => format!(
            "**Pavo would have caught {} of {}: {:.0}%**, with a 95% interval from {:.0}% to \
             {:.0}%. Caught means that a 🔴 or 🟡 names the bug.",
            with(BugOutcome::Caught),
            count(rate.n, "bug"),
            rate.percent,
            rate.low,
            rate.high
        ),
        None => {
            "No bug has been confirmed by the judge, so there is no share to report.".to_owned()
        }
    };

    let remarks = [
        (
            BugOutcome::Mentioned,
            "Named only by a 🔵, and so not caught",
        ),
        (
            BugOutcome::NotIntroduced,
            "Not counted, since the judge found no defect of that change",
        ),
        (BugOutcome::Waiting, "Waiting for an answer"),
        (
            BugOutcome::OverBudget,
            "Left for another run by `--max-cost`",
        ),
        (BugOutcome::Failed, "Left for another run by a failure"),
    ];
    let remarks = remarks.iter().filter(|(ending, _)| with(*ending) > 0);
    let remarks = remarks.map(|(ending, words)| format!("{words}: {}.", with(*ending)));
    let lines = remarks.chain(others_count(report)).chain(cost(report));
    blocks([&caveat, &share, &bullets(lines), report.bias])
}

fn others_count(report: &BacktestReport) -> Option<String> {
    let others = report
        .bugs
        .iter()
        .flat_map(|row| &row.finished.other_findings);
    let (serious, minor): (Vec<_>, Vec<_>) = others.partition(|it| it.severity.is_serious());
    let has_reviews = report
        .bugs
        .iter()
        .any(|row| row.finished.approved.is_some());
    has_reviews.then(|| {
        format!(
            "Other findings: {} serious, {} minor.",
            serious.len(),
            minor.len()
        )
    })
}

fn cost(report: &BacktestReport) -> Option<String> {
    let (total, spent) = report.cost_usd.zip(report.spent_usd)?;
    Some(format!(
        "Cost at list prices: ${total:.2}, of which this run spent ${spent:.2}."
    ))
}
