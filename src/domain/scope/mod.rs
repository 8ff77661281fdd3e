//! Which files a pass must cover, and how much of each the model is sent.

mod coverage;
mod files;
mod ignores;

use std::collections::HashSet;

use self::{coverage::LastPass, files::Files};
pub use self::{
    coverage::{Assignment, Coverage, Reading},
    ignores::{IgnoredBy, Ignores},
};
use super::{
    diff::{Diff, delta::Delta},
    ledger::{Ledger, Meta},
    request::{Request, Run},
    settings::Settings,
    severity::Severity,
    snapshot::Snapshot,
};

#[derive(Debug)]
pub struct Scope {
    pub ignores: Ignores,
    pub files: Files,
    /// What the model is sent.
    pub assignments: Vec<Assignment>,
    /// Whether the change goes to the model at all.
    pub needs_model: bool,
}

/// How the change has moved on since the last pass.
#[derive(Clone, Copy)]
pub struct SinceLastPass<'a> {
    pub diff_then: &'a Diff<'a>,
    pub delta: &'a Delta,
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
        let ignores = Ignores::new(settings, &snapshot.guidance.attributes);
        let files = Files::sort(diff, &ignores);

        let last = ledger.last().map(|pass| &pass.meta);
        let ignores_are_same = last
            .zip(since)
            .is_some_and(|(last, since)| ignored_the_same(last, since, &ignores));
        let last = last.map(|meta| LastPass {
            meta,
            delta: since.map(|since| since.delta),
            still_counts: ignores_are_same && !meta.doubts.need_full_review(),
        });
        let assignments = coverage::assign(diff, &files.reviewable, last);
        let has_changed =
            since.is_none_or(|since| has_changed(since.delta, diff, &files, &ignores));

        let is_worth_a_run = match run.request {
            Request::Accept(_) => false,
            // What an earlier pass left unreviewed waits for a person to ask, or for a real push.
            Request::Review {
                automatic: true, ..
            } => has_changed || !ignores_are_same,
            Request::Review {
                automatic: false, ..
            }
            | Request::Reply(_) => true,
        };
        let mut scope = Self {
            needs_model: is_worth_a_run && !files.reviewable.is_empty(),
            ignores,
            files,
            assignments,
        };

        if wants_close_look(run) {
            scope.read_whole_files();
        }
        let nothing_is_owed = !has_changed && scope.is_all_covered();
        let wants_another_look =
            !run.request.is_automatic() && (wants_close_look(run) || nothing_is_owed);
        if !wants_another_look {
            scope.skip_covered_files(|_| false);
        } else if !settings.admits_anywhere(Severity::Critical) {
            // The policy admits nothing in an unchanged file, so only its open findings are worth
            // a look.
            let open: HashSet<_> = ledger
                .open_items()
                .map(|entry| entry.path.as_str())
                .collect();
            scope.skip_covered_files(|at| diff.files[at].paths().any(|path| open.contains(path)));
        }
        scope
    }

    /// The indexes of the assigned files that have this coverage.
    pub fn files_with(&self, coverage: Coverage) -> impl Iterator<Item = usize> {
        self.assignments
            .iter()
            .filter(move |assignment| assignment.coverage == coverage)
            .map(|assignment| assignment.file)
    }

    fn is_all_covered(&self) -> bool {
        self.files_with(Coverage::Covered).count() == self.assignments.len()
    }

    fn read_whole_files(&mut self) {
        for assignment in &mut self.assignments {
            assignment.reading = Reading::Whole;
        }
    }

    fn skip_covered_files(&mut self, is_exception: impl Fn(usize) -> bool) {
        self.assignments.retain(|assignment| {
            assignment.coverage != Coverage::Covered || is_exception(assignment.file)
        });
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
    let files_then = Files::sort(since.diff_then, ignores);
    last.is_from_typescript() || last.ignored_digest == files_then.ignored_digest(since.diff_then)
}

/// Whether the author has changed anything that is reviewed.
fn has_changed(delta: &Delta, diff: &Diff, files: &Files, ignores: &Ignores) -> bool {
    let was_edited = |&at: &usize| delta.files.contains_key(&diff.files[at].path);
    files.reviewable.iter().any(was_edited) || delta.reverted.iter().any(|path| !ignores.path(path))
}
