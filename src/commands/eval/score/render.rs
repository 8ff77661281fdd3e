//! The scores as Markdown.

use super::{Score, Scores};
use crate::{
    base::text::markdown::{blocks, code},
    commands::rate::Rate,
};

pub(super) fn markdown(scores: &Scores) -> String {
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
