//! Finds the `@file` imports in a file of conventions.
//!
//! Prose does not say where a name ends: a space may be part of it, and a full stop may not. So an
//! import is a list of the paths that it could mean, and the repository decides.

use pulldown_cmark::{Event, Tag};

use crate::{
    base::{
        limits, paths,
        text::{clip, markdown::parser, without_bom},
    },
    domain::document::Document,
};

/// Enough for a name of several words.
const MOST_ENDINGS: usize = 8;
/// A word with one of these is meant as a file, and not as a person or a package.
const PROSE_EXTENSIONS: [&str; 5] = ["md", "mdc", "mdx", "rst", "txt"];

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
    pub fn paths_from_root(&self) -> impl Iterator<Item = String> {
        let names = self.spellings.iter().rev();
        names.filter_map(|name| paths::join("", name.trim_start_matches('/')))
    }

    fn paths_from(&self, folder: &str) -> impl Iterator<Item = String> {
        let names = self.spellings.iter().rev();
        names.filter_map(move |name| paths::join(folder, name))
    }

    /// Its name, if that is plainly one of the repository's documents.
    pub fn document_name(&self) -> Option<&str> {
        let name = self.spellings.first()?;
        let is_personal = name.starts_with('~');
        let is_prose = PROSE_EXTENSIONS.contains(&paths::extension(name).as_str());
        (is_prose && !is_personal).then_some(name)
    }
}

/// Those outside code and comments.
pub fn of(file: &Document) -> Vec<Import> {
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
