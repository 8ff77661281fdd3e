//! The metrics as Markdown.

use super::stats::{ENOUGH, Rate, Report, Row};
use crate::text::{
    count,
    markdown::{blocks, code, escape, fence},
};

pub fn markdown(report: &Report, repository: &str, bot: &str) -> String {
    let title = format!("# {} on {}", code(bot), code(repository));
    let read = count(report.pull_requests, "recent pull request");
    if report.reviewed == 0 && report.overall.threads == 0 {
        return blocks([
            title,
            format!("It has reviewed none of the {read}. Check the login.\n"),
        ]);
    }
    let Report {
        reviewed,
        passes,
        most_passes,
        cost_usd,
        costed_reviews,
        cut,
        ..
    } = *report;
    let mean = passes as f64 / reviewed.max(1) as f64;
    let cost = match costed_reviews {
        0 => "No review recorded its cost.".to_owned(),
        n => format!(
            "Cost at list prices: ${cost_usd:.2} for {}, ${:.2} each.",
            count(n, "review"),
            cost_usd / n as f64
        ),
    };
    let advice = match report.min_confidence {
        Some(threshold) => format!(
            "Recommended `min_confidence`: **{threshold}**. Nothing is known of findings below the threshold in force."
        ),
        None => format!(
            "The data is too thin to recommend a `min_confidence`: the lowest band needs {ENOUGH} threads with an outcome."
        ),
    };
    let legend = "Rates show their 95% interval and sample size. A thread is useful if it was fixed, resolved or got more 👍 than 👎; \
                  it is not if it was withdrawn, got more 👎, or was left open on a closed pull request. Praise is neither.";
    blocks([
        title,
        format!(
            "Reviewed {reviewed} of the {read}, with {mean:.1} passes each and {most_passes} at most. {cost}"
        ),
        if cut > 0 {
            format!(
                "Of {}, only the newest 100 reviews and threads were read.",
                count(cut, "pull request")
            )
        } else {
            String::new()
        },
        table("Overall", std::slice::from_ref(&report.overall)),
        legend.to_owned(),
        table("Severity", &report.by_severity),
        table("Confidence", &report.by_confidence),
        chart(&report.by_confidence),
        advice,
        table("Category", &report.by_category),
        table("Model", &report.by_model),
    ]) + "\n"
}

fn table(title: &str, rows: &[Row]) -> String {
    let rate = |rate: Option<Rate>| rate.map_or_else(|| "–".to_owned(), |rate| rate.to_string());
    let line = |row: &Row| {
        let Row {
            threads,
            thumbs_up,
            thumbs_down,
            ..
        } = row;
        format!(
            "\n| {} | {threads} | {} | {} | {thumbs_up} | {thumbs_down} |",
            escape(&row.name),
            rate(row.resolved),
            rate(row.useful)
        )
    };
    let head = format!(
        "## {title}\n\n| | Threads | Resolved | Useful | 👍 | 👎 |\n|---|--:|---|---|--:|--:|"
    );
    head + &rows.iter().map(line).collect::<String>()
}

fn chart(bands: &[Row]) -> String {
    let points: Vec<_> = bands
        .iter()
        .filter_map(|row| {
            Some([
                format!("\"{}\"", row.name),
                row.useful?.percent.to_string(),
                format!("{:.1}", row.confidence?),
            ])
        })
        .collect();
    let [names, useful, stated] = [0, 1, 2].map(|at| {
        points
            .iter()
            .map(|point| point[at].as_str())
            .collect::<Vec<_>>()
            .join(", ")
    });
    let chart = format!(
        "xychart-beta\n  title \"Useful threads (bars) against stated confidence (line)\"\n  x-axis [{names}]\n  y-axis \"%\" 0 --> 100\n  bar [{useful}]\n  line [{stated}]"
    );
    if points.is_empty() {
        String::new()
    } else {
        fence("mermaid", &chart)
    }
}
