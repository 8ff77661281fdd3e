//! Saves a learning on its branch, once.

use base64::prelude::{BASE64_STANDARD, Engine};
use futures_util::future::join;
use serde_json::{Value, json};

use super::{
    client::GitHub,
    failure::{Failure, permission},
};
use crate::{
    base::{
        error::{Code, Result},
        json::Loose,
    },
    domain::{
        document::check_encoding,
        ids::EventKey,
        learnings::{self, BRANCH, Lesson, PATH},
    },
    host::effect::Method,
    review::render::reply::Learned,
};

impl GitHub {
    /// `key` names the event that taught the lesson.
    pub async fn learn(&self, lesson: &Lesson, pull: u32, key: &EventKey) -> Result<Learned> {
        // A job that is run again words the rule anew, so only this message shows that it is saved.
        let message = format!("Record a learning from pull request {pull}\n\nPavo-Request: {key}");
        let learned = self.retry(
            async || match self.try_to_learn(lesson, pull, &message).await {
                // Someone else wrote first, so it is worth reading again.
                Err(Failure::Refused {
                    status: 409 | 422,
                    message,
                }) => Err(Failure::Unclear(message)),
                outcome => outcome,
            },
        );
        learned.await.map_err(|failure| {
            failure.explain("write to the repository", permission::WRITE_CONTENTS)
        })
    }

    async fn try_to_learn(
        &self,
        lesson: &Lesson,
        pull: u32,
        message: &str,
    ) -> Result<Learned, Failure> {
        let branch = format!("refs/heads/{BRANCH}");
        let (commits, file) = join(self.newest_commits(BRANCH), self.learnings_file(&branch)).await;
        let file = match commits? {
            Some(commits) if commits.iter().any(|it| it.message == message) => {
                return Ok(Learned::Saved);
            }
            Some(_) => file?,
            None => {
                self.create_branch().await?;
                // The new branch has the default branch's file, if there is one.
                self.learnings_file(&branch).await?
            }
        };

        let text = text_of(&file, &learnings::name_on_branch())?;
        // A file of over 1 MB comes without its content, and must not be taken for an empty one.
        // https://docs.github.com/rest/repos/contents#get-repository-content
        if text.is_empty() {
            learnings::check_size(file["size"].whole().unwrap_or(0) as usize)?;
        }
        let Some(text) = lesson.added_to(&text, self.host.now(), pull)? else {
            return Ok(Learned::AlreadyKnown);
        };

        let content = BASE64_STANDARD.encode(text);
        let mut update = json!({ "message": message, "branch": BRANCH, "content": content });
        // With the id of what was read, GitHub refuses to overwrite anything newer.
        // https://docs.github.com/rest/repos/contents#create-or-update-file-contents
        if let Some(blob) = file.get("sha") {
            update["sha"] = blob.clone();
        }
        self.send(Method::Put, &format!("contents/{PATH}"), Some(update))
            .await?;
        Ok(Learned::Saved)
    }

    /// The file as GitHub describes it, or null if there is none.
    async fn learnings_file(&self, revision: &str) -> Result<Value, Failure> {
        match self.get(&format!("contents/{PATH}?ref={revision}")).await {
            Err(failure) if failure.has_status(404) => Ok(Value::Null),
            found => found,
        }
    }

    async fn create_branch(&self) -> Result<(), Failure> {
        let newest = self.get("commits?per_page=1").await?;
        let start = newest[0]["sha"].text();
        // The branch would keep its copy of a broken file after that has been repaired.
        text_of(&self.learnings_file(start).await?, PATH)?;

        let branch = json!({ "ref": format!("refs/heads/{BRANCH}"), "sha": start });
        self.send(Method::Post, "git/refs", Some(branch)).await?;
        Ok(())
    }
}

fn text_of(file: &Value, name: &str) -> Result<String> {
    let bytes = BASE64_STANDARD
        .decode(file["content"].text().replace('\n', ""))
        .ok();
    let text = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
    let Some(text) = text else {
        return Err(Code::Settings.error(format!("{name} is not UTF-8. Save it as UTF-8.")));
    };
    // Without its byte order mark, UTF-16 can pass for UTF-8.
    check_encoding(name, &text)?;
    Ok(text)
}
