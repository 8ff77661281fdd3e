//! Reviews and their threads, and the rules by which GitHub refuses one.

use serde::Deserialize;

use super::{Change, GitHub, Post, refusal::Refusal};
use crate::world::git::{FileDiff, Hunk, Side};

#[derive(Clone)]
pub struct Review {
    pub post: Post,
    pub state: State,
    pub commit: String,
}

/// Read from the `event` of a new review.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum State {
    #[serde(rename = "APPROVE")]
    Approved,
    #[serde(rename = "COMMENT")]
    Commented,
    #[serde(skip)]
    Dismissed,
    #[default]
    #[serde(skip)]
    Pending,
}

#[derive(Clone)]
pub struct Thread {
    /// The comment that opened it, and then the replies.
    pub posts: Vec<Post>,
    pub path: String,
    pub side: Side,
    /// As of `commit`.
    pub line: usize,
    pub start_line: Option<usize>,
    pub commit: String,
    pub hunk: String,
    pub resolved_by: Option<&'static str>,
}

/// A review as the REST API takes it.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct NewReview {
    commit_id: Option<String>,
    event: State,
    body: String,
    comments: Vec<NewComment>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NewComment {
    path: String,
    body: String,
    line: usize,
    side: Side,
    start_line: Option<usize>,
    start_side: Option<Side>,
}

impl Thread {
    /// That of its first comment, by which people and the model name its finding.
    pub fn id(&self) -> u64 {
        self.posts[0].id
    }
}

impl GitHub {
    /// Returns the review's id. One refused comment refuses all of it.
    pub(super) fn add_review(&mut self, review: NewReview) -> Result<u64, Refusal> {
        let commit = review.commit_id.unwrap_or_else(|| self.head().id.clone());
        self.check_may_review(self.pavo, &commit)?;
        if review.event == State::Approved && self.restrictions.may_not_approve {
            return Err(Refusal::Invalid(
                "GitHub Actions is not permitted to approve pull requests.",
            ));
        }

        let files = self.files(&commit);
        let mut threads = Vec::new();
        for comment in review.comments {
            threads.push(self.new_thread(comment, &commit, &files)?);
        }
        self.note(self.pavo, Change::Review(review.event));
        for thread in threads {
            self.store_thread(thread);
        }
        Ok(self.store_review(self.pavo, review.event, &review.body, commit))
    }

    /// Opens a thread outside a review, and returns its id.
    pub(super) fn add_thread(&mut self, comment: NewComment, commit: &str) -> Result<u64, Refusal> {
        self.check_may_review(self.pavo, commit)?;
        let thread = self.new_thread(comment, commit, &self.files(commit))?;
        let id = thread.id();
        self.store_thread(thread);
        self.store_empty_review(self.pavo);
        Ok(id)
    }

    /// Returns the reply's id.
    pub fn add_reply(
        &mut self,
        author: &'static str,
        thread: u64,
        body: &str,
    ) -> Result<u64, Refusal> {
        self.check_may_review(author, &self.head().id)?;
        let reply = self.new_post(author, body);
        let id = reply.id;

        let thread = self.thread_mut(thread)?;
        thread.posts.push(reply);
        let line = thread.line;
        self.note(author, Change::Reply(line));
        self.store_empty_review(author);
        Ok(id)
    }

    pub fn resolve(&mut self, by: &'static str, thread: u64) -> Result<(), Refusal> {
        let thread = self.thread_mut(thread)?;
        // Resolving a resolved thread does not take the credit from whoever was first.
        if thread.resolved_by.is_none() {
            thread.resolved_by = Some(by);
            let line = thread.line;
            self.note(by, Change::Resolved(line));
        }
        Ok(())
    }

    pub fn unresolve(&mut self, by: &str, thread: u64) -> Result<(), Refusal> {
        let thread = self.thread_mut(thread)?;
        if thread.resolved_by.take().is_some() {
            let line = thread.line;
            self.note(by, Change::Unresolved(line));
        }
        Ok(())
    }

    pub(super) fn dismiss(&mut self, review: u64) -> Result<(), Refusal> {
        let review = self.review_mut(review)?;
        if review.state != State::Approved {
            return Err(Refusal::Invalid("Can not dismiss this review"));
        }
        review.state = State::Dismissed;
        self.note(self.pavo, Change::ReviewDismissed);
        Ok(())
    }

    pub(super) fn edit_review(&mut self, review: u64, body: &str) -> Result<(), Refusal> {
        let editor = self.pavo;
        if self.review_mut(review)?.post.edit(editor, body) {
            self.note(self.pavo, Change::ReviewEdited);
        }
        Ok(())
    }

    pub(super) fn delete_review(&mut self, id: u64) -> Result<(), Refusal> {
        if self.review_mut(id)?.state != State::Pending {
            return Err(Refusal::Invalid(
                "Can not delete a non-pending pull request review",
            ));
        }
        self.reviews.retain(|review| review.post.id != id);
        self.note(self.pavo, Change::PendingReviewDeleted);
        Ok(())
    }

    /// Leaves a review of Pavo's that was begun and never submitted.
    pub fn leave_pending_review(&mut self) {
        self.store_review(
            self.pavo,
            State::Pending,
            "Unfinished",
            self.head().id.clone(),
        );
    }

    fn check_may_review(&self, author: &str, commit: &str) -> Result<(), Refusal> {
        let is_in_the_way =
            |review: &Review| review.state == State::Pending && review.post.author == author;
        if self.reviews.iter().any(is_in_the_way) {
            return Err(Refusal::Invalid(
                "User can only have one pending review per pull request",
            ));
        }
        if !self.git.is_ancestor(commit, &self.head().id) {
            return Err(Refusal::Invalid(
                "The commitOID is not part of the pull request",
            ));
        }
        Ok(())
    }

    /// Checks a comment's place among `files`, and returns the thread that it would open.
    fn new_thread(
        &mut self,
        comment: NewComment,
        commit: &str,
        files: &[FileDiff],
    ) -> Result<Thread, Refusal> {
        let file = files.iter().find(|file| file.path() == comment.path);
        let file = file.ok_or(Refusal::Invalid("Path could not be resolved"))?;

        let is_refused = self.restrictions.refused_line == Some(comment.line);
        let mut hunks = file.hunks.iter();
        let (hunk, row) = hunks
            .find_map(|hunk| Some((hunk, hunk.row_of(comment.side, comment.line)?)))
            .filter(|_| !is_refused)
            .ok_or(Refusal::Invalid("Line could not be resolved"))?;
        check_start(&comment, hunk, row)?;

        Ok(Thread {
            posts: vec![self.new_post(self.pavo, &comment.body)],
            path: comment.path,
            side: comment.side,
            line: comment.line,
            start_line: comment.start_line,
            commit: commit.to_owned(),
            hunk: hunk.down_to(row),
            resolved_by: None,
        })
    }

    fn store_thread(&mut self, thread: Thread) {
        self.note(self.pavo, Change::Thread(thread.line));
        self.threads.push(thread);
    }

    /// On GitHub, a comment outside a review comes with an empty review of its own.
    fn store_empty_review(&mut self, author: &'static str) {
        self.store_review(author, State::Commented, "", self.head().id.clone());
    }

    fn store_review(
        &mut self,
        author: &'static str,
        state: State,
        body: &str,
        commit: String,
    ) -> u64 {
        let post = self.new_post(author, body);
        let id = post.id;
        self.reviews.push(Review {
            post,
            state,
            commit,
        });
        id
    }

    fn thread_mut(&mut self, id: u64) -> Result<&mut Thread, Refusal> {
        let thread = self.threads.iter_mut().find(|thread| thread.id() == id);
        thread.ok_or(Refusal::NotFound)
    }

    fn review_mut(&mut self, id: u64) -> Result<&mut Review, Refusal> {
        let review = self.reviews.iter_mut().find(|review| review.post.id == id);
        review.ok_or(Refusal::NotFound)
    }
}

/// A comment on several lines must start above its last row, in the same hunk.
fn check_start(comment: &NewComment, hunk: &Hunk, last_row: usize) -> Result<(), Refusal> {
    let Some(line) = comment.start_line else {
        return Ok(());
    };
    match hunk.row_of(comment.start_side.unwrap_or(comment.side), line) {
        Some(row) if row < last_row => Ok(()),
        Some(_) => Err(Refusal::Invalid("Start line must precede the end line")),
        None => Err(Refusal::Invalid(
            "Start line must be part of the same hunk as the line",
        )),
    }
}
