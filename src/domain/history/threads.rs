//! Reads Pavo's own threads as earlier findings.
//!
//! A finding is closed by evidence: what a pass or a reply has stored, or a writer's own Resolve.
//! Beyond that, whether a thread is resolved is only a view, but one that people can object to.

use std::collections::HashMap;

use itertools::Itertools;

use super::marker::{self, Closing, FindingMarker, Marker, ReplyMarker};
use crate::{
    base::text::Untrusted,
    domain::{
        diff::Side,
        ids::{FindingId, PassId, PersonaId, ThreadKey},
        ledger::{
            AuthorLimit, Entry, EntryThread, Ledger, Pass, State, StoredStanding, ThreadLeft,
        },
        pull::{Actor, Pull, Thread},
        severity::Severity,
    },
};

/// A thread that this reviewer opened with a finding.
pub struct OwnThread<'a> {
    pull: &'a Pull,
    thread: &'a Thread,
    marker: FindingMarker,
    /// The pass that opened it, if that is known.
    found_by: Option<PassId>,
}

impl<'a> OwnThread<'a> {
    /// `finders` are the passes by the keys of their serious threads.
    pub fn recognise(
        pull: &'a Pull,
        thread: &'a Thread,
        persona: &PersonaId,
        limit: &AuthorLimit,
        finders: &HashMap<&ThreadKey, &Pass>,
    ) -> Option<Self> {
        let marker = FindingMarker::of_thread(&thread.root, &pull.reviewer);
        let mut marker = marker.filter(|marker| marker.persona == *persona)?;
        let finder = finders.get(&marker.key).copied();
        if thread.root.is_tampered() {
            let before = severity_before_edit(&marker.key, finder, limit);
            marker.severity = marker.severity.max(before);
            if let Some(copy) = finder.and_then(|pass| pass.meta.copy_of(&marker.key)) {
                marker.id = copy.finding.id.clone();
            }
        }
        Some(Self {
            pull,
            thread,
            marker,
            found_by: finder.map(|pass| pass.id.clone()),
        })
    }

    pub fn id(&self) -> FindingId {
        self.thread.finding_id()
    }

    pub fn key(&self) -> &ThreadKey {
        &self.marker.key
    }

    /// Open, until the passes and [`Self::complete`] say otherwise.
    pub fn entry(&self) -> Entry {
        let mut code = self.code();
        Entry {
            id: self.id(),
            short_id: self.marker.id.clone(),
            severity: self.marker.severity,
            category: self.marker.category,
            path: self.thread.path.clone(),
            side: self.thread.side,
            line: self.thread.line,
            code: code.pop().unwrap_or_default(),
            code_above: code,
            blob: self.marker.blob.clone(),
            title: self.marker.title.clone(),
            text: self.text(),
            url: Some(self.pull.thread_url(self.thread)),
            state: State::Open,
            found_by: self.found_by.clone(),
            thread: Some(EntryThread {
                outdated: self.thread.outdated,
                author_replied: self.has_reply_by(self.pull.author_who_may_write()),
                resolved: self.thread.resolved,
                left_open: false,
            }),
            touched: false,
            moved: false,
            reopened: false,
            lapsed: false,
            fixed_by_reply: None,
            quiet: None,
        }
    }

    /// The lines on which the thread was opened, with which GitHub ends its hunk.
    fn code(&self) -> Vec<Untrusted> {
        let Thread {
            line: Some(last),
            start_line,
            side,
            hunk,
            ..
        } = self.thread
        else {
            return Vec::new();
        };
        let signs = match side {
            Side::Left => ['-', ' '],
            Side::Right => ['+', ' '],
        };
        let on_its_side = hunk.raw().lines().filter_map(|it| it.strip_prefix(signs));
        let above = start_line.map_or(0, |first| last.saturating_sub(first));
        let lines = on_its_side.tail(above as usize + 1);
        lines.map(Untrusted::from).collect()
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

    fn has_reply_by(&self, person: Option<&Actor>) -> bool {
        let mut replies = self.thread.replies.iter();
        person.is_some_and(|person| replies.any(|it| it.is_by(person) && !it.body.is_blank()))
    }

    /// Adds what the thread shows to what the passes say of its finding.
    pub fn complete(&self, ledger: &mut Ledger) {
        let id = self.id();
        let reply = self.closing_reply(ledger);
        let left = self.how_it_was_left(ledger, reply.as_ref());
        if let Some(reply) = reply {
            self.take_reply(ledger, reply);
        }
        let Some(entry) = ledger.entry(&id) else {
            return;
        };

        let has_exit = !matches!(entry.state, State::Open | State::Answered);
        let has_lapsed = has_exit && self.was_opened_again(left);
        if has_lapsed {
            ledger.reopen(&id);
        }
        if (has_lapsed || !has_exit)
            && let Some(state) = self.state_by_resolving(ledger)
        {
            ledger.set_state(&id, state);
        }
        if let Some(entry) = ledger.entry_mut(&id) {
            entry.lapsed = has_lapsed && entry.state == State::Open;
            if let Some(thread) = &mut entry.thread {
                thread.left_open = has_exit && left == ThreadLeft::Open;
            }
        }
    }

    /// The newest reply of Pavo's that closes the finding. A withdrawal counts as the doing of the
    /// person whom it answers.
    fn closing_reply(&self, ledger: &Ledger) -> Option<ReplyMarker> {
        let limit = ledger.limit();
        let closes = |reply: &ReplyMarker| {
            // The oldest replies do not say whom they answer. It may have been the author, whatever
            // is known of their permission now.
            let author_replied = self.has_reply_by(self.pull.author.as_ref());
            let author = author_replied.then_some(&limit.author);
            let person = reply.to.as_ref().or(author);
            let may_close = |login: &String| limit.lets_close(self.marker.severity, login);
            match reply.closes {
                Some(Closing::Fixed) => true,
                Some(Closing::Withdrawn) => person.is_none_or(may_close),
                None => false,
            }
        };
        let replies = self.thread.replies.iter();
        replies
            .filter_map(|reply| ReplyMarker::believed(reply, &self.pull.reviewer))
            .rfind(closes)
    }

    fn take_reply(&self, ledger: &mut Ledger, mut reply: ReplyMarker) {
        let id = self.id();
        let metas = ledger.passes().iter().map(|pass| &pass.meta);
        let later: Vec<_> = metas
            .filter(|it| it.started_at > reply.started_at)
            .collect();
        let is_overruled = later.iter().any(|meta| {
            let mut settled = meta.settled.iter().map(|(id, _login)| id);
            meta.reopened.contains(&id) || settled.contains(&id)
        });
        if later.iter().any(|meta| meta.gives_coverage()) {
            reply.fix.unreviewed = None;
        }

        let Some(entry) = ledger.entry_mut(&id) else {
            return;
        };
        let is_fix = reply.closes == Some(Closing::Fixed);
        entry.touched |= is_fix;
        // Unlike a withdrawal, a fix lapses when its code comes back.
        if !is_overruled && (is_fix || entry.state != State::Fixed) {
            entry.fixed_by_reply = is_fix.then_some(reply.fix);
            let state = if is_fix {
                State::Fixed
            } else {
                State::Withdrawn
            };
            ledger.set_state(&id, state);
        }
    }

    /// By the newest pass or reply that says so.
    fn how_it_was_left(&self, ledger: &Ledger, reply: Option<&ReplyMarker>) -> ThreadLeft {
        let id = self.id();
        let by_passes = ledger.passes().iter().filter_map(|pass| {
            let closed = pass.meta.closed_threads.iter().find(|it| it.id == id)?;
            Some((pass.meta.started_at, closed.left))
        });
        let by_reply = reply.map(|it| (it.started_at, it.left.unwrap_or(ThreadLeft::Open)));
        let newest = by_reply.into_iter().chain(by_passes).max_by_key(|it| it.0);
        match newest {
            Some((_, left)) => left,
            // Older passes do not say. They resolved what they closed, unless one was refused.
            None if ledger.cannot_resolve() => ThreadLeft::Open,
            None => ThreadLeft::Resolved,
        }
    }

    /// Whether a person has objected to the finding's exit. They may have been overruled since, by
    /// someone who resolved the thread once more.
    fn was_opened_again(&self, left: ThreadLeft) -> bool {
        match left {
            ThreadLeft::Open => false,
            ThreadLeft::Resolved => !self.thread.resolved,
            ThreadLeft::ResolvedByPavo => !self.pull.is_resolved_by_an_app(self.thread),
        }
    }

    /// What it means that the thread is resolved, if it is. That depends on who did it.
    fn state_by_resolving(&self, ledger: &Ledger) -> Option<State> {
        // The TypeScript Pavo, which wrote no key, had no other way to say that a finding is fixed.
        let is_from_typescript = self.marker.key.is_empty();
        if is_from_typescript && self.pull.is_resolved_by_an_app(self.thread) {
            let has_come_back = ledger.entry(&self.id())?.reopened;
            // On a fork, the author can resolve threads without write permission.
            let may_be_the_author = self.pull.fork && self.thread.resolver.is_none();
            return (!has_come_back && !may_be_the_author).then_some(State::Fixed);
        }

        let may_settle = |person: &&Actor| {
            let may_close = ledger
                .limit()
                .lets_resolve(self.marker.severity, &person.login);
            self.thread.resolved && self.pull.can_write(person) && may_close
        };
        let person = self.thread.resolver.as_ref().filter(may_settle)?;
        Some(State::Settled(person.login.clone()))
    }
}

/// The least that the finding of an edited comment must be taken for, since the edit may have been
/// the author's, to get past it.
fn severity_before_edit(key: &ThreadKey, finder: Option<&Pass>, limit: &AuthorLimit) -> Severity {
    let meta = finder.map(|pass| &pass.meta);
    if limit.may_accept.is_limited() {
        Severity::Critical
    } else if let Some(copy) = meta.and_then(|meta| meta.copy_of(key)) {
        copy.finding.severity
    } else if meta.is_some_and(|meta| meta.standing == StoredStanding::Critical) {
        Severity::Critical
    } else {
        Severity::Warning
    }
}
