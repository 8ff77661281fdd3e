//! Reads the most recently updated pull requests, with how people received their threads.
//!
//! By GitHub's formula, each takes about 2 of a token's 5,000 hourly points.

use serde_json::{Value, json};

use super::{
    client::GitHub,
    failure::{message_of, permission},
    nodes::{self, query_with_fragments},
};
use crate::{
    base::{
        date,
        error::{Code, Result},
        json::Loose,
        limits::github as limits,
    },
    domain::{
        ids::CommentId,
        pull::{Actor, Post},
    },
};

const QUERY: &str = query_with_fragments!("recent.graphql");

/// The time from some moment until now.
pub struct Period {
    /// As GitHub writes it.
    start: String,
}

pub struct RecentPull {
    pub is_open: bool,
    pub reviews: Vec<DatedPost>,
    /// Those of its conversation.
    pub comments: Vec<DatedPost>,
    pub threads: Vec<RatedThread>,
    /// It has more of something than the one page that was read.
    pub is_cut: bool,
}

/// An older post is read too, since a finding's story can begin before the period.
pub struct DatedPost {
    pub post: Post,
    pub is_in_period: bool,
}

pub struct RatedThread {
    pub root: DatedPost,
    /// The review with which it was opened.
    pub review: Option<CommentId>,
    /// Its newest comments.
    pub latest: Vec<DatedPost>,
    pub resolved: bool,
    /// GitHub may name none if that was an App.
    pub resolver: Option<Actor>,
    pub thumbs_up: u64,
    pub thumbs_down: u64,
}

impl Period {
    /// `start` is in milliseconds since 1970.
    pub fn since(start: u64) -> Self {
        Self {
            start: date::timestamp(start),
        }
    }

    pub(super) fn holds(&self, timestamp: &Value) -> bool {
        timestamp.text() >= self.start.as_str()
    }
}

impl GitHub {
    /// At most `limit` of those that were updated in the period, newest first.
    pub async fn recent_pulls(&self, limit: usize, period: &Period) -> Result<Vec<RecentPull>> {
        let mut variables = self.in_repository(json!({ "pageSize": limits::BATCH_ITEMS }));
        let mut pulls = Vec::new();
        while pulls.len() < limit {
            let missing = (limit - pulls.len()) as u64;
            if variables["pageSize"].whole() > Some(missing) {
                variables["pageSize"] = missing.into();
            }
            let response = self.query_page(QUERY, &mut variables).await;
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

            let nodes = page["nodes"].items();
            let (recent, older): (Vec<_>, Vec<_>) =
                nodes.partition(|node| period.holds(&node["updatedAt"]));
            pulls.extend(recent.into_iter().map(|node| recent_pull(node, period)));
            if !older.is_empty() || !page["pageInfo"]["hasNextPage"].is_true() {
                break;
            }
            variables["after"] = page["pageInfo"]["endCursor"].clone();
        }
        Ok(pulls)
    }
}

fn recent_pull(node: &Value, period: &Period) -> RecentPull {
    let threads = || node["threads"]["nodes"].items();
    let own_lists = [&node["reviews"], &node["comments"], &node["threads"]];
    let mut lists = threads().map(|thread| &thread["latest"]).chain(own_lists);
    RecentPull {
        is_open: node["state"] == "OPEN",
        reviews: dated_posts(&node["reviews"], period),
        comments: dated_posts(&node["comments"], period),
        threads: threads().map(|it| rated_thread(it, period)).collect(),
        is_cut: lists.any(is_cut),
    }
}

fn is_cut(list: &Value) -> bool {
    list["totalCount"].whole() > Some(list["nodes"].items().count() as u64)
}

fn dated_posts(list: &Value, period: &Period) -> Vec<DatedPost> {
    let posts = list["nodes"].items();
    posts.map(|node| dated_post(node, period)).collect()
}

fn dated_post(node: &Value, period: &Period) -> DatedPost {
    DatedPost {
        post: nodes::post(node),
        is_in_period: period.holds(&node["createdAt"]),
    }
}

fn rated_thread(node: &Value, period: &Period) -> RatedThread {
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
        root: dated_post(root, period),
        review: nodes::comment_id(&root["pullRequestReview"]),
        latest: dated_posts(&node["latest"], period),
        resolved: node["isResolved"].is_true(),
        resolver: nodes::actor(&node["resolvedBy"]),
        thumbs_up: reactions("THUMBS_UP"),
        thumbs_down: reactions("THUMBS_DOWN"),
    }
}
