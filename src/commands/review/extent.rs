//! Says what a local review is about. Against a base that is out of date it would silently cover
//! other people's commits, and its size gives that away.

use super::target::Target;
use crate::{
    base::{
        limits,
        text::{count, markdown::codes},
    },
    domain::{
        branch::Source,
        case::Case,
        diff::{Diff, LineKind},
        scope::FileKind,
    },
};

pub fn announce(target: &Target, diff: &Diff) {
    target.local.host.info(&describe(target, diff));
}

/// Says what the model gets, if it gets anything.
pub fn announce_pass(target: &Target, case: &Case) {
    let host = target.local.host;
    if !case.scope.needs_model {
        return;
    }
    if case.last_pass().is_some() {
        let task = match case.scope.assignments.len() {
            0 => "a file has left the change, which the rest may need".to_owned(),
            files => format!("{} left to review", count(files, "file")),
        };
        host.info(&format!("Pass {}: {task}.", case.pass_number()));
    }
    let exempt = [FileKind::Ignored, FileKind::Media].map(|it| case.scope.files.of_kind(it));
    let exempt = exempt.concat();
    if !exempt.is_empty() {
        let paths = codes(&case.paths(&exempt), limits::LOGGED_PATHS);
        host.info(&format!("Ignored or media, so not reviewed: {paths}."));
    }
    // Even one that is not in the diff is in the checkout.
    if !target.untracked.is_empty() {
        let paths = codes(&target.untracked, limits::LOGGED_UNTRACKED_PATHS);
        host.info(&format!("Untracked files that go to the model: {paths}."));
    }
}

fn describe(target: &Target, diff: &Diff) -> String {
    let subject = &target.subject;
    let base = match &subject.base_name {
        Some(name) => format!("{name} (merge base {})", subject.base.short()),
        None if target.starts_from_nothing => "an empty repository".to_owned(),
        None => subject.base.short().to_owned(),
    };
    let commit = subject.commit.short();
    let mut within = match subject.source {
        Source::WorkingTree => String::new(),
        Source::Staged => " in the staged work".to_owned(),
        Source::Committed => format!(" in the commits up to {commit}"),
        Source::Pushed if target.is_on_another_branch() => {
            format!(" in the push of {}", target.branch)
        }
        Source::Pushed => format!(" in the push of {commit}"),
        Source::Commit => format!(" in commit {commit}"),
    };
    if !subject.paths.is_empty() {
        within += &format!(" under {}", codes(&subject.paths, limits::LOGGED_PATHS));
    }

    if diff.files.is_empty() {
        let hint = match subject.source {
            Source::Staged => "Stage some with `git add`.",
            Source::Pushed => "The push changes no file.",
            Source::WorkingTree | Source::Committed | Source::Commit => {
                "Name another base with --base REF."
            }
        };
        return format!("There are no changes to review{within} against {base}. {hint}");
    }

    let lines = |kind| {
        let lines = diff.files.iter().flat_map(|file| file.lines());
        lines.filter(|line| line.kind == kind).count()
    };
    format!(
        "Reviewing {} (+{} -{}){within} against {base}.",
        count(diff.files.len(), "file"),
        lines(LineKind::Added),
        lines(LineKind::Deleted),
    )
}
