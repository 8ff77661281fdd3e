//! The metrics as Markdown.

use std::slice;

use super::stats::{ENOUGH_OUTCOMES, GroupRow, MetricsReport, Serious};
use crate::{
    base::{
        limits,
        text::{
            count,
            markdown::{blocks, code, codes, escape, fence},
        },
    },
    commands::rate::Rate,
};

const LEGEND: &str = "Rates show their 95% interval and sample size. \
    A thread is fixed if Pavo found it so in the code. \
    It is useful if it was fixed or got more 👍 than 👎. \
    It is not if it was dismissed or got more 👎, \
    nor if it was accepted or left open on a closed pull request without a 👍. \
    Praise is neither.";

/// With fewer threads than this, a rate's interval is over half of the scale wide.
const ENOUGH_THREADS: usize = 10;

/// `subject` names the repositories, as Markdown. `named` is the bot that was asked for, and
/// `found` are the Apps that review there as Pavo.
pub fn markdown(
    report: &MetricsReport,
    subject: &str,
    named: Option<&str>,
    found: &[String],
) -> String {
    let period = match &report.since {
        Some(day) => format!(" since {day}"),
        None => String::new(),
    };
    let apps = codes(found, limits::LOGGED_PATHS);
    let reviewer = match named {
        Some(bot) => code(bot),
        None if found.is_empty() => "Pavo".to_owned(),
        None => apps.clone(),
    };
    let title = format!("# {reviewer} on {subject}{period}");
    let found_nothing =
        report.reviewed == 0 && report.overall.threads == 0 && report.costed_replies == 0;
    if found_nothing {
        let pulls = recent_pulls(report);
        let advice = match named {
            Some(_) if found.is_empty() => " Check the login.".to_owned(),
            Some(_) => format!(" Pavo reviews there as {apps}. Correct --bot, or leave it out."),
            None => String::new(),
        };
        return format!("{title}\n\nIt has reviewed none of the {pulls}.{advice}\n");
    }
    let page = blocks([
        title,
        fixes(&report.serious),
        format!("{} {}", activity(report), cost(report)),
        unread_note(report),
        tables(report),
    ]);
    page + "\n"
}

fn tables(report: &MetricsReport) -> String {
    if !has_enough_threads(&report.overall) {
        let threads = count(report.overall.threads, "thread");
        return format!("It has opened {threads}. Tables follow from {ENOUGH_THREADS} on.");
    }
    let by_confidence = match comparison("Confidence", &report.by_confidence) {
        table if table.is_empty() => table,
        table => blocks([table, calibration_chart(&report.by_confidence)]),
    };
    blocks([
        table("Overall", slice::from_ref(&report.overall)),
        LEGEND.to_owned(),
        comparison("Repository", &report.by_repository),
        comparison("Severity", &report.by_severity),
        by_confidence,
        recommendation(report),
        comparison("Category", &report.by_category),
        comparison("Model", &report.by_model),
    ])
}

/// Empty unless there are groups to compare, and one of them is large enough to say something.
fn comparison(title: &str, rows: &[GroupRow]) -> String {
    if rows.len() > 1 && rows.iter().any(has_enough_threads) {
        table(title, rows)
    } else {
        String::new()
    }
}

fn has_enough_threads(row: &GroupRow) -> bool {
    row.threads >= ENOUGH_THREADS
}

fn fixes(serious: &Serious) -> String {
    let not_counted = match serious.unknown {
        0 => String::new(),
        unknown => format!(" Not counted, since the outcome is not known: {unknown}."),
    };
    let Some(rate) = serious.led_to_a_fix else {
        return format!("No serious finding has led to a fix or been closed yet.{not_counted}");
    };
    format!(
        "**Serious findings that led to a fix: {rate}.** Fixed: {}. Accepted as they were: {}. \
         Dismissed: {}. Left open: {}.{not_counted}",
        serious.fixed, serious.accepted, serious.rejected, serious.left_open
    )
}

fn recent_pulls(report: &MetricsReport) -> String {
    count(report.pull_requests, "recent pull request")
}

fn activity(report: &MetricsReport) -> String {
    let reviewed = report.reviewed;
    let pulls = recent_pulls(report);
    let mean = report.passes as f64 / reviewed.max(1) as f64;
    let most = report.most_passes;
    format!("Reviewed {reviewed} of the {pulls}, with {mean:.1} passes each and {most} at most.")
}

fn cost(report: &MetricsReport) -> String {
    if report.cost_usd == 0.0 {
        return "No review recorded its cost.".to_owned();
    }
    let reviews = count(report.costed_reviews, "review");
    let each = report.review_cost_usd / report.costed_reviews.max(1) as f64;
    let of_reviews = format!(
        "${:.2} for {reviews}, ${each:.2} each",
        report.review_cost_usd
    );
    if report.costed_replies == 0 {
        return format!("Cost at list prices: {of_reviews}.");
    }
    let answers = count(report.costed_replies, "answer");
    format!(
        "Cost at list prices: ${:.2}. That is {of_reviews}, and ${:.2} for {answers} to replies \
         and questions.",
        report.cost_usd, report.reply_cost_usd
    )
}

/// Empty if every pull request was read whole.
fn unread_note(report: &MetricsReport) -> String {
    if report.cut == 0 {
        return String::new();
    }
    let pulls = count(report.cut, "pull request");
    format!(
        "Of {pulls}, only the newest 100 reviews, threads and comments were read, and 20 replies \
         in each thread."
    )
}

fn recommendation(report: &MetricsReport) -> String {
    match report.min_confidence {
        Some(threshold) => format!(
            "Recommended `min_confidence`: **{threshold}**. \
             Nothing is known of findings below the threshold in force."
        ),
        None => format!(
            "The data is too thin to recommend a `min_confidence`: \
             the lowest band needs {ENOUGH_OUTCOMES} threads with an outcome."
        ),
    }
}

fn table(title: &str, rows: &[GroupRow]) -> String {
    let mut lines = vec![
        "| | Threads | Resolved | Fixed | Useful | 👍 | 👎 |".to_owned(),
        "|---|--:|---|---|---|--:|--:|".to_owned(),
    ];
    lines.extend(rows.iter().map(table_row));
    format!("## {title}\n\n{}", lines.join("\n"))
}

fn table_row(row: &GroupRow) -> String {
    let cells = [
        escape(&row.name),
        row.threads.to_string(),
        Rate::cell(row.resolved),
        Rate::cell(row.fixed),
        Rate::cell(row.useful),
        row.thumbs_up.to_string(),
        row.thumbs_down.to_string(),
    ];
    format!("| {} |", cells.join(" | "))
}

/// How often each band was useful, beside how sure the model said it was. Empty without outcomes.
fn calibration_chart(bands: &[GroupRow]) -> String {
    let mut labels = Vec::new();
    let mut bars = Vec::new();
    let mut line = Vec::new();
    for band in bands {
        if let (Some(useful), Some(confidence)) = (band.useful, band.confidence) {
            labels.push(format!("\"{}\"", band.name));
            bars.push(useful.percent.to_string());
            line.push(format!("{confidence:.1}"));
        }
    }
    if labels.is_empty() {
        return String::new();
    }
    let chart = [
        "xychart-beta",
        "  title \"Useful threads (bars) against stated confidence (line)\"",
        &format!("  x-axis [{}]", labels.join(", ")),
        "  y-axis \"%\" 0 --> 100",
        &format!("  bar [{}]", bars.join(", ")),
        &format!("  line [{}]", line.join(", ")),
    ];
    fence("mermaid", &chart.join("\n"))
}
