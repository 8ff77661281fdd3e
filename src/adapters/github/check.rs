//! Adds a check run, once.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::json;

use super::{
    client::GitHub,
    failure::{Failure, permission},
};
use crate::{
    base::{error::Result, json::Loose},
    domain::ids::EventKey,
    host::effect::Method,
    review::standing::Check,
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

impl CheckRun<'_> {
    /// Holds the conclusion, so that a job that failed and is run again can add its success.
    fn external_id(&self) -> String {
        format!("{}:{}", self.key, self.check.conclusion.name())
    }
}

impl GitHub {
    pub async fn add_check(&self, run: CheckRun<'_>, mut may_exist: MayExist) -> Result<()> {
        let body = json!({
            "name": run.name,
            "head_sha": run.check.head,
            "external_id": run.external_id(),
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
        let name = utf8_percent_encode(run.name, NON_ALPHANUMERIC);
        let listed = self
            .get(&format!(
                "commits/{}/check-runs?check_name={name}",
                run.check.head
            ))
            .await?;
        let id = run.external_id();
        Ok(listed["check_runs"]
            .items()
            .any(|existing| existing["external_id"] == id))
    }
}
