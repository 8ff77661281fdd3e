//! How far earlier passes have covered each file.

use std::collections::HashMap;

use crate::domain::{
    diff::{Diff, delta::Delta},
    ledger::Meta,
};

/// How far a file has been reviewed. The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Coverage {
    /// No pass has covered it.
    Unseen,
    /// It was covered, but not as it is now.
    Stale,
    /// It was covered as it is now, so approval does not wait for it.
    Covered,
}

/// What a review of a file has to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Whole,
    /// Only what the author changed since the last pass. The rest is covered.
    NewLines,
}

/// A file that the model is sent.
#[derive(Clone, Copy, Debug)]
pub struct Assignment {
    /// Its index in the diff.
    pub file: usize,
    pub coverage: Coverage,
    pub reading: Reading,
}

/// The last pass, as far as this one can build on it.
pub struct LastPass<'a> {
    pub meta: &'a Meta,
    /// What the author changed since, if that is known.
    pub delta: Option<&'a Delta>,
    /// Whether what it covered still counts as covered.
    pub still_counts: bool,
}

/// An assignment for each of `files`, which are indexes into `diff`.
pub fn assign(diff: &Diff, files: &[usize], last: Option<LastPass>) -> Vec<Assignment> {
    let Some(last) = last else {
        let unseen = |&file| Assignment {
            file,
            coverage: Coverage::Unseen,
            reading: Reading::Whole,
        };
        return files.iter().map(unseen).collect();
    };

    let was_unseen = last.meta.unseen.matcher();
    let was_stale = last.meta.stale.matcher();
    let renames = last.delta.iter().flat_map(|delta| &delta.moved);
    let former_paths: HashMap<_, _> = renames.map(|(then, now)| (now, then)).collect();

    let assign_file = |&file: &usize| {
        let path = &diff.files[file].path;
        let path_then = former_paths.get(path).copied().unwrap_or(path);
        let edit = last.delta.and_then(|delta| delta.files.get(path));
        let is_new_to_the_change = edit.is_some_and(|edit| edit.is_new_file);

        let (coverage, reading) = if is_new_to_the_change || was_unseen(path_then) {
            (Coverage::Unseen, Reading::Whole)
        } else if !last.still_counts || was_stale(path_then) {
            (Coverage::Stale, Reading::Whole)
        } else if edit.is_some() {
            (Coverage::Stale, Reading::NewLines)
        } else {
            (Coverage::Covered, Reading::Whole)
        };
        Assignment {
            file,
            coverage,
            reading,
        }
    };
    files.iter().map(assign_file).collect()
}
