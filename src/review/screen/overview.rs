//! Brings the overview of the change up to date with what the parts of this pass say.

use itertools::Itertools;

use super::merge::Account;
use crate::{
    base::{limits::overview as limits, text::Untrusted},
    domain::{
        case::Case,
        diff::Side,
        ledger::Ledger,
        overview::{Brief, KeyPlace, Overview},
    },
};

/// The first part was asked to revise the earlier overview, and the others only to add to it. What
/// the first does not give stays as it was.
pub(super) fn after(case: &Case, ledger: &Ledger, accounts: &[Account]) -> Overview {
    // Whatever was said, it was of code that has gone.
    if case.scope.files.reviewable.is_empty() {
        return Overview::default();
    }
    let earlier = ledger.overview();
    let first = accounts.iter().find(|account| account.part == 0);
    let others = accounts.iter().filter(|account| account.part > 0);

    let summaries = first.map(|it| &it.summary).into_iter();
    let mut summaries = summaries
        .chain(earlier.map(|it| &it.summary))
        .chain(others.clone().map(|it| &it.summary));
    let summary = summaries.find(|summary| !summary.is_blank());

    let revised = first.and_then(|it| it.brief.as_ref());
    let briefs = revised.or(earlier.map(|it| &it.brief)).into_iter();
    let briefs: Vec<_> = briefs.chain(others.flat_map(|it| &it.brief)).collect();
    Overview {
        summary: summary.map_or_else(Untrusted::default, |it| it.clipped(limits::SUMMARY_CHARS)),
        brief: joined(case, &briefs),
    }
}

fn joined(case: &Case, briefs: &[&Brief]) -> Brief {
    let notes = |list_of: fn(&Brief) -> &Vec<Untrusted>| {
        let notes = by_rank(briefs.iter().map(|brief| list_of(brief)));
        let notes = notes.unique_by(|note| note.raw()).take(limits::NOTES);
        notes.map(|note| note.clipped(limits::NOTE_CHARS)).collect()
    };
    let places = by_rank(briefs.iter().map(|brief| &brief.read_first));
    let places = places.filter_map(|place| in_the_diff(case, place));
    let places = places.unique_by(|place| (place.path.clone(), place.line));
    let walkthrough = briefs.first().map(|brief| &brief.walkthrough);
    let walkthrough = walkthrough.map(|it| it.clipped(limits::WALKTHROUGH_CHARS));

    let mut brief = Brief {
        read_first: places.take(limits::PLACES).collect(),
        interfaces: notes(|brief| &brief.interfaces),
        mechanical: notes(|brief| &brief.mechanical),
        assumptions: notes(|brief| &brief.assumptions),
        walkthrough: walkthrough.unwrap_or_default(),
    };
    if is_small(case) {
        brief.read_first.clear();
        brief.mechanical.clear();
    }
    brief
}

/// The first item of every list, then the second of each, and so on.
fn by_rank<'l, T: 'l>(lists: impl Iterator<Item = &'l Vec<T>>) -> impl Iterator<Item = &'l T> {
    let ranked = lists.flat_map(|list| list.iter().enumerate());
    ranked.sorted_by_key(|(rank, _)| *rank).map(|(_, it)| it)
}

/// A file that the change does not touch is no place to start, and a line outside the diff has no
/// address.
fn in_the_diff(case: &Case, place: &KeyPlace) -> Option<KeyPlace> {
    let file = case.diff.file(&place.path)?;
    let is_shown = |line: &u32| file.hunk_at(Side::Right, *line).is_some();
    Some(KeyPlace {
        path: file.path.clone(),
        line: place.line.filter(is_shown),
        why: place.why.clipped(limits::NOTE_CHARS),
    })
}

fn is_small(case: &Case) -> bool {
    let files = case.files(&case.scope.files.reviewable);
    let mut edits = files.flat_map(|file| file.edits());
    edits.nth(limits::SMALL_CHANGE_LINES).is_none()
}
