//! What a review stores for later passes.

use itertools::Itertools;

use super::{Draft, placing::Setback};
use crate::{
    base::limits::{marker as limits, page},
    domain::{
        case::Case,
        ids::{FindingId, ThreadKey},
        latest::Latest,
        ledger::{
            AcceptedFiles, ClosedThread, Doubts, Entry, Kind, Meta, PathSet, State, StatedReason,
            StoredStanding, ThreadLeft,
        },
        receipts::{Receipt, WhyOwed},
        scope::{Assignment, Coverage},
    },
    review::screen::Screening,
};

/// All of the marker but its standing, its closed threads, its overview and the findings that it
/// lists.
pub fn remember(draft: &Draft, accepted: Vec<AcceptedFiles>) -> Meta {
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
        cost: draft.evidence.usage().stored_cost(),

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
        ignored_paths: ignored_paths(case),
        accepted,

        threads: serious_threads(draft),
        copies: Vec::new(),
        folded: Vec::new(),
        repeats: Vec::new(),
        raised: closings.raised.clone(),
        fixed: closings.fixed.clone(),
        before_fix: before_fix(draft),
        answered: closings.answered.clone(),
        settled: closings.settled.clone(),
        dismissed: closings.dismissed.clone(),
        closed_threads: Vec::new(),
        reason: stated_reason(case),
        overview: None,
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

fn stated_reason(case: &Case) -> Option<StatedReason> {
    let acceptance = case.request().acceptance()?;
    let text = acceptance.reason.clipped(page::REASON_CHARS).as_if_posted();
    (!text.is_blank()).then(|| StatedReason {
        ids: acceptance.ids.iter().unique().cloned().collect(),
        by: acceptance.by.clone(),
        text,
    })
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
            Receipt::Owed(WhyOwed::Unreviewed | WhyOwed::TooLarge)
                | Receipt::Accepted(WhyOwed::TooLarge)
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

fn ignored_paths(case: &Case) -> PathSet {
    match &case.scope.files.ignored_paths(&case.diff)[..] {
        paths if paths.len() > limits::IGNORED_FILES => PathSet::default(),
        paths => PathSet::of(paths),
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

/// For each serious finding that a change of its file has fixed, the blobs that the file had.
fn before_fix(draft: &Draft) -> Vec<(FindingId, String)> {
    let case = draft.case;
    let blobs_of = |entry: &Entry| {
        let id = entry.id.clone();
        let blobs = case.blobs_before_fix(entry).into_iter();
        blobs.map(move |blob| (id.clone(), blob))
    };
    let fixed = case.ledger.entries_named(&draft.screening.closings.fixed);
    fixed
        .filter(|entry| entry.severity.is_serious())
        .flat_map(blobs_of)
        .take(limits::FIXED_BLOBS)
        .collect()
}

/// The threads of the findings that this pass closes, and those that earlier runs had to leave
/// open. They are resolved before the review is posted, so that it can say how they were left.
pub fn closed_threads(draft: &Draft) -> Vec<ClosedThread> {
    let has_failed = draft.setbacks.has(Setback::ThreadsLeftOpen);
    let is_worth_a_retry = !has_failed && !draft.ledger.cannot_resolve();
    let closed_thread = |entry: &Entry| {
        let thread = entry.thread?;
        let closes_now = draft.screening.closings.closes(&entry.id);
        let is_overdue = thread.left_open && (thread.resolved || is_worth_a_retry);
        let left = match (thread.resolved, has_failed) {
            (true, _) => ThreadLeft::Resolved,
            (false, true) => ThreadLeft::Open,
            (false, false) => ThreadLeft::ResolvedByPavo,
        };
        (closes_now || is_overdue).then(|| ClosedThread {
            id: entry.id.clone(),
            short_id: entry.short_id.clone(),
            left,
        })
    };
    let entries = draft.ledger.entries().iter();
    entries
        // People have yet to read an answer, so its thread stays open.
        .filter(|entry| !matches!(entry.state, State::Open | State::Answered))
        .filter_map(closed_thread)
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
        .filter(|entry| draft.ledger.awaits_a_fix(entry) && !entry.touched)
        .filter(is_touched)
        .filter(|entry| !draft.screening.closings.closes(&entry.id))
        .map(lasting_id)
        .take(limits::TOUCHED_FINDINGS)
        .collect()
}

/// The findings whose file the author renamed. GitHub leaves their threads on the old path.
fn moved(draft: &Draft) -> Vec<(FindingId, String)> {
    let case = draft.case;
    // Otherwise the next pass compares with an earlier head, and sees the rename if it still
    // stands.
    let gives_coverage = !draft.latest.is_late && kind(case) != Kind::Accept;
    let Some(delta) = case.delta.as_ref().filter(|_| gives_coverage) else {
        return Vec::new();
    };
    let entries = case.ledger.entries().iter();
    entries
        // A fixed finding is followed too, in case it comes back, but only if there is room.
        .filter(|entry| entry.state != State::Fixed || entry.severity.is_serious())
        .sorted_by_key(|entry| entry.state == State::Fixed)
        .filter_map(|entry| Some((lasting_id(entry), delta.moved.get(&entry.path)?.clone())))
        .filter(|(_, path)| path.len() <= limits::RENAMED_PATH_BYTES)
        .take(limits::RENAMED_FINDINGS)
        .collect()
}

/// The id by which a finding is still known once its thread is deleted.
fn lasting_id(entry: &Entry) -> FindingId {
    entry.short_id.clone()
}

/// A doubt stands until a run has looked again at its files, so a pass takes over those of others.
pub fn add_doubts_of_other_passes(case: &Case, latest: &Latest, screening: &mut Screening) {
    // No later pass builds on a late one, so it has nothing to hand on.
    if latest.is_late || case.scope.files.reviewable.is_empty() {
        return;
    }
    if !case.scope.needs_model && case.last_pass().is_some() {
        for meta in case.ledger.doubting_passes() {
            screening.doubts.add(&meta.doubts);
        }
        let files = case.scope.files_with(Coverage::Doubted);
        let paths = files.map(|at| case.diff.files[at].path.clone());
        screening.doubted.extend(paths);
    }

    // This run did not know of these, and so did not set out to clear them.
    let may_hide_a_finding =
        |meta: &&Meta| meta.kind == Kind::Pass && meta.doubts.may_hide_a_finding();
    for meta in latest.other_passes.iter().filter(may_hide_a_finding) {
        screening.doubts.add(&meta.doubts);
        let doubted = meta.doubted_files();
        let is_doubted = doubted.matcher();
        let paths = case.paths(&case.scope.files.reviewable).into_iter();
        let paths = paths.filter(|path| is_doubted(path) || !meta.is_for(case.head()));
        screening.doubted.extend(paths.map(str::to_owned));
    }
}
