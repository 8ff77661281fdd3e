//! Says what a local review is about. Against a base that is out of date it would silently cover
//! other people's commits, and its size gives that away.

use std::collections::BTreeSet;

use futures_util::future::try_join;

use crate::{
    base::{
        error::{Code, Result},
        limits, paths,
        text::{count, markdown::codes},
    },
    commands::local::{Target, last_review_here},
    domain::{
        case::Case,
        diff::{Diff, LineKind},
        local::{LocalLedger, Subject, TreeSource},
        scope::FileKind,
    },
};

/// Warns of what the user may not expect. A mistyped path would have nothing to review, and so
/// would pass, so that is an error.
pub async fn check(target: &Target<'_>) -> Result<()> {
    if let Some(nearer) = &target.located.nearer_base {
        target.local.host.warn(&format!(
            "{nearer} already holds some of these commits. To leave them out, add --base {nearer}."
        ));
    }
    if let Some(worktree) = &target.worktree {
        target.local.announce_left_out(worktree);
    }

    let Subject {
        base, tree, paths, ..
    } = &target.subject;
    if paths.is_empty() {
        return Ok(());
    }
    let repo = target.local.repo();
    let (before, after) = try_join(repo.list_files(base), repo.list_files(tree)).await?;
    let files = before.iter().chain(&after).map(String::as_str);
    let places = files.flat_map(|file| paths::folders(file).chain([file]));
    let places: BTreeSet<_> = places.collect();
    match paths.iter().find(|path| !places.contains(path.as_str())) {
        Some(path) => Err(Code::Usage.error(format!(
            "`{path}` is no file or folder of what is reviewed. Check its spelling, and that git \
             does not ignore it. To compare with a branch, use --base."
        ))),
        None => Ok(()),
    }
}

pub fn announce(target: &Target, diff: &Diff) {
    target.local.host.info(&describe(target, diff));
}

/// Says why work that was reviewed before is paid for again. `settings` is their digest.
pub fn announce_new_start(target: &Target, case: &Case, ledger: &LocalLedger, settings: &str) {
    let last = last_review_here(target.local, ledger);
    if case.last_pass().is_none() && last.is_some_and(|last| last.settings != settings) {
        let why = "The settings, the guidance or Pavo have changed, so the review starts again.";
        target.local.host.info(why);
    }
}

/// Says what the model gets, if it gets anything.
pub fn announce_pass(target: &Target, case: &Case) {
    let host = target.local.host;
    if !case.scope.needs_model {
        return;
    }
    if case.last_pass().is_some() {
        let task = match case.scope.assignments.len() {
            0 if case.scope.taken_back.is_empty() => "an earlier finding may be fixed".to_owned(),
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
    if let Some(worktree) = target
        .worktree
        .as_ref()
        .filter(|it| !it.untracked.is_empty())
    {
        let paths = codes(&worktree.untracked, limits::LOGGED_UNTRACKED_PATHS);
        host.info(&format!("Untracked files that go to the model: {paths}."));
    }
}

fn describe(target: &Target, diff: &Diff) -> String {
    let subject = &target.subject;
    let base = match &subject.base_name {
        Some(name) => format!("{name} (merge base {})", subject.base.short()),
        None if target.located.starts_from_nothing => "an empty repository".to_owned(),
        None => subject.base.short().to_owned(),
    };
    let commit = subject.commit.short();
    let mut within = match subject.source {
        TreeSource::WorkingTree => String::new(),
        TreeSource::Staged => " in the staged work".to_owned(),
        TreeSource::Committed => format!(" in the commits up to {commit}"),
        TreeSource::Pushed => format!(
            " in the push of {}",
            target.other_branch().unwrap_or(commit)
        ),
        TreeSource::Commit => format!(" in commit {commit}"),
    };
    if !subject.paths.is_empty() {
        within += &format!(" under {}", codes(&subject.paths, limits::LOGGED_PATHS));
    }

    if diff.files.is_empty() {
        let hint = match subject.source {
            TreeSource::Staged => "Stage some with `git add`.",
            TreeSource::Pushed => "The push sends no new change.",
            TreeSource::WorkingTree | TreeSource::Committed | TreeSource::Commit => {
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
