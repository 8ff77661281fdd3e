//! What git found at a path.

use crate::{
    base::{
        error::{Code, Result},
        paths,
    },
    domain::document::Document,
};

/// A path of a tree, and what is there, if anything.
pub struct TreeEntry {
    pub path: String,
    pub blob: Option<Blob>,
}

pub enum Blob {
    /// A link that leads out of the repository. It is never followed.
    Outside,
    File {
        id: String,
        text: String,
    },
}

impl Blob {
    /// Reads one answer of `git cat-file --batch --follow-symlinks`: a header, and the content on
    /// the lines below.
    pub(super) fn from_batch(answer: &str) -> Option<Self> {
        let (header, content) = answer.strip_suffix('\n')?.split_once('\n')?;
        match header.split(' ').collect::<Vec<_>>()[..] {
            [id, "blob", _size] => Some(Self::File {
                id: id.to_owned(),
                text: content.to_owned(),
            }),
            // git follows the links that stay inside, so it reports only those that do not.
            // https://git-scm.com/docs/git-cat-file
            ["symlink", _size] => Some(Self::Outside),
            _ => None,
        }
    }
}

impl TreeEntry {
    /// The file, if there is one. A link to the outside is an error.
    pub fn into_document(self) -> Result<Option<Document>> {
        match self.blob {
            Some(Blob::File { text, .. }) => Ok(Some(Document {
                path: self.path,
                text,
            })),
            Some(Blob::Outside) => Err(Code::Settings.error(paths::outside(&self.path))),
            None => Ok(None),
        }
    }

    /// The file, if there is one. A link to the outside counts as none.
    pub fn into_file(self) -> Option<Document> {
        self.into_document().ok().flatten()
    }

    pub fn leads_outside(&self) -> bool {
        matches!(self.blob, Some(Blob::Outside))
    }

    pub fn blob_id(&self) -> Option<&str> {
        match &self.blob {
            Some(Blob::File { id, .. }) => Some(id),
            Some(Blob::Outside) | None => None,
        }
    }
}
