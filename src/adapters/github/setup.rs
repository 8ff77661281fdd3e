//! Reads how a repository is set up: its default branch, its secrets' names, what Actions may do,
//! and what a merge waits for.

use futures_util::future::try_join;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{
    client::GitHub,
    failure::{Failure, message_of, permission},
};
use crate::{
    base::{
        error::{Code, Result},
        json::Loose,
        limits::github as limits,
    },
    domain::{ids::CommitId, pull::Actor},
};

pub struct SiteOverview {
    /// Whose the token is.
    pub viewer: Actor,
    pub default_branch: String,
    pub default_tip: CommitId,
}

/// What a workflow's own token may do.
pub struct ActionsPolicy {
    pub may_approve: bool,
    /// Where a workflow names no `permissions`. Otherwise it may only read the contents.
    pub writes_by_default: bool,
}

/// What a merge into a branch waits for.
pub struct MergeRules {
    pub checks: Vec<RequiredCheck>,
    pub has_queue: bool,
}

pub struct RequiredCheck {
    pub name: String,
    /// The id of the one App from which it counts.
    pub source: Option<u64>,
}

impl GitHub {
    pub async fn overview(&self) -> Result<SiteOverview> {
        let name = &self.site.repository;
        let variables = self.in_repository(json!({}));
        let response = self.query(include_str!("setup.graphql"), &variables).await;
        let response = response.map_err(|failure| {
            failure.explain(&format!("read {name}"), permission::READ_CONTENTS)
        })?;

        let repository = &response["data"]["repository"];
        let branch = &repository["defaultBranchRef"];
        if let Some(default_tip) = CommitId::parse(branch["target"]["oid"].text()) {
            return Ok(SiteOverview {
                viewer: Actor::from_login(response["data"]["viewer"]["login"].text()),
                default_branch: branch["name"].text().to_owned(),
                default_tip,
            });
        }
        let problem = if repository.is_null() {
            "It does not exist, or the token cannot see it. If that is an App's, install it there."
        } else {
            "Nothing has been pushed to it, or the token needs `Contents: read`."
        };
        let said = message_of(&response);
        let message = format!("Could not read {name}. {problem} {said}");
        Err(Code::Access.error(message.trim_end()))
    }

    /// <https://docs.github.com/rest/actions/permissions>
    pub async fn actions_policy(&self) -> Result<ActionsPolicy> {
        let policy = self.get("actions/permissions/workflow").await;
        let policy = policy.map_err(|failure| {
            failure.explain("read what Actions may do", "Administration: read")
        })?;
        Ok(ActionsPolicy {
            may_approve: policy["can_approve_pull_request_reviews"].is_true(),
            writes_by_default: policy["default_workflow_permissions"] == "write",
        })
    }

    /// Those of the repository, and those that its organisation shares with it.
    /// <https://docs.github.com/rest/actions/secrets>
    pub async fn secret_names(&self) -> Result<Vec<String>> {
        let own = self.list("actions/secrets", |page| &page["secrets"]);
        let shared = async {
            let listed = self.list("actions/organization-secrets", |page| &page["secrets"]);
            match listed.await {
                // The owner is a person.
                Err(failure) if failure.has_status(422) || failure.has_status(404) => Ok(vec![]),
                listed => listed,
            }
        };
        let (own, shared) = try_join(own, shared)
            .await
            .map_err(|failure| failure.explain("list the secrets", "Secrets: read"))?;
        let secrets = own.iter().chain(&shared);
        Ok(secrets.map(|it| it["name"].text().to_owned()).collect())
    }

    /// From the rulesets, and from the branch's own protection.
    /// <https://docs.github.com/rest/repos/rules#get-rules-for-a-branch>
    pub async fn merge_rules(&self, branch: &str) -> Result<MergeRules> {
        let branch = utf8_percent_encode(branch, NON_ALPHANUMERIC);
        let rules_path = format!("rules/branches/{branch}");
        let rules = self.list(&rules_path, |page| page);
        let (rules, branch) = try_join(rules, self.get(&format!("branches/{branch}")))
            .await
            .map_err(|failure| {
                failure.explain("read the branch's rules", permission::READ_CONTENTS)
            })?;

        let in_rulesets = rules
            .iter()
            .flat_map(|rule| rule["parameters"]["required_status_checks"].items());
        let in_protection = branch["protection"]["required_status_checks"]["checks"].items();
        let required = |check: &Value| RequiredCheck {
            name: check["context"].text().to_owned(),
            source: check["integration_id"].whole().or(check["app_id"].whole()),
        };
        Ok(MergeRules {
            checks: in_rulesets.chain(in_protection).map(required).collect(),
            has_queue: rules.iter().any(|rule| rule["type"] == "merge_queue"),
        })
    }

    /// The items of all pages. `items_of` finds them in one.
    async fn list(
        &self,
        path: &str,
        items_of: fn(&Value) -> &Value,
    ) -> Result<Vec<Value>, Failure> {
        let size = limits::PAGE_ITEMS;
        let mut items = Vec::new();
        for number in 1..=limits::PAGES {
            let page = self
                .get(&format!("{path}?per_page={size}&page={number}"))
                .await?;
            items.extend(items_of(&page).items().cloned());
            if items.len() < number * size {
                break;
            }
        }
        Ok(items)
    }
}
