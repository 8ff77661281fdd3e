//! Single writes that must land once. After an unclear answer, Pavo looks before it sends again.

use serde_json::{Value, json};

use super::{Failure, GitHub, TRIES};
use crate::{
    error::{Code, Result},
    history::{
        Gap, Pull, ReviewState,
        marker::{FindingMarker, NoticeMarker, ReplyMarker},
    },
    json::{Loose, encode},
    publish::plan::{Check, Comment},
};

pub const WRITE: &str = "Pull requests: write";

impl GitHub {
    /// The pull request as it is now, if the list in which a write would show can be read.
    pub(super) async fn look(&self, pull: &Pull, list: Gap) -> Result<Pull> {
        let now = self.read(pull.number).await?.pull;
        let message = "GitHub does not show whether a write has landed, so it is not sent again. Run the job again.";
        if now.gaps.contains(&list) {
            Err(Code::Github.error(message))
        } else {
            Ok(now)
        }
    }

    async fn post_once(
        &self,
        pull: &Pull,
        path: &str,
        body: Value,
        list: Gap,
        landed: &dyn Fn(&Pull) -> bool,
    ) -> Result<(), Failure> {
        let mut tries = 0;
        loop {
            let Err(failure) = self.send("POST", path, Some(body.clone())).await else {
                return Ok(());
            };
            tries += 1;
            match &failure {
                Failure::Unclear(cause) => {
                    self.pause(tries + 1, cause).await;
                    if landed(&self.look(pull, list).await?) {
                        return Ok(());
                    }
                }
                _ if failure.says(&["pending review"]) => {
                    self.delete_pending(&self.look(pull, Gap::Reviews).await?)
                        .await?
                }
                _ => return Err(failure),
            }
            if tries == TRIES {
                return Err(failure);
            }
        }
    }

    /// A review that an earlier run left unsubmitted blocks every other.
    pub(super) async fn delete_pending(&self, pull: &Pull) -> Result<()> {
        if !pull.reviewer.bot {
            return Err(Code::Github.error(
                "You have a pending review on this pull request. Submit or discard it first.",
            ));
        }
        for review in pull
            .reviews
            .iter()
            .filter(|r| r.state == ReviewState::Pending && r.post.is_by(&pull.reviewer))
        {
            let path = format!("pulls/{}/reviews/{}", pull.number, review.post.id);
            match self
                .retry(async || self.send("DELETE", &path, None).await)
                .await
            {
                Err(failure) if failure.status() != Some(404) => {
                    return Err(failure.explain("delete a pending review", WRITE));
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Opens one thread outside a review.
    pub(super) async fn open_thread(
        &self,
        pull: &Pull,
        commit: &str,
        comment: &Comment,
    ) -> Result<(), Failure> {
        let mut body = encode(comment);
        body["commit_id"] = commit.into();
        if comment.line.is_none() {
            body["subject_type"] = "file".into();
        }
        let path = format!("pulls/{}/comments", pull.number);
        self.post_once(pull, &path, body, Gap::Threads, &|now| {
            has_thread(now, comment)
        })
        .await
    }

    pub async fn reply(&self, pull: &Pull, thread: &str, body: &str, key: &str) -> Result<()> {
        let path = format!("pulls/{}/comments/{thread}/replies", pull.number);
        let posted = self
            .post_once(pull, &path, json!({ "body": body }), Gap::Threads, &|now| {
                answer_to(now, key).is_some()
            })
            .await;
        posted.map_err(|failure| failure.explain("post the reply", WRITE))
    }

    /// Answers a command in the conversation.
    pub async fn comment(&self, pull: &Pull, body: &str, key: &str) -> Result<()> {
        self.converse(pull, body, &|now| answer_to(now, key).is_some())
            .await
    }

    async fn converse(
        &self,
        pull: &Pull,
        body: &str,
        landed: &dyn Fn(&Pull) -> bool,
    ) -> Result<()> {
        let path = format!("issues/{}/comments", pull.number);
        let posted = self
            .post_once(pull, &path, json!({ "body": body }), Gap::Comments, landed)
            .await;
        posted.map_err(|failure| failure.explain("post a comment", WRITE))
    }

    /// Leaves the one failure notice, or brings it up to date.
    pub async fn notify(&self, pull: &Pull, persona: &str, body: &str) -> Result<()> {
        let find = |pull: &Pull| {
            pull.comments
                .iter()
                .find(|post| NoticeMarker::is_on(post, &pull.reviewer, persona))
                .map(|post| post.id.clone())
        };
        let Some(id) = find(&self.look(pull, Gap::Comments).await?) else {
            return self.converse(pull, body, &|now| find(now).is_some()).await;
        };
        self.replace("PATCH", &format!("issues/comments/{id}"), body)
            .await
    }

    /// Replacing a body twice does no harm.
    pub(super) async fn replace(&self, method: &'static str, path: &str, body: &str) -> Result<()> {
        let sent = self
            .retry(async || self.send(method, path, Some(json!({ "body": body }))).await)
            .await;
        sent.map(drop)
            .map_err(|failure| failure.explain("update a comment", WRITE))
    }

    /// GitHub keeps one reaction of a kind, however often it is sent.
    pub async fn acknowledge(&self, comment: &str, in_thread: bool) -> Result<()> {
        let path = format!(
            "{}/comments/{comment}/reactions",
            if in_thread { "pulls" } else { "issues" }
        );
        let sent = self
            .retry(async || {
                self.send("POST", &path, Some(json!({ "content": "eyes" })))
                    .await
            })
            .await;
        sent.map(drop)
            .map_err(|failure| failure.explain("react to the command", WRITE))
    }

    /// `name` is the check's name. With `look_first`, an earlier try of this job may have added it.
    pub async fn check(
        &self,
        name: &str,
        check: &Check,
        key: &str,
        url: &str,
        mut look_first: bool,
    ) -> Result<()> {
        let id = format!("{key}:{}", check.conclusion);
        let body = json!({
            "name": name,
            "head_sha": check.head,
            "external_id": id,
            "status": "completed",
            "conclusion": check.conclusion,
            "output": { "title": check.title, "summary": url },
        });
        let sent = self.retry(async || {
            if std::mem::replace(&mut look_first, true) {
                let name =
                    percent_encoding::utf8_percent_encode(name, percent_encoding::NON_ALPHANUMERIC);
                let runs = self
                    .get(&format!(
                        "commits/{}/check-runs?check_name={name}",
                        check.head
                    ))
                    .await?;
                if runs["check_runs"]
                    .items()
                    .any(|run| run["external_id"] == id)
                {
                    return Ok(());
                }
            }
            self.send("POST", "check-runs", Some(body.clone()))
                .await
                .map(drop)
        });
        sent.await
            .map_err(|failure| failure.explain("add the check", "Checks: write"))
    }
}

pub(super) fn has_thread(pull: &Pull, comment: &Comment) -> bool {
    let mut markers = pull
        .threads
        .iter()
        .filter_map(|thread| thread.root.marker::<FindingMarker>(&pull.reviewer));
    markers.any(|marker| marker.key == comment.key)
}

/// The marker of the reply or comment that answered the event with this key.
pub fn answer_to(pull: &Pull, key: &str) -> Option<ReplyMarker> {
    let posts = pull
        .threads
        .iter()
        .flat_map(|thread| &thread.replies)
        .chain(&pull.comments);
    posts
        .filter_map(|post| post.marker::<ReplyMarker>(&pull.reviewer))
        .find(|marker| marker.key == key)
}
