//! The metrics as Markdown.

use std::slice;

use super::stats::{ENOUGH_OUTCOMES, GroupRow, MetricsReport, Serious};
use crate::{
    base::text::{
        count,
        markdown::{blocks, code, escape, fence},
    },
    commands::rate::Rate,
};

const LEGEND: &str = "Rates show their 95% interval and sample size. \
    A thread is fixed if Pavo found it so in the code. \
    It is useful if it was fixed or got more 👍 than 👎. \
    It is not if it was dismissed or got more 👎, \
    nor if it was accepted or left open on a closed pull request without a 👍. \
    Praise is neither.";

/// `subject` names the repositories, as Markdown.
pub fn markdown(report: &MetricsReport, subject: &str, bot: &str) -> String {
    let period = match &report.since {
        Some(day) => format!(" since {day}"),
        None => String::new(),
    };
    let title = format!("# {} on {subject}{period}", code(bot));
    let found_nothing =
        report.reviewed == 0 && report.overall.threads == 0 && report.costed_replies == 0;
    if found_nothing {
        let pulls = recent_pulls(report);
        return format!("{title}\n\nIt has reviewed none of the {pulls}. Check the login.\n");
    }
    let by_repository = match report.repositories.len() {
        1 => String::new(),
        _ => table("Repository", &report.by_repository),
    };
    let page = blocks([
        title,
        fixes(&report.serious),
        format!("{} {}", activity(report), cost(report)),
        unread_note(report),
        table("Overall", slice::from_ref(&report.overall)),
        LEGEND.to_owned(),
        by_repository,
        table("Severity", &report.by_severity),
        table("Confidence", &report.by_confidence),
        calibration_chart(&report.by_confidence),
        recommendation(report),
        table("Category", &report.by_category),
        table("Model", &report.by_model),
    ]);
    page + "\n"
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
