//! Plays GitHub's part: stores what is posted on one pull request, and tells it back.

use pavo::internals::diff::Diff;
use serde::Serialize;

use super::conclusion::{Chore, NewComment, NewReview, Plan, Verdict};

/// Real ids do not fit in 32 bits, which is all that a `usize` has in wasm.
const ID_BEFORE_THE_FIRST: u64 = 5_000_000_000;

/// The id of the first thing that is posted, usually the first finding's comment.
pub const FIRST_ID: u64 = ID_BEFORE_THE_FIRST + 1;

const AUTHOR: Actor = Actor {
    login: "author",
    bot: false,
};

const REVIEWER: Actor = Actor {
    login: "heron",
    bot: true,
};

/// A pull request as GitHub tells it. It serialises to a snapshot's `pull`.
#[derive(Clone, Serialize)]
pub struct Pull {
    number: u32,
    url: &'static str,
    author: Actor,
    reviewer: Actor,
    pub head: String,
    pub fork: bool,
    reviews: Vec<Review>,
    pub threads: Vec<Thread>,
    /// What GitHub did not tell.
    pub gaps: Vec<&'static str>,
    #[serde(skip)]
    pub last_id: u64,
}

#[derive(Clone, Copy, Serialize)]
struct Actor {
    login: &'static str,
    bot: bool,
}

#[derive(Clone, Serialize)]
pub struct Post {
    pub id: String,
    node: String,
    author: Actor,
    body: String,
}

#[derive(Clone, Serialize)]
struct Review {
    post: Post,
    state: &'static str,
    commit: Option<String>,
}

#[derive(Clone, Serialize)]
pub struct Thread {
    node: String,
    path: String,
    pub line: Option<u32>,
    /// The diff down to the line on which it was opened. Pavo reads only that last line.
    hunk: String,
    pub root: Post,
    pub replies: Vec<Post>,
    resolved: bool,
    resolver: Option<Actor>,
}

impl Pull {
    pub fn new(head: String) -> Self {
        Self {
            number: 7,
            url: "https://github.com/acme/shop/pull/7",
            author: AUTHOR,
            reviewer: REVIEWER,
            head,
            fork: false,
            reviews: Vec::new(),
            threads: Vec::new(),
            gaps: Vec::new(),
            last_id: ID_BEFORE_THE_FIRST,
        }
    }

    /// Takes Pavo's writes for a review of `patch`.
    pub fn carry_out(&mut self, plan: &Plan, patch: &str) {
        let diff = Diff::parse(patch).unwrap();
        for comment in plan.comments.iter().chain(&plan.review.comments) {
            self.open_thread(comment, &diff);
        }
        self.add_review(&plan.review);
        for chore in &plan.chores {
            if let Chore::Resolve { thread } = chore {
                self.resolve_thread(thread);
            }
        }
    }

    pub fn add_authors_reply_to_every_thread(&mut self, body: &str) {
        for index in 0..self.threads.len() {
            let reply = self.new_post(AUTHOR, body);
            self.threads[index].replies.push(reply);
        }
    }

    /// A post in Pavo's name that is in no thread and no review.
    pub fn new_reviewers_post(&mut self, body: &str) -> Post {
        self.new_post(REVIEWER, body)
    }

    fn open_thread(&mut self, comment: &NewComment, diff: &Diff) {
        let root = self.new_post(REVIEWER, &comment.body);
        let code = code_under(comment, diff).unwrap_or_default();
        self.threads.push(Thread {
            node: format!("T{}", root.id),
            path: comment.path.clone(),
            line: comment.line,
            hunk: format!("@@\n+{code}"),
            root,
            replies: Vec::new(),
            resolved: false,
            resolver: None,
        });
    }

    fn add_review(&mut self, review: &NewReview) {
        let post = self.new_post(REVIEWER, &review.body);
        let state = match review.event {
            Verdict::Approve => "APPROVED",
            Verdict::Comment => "COMMENTED",
            Verdict::RequestChanges => "CHANGES_REQUESTED",
        };
        self.reviews.push(Review {
            post,
            state,
            commit: review.commit_id.clone(),
        });
    }

    fn resolve_thread(&mut self, node: &str) {
        let thread = self
            .threads
            .iter_mut()
            .find(|thread| thread.node == node)
            .expect("Pavo resolves only threads that exist");
        thread.resolved = true;
        thread.resolver = Some(REVIEWER);
    }

    fn new_post(&mut self, author: Actor, body: &str) -> Post {
        self.last_id += 1;
        Post {
            id: self.last_id.to_string(),
            node: format!("N{}", self.last_id),
            author,
            body: body.to_owned(),
        }
    }
}

/// The line of code that a comment is on. A comment on a whole file has none.
fn code_under<'a>(comment: &NewComment, diff: &Diff<'a>) -> Option<&'a str> {
    let line = comment.line?;
    let file = diff.file(&comment.path)?;
    file.code(comment.side?, line, line).pop()
}
