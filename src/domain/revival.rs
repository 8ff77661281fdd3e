//! Finds the serious findings that were fixed and have come back, as after a revert or a reset.

use super::{
    diff::{Diff, File, delta::Delta},
    ids::{CommitId, FindingId},
    ledger::{Entry, Ledger, Meta, State},
    scope::SinceLastPass,
    settings::Settings,
};

/// `diff` is the change at `head`. The model may still find these fixed.
pub fn returned(
    ledger: &Ledger,
    settings: &Settings,
    since: Option<SinceLastPass>,
    diff: &Diff,
    head: &CommitId,
) -> Vec<FindingId> {
    let may_return = |entry: &&Entry| {
        entry.state == State::Fixed
            && entry.severity.is_serious()
            && settings.admits_anywhere(entry.severity)
    };
    let has_returned = |entry: &&Entry| {
        let file = diff.file(entry.path_in(diff, since.map(|since| since.delta)));
        let line_was_gone = since.is_some_and(|since| {
            let file_then = since.diff_then.file(&entry.path);
            entry.lines_in(file_then).is_empty()
        });
        let line_is_back =
            line_was_gone && entry.has_distinctive_code() && !entry.lines_in(file).is_empty();
        line_is_back
            || is_back_before_the_fix(ledger, entry, head, file)
            || since.is_some_and(|since| may_be_undone_elsewhere(ledger, entry, since.delta))
    };
    let fixed = ledger.entries().iter().filter(may_return);
    let returned = fixed.filter(has_returned);
    returned.map(|entry| entry.id.clone()).collect()
}

/// A finding that was fixed in a file that it names depends on that file from then on.
fn may_be_undone_elsewhere(ledger: &Ledger, entry: &Entry, delta: &Delta) -> bool {
    let was_fixed_in_own_file = |(_, fixing): (_, &Meta)| {
        let mut with_edited_file = fixing.before_fix.iter();
        with_edited_file.any(|(id, _)| *id == entry.id)
    };
    entry.other_files_named().any(|path| delta.touches(path))
        && !ledger
            .around_fix(&entry.id)
            .is_some_and(was_fixed_in_own_file)
}

/// A fix may leave the finding's line as it is, so only git's ids show that it was taken away.
fn is_back_before_the_fix(
    ledger: &Ledger,
    entry: &Entry,
    head: &CommitId,
    file: Option<&File>,
) -> bool {
    let Some((earlier, fixing)) = ledger.around_fix(&entry.id) else {
        return false;
    };
    let old_blob = fixing.before_fix.iter().find(|(id, _)| *id == entry.id);
    let blobs = old_blob.zip(file);
    if blobs.is_some_and(|((_, old), file)| file.head_blob().starts_with(old)) {
        return true;
    }

    let Some(of_this_head) = earlier.iter().rposition(|pass| pass.meta.is_for(head)) else {
        return false;
    };
    let mut up_to_this_head = earlier[..=of_this_head].iter();
    let was_open_there = up_to_this_head.any(|pass| Some(&pass.id) == entry.found_by.as_ref());
    // At a head from before it was found, it may or may not have been there.
    !fixing.is_for(head) && (was_open_there || !entry.lines_in(file).is_empty())
}
