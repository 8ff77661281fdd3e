//! A file or a folder in another repository.

use std::fmt;

use crate::base::{limits, paths, text::clip};

/// `OWNER/REPO/PATH@REF`
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remote {
    pub owner: String,
    pub name: String,
    pub path: String,
    /// A branch, a tag or a commit.
    pub revision: String,
}

impl Remote {
    /// The error says what is wrong with `text`. The caller adds where it stands.
    pub fn parse(text: &str) -> Result<Self, String> {
        let malformed = || {
            format!(
                "`{}` is not of the form OWNER/REPO/PATH@REF, such as `acme/policy/pavo.json@main`.",
                clip(text, limits::ERROR_PATH_CHARS)
            )
        };
        let (location, revision) = text.split_once('@').ok_or_else(malformed)?;
        let (owner, rest) = location.split_once('/').ok_or_else(malformed)?;
        let (name, path) = rest.split_once('/').ok_or_else(malformed)?;
        let revision = revision.trim();
        if !is_name(owner) || !is_name(name) || !is_revision(revision) {
            return Err(malformed());
        }
        Ok(Self {
            // GitHub does not tell these apart by letter case, so one file has one spelling.
            owner: owner.to_ascii_lowercase(),
            name: name.to_ascii_lowercase(),
            path: paths::join("", path.trim()).ok_or_else(|| paths::outside(path))?,
            revision: revision.to_owned(),
        })
    }

    /// `text` in its one spelling.
    pub(super) fn check(text: &str) -> Result<String, String> {
        Ok(Self::parse(text)?.to_string())
    }

    /// `OWNER/REPO`
    pub fn repository(&self) -> String {
        format!("{}/{}", self.owner, self.name)
    }

    /// The file at `path` in this folder.
    pub fn join(&self, path: &str) -> Self {
        Self {
            path: format!("{}/{path}", self.path),
            ..self.clone()
        }
    }
}

impl fmt::Display for Remote {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}@{}", self.repository(), self.path, self.revision)
    }
}

fn is_name(text: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    !text.is_empty() && text.chars().all(is_allowed)
}

/// To git, what follows a colon is the path.
fn is_revision(text: &str) -> bool {
    !text.is_empty() && !text.contains(|c: char| c == ':' || c.is_whitespace() || c.is_control())
}
