//! Pavo's own check run: adds it once, and reads what it last said.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{
    client::GitHub,
    failure::{Failure, permission},
};
use crate::{
    base::{error::Result, json::Loose},
    domain::ids::{CommitId, EventKey},
    host::effect::Method,
    review::standing::{Check, CheckConclusion},
};

pub struct CheckRun<'a> {
    /// The name under which branch protection requires it.
    pub name: &'a str,
    pub check: &'a Check,
    /// The event that it answers.
    pub key: &'a EventKey,
    /// Where to read more.
    pub url: &'a str,
}

/// Whether an earlier try of this job may have added the check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MayExist {
    Yes,
    No,
}

/// Holds the conclusion, so that a job that failed and is run again can add its success.
fn external_id(key: &EventKey, conclusion: CheckConclusion) -> String {
    format!("{key}:{}", conclusion.name())
}

impl GitHub {
    pub async fn add_check(&self, run: CheckRun<'_>, mut may_exist: MayExist) -> Result<()> {
        let body = json!({
            "name": run.name,
            "head_sha": run.check.head,
            "external_id": external_id(run.key, run.check.conclusion),
            "status": "completed",
            "conclusion": run.check.conclusion.name(),
            "output": { "title": run.check.title, "summary": run.url },
        });
        let added = self.retry(async || {
            if may_exist == MayExist::Yes && self.has_check(&run).await? {
                return Ok(());
            }
            may_exist = MayExist::Yes;
            self.send(Method::Post, "check-runs", Some(body.clone()))
                .await?;
            Ok(())
        });
        added
            .await
            .map_err(|failure| failure.explain("add the check", permission::WRITE_CHECKS))
    }

    async fn has_check(&self, run: &CheckRun<'_>) -> Result<bool, Failure> {
        let id = external_id(run.key, run.check.conclusion);
        let listed = self.checks_named(run.name, &run.check.head).await?;
        let mut existing = listed["check_runs"].items();
        Ok(existing.any(|existing| existing["external_id"] == id))
    }

    /// Whether the newest check of this name on `commit` has this conclusion and, if one is given,
    /// answers the event with this key.
    pub async fn last_check_is(
        &self,
        name: &str,
        commit: &CommitId,
        conclusion: CheckConclusion,
        key: Option<&EventKey>,
    ) -> Result<bool> {
        let listed = self.checks_named(name, commit).await;
        let listed = listed
            .map_err(|failure| failure.explain("read the check", permission::WRITE_CHECKS))?;
        let newest = listed["check_runs"]
            .items()
            .max_by_key(|it| it["id"].whole());
        Ok(newest.is_some_and(|check| {
            check["conclusion"] == conclusion.name()
                && key.is_none_or(|key| check["external_id"] == external_id(key, conclusion))
        }))
    }

    async fn checks_named(&self, name: &str, commit: &CommitId) -> Result<Value, Failure> {
        let name = utf8_percent_encode(name, NON_ALPHANUMERIC);
        self.get(&format!("commits/{commit}/check-runs?check_name={name}"))
            .await
    }
}
