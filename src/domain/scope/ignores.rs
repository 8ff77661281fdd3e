//! Which paths are not reviewed: those that `ignore` matches, and those that git marks as
//! generated.

use std::collections::BTreeSet;

use crate::domain::{
    diff::File,
    settings::{Generated, Globs, Settings},
    snapshot::Guidance,
};

#[derive(Debug)]
pub struct Ignores {
    globs: Globs,
    /// What git says is generated,
    generated: BTreeSet<String>,
    /// and what Pavo makes of attributes about which git was not asked.
    attributes: Generated,
}

/// Why a path is ignored.
pub enum IgnoredBy<'a> {
    Glob(&'a str),
    Attributes,
}

impl Ignores {
    pub fn new(settings: &Settings, guidance: &Guidance) -> Self {
        Self {
            globs: settings.ignore.clone(),
            generated: guidance.generated.clone(),
            attributes: Generated::new(&guidance.attributes),
        }
    }

    pub fn reason(&self, path: &str) -> Option<IgnoredBy<'_>> {
        match self.globs.last_match(path) {
            // A glob that takes a path back does so from the attributes too.
            Some(glob) if glob.starts_with('!') => None,
            Some(glob) => Some(IgnoredBy::Glob(glob)),
            None => {
                let is_generated = self.generated.contains(path) || self.attributes.contains(path);
                is_generated.then_some(IgnoredBy::Attributes)
            }
        }
    }

    pub fn path(&self, path: &str) -> bool {
        self.reason(path).is_some()
    }

    /// Both of a renamed file's paths must be ignored: moving a file into an ignored folder is a
    /// change to review.
    pub fn file(&self, file: &File) -> bool {
        file.paths().all(|path| self.path(path))
    }
}
