//! Brings the overview of the change up to date with what the parts of this pass say.

use itertools::Itertools;

use super::merge::Account;
use crate::{
    base::{
        limits::overview as limits,
        text::{Untrusted, digest},
    },
    domain::{
        case::Case,
        diff::{File, Line, Side},
        ledger::Ledger,
        overview::{Brief, KeyPlace, Overview},
        scope::Coverage,
    },
};

const DIGEST_DIGITS: usize = 8;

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

    let is_usable = |it: &&Account| !it.is_unjudged && !it.summary.is_blank();
    let (summary, files) = match (first.filter(is_usable), earlier, accounts.first()) {
        (None, Some(earlier), _) => (&earlier.summary, earlier.files.clone()),
        (Some(account), ..) | (None, None, Some(account)) => (&account.summary, files_of(case)),
        (None, None, None) => return Overview::default(),
    };

    let revised = first.and_then(|it| it.brief.as_ref());
    let briefs = revised.or(earlier.map(|it| &it.brief)).into_iter();
    let briefs: Vec<_> = briefs.chain(others.flat_map(|it| &it.brief)).collect();
    Overview {
        summary: summary.clipped(limits::SUMMARY_CHARS),
        brief: joined(case, &briefs),
        files,
    }
}

/// Whether the change has moved on without the model, as on a draft or once the base has taken a
/// file in.
pub fn may_be_outdated(overview: &Overview, case: &Case) -> bool {
    let has_unseen_edits =
        !case.scope.needs_model && case.scope.files_with(Coverage::Stale).next().is_some();
    !overview.summary.is_blank() && (has_unseen_edits || overview.files != files_of(case))
}

fn files_of(case: &Case) -> String {
    digest(&case.paths(&case.scope.files.reviewable), DIGEST_DIGITS)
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

/// The place as it is now. A file that the change does not touch is no place to start, and a line
/// outside the diff has no address.
fn in_the_diff(case: &Case, place: &KeyPlace) -> Option<KeyPlace> {
    let moved = case.delta.as_ref().and_then(|it| it.moved.get(&place.path));
    let file = case
        .diff
        .file(&place.path)
        .or_else(|| case.diff.file(moved?))?;
    let line = place
        .line
        .and_then(|stated| line_now(case, file, stated, &place.code));
    Some(KeyPlace {
        path: file.path.clone(),
        line: line.and_then(|line| line.number(Side::Right)),
        why: place.why.clipped(limits::NOTE_CHARS),
        code: line.map(digest_of).unwrap_or_default(),
    })
}

/// The nearest line that has this `code`. Failing that, the stated one, if the model has just named
/// it or let it stand.
fn line_now<'f>(case: &Case, file: &'f File, stated: u32, code: &str) -> Option<&'f Line<'f>> {
    let lines = || file.lines_on(Side::Right);
    let distance = |line: &&Line| line.number(Side::Right).map(|it| it.abs_diff(stated));
    let with_its_code = lines().filter(|line| !code.is_empty() && digest_of(line) == code);
    let as_stated = || lines().find(|line| distance(line) == Some(0));
    let nearest = with_its_code.min_by_key(distance);
    nearest.or_else(|| as_stated().filter(|_| case.scope.needs_model))
}

fn digest_of(line: &Line) -> String {
    digest(&[line.code()], DIGEST_DIGITS)
}

fn is_small(case: &Case) -> bool {
    let files = case.files(&case.scope.files.reviewable);
    let mut edits = files.flat_map(|file| file.edits());
    edits.nth(limits::SMALL_CHANGE_LINES).is_none()
}
