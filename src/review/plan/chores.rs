//! The tidying that follows a review or a reply.
//!
//! Chores are worked out from what was stored, so a later run can finish those that an earlier one
//! left undone.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    base::lang::{Lang, say},
    domain::{
        history,
        ids::{FindingId, NodeId, PassId, PersonaId},
        ledger::{Ledger, Meta, StoredStanding},
        pull::{Pull, Review, ReviewState, Thread},
    },
};

/// A write that follows a review. Each names a GraphQL node.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "chore", rename_all = "snake_case")]
pub enum Chore {
    Resolve { thread: NodeId },
    Unresolve { thread: NodeId },
    Dismiss { review: NodeId, message: String },
    ClearNotice { comment: NodeId },
}

/// What is left to do after the review that stores `meta`. `posted` is its id, if `pull` already
/// holds it.
pub fn after_review(
    pull: &Pull,
    ledger: &Ledger,
    meta: &Meta,
    posted: Option<&PassId>,
    lang: Lang,
) -> Vec<Chore> {
    let mut chores = update_threads(pull, ledger, meta);
    // The reviews before a late one include that of the newer run, which stands unless the late one
    // has found what it missed.
    if !meta.late {
        let own_older_reviews = pull
            .reviews
            .iter()
            .map(|review| (PassId::from(&review.post.id), review))
            .take_while(|(id, _)| Some(id) != posted)
            .filter(|(id, _)| ledger.is_own(id));
        chores
            .extend(own_older_reviews.filter_map(|(_, review)| dismiss(review, pull, meta, lang)));
    } else if meta.objects() {
        chores.extend(take_back_approvals(pull, ledger, lang));
    }
    chores.extend(clear_notices(pull, &meta.persona));
    chores
}

/// Dismisses every approval of this reviewer's, because it is no longer earned.
pub fn take_back_approvals(pull: &Pull, ledger: &Ledger, lang: Lang) -> Vec<Chore> {
    let is_own_approval = |review: &&Review| {
        review.state == ReviewState::Approved && ledger.is_own(&PassId::from(&review.post.id))
    };
    let dismissal = |review: &Review| Chore::Dismiss {
        review: review.post.node.clone(),
        message: say!(
            lang,
            "This approval does not hold for the pull request as it is now.",
            "この承認は現在の PR には当てはまりません。"
        ),
    };
    let approvals = pull.reviews.iter().filter(is_own_approval);
    approvals.map(dismissal).collect()
}

/// What is left to do after a reply. `closed` is the thread whose finding it closed.
pub fn after_reply(pull: &Pull, closed: Option<&Thread>, persona: &PersonaId) -> Vec<Chore> {
    let resolve = closed.and_then(resolve);
    resolve
        .into_iter()
        .chain(clear_notices(pull, persona))
        .collect()
}

/// Resolves the threads of the findings that `meta` closes, and opens those that it reopens.
fn update_threads(pull: &Pull, ledger: &Ledger, meta: &Meta) -> Vec<Chore> {
    let threads = pull.threads_by_id();
    let own_thread = |id| ledger.entry(id).and(threads.get(id)).copied();

    // A limit on the author may be newer than `meta`.
    let stands = |(id, login): &&(FindingId, String)| {
        let entry = ledger.entry(id);
        entry.is_some_and(|entry| ledger.limit().lets_close(entry.severity, login))
    };
    let settled = meta.settled.iter().filter(stands);
    let settled: Vec<_> = settled.map(|(id, _login)| id).collect();
    let closed = meta.fixed.iter().chain(settled.iter().copied());
    let reopened = meta.reopened.iter().filter(|id| !settled.contains(id));

    let resolving = closed.filter_map(own_thread).filter_map(resolve);
    let to_open = reopened.chain(protected_items(ledger)).unique();
    let unresolving = to_open.filter_map(own_thread).filter_map(unresolve);
    resolving.chain(unresolving).collect()
}

/// The open findings that the author may not close. If the author has resolved one's thread, that
/// hides it from those who could.
fn protected_items(ledger: &Ledger) -> impl Iterator<Item = &FindingId> {
    let can_reopen = !ledger.cannot_resolve();
    let open = ledger.open_items();
    open.filter(move |entry| can_reopen && ledger.limit().protects(entry.severity))
        .map(|entry| &entry.id)
}

fn resolve(thread: &Thread) -> Option<Chore> {
    (!thread.resolved).then(|| Chore::Resolve {
        thread: thread.node.clone(),
    })
}

fn unresolve(thread: &Thread) -> Option<Chore> {
    thread.resolved.then(|| Chore::Unresolve {
        thread: thread.node.clone(),
    })
}

/// GitHub lets an approval or a block stand under any number of later comments, so an outdated one
/// must be dismissed.
fn dismiss(review: &Review, pull: &Pull, meta: &Meta, lang: Lang) -> Option<Chore> {
    // Only Pavo approves, and only a stand-in blocks.
    let is_pavo = meta.persona.is_empty();
    let message = match review.state {
        ReviewState::Approved if is_pavo => say!(
            lang,
            "Replaced by a newer review.",
            "新しいレビューに置き換えられました。"
        ),
        ReviewState::ChangesRequested if !is_pavo && nothing_blocks(pull, meta) => {
            say!(
                lang,
                "Nothing serious is open any more.",
                "重要な指摘はすべて解消されました。"
            )
        }
        _ => return None,
    };
    Some(Chore::Dismiss {
        review: review.post.node.clone(),
        message,
    })
}

fn nothing_blocks(pull: &Pull, meta: &Meta) -> bool {
    match meta.standing {
        StoredStanding::Clear => true,
        // An open finding may be among what GitHub did not list.
        StoredStanding::Partial => pull.gaps.is_empty(),
        StoredStanding::Warning | StoredStanding::Critical => false,
    }
}

fn clear_notices(pull: &Pull, persona: &PersonaId) -> Vec<Chore> {
    history::notices(pull, persona)
        .map(|notice| Chore::ClearNotice {
            comment: notice.node.clone(),
        })
        .collect()
}
