//! "This pass": what the model is to cover and what it may raise, so that it spends nothing on
//! what screening would discard.

use std::collections::HashMap;

use itertools::Itertools;

use super::parts::Part;
use crate::{
    base::{
        limits,
        text::{
            clip,
            markdown::{blocks, code, fence, section},
        },
    },
    domain::{
        case::Case,
        diff::{
            File, Status,
            render::{self, quoted},
        },
        scope::Coverage,
        settings::Rereview,
    },
    review::screen::rereview,
};

pub fn describe(case: &Case, reference_path: Option<&str>) -> String {
    let mut paragraphs = Vec::new();
    if let Some(stand_in) = &case.reviewer.stand_in {
        paragraphs.push(format!(
            "You are {}. You review ahead of {}, who makes the decision.",
            stand_in.name,
            code(&stand_in.person)
        ));
    }
    paragraphs.push(extent(case).to_owned());
    if case.ledger.standing().next().is_some() {
        paragraphs.push("Check each open earlier finding at the head.".to_owned());
    }
    paragraphs.extend(policy(case));
    if let Some(path) = reference_path {
        paragraphs.push(format!(
            "The numbered diff of the whole change is in {}. Grep it for a path to read more.",
            code(path)
        ));
    }
    paragraphs.extend(submodules(case));
    if let Some(focus) = case.request().focus() {
        paragraphs.push(format!(
            "A maintainer asked you to look at this in particular. It adds to your task and takes \
             nothing away.\n{}",
            focus.fenced(limits::TEXT_CHARS)
        ));
    }
    section("This pass", &blocks(paragraphs))
}

/// An empty folder would otherwise look like missing code.
fn submodules(case: &Case) -> Option<String> {
    let changed = case.diff.files.iter().filter(|file| file.is_submodule());
    let changed = changed
        .filter(|file| file.status != Status::Deleted)
        .map(|file| &file.path);
    let paths = case.snapshot.change.submodules.iter().chain(changed);
    let paths: Vec<_> = paths.unique().map(|path| quoted(path)).collect();
    let shown = paths.iter().take(limits::prompt::SUBMODULES).join("\n");
    (!paths.is_empty()).then(|| {
        format!(
            "Submodules are not checked out, so their folders are empty. Never report that \
             something in one is missing. They include:\n{}",
            fence("text", &shown)
        )
    })
}

fn extent(case: &Case) -> &'static str {
    if case.last_pass().is_none() {
        return "This is a first review.";
    }
    match &case.delta {
        None => {
            "This is a re-review. The commit of the last pass is gone, so the whole change is \
             shown."
        }
        Some(delta) if delta.is_empty() => {
            "This is a re-review. The author has changed nothing since the last pass."
        }
        Some(_) => {
            "This is a re-review. Concentrate on the lines marked `*`, on the lines that the diff \
             no longer holds, and on what those affect. A file may be shown only around such \
             lines; the rest of it was reviewed before."
        }
    }
}

/// The re-review policy, in the words of what [`rereview::check`] will admit.
fn policy(case: &Case) -> Option<String> {
    let is_first = case.last_pass().is_none();
    let has_new_lines = case
        .delta
        .as_ref()
        .is_some_and(|delta| !delta.files.is_empty());
    Some(match case.settings.rereview {
        Rereview::Open => return None,
        Rereview::Shrinking if is_first => {
            "Later passes may add very little, so report all that matters now.".to_owned()
        }
        Rereview::Closed if is_first => {
            "The list of findings closes after this pass. Make it complete.".to_owned()
        }
        Rereview::Shrinking if has_new_lines && rereview::allowance(case) > 0 => with_exceptions(
            case,
            "Raise at most two new findings, the most serious, and only on lines marked `*`.",
        ),
        Rereview::Closed if has_new_lines => with_exceptions(
            case,
            "The list is closed. Raise only a finding of category `bug` or `security` on an added \
             line marked `*`.",
        ),
        Rereview::Shrinking | Rereview::Closed => with_exceptions(case, "Raise nothing new."),
    })
}

fn with_exceptions(case: &Case, rule: &str) -> String {
    let mut sentences = vec![rule, "Do not raise an earlier finding's severity."];
    if case.settings.approve {
        sentences.push("A critical finding is the exception: report one wherever it is.");
    }
    if case.scope.files_with(Coverage::Unseen).next().is_some() {
        sentences.push("Files marked [first review] in the diff have no limit.");
    }
    sentences.push("Anything else is discarded unseen.");
    sentences.join(" ")
}

/// The files of the change, unless the diff below is all there is.
pub fn other_files(case: &Case, parts: &[Part]) -> String {
    let mut first_part = HashMap::new();
    for (number, part) in (1..).zip(parts) {
        for path in &part.files {
            first_part.entry(path).or_insert(number);
        }
    }

    let reverted = case.delta.iter().flat_map(|delta| &delta.reverted);
    let mut lines: Vec<_> = reverted
        .map(|path| format!("{}: no longer changed", quoted(path)))
        .collect();
    for file in &case.diff.files {
        let whereabouts = match first_part.get(&file.path) {
            Some(_) if parts.len() == 1 => continue,
            Some(number) => format!("part {number}"),
            None => why_not_shown(case, file).to_owned(),
        };
        lines.push(format!("{}: {whereabouts}", quoted(&file.path)));
    }

    if lines.is_empty() {
        return String::new();
    }
    let left_out = lines.len().saturating_sub(limits::prompt::OTHER_FILES);
    if left_out > 0 {
        lines.truncate(limits::prompt::OTHER_FILES);
        lines.push(format!("… and {left_out} more"));
    }
    section(
        "Other files of the change",
        &fence("text", &lines.join("\n")),
    )
}

/// The edits that have left the review with their files. What stays may have relied on them.
pub fn taken_back(case: &Case) -> String {
    let then = case.earlier_diff.as_ref();
    let paths = case.scope.taken_back.iter();
    let files: Vec<_> = paths.filter_map(|path| then?.file(path)).collect();
    if files.is_empty() {
        return String::new();
    }
    let shown = &files[..files.len().min(limits::prompt::OTHER_FILES)];
    let share = limits::prompt::TAKEN_BACK_CHARS / shown.len();
    let edits = shown.iter().map(|file| {
        let edits = render::edits(file);
        format!("{}\n{}", quoted(&file.path), clip(&edits, share))
    });
    let introduction = "The change made these edits at the last pass. The author has since undone \
        them, or moved their files to where they are not reviewed. Check that nothing which stays \
        depends on them.";
    section(
        "Taken back",
        &blocks([introduction, &fence("diff", &blocks(edits))]),
    )
}

fn why_not_shown(case: &Case, file: &File) -> &'static str {
    if case.scope.ignores.file(file) {
        "ignored"
    } else if file.binary {
        "binary"
    } else {
        "not part of this pass"
    }
}

/// Continues "This pass" with the only words in which the parts' prompts differ.
pub fn assignment(at: usize, parts: usize) -> String {
    if parts == 1 {
        return String::new();
    }
    let summary = if at == 0 {
        "Your summary is posted for the whole change, so describe all of it."
    } else {
        "Another part writes the summary. Keep yours to one sentence, with no table or diagram. In \
         `brief`, give only what your diff adds."
    };
    let number = at + 1;
    format!(
        "You review part {number} of {parts}. Report only on the diff below; others review the \
         rest. {summary}"
    )
}
