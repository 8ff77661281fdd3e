//! Everything outside Pavo, as plain data: a clock, a disk, GitHub and the model.
//!
//! A person's verb, such as [`World::push`], changes GitHub and leaves an event. [`World::run`]
//! runs the action on the latest event, and so running twice repeats it. [`World::expect`] then
//! names all that Pavo has changed. A clone of a world goes on from the same point.
//!
//! A test fails if it ends with a change that it did not expect, an answer that the model was not
//! asked for, or a fault that did not strike.

mod git;
mod github;
mod host;
mod job;
mod model;
mod workflow;

use std::{mem, thread};

use serde_json::Value;

pub use self::{
    git::{Tree, raw_byte},
    github::{
        AUTHOR, BOT, Change, CheckRun, Conclusion, DEPUTY, Fault, MAIN, MAINTAINER, READER,
        Request, State, Thread, Write,
    },
    job::{Job, Run},
    model::Call,
};
use self::{
    github::{FEATURE, Faults, GitHub, LEARNINGS, Planned, Review},
    host::Disk,
    model::Model,
    workflow::Workflow,
};

/// The run's token. It has no known shape, so only knowing it can get it redacted.
pub const TOKEN: &str = "the-token-of-this-run";

pub const SKIP_LABEL: &str = "pavo:skip";

/// 1 January 2026.
const START_MS: u64 = 1_767_225_600_000;

/// Paths with their new text.
pub type Files<'a> = &'a [(&'a str, &'a str)];

#[derive(Clone)]
pub struct World {
    pub github: GitHub,
    pub model: Model,
    workflow: Workflow,
    disk: Disk,
    /// In milliseconds since 1970.
    now: u64,
}

/// Setting the scene.
impl World {
    /// A repository with one commit, and no pull request yet.
    pub fn new() -> Self {
        let mut github = GitHub::new();
        let readme = Tree::from([("README.md".to_owned(), "# Shop\n".to_owned())]);
        github.git.commit(MAINTAINER, MAIN, "Start", readme);
        Self {
            github,
            model: Model::default(),
            workflow: Workflow::default(),
            disk: Disk::default(),
            now: START_MS,
        }
    }

    pub fn set_input(&mut self, name: &str, value: &str) {
        self.workflow
            .inputs
            .insert(name.to_owned(), value.to_owned());
    }

    /// Only the workflow's own step can then reach a model.
    pub fn withhold_credential(&mut self) {
        self.workflow.lacks_credential = true;
    }

    /// The next request whose name starts with `request` meets this fault.
    pub fn fail(&mut self, request: &'static str, fault: Fault) -> &mut Planned {
        self.github.faults.plan(request, fault)
    }

    /// Drops the faults that are still to come.
    pub fn heal(&mut self) {
        self.github.faults = Faults::default();
    }

    /// Everything that the runs have left on disk.
    pub fn files_on_disk(&self) -> impl Iterator<Item = &String> {
        self.disk.files.values()
    }

    pub fn file_on_disk(&self, path: &str) -> &str {
        &self.disk.files[path]
    }
}

/// What people do.
impl World {
    pub fn commit_to_main(&mut self, files: Files) {
        let tree = changed(&self.github.main().tree, files);
        self.github.git.commit(MAINTAINER, MAIN, "Other work", tree);
    }

    pub fn commit_to_learnings(&mut self, files: Files) {
        let tree = changed(&self.github.main().tree, files);
        self.github
            .git
            .commit(MAINTAINER, LEARNINGS, "Edit by hand", tree);
    }

    pub fn retarget(&mut self, branch: &'static str) {
        self.github.target = branch;
        self.announce_new_base();
    }

    pub fn open(&mut self, files: Files) {
        self.open_tree(changed(&self.github.base().tree, files));
    }

    pub fn open_tree(&mut self, tree: Tree) {
        self.branch_off_base(AUTHOR, tree);
        self.announce_action("opened");
    }

    pub fn push(&mut self, files: Files) {
        self.push_as(AUTHOR, files);
    }

    pub fn push_as(&mut self, by: &'static str, files: Files) {
        self.push_tree(by, changed(&self.github.head().tree, files));
    }

    pub fn push_removal(&mut self, path: &str) {
        let mut tree = self.github.head().files();
        tree.remove(path).expect("the file exists");
        self.push_tree(AUTHOR, tree);
    }

    pub fn push_rename(&mut self, from: &str, to: &str) {
        let mut tree = self.github.head().files();
        let text = tree.remove(from).expect("the file exists");
        tree.insert(to.to_owned(), text);
        self.push_tree(AUTHOR, tree);
    }

    pub fn push_tree(&mut self, by: &'static str, tree: Tree) {
        let head_before = self.github.head().id.clone();
        self.github
            .git
            .commit(by, FEATURE, "Address the review", tree);
        self.announce_push(by, &head_before);
    }

    /// Replaces the branch with one commit on the tip of its base. With the same files as before,
    /// that is a rebase.
    pub fn force_push(&mut self, files: Files) {
        self.force_push_tree(AUTHOR, changed(&self.github.base().tree, files));
    }

    pub fn force_push_tree(&mut self, by: &'static str, tree: Tree) {
        let head_before = self.github.head().id.clone();
        self.branch_off_base(by, tree);
        self.announce_push(by, &head_before);
    }

    /// Replaces the head with a commit that has the same message, and these files changed.
    pub fn amend(&mut self, by: &'static str, files: Files) {
        let head = self.github.head();
        let (head_before, message) = (head.id.clone(), head.message.clone());
        let tree = changed(&head.tree, files);
        let parent = self.parent_of_head();
        self.github.git.point(FEATURE, &parent);
        self.github.git.commit(by, FEATURE, &message, tree);
        self.announce_push(by, &head_before);
    }

    /// The event for Pavo's own commit. With the workflow's own token there would be none.
    pub fn announce_own_push(&mut self) {
        self.announce_push(self.github.pavo, &self.parent_of_head());
    }

    fn parent_of_head(&self) -> String {
        let mut history = self.github.git.history(&self.github.head().id);
        history.nth(1).expect("it is on a branch").id.clone()
    }

    pub fn reset_to(&mut self, commit: &str) {
        let head_before = self.github.head().id.clone();
        self.github.git.point(FEATURE, commit);
        self.announce_push(AUTHOR, &head_before);
    }

    pub fn comment(&mut self, by: &'static str, body: &str) {
        let id = self.github.add_comment(by, body);
        self.announce_comment(by, id, body);
    }

    pub fn reply(&mut self, by: &'static str, thread: u64, body: &str) {
        let reply = self.github.add_reply(by, thread, body);
        let id = reply.expect("GitHub takes the reply");
        self.announce_reply(by, thread, id, body);
    }

    pub fn request_review(&mut self, by: &'static str, reviewer: &'static str) {
        self.announce_review_request(by, reviewer);
    }

    pub fn mark_ready(&mut self) {
        self.github.is_draft = false;
        self.announce_action("ready_for_review");
    }

    pub fn label(&mut self, by: &'static str, label: &'static str) {
        self.github.labels.push((label, by));
        self.announce_label(by, "labeled", label);
    }

    pub fn unlabel(&mut self, by: &'static str, label: &'static str) {
        self.github.labels.retain(|(other, _)| *other != label);
        self.announce_label(by, "unlabeled", label);
    }

    /// Adds the pull request to the merge queue, and returns the commit that the queue makes of it.
    pub fn enqueue(&mut self) -> String {
        let tree = self.github.head().files();
        let git = &mut self.github.git;
        git.commit(MAINTAINER, "queue", "Merge", tree);
        let commit = git.tip("queue").expect("it has a commit").id.clone();
        self.announce_queued(&commit);
        commit
    }

    /// This starts no workflow.
    pub fn resolve(&mut self, by: &'static str, thread: u64) {
        self.github.resolve(by, thread).expect("the thread exists");
    }

    /// Nor does this,
    pub fn unresolve(&mut self, by: &'static str, thread: u64) {
        self.github
            .unresolve(by, thread)
            .expect("the thread exists");
    }

    /// or this.
    pub fn delete_thread(&mut self, thread: u64) {
        self.github.threads.retain(|other| other.id() != thread);
    }

    fn branch_off_base(&mut self, by: &'static str, tree: Tree) {
        let base = self.github.base().id.clone();
        self.github.git.point(FEATURE, &base);
        self.github.git.commit(by, FEATURE, "Add a discount", tree);
    }
}

/// What people see.
impl World {
    /// Since the last such call, Pavo has made exactly these changes, in this order.
    #[track_caller]
    pub fn expect(&mut self, changes: &[Change]) {
        assert_eq!(self.take_changes(), changes);
    }

    /// For a test that judges the changes by a rule of its own.
    pub fn take_changes(&mut self) -> Vec<Change> {
        mem::take(&mut self.github.changes)
    }

    /// Those since the last such call.
    pub fn take_writes(&mut self) -> Vec<Write> {
        mem::take(&mut self.github.writes)
    }

    /// Runs the action on the latest event, with this answer from the model, for a test that looks
    /// only at where that leaves the pull request.
    #[track_caller]
    pub fn run_with(&mut self, answer: Value) {
        self.model.will_answer(answer);
        self.run_without_the_model();
    }

    #[track_caller]
    pub fn run_without_the_model(&mut self) {
        self.run();
        self.take_changes();
    }

    /// Adds the pull request to the merge queue, and returns the check that it gets there.
    pub fn check_in_the_queue(&mut self) -> Option<Conclusion> {
        let commit = self.enqueue();
        self.run_without_the_model();
        Some(self.github.check_on(&commit)?.conclusion)
    }

    /// Comments the last command in the first sentence of the head's check, and runs the action.
    #[track_caller]
    pub fn do_as_the_check_says(&mut self, by: &'static str) {
        let check = self.github.check_on(&self.github.head().id);
        let summary = check.expect("the head has a check").summary.clone();
        let remedy = summary.lines().next().unwrap_or_default();
        let command = remedy.split('`').rfind(|it| it.starts_with("/pavo"));
        self.comment(by, command.expect("the check names a command"));
        self.run_without_the_model();
    }

    /// The head's newest check has this conclusion, and these words in its title or its summary.
    #[track_caller]
    pub fn expect_check(&self, conclusion: Conclusion, words: &str) {
        let check = self.github.check_on(&self.github.head().id);
        let check = check.expect("the head has a check");
        let text = format!("{}\n{}", check.title, check.summary);
        assert_eq!(check.conclusion, conclusion, "{text}");
        assert_says(&text, words);
    }

    /// The newest review, but for the empty ones that GitHub wraps around single comments.
    pub fn review(&self) -> &Review {
        let mut reviews = self.github.reviews.iter();
        let newest = reviews.rfind(|review| !review.post.body.is_empty());
        newest.expect("there is a review")
    }

    /// The text of a file at the head.
    pub fn file(&self, path: &str) -> &str {
        &self.github.head().tree[path]
    }

    /// The text of the newest comment in the conversation, but for the summary.
    pub fn last_comment(&self) -> &str {
        let newest = self.github.comments.iter().rfind(|it| !it.is_summary());
        &newest.expect("there is one").body
    }

    /// The text of the one summary comment.
    #[track_caller]
    pub fn summary(&self) -> &str {
        let summaries = self.github.summaries();
        assert_eq!(summaries.len(), 1, "There must be one summary comment.");
        &summaries[0].body
    }

    /// The file on the learnings branch.
    pub fn learnings(&self) -> &str {
        let tip = self.github.git.tip(LEARNINGS).expect("the branch exists");
        &tip.tree[".github/pavo-learnings.md"]
    }

    /// The id of the newest thread that was opened on this line.
    pub fn thread_on(&self, line: usize) -> u64 {
        let mut threads = self.github.threads.iter();
        let newest = threads.rfind(|thread| thread.line == line);
        newest.expect("there is a thread on the line").id()
    }

    /// The review's text holds these words.
    #[track_caller]
    pub fn expect_review_to_say(&self, words: &str) {
        assert_says(&self.review().post.body, words);
    }
}

impl Drop for World {
    fn drop(&mut self) {
        // A second panic would abort every test, and hide the first.
        if thread::panicking() {
            return;
        }
        assert_eq!(self.github.changes, [], "These were not expected.");
        let unused = self.model.script.len();
        assert_eq!(unused, 0, "The model was not asked for all its answers.");
        let faults = &self.github.faults;
        assert!(faults.is_empty(), "These did not strike: {faults:?}");
    }
}

#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_omits(text: &str, words: &str) {
    assert!(!text.contains(words), "{words:?} is in:\n{text}");
}

/// The lines of a post that people see.
pub fn visible_lines(post: &str) -> Vec<&str> {
    let is_visible = |line: &&str| !line.is_empty() && !line.starts_with("<!--");
    post.lines().filter(is_visible).collect()
}

fn changed(tree: &Tree, files: Files) -> Tree {
    let mut tree = tree.clone();
    for (path, text) in files {
        tree.insert((*path).to_owned(), (*text).to_owned());
    }
    tree
}
