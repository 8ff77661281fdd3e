//! A subject, with the two diffs that lead to its tree. They number the tree's lines alike.

use std::cell::OnceCell;

use itertools::Itertools;

use super::{subject::Subject, version::Version};
use crate::{
    base::{error::Result, paths, text::Untrusted},
    domain::{
        diff::{Diff, File},
        ledger::names_in,
    },
};

pub struct Work<'a> {
    pub subject: &'a Subject,
    /// From its base, and within its paths.
    pub reviewed: Diff<'a>,
    /// From the start of the branch. What that start already holds is nobody's work any longer.
    pub(super) whole: Diff<'a>,
    pub(super) reviewed_patch: &'a str,
    pub(super) whole_patch: &'a str,
    version_of_all: OnceCell<Version>,
}

impl<'a> Work<'a> {
    /// Without `whole_patch`, the reviewed one is all that there is.
    pub fn new(
        subject: &'a Subject,
        reviewed_patch: &'a str,
        whole_patch: Option<&'a str>,
    ) -> Result<Self> {
        let whole_patch = whole_patch.unwrap_or(reviewed_patch);
        Ok(Self {
            subject,
            reviewed: Diff::parse(reviewed_patch)?,
            whole: Diff::parse(whole_patch)?,
            reviewed_patch,
            whole_patch,
            version_of_all: OnceCell::new(),
        })
    }

    /// What the branch does to the file that has this path, or had it before its renaming.
    pub fn file(&self, path: &str) -> Option<&File<'a>> {
        self.whole.file(path).or_else(|| self.reviewed.file(path))
    }

    pub(super) fn files(&self) -> &[File<'a>] {
        match &self.whole.files[..] {
            // The reviewed commits undo all the others.
            [] => &self.reviewed.files,
            files => files,
        }
    }

    /// Of the files in which a finding with this text can be fixed: its own, and those that it
    /// names.
    pub(super) fn version_around(&self, path: &str, text: &Untrusted) -> Version {
        let names: Vec<_> = names_in(text.raw()).collect();
        let is_named = |file: &&File| {
            file.path != path && names.iter().any(|name| paths::is_named(&file.path, name))
        };
        let named = self.files().iter().filter(is_named);
        Version::of(&self.file(path).into_iter().chain(named).collect_vec())
    }

    /// For a finding outside the diff, which can be fixed anywhere.
    pub(super) fn version_of_all(&self) -> Version {
        let of_all = || Version::of(&self.files().iter().collect_vec()).in_brief();
        self.version_of_all.get_or_init(of_all).clone()
    }
}
