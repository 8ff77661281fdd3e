//! GraphQL nodes as history. Any field may be null.

use serde_json::Value;

use crate::{
    diff::Side,
    history::{Actor, Post, Review, ReviewState, Thread},
    json::Loose,
};

pub fn actor(node: &Value) -> Option<Actor> {
    let actor = Actor::from_login(node["login"].as_str()?);
    Some(Actor {
        bot: actor.bot || node["__typename"] == "Bot",
        ..actor
    })
}

pub fn post(node: &Value) -> Post {
    Post {
        id: node["fullDatabaseId"].id().unwrap_or_default(),
        node: node["id"].text().to_owned(),
        author: actor(&node["author"]),
        editor: actor(&node["editor"]),
        body: node["body"].text().into(),
    }
}

pub fn review(node: &Value) -> Review {
    let state = serde_json::from_value(node["state"].clone()).unwrap_or(ReviewState::Commented);
    Review {
        post: post(node),
        state,
        commit: node["commit"]["oid"].as_str().map(str::to_owned),
    }
}

pub fn replies(comments: &Value, root: &Post) -> Vec<Post> {
    comments["nodes"]
        .items()
        .filter(|node| node["state"] != "PENDING")
        .map(post)
        .filter(|post| post.id != root.id)
        .collect()
}

pub fn thread(node: &Value) -> Thread {
    let (first, latest) = (&node["root"]["nodes"][0], &node["latest"]);
    let line = node["line"]
        .whole()
        .or(node["originalLine"].whole())
        .filter(|_| node["subjectType"] != "FILE");
    let root = post(first);
    let replies = replies(latest, &root);
    Thread {
        node: node["id"].text().to_owned(),
        path: node["path"].text().to_owned(),
        side: if node["diffSide"] == "LEFT" {
            Side::Left
        } else {
            Side::Right
        },
        line: line.and_then(|line| line.try_into().ok()),
        outdated: node["isOutdated"].is_true(),
        resolved: node["isResolved"].is_true(),
        resolver: actor(&node["resolvedBy"]),
        hunk: first["diffHunk"].text().into(),
        more_replies: latest["totalCount"]
            .whole()
            .is_some_and(|total| total > replies.len() as u64 + 1),
        root,
        replies,
    }
}
