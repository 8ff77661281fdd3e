//! The GraphQL operations, by name. Any other fails the test.
//!
//! A query's text is not read, so the responses here repeat its fields and aliases. The JavaScript
//! tests are the ones that hold the queries to GitHub's schema.

use serde_json::{Map, Value, json};

use super::{
    AUTHOR, Change, FEATURE, GitHub, LEARNINGS, MAIN, NUMBER, Post, REPOSITORY, Request, Review,
    SERVER_URL, State, Thread, refusal::Refusal, request::text,
};
use crate::world::git::{Commit, Side};

const PAGE_ITEMS: usize = 100;

/// Global ids start with the kind of their node, so that one cannot be used for another.
const THREAD_PREFIX: &str = "thread-";
const POST_PREFIX: &str = "post-";

impl GitHub {
    /// Returns the body of the response.
    pub(super) fn graphql(&mut self, request: &Request) -> Value {
        let variables = &request.body["variables"];
        match request.name.as_str() {
            "query Context" => json!({ "data": self.context(variables) }),
            "query Thread" => json!({ "data": self.whole_thread(variables) }),
            "query Labelings" => json!({ "data": self.labelings() }),
            "query Branch" => json!({ "data": { "repository": {
                "defaultBranchRef": { "name": MAIN },
                "pullRequest": { "headRefName": FEATURE },
            } } }),
            "mutation Commit" => self.commit_mutation(&variables["input"]),
            "mutation Chores" => self.chores(text(&request.body["query"]), variables),
            name => panic!("GitHub does not know the {name}."),
        }
    }

    fn context(&self, variables: &Value) -> Value {
        let base = self.main();
        let learnings = self.git.tip(LEARNINGS);
        let settings = base.tree.get(".github/pavo.json");
        json!({
            "viewer": { "login": self.pavo },
            "repository": {
                "defaultBranchRef": { "target": { "oid": base.id } },
                "learnings": learnings.map(|tip| json!({ "target": { "oid": tip.id } })),
                "settings": settings.map(|text| json!({ "text": text })),
                "pullRequest": self.pull_node(variables),
            },
        })
    }

    fn pull_node(&self, variables: &Value) -> Value {
        assert_eq!(variables["number"], NUMBER);
        let replies = variables["replyCount"].as_u64().expect("it is a number") as usize;
        let size = variables["pageSize"].as_u64().expect("it is a number") as usize;
        let thread_node = |thread: &Thread| self.thread_node(thread, replies);
        json!({
            "url": format!("{SERVER_URL}/{REPOSITORY}/pull/{NUMBER}"),
            "title": "Add a discount",
            "body": "",
            "state": "OPEN",
            "isDraft": self.is_draft,
            "isCrossRepository": self.is_fork,
            "headRefOid": self.head().id,
            "baseRefOid": self.base().id,
            "author": actor_node(AUTHOR),
            "labels": { "nodes": self.label_nodes() },
            "issues": { "totalCount": 0, "nodes": [] },
            "commits": self.commits_node(),
            "reviews": page_before(&variables["reviewsBefore"], size, &self.reviews, review_node),
            "threads": page_before(&variables["threadsBefore"], size, &self.threads, thread_node),
            "comments": page_before(&variables["commentsBefore"], size, &self.comments, post_node),
        })
    }

    pub fn label_nodes(&self) -> Value {
        let names = self.labels.iter().map(|(name, _)| name);
        names.map(|name| json!({ "name": name })).collect()
    }

    fn labelings(&self) -> Value {
        let event = |(name, by): &(&str, &str)| json!({ "actor": actor_node(by), "label": { "name": name } });
        let nodes = Vec::from_iter(self.labels.iter().map(event));
        json!({ "repository": { "pullRequest": { "timelineItems": { "nodes": nodes } } } })
    }

    fn commits_node(&self) -> Value {
        let merge_base = self.merge_base();
        let mut nodes: Vec<_> = self
            .git
            .history(&self.head().id)
            .take_while(|commit| commit.id != merge_base)
            .map(commit_node)
            .collect();
        nodes.reverse();
        json!({ "totalCount": nodes.len(), "nodes": nodes })
    }

    fn thread_node(&self, thread: &Thread, replies: usize) -> Value {
        let line = self.current_line(thread, thread.line);
        let start_line = line.and(thread.start_line);
        let mut root = post_node(&thread.posts[0]);
        root["diffHunk"] = thread.hunk.as_str().into();
        let latest = &thread.posts[thread.posts.len().saturating_sub(replies)..];
        let latest: Vec<_> = latest.iter().map(post_node).collect();
        json!({
            "id": format!("{THREAD_PREFIX}{}", thread.id()),
            "path": thread.path,
            "diffSide": thread.side,
            "subjectType": "LINE",
            "line": line,
            "startLine": start_line.and_then(|it| self.current_line(thread, it)),
            "originalLine": thread.line,
            "originalStartLine": thread.start_line,
            "isResolved": thread.resolved_by.is_some(),
            "isOutdated": line.is_none(),
            // The field's type is User, even if an App resolved the thread.
            "resolvedBy": thread.resolved_by.map(|login| {
                json!({ "__typename": "User", "login": login })
            }),
            "root": { "nodes": [root] },
            "latest": { "totalCount": thread.posts.len(), "nodes": latest },
        })
    }

    /// `None` once the thread is outdated.
    fn current_line(&self, thread: &Thread, line: usize) -> Option<usize> {
        match thread.side {
            Side::Left => Some(line),
            Side::Right => {
                let head = &self.head().id;
                self.git
                    .follow_line(&thread.path, line, &thread.commit, head)
            }
        }
    }

    fn whole_thread(&self, variables: &Value) -> Value {
        let id = database_id(&variables["id"], THREAD_PREFIX).expect("the id is a thread's");
        let thread = self.threads.iter().find(|thread| thread.id() == id);
        let posts = &thread.expect("the thread exists").posts;
        json!({ "node": { "comments": page_after(&variables["after"], posts, post_node) } })
    }

    fn commit_mutation(&mut self, input: &Value) -> Value {
        const FIELD: &str = "createCommitOnBranch";
        match self.create_commit(input) {
            Ok(id) => json!({ "data": { FIELD: { "commit": { "oid": id } } } }),
            Err(no) => json!({ "data": { FIELD: null }, "errors": [no.graphql_error(FIELD)] }),
        }
    }

    /// Runs each field of the mutation. One that is refused does not keep the next from running.
    fn chores(&mut self, mutation: &str, variables: &Value) -> Value {
        let mut data = Map::new();
        let mut errors = Vec::new();
        for (alias, field) in fields_of(mutation) {
            let result = match self.mutate(field, &variables[alias]) {
                Ok(()) => json!({ "clientMutationId": null }),
                Err(refusal) => {
                    errors.push(refusal.graphql_error(alias));
                    Value::Null
                }
            };
            data.insert(alias.to_owned(), result);
        }
        if errors.is_empty() {
            json!({ "data": data })
        } else {
            json!({ "data": data, "errors": errors })
        }
    }

    fn mutate(&mut self, field: &str, input: &Value) -> Result<(), Refusal> {
        match field {
            "resolveReviewThread" => self.resolve(self.pavo, self.thread_to_change(input)?),
            "unresolveReviewThread" => self.unresolve(self.pavo, self.thread_to_change(input)?),
            "dismissPullRequestReview" => {
                self.dismiss(database_id(&input["pullRequestReviewId"], POST_PREFIX)?)
            }
            "deleteIssueComment" => self.delete_comment(database_id(&input["id"], POST_PREFIX)?),
            _ => panic!("GitHub does not know the mutation {field}."),
        }
    }

    fn thread_to_change(&self, input: &Value) -> Result<u64, Refusal> {
        if self.restrictions.may_not_write_contents {
            return Err(Refusal::Forbidden);
        }
        database_id(&input["threadId"], THREAD_PREFIX)
    }

    fn delete_comment(&mut self, id: u64) -> Result<(), Refusal> {
        let at = self.comments.iter().position(|comment| comment.id == id);
        self.comments.remove(at.ok_or(Refusal::NotFound)?);
        self.note(self.pavo, Change::CommentDeleted);
        Ok(())
    }
}

/// The alias and the name of each `alias: name(input: …) { … }`.
fn fields_of(mutation: &str) -> impl Iterator<Item = (&str, &str)> {
    let (_declarations, fields) = mutation.split_once('{').expect("a mutation has fields");
    fields.split('}').filter_map(|field| {
        let (head, _input) = field.split_once('(')?;
        head.trim().split_once(": ")
    })
}

fn database_id(global_id: &Value, prefix: &str) -> Result<u64, Refusal> {
    let digits = text(global_id).strip_prefix(prefix);
    let id = digits.and_then(|digits| digits.parse().ok());
    id.ok_or(Refusal::NotFound)
}

fn commit_node(commit: &Commit) -> Value {
    let person = json!({ "name": commit.by, "email": commit.by, "user": { "login": commit.by } });
    json!({ "commit": { "message": commit.message, "author": person, "committer": person } })
}

fn review_node(review: &Review) -> Value {
    let mut node = post_node(&review.post);
    node["commit"] = json!({ "oid": review.commit });
    node["state"] = json!(match review.state {
        State::Approved => "APPROVED",
        State::Commented => "COMMENTED",
        State::Dismissed => "DISMISSED",
        State::Pending => "PENDING",
    });
    node
}

fn post_node(post: &Post) -> Value {
    json!({
        "id": format!("{POST_PREFIX}{}", post.id),
        "fullDatabaseId": post.id.to_string(),
        "author": actor_node(post.author),
        "editor": post.editor.map(actor_node),
        "body": post.body,
    })
}

/// GraphQL drops the `[bot]` of an App's login, so only the type tells it from a person's.
fn actor_node(login: &str) -> Value {
    match login.strip_suffix("[bot]") {
        Some(app) => json!({ "__typename": "Bot", "login": app }),
        None => json!({ "__typename": "User", "login": login }),
    }
}

fn page_before<T>(cursor: &Value, size: usize, items: &[T], node: impl Fn(&T) -> Value) -> Value {
    let end = index_of(cursor).unwrap_or(items.len());
    let start = end.saturating_sub(size);
    json!({
        "pageInfo": { "hasPreviousPage": start > 0, "startCursor": start.to_string() },
        "nodes": Vec::from_iter(items[start..end].iter().map(node)),
    })
}

fn page_after<T>(cursor: &Value, items: &[T], node: impl Fn(&T) -> Value) -> Value {
    let start = index_of(cursor).unwrap_or(0);
    let end = items.len().min(start + PAGE_ITEMS);
    json!({
        "pageInfo": { "hasNextPage": end < items.len(), "endCursor": end.to_string() },
        "nodes": Vec::from_iter(items[start..end].iter().map(node)),
    })
}

/// A cursor is an index into the list.
fn index_of(cursor: &Value) -> Option<usize> {
    Some(cursor.as_str()?.parse().expect("GitHub gave the cursor"))
}
