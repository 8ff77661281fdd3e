//! The writes that a review consists of, in the order in which they must land.

mod chores;
mod comments;
mod silence;

pub use self::{
    chores::{Chore, clear_notices, resolve, take_back_approvals},
    comments::PlannedComment,
};
use super::{
    check::{Check, CheckConclusion},
    draft::{Draft, Setback},
    render::body,
    standing::{Hold, Verdict},
};
use crate::{
    base::{
        limits,
        text::markdown::{blocks, code},
    },
    domain::ids::CommitId,
};

#[derive(Clone, Debug)]
pub struct Plan {
    /// The review would say nothing new, so only the chores and the check are carried out.
    pub is_silent: bool,
    /// First, each by itself: comments that cannot be part of the review.
    pub comments: Vec<PlannedComment>,
    /// Then the review, whose marker makes the pass count.
    pub review: NewReview,
    /// Last, in any order. The action resolves threads first, so that the marker is sure of that.
    pub chores: Vec<Chore>,
    pub check: Option<Check>,
}

#[derive(Clone, Debug)]
pub struct NewReview {
    /// Without it, GitHub puts the review on the current head.
    /// <https://docs.github.com/rest/pulls/reviews#create-a-review-for-a-pull-request>
    pub commit: Option<CommitId>,
    pub verdict: Verdict,
    pub body: String,
    pub comments: Vec<PlannedComment>,
}

impl Plan {
    /// `check` is that of the commit that was reviewed.
    pub(super) fn new(draft: &Draft, check: &Check, verdict: Verdict, holds: &[Hold]) -> Self {
        let case = draft.case;
        let (within_review, by_themselves) = divide(draft, comments::of(draft));
        let has_commit = !case.head().is_empty() && !draft.setbacks.has(Setback::CommitGone);
        let is_silent = silence::has_nothing_to_say(draft, verdict);
        Self {
            is_silent,
            comments: by_themselves,
            review: NewReview {
                commit: has_commit.then(|| case.head().clone()),
                verdict,
                body: body::render(draft, verdict, holds),
                comments: within_review,
            },
            chores: chores::after_review(draft, is_silent && verdict == Verdict::Approve),
            check: check_to_add(draft, check).filter(|_| case.settings.check_run),
        }
    }

    /// The review's body and then each comment under its place, for reading where nothing is
    /// posted.
    pub fn as_markdown(&self) -> Vec<String> {
        let comments = self
            .review
            .comments
            .iter()
            .chain(&self.comments)
            .map(|comment| {
                let place = match comment.anchor {
                    Some(anchor) => format!("{}:{}", comment.path, anchor.line),
                    None => comment.path.clone(),
                };
                blocks([&format!("### {}", code(&place)), &comment.body])
            });
        [self.review.body.clone()]
            .into_iter()
            .chain(comments)
            .collect()
    }
}

/// Branch protection looks only at the head. So a review of an older commit, or one that another
/// has overtaken, fails the check there if it knows something that the head's own run may not.
fn check_to_add(draft: &Draft, own: &Check) -> Option<Check> {
    let latest = draft.latest;
    let stands_on_any_head = own.is_firm || draft.meta.doubts.may_hide_a_finding();
    let is_news = own.conclusion == CheckConclusion::Failure
        && stands_on_any_head
        && draft.meta.has_serious_news();
    match latest.pull {
        Some(pull) if is_news => Some(Check {
            head: pull.head.clone(),
            ..own.clone()
        }),
        _ => (!latest.is_late).then(|| own.clone()),
    }
}

/// The comments that go with the review, and those that must each go by themselves.
fn divide(
    draft: &Draft,
    comments: Vec<PlannedComment>,
) -> (Vec<PlannedComment>, Vec<PlannedComment>) {
    if draft.setbacks.has(Setback::CommentsTogether) {
        return (Vec::new(), comments);
    }
    // A review cannot hold a comment on a whole file.
    let (mut within_review, mut by_themselves): (Vec<_>, Vec<_>) = comments
        .into_iter()
        .partition(|comment| comment.anchor.is_some());
    if within_review.len() > limits::post::COMMENTS_PER_REQUEST {
        by_themselves.extend(within_review.drain(limits::post::COMMENTS_PER_REQUEST..));
    }
    (within_review, by_themselves)
}
