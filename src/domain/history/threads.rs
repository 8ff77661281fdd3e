//! Reads Pavo's own threads as earlier findings.

use super::marker::{self, Closing, FindingMarker, Marker, ReplyMarker};
use crate::{
    base::text::Untrusted,
    domain::{
        ids::{FindingId, PassId, PersonaId, ThreadKey},
        ledger::{AuthorLimit, Entry, EntryThread, Ledger, State},
        pull::{Actor, Pull, Thread},
        severity::Severity,
    },
};

/// A thread that this reviewer opened with a finding.
pub struct OwnThread<'a> {
    pull: &'a Pull,
    thread: &'a Thread,
    marker: FindingMarker,
    /// How a reply of Pavo's has closed the finding.
    closing: Option<Closing>,
    /// The finding's state as the thread alone shows it.
    state: State,
}

impl<'a> OwnThread<'a> {
    pub fn recognise(
        pull: &'a Pull,
        thread: &'a Thread,
        persona: &PersonaId,
        limit: &AuthorLimit,
    ) -> Option<Self> {
        let marker = FindingMarker::of_thread(&thread.root, &pull.reviewer);
        let mut marker = marker.filter(|marker| marker.persona == *persona)?;
        // The edit may have been the author's, to bring the finding within their reach.
        if thread.root.is_tampered() && limit.may_accept.is_limited() {
            marker.severity = Severity::Critical;
        }
        let mut own = Self {
            pull,
            thread,
            marker,
            closing: None,
            state: State::Open,
        };
        own.closing = own.closing_reply(limit);
        own.state = own.shown_state(limit);
        Some(own)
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
            short_id: self.marker.id.clone(),
            severity: self.marker.severity,
            category: self.marker.category,
            path: self.thread.path.clone(),
            side: self.thread.side,
            line: self.thread.line,
            code: self.code().unwrap_or_default().into(),
            title: self.marker.title.clone(),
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
        self.state == State::Fixed && self.closing.is_none()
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
            State::Fixed | State::Withdrawn | State::Settled(_) | State::Dismissed(_) => {
                // Pavo resolves what it closes, so an open thread means that a person objected.
                let was_reopened = !self.thread.resolved && !cannot_resolve;
                !was_reopened && self.state != State::Withdrawn
            }
        };
        if !passes_are_right {
            ledger.set_state(&id, self.state.clone());
        }
    }

    /// A withdrawal counts as the doing of the person whom it answers.
    fn closing_reply(&self, limit: &AuthorLimit) -> Option<Closing> {
        let may_close = |reply: &ReplyMarker| {
            // The oldest replies do not say whom they answer.
            let author = self.author_replied().then_some(&limit.author);
            let person = reply.to.as_ref().or(author);
            reply.closes != Some(Closing::Withdrawn)
                || person.is_none_or(|login| limit.lets_close(self.marker.severity, login))
        };
        let replies = self.thread.replies.iter();
        replies
            .filter_map(|reply| ReplyMarker::believed(reply, &self.pull.reviewer))
            .filter(may_close)
            .find_map(|reply| reply.closes)
    }

    fn shown_state(&self, limit: &AuthorLimit) -> State {
        match self.closing {
            Some(Closing::Fixed) => State::Fixed,
            Some(Closing::Withdrawn) => State::Withdrawn,
            None if self.thread.resolved => self.state_once_resolved(limit),
            None => State::Open,
        }
    }

    /// What resolving a thread means depends on who did it.
    fn state_once_resolved(&self, limit: &AuthorLimit) -> State {
        let pull = self.pull;
        let severity = self.marker.severity;
        let is_by_pavo = match &self.thread.resolver {
            Some(resolver) => *resolver == pull.reviewer,
            // GitHub names only users as resolvers, so this was an App, or someone who is gone. On
            // a fork it may have been the author, who can resolve threads without write permission.
            None => !pull.fork,
        };
        // An author can have an App resolve a thread, so then only a pass can say that its finding
        // is fixed. The TypeScript Pavo, which wrote no key, had no other way to say so.
        let needs_a_pass = limit.protects(severity) && !self.marker.key.is_empty();
        if is_by_pavo && !needs_a_pass {
            return State::Fixed;
        }

        let may_settle =
            |person: &&Actor| pull.can_write(person) && limit.lets_close(severity, &person.login);
        match self.thread.resolver.as_ref().filter(may_settle) {
            Some(person) => State::Settled(person.login.clone()),
            None => State::Open,
        }
    }
}
