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
    ids::{CommentId, EventKey, PersonaId, ThreadKey},
    ledger::{AuthorLimit, Ledger, Meta, Pass},
    pull::{Gap, Post, Pull},
    settings::AuthorMayAccept,
};

/// The ledger of one reviewer, as this reading of the pull request has it.
///
/// `may_accept` is the setting `author_may_accept`. Where the settings are not known, that of the
/// newest pass holds.
pub fn read_ledger(
    pull: &Pull,
    persona: &PersonaId,
    may_accept: Option<AuthorMayAccept>,
) -> Ledger {
    let passes = passes::believed(pull, persona);
    let stored = passes.last().map(|pass| pass.meta.author_may_accept);
    let limit = AuthorLimit {
        author: pull.author.clone().unwrap_or_default().login,
        may_accept: may_accept.or(stored).unwrap_or_default(),
    };
    let threads: Vec<_> = pull
        .threads
        .iter()
        .filter_map(|thread| OwnThread::recognise(pull, thread, persona, &limit))
        .unique_by(OwnThread::id)
        .collect();
    let lacks_a_thread = lacks_a_thread(pull, &threads);

    let mut distrusted = passes::distrusted(pull);
    // Deleting a thread would be one more way for the author to close its finding.
    if limit.may_accept.is_limited() {
        let robbed = passes.iter().filter(|pass| lacks_a_thread(pass));
        distrusted.extend(robbed.map(|pass| pass.id.clone()));
    }

    let mut finders = HashMap::new();
    for pass in &passes {
        finders.extend(pass.meta.threads.iter().map(|key| (key, &pass.id)));
    }
    let entry = |thread: &OwnThread| thread.entry(finders.get(thread.key()).copied());
    let entries = threads.iter().map(entry).collect();
    let mut ledger = Ledger::new(entries, passes, distrusted, limit);

    // The passes have had their say, but people may have had theirs since.
    let cannot_resolve = ledger.cannot_resolve();
    for thread in &threads {
        thread.overrule_passes(&mut ledger, cannot_resolve);
    }
    // GitHub can store a review in part. After an edit, all is reviewed again anyway.
    let newest = ledger.last().filter(|_| ledger.distrusted().is_empty());
    if let Some(incomplete) = newest.filter(|pass| lacks_a_thread(pass)) {
        ledger.mark_incomplete(incomplete.id.clone());
    }
    ledger
}

/// A test for whether one of a pass's serious threads is not among `threads`.
fn lacks_a_thread(pull: &Pull, threads: &[OwnThread]) -> impl Fn(&Pass) -> bool {
    // A thread that was not read proves nothing.
    let has_all = !pull.has_gap(Gap::Threads);
    let present: HashSet<_> = threads.iter().map(OwnThread::key).collect();
    move |pass| has_all && pass.meta.threads.iter().any(|key| !present.contains(key))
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
