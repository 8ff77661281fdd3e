//! When a review is not worth posting.
//!
//! A review that is not posted stores nothing, and the next pass builds on the one before it. So
//! Pavo stays silent only if that pass can work out again all that this one knows.

use super::chores::Chore;
use crate::{
    domain::{
        ledger::{Kind, Meta, StoredStanding},
        receipts::Cause,
    },
    review::{draft::Draft, standing::Verdict},
};

/// `chores` are those that would follow the review.
pub fn has_nothing_to_say(draft: &Draft, verdict: Verdict, chores: &[Chore]) -> bool {
    let Some(last_word) = draft.ledger.last_word() else {
        return false;
    };
    let is_expected = !draft.case.request().is_automatic() || draft.meta.kind == Kind::Pass;
    // An approval is of one commit, so each head needs its own.
    let has_verdict =
        verdict == Verdict::Approve || is_clear(&draft.meta) != is_clear(&last_word.meta);
    let changes_a_thread_or_verdict = chores
        .iter()
        .any(|chore| !matches!(chore, Chore::ClearNotice { .. }));

    !is_expected
        && !has_verdict
        && !changes_a_thread_or_verdict
        && !changes_a_finding(draft)
        && !brings_something_for_a_person(draft)
}

fn is_clear(meta: &Meta) -> bool {
    meta.standing == StoredStanding::Clear
}

fn changes_a_finding(draft: &Draft) -> bool {
    let meta = &draft.meta;
    let earlier = [&meta.fixed, &meta.raised, &meta.reopened];
    !draft.findings().is_empty() || earlier.iter().any(|ids| !ids.is_empty())
}

/// Whether the author has changed a file that no model can judge, such as a binary.
fn brings_something_for_a_person(draft: &Draft) -> bool {
    let case = draft.case;
    let causes = draft.receipts.causes().into_iter();
    causes
        .filter(|cause| !matches!(cause, Cause::Unreviewed | Cause::Doubted))
        .flat_map(|cause| draft.receipts.owed_for(cause))
        .any(|file| case.delta.is_none() || case.edit_of(&file.path).is_some())
}
