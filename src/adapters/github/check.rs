//! Pavo's own check runs: opens one, closes it, adds one that is complete, and reads the newest.
//!
//! A check run that has completed cannot be put back in progress, so each review opens its own:
//! <https://github.com/Mergifyio/mergify/pull/1989>.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    client::GitHub,
    failure::{Failure, permission::WRITE_CHECKS},
};
use crate::{
    base::{error::Result, json::Loose, text::markdown::blocks},
    contract::CheckOutput,
    domain::ids::{CommitId, EventKey},
    host::effect::Method,
    review::check::{Check, CheckConclusion},
};

/// What all of one job's check runs have in common.
#[derive(Clone, Copy)]
pub struct CheckRun<'a> {
    /// The name under which branch protection requires it.
    pub name: &'a str,
    /// The event that it answers.
    pub key: &'a EventKey,
    /// Where to read more.
    pub url: &'a str,
}

/// A check run that is in progress.
#[derive(Serialize, Deserialize)]
pub struct OpenCheck {
    pub id: u64,
    pub head: CommitId,
    /// The address and the body of the request that closes it, should its job be cancelled.
    url: String,
    body: Value,
}

/// A check run as GitHub lists it.
pub struct ListedCheck(Value);

impl CheckRun<'_> {
    /// The fields that complete a check run.
    fn completion(self, check: &Check) -> Value {
        let mut output = CheckOutput::from(check);
        output.summary = blocks([&output.summary, self.url]);
        json!({
            "external_id": self.external_id(check),
            "status": "completed",
            "conclusion": check.conclusion.name(),
            "output": output,
        })
    }

    /// Holds the conclusion, so that a job that failed and is run again can add its success.
    fn external_id(self, check: &Check) -> String {
        format!("{}:{}", self.key, check.conclusion.name())
    }
}

impl ListedCheck {
    pub fn id(&self) -> Option<u64> {
        self.0["id"].whole()
    }

    pub fn is_in_progress(&self) -> bool {
        self.0["conclusion"].is_null()
    }

    /// Whether it is in progress for another event.
    pub fn awaits_another_run(&self, run: CheckRun) -> bool {
        let key = self.0["external_id"].text().split(':').next();
        self.is_in_progress() && key != Some(run.key.as_str())
    }

    pub fn passes(&self) -> bool {
        let passing = [CheckConclusion::Success, CheckConclusion::Neutral];
        passing.iter().any(|it| self.0["conclusion"] == it.name())
    }

    pub fn says(&self, check: &Check) -> bool {
        self.0["conclusion"] == check.conclusion.name() && self.0["output"]["title"] == check.title
    }

    /// Whether a try of this very job has added it.
    pub fn is(&self, run: CheckRun, check: &Check) -> bool {
        self.says(check) && self.0["external_id"] == run.external_id(check)
    }
}

impl GitHub {
    /// Marks a commit as being reviewed. `cancelled` is its check if nothing comes of that.
    pub async fn open_check(
        &self,
        run: CheckRun<'_>,
        title: &str,
        cancelled: &Check,
    ) -> Result<OpenCheck> {
        let head = &cancelled.head;
        // Two jobs can answer one event, and each closes only its own.
        let external_id = format!("{}:{}", run.key, self.host.now());
        let body = json!({
            "external_id": external_id,
            "status": "in_progress",
            "output": { "title": title, "summary": run.url },
        });
        let is_it = |newest: &ListedCheck| newest.0["external_id"] == external_id;
        let opened = self.post_check(run.name, head, body, is_it).await?;
        let id = opened.id().unwrap_or_default();
        Ok(OpenCheck {
            id,
            head: head.clone(),
            url: self.url_of(&path_of(id)),
            body: run.completion(cancelled),
        })
    }

    /// An update adds its annotations to those that are there, so it too must land only once.
    /// <https://docs.github.com/rest/checks/runs#update-a-check-run>
    pub async fn close_check(&self, id: u64, run: CheckRun<'_>, check: &Check) -> Result<()> {
        let is_closed = |newest: &ListedCheck| newest.id() == Some(id) && !newest.is_in_progress();
        let update = (Method::Patch, path_of(id), run.completion(check));
        let closed = self
            .write_check(run.name, &check.head, update, is_closed)
            .await;
        closed.map_err(|failure| failure.explain("complete the check", WRITE_CHECKS))?;
        Ok(())
    }

    pub async fn add_check(&self, run: CheckRun<'_>, check: &Check) -> Result<()> {
        let is_it = |newest: &ListedCheck| newest.is(run, check);
        let body = run.completion(check);
        self.post_check(run.name, &check.head, body, is_it).await?;
        Ok(())
    }

    /// The one that branch protection goes by.
    pub async fn newest_check(&self, name: &str, head: &CommitId) -> Result<Option<ListedCheck>> {
        let newest = self.list_newest(name, head).await;
        newest.map_err(|failure| failure.explain("read the check", WRITE_CHECKS))
    }

    async fn post_check(
        &self,
        name: &str,
        head: &CommitId,
        mut body: Value,
        is_it: impl Fn(&ListedCheck) -> bool,
    ) -> Result<ListedCheck> {
        body["name"] = name.into();
        body["head_sha"] = head.as_str().into();
        let creation = (Method::Post, "check-runs".to_owned(), body);
        let posted = self.write_check(name, head, creation, is_it).await;
        posted.map_err(|failure| failure.explain("add the check", WRITE_CHECKS))
    }

    /// `is_it` tells the check run after an unclear answer, so that the write lands once.
    async fn write_check(
        &self,
        name: &str,
        head: &CommitId,
        (method, path, body): (Method, String, Value),
        is_it: impl Fn(&ListedCheck) -> bool,
    ) -> Result<ListedCheck, Failure> {
        let mut may_exist = false;
        let written = self.retry(async || {
            if may_exist && let Some(newest) = self.list_newest(name, head).await?.filter(&is_it) {
                return Ok(newest);
            }
            may_exist = true;
            let written = self.send(method, &path, Some(body.clone()));
            written.await.map(ListedCheck)
        });
        written.await
    }

    async fn list_newest(
        &self,
        name: &str,
        head: &CommitId,
    ) -> Result<Option<ListedCheck>, Failure> {
        let name = utf8_percent_encode(name, NON_ALPHANUMERIC);
        let path = format!("commits/{head}/check-runs?check_name={name}");
        let listed = self.get(&path).await?;
        let newest = listed["check_runs"]
            .items()
            .max_by_key(|it| it["id"].whole());
        Ok(newest.cloned().map(ListedCheck))
    }
}

fn path_of(id: u64) -> String {
    format!("check-runs/{id}")
}
