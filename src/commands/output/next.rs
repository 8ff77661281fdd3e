//! The last line of a command in the loop of a local review: what to type next.

use crate::{
    base::text::printable,
    domain::{
        branch::{KeptFinding, Series, Source},
        severity::Severity,
    },
};

/// `fails` is whether `--fail-on` was met.
pub fn after_review(series: &Series, fails: bool) -> String {
    let open = series.open_findings();
    let blocks = |finding: &&KeptFinding| finding.severity.is_serious();
    let mut blocking: Vec<_> = open.iter().copied().filter(blocks).collect();
    if blocking.is_empty() && fails {
        blocking.clone_from(&open);
    }
    let is_incomplete = series.report.as_ref().is_some_and(|report| {
        let worst = open.iter().map(|finding| finding.severity).max();
        report.fails_up_to == Some(Severity::Critical) && worst != report.fails_up_to
    });

    let command = &series.command;
    if series.is_unfinished() && blocking.is_empty() {
        line(&format!("`{command}`, for what was not reviewed."))
    } else if is_incomplete && !blocking.iter().any(blocks) {
        let way_on = way_on(series, Hooks::Skipped).unwrap_or_default();
        line(&format!(
            "check for yourself what Pavo could not, then `{way_on}`."
        ))
    } else if !blocking.is_empty() {
        repair(series, &blocking)
    } else {
        go_on(series)
    }
}

pub fn after_fixing(series: &Series) -> String {
    line(&format!("{}.", review_again(series)))
}

pub fn after_dismissing(series: &Series) -> String {
    line(&format!("`{}`.", series.command))
}

fn repair(series: &Series, blocking: &[&KeptFinding]) -> String {
    let can_be_fixed = |finding: &&KeptFinding| series.fixes.has_one_for(&finding.id);
    let how = if blocking.iter().all(can_be_fixed) {
        "`pavo fix`"
    } else if blocking.iter().any(can_be_fixed) {
        "`pavo fix` and fix the rest yourself"
    } else {
        "fix what `pavo findings` lists"
    };
    let id = match blocking {
        [only] => only.id.as_str(),
        _ => "ID",
    };
    let again = review_again(series);
    line(&format!(
        "{how}, then {again}. If a finding is wrong: `pavo dismiss {id}`."
    ))
}

fn go_on(series: &Series) -> String {
    let can_fix = series.fixes.suggestions().next().is_some();
    match (way_on(series, Hooks::Run), can_fix) {
        (Some(way_on), true) => line(&format!("`{way_on}`, or first `pavo fix`.")),
        (Some(way_on), false) => line(&format!("`{way_on}`.")),
        (None, _) => String::new(),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Hooks {
    Run,
    Skipped,
}

/// `None` where git is on its way already.
fn way_on(series: &Series, hooks: Hooks) -> Option<&'static str> {
    Some(match (series.subject.source, hooks) {
        (Source::Pushed, Hooks::Run) => return None,
        (Source::Pushed, Hooks::Skipped) => "git push --no-verify",
        (Source::Staged, Hooks::Skipped) => "git commit --no-verify",
        _ if series.subject.has_uncommitted_work => "git commit",
        _ => "git push",
    })
}

/// A fix is made in the working tree, and has to reach what is reviewed.
fn review_again(series: &Series) -> String {
    let command = &series.command;
    match series.subject.source {
        Source::WorkingTree => format!("`{command}`"),
        Source::Staged => format!("stage the fixes and `{command}`"),
        Source::Committed | Source::Pushed => format!("commit the fixes and `{command}`"),
        // That commit will never have them.
        Source::Commit => "`pavo review`".to_owned(),
    }
}

fn line(advice: &str) -> String {
    printable(&format!("Next: {advice}\n"))
}
