//! Which earlier findings close. The model's word is not enough: something must have happened.

use std::collections::HashSet;

use super::Screening;
use crate::{
    answer::{ReviewAnswer, Severity},
    case::Case,
    history::{Post, ledger::Entry},
    order::distinct,
};

/// Sets the screening's `fixed`, `unproven` and `answered`.
pub(super) fn check(case: &Case, answers: &[ReviewAnswer], screening: &mut Screening) {
    let named = |ids: fn(&ReviewAnswer) -> &Vec<String>| {
        distinct(answers.iter().flat_map(ids))
            .into_iter()
            .filter_map(|id| case.ledger.entry(id))
    };
    let found_again: HashSet<_> = screening
        .findings
        .iter()
        .filter_map(|finding| finding.claim.same_as.as_ref())
        .collect();
    // With nothing left to review no model runs, but a finding goes with its file.
    let is_emptied = case.scope.reviewable.is_empty() && case.snapshot.request.accept.is_none();
    let gone = case
        .ledger
        .entries
        .iter()
        .filter(|entry| is_emptied && case.diff.file(case.follow(&entry.path)).is_none());

    for entry in named(|answer| &answer.resolved_comment_ids).chain(gone) {
        if entry.is_unfixed_item() && !found_again.contains(&entry.id) {
            let list = if case.may_be_fixed(entry) {
                &mut screening.fixed
            } else {
                &mut screening.unproven
            };
            list.push(entry.id.clone());
        }
    }
    let answered = named(|answer| &answer.answered_comment_ids)
        .filter(|entry| entry.is_open_item() && is_answered(case, entry));
    screening.answered = answered
        .map(|entry| entry.id.clone())
        .filter(|id| !screening.fixed.contains(id))
        .collect();
}

fn is_answered(case: &Case, entry: &Entry) -> bool {
    let author = case
        .snapshot
        .pull
        .as_ref()
        .and_then(|pull| pull.author.as_ref());
    let by_author =
        |reply: &Post| author.is_some_and(|author| reply.is_by(author)) && !reply.body.is_blank();
    let must_be_fixed = case.settings.approve && entry.severity == Severity::Critical;
    !must_be_fixed
        && entry
            .thread
            .is_some_and(|thread| thread.replies.iter().any(by_author))
}
