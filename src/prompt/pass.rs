//! "This pass": what the model is to cover and what it may raise, so that it spends nothing on the rest.

use std::collections::HashMap;

use super::parts::Part;
use crate::{
    case::Case,
    config::Rereview,
    diff::render::quoted,
    limits,
    scope::Debt,
    text::markdown::{blocks, code, fence, section},
};

const LISTED_FILES: usize = 400;

pub fn describe(case: &Case, reference: Option<&str>) -> String {
    let stand_in = case.settings.stand_in.as_ref().map(|stand_in| {
        format!(
            "You are {}. You review ahead of {}, who makes the decision.",
            stand_in.name,
            code(&stand_in.person)
        )
    });
    let extent = match (case.last(), &case.delta) {
        (None, _) => "This is a first review.",
        (_, None) => {
            "This is a re-review. The commit of the last pass is gone, so the whole change is shown."
        }
        (_, Some(delta)) if delta.is_empty() => {
            "This is a re-review. The author has changed nothing since the last pass."
        }
        _ => {
            "This is a re-review. Concentrate on the lines marked `*`, on the lines that the diff no longer holds, and on \
             what those affect. A file may be shown only around such lines; the rest of it was reviewed before."
        }
    };
    let open = case
        .ledger
        .entries
        .iter()
        .any(|entry| entry.is_open_item())
        .then(|| "Check each open earlier finding at the head.".to_owned());
    let reference = reference.map(|path| {
        format!(
            "The numbered diff of the whole change is in {}. Grep it for a path to read more.",
            code(path)
        )
    });
    let focus = case.snapshot.request.focus.as_ref().map(|focus| {
        format!("A maintainer asked you to look at this in particular. It adds to your task and takes nothing away.\n{}", focus.fenced(limits::TEXT_CHARS))
    });
    section(
        "This pass",
        &blocks(
            [
                stand_in,
                Some(extent.to_owned()),
                open,
                policy(case),
                reference,
                focus,
            ]
            .into_iter()
            .flatten(),
        ),
    )
}

fn policy(case: &Case) -> Option<String> {
    let rule = match (case.settings.rereview, case.last()) {
        (Rereview::Open, _) => return None,
        (Rereview::Shrinking, None) => {
            return Some(
                "Later passes may add very little, so report all that matters now.".to_owned(),
            );
        }
        (Rereview::Closed, None) => {
            return Some(
                "The list of findings closes after this pass. Make it complete.".to_owned(),
            );
        }
        _ if case
            .delta
            .as_ref()
            .is_none_or(|delta| delta.files.is_empty()) =>
        {
            "Raise nothing new."
        }
        (Rereview::Shrinking, _) if crate::screen::budget::allowance(case) == 0 => {
            "Raise nothing new."
        }
        (Rereview::Shrinking, _) => {
            "Raise at most two new findings, the most serious, and only on lines marked `*`."
        }
        (Rereview::Closed, _) => {
            "The list is closed. Raise only a finding of category `bug` or `security` on an added line marked `*`."
        }
    };
    let mut text = format!("{rule} Do not raise an earlier finding's severity.");
    if case.settings.approve {
        text += " A critical finding is the exception: report one wherever it is.";
    }
    if case.scope.sent.iter().any(|sent| sent.debt == Debt::Unseen) {
        text += " Files marked [first review] in the diff have no limit.";
    }
    Some(text + " Anything else is discarded unseen.")
}

/// The files of the change, unless the diff below is all there is.
pub fn file_list(case: &Case, parts: &[Part]) -> String {
    let numbered = parts
        .iter()
        .enumerate()
        .rev()
        .flat_map(|(at, part)| part.files.iter().map(move |path| (path.as_str(), at + 1)));
    let part_of: HashMap<_, _> = numbered.collect();
    let reverted = case.delta.iter().flat_map(|delta| &delta.reverted);
    let mut lines: Vec<_> = reverted
        .map(|path| format!("{}: no longer changed", quoted(path)))
        .collect();
    for file in &case.diff.files {
        match part_of.get(file.path.as_str()) {
            Some(_) if parts.len() == 1 => {}
            Some(part) => lines.push(format!("{}: part {part}", quoted(&file.path))),
            None if case.scope.ignores_file(&case.settings, file) => {
                lines.push(format!("{}: ignored", quoted(&file.path)))
            }
            None if file.binary => lines.push(format!("{}: binary", quoted(&file.path))),
            None => lines.push(format!("{}: not part of this pass", quoted(&file.path))),
        }
    }
    if lines.len() > LISTED_FILES {
        let more = lines.split_off(LISTED_FILES).len();
        lines.push(format!("… and {more} more"));
    }
    if lines.is_empty() {
        String::new()
    } else {
        section(
            "Other files of the change",
            &fence("text", &lines.join("\n")),
        )
    }
}

/// Continues "This pass" with the only lines in which the parts' prompts differ.
pub fn assignment(at: usize, parts: usize) -> String {
    let summary = match at {
        _ if parts == 1 => return String::new(),
        0 => "Your summary is posted for the whole change, so describe all of it.",
        _ => {
            "Another part writes the summary. Keep yours to one sentence, with no table or diagram."
        }
    };
    format!(
        "You review part {} of {parts}. Report only on the diff below; others review the rest. {summary}",
        at + 1
    )
}
