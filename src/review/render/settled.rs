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
            markdown::{code, codes, unquoted_lines},
        },
    },
    domain::{
        history::marker::{self, Marker, ReplyMarker},
        ids::FindingId,
        ledger::{Entry, State, StatedReason},
        pull::{Actor, Post, Pull, Thread},
        receipts::Matter,
    },
    review::{
        draft::Draft,
        gate::{Command, ends_in_question_mark},
    },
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
    let thread_of = |entry: &Entry| pull.zip(threads.get(&entry.id).copied());
    let findings = entries.map(|entry| finding_line(draft, entry, thread_of(entry)));
    let matters = draft.receipts.matters().iter();
    let matters = matters.filter_map(|matter| matter_line(draft, matter));
    findings.chain(matters).collect()
}

fn finding_line(draft: &Draft, entry: &Entry, thread: Option<(&Pull, &Thread)>) -> String {
    let mut subject = words::linked_headline(entry, limits::OPEN_GIST_CHARS);
    // Someone else can still give the word that earns an approval.
    if draft.ledger.is_waived(entry) {
        subject += &format!(" · {}", words::id(&entry.short_id));
    }
    let in_thread = thread.and_then(|(pull, thread)| reason_in(thread, pull, &entry.state));
    let in_thread = in_thread.filter(|reason| !reason.is_blank());
    let closing = who_and_why(draft, &entry.short_id, &entry.state, in_thread);
    format!("{subject} · {closing}")
}

fn matter_line(draft: &Draft, matter: &Matter) -> Option<String> {
    let state = State::Settled(matter.accepted_by.clone()?);
    let paths = codes(&matter.paths, limits::HOLD_PATHS);
    let closing = who_and_why(draft, &matter.id, &state, None);
    Some(format!("{paths} · {closing}"))
}

fn who_and_why(
    draft: &Draft,
    id: &FindingId,
    state: &State,
    in_thread: Option<Untrusted>,
) -> String {
    let lang = draft.case.lang;
    let person = person_in(state);
    let mut who = words::state(state, lang);
    if person.is_some_and(|login| draft.ledger.limit().is_author(login)) {
        who = say!(lang, "{who}, the author", "作者 {who}");
    }

    let stated = || draft.ledger.reasons_for(id).filter(|_| person.is_some());
    let own = stated().find(|reason| Some(&reason.by) == person);
    if let Some(reason) = own.map(|it| &it.text).or(in_thread.as_ref()) {
        let reason = reason.inline(REASON_CHARS);
        return say!(lang, "{who}: “{reason}”", "{who}:「{reason}」");
    }
    // A second person who agrees with the author seldom repeats why.
    match stated().next() {
        Some(StatedReason { by, text, .. }) => {
            let other = code(by);
            let reason = text.inline(REASON_CHARS);
            say!(
                lang,
                "{who}, after {other} had said: “{reason}”",
                "{who} · {other} の説明:「{reason}」"
            )
        }
        None => say!(
            lang,
            "{who}, with no reason given",
            "{who} (理由の記載なし)"
        ),
    }
}

fn person_in(state: &State) -> Option<&String> {
    match state {
        State::Settled(login) | State::Dismissed(login) => Some(login),
        State::Open | State::Fixed | State::Withdrawn | State::Answered => None,
    }
}

/// The reply that has closed a finding or, failing that, the last word of whoever has.
fn reason_in(thread: &Thread, pull: &Pull, state: &State) -> Option<Untrusted> {
    let replies = thread.replies.iter().filter(|reply| !reply.is_tampered());
    let mut newest_first = replies.rev();
    let reply = match state {
        State::Open | State::Fixed => None,
        State::Withdrawn => newest_first.find(|reply| {
            ReplyMarker::believed(reply, &pull.reviewer).is_some_and(|it| it.closes.is_some())
        }),
        State::Answered => newest_first.find(|it| it.author == pull.author && is_statement(it)),
        State::Settled(login) | State::Dismissed(login) => {
            let by_people = newest_first.filter(|it| !marker::is_pavos(it, &pull.reviewer));
            return reason_of(&Actor::from_login(login), &by_people.collect_vec());
        }
    };
    reply.map(|reply| unquoted(&marker::own_words(&reply.body)))
}

/// What they said with their command, or just before they closed the finding. Whatever another
/// person has answered since may have been their objection.
fn reason_of(person: &Actor, newest_first: &[&Post]) -> Option<Untrusted> {
    let reason_in_command = |reply: &Post| match Command::parse(reply.body.raw()) {
        Some(Command::Settle { reason, .. }) if reply.is_by(person) => Some(reason),
        _ => None,
    };
    let mut commands = newest_first.iter().enumerate();
    let before_closing = match commands.find_map(|(at, it)| Some((at, reason_in_command(it)?))) {
        Some((_, reason)) if !reason.is_blank() => return Some(reason),
        Some((at, _)) => newest_first.get(at + 1),
        None => newest_first.first(),
    };
    let reply = before_closing.filter(|it| it.is_by(person) && is_statement(it))?;
    Some(unquoted(&reply.body))
}

fn is_statement(reply: &Post) -> bool {
    let text = reply.body.raw();
    Command::parse(text).is_none() && !ends_in_question_mark(text)
}

fn unquoted(reply: &Untrusted) -> Untrusted {
    unquoted_lines(reply.raw()).join("\n").into()
}
