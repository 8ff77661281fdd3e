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
        let mut variables = json!({ "login": owner, "count": limits::BATCH_ITEMS });
        let mut repositories = Vec::new();
        for _ in 0..limits::PAGES {
            let response = self.query(QUERY, &variables).await.map_err(|failure| {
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
            variables["after"] = page["pageInfo"]["endCursor"].clone();
        }
        Err(Code::Limit.error(format!(
            "{owner} has more than {} repositories. Name those that you want with --repo.",
            limits::PAGES * limits::BATCH_ITEMS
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
