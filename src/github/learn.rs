//! Saves a learning on its branch, once.

use base64::prelude::{BASE64_STANDARD, Engine};
use futures_util::future::join;
use serde_json::json;

use super::{Failure, GitHub};
use crate::{
    error::{Code, Result},
    history::learnings::{self, BRANCH, PATH},
    json::Loose,
    limits,
    publish::reply::Learned,
};

impl GitHub {
    /// `key` names the request. A job that is run again words the rule anew, so the commit's message has it.
    pub async fn learn(&self, rule: &str, pull: u32, key: &str) -> Result<Learned> {
        let message = format!("Record a learning from pull request {pull}\n\nPavo-Request: {key}");
        let saved = self.retry(
            async || match self.try_to_learn(rule, pull, &message).await {
                // Someone else wrote first: read again.
                Err(Failure::Refused {
                    status: 409 | 422,
                    message,
                }) => Err(Failure::Unclear(message)),
                outcome => outcome,
            },
        );
        saved
            .await
            .map_err(|failure| failure.explain("write to the repository", "Contents: write"))
    }

    async fn try_to_learn(&self, rule: &str, pull: u32, message: &str) -> Result<Learned, Failure> {
        let commits = format!("commits?sha=refs/heads/{BRANCH}&per_page=30");
        let contents = format!("contents/{PATH}?ref=refs/heads/{BRANCH}");
        let (commits, file) = match join(self.get(&commits), self.get(&contents)).await {
            (Err(failure), _) if matches!(failure.status(), Some(404 | 422)) => {
                let tip = self.get("commits?per_page=1").await?;
                let branch = json!({ "ref": format!("refs/heads/{BRANCH}"), "sha": tip[0]["sha"] });
                self.send("POST", "git/refs", Some(branch)).await?;
                (json!([]), self.get(&contents).await)
            }
            (commits, file) => (commits?, file),
        };
        if commits
            .items()
            .any(|commit| commit["commit"]["message"].text().trim_end() == message)
        {
            return Ok(Learned::Saved);
        }
        let file = file.or_else(|failure| {
            if failure.status() == Some(404) {
                Ok(json!({}))
            } else {
                Err(failure)
            }
        })?;
        let size = file["size"].whole().unwrap_or(0) as usize + rule.len() + 40;
        limits::within(PATH, size, limits::LEARNINGS_BYTES, "Remove some entries.")?;
        let text = BASE64_STANDARD
            .decode(file["content"].text().replace('\n', ""))
            .ok()
            .and_then(|bytes| String::from_utf8(bytes).ok());
        let text = text.ok_or_else(|| {
            Code::Settings.error(format!("{PATH} is not UTF-8. Save it as UTF-8."))
        })?;
        if learnings::contains(&text, rule) {
            return Ok(Learned::Known);
        }
        let content = BASE64_STANDARD.encode(learnings::append(&text, rule, self.host.now(), pull));
        let mut update = json!({ "message": message, "branch": BRANCH, "content": content });
        if let Some(sha) = file.get("sha") {
            update["sha"] = sha.clone();
        }
        self.send("PUT", &format!("contents/{PATH}"), Some(update))
            .await
            .map(|_| Learned::Saved)
    }
}
