//! The list of earlier findings in a review's body.

use std::cmp::Reverse;

use itertools::Itertools;

use super::words;
use crate::{
    base::{
        lang::{Lang, say},
        limits::post as limits,
        text::markdown::{code, escape},
    },
    domain::ledger::{Entry, State},
    review::draft::Draft,
};

/// A line for each way in which items were closed, and then one for each open item.
pub fn lines(draft: &Draft) -> Vec<String> {
    let items = draft.ledger.posted().filter(|entry| entry.is_item());
    let closed = worst_first(items.filter(|entry| entry.state != State::Open));
    let open = worst_first(draft.ledger.standing());

    let closed = by_state(closed)
        .into_iter()
        .map(|group| closed_line(&group, draft.case.lang));
    closed
        .chain(open.into_iter().map(|entry| open_line(draft, entry)))
        .collect()
}

fn worst_first<'e>(entries: impl Iterator<Item = &'e Entry>) -> Vec<&'e Entry> {
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_key(|entry| Reverse(entry.severity));
    entries
}

/// Groups of equal state, in the order in which each state first appears.
fn by_state(entries: Vec<&Entry>) -> Vec<Vec<&Entry>> {
    let mut groups: Vec<Vec<&Entry>> = Vec::new();
    for entry in entries {
        match groups
            .iter_mut()
            .find(|group| group[0].state == entry.state)
        {
            Some(group) => group.push(entry),
            None => groups.push(vec![entry]),
        }
    }
    groups
}

fn closed_line(group: &[&Entry], lang: Lang) -> String {
    let state = state_name(&group[0].state, lang);
    let linked = group.iter().take(limits::CLOSED_FINDINGS);
    let links = linked
        .map(|entry| link(entry, limits::CLOSED_GIST_CHARS))
        .join(", ");
    match group.len().saturating_sub(limits::CLOSED_FINDINGS) {
        0 => format!("{state}: {links}"),
        more => format!("{state}: {links} (+{more})"),
    }
}

fn open_line(draft: &Draft, entry: &Entry) -> String {
    let case = draft.case;
    let mut details = vec![
        link(entry, limits::OPEN_GIST_CHARS),
        code(case.current_path(entry)),
    ];
    // An id is of use only in a command.
    if case.reviewer.takes_commands {
        details.push(words::id(&entry.short_id));
    }
    if draft.screening.closings.unproven.contains(&entry.id) {
        details.push(say!(
            case.lang,
            "It looks fixed, but its file has not changed, so a person must accept it.",
            "修正済みに見えますが、ファイルに変更がないため人の判断が必要です。"
        ));
    }
    format!(
        "{}: {}",
        state_name(&entry.state, case.lang),
        details.join(" · ")
    )
}

fn link(entry: &Entry, chars: usize) -> String {
    let headline = entry.headline(chars);
    let label = if headline.is_empty() {
        entry.short_id.as_str()
    } else {
        &headline
    };
    let emoji = entry.severity.emoji();
    format!("{emoji} {}", words::link_to(entry, &escape(label)))
}

fn state_name(state: &State, lang: Lang) -> String {
    match state {
        State::Open => say!(lang, "Open", "未解決"),
        State::Fixed => say!(lang, "Fixed", "修正済み"),
        State::Withdrawn => say!(lang, "Dismissed by Pavo", "Pavo が誤りと判断"),
        State::Answered => say!(
            lang,
            "Accepted for the author's reason",
            "作者の説明により許容"
        ),
        State::Settled(login) => {
            let person = code(login);
            say!(lang, "Accepted by {person}", "{person} が許容")
        }
        State::Dismissed(login) => {
            let person = code(login);
            say!(lang, "Dismissed by {person}", "{person} が誤りと判断")
        }
    }
}
