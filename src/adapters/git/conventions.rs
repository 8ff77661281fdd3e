//! A repository's conventions: the files written for coding agents, the rules written for other
//! tools, and the files that those import.
//!
//! Prose does not say where the name in an `@file` import ends: a space may be part of it, and a
//! full stop may not. So an import is a list of the paths that it could mean, and the repository
//! decides.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;
use pulldown_cmark::{Event, Tag};

use super::{
    repo::{Blob, Repo, TreeEntry},
    room::GuidanceRoom,
};
use crate::{
    base::{
        error::Result,
        limits, paths,
        text::{clip, markdown::parser, without_bom},
    },
    domain::{document::Document, ids::CommitId, rule_file},
    host::Host,
};

/// Read for every change.
pub const AT_THE_ROOT: [&str; 4] = ["CLAUDE.md", "AGENTS.md", ".github/CLAUDE.md", "REVIEW.md"];
/// Read in the root and in each folder above a changed file.
pub const IN_FOLDERS: [&str; 3] = ["CLAUDE.md", "AGENTS.md", ".claude/CLAUDE.md"];

/// Enough for a name of several words.
const MOST_ENDINGS: usize = 8;
/// A word with one of these is meant as a file, and not as a person or a package.
const PROSE_EXTENSIONS: [&str; 5] = ["md", "mdc", "mdx", "rst", "txt"];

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
                Some(Blob::File { .. } | Blob::Folder { .. } | Blob::Unreachable) | None => {}
            }
        }
        found
    }

    fn imports_of(&self, file: &Document) -> Vec<Import> {
        let is_optional = self.room.is_some();
        if is_optional && !rule_file::has_imports(&file.path) {
            return Vec::new();
        }
        imports_in(file)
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
    let unreachable: HashSet<_> = entries
        .iter()
        .filter(|entry| matches!(entry.blob, Some(Blob::Unreachable)))
        .map(|entry| entry.path.clone())
        .collect();
    entries.retain(TreeEntry::may_be_a_file);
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
        } else if let Some(path) = import.paths().filter(|it| unreachable.contains(it)).last() {
            repo.host.warn(&format!(
                "{importer} imports {path}, which is not read: a link leads to nothing, to itself \
                 or into a submodule."
            ));
        } else if let Some(name) = import.document_name() {
            repo.host.warn(&format!(
                "{importer} imports {name}, which is no file of the repository. Check its \
                 spelling, and that it is not in a submodule."
            ));
        }
    }
    entries.retain(|entry| meant.contains(&entry.path));
    Ok(entries)
}

pub struct Import {
    /// The path of the file that has it.
    pub importer: String,
    /// How the name could read, the shortest first.
    spellings: Vec<String>,
}

impl Import {
    /// The paths inside the repository that it could mean, the likeliest first.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        self.paths_from(paths::folder(&self.importer))
    }

    /// What it would mean if it started at the root, as people expect and Claude Code does not.
    /// <https://code.claude.com/docs/en/memory#import-additional-files>
    fn paths_from_root(&self) -> impl Iterator<Item = String> {
        let names = self.spellings.iter().rev();
        names.filter_map(|name| paths::join("", name.trim_start_matches('/')))
    }

    fn paths_from(&self, folder: &str) -> impl Iterator<Item = String> {
        let names = self.spellings.iter().rev();
        names.filter_map(move |name| paths::join(folder, name))
    }

    /// Its name, if that is plainly one of the repository's documents.
    fn document_name(&self) -> Option<&str> {
        let name = self.spellings.first()?;
        let is_personal = name.starts_with('~');
        let is_prose = PROSE_EXTENSIONS.contains(&paths::extension(name).as_str());
        (is_prose && !is_personal).then_some(name)
    }
}

/// Those outside code and comments.
fn imports_in(file: &Document) -> Vec<Import> {
    let text = without_bom(&file.text);
    let mut imports = Vec::new();
    let mut prose_start = 0;
    let mut search = |prose: &str| {
        imports.extend(names_in(prose).map(|spellings| Import {
            importer: file.path.clone(),
            spellings,
        }));
    };
    // The source is searched, since the parser would take the `__` of a name for emphasis.
    for (event, range) in parser(text).into_offset_iter() {
        let is_no_prose = match event {
            Event::Code(_) | Event::Start(Tag::CodeBlock(_)) => true,
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                text[range.clone()].trim_start().starts_with("<!--")
            }
            _ => false,
        };
        if is_no_prose {
            search(&text[prose_start..range.start]);
            prose_start = range.end;
        }
    }
    search(&text[prose_start..]);
    imports
}

fn names_in(prose: &str) -> impl Iterator<Item = Vec<String>> {
    let signs = prose.match_indices('@').map(|(offset, _)| offset);
    signs
        // Not an email address, nor a folder such as `node_modules/@types`.
        .filter(|&at| !prose[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '/'))
        .map(|at| spellings(&prose[at + "@".len()..]))
}

/// `rest` is all that follows an `@`.
fn spellings(rest: &str) -> Vec<String> {
    let start = clip(rest, limits::IMPORT_NAME_CHARS);
    let line = start.lines().next().unwrap_or_default();
    let line = line
        .trim_start_matches(['"', '\''])
        .replace("\\_", "_")
        // Until the names are cut, so that it ends none.
        .replace("\\ ", "\0");
    if line.starts_with(char::is_whitespace) {
        return Vec::new();
    }
    let ends = line.char_indices().map(|(at, c)| at + c.len_utf8());
    ends.map(|end| line.split_at(end))
        .filter(|(name, after)| could_end_between(name, after))
        .take(MOST_ENDINGS)
        .map(|(name, _)| name.replace('\0', " "))
        .collect()
}

fn could_end_between(name: &str, after: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphanumeric();
    let goes_on = after.starts_with(['/', '\\', '-', '\0'])
        || after.trim_start_matches(['.', '_']).starts_with(is_letter);
    let ends_a_word = name.ends_with(char::is_alphanumeric)
        && after.chars().next().is_none_or(char::is_whitespace);
    ends_a_word || (name.ends_with(is_letter) && !goes_on)
}
