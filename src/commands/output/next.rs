//! The last line of a command in the loop of a local review: what to type next.

use itertools::Itertools;

use crate::{
    base::text::{printable, shell},
    domain::branch::{KeptFinding, Series, Source},
};

/// `fails` is whether `--fail-on` was met. `other_branch` is that of the series, unless it is
/// checked out.
pub fn after_review(series: &Series, fails: bool, other_branch: Option<&str>) -> String {
    let open = series.open_findings();
    let mut serious = open.clone();
    serious.retain(|finding| finding.severity.is_serious());

    if !serious.is_empty() {
        repair(series, &serious, other_branch)
    } else if series.is_unfinished() {
        line(&format!("`{}`, for what was not reviewed.", series.command))
    } else if !series.matters.is_empty() {
        let switch = switch_to(other_branch);
        let ids = series.matters.iter().map(|it| &it.word.id).join(" ");
        line(&format!(
            "check for yourself what Pavo could not, then {switch}`pavo dismiss {ids}`."
        ))
    } else if fails {
        repair(series, &open, other_branch)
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

fn repair(series: &Series, blocking: &[&KeptFinding], other_branch: Option<&str>) -> String {
    let switch = switch_to(other_branch);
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
        "{switch}{how}, then {again}. If a finding is wrong: `pavo dismiss {id}`."
    ))
}

fn switch_to(branch: Option<&str>) -> String {
    let switch = branch.map(|branch| format!("`git switch {}`, ", shell::word(branch)));
    switch.unwrap_or_default()
}

fn go_on(series: &Series) -> String {
    let can_fix = series.fixes.suggestions().next().is_some();
    match (way_on(series), can_fix) {
        (Some(way_on), true) => line(&format!("`{way_on}`, or first `pavo fix`.")),
        (Some(way_on), false) => line(&format!("`{way_on}`.")),
        (None, _) => String::new(),
    }
}

/// `None` where git is on its way already.
fn way_on(series: &Series) -> Option<&'static str> {
    match series.subject.source {
        Source::Pushed => None,
        _ if series.subject.has_uncommitted_work => Some("git commit"),
        _ => Some("git push"),
    }
}

/// A fix is made in the working tree, and has to reach what is reviewed.
fn review_again(series: &Series) -> String {
    let command = &series.command;
    match series.subject.source {
        Source::WorkingTree => format!("`{command}`"),
        Source::Staged => format!("stage your edits and `{command}`"),
        Source::Committed | Source::Pushed => format!("commit your edits and `{command}`"),
        // That commit will never have them.
        Source::Commit => "`pavo review`".to_owned(),
    }
}

fn line(advice: &str) -> String {
    printable(&format!("Next: {advice}\n"))
}
