//! Lists the repositories of an organisation or a user in which pull requests were at work.

use serde_json::{Value, json};

use super::{
    client::GitHub,
    failure::{message_of, permission},
    recent::Period,
};
use crate::base::{
    error::{Code, Result},
    json::Loose,
    limits::github as limits,
};

const QUERY: &str = include_str!("owned.graphql");

pub struct OwnedRepository {
    /// `owner/name`
    pub name: String,
    /// How many of its pull requests were updated in the period, unless they are too many to
    /// count. GitHub charges for each that a query asks for, whether it exists or not.
    /// <https://docs.github.com/graphql/overview/resource-limitations>
    pub pulls: Option<usize>,
}

impl GitHub {
    /// Those that the token can see, by name.
    pub async fn owned_by(&self, owner: &str, period: &Period) -> Result<Vec<OwnedRepository>> {
        let mut variables = json!({ "login": owner, "pageSize": limits::BATCH_ITEMS });
        let mut repositories = Vec::new();
        let mut asked_for = 0;
        while asked_for < limits::REPOSITORIES {
            let response = self.query_page(QUERY, &mut variables).await;
            let response = response.map_err(|failure| {
                failure.explain("list the repositories", permission::READ_METADATA)
            })?;
            let page = &response["data"]["repositoryOwner"]["repositories"];
            if response["errors"].is_array() {
                let cause = message_of(&response);
                let message = format!("Could not list the repositories of {owner}: {cause}");
                return Err(Code::Access.error(message));
            }
            if page.is_null() {
                return Err(Code::Usage.error(format!(
                    "GitHub knows no organisation or user `{owner}`. Check its spelling."
                )));
            }

            let listed = page["nodes"].items().map(|node| repository(node, period));
            repositories.extend(listed.filter(|repository| repository.pulls != Some(0)));
            if !page["pageInfo"]["hasNextPage"].is_true() {
                return Ok(repositories);
            }
            asked_for += variables["pageSize"].whole().unwrap_or(1) as usize;
            variables["after"] = page["pageInfo"]["endCursor"].clone();
        }
        Err(Code::Limit.error(format!(
            "{owner} has more than {} repositories. Name those that you want with --repo.",
            limits::REPOSITORIES
        )))
    }
}

fn repository(node: &Value, period: &Period) -> OwnedRepository {
    let pulls = node["pullRequests"]["nodes"].items();
    let recent = pulls
        .filter(|pull| period.holds(&pull["updatedAt"]))
        .count();
    OwnedRepository {
        name: node["nameWithOwner"].text().to_owned(),
        pulls: (recent < limits::PAGE_ITEMS).then_some(recent),
    }
}
