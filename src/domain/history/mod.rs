//! Pavo's own history on a pull request, read from its markers and threads. For a pull request,
//! this is the ledger's store.
//!
//! It is no adapter, since it takes no I/O: the module reads the same history from a snapshot.

pub mod marker;
mod threads;

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use self::{
    marker::{FindingMarker, Marker, NoticeMarker, ReplyMarker, SummaryMarker},
    threads::OwnThread,
};
use super::{
    ids::{CommentId, EventKey, FindingId, PassId, PersonaId, ThreadKey},
    ledger::{AuthorLimit, Entry, Ledger, Meta, Pass, StoredStanding, ThreadCopy},
    pull::{Actor, Gap, Post, Pull, Review, ReviewState},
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
    let passes = believed_passes(pull, persona);
    let stored = passes.last().map(|pass| pass.meta.author_may_accept);
    let limit = AuthorLimit {
        author: pull.author.clone().unwrap_or_default().login,
        may_accept: may_accept.or(stored).unwrap_or_default(),
        is_for_stand_in: !persona.is_empty(),
    };
    let mut finders = HashMap::new();
    for pass in &passes {
        finders.extend(pass.meta.threads.iter().map(|key| (key, pass)));
    }
    let threads: Vec<_> = pull
        .threads
        .iter()
        .filter_map(|thread| OwnThread::recognise(pull, thread, persona, &limit, &finders))
        .unique_by(OwnThread::id)
        .collect();
    let is_gone = is_gone(pull, &threads);

    // Where no copy is left of a deleted thread, only another review can find its finding again.
    let is_lost = |pass: &&Pass| {
        let mut keys = pass.meta.threads.iter();
        keys.any(|key| is_gone(key) && pass.meta.copy_of(key).is_none())
    };
    let mut distrusted = distrusted_passes(pull);
    let losses = notices(pull, persona).filter(|notice| reports_a_lost_finding(notice));
    distrusted.extend(losses.map(|notice| PassId::from(&notice.id)));
    if !limit.is_for_stand_in || limit.may_accept.is_limited() {
        distrusted.extend(passes.iter().filter(is_lost).map(|pass| pass.id.clone()));
    }

    let mut entries: Vec<_> = threads.iter().map(OwnThread::entry).collect();
    // Of two with one id the first counts, so an edit cannot make a finding less serious.
    for listing in [&passes, &edited_passes(pull, persona)] {
        entries.extend(entries_of_gone_threads(listing, &passes, &is_gone));
        entries.extend(listing.iter().flat_map(Pass::listed_findings));
    }
    let mut ledger = Ledger::new(entries, passes, distrusted, limit);
    // The passes have had their say, but replies and people may have had theirs since.
    for thread in &threads {
        thread.complete(&mut ledger);
    }

    // GitHub can store a review in part. Where a pass is distrusted, all is reviewed again anyway.
    let newest = ledger.last().filter(|_| ledger.distrusted().is_empty());
    if let Some(incomplete) = newest.filter(is_lost) {
        ledger.mark_incomplete(incomplete.id.clone());
    }
    ledger
}

/// A test for whether the thread with a key is not among `threads`.
fn is_gone(pull: &Pull, threads: &[OwnThread]) -> impl Fn(&ThreadKey) -> bool {
    // A thread that was not read proves nothing.
    let has_all = !pull.has_gap(Gap::Threads);
    let present: HashSet<_> = threads.iter().map(OwnThread::key).collect();
    move |key| has_all && !present.contains(key)
}

/// Deleting a thread closes nothing, and takes back no exit that a pass has stored.
fn entries_of_gone_threads(
    finders: &[Pass],
    believed: &[Pass],
    is_gone: impl Fn(&ThreadKey) -> bool,
) -> Vec<Entry> {
    let closed = believed.iter().flat_map(|pass| &pass.meta.closed_threads);
    let first_comments: HashMap<&FindingId, _> = closed.map(|it| (&it.short_id, &it.id)).collect();
    let entry = |pass: &Pass, copy: &ThreadCopy| {
        let mut entry = Entry::from_copy(copy, &pass.id, pass.url.as_deref());
        if let Some(&id) = first_comments.get(&entry.short_id) {
            entry.id = id.clone();
        }
        entry
    };

    let mut entries = Vec::new();
    for pass in finders {
        let gone = pass.meta.copies.iter().filter(|copy| is_gone(&copy.key));
        entries.extend(gone.map(|copy| entry(pass, copy)));
    }
    entries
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

/// The approvals of the ledger's reviewer that still count, oldest first.
pub fn approvals<'p>(pull: &'p Pull, ledger: &Ledger) -> impl Iterator<Item = &'p Review> {
    reviews_of(pull, ledger).filter(|review| review.state == ReviewState::Approved)
}

pub fn is_approved(pull: &Pull, ledger: &Ledger) -> bool {
    approvals(pull, ledger).next().is_some()
}

/// The reviews that it has stored, believed or not.
pub fn reviews_of<'p>(pull: &'p Pull, ledger: &Ledger) -> impl Iterator<Item = &'p Review> {
    let reviews = pull.reviews.iter();
    reviews.filter(|review| ledger.is_own(&PassId::from(&review.post.id)))
}

/// The Apps that have posted any of these reviews as Pavo, and not as a stand-in. Anyone can end a
/// review with a marker, but only an App that the repository has installed can post one as a bot.
pub fn reviewing_apps<'p>(reviews: impl Iterator<Item = &'p Post>) -> Vec<Actor> {
    let is_pavos = |post: &&Post| Meta::ending(&post.body).is_some_and(|it| it.persona.is_empty());
    let authors = reviews.filter(is_pavos).flat_map(|post| &post.author);
    let bots = authors.filter(|author| author.bot);
    bots.unique_by(|bot| &bot.login).cloned().collect()
}

/// The marker of the reply or comment that answered the event with this key.
pub fn reply_to(pull: &Pull, key: &EventKey) -> Option<ReplyMarker> {
    replies(pull).find(|marker| marker.key == *key)
}

/// The markers of Pavo's answers, in threads and in the conversation.
pub fn replies(pull: &Pull) -> impl Iterator<Item = ReplyMarker> {
    let in_threads = pull.threads.iter().flat_map(|thread| &thread.replies);
    let posts = in_threads.chain(&pull.comments);
    posts.filter_map(|post| ReplyMarker::believed(post, &pull.reviewer))
}

/// Pavo's summary comment, whoever has edited it. Only two runs at the same moment leave several.
pub fn summary_comments(pull: &Pull) -> impl Iterator<Item = &Post> {
    let own = pull.comments.iter().filter(|it| it.is_by(&pull.reviewer));
    own.filter(|post| SummaryMarker::ending(&post.body).is_some())
}

/// The one of them that is kept up.
pub fn summary_comment(pull: &Pull) -> Option<&Post> {
    summary_comments(pull).next()
}

/// Whether the thread with this key has landed.
pub fn has_thread(pull: &Pull, key: &ThreadKey) -> bool {
    pull.threads
        .iter()
        .filter_map(|thread| FindingMarker::believed(&thread.root, &pull.reviewer))
        .any(|marker| marker.key == *key)
}

/// This reviewer's failure notices. One can only count against a change, so an edit does not
/// matter.
pub fn notices<'a>(pull: &'a Pull, persona: &'a PersonaId) -> impl Iterator<Item = &'a Post> {
    pull.comments.iter().filter(move |post| {
        post.is_by(&pull.reviewer)
            && NoticeMarker::ending(&post.body).is_some_and(|marker| marker.persona == *persona)
    })
}

/// Such a notice stands for the pass that could not be stored, until the change is reviewed again.
pub fn reports_a_lost_finding(notice: &Post) -> bool {
    NoticeMarker::ending(&notice.body).is_some_and(|marker| marker.lost_finding)
}

/// The passes of this persona that nobody else has edited, oldest first.
fn believed_passes(pull: &Pull, persona: &PersonaId) -> Vec<Pass> {
    let intact = own_reviews(pull).filter(|review| !review.post.is_tampered());
    passes_of(persona, pull, intact)
}

/// Own reviews that someone else edited. Their markers cannot even be believed about whose they
/// are, so every persona distrusts them all.
fn distrusted_passes(pull: &Pull) -> Vec<PassId> {
    own_reviews(pull)
        .filter(|review| review.post.is_tampered())
        .map(|review| PassId::from(&review.post.id))
        .collect()
}

/// What those still say in this persona's name. It can count against a change, and never for it.
fn edited_passes(pull: &Pull, persona: &PersonaId) -> Vec<Pass> {
    let edited = own_reviews(pull).filter(|review| review.post.is_tampered());
    passes_of(persona, pull, edited)
}

fn passes_of<'p>(
    persona: &PersonaId,
    pull: &Pull,
    reviews: impl Iterator<Item = &'p Review>,
) -> Vec<Pass> {
    let passes = reviews.filter_map(|review| read_pass(pull, review));
    passes.filter(|it| it.meta.persona == *persona).collect()
}

fn own_reviews(pull: &Pull) -> impl Iterator<Item = &Review> {
    pull.submitted_reviews()
        .filter(|review| review.post.is_by(&pull.reviewer))
}

fn read_pass(pull: &Pull, review: &Review) -> Option<Pass> {
    let mut meta = Meta::read(review.post.body.raw())?;
    if meta.is_from_typescript() {
        infer_outcome(&mut meta, review);
    }
    // A marker may hold an abbreviated id, and git can fetch only by a full one.
    if let Some(commit) = &review.commit
        && meta.is_for(commit)
    {
        meta.head = commit.clone();
    }
    Some(Pass {
        id: PassId::from(&review.post.id),
        url: Some(pull.review_url(&review.post.id)),
        meta,
    })
}

/// The TypeScript Pavo stored neither its verdict nor the findings that it folded into the body.
fn infer_outcome(meta: &mut Meta, review: &Review) {
    let approved = review.state == ReviewState::Approved;
    let folded = review.post.body.raw().split_once("<details");
    let folded_a_serious_finding = folded.is_some_and(|(_, fold)| fold.contains(['🔴', '🟡']));

    meta.doubts.untracked = !approved && folded_a_serious_finding;
    if approved {
        meta.standing = StoredStanding::Clear;
    }
}
