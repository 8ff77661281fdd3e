//! Scores reviews against known defects: each case, and all of them together. A finding is matched
//! to a defect by its place, or by the word of the judge.

use std::{collections::HashSet, ptr};

use serde::Serialize;

use crate::{
    base::{
        error::Error,
        text::markdown::{blocks, code},
    },
    commands::rate::{Rate, total},
    domain::{
        finding::{Fate, Finding},
        known::Defect,
    },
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

/// Lines by which a finding may miss a defect's place.
const TOLERANCE: u32 = 3;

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
            Some(judged) => match_by_judge(judged),
            None => match_by_place(defects, &findings),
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
            if is_anchored_on(finding, defect) {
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
        markdown(self)
    }
}

/// The harmonic mean of precision and recall. Without defects, there is no recall.
fn f1(matched: usize, findings: usize, defects: usize) -> Option<f64> {
    if defects == 0 {
        return None;
    }
    Some(2.0 * matched as f64 / (findings + defects) as f64)
}

/// A finding that is near enough to a defect. The order of the fields puts the nearest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    distance: u32,
    defect_index: usize,
    finding_index: usize,
}

/// For each defect, the first serious finding that names it. No finding matches two.
fn match_by_judge<'a>(judged: &[Judged<'a>]) -> Vec<Option<&'a Finding>> {
    let mut assigned: Vec<Option<&Finding>> = Vec::new();
    for defect in judged {
        let is_taken = |finding| assigned.iter().flatten().any(|&it| ptr::eq(it, finding));
        let mut serious = defect.named_by.iter().copied().filter(|it| it.stands());
        let found = serious.find(|&finding| defect.is_introduced && !is_taken(finding));
        assigned.push(found);
    }
    assigned
}

/// For each defect, the nearest finding that is near enough. No finding matches two.
fn match_by_place<'a>(defects: &[Defect], findings: &[&'a Finding]) -> Vec<Option<&'a Finding>> {
    let mut assigned = vec![None; defects.len()];
    let mut taken = HashSet::new();
    for candidate in nearest_first(defects, findings) {
        let slot = &mut assigned[candidate.defect_index];
        if slot.is_none() && !taken.contains(&candidate.finding_index) {
            *slot = Some(findings[candidate.finding_index]);
            taken.insert(candidate.finding_index);
        }
    }
    assigned
}

/// Whether the finding opens a thread on the defect's own lines.
fn is_anchored_on(finding: &Finding, defect: &Defect) -> bool {
    finding.fate == Fate::Inline && distance(finding, defect) == Some(0)
}

fn nearest_first(defects: &[Defect], findings: &[&Finding]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (defect_index, defect) in defects.iter().enumerate() {
        for (finding_index, finding) in findings.iter().enumerate() {
            if let Some(distance) = distance(finding, defect)
                && distance <= TOLERANCE
            {
                candidates.push(Candidate {
                    distance,
                    defect_index,
                    finding_index,
                });
            }
        }
    }
    candidates.sort();
    candidates
}

/// In lines, and 0 if the two overlap. `None` if they are in different files or on different sides.
fn distance(finding: &Finding, defect: &Defect) -> Option<u32> {
    if finding.claim.path != defect.path || finding.side() != defect.side {
        return None;
    }
    let (first, last) = finding.lines();
    let defect_first = defect.start_line.unwrap_or(defect.line);
    let lines_below = first.saturating_sub(defect.line);
    let lines_above = defect_first.saturating_sub(last);
    Some(lines_below.max(lines_above))
}

fn markdown(scores: &Scores) -> String {
    let title = if scores.saved_answers {
        "# Evaluation of saved answers"
    } else {
        "# Evaluation"
    };
    let page = blocks([
        title,
        &measures_table(scores),
        &cases_table(&scores.cases),
        scores.method,
    ]);
    page + "\n"
}

fn measures_table(scores: &Scores) -> String {
    let f1 = match scores.f1 {
        Some(f1) => format!("{f1:.2}"),
        None => "–".to_owned(),
    };
    let false_alarms = Rate::cell(scores.false_alarms);
    let wrong_approvals = Rate::cell(scores.wrong_approvals);
    let measures = [
        ("Precision", Rate::cell(scores.precision)),
        ("Recall", Rate::cell(scores.recall)),
        ("F1", f1),
        ("Clean changes with a false alarm", false_alarms),
        ("Defective changes approved", wrong_approvals),
        ("Anchor accuracy", Rate::cell(scores.anchor_accuracy)),
        ("Cost at list prices", format!("${:.2}", scores.cost_usd)),
    ];

    let mut lines = vec!["| Measure | Result |".to_owned(), "|---|---|".to_owned()];
    for (name, result) in measures {
        lines.push(format!("| {name} | {result} |"));
    }
    lines.join("\n")
}

fn cases_table(cases: &[Score]) -> String {
    let mut lines = vec![
        "| Case | Defects found | False findings | Approved |".to_owned(),
        "|---|---|---|---|".to_owned(),
    ];
    lines.extend(cases.iter().map(case_row));
    lines.join("\n")
}

fn case_row(case: &Score) -> String {
    let name = code(&case.name);
    if let Some(reason) = case.why_not_scored() {
        // A bar ends a table's cell even inside a code span.
        let reason = code(&reason.replace('|', "/"));
        return format!("| {name} | not scored: {reason} | | |");
    }
    let found = format!("{} of {}", case.matched, case.defects);
    let false_findings = case.findings - case.matched;
    let approved = if case.approved { "yes" } else { "no" };
    format!("| {name} | {found} | {false_findings} | {approved} |")
}
