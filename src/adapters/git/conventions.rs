//! A repository's conventions: the files written for coding agents, and those that they import.

use std::collections::HashSet;

use pulldown_cmark::{Event, Tag, TagEnd, TextMergeStream};

use super::repo::{Entry, Repo};
use crate::{
    base::{
        error::Result,
        limits, paths,
        text::{markdown::parser, without_bom},
    },
    domain::{document::Document, ids::CommitId},
    host::effect::Blob,
};

/// Read for every change.
pub const AT_THE_ROOT: [&str; 4] = ["CLAUDE.md", "AGENTS.md", ".github/CLAUDE.md", "REVIEW.md"];
/// Read in each folder above a changed file.
pub const IN_FOLDERS: [&str; 2] = ["CLAUDE.md", "AGENTS.md"];

/// Those of `entries` that exist, and the files that they import, each once.
pub async fn with_imports(
    repo: Repo<'_>,
    commit: &CommitId,
    entries: Vec<Entry>,
) -> Result<Vec<Document>> {
    // By content, since one of these files is often a link to another.
    let mut seen = HashSet::new();
    let mut files = new_files(repo, entries, &mut seen);

    let mut not_yet_followed = 0;
    for _ in 0..limits::IMPORT_DEPTH {
        // That is too many already, which the caller reports.
        if files.len() > limits::GUIDANCE_FILES {
            break;
        }
        let imported = files[not_yet_followed..].iter().flat_map(imports).collect();
        not_yet_followed = files.len();
        files.extend(new_files(
            repo,
            repo.read(commit, imported).await?,
            &mut seen,
        ));
    }
    Ok(files)
}

fn new_files(repo: Repo, entries: Vec<Entry>, seen: &mut HashSet<String>) -> Vec<Document> {
    let mut files = Vec::new();
    for Entry { path, blob } in entries {
        match blob {
            Some(Blob::File { id, text }) => {
                let is_new = seen.insert(id);
                if is_new && !text.trim().is_empty() {
                    files.push(Document { path, text });
                }
            }
            Some(Blob::Outside) => repo.host.warn(&format!(
                "{path} is a link to outside the repository, and is not read."
            )),
            None => {}
        }
    }
    files
}

/// The paths of the `@file` imports outside code that stay inside the repository.
fn imports(file: &Document) -> Vec<String> {
    let folder = paths::folder(&file.path);
    let mut found = Vec::new();
    let mut in_code = false;
    for event in TextMergeStream::new(parser(without_bom(&file.text))) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => in_code = true,
            Event::End(TagEnd::CodeBlock) => in_code = false,
            Event::Text(text) if !in_code => {
                let names = text.split_whitespace().filter_map(imported_name);
                found.extend(names.filter_map(|name| paths::join(folder, name)));
            }
            _ => {}
        }
    }
    found
}

/// The name in `@name`, without the punctuation of the sentence around it.
fn imported_name(word: &str) -> Option<&str> {
    let name = word.trim_start_matches('(').strip_prefix('@')?;
    Some(name.trim_end_matches(['.', ',', ';', ':', ')', '。', '、']))
}
