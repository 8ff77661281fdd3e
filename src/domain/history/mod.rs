//! Pavo's own history on a pull request, read from its markers and threads. For a pull request,
//! this is the ledger's store.

pub mod marker;
mod passes;
mod threads;

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use self::{
    marker::{FindingMarker, Marker, NoticeMarker, ReplyMarker},
    threads::OwnThread,
};
use super::{
    ids::{CommentId, EventKey, PassId, PersonaId, ThreadKey},
    ledger::{Ledger, Meta},
    pull::{Gap, Post, Pull},
};

/// The ledger of one reviewer, as this reading of the pull request has it.
pub fn read_ledger(pull: &Pull, persona: &PersonaId) -> Ledger {
    let threads: Vec<_> = pull
        .threads
        .iter()
        .filter_map(|thread| OwnThread::recognise(pull, thread, persona))
        .unique_by(OwnThread::id)
        .collect();
    let passes = passes::believed(pull, persona);
    let mut finders = HashMap::new();
    for pass in &passes {
        finders.extend(pass.meta.threads.iter().map(|key| (key, &pass.id)));
    }
    let entry = |thread: &OwnThread| thread.entry(finders.get(thread.key()).copied());
    let entries = threads.iter().map(entry).collect();
    let mut ledger = Ledger::new(entries, passes, passes::distrusted(pull));

    // The passes have had their say, but people may have had theirs since.
    let cannot_resolve = ledger.cannot_resolve();
    for thread in &threads {
        thread.overrule_passes(&mut ledger, cannot_resolve);
    }
    if let Some(id) = incomplete_pass(pull, &ledger, &threads) {
        ledger.mark_incomplete(id);
    }
    ledger
}

/// The newest pass, if GitHub stored its review without all of its serious threads.
fn incomplete_pass(pull: &Pull, ledger: &Ledger, threads: &[OwnThread]) -> Option<PassId> {
    // A thread that was not read proves nothing, and after an edit all is reviewed again anyway.
    if pull.has_gap(Gap::Threads) || !ledger.distrusted().is_empty() {
        return None;
    }
    let newest = ledger.last()?;
    let present: HashSet<_> = threads.iter().map(OwnThread::key).collect();
    let lacks_a_thread = newest.meta.threads.iter().any(|key| !present.contains(key));
    lacks_a_thread.then(|| newest.id.clone())
}

/// The review that stores `ours`, if `now` has it and `before` did not.
pub fn new_review(before: &Pull, now: &Pull, ours: &Meta) -> Option<CommentId> {
    let known: HashSet<_> = before
        .reviews
        .iter()
        .map(|review| &review.post.id)
        .collect();
    let is_ours = |post: &&Post| {
        Meta::believed(post, &now.reviewer).is_some_and(|meta| meta.is_same_run_as(ours))
    };
    now.submitted_reviews()
        .map(|review| &review.post)
        .filter(|post| !known.contains(&post.id))
        .find(is_ours)
        .map(|post| post.id.clone())
}

/// The marker of the reply or comment that answered the event with this key.
pub fn reply_to(pull: &Pull, key: &EventKey) -> Option<ReplyMarker> {
    let replies = pull.threads.iter().flat_map(|thread| &thread.replies);
    replies
        .chain(&pull.comments)
        .filter_map(|post| ReplyMarker::believed(post, &pull.reviewer))
        .find(|marker| marker.key == *key)
}

/// Whether the thread with this key has landed.
pub fn has_thread(pull: &Pull, key: &ThreadKey) -> bool {
    pull.threads
        .iter()
        .filter_map(|thread| FindingMarker::believed(&thread.root, &pull.reviewer))
        .any(|marker| marker.key == *key)
}

/// This reviewer's failure notices. One states nothing to believe, so an edit does not matter.
pub fn notices<'a>(pull: &'a Pull, persona: &'a PersonaId) -> impl Iterator<Item = &'a Post> {
    pull.comments.iter().filter(move |post| {
        post.is_by(&pull.reviewer)
            && NoticeMarker::ending(&post.body).is_some_and(|marker| marker.persona == *persona)
    })
}
