//! The result of a backtest: what became of each bug, and the share that was caught.

mod render;

use serde::Serialize;

use super::list::ListedBug;
use crate::{
    base::{error::Error, limits},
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
            render::markdown(&self)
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
