//! Reads the checks that have failed on a commit.
//!
//! They only inform the model, so nothing here is tried twice or fails a run.

use futures_util::future::join_all;
use itertools::Itertools;
use serde_json::Value;

use super::{
    client::GitHub,
    failure::{Failure, permission},
};
use crate::{
    base::{
        json::Loose,
        limits::{diagnostics as limits, github::PAGE_ITEMS},
    },
    domain::{
        diagnostics::{Diagnostic, FailedCheck, short},
        ids::CommitId,
    },
    host::effect::Method,
    review::check::Check,
};

impl GitHub {
    /// Without Pavo's own. None if the token may not read checks.
    pub async fn failed_checks(&self, commit: &CommitId) -> Vec<FailedCheck> {
        let path = format!("commits/{commit}/check-runs?status=completed&per_page={PAGE_ITEMS}");
        let listed = self.get_if_possible(&path).await;
        // A check that was run again in a new suite is listed with each of its results.
        // https://github.com/lewagon/wait-on-check-action/pull/156
        let newest = listed["check_runs"]
            .items()
            .sorted_by_key(|check| check["id"].whole())
            .rev()
            .unique_by(|check| check["name"].text());
        let failed = newest.filter(|check| has_failed(check) && !is_pavos(check));
        let failed = failed.take(limits::FAILED_CHECKS);
        join_all(failed.map(|check| self.with_annotations(check))).await
    }

    async fn with_annotations(&self, check: &Value) -> FailedCheck {
        let output = &check["output"];
        let mut annotations = Value::Null;
        if let Some(id) = check["id"].whole()
            && output["annotations_count"].whole() > Some(0)
        {
            let path = format!(
                "check-runs/{id}/annotations?per_page={}",
                limits::ANNOTATIONS
            );
            annotations = self.get_if_possible(&path).await;
        }
        FailedCheck {
            name: short(check["name"].text()),
            summary: short(
                &[&output["title"], &output["summary"]]
                    .map(Loose::text)
                    .join("\n"),
            ),
            annotations: annotations.items().map(annotation).collect(),
        }
    }

    /// Null if it cannot be read.
    async fn get_if_possible(&self, path: &str) -> Value {
        let failure = match self.send(Method::Get, path, None).await {
            Ok(body) => return body,
            Err(failure) => failure,
        };
        // Many teams do not grant the permission, and need not hear of that in every run.
        if !matches!(failure, Failure::Refused { .. }) {
            let error = failure.explain("read the failed checks", permission::READ_CHECKS);
            self.host.info(&error.message);
        }
        Value::Null
    }
}

fn has_failed(check: &Value) -> bool {
    matches!(check["conclusion"].text(), "failure" | "timed_out")
}

fn is_pavos(check: &Value) -> bool {
    let after_name = check["name"].text().strip_prefix(Check::NAME);
    after_name.is_some_and(|rest| rest.is_empty() || rest.starts_with(" ("))
}

fn annotation(annotation: &Value) -> Diagnostic {
    Diagnostic {
        path: annotation["path"].text().to_owned(),
        line: annotation["start_line"].number().unwrap_or_default(),
        level: short(annotation["annotation_level"].text()),
        source: short(annotation["title"].text()),
        message: short(annotation["message"].text()),
    }
}
