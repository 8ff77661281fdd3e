//! What a review leaves in its marker for later passes.

use std::collections::HashSet;

use super::{Draft, plan::Comment};
use crate::{
    answer::Severity,
    evidence::Evidence,
    history::{
        ledger::{Entry, State},
        marker::{Folded, Kind, Marker, Meta, PathSet},
    },
    limits,
    scope::Debt,
    screen::{Fate, by_priority},
    text::{digest, secrets::holds_secret, units},
};

/// Minor folded findings that are remembered, so as not to repeat them.
const MINOR_FOLDED: usize = 40;

/// Fills the draft's marker, but for its standing, and applies it to the ledger.
pub(super) fn record(draft: &mut Draft, evidence: &Evidence, comments: &[Comment]) {
    let (case, screening) = (draft.case, &draft.screening);
    let (change, request) = (&case.snapshot.change, &case.snapshot.request);
    let kind = match request.accept {
        Some(_) => Kind::Accept,
        None if case.scope.needs_model => Kind::Pass,
        None => Kind::Restate,
    };

    let covered: HashSet<_> = screening.covered.iter().map(String::as_str).collect();
    let left = |debt| -> Vec<_> {
        let owed = case
            .scope
            .sent
            .iter()
            .filter(|sent| sent.debt == debt)
            .map(|sent| case.diff.files[sent.file].path.as_str());
        owed.filter(|path| !covered.contains(path)).collect()
    };
    let (unseen, stale) = (left(Debt::Unseen), left(Debt::Stale));
    let carried = case
        .last()
        .filter(|_| kind != Kind::Pass && !case.scope.reviewable.is_empty());
    let closed = |id: &&String| screening.fixed.contains(id) || screening.answered.contains(id);
    let touched = case
        .ledger
        .entries
        .iter()
        .filter(|entry| entry.is_unfixed_item() && !entry.touched && case.touches(entry));
    let is_newer = |meta: &Meta| meta.kind != Kind::Accept && meta.at > request.started_at;
    let arrived = draft.ledger.reviews.iter().filter(|new| {
        case.ledger
            .reviews
            .iter()
            .all(|old| old.review.post.id != new.review.post.id)
    });
    let serious = comments
        .iter()
        .filter(|comment| screening.findings[comment.finding].stands());

    let new_path = |entry: &Entry| {
        let path = case
            .delta
            .as_ref()?
            .moved
            .get(&entry.path)
            .filter(|path| path.len() <= 200)?;
        (entry.state != State::Fixed).then(|| (entry.id.clone(), path.clone()))
    };
    let accepted = request
        .accept
        .iter()
        .flat_map(|accept| accept.ids.iter().map(|id| (id.clone(), accept.by.clone())));
    let is_open = |id: &str| {
        draft
            .ledger
            .entry(id)
            .is_some_and(|entry| entry.state == State::Open)
            || case.revived.iter().any(|other| other == id)
    };

    draft.meta = Meta {
        sha: change.head.clone(),
        instructions: case.settings.instructions.join(","),
        model: case.model().to_owned(),
        revision: Some(request.revision.clone()),
        run: Some(request.run_url.clone()),
        v: Meta::VERSION,
        kind,
        key: request.key.clone(),
        at: request.started_at,
        persona: case.settings.persona().to_owned(),
        base: change.base.clone(),
        late: arrived.into_iter().any(|marked| is_newer(&marked.meta)),
        doubts: carried
            .map_or(&screening.doubts, |last| &last.doubts)
            .clone(),
        unseen: PathSet::of(&unseen),
        stale: if unseen.len() + stale.len() > limits::UNSEEN_FILES {
            PathSet::all()
        } else {
            PathSet::of(&stale)
        },
        ignored: case.scope.ignored_digest.clone(),
        threads: serious
            .map(|comment| comment.key.clone())
            .take(200)
            .collect(),
        fixed: screening.fixed.clone(),
        answered: screening.answered.clone(),
        reopened: case
            .revived
            .iter()
            .filter(|id| !closed(id))
            .cloned()
            .collect(),
        touched: touched
            .map(|entry| &entry.id)
            .filter(|id| !closed(id))
            .take(500)
            .cloned()
            .collect(),
        moved: case
            .ledger
            .entries
            .iter()
            .filter_map(new_path)
            .take(40)
            .collect(),
        settled: accepted.filter(|(id, _)| is_open(id)).collect(),
        distrusted: case
            .ledger
            .distrusted
            .iter()
            .map(|review| review.post.id.clone())
            .collect(),
        told: draft.setbacks.cannot_resolve
            && !draft.ledger.reviews.iter().any(|marked| marked.meta.told),
        cost: (evidence.usage().cost * 1e4).round() / 1e4,
        ..Meta::default()
    };
    draft.unreviewed = [unseen, stale].concat();
    draft.ledger.apply(&draft.meta);
    remember_folded(draft);
}

/// Gives folded findings their ids, the most serious first, for as long as the marker has room.
fn remember_folded(draft: &mut Draft) {
    let stands_in = draft.case.settings.stand_in.is_some();
    let mut folded = by_priority(&mut draft.screening.findings);
    folded.retain(|finding| {
        finding.fate != Fate::Inline
            && finding.counts()
            && finding.claim.severity != Severity::Praise
    });
    let serious = folded.iter().filter(|finding| finding.stands()).count();
    folded.truncate(serious + MINOR_FOLDED);

    let mut room = limits::MARKER_UNITS.saturating_sub(units(&draft.meta.render()));
    let chars = (room / serious.max(1)).saturating_sub(250).clamp(40, 300);
    let empty = units(&Meta::default().render());
    for finding in folded {
        let claim = &finding.claim;
        let is_taken = |id: &String| {
            draft.ledger.entry(id).is_some()
                || draft.meta.folded.iter().any(|other| other.id == *id)
        };
        let ids = (0..).map(|n: u32| {
            format!(
                "f{}{}",
                n % 10,
                digest(&[&claim.path, claim.body.raw(), &n.to_string()], 3)
            )
        });
        let entry = Folded {
            id: ids.into_iter().find(|id| !is_taken(id)).unwrap_or_default(),
            // For a stand-in, what has no thread blocks nothing.
            severity: if stands_in {
                claim.severity.min(Severity::Suggestion)
            } else {
                claim.severity
            },
            path: crate::text::clip(&crate::text::secrets::redact_shapes(&claim.path), 500)
                .into_owned(),
            line: finding.line(),
            code: finding
                .code
                .last()
                .map(|code| code.trim())
                .filter(|code| code.len() <= 160 && !holds_secret(code))
                .unwrap_or_default()
                .into(),
            text: claim
                .body
                .gist(if finding.stands() { chars } else { 160 })
                .into(),
        };
        let size = units(
            &Meta {
                folded: vec![entry.clone()],
                ..Meta::default()
            }
            .render(),
        ) - empty;
        if size > room {
            draft.meta.doubts.untracked |= entry.severity.is_serious();
            break;
        }
        room -= size;
        finding.id = entry.severity.is_serious().then(|| entry.id.clone());
        draft.meta.folded.push(entry);
    }
}
