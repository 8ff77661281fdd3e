//! How far earlier passes have covered each file.
//!
//! A pass stores no list of what it saw, which would not fit in a marker. It stores its base, its
//! head and what it left owed, and every other reviewable file of that diff was seen.

use std::collections::HashMap;

use super::{files::FileKind, ignores::Ignores};
use crate::domain::{
    diff::{
        Diff,
        delta::{Delta, FileDelta},
        render::Extent,
    },
    ledger::{Ledger, PathSet},
};

/// How far a file has been reviewed. The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Coverage {
    /// No pass has covered it.
    Unseen,
    /// It was shown as it is now, but the answer left a doubt.
    Doubted,
    /// It was covered, but not as it is now.
    Stale,
    /// It was covered as it is now, so approval does not wait for it.
    Covered,
}

/// What a review of a file has to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToRead {
    Whole,
    /// Only what the author changed since the last pass. The rest is covered.
    NewLines,
}

/// A reviewable file, and what a review of it takes.
#[derive(Clone, Copy, Debug)]
pub struct Assignment {
    /// Its index in the diff.
    pub file: usize,
    pub coverage: Coverage,
    pub reading: ToRead,
}

impl Assignment {
    pub fn is_owed(&self) -> bool {
        self.coverage != Coverage::Covered
    }
}

impl ToRead {
    /// `edit` is what the author changed in the file since the last pass.
    pub fn extent(self, edit: Option<&FileDelta>) -> Extent<'_> {
        match (self, edit) {
            (Self::NewLines, Some(edit)) => Extent::Since(edit),
            (_, edit) => Extent::Whole(edit),
        }
    }
}

/// How the change has moved on since the last pass.
#[derive(Clone, Copy)]
pub struct SinceLastPass<'a> {
    pub diff_then: &'a Diff<'a>,
    pub delta: &'a Delta,
}

/// What this pass can build on.
pub struct EarlierCoverage<'a> {
    pub ledger: &'a Ledger,
    /// `None` if the last pass's diff is not known.
    pub since: Option<SinceLastPass<'a>>,
    pub ignores: &'a Ignores,
    /// The files that the last pass ignored and today's settings may not. `None` if nothing tells.
    pub ignored_then: Option<PathSet>,
}

/// An assignment for each of `files`, which are indexes into `diff`.
pub fn assign(diff: &Diff, files: &[usize], earlier: &EarlierCoverage) -> Vec<Assignment> {
    let Some(last) = earlier.ledger.last().map(|pass| &pass.meta) else {
        let unseen = |&file| Assignment {
            file,
            coverage: Coverage::Unseen,
            reading: ToRead::Whole,
        };
        return files.iter().map(unseen).collect();
    };

    let was_unseen = last.unseen.matcher();
    let was_stale = last.stale.matcher();
    let was_ignored = earlier.ignored_then.as_ref().map(PathSet::matcher);
    let doubted: Vec<_> = earlier
        .ledger
        .doubting_passes()
        .map(|meta| meta.doubted_files())
        .collect();
    let doubted: Vec<_> = doubted.iter().map(|paths| paths.matcher()).collect();

    let delta = earlier.since.map(|since| since.delta);
    let renames = delta.iter().flat_map(|delta| &delta.moved);
    let former_paths: HashMap<_, _> = renames.map(|(then, now)| (now, then)).collect();

    let assign_file = |&file: &usize| {
        let path = &diff.files[file].path;
        let path_then = former_paths.get(path).copied().unwrap_or(path);
        let edit = delta.and_then(|delta| delta.files.get(path));

        let is_new_to_the_change = edit.is_some_and(|edit| edit.is_new_file);
        let was_exempt = earlier.was_exempt(path_then)
            || was_ignored.as_ref().is_some_and(|holds| holds(path_then));
        let was_never_shown = is_new_to_the_change || was_unseen(path_then) || was_exempt;
        let is_doubted = doubted.iter().any(|holds| holds(path_then));
        let has_receipt = was_ignored.is_some() && !was_stale(path_then);

        let (coverage, reading) = if was_never_shown {
            (Coverage::Unseen, ToRead::Whole)
        } else if !has_receipt {
            (Coverage::Stale, ToRead::Whole)
        } else {
            since_receipt(edit, is_doubted)
        };
        Assignment {
            file,
            coverage,
            reading,
        }
    };
    files.iter().map(assign_file).collect()
}

/// For a file that was shown, as it then was, by the last pass or one before.
fn since_receipt(edit: Option<&FileDelta>, is_doubted: bool) -> (Coverage, ToRead) {
    match (edit, is_doubted) {
        (None, false) => (Coverage::Covered, ToRead::Whole),
        (None, true) => (Coverage::Doubted, ToRead::Whole),
        (Some(edit), false) if !edit.is_partial => (Coverage::Stale, ToRead::NewLines),
        (Some(_), _) => (Coverage::Stale, ToRead::Whole),
    }
}

impl EarlierCoverage<'_> {
    /// Whether the last pass had this file and did not have it read. That never counts as seen.
    fn was_exempt(&self, path_then: &str) -> bool {
        let file = self.since.and_then(|since| since.diff_then.file(path_then));
        file.is_some_and(|file| FileKind::of(file, self.ignores) != FileKind::Reviewable)
    }
}
