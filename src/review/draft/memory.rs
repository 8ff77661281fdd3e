//! What a review stores for later passes.

use super::{Draft, setbacks::Setback};
use crate::{
    base::limits::marker as limits,
    domain::{
        case::Case,
        ids::{FindingId, ThreadKey},
        ledger::{Doubts, Kind, Meta, PathSet, Standing, State},
    },
};

/// All of the marker but its standing and its folded findings.
pub fn remember(draft: &Draft, cost: f64) -> Meta {
    let case = draft.case;
    let run = &case.snapshot.run;
    let kind = kind(case);
    Meta {
        version: Meta::VERSION,
        kind,
        head: case.head().clone(),
        base: case.snapshot.change.base.clone(),
        persona: case.reviewer.id.clone(),
        instructions: case.settings.instructions.join(","),
        model: case.model().to_owned(),
        cost: to_hundredths_of_a_cent(cost),

        key: run.key.clone(),
        started_at: run.started_at,
        revision: Some(run.revision.clone()),
        run_url: Some(run.url.clone()),
        late: is_late(draft),

        standing: Standing::default(),
        doubts: doubts(draft, kind),
        unseen: PathSet::of(&draft.unreviewed.unseen),
        stale: stale(draft),
        ignored_digest: case.scope.files.ignored_digest(&case.diff),

        threads: serious_threads(draft),
        folded: Vec::new(),
        fixed: draft.screening.closings.fixed.clone(),
        answered: draft.screening.closings.answered.clone(),
        settled: settled(draft),
        reopened: reopened(draft),
        touched: touched(draft),
        moved: moved(case),

        distrusted: case.ledger.distrusted().to_vec(),
        // The review that sets this explains it to the reader, which is needed only once.
        cannot_resolve: draft.setbacks.has(Setback::CannotResolve)
            && !draft.ledger.cannot_resolve(),
    }
}

fn kind(case: &Case) -> Kind {
    if case.request().acceptance().is_some() {
        Kind::Accept
    } else if case.scope.needs_model {
        Kind::Pass
    } else {
        Kind::Restate
    }
}

fn to_hundredths_of_a_cent(dollars: f64) -> f64 {
    (dollars * 10_000.0).round() / 10_000.0
}

/// Whether a run that started after this one has posted its verdict in the meantime.
fn is_late(draft: &Draft) -> bool {
    let case = draft.case;
    let known = case.ledger.passes();
    draft
        .ledger
        .passes()
        .iter()
        .filter(|pass| pass.meta.kind != Kind::Accept)
        .filter(|pass| pass.meta.started_at > case.snapshot.run.started_at)
        .any(|pass| known.iter().all(|other| other.id != pass.id))
}

/// Only the model can clear a doubt, so a review without it carries over those of the last pass.
fn doubts(draft: &Draft, kind: Kind) -> Doubts {
    let case = draft.case;
    let carries_over = kind != Kind::Pass && !case.scope.files.reviewable.is_empty();
    match case.last_pass() {
        Some(last) if carries_over => last.doubts.clone(),
        _ => draft.screening.doubts.clone(),
    }
}

/// The two sets share one limit. Calling every file stale errs on the side of reviewing again.
fn stale(draft: &Draft) -> PathSet {
    if draft.unreviewed.count() > limits::UNREVIEWED_FILES {
        PathSet::all()
    } else {
        PathSet::of(&draft.unreviewed.stale)
    }
}

fn serious_threads(draft: &Draft) -> Vec<ThreadKey> {
    draft
        .inline_findings()
        .into_iter()
        .filter(|(_, finding)| finding.stands())
        .map(|(_, finding)| draft.thread_key(finding))
        .take(limits::THREADS)
        .collect()
}

/// The open findings that a person accepts, each with that person's login.
fn settled(draft: &Draft) -> Vec<(FindingId, String)> {
    let Some(acceptance) = draft.case.request().acceptance() else {
        return Vec::new();
    };
    let is_open = |id: &&FindingId| {
        let is_stored_as_open = draft
            .ledger
            .entry(id)
            .is_some_and(|entry| entry.state == State::Open);
        is_stored_as_open || draft.case.revived.contains(id)
    };
    let ids = acceptance.ids.iter().filter(is_open);
    ids.map(|id| (id.clone(), acceptance.by.clone())).collect()
}

/// The findings whose code has come back, unless this pass closes them again.
fn reopened(draft: &Draft) -> Vec<FindingId> {
    let revived = draft.case.revived.iter();
    revived
        .filter(|id| !draft.screening.closings.closes(id))
        .cloned()
        .collect()
}

/// The findings that stay open although the author changed their file. The next pass compares with
/// this head and would not see that change, so it could never accept that they are fixed.
fn touched(draft: &Draft) -> Vec<FindingId> {
    let case = draft.case;
    case.ledger
        .entries()
        .iter()
        .filter(|entry| entry.is_unfixed_item() && !entry.touched && case.touches(entry))
        .filter(|entry| !draft.screening.closings.closes(&entry.id))
        .map(|entry| entry.id.clone())
        .take(limits::TOUCHED_FINDINGS)
        .collect()
}

/// The findings whose file the author renamed. GitHub leaves their threads on the old path.
fn moved(case: &Case) -> Vec<(FindingId, String)> {
    let Some(delta) = &case.delta else {
        return Vec::new();
    };
    case.ledger
        .entries()
        .iter()
        .filter(|entry| entry.state != State::Fixed)
        .filter_map(|entry| Some((entry.id.clone(), delta.moved.get(&entry.path)?.clone())))
        .filter(|(_, path)| path.len() <= limits::RENAMED_PATH_BYTES)
        .take(limits::RENAMED_FINDINGS)
        .collect()
}
