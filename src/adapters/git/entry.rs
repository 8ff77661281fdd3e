//! What git found at a path.

use crate::{
    base::{
        error::{Code, Result},
        paths,
    },
    domain::document::Document,
    host::effect::Blob,
};

/// A path of a tree, and what is there, if anything.
pub struct Entry {
    pub path: String,
    pub blob: Option<Blob>,
}

impl Entry {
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
