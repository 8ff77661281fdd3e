//! The result of a backtest, as JSON and as Markdown: what became of each bug, and the share that
//! was caught.

use serde::Serialize;

use super::list::{ListedBug, NONE_FOUND};
use crate::{
    base::{
        error::Error,
        limits,
        text::{
            count,
            markdown::{blocks, bullets, code, escape, section},
            printable_markdown,
        },
    },
    commands::{
        output::{Format, pretty},
        rate::{Rate, total},
        trial::Halt,
    },
    domain::{finding::Finding, mining::Bug, severity::Severity},
    host::Outcome,
    review::{conclusion::Conclusion, judge::Judged, standing::Verdict},
};

const BIAS: &str = "These are bugs that somebody found, and that a fix leads back to; the others \
    are not here, and may be harder. A model may have seen public code and its fixes in training, \
    and today's conventions may have been written with these bugs in mind. The judge is a model \
    too, so read its reasons.";

#[derive(Serialize)]
pub struct BacktestReport {
    /// Among the bugs that the judge confirmed.
    caught: Option<Rate>,
    /// Of all the answers, in US dollars at list prices. Null if they came through files.
    cost_usd: Option<f64>,
    /// The part of it that this run paid.
    spent_usd: Option<f64>,
    bias: &'static str,
    bugs: Vec<BugRow>,
}

#[derive(Serialize)]
pub struct BugRow {
    #[serde(flatten)]
    bug: ListedBug,
    #[serde(flatten)]
    finished: Finished,
    cost_usd: f64,
    failure: Option<Error>,
}

/// A review, judged.
#[derive(Serialize)]
pub struct Finished {
    outcome: BugOutcome,
    /// The judge's, as Markdown.
    reason: Option<String>,
    /// Whether the review would have approved the culprit.
    approved: Option<bool>,
    /// The settings ignore the defect's file.
    ignored: bool,
    /// `max_cost_usd` or the time limit left no room for a further look.
    skipped_a_look: bool,
    /// The findings that name the bug,
    findings: Vec<ReportedFinding>,
    /// and the rest.
    other_findings: Vec<ReportedFinding>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum BugOutcome {
    /// A serious finding names it.
    Caught,
    /// Only a suggestion does, which holds no merge.
    Mentioned,
    Missed,
    /// The judge does not hold the culprit to have brought a defect.
    NotIntroduced,
    Waiting,
    OverBudget,
    Failed,
}

#[derive(Serialize)]
struct ReportedFinding {
    severity: Severity,
    path: String,
    line: u32,
    title: String,
    /// As Markdown.
    body: String,
}

impl BacktestReport {
    /// `spent_usd` is absent if the answers came through files.
    pub fn new(bugs: Vec<BugRow>, spent_usd: Option<f64>) -> Self {
        let confirmed = bugs.iter().filter(|row| row.ending().is_confirmed());
        let cost_usd = total(bugs.iter().map(|row| row.cost_usd));
        Self {
            caught: Rate::among(confirmed.map(|row| row.ending() == BugOutcome::Caught)),
            cost_usd: spent_usd.is_some().then_some(cost_usd),
            spent_usd,
            bias: BIAS,
            bugs,
        }
    }

    pub fn into_outcome(self, format: Format) -> Outcome {
        let text = if format == Format::Json {
            pretty(&self)
        } else {
            markdown(&self)
        };
        let error = self.bugs.iter().find_map(|row| {
            let error = row.failure.as_ref()?;
            Some(error.code.error(format!(
                "Not all bugs were judged. Run this again to go on. {}: {error}",
                row.bug.name
            )))
        });
        Outcome {
            text,
            error,
            ..Outcome::default()
        }
    }
}

impl BugRow {
    pub fn new(bug: &Bug, finished: Result<Finished, Halt>, cost_usd: f64) -> Self {
        let (finished, failure) = match finished {
            Ok(finished) => (finished, None),
            Err(Halt::Waiting(_)) => (Finished::not(BugOutcome::Waiting), None),
            Err(Halt::OverBudget) => (Finished::not(BugOutcome::OverBudget), None),
            Err(Halt::Failed(error)) => (Finished::not(BugOutcome::Failed), Some(error)),
        };
        Self {
            bug: bug.into(),
            finished,
            cost_usd,
            failure,
        }
    }

    fn ending(&self) -> BugOutcome {
        self.finished.outcome
    }
}

impl Finished {
    pub fn of(conclusion: &Conclusion, judged: &Judged, ignored: bool) -> Self {
        let outcome = if !judged.is_introduced {
            BugOutcome::NotIntroduced
        } else if judged.named_by.iter().any(|finding| finding.stands()) {
            BugOutcome::Caught
        } else if judged.named_by.is_empty() {
            BugOutcome::Missed
        } else {
            BugOutcome::Mentioned
        };
        Self {
            outcome,
            reason: Some(judged.reason.clone()),
            approved: Some(conclusion.verdict == Verdict::Approve),
            ignored,
            // A look that fails ends the trial, so any that was missed was skipped.
            skipped_a_look: !conclusion.missed_looks.is_empty(),
            findings: judged.named_by.iter().map(|&it| it.into()).collect(),
            other_findings: judged.others.iter().map(|&it| it.into()).collect(),
        }
    }

    fn not(outcome: BugOutcome) -> Self {
        Self {
            outcome,
            reason: None,
            approved: None,
            ignored: false,
            skipped_a_look: false,
            findings: Vec::new(),
            other_findings: Vec::new(),
        }
    }
}

impl BugOutcome {
    fn is_confirmed(self) -> bool {
        matches!(self, Self::Caught | Self::Mentioned | Self::Missed)
    }
}

impl From<&Finding> for ReportedFinding {
    fn from(finding: &Finding) -> Self {
        let claim = &finding.claim;
        Self {
            severity: claim.severity,
            path: claim.path.clone(),
            line: finding.line(),
            title: claim.headline(limits::post::FATE_GIST_CHARS),
            body: claim.body.sanitized(),
        }
    }
}

fn markdown(report: &BacktestReport) -> String {
    if report.bugs.is_empty() {
        return format!("{NONE_FOUND}\n");
    }
    let judged = report.bugs.iter().filter(|row| is_judged(row));
    let page = blocks([
        section("Result", &result_section(report)),
        section("The bugs", &blocks(judged.map(bug_section))),
        section("Other findings", &other_findings(report)),
        section(
            "Failures",
            &bullets(report.bugs.iter().filter_map(failure_line)),
        ),
    ]);
    printable_markdown(&page) + "\n"
}

fn is_judged(row: &BugRow) -> bool {
    row.finished.reason.is_some()
}

fn bug_section(row: &BugRow) -> String {
    let finished = &row.finished;
    let heading = match finished.outcome {
        BugOutcome::Caught => "Caught",
        BugOutcome::Mentioned => "Only suggested",
        BugOutcome::Missed if finished.ignored => "Missed, in a file that the settings ignore",
        BugOutcome::Missed if finished.skipped_a_look => "Missed, with no room for a further look",
        BugOutcome::Missed if finished.approved == Some(true) => "Missed, and approved",
        BugOutcome::Missed => "Missed",
        BugOutcome::NotIntroduced
        | BugOutcome::Waiting
        | BugOutcome::OverBudget
        | BugOutcome::Failed => "Not counted",
    };
    let comments = finished.findings.iter();
    let comments = comments.map(|it| format!("**Pavo:** {}\n\n{}", finding_line(it), it.body));
    blocks([
        format!("## {heading}: {}", row.bug.title()),
        row.bug.facts(),
        blocks(comments),
        // A paragraph of its own, so that the model's text starts as it was sanitised: as blocks.
        "**The judge:**".to_owned(),
        finished.reason.clone().unwrap_or_default(),
    ])
}

fn finding_line(comment: &ReportedFinding) -> String {
    let place = code(&format!("{}:{}", comment.path, comment.line));
    let emoji = comment.severity.emoji();
    format!("{emoji} {} · {place}", escape(&comment.title))
}

/// Empty if there are none.
fn other_findings(report: &BacktestReport) -> String {
    let mut lines = Vec::new();
    for row in &report.bugs {
        let comments = row.finished.other_findings.iter();
        lines.extend(comments.map(|it| format!("{}: {}", row.bug.name, finding_line(it))));
    }
    if lines.is_empty() {
        return String::new();
    }
    let note = "Nobody has judged these. Some may be wrong, and some may still be in your code. \
                `--format json` has their text.";
    blocks([note, &bullets(lines)])
}

fn failure_line(row: &BugRow) -> Option<String> {
    let error = row.failure.as_ref()?;
    Some(format!("{}: {}", row.bug.title(), code(&error.message)))
}

fn result_section(report: &BacktestReport) -> String {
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
    let lines = remarks.chain(others_count(report)).chain(cost_line(report));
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

fn cost_line(report: &BacktestReport) -> Option<String> {
    let (total, spent) = report.cost_usd.zip(report.spent_usd)?;
    Some(format!(
        "Cost at list prices: ${total:.2}, of which this run spent ${spent:.2}."
    ))
}
