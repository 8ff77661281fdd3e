//! Which earlier findings close. The model's word is not enough: something must have happened.

use std::collections::HashSet;

use super::Finding;
use crate::{
    answer::{ReviewAnswer, Severity},
    case::Case,
    history::{Post, ledger::Entry},
    order::distinct,
};

/// The ids of the findings that are fixed, and of those that are answered.
pub(super) fn check(
    case: &Case,
    answers: &[ReviewAnswer],
    findings: &[Finding],
) -> (Vec<String>, Vec<String>) {
    let open = |ids: fn(&ReviewAnswer) -> &Vec<String>| {
        let ids = distinct(answers.iter().flat_map(ids));
        ids.into_iter().filter_map(|id| case.ledger.entry(id)).filter(|entry| entry.is_open_item())
    };
    let found_again: HashSet<_> =
        findings.iter().filter_map(|finding| finding.claim.same_as.as_ref()).collect();
    let fixed = open(|answer| &answer.resolved_comment_ids)
        .filter(|entry| case.may_be_fixed(entry) && !found_again.contains(&entry.id));
    let fixed: Vec<_> = fixed.map(|entry| entry.id.clone()).collect();
    let answered = open(|answer| &answer.answered_comment_ids)
        .filter(|entry| !fixed.contains(&entry.id) && is_answered(case, entry));
    let answered = answered.map(|entry| entry.id.clone()).collect();
    (fixed, answered)
}

fn is_answered(case: &Case, entry: &Entry) -> bool {
    let author = case.snapshot.pull.as_ref().and_then(|pull| pull.author.as_ref());
    let by_author = |reply: &Post| author.is_some_and(|author| reply.is_by(author)) && !reply.body.is_blank();
    let must_be_fixed = case.settings.approve && entry.severity == Severity::Critical;
    !must_be_fixed && entry.thread.is_some_and(|thread| thread.replies.iter().any(by_author))
}
