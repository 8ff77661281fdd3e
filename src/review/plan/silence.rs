//! When a review is not worth posting.
//!
//! A review that is not posted stores nothing, and the next pass builds on the one before it. So
//! Pavo stays silent only if that pass can work out again all that this one knows.

use super::chores::approvals;
use crate::{
    domain::{
        ids::PassId,
        ledger::{Kind, Meta, Pass, StoredStanding},
    },
    review::{draft::Draft, standing::Verdict},
};

pub fn has_nothing_to_say(draft: &Draft, verdict: Verdict) -> bool {
    let Some(last_verdict) = draft.ledger.last_verdict() else {
        return false;
    };
    let is_expected = !draft.case.request().is_automatic() || draft.meta.kind == Kind::Pass;
    !is_expected
        && !changes_the_verdict(draft, verdict, last_verdict)
        && !changes_a_finding(draft)
        && !brings_something_for_a_person(draft)
}

fn changes_the_verdict(draft: &Draft, verdict: Verdict, last_verdict: &Pass) -> bool {
    let pull = draft.latest.pull;
    let approval = pull.and_then(|pull| approvals(pull, &draft.ledger).last());
    let is_approved = approval.is_some_and(|it| PassId::from(&it.post.id) == last_verdict.id);
    if verdict == Verdict::Approve {
        // An approval is of one commit, so each head needs its own.
        !is_approved || !last_verdict.meta.is_for(draft.case.head())
    } else {
        is_approved || is_clear(&draft.meta) != is_clear(&last_verdict.meta)
    }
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
    let mut paths = draft.open_matters().flat_map(|matter| &matter.paths);
    paths.any(|path| case.delta.is_none() || case.edit_of(path).is_some())
}
