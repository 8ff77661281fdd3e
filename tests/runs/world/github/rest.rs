//! The REST routes below the repository's address. A request for any other fails the test.

use std::mem;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{
    AUTHOR, Change, DEPUTY, GitHub, MAINTAINER, Post, READER, Request,
    refusal::Refusal,
    request::{number, text},
};

const EYES_ID: u64 = 1;

impl GitHub {
    /// Returns the body of the response.
    pub(super) fn rest(&mut self, request: &Request) -> Result<Value, Refusal> {
        let body = &request.body;
        let route: Vec<_> = request.name.split([' ', '/']).collect();
        match route[..] {
            ["POST", ..] if *body == json!({}) => Err(Refusal::Invalid("A field is missing")),

            ["GET", "collaborators", login, "permission"] => self.permission(login),
            ["GET", "compare", commits] => self.compare(commits),
            ["GET", "pulls", "7", "files"] => Ok(self.list_files(request)),

            ["POST", "pulls", "7", "reviews"] => self.add_review(decode(body)).map(created),
            ["PUT", "pulls", "7", "reviews", id] => {
                self.edit_review(number(id), text(&body["body"])).map(done)
            }
            ["DELETE", "pulls", "7", "reviews", id] => self.delete_review(number(id)).map(done),
            ["POST", "pulls", "7", "comments"] => self.open_thread(body.clone()).map(created),
            ["POST", "pulls", "7", "comments", id, "replies"] => {
                let reply = self.add_reply(self.pavo, number(id), text(&body["body"]));
                reply.map(created)
            }
            ["POST", "pulls", "comments", id, "reactions"] => {
                let posts = self.threads.iter().flat_map(|thread| &thread.posts);
                let id = find(posts, number(id))?;
                Ok(self.react(id))
            }

            ["POST", "issues", "7", "comments"] => {
                Ok(created(self.add_comment(self.pavo, text(&body["body"]))))
            }
            ["PATCH", "issues", "comments", id] => {
                self.edit_comment(number(id), text(&body["body"])).map(done)
            }
            ["POST", "issues", "comments", id, "reactions"] => {
                let id = find(&self.comments, number(id))?;
                Ok(self.react(id))
            }

            ["POST", "issues", "7", "reactions"] => {
                self.has_eyes = true;
                Ok(created(EYES_ID))
            }
            ["DELETE", "issues", "7", "reactions", id] if number(id) == EYES_ID => {
                let was_there = mem::take(&mut self.has_eyes);
                was_there.then(|| json!({})).ok_or(Refusal::NotFound)
            }

            ["POST", "check-runs"] => self.add_check(body),
            ["PATCH", "check-runs", id] => self.update_check(number(id), body),
            ["GET", "commits", commit, "check-runs"] => Ok(self.list_checks(commit, request)),

            ["GET", "branches", branch] => self.get_branch(branch),
            ["GET", "commits"] => self.list_commits(request),
            ["POST", "git", "refs"] => self.create_branch(body).map(done),
            ["GET", "contents", ref path @ ..] => self.get_file(&path.join("/"), request),
            ["PUT", "contents", ref path @ ..] => self.put_file(&path.join("/"), body).map(done),
            _ => panic!("GitHub has no route for {}.", request.name),
        }
    }

    fn compare(&self, commits: &str) -> Result<Value, Refusal> {
        let (base, head) = commits.split_once("...").expect("two commits are named");
        if !self.git.has(base) || !self.git.has(head) {
            return Err(Refusal::NotFound);
        }
        Ok(json!({ "merge_base_commit": { "sha": self.git.merge_base(base, head) } }))
    }

    fn list_files(&self, request: &Request) -> Value {
        let files = self.files(&self.head().id);
        let on_page = files
            .iter()
            .skip(request.page_start())
            .take(request.page_size());
        on_page
            .map(|file| {
                let patch = (!file.hunks.is_empty()).then(|| file.patch());
                json!({ "filename": file.path(), "patch": patch })
            })
            .collect()
    }

    pub(super) fn open_thread(&mut self, mut comment: Value) -> Result<u64, Refusal> {
        let commit = comment
            .as_object_mut()
            .and_then(|fields| fields.remove("commit_id"))
            .expect("a comment outside a review names its commit");
        self.add_thread(decode(&comment), text(&commit))
    }

    fn edit_comment(&mut self, id: u64, body: &str) -> Result<(), Refusal> {
        let comment = self.comments.iter_mut().find(|comment| comment.id == id);
        let comment = comment.ok_or(Refusal::NotFound)?;
        if comment.edit(self.pavo, body) && !comment.is_summary() {
            self.note(self.pavo, Change::CommentEdited);
        }
        Ok(())
    }

    /// The same reaction twice counts once.
    fn react(&mut self, comment: u64) -> Value {
        if self.reactions.insert(comment) {
            self.note(self.pavo, Change::Reaction);
        }
        json!({})
    }

    fn permission(&self, login: &str) -> Result<Value, Refusal> {
        let permission = match login {
            MAINTAINER => "admin",
            DEPUTY => "maintain",
            AUTHOR if !self.is_fork => "write",
            AUTHOR | READER => "read",
            _ => return Err(Refusal::NotFound),
        };
        Ok(json!({ "permission": permission }))
    }
}

/// Returns `id`, if one of the posts has it.
fn find<'a>(posts: impl IntoIterator<Item = &'a Post>, id: u64) -> Result<u64, Refusal> {
    let mut ids = posts.into_iter().map(|post| post.id);
    ids.find(|other| *other == id).ok_or(Refusal::NotFound)
}

fn created(id: u64) -> Value {
    json!({ "id": id })
}

fn done((): ()) -> Value {
    json!({})
}

fn decode<T: DeserializeOwned>(body: &Value) -> T {
    T::deserialize(body).unwrap_or_else(|error| panic!("GitHub cannot read {body}: {error}."))
}
