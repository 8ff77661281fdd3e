//! What was closed without a fix: by whom, and for what reason.

use std::cmp::Reverse;

use itertools::Itertools;

use super::words;
use crate::{
    base::{
        lang::say,
        limits::{page::REASON_CHARS, post as limits},
        text::{
            Untrusted,
            markdown::{codes, is_quote},
        },
    },
    domain::{
        history::marker::{self, Marker, ReplyMarker},
        ledger::{Entry, State},
        pull::{Post, Pull, Thread},
        receipts::Matter,
    },
    review::{draft::Draft, gate::Command},
};

/// A line for each finding, the most serious first, and then one for each matter.
pub fn lines(draft: &Draft) -> Vec<String> {
    let pull = draft.latest.pull;
    let threads = pull.map(Pull::threads_by_id).unwrap_or_default();
    let ledger = &draft.ledger;
    // People have not read a quiet repeat, but must still learn who has closed a deleted thread.
    let entries = ledger.entries().iter().filter(|entry| match entry.state {
        State::Open | State::Fixed => false,
        State::Settled(_) | State::Dismissed(_) => true,
        State::Answered | State::Withdrawn => entry.quiet.is_none(),
    });
    let entries = entries.sorted_by_key(|entry| Reverse(entry.severity));
    let findings = entries.map(|entry| {
        let in_thread = pull.zip(threads.get(&entry.id).copied());
        finding_line(draft, entry, in_thread)
    });
    let matters = draft.receipts.matters().iter();
    let matters = matters.filter_map(|matter| matter_line(draft, matter));
    findings.chain(matters).collect()
}

fn finding_line(draft: &Draft, entry: &Entry, in_thread: Option<(&Pull, &Thread)>) -> String {
    let by_command = person_in(&entry.state);
    let by_command = by_command.and_then(|login| draft.ledger.reason_for(&entry.short_id, login));
    let by_reply = || in_thread.and_then(|(pull, thread)| last_reply(pull, thread, &entry.state));

    let mut subject = words::linked_headline(entry, limits::OPEN_GIST_CHARS);
    // Someone else can still give the word that earns an approval.
    if draft.ledger.is_waived(entry) {
        subject += &format!(" · {}", words::id(&entry.short_id));
    }
    let reason = by_command.cloned().or_else(by_reply);
    line(draft, &subject, &entry.state, reason.as_ref())
}

fn matter_line(draft: &Draft, matter: &Matter) -> Option<String> {
    let login = matter.accepted_by.as_ref()?;
    let paths = codes(&matter.paths, limits::HOLD_PATHS);
    let reason = draft.ledger.reason_for(&matter.id, login);
    Some(line(draft, &paths, &State::Settled(login.clone()), reason))
}

fn line(draft: &Draft, subject: &str, state: &State, reason: Option<&Untrusted>) -> String {
    let lang = draft.case.lang;
    let mut who = words::state(state, lang);
    if person_in(state).is_some_and(|login| draft.ledger.limit().is_author(login)) {
        who = say!(lang, "{who}, the author", "作者 {who}");
    }
    match reason.map(|it| it.inline(REASON_CHARS)) {
        Some(reason) if !reason.is_empty() => say!(
            lang,
            "{subject} · {who}: “{reason}”",
            "{subject} · {who}:「{reason}」"
        ),
        _ => say!(
            lang,
            "{subject} · {who}, with no reason given",
            "{subject} · {who} (理由の記載なし)"
        ),
    }
}

fn person_in(state: &State) -> Option<&String> {
    match state {
        State::Settled(login) | State::Dismissed(login) => Some(login),
        State::Open | State::Fixed | State::Withdrawn | State::Answered => None,
    }
}

/// What whoever closed a finding has last said in its thread, as they wrote it.
fn last_reply(pull: &Pull, thread: &Thread, state: &State) -> Option<Untrusted> {
    let is_theirs = |reply: &&Post| match (&reply.author, state) {
        (Some(author), State::Settled(login) | State::Dismissed(login)) => author.login == *login,
        (Some(_), State::Answered) => reply.author == pull.author,
        (Some(_), State::Withdrawn) => {
            ReplyMarker::believed(reply, &pull.reviewer).is_some_and(|it| it.closes.is_some())
        }
        (Some(_), State::Open | State::Fixed) | (None, _) => false,
    };
    let words = |reply: &Post| match Command::parse(reply.body.raw()) {
        Some(Command::Settle { reason, .. }) => Some(reason).filter(|it| !it.is_blank()),
        Some(_) => None,
        None => Some(unquoted(&marker::own_words(&reply.body))),
    };
    let replies = thread.replies.iter().filter(|reply| !reply.is_tampered());
    replies.rev().filter(is_theirs).find_map(words)
}

fn unquoted(reply: &Untrusted) -> Untrusted {
    let mut own = reply.raw().lines().filter(|line| !is_quote(line));
    own.join("\n").into()
}
