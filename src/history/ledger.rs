//! The passes so far and every earlier finding with its state, rebuilt from Pavo's own reviews and threads.

use std::collections::{HashMap, HashSet};

use super::{
    Gap, Post, Pull, Review, ReviewState, Thread,
    marker::{self, Closing, FindingMarker, Folded, Kind, Marker, Meta, ReplyMarker},
};
use crate::{
    answer::{Category, Severity},
    diff::Side,
    text::Untrusted,
};

#[derive(Default)]
pub struct Ledger<'a> {
    /// Own reviews whose markers are believed, oldest first.
    pub reviews: Vec<Marked<'a>>,
    /// Own reviews that someone else edited.
    pub distrusted: Vec<&'a Review>,
    /// An own review that was stored without all of its serious comments.
    pub torn: Option<&'a Review>,
    pub entries: Vec<Entry<'a>>,
    by_id: HashMap<String, usize>,
}

pub struct Marked<'a> {
    pub review: &'a Review,
    pub meta: Meta,
}

/// An earlier finding.
pub struct Entry<'a> {
    /// Its thread's first comment or, without a thread, a short id.
    pub id: String,
    pub severity: Severity,
    pub category: Option<Category>,
    pub path: String,
    pub side: Side,
    pub line: Option<u32>,
    /// The line of code that it was put on.
    pub code: Untrusted,
    pub text: Untrusted,
    pub url: String,
    pub state: State,
    pub thread: Option<&'a Thread>,
    /// An earlier pass saw the author change its file.
    pub touched: bool,
    pub key: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    Open,
    Fixed,
    /// Pavo conceded that it was wrong.
    Withdrawn,
    /// The author gave a reason for leaving the code as it is.
    Answered,
    /// By the person with this login.
    Settled(String),
}

impl Entry<'_> {
    /// Something that the author is asked to act on. The rest is remembered only so as not to repeat it.
    pub fn is_item(&self) -> bool {
        self.severity.is_serious()
            || (self.severity == Severity::Suggestion && self.thread.is_some())
    }

    /// People often resolve a thread because they have fixed it, so a settled item may turn out fixed too.
    pub fn is_unfixed_item(&self) -> bool {
        self.is_item() && matches!(self.state, State::Open | State::Settled(_))
    }

    /// Whether its code says enough to be recognised by itself, as a lone brace does not.
    pub fn has_telling_code(&self) -> bool {
        self.code
            .raw()
            .chars()
            .filter(|c| c.is_alphanumeric())
            .count()
            > 5
    }

    pub fn is_open_item(&self) -> bool {
        self.is_item() && self.state == State::Open
    }
}

impl<'a> Ledger<'a> {
    /// `persona` is the stand-in's id, or empty for Pavo itself.
    pub fn rebuild(pull: &'a Pull, persona: &str) -> Self {
        let mut ledger = Self::default();
        let own = pull
            .reviews
            .iter()
            .filter(|r| r.post.is_by(&pull.reviewer) && r.state != ReviewState::Pending);
        for review in own {
            match Meta::read(review.post.body.raw()) {
                _ if review.post.is_tampered() => ledger.distrusted.push(review),
                Some(meta) if meta.persona == persona => {
                    ledger.reviews.push(Marked::new(review, meta))
                }
                _ => {}
            }
        }

        let threads = pull
            .threads
            .iter()
            .filter_map(|thread| Entry::of_thread(pull, thread, persona));
        let folded = ledger.reviews.iter().flat_map(|marked| {
            marked
                .meta
                .folded
                .iter()
                .map(|folded| Entry::of_folded(folded, pull.review_url(&marked.review.post.id)))
        });
        for entry in threads.chain(folded) {
            ledger.by_id.entry(entry.id.clone()).or_insert_with(|| {
                ledger.entries.push(entry);
                ledger.entries.len() - 1
            });
        }

        ledger.apply_reviews();
        let present: HashSet<_> = ledger.entries.iter().map(|entry| &entry.key).collect();
        let is_torn = |at: &usize| {
            ledger.reviews[*at]
                .meta
                .threads
                .iter()
                .any(|key| !present.contains(key))
        };
        let torn = ledger
            .reviews
            .iter()
            .rposition(Marked::is_foundation)
            .filter(is_torn);
        if !pull.gaps.contains(&Gap::Threads) && ledger.distrusted.is_empty() {
            ledger.torn = torn.map(|at| ledger.reviews.remove(at).review);
        }
        ledger
    }

    /// Combines what the markers say with what the threads show.
    fn apply_reviews(&mut self) {
        let reviews = std::mem::take(&mut self.reviews);
        let by_thread: Vec<_> = self
            .entries
            .iter()
            .map(|entry| entry.state.clone())
            .collect();
        reviews.iter().for_each(|marked| self.apply(&marked.meta));
        let cannot_resolve = reviews.iter().any(|marked| marked.meta.told);
        for (entry, by_thread) in self.entries.iter_mut().zip(by_thread) {
            let Some(thread) = entry.thread else { continue };
            let markers_decide = match entry.state {
                State::Open => !thread.resolved,
                State::Answered => by_thread == State::Open,
                // Pavo resolves what it closes, so an open thread means that a person has objected.
                _ => by_thread != State::Withdrawn && (thread.resolved || cannot_resolve),
            };
            if !markers_decide {
                entry.state = by_thread;
            }
        }
        self.reviews = reviews;
    }

    /// Records what one review says about earlier findings.
    pub fn apply(&mut self, meta: &Meta) {
        let fixed = meta.fixed.iter().map(|id| (id, State::Fixed));
        let answered = meta.answered.iter().map(|id| (id, State::Answered));
        let settled = meta
            .settled
            .iter()
            .map(|(id, by)| (id, State::Settled(by.clone())));
        let reopened = meta.reopened.iter().map(|id| (id, State::Open));
        for (id, state) in reopened.chain(fixed).chain(answered).chain(settled) {
            if let Some(&at) = self.by_id.get(id) {
                self.entries[at].state = state;
            }
        }
        for (id, path) in &meta.moved {
            if let Some(&at) = self.by_id.get(id) {
                self.entries[at].path.clone_from(path);
            }
        }
        for at in meta.touched.iter().filter_map(|id| self.by_id.get(id)) {
            self.entries[*at].touched = true;
        }
    }

    pub fn entry(&self, id: &str) -> Option<&Entry<'a>> {
        self.by_id.get(id).map(|&at| &self.entries[at])
    }

    /// The review that a new one builds on. There is none if a marker was edited since, because findings
    /// may have been lost with it.
    pub fn last(&self) -> Option<&Marked<'a>> {
        let last = self.reviews.iter().rfind(|marked| marked.is_foundation())?;
        self.distrusted
            .iter()
            .all(|review| last.meta.distrusted.contains(&review.post.id))
            .then_some(last)
    }

    /// The number of the pass that reviews `head`. A pass is a distinct head that the model has reviewed.
    pub fn pass(&self, head: &str) -> usize {
        let others = self
            .reviews
            .iter()
            .map(|marked| &marked.meta)
            .filter(|m| m.kind == Kind::Pass && !m.is_for(head));
        others
            .map(|meta| meta.sha[..7].to_ascii_lowercase())
            .collect::<HashSet<_>>()
            .len()
            + 1
    }

    pub fn has_reviewed(&self, head: &str) -> bool {
        self.reviews
            .iter()
            .any(|marked| marked.meta.kind == Kind::Pass && marked.meta.is_for(head))
    }

    /// The review that answered the event with this key.
    pub fn answer_to(&self, key: &str) -> Option<&Marked<'a>> {
        self.reviews
            .iter()
            .rfind(|marked| !key.is_empty() && marked.meta.key == key)
    }
}

impl<'a> Marked<'a> {
    /// Whether a later review can take its coverage from this one.
    fn is_foundation(&self) -> bool {
        self.meta.kind != Kind::Accept && !self.meta.late
    }

    fn new(review: &'a Review, mut meta: Meta) -> Self {
        if meta.v == 0 {
            // The TypeScript Pavo folded findings without listing them in its marker.
            let folded = review
                .post
                .body
                .raw()
                .split_once("<details")
                .map_or("", |(_, folded)| folded);
            meta.doubts.untracked =
                review.state != ReviewState::Approved && folded.contains(['🔴', '🟡']);
            if review.state == ReviewState::Approved {
                meta.standing = marker::Standing::Clear;
            }
        }
        if let Some(commit) = review.commit.as_ref().filter(|commit| meta.is_for(commit)) {
            meta.sha.clone_from(commit);
        }
        Self { review, meta }
    }
}

/// The finding that a thread's first comment states, if the reviewer wrote it.
pub fn finding_of(root: &Post, reviewer: &super::Actor) -> Option<FindingMarker> {
    let stated = FindingMarker::of_comment(root.body.raw());
    match stated {
        _ if !root.is_by(reviewer) => None,
        // An edit must not be able to talk a finding down.
        stated if root.is_tampered() => {
            let stated = stated.unwrap_or(FindingMarker::bare(Severity::Warning));
            Some(FindingMarker {
                severity: stated.severity.max(Severity::Warning),
                confidence: None,
                ..stated
            })
        }
        stated => stated,
    }
}

impl<'a> Entry<'a> {
    fn of_thread(pull: &Pull, thread: &'a Thread, persona: &str) -> Option<Self> {
        let finding = finding_of(&thread.root, &pull.reviewer)
            .filter(|finding| finding.persona == persona)?;
        let line = thread
            .hunk
            .raw()
            .lines()
            .rfind(|line| line.starts_with(['+', '-', ' ']));
        let body = marker::strip(&thread.root.body);
        // The first paragraph of a comment with a key is only its label.
        let text = body
            .raw()
            .split_once("\n\n")
            .filter(|_| !finding.key.is_empty())
            .map_or(body.raw(), |(_, text)| text);
        Some(Self {
            id: thread.root.id.clone(),
            severity: finding.severity,
            category: finding.category,
            path: thread.path.clone(),
            side: thread.side,
            line: thread.line,
            code: line
                .filter(|_| thread.line.is_some())
                .map_or("", |line| &line[1..])
                .into(),
            text: text.into(),
            url: format!("{}#discussion_r{}", pull.url, thread.root.id),
            state: state_of(pull, thread),
            thread: Some(thread),
            touched: false,
            key: finding.key,
        })
    }

    fn of_folded(folded: &Folded, url: String) -> Self {
        let Folded {
            id,
            severity,
            path,
            line,
            code,
            text,
        } = folded.clone();
        let (line, side, state, key) = (Some(line), Side::Right, State::Open, String::new());
        Self {
            id,
            severity,
            category: None,
            path,
            side,
            line,
            code,
            text,
            url,
            state,
            thread: None,
            touched: false,
            key,
        }
    }
}

fn state_of(pull: &Pull, thread: &Thread) -> State {
    let closing = thread
        .replies
        .iter()
        .find_map(|reply| reply.marker::<ReplyMarker>(&pull.reviewer)?.closes);
    match (closing, &thread.resolver) {
        (Some(Closing::Fixed), _) => State::Fixed,
        (Some(Closing::Withdrawn), _) => State::Withdrawn,
        _ if !thread.resolved => State::Open,
        (_, Some(resolver)) if *resolver == pull.reviewer => State::Fixed,
        (_, Some(resolver)) if pull.can_write(resolver) => State::Settled(resolver.login.clone()),
        // GitHub names only users as resolvers, so this was an App, or someone who is gone. On a fork it
        // may have been the author, who can resolve threads without write permission.
        (_, None) if !pull.fork => State::Fixed,
        _ => State::Open,
    }
}
