//! Reads the most recently updated pull requests, with how people received their threads.

use serde_json::{Value, json};

use super::{
    client::GitHub,
    failure::{message_of, permission},
    nodes::{self, query_with_fragments},
};
use crate::{
    base::{
        error::{Code, Result},
        json::Loose,
        limits::github as limits,
    },
    domain::{ids::CommentId, pull::Post},
};

const QUERY: &str = query_with_fragments!("recent.graphql");

pub struct RecentPull {
    pub is_open: bool,
    pub reviews: Vec<Post>,
    pub threads: Vec<RatedThread>,
    /// It has more reviews or threads than the one page of each that was read.
    pub is_cut: bool,
}

pub struct RatedThread {
    pub root: Post,
    /// The review with which it was opened.
    pub review: Option<CommentId>,
    /// Its newest comments.
    pub latest: Vec<Post>,
    pub resolved: bool,
    pub thumbs_up: u64,
    pub thumbs_down: u64,
}

impl GitHub {
    /// At most `limit` of them, newest first.
    pub async fn recent_pulls(&self, limit: usize) -> Result<Vec<RecentPull>> {
        let mut variables = self.in_repository(json!({}));
        let mut pulls = Vec::new();
        while pulls.len() < limit {
            variables["count"] = (limit - pulls.len()).min(limits::BATCH_ITEMS).into();
            let response = self.query(QUERY, &variables).await;
            let response = response.map_err(|failure| {
                failure.explain("read the pull requests", permission::READ_PULLS)
            })?;
            let page = &response["data"]["repository"]["pullRequests"];
            // Figures from part of the data would look just like true ones.
            if !page["nodes"].is_array() || response["errors"].is_array() {
                return Err(Code::Access.error(format!(
                    "Could not read the pull requests of {}: {}",
                    self.site.repository,
                    message_of(&response)
                )));
            }

            pulls.extend(page["nodes"].items().map(recent_pull));
            if !page["pageInfo"]["hasNextPage"].is_true() {
                break;
            }
            variables["after"] = page["pageInfo"]["endCursor"].clone();
        }
        Ok(pulls)
    }
}

fn recent_pull(node: &Value) -> RecentPull {
    let is_cut = |list: &str| node[list]["totalCount"].whole() > Some(limits::PAGE_ITEMS as u64);
    RecentPull {
        is_open: node["state"] == "OPEN",
        reviews: node["reviews"]["nodes"].items().map(nodes::post).collect(),
        threads: node["threads"]["nodes"].items().map(rated_thread).collect(),
        is_cut: is_cut("reviews") || is_cut("threads"),
    }
}

fn rated_thread(node: &Value) -> RatedThread {
    let root = nodes::root_of(node);
    let reactions = |content: &str| {
        let group = root["reactionGroups"]
            .items()
            .find(|group| group["content"] == content);
        group
            .and_then(|group| group["reactors"]["totalCount"].whole())
            .unwrap_or(0)
    };
    RatedThread {
        root: nodes::post(root),
        review: nodes::comment_id(&root["pullRequestReview"]),
        latest: node["latest"]["nodes"].items().map(nodes::post).collect(),
        resolved: node["isResolved"].is_true(),
        thumbs_up: reactions("THUMBS_UP"),
        thumbs_down: reactions("THUMBS_DOWN"),
    }
}
