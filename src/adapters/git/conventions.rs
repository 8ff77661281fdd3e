//! A repository's conventions: the files written for coding agents, and those that they import.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;

use super::{
    entry::Entry,
    imports::{self, Import},
    repo::Repo,
};
use crate::{
    base::{error::Result, limits},
    domain::{document::Document, ids::CommitId},
    host::{Host, effect::Blob},
};

/// Read for every change.
pub const AT_THE_ROOT: [&str; 4] = ["CLAUDE.md", "AGENTS.md", ".github/CLAUDE.md", "REVIEW.md"];
/// Read in the root and in each folder above a changed file.
pub const IN_FOLDERS: [&str; 3] = ["CLAUDE.md", "AGENTS.md", ".claude/CLAUDE.md"];

#[derive(Default)]
pub struct Conventions {
    /// Each text once, since one of these files is often a link to another.
    pub files: Vec<Document>,
    /// For a path of `files`, the others that have its text.
    pub copies: BTreeMap<String, Vec<String>>,
    paths: HashSet<String>,
    first_path_of_blob: HashMap<String, String>,
}

impl Conventions {
    /// Those of `entries` that exist, and the files that they import.
    pub async fn read(repo: Repo<'_>, commit: &CommitId, entries: Vec<Entry>) -> Result<Self> {
        let mut conventions = Self::default();
        let mut imports = conventions.add(repo.host, entries);
        for _ in 0..limits::IMPORT_DEPTH {
            // That is too many already, which the caller reports.
            if conventions.files.len() > limits::GUIDANCE_FILES {
                return Ok(conventions);
            }
            imports = conventions.add(repo.host, resolve(repo, commit, &imports).await?);
        }

        for Entry { path, .. } in resolve(repo, commit, &imports).await? {
            if !conventions.paths.contains(&path) {
                repo.host.warn(&format!(
                    "{path} is not read, because imports are followed only {} deep.",
                    limits::IMPORT_DEPTH
                ));
            }
        }
        Ok(conventions)
    }

    /// Returns the imports of those that are new. A copy has its own, since it is in another
    /// folder.
    fn add(&mut self, host: &Host, entries: Vec<Entry>) -> Vec<Import> {
        let mut found = Vec::new();
        for Entry { path, blob } in entries {
            if !self.paths.insert(path.clone()) {
                continue;
            }
            match blob {
                Some(Blob::File { id, text }) if !text.trim().is_empty() => {
                    let file = Document { path, text };
                    found.extend(imports::of(&file));
                    self.keep(id, file);
                }
                Some(Blob::Outside) => host.warn(&format!(
                    "{path} is a link to outside the repository, and is not read."
                )),
                Some(Blob::File { .. }) | None => {}
            }
        }
        found
    }

    fn keep(&mut self, blob: String, file: Document) {
        if let Some(first) = self.first_path_of_blob.get(&blob) {
            self.copies
                .entry(first.clone())
                .or_default()
                .push(file.path);
        } else {
            self.first_path_of_blob.insert(blob, file.path.clone());
            self.files.push(file);
        }
    }
}

/// The files that `imports` mean. One that seems to mean a file and finds none gets a warning.
async fn resolve(repo: Repo<'_>, commit: &CommitId, imports: &[Import]) -> Result<Vec<Entry>> {
    let possible = imports
        .iter()
        .flat_map(|it| it.paths().chain(it.paths_from_root()));
    let mut entries = repo.read(commit, possible.unique().collect()).await?;
    entries.retain(|entry| entry.blob.is_some());
    let existing: HashSet<_> = entries.iter().map(|entry| entry.path.clone()).collect();

    let mut meant = HashSet::new();
    for import in imports {
        let importer = &import.importer;
        if let Some(path) = import.paths().find(|path| existing.contains(path)) {
            meant.insert(path);
        } else if let Some(path) = import
            .paths_from_root()
            .find(|path| existing.contains(path))
        {
            repo.host.warn(&format!(
                "{importer} imports {path}, which is not read: an import is relative to the file \
                 that has it."
            ));
        } else if let Some(name) = import.document_name() {
            repo.host.warn(&format!(
                "{importer} imports {name}, which is no file of the repository. Check its spelling."
            ));
        }
    }
    entries.retain(|entry| meant.contains(&entry.path));
    Ok(entries)
}
