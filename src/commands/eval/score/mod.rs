//! Scores reviews against known defects: each case, and all of them together.

mod matching;
mod render;

use serde::Serialize;

use crate::{
    base::error::Error,
    commands::rate::{Rate, total},
    domain::{finding::Finding, known::Defect},
    review::{conclusion::Conclusion, judge::Judged, standing::Verdict},
};

/// One of these is printed with the scores. They must agree with `matching`.
const METHOD_BY_PLACE: &str = "Only posted 🔴 and 🟡 findings count. \
    One matches a defect if it is in the same file, on the same side of the diff and within 3 \
    lines; each defect takes its nearest finding, and the others are false. \
    Wording is not compared, so a wrong finding at the right place counts as right. \
    An anchor is accurate if a matched finding is inline and overlaps the defect's lines. \
    Rates show their 95% interval and sample size.";

const METHOD_BY_JUDGE: &str = "Only posted 🔴 and 🟡 findings count. \
    One matches a defect if a second model, which sees both, says that it names that defect; \
    each defect takes one finding, and the others are false. \
    A defect that the judge holds the change not to have introduced is left out. \
    An anchor is accurate if a matched finding is inline and overlaps the defect's lines. \
    Rates show their 95% interval and sample size.";

/// The result of one case.
#[derive(Debug, Default, Serialize)]
pub struct Score {
    pub name: String,
    pub defects: usize,
    /// The serious findings that were posted.
    pub findings: usize,
    pub matched: usize,
    /// The notes of the defects that no finding matched.
    pub missed: Vec<String>,
    /// The judge's reasons for the defects that it holds the change not to have introduced.
    /// `defects` does not count those.
    pub disputed: Vec<String>,
    /// The matched findings that are inline on their defect's lines.
    pub anchored: usize,
    pub approved: bool,
    pub cost_usd: f64,
    /// Why the case could not be scored.
    pub failure: Option<Error>,
    /// It is not scored yet, because a prompt has no answer.
    pub waiting: bool,
}

/// The result of all cases.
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

impl Score {
    /// `judged` has an entry for each defect, if the judge was asked.
    pub fn of(
        name: &str,
        defects: &[Defect],
        conclusion: &Conclusion,
        judged: Option<&[Judged]>,
        cost_usd: f64,
    ) -> Self {
        let findings: Vec<&Finding> = conclusion
            .findings
            .iter()
            .filter(|finding| finding.stands())
            .collect();
        let mut score = Self {
            name: name.to_owned(),
            findings: findings.len(),
            approved: conclusion.verdict == Verdict::Approve,
            cost_usd,
            ..Self::default()
        };
        let assigned = match judged {
            Some(judged) => matching::by_judge(judged),
            None => matching::by_place(defects, &findings),
        };
        for (at, (defect, found)) in defects.iter().zip(assigned).enumerate() {
            if let Some(ruling) = judged.map(|all| &all[at]).filter(|it| !it.is_introduced) {
                score.disputed.push(ruling.reason.clone());
                continue;
            }
            score.defects += 1;
            let Some(finding) = found else {
                score.missed.push(defect.note.clone());
                continue;
            };
            score.matched += 1;
            if matching::is_anchored_on(finding, defect) {
                score.anchored += 1;
            }
        }
        score
    }

    pub fn failed(name: &str, error: Error) -> Self {
        Self {
            name: name.to_owned(),
            failure: Some(error),
            ..Self::default()
        }
    }

    pub fn waiting(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            waiting: true,
            ..Self::default()
        }
    }

    /// Why it counts in no rate, if it does not. It would otherwise pass for a clean change.
    fn why_not_scored(&self) -> Option<&str> {
        if let Some(error) = &self.failure {
            Some(&error.message)
        } else if self.waiting {
            Some("A prompt has no answer yet.")
        } else if self.defects == 0 && !self.disputed.is_empty() {
            Some("The judge found no defect of this change.")
        } else {
            None
        }
    }
}

impl Scores {
    pub fn of(cases: Vec<Score>, saved_answers: bool, is_judged: bool) -> Self {
        let is_scored = |case: &&Score| case.why_not_scored().is_none();
        let scored: Vec<&Score> = cases.iter().filter(is_scored).collect();
        let defects = scored.iter().map(|case| case.defects).sum();
        let findings = scored.iter().map(|case| case.findings).sum();
        let matched = scored.iter().map(|case| case.matched).sum();
        let anchored = scored.iter().map(|case| case.anchored).sum();
        let (clean, defective): (Vec<&Score>, Vec<&Score>) =
            scored.into_iter().partition(|case| case.defects == 0);
        Self {
            precision: Rate::of(matched, findings),
            recall: Rate::of(matched, defects),
            f1: f1(matched, findings, defects),
            false_alarms: Rate::among(clean.iter().map(|case| case.findings > 0)),
            wrong_approvals: Rate::among(defective.iter().map(|case| case.approved)),
            anchor_accuracy: Rate::of(anchored, matched),
            cost_usd: total(cases.iter().map(|case| case.cost_usd)),
            saved_answers,
            method: if is_judged {
                METHOD_BY_JUDGE
            } else {
                METHOD_BY_PLACE
            },
            cases,
        }
    }

    pub fn markdown(&self) -> String {
        render::markdown(self)
    }
}

/// The harmonic mean of precision and recall. Without defects, there is no recall.
fn f1(matched: usize, findings: usize, defects: usize) -> Option<f64> {
    if defects == 0 {
        return None;
    }
    Some(2.0 * matched as f64 / (findings + defects) as f64)
}
