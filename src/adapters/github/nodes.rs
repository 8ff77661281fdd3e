//! Reads GraphQL nodes as Pavo's own types. Any field may be null.

use serde_json::Value;

use crate::{
    base::json::Loose,
    domain::{
        diff::Side,
        ids::{CommentId, CommitId, NodeId},
        own_commit,
        pull::{Actor, CommitOrigin, Post, Review, ReviewState, Thread},
    },
};

/// A query's text, with the fragments that [`actor`] and [`post`] read.
macro_rules! query_with_fragments {
    ($file:literal) => {
        concat!(include_str!($file), include_str!("fragments.graphql"))
    };
}
pub(super) use query_with_fragments;

pub fn actor(node: &Value) -> Option<Actor> {
    let mut actor = Actor::from_login(node["login"].as_str()?);
    // GraphQL leaves `[bot]` off most logins.
    // https://github.com/typeclaw/typeclaw/pull/637
    actor.bot |= node["__typename"] == "Bot";
    Some(actor)
}

pub fn comment_id(node: &Value) -> Option<CommentId> {
    // `databaseId` has 32 bits, which the ids have outgrown.
    // https://github.com/QwenLM/qwen-code/pull/10088
    node["fullDatabaseId"].id().map(CommentId::new)
}

pub fn commit_id(node: &Value) -> Option<CommitId> {
    node["oid"].as_str().map(CommitId::new)
}

/// `first` is the pull request's first commit.
pub fn commit_origin(node: &Value, first: &Value) -> CommitOrigin {
    // GitHub names itself as the committer of what is made through its API or on its pages.
    let is_made_there = ["GitHub", "GitHub Enterprise"].contains(&node["committer"]["name"].text());
    let committer = &node[if is_made_there { "author" } else { "committer" }];
    let email = committer["email"].text();
    CommitOrigin {
        fix: own_commit::request_of(node["message"].text()),
        account: committer["user"]["login"].as_str().map(Actor::from_login),
        is_by_the_author: !email.is_empty() && first["author"]["email"] == email,
    }
}

pub fn post(node: &Value) -> Post {
    Post {
        id: comment_id(node).unwrap_or_default(),
        node: NodeId::new(node["id"].text()),
        author: actor(&node["author"]),
        editor: actor(&node["editor"]),
        body: node["body"].text().into(),
    }
}

pub fn review(node: &Value) -> Review {
    Review {
        post: post(node),
        state: serde_json::from_value(node["state"].clone()).unwrap_or(ReviewState::Commented),
        commit: commit_id(&node["commit"]),
    }
}

/// A thread's first comment.
pub fn root_of(thread: &Value) -> &Value {
    &thread["root"]["nodes"][0]
}

/// Whether a comment is part of a review that was never submitted, which only its author sees.
pub fn is_pending(comment: &Value) -> bool {
    comment["state"] == "PENDING"
}

/// `None` if its comments could not be read.
pub fn thread(node: &Value) -> Option<Thread> {
    let first = root_of(node);
    let latest = &node["latest"];
    if first["fullDatabaseId"].is_null() || !latest["nodes"].is_array() {
        return None;
    }
    let root = post(first);
    let replies = replies(latest, &root);
    let comments_read = replies.len() as u64 + 1;
    Some(Thread {
        node: NodeId::new(node["id"].text()),
        path: node["path"].text().to_owned(),
        side: if node["diffSide"] == "LEFT" {
            Side::Left
        } else {
            Side::Right
        },
        line: line(node),
        start_line: start_line(node),
        outdated: node["isOutdated"].is_true(),
        resolved: node["isResolved"].is_true(),
        resolver: actor(&node["resolvedBy"]),
        hunk: first["diffHunk"].text().into(),
        more_replies: latest["totalCount"]
            .whole()
            .is_some_and(|total| total > comments_read),
        root,
        replies,
    })
}

fn line(thread: &Value) -> Option<u32> {
    // GitHub gives a comment on a whole file a line too.
    // https://github.com/Asana/comment-on-task-github-action/pull/39
    if thread["subjectType"] == "FILE" {
        return None;
    }
    // An outdated thread has only the line that it had in its own commit.
    // https://github.com/vojtechmares/reviewdeck/issues/14
    thread["line"].number().or(thread["originalLine"].number())
}

/// In the same commit as [`line`].
fn start_line(thread: &Value) -> Option<u32> {
    if thread["line"].is_null() {
        thread["originalStartLine"].number()
    } else {
        thread["startLine"].number()
    }
}

/// The comments of a list that are replies to `root`.
pub fn replies(comments: &Value, root: &Post) -> Vec<Post> {
    comments["nodes"]
        .items()
        .filter(|node| !is_pending(node))
        .map(post)
        .filter(|post| post.id != root.id)
        .collect()
}
