//! Which files a pass must cover, and how much of each the model is sent.

mod coverage;
mod files;
mod ignores;
mod size;

use std::collections::HashSet;

use self::{coverage::Earlier, files::Files};
pub use self::{
    coverage::{Assignment, Coverage, Reading, SinceLastPass},
    files::{FileKind, leaves_an_exempt_path},
    ignores::{IgnoredBy, Ignores},
    size::FIRST_REVIEW_NOTE,
};
use super::{
    diff::{Diff, File, delta::Delta},
    ledger::{Ledger, Meta},
    request::{Request, Run},
    settings::Settings,
    severity::Severity,
    snapshot::{Change, Snapshot},
};

#[derive(Debug)]
pub struct Scope {
    pub ignores: Ignores,
    pub files: Files,
    /// Every reviewable file, in the diff's order, as earlier passes have left it.
    pub coverage: Vec<Assignment>,
    /// What the model is sent.
    pub assignments: Vec<Assignment>,
    /// The files that no run can finish, since each alone has more parts than `max_parts`.
    pub too_large: HashSet<usize>,
    /// Whether the change goes to the model at all.
    pub needs_model: bool,
}

impl Scope {
    pub fn new(
        snapshot: &Snapshot,
        settings: &Settings,
        diff: &Diff,
        ledger: &Ledger,
        since: Option<SinceLastPass>,
    ) -> Self {
        let run = &snapshot.run;
        let ignores = Ignores::new(settings, &snapshot.guidance);
        let files = Files::sort(diff, &ignores);

        let last = ledger.last().map(|pass| &pass.meta);
        let earlier = Earlier {
            ledger,
            since,
            ignores: &ignores,
            ignored_the_same: last
                .zip(since)
                .is_some_and(|(last, since)| ignored_the_same(last, since, &ignores)),
        };
        let coverage = coverage::assign(diff, &files.reviewable, &earlier);

        let fits = |assignment: &Assignment| {
            let file = &diff.files[assignment.file];
            let edit = since.and_then(|since| since.delta.files.get(&file.path));
            let extent = assignment.reading.extent(edit);
            size::fits_in_a_run(file, extent, settings.max_parts as usize)
        };
        let (mut assignments, too_large): (Vec<_>, Vec<_>) =
            coverage.iter().copied().partition(fits);
        let has_changed = since.is_none_or(|since| {
            has_edited(since.delta, diff, &assignments)
                || has_vacated(since.delta, &snapshot.change, &ignores)
        });

        if wants_close_look(run) {
            read_whole_files(&mut assignments, fits);
        }
        let nothing_is_owed = !has_changed && !assignments.iter().any(Assignment::is_owed);
        let wants_another_look =
            !run.request.is_automatic() && (wants_close_look(run) || nothing_is_owed);
        if !wants_another_look {
            assignments.retain(Assignment::is_owed);
        } else if !settings.admits_anywhere(Severity::Critical) {
            // The policy admits nothing in an unchanged file, so only its open findings are worth
            // a look.
            let open: HashSet<_> = ledger.open_items().map(|entry| &*entry.path).collect();
            let has_open_finding = |file: &File| file.paths().any(|path| open.contains(path));
            assignments.retain(|it| it.is_owed() || has_open_finding(&diff.files[it.file]));
        }

        let is_worth_a_run = match run.request {
            Request::Accept(_) | Request::Status { .. } => false,
            // What an earlier pass left unreviewed waits for a person to ask, or for a real push.
            Request::Review {
                automatic: true, ..
            } => has_changed || !earlier.ignored_the_same,
            Request::Review {
                automatic: false, ..
            }
            | Request::Reply(_) => true,
        };
        Self {
            needs_model: is_worth_a_run && too_large.len() < coverage.len(),
            too_large: too_large.iter().map(|it| it.file).collect(),
            ignores,
            files,
            coverage,
            assignments,
        }
    }

    /// That of the file at this index of the diff, if it is reviewable.
    pub fn coverage_of(&self, file: usize) -> Option<Coverage> {
        let at = self.coverage.binary_search_by_key(&file, |it| it.file);
        Some(self.coverage[at.ok()?].coverage)
    }

    /// The indexes of the files that have this coverage.
    pub fn files_with(&self, coverage: Coverage) -> impl Iterator<Item = usize> {
        self.coverage
            .iter()
            .filter(move |assignment| assignment.coverage == coverage)
            .map(|assignment| assignment.file)
    }
}

/// A file that would then be too large is still read where it has changed.
fn read_whole_files(assignments: &mut [Assignment], fits: impl Fn(&Assignment) -> bool) {
    for assignment in assignments {
        let whole = Assignment {
            reading: Reading::Whole,
            ..*assignment
        };
        if fits(&whole) {
            *assignment = whole;
        }
    }
}

/// Whether a person asked for more than a look at what is new. A push to a pull request with the
/// deep label is no such request.
fn wants_close_look(run: &Run) -> bool {
    let asked_for_depth = run.deep && !run.request.is_automatic();
    asked_for_depth || run.request.focus().is_some()
}

/// Whether today's settings ignore the same files of the last pass's diff as its own did.
fn ignored_the_same(last: &Meta, since: SinceLastPass, ignores: &Ignores) -> bool {
    if last.is_from_typescript() {
        return true;
    }
    last.ignored_digest == Files::sort(since.diff_then, ignores).ignored_digest(since.diff_then)
}

/// Whether the author has changed a file that is reviewed.
fn has_edited(delta: &Delta, diff: &Diff, readable: &[Assignment]) -> bool {
    let was_edited = |it: &Assignment| delta.files.contains_key(&diff.files[it.file].path);
    readable.iter().any(was_edited)
}

/// Whether the author has taken back or moved a file that was reviewed, which the rest may need.
fn has_vacated(delta: &Delta, change: &Change, ignores: &Ignores) -> bool {
    let taken_back = delta
        .reverted
        .iter()
        .filter(|path| !change.taken_in.contains(*path));
    taken_back
        .chain(delta.moved.keys())
        .any(|path| !ignores.path(path))
}
