//! A GitHub with one repository and one pull request. It remembers what it is sent, and refuses
//! what the real one refuses, in the same words.

mod checks;
mod contents;
mod faults;
mod graphql;
mod refusal;
mod request;
mod rest;
mod reviews;

use std::collections::BTreeSet;

pub use self::{
    checks::{CheckRun, Conclusion},
    faults::{Fault, Faults, Planned},
    request::Request,
    reviews::{Review, State, Thread},
};
use super::git::{Commit, FileDiff, Repository};

pub const REPOSITORY: &str = "acme/shop";
pub const NUMBER: u32 = 7;
pub const API_URL: &str = "https://api.github.test";
pub const GRAPHQL_URL: &str = "https://api.github.test/graphql";
pub const SERVER_URL: &str = "https://github.test";

pub const MAIN: &str = "main";
pub const FEATURE: &str = "feature";
pub const LEARNINGS: &str = "pavo/learnings";

/// The owner of a workflow's own token, which is the kind that can be forbidden to approve.
const ACTIONS: &str = "github-actions[bot]";
pub const AUTHOR: &str = "author";
pub const MAINTAINER: &str = "maintainer";
/// Has the role between those of a writer and an admin.
pub const DEPUTY: &str = "deputy";
pub const READER: &str = "reader";
/// A bot that Pavo is not told to trust.
pub const BOT: &str = "formatter[bot]";

/// Past 32 bits, as real ids are.
const FIRST_ID: u64 = 5_000_000_000;

#[derive(Clone, Default)]
pub struct GitHub {
    /// Whose the run's token is.
    pub pavo: &'static str,
    pub git: Repository,
    /// The branch into which the pull request would be merged.
    pub target: &'static str,
    pub is_draft: bool,
    /// Its author then has no write permission.
    pub is_fork: bool,
    /// Each label with the login that set it.
    pub labels: Vec<(&'static str, &'static str)>,
    pub reviews: Vec<Review>,
    pub threads: Vec<Thread>,
    /// The conversation.
    pub comments: Vec<Post>,
    pub restrictions: Restrictions,
    pub faults: Faults,
    /// What Pavo has changed, oldest first, until a test takes it. A write that changes nothing is
    /// not in it.
    pub(super) changes: Vec<Change>,
    /// The same, by request.
    pub(super) writes: Vec<Write>,
    pub checks: Vec<CheckRun>,
    /// Pavo's 👀 is on the pull request itself. It is to go again, and so is no [`Change`].
    pub has_eyes: bool,
    /// The comments to which Pavo has reacted.
    reactions: BTreeSet<u64>,
    ids_given: u64,
}

/// What this GitHub refuses, beyond what any would.
#[derive(Clone, Default)]
pub struct Restrictions {
    /// "Allow GitHub Actions to create and approve pull requests" is off.
    pub may_not_approve: bool,
    /// The token lacks `Contents: write`.
    pub may_not_write_contents: bool,
    /// Pavo's token may bypass the rules, so GitHub refuses nothing for them.
    pub protects_every_branch: bool,
    /// A file that GitHub finds too large to have a patch.
    pub file_without_patch: Option<&'static str>,
    /// A line that takes no comment, although GitHub's own patch has it.
    pub refused_line: Option<usize>,
}

/// What every comment and review has.
#[derive(Clone)]
pub struct Post {
    pub id: u64,
    pub author: &'static str,
    pub body: String,
    editor: Option<&'static str>,
}

/// Something that Pavo did, and that people can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    Review(State),
    ReviewEdited,
    ReviewDismissed,
    PendingReviewDeleted,
    /// A new thread on this line.
    Thread(usize),
    /// A reply in the thread that was opened on this line.
    Reply(usize),
    Resolved(usize),
    Unresolved(usize),
    /// A comment in the conversation.
    Comment,
    CommentEdited,
    CommentDeleted,
    Reaction,
    /// A commit to any branch.
    Commit,
    Check(Conclusion),
}

/// A request of Pavo's that changed something, and what branch protection saw just after it.
#[derive(Clone, Debug)]
pub struct Write {
    pub changes: Vec<Change>,
    /// That of the head.
    pub check: Option<Conclusion>,
    /// It is this write's.
    pub sets_the_check: bool,
    pub is_approved: bool,
}

impl GitHub {
    pub fn new() -> Self {
        Self {
            pavo: ACTIONS,
            target: MAIN,
            ..Self::default()
        }
    }

    pub fn main(&self) -> &Commit {
        self.git.tip(MAIN).expect("the repository has a commit")
    }

    pub fn base(&self) -> &Commit {
        self.git.tip(self.target).expect("the branch exists")
    }

    pub fn merge_base(&self) -> &str {
        self.git.merge_base(&self.base().id, &self.head().id)
    }

    /// The commit of each approval that has not been dismissed.
    pub fn approved_commits(&self) -> Vec<&str> {
        let approvals = self.reviews.iter().filter(|it| it.state == State::Approved);
        approvals.map(|review| review.commit.as_str()).collect()
    }

    /// An approval counts whichever commit it is of.
    pub fn is_approved(&self) -> bool {
        !self.approved_commits().is_empty()
    }

    pub fn head(&self) -> &Commit {
        self.git.tip(FEATURE).expect("the pull request is open")
    }

    /// Adds a comment to the conversation, and returns its id.
    pub fn add_comment(&mut self, author: &'static str, body: &str) -> u64 {
        let comment = self.new_post(author, body);
        let id = comment.id;
        if !comment.is_summary() {
            self.note(author, Change::Comment);
        }
        self.comments.push(comment);
        id
    }

    /// Nearly every run writes this comment, so that is no [`Change`]. The sweep and the lives hold
    /// it to rules of its own.
    pub fn summaries(&self) -> Vec<&Post> {
        self.comments.iter().filter(|it| it.is_summary()).collect()
    }

    /// The files of the pull request as of `commit`, with GitHub's own hunks.
    fn files(&self, commit: &str) -> Vec<FileDiff> {
        let merge_base = self.git.merge_base(&self.base().id, commit);
        let mut files = self.git.diff(merge_base, commit, true);
        for file in &mut files {
            if self.restrictions.file_without_patch == Some(file.path()) {
                file.hunks.clear();
            }
        }
        files
    }

    fn new_post(&mut self, author: &'static str, body: &str) -> Post {
        self.ids_given += 1;
        Post {
            id: FIRST_ID + self.ids_given,
            author,
            body: body.to_owned(),
            editor: None,
        }
    }

    fn note(&mut self, by: &str, change: Change) {
        if by == self.pavo {
            self.changes.push(change);
        }
    }
}

impl Post {
    pub fn is_summary(&self) -> bool {
        self.body.contains("<!-- pavo:summary ")
    }

    /// Returns whether the text is now another.
    pub fn edit(&mut self, editor: &'static str, body: &str) -> bool {
        let is_changed = self.body != body;
        self.body = body.to_owned();
        self.editor = Some(editor);
        is_changed
    }
}
