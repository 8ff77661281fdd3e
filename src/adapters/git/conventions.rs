//! A repository's conventions: the files written for coding agents, and those that they import.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;

use super::{
    entry::{Blob, TreeEntry},
    imports,
    imports::Import,
    repo::Repo,
    room::GuidanceRoom,
};
use crate::{
    base::{error::Result, limits},
    domain::{document::Document, ids::CommitId, rule_file},
    host::Host,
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
    /// The paths of those for which there was no room.
    pub left_out: Vec<String>,
    /// Given once files are optional. Until then, too many are an error, which the caller reports.
    room: Option<GuidanceRoom>,
    paths: HashSet<String>,
    first_path_of_blob: HashMap<String, String>,
}

impl Conventions {
    /// From here on, a file that does not fit is left out.
    pub fn limit_to(&mut self, room: GuidanceRoom) {
        self.room = Some(room);
    }

    /// Adds those of `entries` that exist, and then the files that they import.
    pub async fn read(
        &mut self,
        repo: Repo<'_>,
        commit: &CommitId,
        entries: Vec<TreeEntry>,
    ) -> Result<()> {
        let mut imports = self.add(repo.host, entries);
        for _ in 0..limits::IMPORT_DEPTH {
            if self.files.len() > limits::GUIDANCE_FILES {
                return Ok(());
            }
            imports = self.add(repo.host, resolve(repo, commit, &imports).await?);
        }

        for TreeEntry { path, .. } in resolve(repo, commit, &imports).await? {
            if !self.paths.contains(&path) {
                repo.host.warn(&format!(
                    "{path} is not read, because imports are followed only {} deep.",
                    limits::IMPORT_DEPTH
                ));
            }
        }
        Ok(())
    }

    /// Returns the imports of those that are new. A copy has its own, since it is in another
    /// folder.
    fn add(&mut self, host: &Host, entries: Vec<TreeEntry>) -> Vec<Import> {
        let mut found = Vec::new();
        for TreeEntry { path, blob } in entries {
            if !self.paths.insert(path.clone()) {
                continue;
            }
            match blob {
                Some(Blob::File { id, text }) if !text.trim().is_empty() => {
                    let file = Document { path, text };
                    let imports = self.imports_of(&file);
                    if self.keep(id, file) {
                        found.extend(imports);
                    }
                }
                Some(Blob::Outside) => host.warn(&format!(
                    "{path} is a link to outside the repository, and is not read."
                )),
                Some(Blob::File { .. }) | None => {}
            }
        }
        found
    }

    fn imports_of(&self, file: &Document) -> Vec<Import> {
        let is_optional = self.room.is_some();
        if is_optional && !rule_file::has_imports(&file.path) {
            return Vec::new();
        }
        imports::of(file)
    }

    /// Returns whether there was room for it.
    fn keep(&mut self, blob: String, file: Document) -> bool {
        if let Some(first) = self.first_path_of_blob.get(&blob) {
            let copies = self.copies.entry(first.clone()).or_default();
            copies.push(file.path);
            return true;
        }
        if let Some(room) = &mut self.room {
            let Some(rest) = room.after(&file) else {
                self.left_out.push(file.path);
                return false;
            };
            *room = rest;
        }
        self.first_path_of_blob.insert(blob, file.path.clone());
        self.files.push(file);
        true
    }
}

/// The files that `imports` mean. One that seems to mean a file and finds none gets a warning.
async fn resolve(repo: Repo<'_>, commit: &CommitId, imports: &[Import]) -> Result<Vec<TreeEntry>> {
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
