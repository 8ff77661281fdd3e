//! Plays turns on a pull request, and keeps its own account of them for the rules to check Pavo
//! against.

use std::collections::HashSet;

use super::{
    reviewer::Reviewer,
    turn::{FILE_LINES, Turn},
};
use crate::support::{
    conclusion::Conclusion,
    internals::{OpenItem, open_items},
    patch::{new_file, numbered_lines},
    pull_request::PullRequest,
};

pub struct Simulation {
    reviewer: Reviewer,
    pull: PullRequest,
    lines: Vec<String>,
    turns_played: usize,
    /// How many different heads were reviewed.
    passes: usize,
    /// The ids of the items that have been open at some time.
    raised: HashSet<String>,
    /// Those whose file the author changed after they were raised.
    edited_since_raised: HashSet<String>,
    closed: HashSet<String>,
}

/// One turn as it was played, and what came of it.
pub struct Round<'a> {
    pub reviewer: Reviewer,
    pub turn: &'a Turn,
    pub is_first_review: bool,
    /// Counted from 1. Reviewing the same head again is not another pass.
    pub pass: usize,
    pub conclusion: Conclusion,
    pub open_before: Vec<OpenItem>,
    pub open_after: Vec<OpenItem>,
    /// The ids of the items that earlier rounds closed.
    pub closed_earlier: HashSet<String>,
    /// The ids of the items whose file the author changed after they were raised.
    pub edited_since_raised: HashSet<String>,
    /// The ids of the items in whose thread the author has replied.
    pub replied_to: HashSet<String>,
}

impl Round<'_> {
    pub fn newly_open(&self) -> impl Iterator<Item = &OpenItem> {
        self.open_after
            .iter()
            .filter(|item| !self.open_before.contains(item))
    }

    pub fn newly_closed(&self) -> impl Iterator<Item = &OpenItem> {
        self.open_before
            .iter()
            .filter(|item| !self.open_after.contains(item))
    }
}

impl Simulation {
    pub fn new(reviewer: Reviewer) -> Self {
        let lines = numbered_lines(FILE_LINES as usize);
        Self {
            reviewer,
            pull: reviewer.open_pull_request(&new_file("a.js", &lines)),
            lines,
            turns_played: 0,
            passes: 0,
            raised: HashSet::new(),
            edited_since_raised: HashSet::new(),
            closed: HashSet::new(),
        }
    }

    /// The author pushes and replies, and the reviewer reviews.
    pub fn play<'a>(&mut self, turn: &'a Turn) -> Round<'a> {
        let is_first_review = self.turns_played == 0;
        let author_pushes = !turn.edited_lines.is_empty();
        if author_pushes {
            self.push_edits(&turn.edited_lines);
        }
        if turn.author_replies {
            self.pull.reply("By design.");
        }
        if is_first_review || author_pushes {
            self.passes += 1;
        }

        let open_before = self.open_items();
        let conclusion = self.pull.review(&turn.answer(&open_before));
        let round = Round {
            reviewer: self.reviewer,
            turn,
            is_first_review,
            pass: self.passes,
            conclusion,
            open_before,
            open_after: self.open_items(),
            closed_earlier: self.closed.clone(),
            edited_since_raised: self.edited_since_raised.clone(),
            replied_to: self.threads_with_replies(),
        };
        self.remember(&round);
        round
    }

    fn push_edits(&mut self, edited_lines: &[u32]) {
        for &line in edited_lines {
            // Code that was never there before, so that no edit undoes another.
            self.lines[line as usize - 1] = format!("edit{}_{line}();", self.turns_played);
        }
        self.pull.push(&new_file("a.js", &self.lines));
        self.edited_since_raised.extend(self.raised.iter().cloned());
    }

    fn remember(&mut self, round: &Round) {
        self.turns_played += 1;
        for item in round.newly_open() {
            self.raised.insert(item.id.clone());
        }
        for item in round.newly_closed() {
            self.closed.insert(item.id.clone());
        }
    }

    fn open_items(&self) -> Vec<OpenItem> {
        open_items(&self.pull.github, self.reviewer.persona())
    }

    fn threads_with_replies(&self) -> HashSet<String> {
        let threads = self.pull.github.threads.iter();
        threads
            .filter(|thread| !thread.replies.is_empty())
            .map(|thread| thread.root.id.clone())
            .collect()
    }
}
