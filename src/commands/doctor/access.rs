//! Whether a job's token may do all that Pavo does: read, post, add its check and approve.

use itertools::Itertools;
use serde_json::Value;

use super::workflow::{PavoJob, UsedKind, texts};
use crate::{
    adapters::github::{ActionsPolicy, Permission},
    base::error::Result,
    commands::checkup::{Checked, has_enough, needed_permissions},
    domain::settings::Settings,
};

/// For a shell. gh finds the repository, and its server, from git's remote.
pub const ALLOW_APPROVALS: &str = "gh api --method PUT 'repos/{owner}/{repo}/actions/permissions/\
                                   workflow' -F can_approve_pull_request_reviews=true";

pub fn check_permissions(
    job: &PavoJob,
    settings: &Settings,
    policy: &Result<ActionsPolicy>,
) -> Checked {
    let granted = match (job.permissions(), policy) {
        _ if !job.posts_as_actions() => return check_beside_an_app(job),
        (Value::Null, _) if job.is_called() => {
            return Checked::Not(format!(
                "They are those of the job that calls {}.",
                job.path
            ));
        }
        (Value::Null, Err(error)) => {
            return Checked::Not(format!(
                "There are none in {job}, so the repository's apply. {error}"
            ));
        }
        (Value::Null, Ok(policy)) if policy.writes_by_default => &Value::from("write-all"),
        // Null grants nothing here, since a remedy replaces the default and has to name all.
        (granted, _) => granted,
    };

    let mut missing = needed_permissions(settings);
    missing.retain(|permission| !grants(granted, *permission));
    if missing.is_empty() {
        return has_enough(grants(granted, Permission::WriteContents));
    }
    let consequences = missing.iter().map(|it| it.consequence()).join("; ");
    let owner = match job.get("permissions") {
        Value::Null => job.path.to_owned(),
        _ => job.to_string(),
    };
    Checked::Wrong(format!(
        "With the `permissions` of {owner}, {consequences}. Write there:\n{}",
        missing.iter().map(|it| it.in_workflow()).join("\n")
    ))
}

/// The job's own token then only gets Pavo's code for the reusable workflows.
fn check_beside_an_app(job: &PavoJob) -> Checked {
    let needed = Permission::ReadContents;
    let granted = job.permissions();
    if job.target.kind != UsedKind::Action && !granted.is_null() && !grants(granted, needed) {
        return Checked::Wrong(format!(
            "GitHub does not start the workflow that {job} calls. Write `{}` under its `permissions`.",
            needed.in_workflow()
        ));
    }
    Checked::Not(format!(
        "The token of {job} is not the workflow's own, so only the self-test can try it."
    ))
}

/// `granted` is the value of a `permissions`.
fn grants(granted: &Value, permission: Permission) -> bool {
    let line = permission.in_workflow();
    let (scope, needed) = line.split_once(": ").unwrap_or_default();
    let level = match granted.as_str() {
        Some(all) => all.strip_suffix("-all").map(str::to_owned),
        None => texts(granted).remove(scope),
    };
    level.is_some_and(|level| level == needed || level == "write")
}

/// Nothing for a job that never approves.
pub fn check_approval(
    job: &PavoJob,
    settings: &Settings,
    policy: &Result<ActionsPolicy>,
) -> Option<Checked> {
    if job.is_stand_in() {
        return None;
    }
    let fine = |text: &str| Checked::Fine(text.to_owned());
    Some(match policy {
        _ if !settings.approve || settings.dry_run => fine("The settings leave them to people."),
        _ if !job.posts_as_actions() => {
            fine("Pavo has a token of its own, which needs no leave to approve.")
        }
        Ok(policy) if policy.may_approve => fine("GitHub Actions may approve."),
        Ok(_) => Checked::Wrong(format!(
            "GitHub Actions may not approve, so Pavo can only comment. Set `approve` to false, or \
             turn on \"Allow GitHub Actions to create and approve pull requests\", which an \
             organisation has to allow first:\n{ALLOW_APPROVALS}"
        )),
        Err(error) => Checked::Not(error.message.clone()),
    })
}
