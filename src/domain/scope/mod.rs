//! Which files a pass must cover, and how much of each the model is sent.

mod coverage;
mod files;
mod ignores;

use std::collections::HashSet;

use itertools::Itertools;

use self::{coverage::EarlierCoverage, files::Files};
pub use self::{
    coverage::{Assignment, Coverage, SinceLastPass, ToRead},
    files::{FIRST_REVIEW_NOTE, FileKind, leaves_an_exempt_path},
    ignores::{IgnoredBy, Ignores, glob_of_build_output},
};
use super::{
    diff::{Diff, File, delta::Delta},
    ledger::{Ledger, Meta, PathSet},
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
    /// The paths of the last pass whose edits the author has since taken out of what is reviewed.
    /// That is a change too, since the rest may need them.
    pub taken_back: Vec<String>,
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
        let earlier = EarlierCoverage {
            ledger,
            since,
            ignores: &ignores,
            ignored_then: last
                .zip(since)
                .and_then(|(last, since)| ignored_then(last, since.diff_then, &ignores)),
        };
        let coverage = coverage::assign(diff, &files.reviewable, &earlier);

        let fits = |assignment: &Assignment| {
            let file = &diff.files[assignment.file];
            let edit = since.and_then(|since| since.delta.files.get(&file.path));
            let extent = assignment.reading.extent(edit);
            files::fits_in_a_run(file, extent, settings.max_parts as usize)
        };
        let (mut assignments, too_large): (Vec<_>, Vec<_>) =
            coverage.iter().copied().partition(fits);
        let can_run = too_large.len() < coverage.len();
        let taken_back = match since {
            Some(since) if can_run => taken_back(since, diff, &snapshot.change, &ignores),
            _ => Vec::new(),
        };
        let has_changed = !taken_back.is_empty()
            || since.is_none_or(|since| has_edited(since.delta, diff, &assignments));
        let has_lost_an_exemption = earlier.ignored_then.as_ref().is_none_or(|ignored| {
            let was_ignored = ignored.matcher();
            let mut paths = assignments.iter().map(|it| &diff.files[it.file].path);
            paths.any(|path| was_ignored(path))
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
            Request::Accept(_) | Request::Status { .. } | Request::Fix(_) => false,
            // What an earlier pass left unreviewed waits for a person to ask, or for a real push.
            Request::Review {
                automatic: true, ..
            } => has_changed || has_lost_an_exemption,
            Request::Review {
                automatic: false, ..
            }
            | Request::Reply(_) => true,
        };
        Self {
            needs_model: is_worth_a_run && can_run,
            taken_back,
            too_large: too_large.iter().map(|it| it.file).collect(),
            ignores,
            files,
            coverage,
            assignments,
        }
    }

    /// For a local review, which a person has always asked for: what earlier ones left owed does
    /// not wait for a push, and neither does a question about a finding.
    pub fn take_up_what_is_owed(&mut self, has_a_question: bool) {
        let is_unseen = |it: &Assignment| it.coverage != Coverage::Doubted;
        let can_run = self.too_large.len() < self.coverage.len();
        let has_news = self.assignments.iter().any(is_unseen) || !self.taken_back.is_empty();
        self.needs_model = can_run && (has_news || has_a_question);
    }

    /// Whether the head has a change that the model has yet to be shown.
    pub fn has_unseen_code(&self) -> bool {
        let is_unseen = |it: &Assignment| matches!(it.coverage, Coverage::Unseen | Coverage::Stale);
        let mut reviewable = self
            .coverage
            .iter()
            .filter(|it| !self.too_large.contains(&it.file));
        reviewable.any(is_unseen) || !self.taken_back.is_empty()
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
            reading: ToRead::Whole,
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

/// See [`EarlierCoverage::ignored_then`]. `diff` is that of the `last` pass.
fn ignored_then(last: &Meta, diff: &Diff, ignores: &Ignores) -> Option<PathSet> {
    if last.is_from_typescript() {
        // It did not say, and ignored these unless it was told otherwise.
        let paths = diff.files.iter().map(|file| file.path.as_str());
        let built =
            paths.filter(|path| glob_of_build_output(path).is_some() || path.ends_with(".map"));
        return Some(PathSet::of(&built.collect::<Vec<_>>()));
    }
    let digest_today = || Files::sort(diff, ignores).ignored_digest(diff);
    if last.ignored_digest.is_empty() || last.ignored_digest == digest_today() {
        return Some(PathSet::default());
    }
    Some(last.ignored_paths.clone()).filter(|paths| !paths.is_empty())
}

/// Whether the author has changed a file that is reviewed.
fn has_edited(delta: &Delta, diff: &Diff, readable: &[Assignment]) -> bool {
    let was_edited = |it: &Assignment| delta.files.contains_key(&diff.files[it.file].path);
    readable.iter().any(was_edited)
}

/// See [`Scope::taken_back`]. A file has left the change, or has moved to where it is not reviewed.
fn taken_back(
    since: SinceLastPass,
    diff: &Diff,
    change: &Change,
    ignores: &Ignores,
) -> Vec<String> {
    let is_reviewed = |diff: &Diff, path: &str| {
        let file = diff.file(path);
        file.is_some_and(|file| FileKind::of(file, ignores) == FileKind::Reviewable)
    };
    let reverted = since.delta.reverted.iter();
    let reverted = reverted.filter(|path| !change.taken_in.contains(*path));
    let moved = since.delta.moved.iter();
    let moved_away = moved.filter_map(|(then, now)| (!is_reviewed(diff, now)).then_some(then));
    reverted
        .chain(moved_away)
        .filter(|path| is_reviewed(since.diff_then, path))
        .cloned()
        .sorted()
        .collect()
}
