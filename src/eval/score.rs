//! Matches findings to known defects, by place alone.

use serde::Serialize;

use super::spec::Defect;
use crate::{
    error::Error,
    metrics::stats::Rate,
    order::distinct,
    publish::{Conclusion, Verdict},
    screen::{Fate, Finding},
    text::markdown::{blocks, code},
};

/// Lines by which a finding may miss a defect's place.
const TOLERANCE: u32 = 3;
const METHOD: &str = "Only posted 🔴 and 🟡 findings count. One matches a defect if it is in the same file, on the same side of the \
    diff and within 3 lines; each defect takes its nearest finding, and the others are false. Wording is not compared, so a wrong \
    finding at the right place counts as right. An anchor is accurate if a matched finding is inline and overlaps the defect's \
    lines. Rates show their 95% interval and sample size.";

#[derive(Debug, Default, Serialize)]
pub struct Score {
    pub name: String,
    pub defects: usize,
    pub findings: usize,
    pub matched: usize,
    /// The notes of the defects that no finding matched.
    pub missed: Vec<String>,
    pub anchored: usize,
    pub approved: bool,
    pub cost_usd: f64,
    pub failure: Option<Error>,
}

#[derive(Debug, Serialize)]
pub struct Scores {
    pub precision: Option<Rate>,
    pub recall: Option<Rate>,
    pub f1: Option<f64>,
    /// Clean changes with a serious finding.
    pub false_alarms: Option<Rate>,
    /// Changes with a defect that would have been approved.
    pub wrong_approvals: Option<Rate>,
    pub anchor_accuracy: Option<Rate>,
    pub cost_usd: f64,
    pub saved_answers: bool,
    pub method: &'static str,
    pub cases: Vec<Score>,
}

impl Defect {
    fn distance(&self, finding: &Finding) -> Option<u32> {
        let (first, last) = finding.lines();
        let side = finding
            .anchor
            .map_or(finding.claim.side.unwrap_or_default(), |anchor| anchor.side);
        let apart = first
            .saturating_sub(self.line)
            .max(self.start_line.unwrap_or(self.line).saturating_sub(last));
        (finding.claim.path == self.path && side == self.side && apart <= TOLERANCE)
            .then_some(apart)
    }
}

impl Score {
    pub fn of(name: &str, defects: &[Defect], conclusion: &Conclusion, cost_usd: f64) -> Self {
        let findings: Vec<_> = conclusion
            .findings
            .iter()
            .filter(|finding| finding.stands())
            .collect();
        let mut pairs = Vec::new();
        for (d, defect) in defects.iter().enumerate() {
            pairs.extend(
                findings
                    .iter()
                    .enumerate()
                    .filter_map(|(f, finding)| Some((defect.distance(finding)?, d, f))),
            );
        }

        let mut matches: Vec<(u32, usize, usize)> = Vec::new();
        for pair in distinct(pairs) {
            if matches
                .iter()
                .all(|taken| taken.1 != pair.1 && taken.2 != pair.2)
            {
                matches.push(pair);
            }
        }
        Self {
            name: name.to_owned(),
            defects: defects.len(),
            findings: findings.len(),
            matched: matches.len(),
            missed: (0..defects.len())
                .filter(|&d| matches.iter().all(|taken| taken.1 != d))
                .map(|d| defects[d].note.clone())
                .collect(),
            anchored: matches
                .iter()
                .filter(|&&(apart, _, f)| apart == 0 && findings[f].fate == Fate::Inline)
                .count(),
            approved: conclusion.verdict == Verdict::Approve,
            cost_usd,
            failure: None,
        }
    }

    pub fn failed(name: &str, error: Error) -> Self {
        Self {
            name: name.to_owned(),
            failure: Some(error),
            ..Self::default()
        }
    }
}

impl Scores {
    pub fn of(cases: Vec<Score>, saved_answers: bool) -> Self {
        let sum = |field: fn(&Score) -> usize| {
            cases
                .iter()
                .filter(|case| case.failure.is_none())
                .map(field)
                .sum::<usize>()
        };
        let (matched, findings, defects) =
            (sum(|c| c.matched), sum(|c| c.findings), sum(|c| c.defects));
        Self {
            precision: Rate::of(matched, findings),
            recall: Rate::of(matched, defects),
            f1: (defects > 0).then(|| 2.0 * matched as f64 / (findings + defects) as f64),
            false_alarms: Rate::of(
                sum(|c| (c.defects == 0 && c.findings > 0).into()),
                sum(|c| (c.defects == 0).into()),
            ),
            wrong_approvals: Rate::of(
                sum(|c| (c.defects > 0 && c.approved).into()),
                sum(|c| (c.defects > 0).into()),
            ),
            anchor_accuracy: Rate::of(sum(|c| c.anchored), matched),
            cost_usd: cases.iter().fold(0.0, |sum, case| sum + case.cost_usd),
            saved_answers,
            method: METHOD,
            cases,
        }
    }

    pub fn markdown(&self) -> String {
        let rate =
            |rate: Option<Rate>| rate.map_or_else(|| "–".to_owned(), |rate| rate.to_string());
        let figures = [
            ("Precision", rate(self.precision)),
            ("Recall", rate(self.recall)),
            (
                "F1",
                self.f1
                    .map_or_else(|| "–".to_owned(), |f1| format!("{f1:.2}")),
            ),
            ("Clean changes with a false alarm", rate(self.false_alarms)),
            ("Defective changes approved", rate(self.wrong_approvals)),
            ("Anchor accuracy", rate(self.anchor_accuracy)),
            ("Cost at list prices", format!("${:.2}", self.cost_usd)),
        ];
        let case = |case: &Score| match case {
            Score {
                failure: Some(error),
                ..
            } => format!(
                "\n| {} | not scored: {} | | |",
                code(&case.name),
                code(&error.message.replace('|', "/"))
            ),
            Score {
                defects,
                findings,
                matched,
                ..
            } => {
                format!(
                    "\n| {} | {matched} of {defects} | {} | {} |",
                    code(&case.name),
                    findings - matched,
                    if case.approved { "yes" } else { "no" }
                )
            }
        };
        blocks([
            format!(
                "# Evaluation{}",
                if self.saved_answers {
                    " of saved answers"
                } else {
                    ""
                }
            ),
            "| Measure | Result |\n|---|---|".to_owned()
                + &figures
                    .map(|(name, value)| format!("\n| {name} | {value} |"))
                    .concat(),
            "| Case | Defects found | False findings | Approved |\n|---|---|---|---|".to_owned()
                + &self.cases.iter().map(case).collect::<String>(),
            format!("{METHOD}\n"),
        ])
    }
}
