//! The list of earlier findings in a review's body.

use std::{cmp::Reverse, collections::HashSet};

use itertools::{Itertools, chain};

use super::words;
use crate::{
    base::{
        lang::{Lang, say},
        limits::post as limits,
        text::markdown::code,
    },
    domain::ledger::{Entry, Kind, Meta, State, StoredStanding},
    review::draft::Draft,
};

/// For a review that has to say where every finding stands.
pub fn all(draft: &Draft) -> Vec<String> {
    lines(draft, |_| true)
}

/// Those of which this pass has news. What a command has closed or fixed is in the review's first
/// words.
pub fn changes(draft: &Draft) -> Vec<String> {
    let Meta {
        fixed,
        answered,
        reopened,
        ..
    } = &draft.meta;
    let unproven = &draft.screening.closings.unproven;
    let changed: HashSet<_> = chain!(fixed, answered, reopened, unproven).collect();
    let is_clear = draft.meta.standing == StoredStanding::Clear;
    lines(draft, |entry| {
        let is_in_report = draft.evidence.preface.contains(&words::id(&entry.short_id));
        let has_changed = changed.contains(&entry.id) && !is_in_report;
        has_changed
            || has_outlived_its_code(draft, entry)
            || (is_clear && is_resolved_unannounced(draft, entry))
    })
}

/// The author has just rewritten its line, and would take silence for an oversight.
fn has_outlived_its_code(draft: &Draft, entry: &Entry) -> bool {
    let case = draft.case;
    let file_then = case
        .earlier_diff
        .as_ref()
        .and_then(|it| it.file(&entry.path));
    let has_lost_its_code =
        !entry.lines_in(file_then).is_empty() && case.lines_under(entry).is_empty();
    draft.meta.kind == Kind::Pass && entry.state == State::Open && has_lost_its_code
}

/// Resolving a thread starts no run, so the review that it clears the way for has to name it.
fn is_resolved_unannounced(draft: &Draft, entry: &Entry) -> bool {
    let passes = draft.ledger.passes().iter().map(|pass| &pass.meta);
    let mut by_command = passes.chain([&draft.meta]).flat_map(|meta| &meta.settled);
    matches!(entry.state, State::Settled(_))
        && !by_command.any(|(id, _login)| entry.is_called(id))
        && !draft.has_said(&words::linked_headline(entry, limits::CLOSED_GIST_CHARS))
}

/// A line for each way in which items were closed, and then one for each open item.
fn lines(draft: &Draft, is_wanted: impl Fn(&&Entry) -> bool) -> Vec<String> {
    let items = draft.ledger.posted().filter(|entry| entry.is_item());
    let closed = items.filter(|entry| entry.state != State::Open);
    let closed = worst_first(closed.filter(&is_wanted));
    let open = worst_first(draft.ledger.standing().filter(&is_wanted));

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
    let state = words::state(&group[0].state, lang);
    let linked = group.iter().take(limits::CLOSED_FINDINGS);
    let links = linked
        .map(|entry| words::linked_headline(entry, limits::CLOSED_GIST_CHARS))
        .join(", ");
    match group.len().saturating_sub(limits::CLOSED_FINDINGS) {
        0 => format!("{state}: {links}"),
        more => format!("{state}: {links} (+{more})"),
    }
}

fn open_line(draft: &Draft, entry: &Entry) -> String {
    let case = draft.case;
    let mut details = vec![
        words::linked_headline(entry, limits::OPEN_GIST_CHARS),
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
    } else if has_outlived_its_code(draft, entry) {
        details.push(say!(
            case.lang,
            "Its code has changed, but this review did not find it fixed.",
            "対象のコードは変更されましたが、解消されたとは確認できませんでした。"
        ));
    }
    format!(
        "{}: {}",
        words::state(&entry.state, case.lang),
        details.join(" · ")
    )
}
