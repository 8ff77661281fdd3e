//! Reads Pavo's own reviews as passes.

use super::marker::Marker;
use crate::domain::{
    ids::{PassId, PersonaId},
    ledger::{Meta, Pass, StoredStanding},
    pull::{Pull, Review, ReviewState},
};

/// The passes of this persona that nobody else has edited, oldest first.
pub fn believed(pull: &Pull, persona: &PersonaId) -> Vec<Pass> {
    let intact = own_reviews(pull).filter(|review| !review.post.is_tampered());
    passes_of(persona, pull, intact)
}

/// Own reviews that someone else edited. Their markers cannot even be believed about whose they
/// are, so every persona distrusts them all.
pub fn distrusted(pull: &Pull) -> Vec<PassId> {
    own_reviews(pull)
        .filter(|review| review.post.is_tampered())
        .map(|review| PassId::from(&review.post.id))
        .collect()
}

/// What those still say in this persona's name. It can count against a change, and never for it.
pub fn edited(pull: &Pull, persona: &PersonaId) -> Vec<Pass> {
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
