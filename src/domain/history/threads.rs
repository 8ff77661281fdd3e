//! Reads Pavo's own threads as earlier findings.

use super::marker::{self, Closing, FindingMarker, Marker, ReplyMarker};
use crate::{
    base::text::Untrusted,
    domain::{
        ids::{FindingId, PassId, PersonaId, ThreadKey},
        ledger::{Entry, EntryThread, Ledger, State},
        pull::{Pull, Thread},
    },
};

/// A thread that this reviewer opened with a finding.
pub struct OwnThread<'a> {
    pull: &'a Pull,
    thread: &'a Thread,
    marker: FindingMarker,
    /// The finding's state as the thread alone shows it.
    state: State,
}

impl<'a> OwnThread<'a> {
    pub fn recognise(pull: &'a Pull, thread: &'a Thread, persona: &PersonaId) -> Option<Self> {
        let marker = FindingMarker::of_thread(&thread.root, &pull.reviewer)?;
        (marker.persona == *persona).then(|| Self {
            pull,
            thread,
            marker,
            state: shown_state(pull, thread),
        })
    }

    pub fn id(&self) -> FindingId {
        self.thread.finding_id()
    }

    pub fn key(&self) -> &ThreadKey {
        &self.marker.key
    }

    pub fn entry(&self, found_by: Option<&PassId>) -> Entry {
        Entry {
            id: self.id(),
            severity: self.marker.severity,
            category: self.marker.category,
            path: self.thread.path.clone(),
            side: self.thread.side,
            line: self.thread.line,
            code: self.code().unwrap_or_default().into(),
            text: self.text(),
            url: self.pull.thread_url(self.thread),
            state: self.state.clone(),
            found_by: found_by.cloned(),
            thread: Some(EntryThread {
                outdated: self.thread.outdated,
                author_replied: self.author_replied(),
            }),
            touched: false,
            moved: false,
            reopened: false,
            quiet: None,
        }
    }

    /// The line on which the thread was opened, with which GitHub ends its hunk.
    fn code(&self) -> Option<&str> {
        self.thread.line?;
        let mut lines = self.thread.hunk.raw().lines().rev();
        lines.find_map(|line| line.strip_prefix(['+', '-', ' ']))
    }

    /// The model's own words.
    fn text(&self) -> Untrusted {
        let body = marker::own_words(&self.thread.root.body);
        // The TypeScript Pavo, which wrote no key, had no paragraph for the severity's label.
        let starts_with_label = !self.marker.key.is_empty();
        match body.raw().split_once("\n\n") {
            Some((_label, text)) if starts_with_label => text.into(),
            _ => body,
        }
    }

    fn author_replied(&self) -> bool {
        let Some(author) = self.pull.author_who_may_write() else {
            return false;
        };
        let mut replies = self.thread.replies.iter();
        replies.any(|reply| reply.is_by(author) && !reply.body.is_blank())
    }

    fn is_only_resolved_by_pavo(&self) -> bool {
        self.state == State::Fixed && closing_reply(self.pull, self.thread).is_none()
    }

    /// Gives the finding the thread's state, where that is newer than what the passes say.
    pub fn overrule_passes(&self, ledger: &mut Ledger, cannot_resolve: bool) {
        let id = self.id();
        let Some(entry) = ledger.entry(&id) else {
            return;
        };
        let passes_are_right = match entry.state {
            // Pavo may have failed to open the thread again, which closes nothing.
            State::Open if entry.reopened && self.is_only_resolved_by_pavo() => true,
            State::Open => !self.thread.resolved,
            // Pavo leaves an answered thread open, so whatever closed it came later.
            State::Answered => self.state == State::Open,
            State::Fixed | State::Withdrawn | State::Settled(_) => {
                // Pavo resolves what it closes, so an open thread means that a person objected.
                let was_reopened = !self.thread.resolved && !cannot_resolve;
                !was_reopened && self.state != State::Withdrawn
            }
        };
        if !passes_are_right {
            ledger.set_state(&id, self.state.clone());
        }
    }
}

fn closing_reply(pull: &Pull, thread: &Thread) -> Option<Closing> {
    let mut replies = thread.replies.iter();
    replies.find_map(|reply| ReplyMarker::believed(reply, &pull.reviewer)?.closes)
}

fn shown_state(pull: &Pull, thread: &Thread) -> State {
    match closing_reply(pull, thread) {
        Some(Closing::Fixed) => State::Fixed,
        Some(Closing::Withdrawn) => State::Withdrawn,
        None if thread.resolved => state_once_resolved(pull, thread),
        None => State::Open,
    }
}

/// What resolving a thread means depends on who did it.
fn state_once_resolved(pull: &Pull, thread: &Thread) -> State {
    match &thread.resolver {
        Some(resolver) if *resolver == pull.reviewer => State::Fixed,
        Some(resolver) if pull.can_write(resolver) => State::Settled(resolver.login.clone()),
        Some(_) => State::Open,
        // GitHub names only users as resolvers, so this was an App, or someone who is gone. On a
        // fork it may have been the author, who can resolve threads without write permission.
        None if pull.fork => State::Open,
        None => State::Fixed,
    }
}
