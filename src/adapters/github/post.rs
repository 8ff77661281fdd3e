//! Single writes that must land once. After an unclear answer, Pavo looks before it sends again.

use serde_json::{Value, json};

use super::{
    client::GitHub,
    failure::{Failure, Refusal, permission::WRITE_PULLS},
};
use crate::{
    base::{
        error::{Code, Result},
        json::encode,
        limits::github::TRIES,
    },
    contract,
    domain::{
        history,
        ids::{CommitId, EventKey, PersonaId},
        pull::{Gap, Pull, ReviewState},
    },
    host::effect::Method,
    review::{gate::CommentPlace, plan::PlannedComment},
};

/// A write that GitHub would store twice if it were sent twice.
struct Write<'a> {
    path: String,
    body: Value,
    /// The list in which it shows once it has landed,
    list: Gap,
    /// and how to see it there.
    has_landed: &'a dyn Fn(&Pull) -> bool,
}

impl GitHub {
    /// The pull request as it is now, if the list in which a write would show can be read.
    pub(super) async fn look(&self, pull: &Pull, list: Gap) -> Result<Pull> {
        let now = self.read(pull.number).await?.pull;
        if now.has_gap(list) {
            return Err(Code::Github.error(
                "GitHub does not show whether a write has landed, so it is not sent again. Run the \
                 job again.",
            ));
        }
        Ok(now)
    }

    async fn post_once(&self, pull: &Pull, write: Write<'_>) -> Result<(), Failure> {
        let mut failed_tries = 0;
        loop {
            let Err(failure) = self
                .send(Method::Post, &write.path, Some(write.body.clone()))
                .await
            else {
                return Ok(());
            };
            failed_tries += 1;

            if let Failure::Unclear(cause) = &failure {
                self.let_write_settle(failed_tries, cause).await;
                if (write.has_landed)(&self.look(pull, write.list).await?) {
                    return Ok(());
                }
            } else if Refusal::classify(&failure) == Some(Refusal::PendingReview) {
                let now = self.look(pull, Gap::Reviews).await?;
                self.delete_pending_reviews(&now).await?;
            } else {
                return Err(failure);
            }

            if failed_tries == TRIES {
                return Err(failure);
            }
        }
    }

    /// Deletes what an earlier run left unsubmitted.
    pub(super) async fn delete_pending_reviews(&self, pull: &Pull) -> Result<()> {
        // With a person's token, the pending review is their own unfinished work.
        if !pull.reviewer.bot {
            return Err(Code::Github.error(
                "You have a pending review on this pull request. Submit or discard it first.",
            ));
        }
        let pending = pull.reviews.iter().filter(|review| {
            review.state == ReviewState::Pending && review.post.is_by(&pull.reviewer)
        });
        for review in pending {
            let path = format!("pulls/{}/reviews/{}", pull.number, review.post.id);
            let deleted = self.send_repeatable(Method::Delete, &path, None).await;
            // A 404 means that an earlier try has landed.
            if let Err(failure) = deleted
                && !failure.has_status(404)
            {
                return Err(failure.explain("delete a pending review", WRITE_PULLS));
            }
        }
        Ok(())
    }

    /// Opens one thread outside a review.
    pub(super) async fn open_thread(
        &self,
        pull: &Pull,
        commit: &CommitId,
        comment: &PlannedComment,
    ) -> Result<(), Failure> {
        let mut body = encode(&contract::NewComment::from(comment));
        body["commit_id"] = commit.as_str().into();
        if comment.anchor.is_none() {
            body["subject_type"] = "file".into();
        }
        let write = Write {
            path: format!("pulls/{}/comments", pull.number),
            body,
            list: Gap::Threads,
            has_landed: &|now| history::has_thread(now, &comment.key),
        };
        self.post_once(pull, write).await
    }

    /// Answers a comment where it was made. `key` is that of the marker in `body`.
    pub async fn answer(
        &self,
        pull: &Pull,
        place: &CommentPlace,
        body: &str,
        key: &EventKey,
    ) -> Result<()> {
        let has_landed = &|now: &Pull| history::reply_to(now, key).is_some();
        let CommentPlace::Thread(root) = place else {
            return self.comment(pull, body, has_landed).await;
        };
        let write = Write {
            path: format!("pulls/{}/comments/{root}/replies", pull.number),
            body: json!({ "body": body }),
            list: Gap::Threads,
            has_landed,
        };
        let posted = self.post_once(pull, write).await;
        posted.map_err(|failure| failure.explain("post the reply", WRITE_PULLS))
    }

    /// Leaves the one failure notice, or brings it up to date.
    pub async fn leave_notice(&self, pull: &Pull, persona: &PersonaId, body: &str) -> Result<()> {
        let notice_on = |pull: &Pull| {
            history::notices(pull, persona)
                .next()
                .map(|post| post.id.clone())
        };
        match notice_on(&self.look(pull, Gap::Comments).await?) {
            Some(id) => {
                self.replace_body(Method::Patch, &format!("issues/comments/{id}"), body)
                    .await
            }
            None => {
                self.comment(pull, body, &|now| notice_on(now).is_some())
                    .await
            }
        }
    }

    /// Makes the summary comment say this, and posts it if `pull` has none.
    pub async fn write_summary(&self, pull: &Pull, body: &str) -> Result<()> {
        let exists = |pull: &Pull| history::summary_comment(pull).is_some();
        match history::summary_comment(pull) {
            Some(comment) if comment.body.raw() == body && !comment.is_tampered() => Ok(()),
            Some(comment) => {
                let path = format!("issues/comments/{}", comment.id);
                self.replace_body(Method::Patch, &path, body).await
            }
            None if pull.has_gap(Gap::Comments) => Err(Code::Github
                .error("GitHub did not list all the comments, so there may be one already.")),
            None => self.comment(pull, body, &exists).await,
        }
    }

    async fn comment(
        &self,
        pull: &Pull,
        body: &str,
        has_landed: &dyn Fn(&Pull) -> bool,
    ) -> Result<()> {
        let write = Write {
            path: format!("issues/{}/comments", pull.number),
            body: json!({ "body": body }),
            list: Gap::Comments,
            has_landed,
        };
        let posted = self.post_once(pull, write).await;
        posted.map_err(|failure| failure.explain("post a comment", WRITE_PULLS))
    }

    pub(super) async fn replace_body(&self, method: Method, path: &str, body: &str) -> Result<()> {
        match self
            .send_repeatable(method, path, Some(json!({ "body": body })))
            .await
        {
            Ok(_) => Ok(()),
            Err(failure) => Err(failure.explain("update a comment", WRITE_PULLS)),
        }
    }
}
