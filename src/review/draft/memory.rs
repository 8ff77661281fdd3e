//! What a review stores for later passes.

use itertools::Itertools;

use super::{Draft, setbacks::Setback};
use crate::{
    base::limits::marker as limits,
    domain::{
        case::Case,
        ids::{FindingId, ThreadKey},
        ledger::{Doubts, Entry, Kind, Meta, PathSet, State, StoredStanding},
        receipts::{Cause, Receipt},
        scope::{Assignment, Coverage},
    },
};

/// As many hex digits as git itself shows of a blob's id.
const BLOB_DIGITS: usize = 7;

/// All of the marker but its standing and its folded findings.
pub fn remember(draft: &Draft, cost: f64) -> Meta {
    let case = draft.case;
    let run = &case.snapshot.run;
    let closings = &draft.screening.closings;
    let (unseen, stale) = unreviewed(draft);
    Meta {
        version: Meta::VERSION,
        kind: kind(case),
        head: case.head().clone(),
        base: case.snapshot.change.base.clone(),
        persona: case.reviewer.id.clone(),
        instructions: case.settings.instructions.join(","),
        model: case.strength.model.clone(),
        cost,

        key: run.key.clone(),
        started_at: run.started_at,
        revision: Some(run.revision.clone()),
        run_url: Some(run.url.clone()),
        late: draft.latest.is_late,

        standing: StoredStanding::default(),
        unfinished: false,
        doubts: doubts(draft),
        doubted: doubted(draft),
        unseen,
        stale,
        ignored_digest: case.scope.files.ignored_digest(&case.diff),

        threads: serious_threads(draft),
        folded: Vec::new(),
        repeats: Vec::new(),
        raised: closings.raised.clone(),
        fixed: closings.fixed.clone(),
        before_fix: before_fix(draft),
        answered: closings.answered.clone(),
        settled: closings.settled.clone(),
        dismissed: closings.dismissed.clone(),
        author_may_accept: case.settings.author_may_accept,
        reopened: reopened(draft),
        touched: touched(draft),
        moved: moved(draft),

        distrusted: case.ledger.distrusted().to_vec(),
        // The review that sets this explains it to the reader, which is needed only once.
        cannot_resolve: draft.setbacks.has(Setback::CannotResolve)
            && !draft.ledger.cannot_resolve(),
    }
}

fn kind(case: &Case) -> Kind {
    if case.request().is_recount() {
        Kind::Accept
    } else if case.scope.needs_model {
        Kind::Pass
    } else {
        Kind::Restate
    }
}

fn doubts(draft: &Draft) -> Doubts {
    let doubts = draft.screening.doubts.clone();
    Doubts {
        // The run that has the last word made its own judgement.
        unjudged: doubts.unjudged && !draft.latest.is_late,
        ..doubts
    }
}

fn doubted(draft: &Draft) -> PathSet {
    let paths = draft.screening.doubted.iter().map(String::as_str);
    let paths: Vec<_> = paths.unique().collect();
    // At a newer head the files may have other paths. To name none is to doubt them all.
    if draft.latest.is_outdated() || paths.len() > limits::DOUBTED_FILES {
        return PathSet::default();
    }
    PathSet::of(&paths)
}

/// The files that are still to be shown: those that no pass has covered, and the others.
fn unreviewed(draft: &Draft) -> (PathSet, PathSet) {
    let is_to_be_shown = |assignment: &&Assignment| {
        matches!(
            draft.receipts.of(assignment.file),
            Receipt::Owed(Cause::Unreviewed | Cause::TooLarge)
        )
    };
    let mut unseen = Vec::new();
    let mut stale = Vec::new();
    for assignment in draft.case.scope.coverage.iter().filter(is_to_be_shown) {
        let path = draft.case.diff.files[assignment.file].path.as_str();
        match assignment.coverage {
            Coverage::Unseen => unseen.push(path),
            Coverage::Doubted | Coverage::Stale | Coverage::Covered => stale.push(path),
        }
    }

    // The two sets share one limit. Calling every file stale errs on the side of reviewing again.
    if unseen.len() + stale.len() > limits::UNREVIEWED_FILES {
        return (PathSet::of(&unseen), PathSet::all());
    }
    (PathSet::of(&unseen), PathSet::of(&stale))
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

/// For each serious finding that a change of its file has fixed, the blob that the file had.
fn before_fix(draft: &Draft) -> Vec<(FindingId, String)> {
    let case = draft.case;
    let blob_before = |entry: &Entry| {
        let then = case.earlier_diff.as_ref()?.file(&entry.path)?.head_blob();
        let now = case.diff.file(case.current_path(entry));
        let is_another = now.is_none_or(|file| file.head_blob() != then);
        let blob = then.get(..BLOB_DIGITS).filter(|_| is_another)?;
        Some((entry.id.clone(), blob.to_owned()))
    };
    let fixed = draft.screening.closings.fixed.iter();
    fixed
        // What came back in this very pass was fixed in that blob.
        .filter(|id| !case.revived.contains(id))
        .filter_map(|id| case.ledger.entry(id))
        .filter(|entry| entry.severity.is_serious())
        .filter_map(blob_before)
        .take(limits::FIXED_BLOBS)
        .collect()
}

/// The findings that have come back, unless this pass closes them again.
fn reopened(draft: &Draft) -> Vec<FindingId> {
    let revived = draft.latest.revived.iter();
    revived
        .filter(|id| !draft.screening.closings.closes(id))
        .cloned()
        .collect()
}

/// The findings that stay open although the author changed their file. The next pass compares with
/// this head and would not see that change, so it could never accept that they are fixed.
fn touched(draft: &Draft) -> Vec<FindingId> {
    let case = draft.case;
    let others = &draft.latest.other_passes;
    let missed_a_head = others.iter().any(|meta| !meta.is_for(case.head()));
    let is_touched = |entry: &&Entry| match case.ledger.entry(&entry.id) {
        Some(known) => case.touches(known),
        // It was found in the meantime, and nothing has compared that head with this one.
        None => missed_a_head,
    };
    let entries = draft.ledger.entries().iter();
    entries
        .filter(|entry| entry.is_unfixed_item() && !entry.touched)
        .filter(is_touched)
        .filter(|entry| !draft.screening.closings.closes(&entry.id))
        .map(|entry| entry.id.clone())
        .take(limits::TOUCHED_FINDINGS)
        .collect()
}

/// The findings whose file the author renamed. GitHub leaves their threads on the old path.
fn moved(draft: &Draft) -> Vec<(FindingId, String)> {
    let case = draft.case;
    let Some(delta) = case.delta.as_ref().filter(|_| !draft.latest.is_late) else {
        return Vec::new();
    };
    let entries = case.ledger.entries().iter();
    entries
        // A fixed finding is followed too, in case it comes back, but only if there is room.
        .filter(|entry| entry.state != State::Fixed || entry.severity.is_serious())
        .sorted_by_key(|entry| entry.state == State::Fixed)
        .filter_map(|entry| Some((entry.id.clone(), delta.moved.get(&entry.path)?.clone())))
        .filter(|(_, path)| path.len() <= limits::RENAMED_PATH_BYTES)
        .take(limits::RENAMED_FINDINGS)
        .collect()
}
