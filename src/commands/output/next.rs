//! The last line of a command in the loop of a local review: what to type next.

use itertools::Itertools;

use crate::{
    base::text::{self, printable},
    domain::local::{BlockingFinding, LastReview, Subject, TreeSource},
};

const REVIEW: &str = "`pavo review`";

/// `subject` is the reviewed change as it is now, which may have been committed since. `fails` is
/// whether `--fail-on` was met. `other_branch` is the subject's, unless that is checked out.
pub fn after_review(
    last: &LastReview,
    subject: &Subject,
    fails: bool,
    other_branch: Option<&str>,
) -> String {
    let open: Vec<_> = last.open.iter().collect();
    let mut serious = open.clone();
    serious.retain(|finding| finding.severity.is_serious());

    if !serious.is_empty() {
        repair(last, &serious, other_branch)
    } else if last.is_unfinished {
        line(&format!("`{}`, for what was not reviewed.", last.command))
    } else if !last.matters.is_empty() {
        let ids = last.matters.iter().join(" ");
        line(&format!(
            "check for yourself what Pavo could not, then `pavo dismiss {ids}`."
        ))
    } else if fails {
        repair(last, &open, other_branch)
    } else {
        go_on(last, subject)
    }
}

pub fn after_fixing(last: Option<&LastReview>) -> String {
    line(&format!(
        "{}.",
        last.map_or(REVIEW.to_owned(), review_again)
    ))
}

pub fn after_dismissing(last: Option<&LastReview>) -> String {
    let command = last.map(|last| format!("`{}`", last.command));
    line(&format!("{}.", command.as_deref().unwrap_or(REVIEW)))
}

fn repair(last: &LastReview, blocking: &[&BlockingFinding], other_branch: Option<&str>) -> String {
    let switch = other_branch.map(|branch| format!("`git switch {}`, ", text::shell_word(branch)));
    let switch = switch.unwrap_or_default();
    let how = if blocking.iter().all(|it| it.has_suggestion) {
        "`pavo fix`"
    } else if blocking.iter().any(|it| it.has_suggestion) {
        "`pavo fix` and fix the rest yourself"
    } else {
        "fix what `pavo findings` lists"
    };
    let id = match blocking {
        [only] => only.id.as_str(),
        _ => "ID",
    };
    let again = review_again(last);
    line(&format!(
        "{switch}{how}, then {again}. If a finding is wrong: `pavo dismiss {id}`."
    ))
}

fn go_on(last: &LastReview, subject: &Subject) -> String {
    let way_on = match subject.source {
        // git is on its way already.
        TreeSource::Pushed => return String::new(),
        _ if subject.has_uncommitted_work => "git commit",
        _ => "git push",
    };
    if last.open.iter().any(|it| it.has_suggestion) {
        line(&format!("`{way_on}`, or first `pavo fix`."))
    } else {
        line(&format!("`{way_on}`."))
    }
}

/// A fix is made in the working tree, and has to reach what is reviewed.
fn review_again(last: &LastReview) -> String {
    let command = &last.command;
    match last.subject.source {
        TreeSource::WorkingTree => format!("`{command}`"),
        TreeSource::Staged => format!("stage your edits and `{command}`"),
        TreeSource::Committed | TreeSource::Pushed => format!("commit your edits and `{command}`"),
        // That commit will never have them.
        TreeSource::Commit => REVIEW.to_owned(),
    }
}

fn line(advice: &str) -> String {
    printable(&format!("Next: {advice}\n"))
}
