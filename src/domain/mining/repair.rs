//! What a fix did to the product's code, and the lines whose author is suspected.

use itertools::Itertools;

use super::{code, code::CodeEdit};
use crate::{
    base::limits::backtest as limits,
    domain::{
        diff::{Diff, File, Line},
        ids::CommitId,
        scope::Ignores,
    },
};

pub struct Repair<'a> {
    pub(super) edits: Vec<CodeEdit<'a>>,
}

/// A line as it was just before the fix.
#[derive(Clone, Copy)]
pub struct Suspect<'a> {
    /// The edit that deletes it, or that adds code beside it.
    pub(super) edit: &'a CodeEdit<'a>,
    pub(super) line: Line<'a>,
}

/// Where a line comes from, as `git blame` sees it.
#[derive(Clone)]
pub struct Origin {
    pub commit: CommitId,
    /// Its number in that commit.
    pub line: u32,
}

impl<'a> Repair<'a> {
    /// `None` if the diff changes no code of the product.
    pub fn of(diff: &'a Diff<'a>, ignores: &Ignores) -> Option<Self> {
        let edits = code::edits(diff, ignores);
        (!edits.is_empty()).then_some(Self { edits })
    }

    /// A larger fix changes more than the defect, so its lines lead to innocent changes too.
    pub fn is_small(&self) -> bool {
        let files = self.edits.iter().map(|edit| &edit.file.path).dedup();
        let deleted: usize = self.edits.iter().map(|edit| edit.deleted.len()).sum();
        let added: usize = self.edits.iter().map(|edit| edit.added.len()).sum();
        files.count() <= limits::FIX_FILES
            && deleted <= limits::FIX_DELETED_LINES
            && added <= limits::FIX_ADDED_LINES
    }

    /// The lines that it deletes or, if it only adds code, those around that code.
    pub fn suspects(&self) -> Vec<Suspect<'_>> {
        let only_adds = self.edits.iter().all(|edit| edit.deleted.is_empty());
        let mut suspects = Vec::new();
        for edit in &self.edits {
            let lines = if only_adds {
                &edit.neighbours
            } else {
                &edit.deleted
            };
            suspects.extend(lines.iter().map(|&line| Suspect { edit, line }));
        }
        suspects
    }
}

impl<'a> Suspect<'a> {
    /// Before the fix.
    pub fn path(&self) -> &'a str {
        let File { path, old_path, .. } = self.edit.file;
        old_path.as_ref().unwrap_or(path)
    }

    /// Before the fix.
    pub fn number(&self) -> u32 {
        self.line.old
    }
}
