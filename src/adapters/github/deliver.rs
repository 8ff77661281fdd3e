//! Lands a review exactly once.
//!
//! Each refusal becomes a setback, and the review is concluded again with it. After every failure
//! Pavo looks at the pull request before it sends again, since the write may have landed.

use std::collections::HashSet;

use super::{
    chores::Dismissals,
    client::GitHub,
    failure::{Failure, Refusal, permission::WRITE_PULLS},
};
use crate::{
    base::{
        error::Result,
        json::{Loose, encode},
        limits::github::TRIES,
    },
    contract,
    domain::{
        history,
        ids::{CommentId, ThreadKey},
        pull::{Gap, Pull},
    },
    host::effect::Method,
    review::{
        conclusion::{Assessment, Conclusion},
        draft::{Setback, Setbacks},
        plan::{Chore, NewReview, PlannedComment},
        standing::Verdict,
    },
};

/// GitHub asks for a second between writes.
/// <https://docs.github.com/rest/guides/best-practices-for-integrators>
const SPACING_MS: u64 = 1000;
/// The status with which GitHub refuses what a request says.
const UNPROCESSABLE: u16 = 422;

/// How a delivery ended.
pub struct Delivered {
    /// What was, or would have been, posted.
    pub conclusion: Conclusion,
    /// The review's id, if it has landed. Something after it may still have failed.
    pub review: Option<CommentId>,
    pub result: Result<()>,
}

/// Resolves threads, posts the review and its comments, and then does the other chores. `pull` is
/// the latest reading, and `conclusion` that of `assessment` without any setback.
pub async fn deliver(
    github: &GitHub,
    pull: &Pull,
    assessment: &Assessment<'_>,
    conclusion: Conclusion,
) -> Delivered {
    let mut delivery = Delivery {
        github,
        pull,
        assessment,
        conclusion,
        setbacks: Setbacks::default(),
        landed: HashSet::new(),
    };
    let resolved = delivery.resolve_threads().await;
    let (review, result) = match delivery.post_review().await {
        Ok(stored) => (
            Some(stored.id.clone()),
            delivery.complete(stored).await.and(resolved),
        ),
        Err(error) => (None, Err(error)),
    };
    Delivered {
        conclusion: delivery.conclusion,
        review,
        result,
    }
}

struct Delivery<'a> {
    github: &'a GitHub,
    pull: &'a Pull,
    assessment: &'a Assessment<'a>,
    setbacks: Setbacks,
    /// Always concluded with all of `setbacks`.
    conclusion: Conclusion,
    /// The comments that are on the pull request.
    landed: HashSet<ThreadKey>,
}

/// The review as GitHub has it.
struct StoredReview {
    id: CommentId,
    body: String,
}

/// What to do about a refusal.
enum Next {
    SendAgain,
    GiveUp,
}

impl Delivery<'_> {
    /// This comes first, so that the marker can say for sure how the threads were left. If the
    /// review never lands, a thread that Pavo has resolved closes nothing.
    async fn resolve_threads(&mut self) -> Result<()> {
        let mut chores = self.conclusion.plan.chores.clone();
        chores.retain(Chore::resolves);
        let done = self
            .github
            .do_chores(self.pull, &chores, Dismissals::Needed)
            .await;
        if done.cannot_resolve {
            self.note_setback(Setback::CannotResolve);
        }
        if done.cannot_resolve || done.result.is_err() {
            self.note_setback(Setback::ThreadsLeftOpen);
        }
        done.result
    }

    async fn post_review(&mut self) -> Result<StoredReview> {
        // A setback is no failed try: there are only so many, and each changes what is sent.
        let mut failed_tries = 0;
        let mut unexplained_refusals = 0;
        loop {
            self.post_single_comments().await?;
            let review = self.review_to_send();
            let failure = match self.send(&review).await {
                Ok(id) => {
                    return Ok(StoredReview {
                        id,
                        body: review.body,
                    });
                }
                Err(failure) => failure,
            };

            let refusal = Refusal::classify(&failure);
            // With no comment to blame, there is no setback to learn, and the fault may pass.
            // https://github.com/devops-thiago/ThrillhouseBot/issues/704
            let is_unexplained = refusal == Some(Refusal::Other) && review.comments.is_empty();
            if let Failure::Unclear(cause) = &failure {
                failed_tries += 1;
                self.github.let_write_settle(failed_tries, cause).await;
            } else if !failure.has_status(UNPROCESSABLE) {
                return Err(failure.explain("post the review", WRITE_PULLS));
            } else if is_unexplained {
                unexplained_refusals += 1;
                let cause = "GitHub refused a review that has no comments";
                self.github
                    .let_write_settle(unexplained_refusals, cause)
                    .await;
            }

            // Even after a refusal, the review or some of its comments may be there.
            // https://github.com/max-sixty/tend/pull/123
            let now = self.look_for(&review).await?;
            if let Some(id) = self.stored_review(&now) {
                return Ok(StoredReview {
                    id,
                    body: review.body,
                });
            }

            let next = match refusal {
                None => Next::SendAgain,
                Some(_) if is_unexplained && unexplained_refusals == 1 => Next::SendAgain,
                Some(Refusal::PendingReview) => {
                    failed_tries += 1;
                    self.github.delete_pending_reviews(&now).await?;
                    Next::SendAgain
                }
                Some(refusal) => self.give_way(refusal, &failure, &review.comments).await,
            };
            if matches!(next, Next::GiveUp) || failed_tries >= TRIES {
                return Err(failure.explain("post the review", WRITE_PULLS));
            }
        }
    }

    /// The planned review, without the comments that have landed.
    fn review_to_send(&self) -> NewReview {
        let mut review = self.conclusion.plan.review.clone();
        review.comments.retain(|comment| !self.has_landed(comment));
        review
    }

    fn has_landed(&self, comment: &PlannedComment) -> bool {
        self.landed.contains(&comment.key)
    }

    async fn send(&mut self, review: &NewReview) -> Result<CommentId, Failure> {
        let path = format!("pulls/{}/reviews", self.pull.number);
        let body = encode(&contract::NewReview::from(review));
        let stored = self.github.send(Method::Post, &path, Some(body)).await?;
        self.landed
            .extend(review.comments.iter().map(|comment| comment.key.clone()));
        Ok(CommentId::new(stored["id"].id().unwrap_or_default()))
    }

    /// Reads the pull request, and notes which of the review's comments are on it.
    async fn look_for(&mut self, review: &NewReview) -> Result<Pull> {
        let mut now = self.github.look(self.pull, Gap::Reviews).await?;
        if now.has_gap(Gap::Threads) {
            now = self.github.look(self.pull, Gap::Threads).await?;
        }
        let keys = review.comments.iter().map(|comment| &comment.key);
        self.landed
            .extend(keys.filter(|key| history::has_thread(&now, key)).cloned());
        Ok(now)
    }

    fn stored_review(&self, now: &Pull) -> Option<CommentId> {
        history::new_review(self.pull, now, &self.conclusion.meta)
    }

    /// Concludes again in a way that avoids the refusal, if there is one left to try.
    async fn give_way(
        &mut self,
        refusal: Refusal,
        failure: &Failure,
        comments: &[PlannedComment],
    ) -> Next {
        if let Failure::Refused { message, .. } = failure {
            self.github
                .host
                .info(&format!("GitHub refused the review: {message}"));
        }
        match refusal {
            Refusal::MayNotJudge => self.note_setback(Setback::MayNotJudge),
            Refusal::CommitGone => self.note_setback(Setback::CommitGone),
            Refusal::PendingReview | Refusal::Other => self.blame(comments).await,
        }
    }

    /// Takes a refusal as being about some of these comments.
    async fn blame(&mut self, comments: &[PlannedComment]) -> Next {
        if comments.is_empty() {
            return Next::GiveUp;
        }
        // GitHub's patches follow the current head, so they say nothing of an older one.
        // https://docs.github.com/rest/pulls/pulls#list-pull-requests-files
        let is_current = self.pull.head == *self.assessment.case.head();
        let misplaced = if is_current {
            self.github.misplaced(self.pull, comments).await
        } else {
            Vec::new()
        };
        if misplaced.is_empty() {
            return self.note_setback(Setback::CommentsTogether);
        }
        for comment in misplaced {
            self.setbacks.add_refusal(comment.finding);
        }
        self.conclude_again();
        Next::SendAgain
    }

    fn note_setback(&mut self, setback: Setback) -> Next {
        // The same setback twice means that giving way to it did not help.
        if !self.setbacks.add(setback) {
            return Next::GiveUp;
        }
        self.conclude_again();
        Next::SendAgain
    }

    fn conclude_again(&mut self) {
        self.conclusion = self.assessment.conclude(&self.setbacks);
    }

    async fn post_single_comments(&mut self) -> Result<()> {
        let head = self.assessment.case.head();
        while let Some(comment) = self.next_single_comment() {
            match self.github.open_thread(self.pull, head, &comment).await {
                Ok(()) => {
                    self.landed.insert(comment.key);
                }
                Err(failure) if failure.has_status(UNPROCESSABLE) => {
                    self.setbacks.add_refusal(comment.finding);
                    self.conclude_again();
                }
                Err(failure) => return Err(failure.explain("post a comment", WRITE_PULLS)),
            }
            self.github.host.sleep(SPACING_MS).await;
        }
        Ok(())
    }

    fn next_single_comment(&self) -> Option<PlannedComment> {
        let mut planned = self.conclusion.plan.comments.iter();
        planned.find(|comment| !self.has_landed(comment)).cloned()
    }

    /// Does all that follows the review. A step that fails does not keep the next from being tried.
    async fn complete(&mut self, stored: StoredReview) -> Result<()> {
        // A review can be stored without some of its comments.
        if !self.review_to_send().comments.is_empty() {
            self.note_setback(Setback::CommentsTogether);
        }
        let comments_posted = self.post_single_comments().await;

        let dismissals = Dismissals::after(self.conclusion.verdict == Verdict::Approve);
        let mut chores = self.conclusion.plan.chores.clone();
        chores.retain(|chore| !chore.resolves());
        let chores = self.github.do_chores(self.pull, &chores, dismissals).await;
        if chores.cannot_resolve {
            self.note_setback(Setback::CannotResolve);
        }

        // Setbacks since the review landed have changed what it should say.
        let body = &self.conclusion.plan.review.body;
        if stored.body != *body {
            let path = format!("pulls/{}/reviews/{}", self.pull.number, stored.id);
            self.github.replace_body(Method::Put, &path, body).await?;
        }
        comments_posted.and(chores.result)
    }
}
