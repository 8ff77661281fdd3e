//! Which paths are not reviewed: those that `ignore` matches, and those that git marks as
//! generated.

use crate::domain::{
    diff::File,
    document::Document,
    settings::{Generated, Globs, Settings},
};

#[derive(Debug)]
pub struct Ignores {
    globs: Globs,
    generated: Generated,
}

/// Why a path is ignored.
pub enum IgnoredBy<'a> {
    Glob(&'a str),
    Attributes,
}

impl Ignores {
    /// `attributes` are the `.gitattributes` files.
    pub fn new(settings: &Settings, attributes: &[Document]) -> Self {
        Self {
            globs: settings.ignore.clone(),
            generated: Generated::new(attributes),
        }
    }

    pub fn reason(&self, path: &str) -> Option<IgnoredBy<'_>> {
        match self.globs.last_match(path) {
            // A glob that takes a path back does so from the attributes too.
            Some(glob) if glob.starts_with('!') => None,
            Some(glob) => Some(IgnoredBy::Glob(glob)),
            None => self
                .generated
                .contains(path)
                .then_some(IgnoredBy::Attributes),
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
