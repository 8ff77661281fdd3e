//! Finds the serious findings that were fixed and have come back, as after a revert or a reset.

use super::{
    diff::{Diff, File, delta::Delta},
    ids::{CommitId, FindingId},
    ledger::{Entry, Ledger, State},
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
        let path = entry.path_in(diff, since.map(|since| since.delta));
        let file = diff.file(path);
        let line_was_gone = since.is_some_and(|since| {
            let file_then = since.diff_then.file(&entry.path);
            entry.lines_in(file_then).is_empty()
        });
        let line_is_back =
            line_was_gone && entry.has_distinctive_code() && !entry.lines_in(file).is_empty();
        line_is_back
            || is_back_before_the_fix(ledger, entry, head, file)
            || has_lost_its_unreviewed_fix(entry, diff, path)
            || since.is_some_and(|since| may_be_undone_elsewhere(ledger, entry, since.delta))
    };
    let fixed = ledger.entries().iter().filter(may_return);
    let returned = fixed.filter(has_returned);
    returned.map(|entry| entry.id.clone()).collect()
}

/// A reply can find a fix that no pass has seen, so that no delta would show it being taken away.
fn has_lost_its_unreviewed_fix(entry: &Entry, diff: &Diff, path: &str) -> bool {
    let fix = entry.fixed_by_reply.as_ref();
    let digest = fix.and_then(|fix| fix.unreviewed.as_ref());
    digest.is_some_and(|digest| *digest != entry.digest_of_files(diff, path))
}

/// A finding that was fixed in a file that it names depends on that file from then on.
fn may_be_undone_elsewhere(ledger: &Ledger, entry: &Entry, delta: &Delta) -> bool {
    let was_fixed_in_own_file = !blobs_before_fix(ledger, entry).is_empty();
    // The change that a pass has yet to see is the fix itself.
    let fix = entry.fixed_by_reply.as_ref();
    let is_unreviewed = fix.is_some_and(|fix| fix.unreviewed.is_some());
    let mut named = entry.other_files_named();
    !was_fixed_in_own_file && !is_unreviewed && named.any(|name| delta.touches_named(name))
}

/// The starts of the blob ids that its file is known to have had while the finding was open.
fn blobs_before_fix<'l>(ledger: &'l Ledger, entry: &'l Entry) -> Vec<&'l String> {
    let fixing = ledger.around_fix(&entry.id).map(|(_, fixing)| fixing);
    let by_pass = fixing.into_iter().flat_map(|meta| &meta.before_fix);
    let by_pass = by_pass.filter_map(|(id, blob)| (*id == entry.id).then_some(blob));
    let by_reply = entry.fixed_by_reply.iter().flat_map(|fix| &fix.before);
    by_pass.chain(by_reply).collect()
}

/// A fix may leave the finding's line as it is, so only git's ids show that it was taken away.
fn is_back_before_the_fix(
    ledger: &Ledger,
    entry: &Entry,
    head: &CommitId,
    file: Option<&File>,
) -> bool {
    let mut old_blobs = blobs_before_fix(ledger, entry).into_iter();
    if file.is_some_and(|file| old_blobs.any(|old| file.short_blob() == old)) {
        return true;
    }

    let Some((earlier, fixing)) = ledger.around_fix(&entry.id) else {
        return false;
    };
    let Some(of_this_head) = earlier.iter().rposition(|pass| pass.meta.is_for(head)) else {
        return false;
    };
    let mut up_to_this_head = earlier[..=of_this_head].iter();
    let was_open_there = up_to_this_head.any(|pass| Some(&pass.id) == entry.found_by.as_ref());
    // At a head from before it was found, it may or may not have been there.
    !fixing.is_for(head) && (was_open_there || !entry.lines_in(file).is_empty())
}
