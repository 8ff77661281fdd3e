//! The tidying that follows a review or a reply.
//!
//! Chores are worked out from what was stored, so a later run can finish those that an earlier one
//! left undone.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{
    base::lang::{Lang, say},
    domain::{
        history::{self, approvals},
        ids::{NodeId, PassId, PersonaId},
        ledger::{Ledger, Meta, StoredStanding, ThreadLeft},
        pull::{Post, Pull, Review, ReviewState, Thread},
    },
    review::draft::Draft,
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

impl Chore {
    /// Deletes one of Pavo's comments in the conversation.
    pub fn delete(comment: &Post) -> Self {
        Self::ClearNotice {
            comment: comment.node.clone(),
        }
    }

    pub fn resolves(&self) -> bool {
        matches!(self, Self::Resolve { .. })
    }
}

/// What goes with a review. If it `keeps_approval`, it is not posted and the newest stays.
pub(super) fn after_review(draft: &Draft, keeps_approval: bool) -> Vec<Chore> {
    let Some(pull) = draft.latest.pull else {
        return Vec::new();
    };
    let Draft { ledger, meta, .. } = draft;
    let lang = draft.case.lang;
    let mut chores = update_threads(pull, ledger, meta);
    // The reviews before a late one include that of the newer run, which stands unless the late one
    // has found what it missed.
    if !meta.late {
        let kept = approvals(pull, ledger).last().filter(|_| keeps_approval);
        let replaced = history::reviews_of(pull, ledger)
            .filter(|it| kept.is_none_or(|kept| kept.post.id != it.post.id));
        chores.extend(replaced.filter_map(|review| dismiss(review, pull, meta, lang)));
    } else if meta.has_serious_news() {
        chores.extend(take_back_approvals(pull, ledger, lang));
    }
    let made_up_for: &[_] = if meta.gives_coverage() {
        &meta.distrusted
    } else {
        &[]
    };
    chores.extend(clear_notices(pull, &meta.persona, made_up_for));
    chores
}

/// Dismisses every approval of this reviewer's, because it is no longer earned.
pub fn take_back_approvals(pull: &Pull, ledger: &Ledger, lang: Lang) -> Vec<Chore> {
    let dismissal = |review: &Review| Chore::Dismiss {
        review: review.post.node.clone(),
        message: say!(
            lang,
            "This approval does not hold for the pull request as it is now.",
            "この承認は現在の PR には当てはまりません。"
        ),
    };
    approvals(pull, ledger).map(dismissal).collect()
}

/// Makes each thread show the state of its finding. One that is resolved while its finding is open
/// would hide that from those who could close it.
fn update_threads(pull: &Pull, ledger: &Ledger, meta: &Meta) -> Vec<Chore> {
    let threads = pull.threads_by_id();
    let thread_of = |id| threads.get(id).copied();

    let closed = meta.closed_threads.iter();
    let to_resolve = closed.filter(|it| it.left == ThreadLeft::ResolvedByPavo);
    let resolving = to_resolve.filter_map(|it| resolve(thread_of(&it.id)?));

    // A finding that blocks nothing is not worth undoing somebody's tidying for.
    let open = ledger.open_items().filter(|it| it.severity.is_serious());
    let to_open = open.filter(|_| !ledger.cannot_resolve());
    let unresolving = to_open.filter_map(|entry| unresolve(thread_of(&entry.id)?));
    resolving.chain(unresolving).collect()
}

pub fn resolve(thread: &Thread) -> Option<Chore> {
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
/// <https://github.com/max-sixty/tend/pull/1136>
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

/// One that reports a lost finding stays, unless it is among those that a review has `made_up_for`.
pub fn clear_notices(pull: &Pull, persona: &PersonaId, made_up_for: &[PassId]) -> Vec<Chore> {
    let is_over = |notice: &&Post| {
        !history::reports_a_lost_finding(notice) || made_up_for.contains(&PassId::from(&notice.id))
    };
    history::notices(pull, persona)
        .filter(is_over)
        .map(Chore::delete)
        .collect()
}
