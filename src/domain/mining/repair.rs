//! What a fix did to the product's code, and the lines whose author is suspected.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::{
    base::{limits::backtest as limits, paths, text::indentation},
    domain::{
        diff::{Diff, File, Line, LineKind},
        ids::CommitId,
        role::Role,
        scope::{FileKind, Ignores, glob_of_build_output},
    },
};

/// Their code is not shipped.
const SUPPORTING_FOLDERS: [&str; 15] = [
    "doc",
    "docs",
    "example",
    "examples",
    "samples",
    "playground",
    "bench",
    "benches",
    "benchmarks",
    "packaging",
    "debian",
    "brew",
    "Formula",
    "vendor",
    "node_modules",
];
/// At the root, these hold what builds and releases the product.
const TOOL_FOLDERS: [&str; 4] = ["script/", "scripts/", "ci/", "hack/"];
/// At the root, a file of these kinds sets up a tool.
const SETTINGS_EXTENSIONS: [&str; 6] = ["yml", "yaml", "toml", "json", "ini", "cfg"];
/// Such a file only declares types, and nothing in it runs.
const DECLARATIONS: [&str; 4] = [".d.ts", ".d.cts", ".d.mts", ".pyi"];
/// A fix in one of these is a change of version, or of how the product is packaged.
const MANIFESTS: [&str; 9] = [
    "package.json",
    "Cargo.toml",
    "go.mod",
    "pyproject.toml",
    "setup.py",
    "pom.xml",
    "composer.json",
    "Gemfile",
    "Makefile",
];

static COMMENT_OR_IMPORT: LazyLock<Regex> = LazyLock::new(|| {
    let comment = r#"//|/\*|\*[ /]|#[ !]|-- |<!--|""""#;
    let import = r"import\b|from [\w.]+ import |use \w+::|#include\b|using [\w.]+;";
    Regex::new(&format!(r"(?-u)^\s*(?:{comment}|{import})")).expect("the pattern is valid")
});

pub struct Repair<'a> {
    pub(super) edits: Vec<CodeEdit<'a>>,
}

/// A line as it was just before the fix.
#[derive(Clone, Copy)]
pub struct Suspect<'a> {
    /// The edit that deletes it, or that adds code beside it.
    pub(super) edit: &'a CodeEdit<'a>,
    pub(super) line: Line<'a>,
}

/// Where a line comes from, as `git blame` sees it.
#[derive(Clone)]
pub struct Origin {
    pub commit: CommitId,
    /// Its number in that commit.
    pub line: u32,
}

impl<'a> Repair<'a> {
    /// `None` if the diff changes no code of the product.
    pub fn of(diff: &'a Diff<'a>, ignores: &Ignores) -> Option<Self> {
        let edits = edits(diff, ignores);
        (!edits.is_empty()).then_some(Self { edits })
    }

    /// A larger fix changes more than the defect, so its lines lead to innocent changes too.
    pub fn is_small(&self) -> bool {
        let files = self.edits.iter().map(|edit| &edit.file.path).dedup();
        let deleted: usize = self.edits.iter().map(|edit| edit.deleted.len()).sum();
        let added: usize = self.edits.iter().map(|edit| edit.added.len()).sum();
        files.count() <= limits::FIX_FILES
            && deleted <= limits::FIX_DELETED_LINES
            && added <= limits::FIX_ADDED_LINES
    }

    /// The lines that it deletes or, if it only adds code, those around that code.
    pub fn suspects(&self) -> Vec<Suspect<'_>> {
        let only_adds = self.edits.iter().all(|edit| edit.deleted.is_empty());
        let mut suspects = Vec::new();
        for edit in &self.edits {
            let lines = if only_adds {
                &edit.neighbours
            } else {
                &edit.deleted
            };
            suspects.extend(lines.iter().map(|&line| Suspect { edit, line }));
        }
        suspects
    }
}

impl<'a> Suspect<'a> {
    /// Before the fix.
    pub fn path(&self) -> &'a str {
        let File { path, old_path, .. } = self.edit.file;
        old_path.as_ref().unwrap_or(path)
    }

    /// Before the fix.
    pub fn number(&self) -> u32 {
        self.line.old
    }
}

/// Some lines in a row that a diff deletes and adds.
pub struct CodeEdit<'a> {
    pub file: &'a File<'a>,
    /// Only lines of code. One of these two has some.
    pub deleted: Vec<Line<'a>>,
    pub added: Vec<Line<'a>>,
    /// The nearest unchanged line of code on each side, as far as the diff shows one.
    pub neighbours: Vec<Line<'a>>,
}

/// The edits of a diff that can change what the product does. That leaves out tests, prose,
/// tooling, comments, imports and formatting.
pub fn edits<'a>(diff: &'a Diff<'a>, ignores: &Ignores) -> Vec<CodeEdit<'a>> {
    let mut edits = Vec::new();
    for file in diff.files.iter().filter(|file| is_shipped(file, ignores)) {
        for hunk in &file.hunks {
            let runs = hunk.lines.chunk_by(|a, b| is_context(a) == is_context(b));
            let runs: Vec<_> = runs.collect();
            edits.extend((0..runs.len()).filter_map(|at| CodeEdit::of(file, &runs, at)));
        }
    }
    edits
}

impl<'a> CodeEdit<'a> {
    /// `runs` are a hunk's lines: unchanged and changed ones by turns.
    fn of(file: &'a File<'a>, runs: &[&[Line<'a>]], at: usize) -> Option<Self> {
        let code_of_kind = |kind| -> Vec<_> {
            let lines = runs[at].iter().copied().filter(is_code);
            lines.filter(|line| line.kind == kind).collect()
        };
        let deleted = code_of_kind(LineKind::Deleted);
        let added = code_of_kind(LineKind::Added);
        if without_formatting(&deleted) == without_formatting(&added)
            && !shifts_a_block(file, &deleted, &added)
        {
            return None;
        }

        let above = runs[..at].last().copied().unwrap_or_default();
        let below = runs.get(at + 1).copied().unwrap_or_default();
        let neighbours = [
            above.iter().copied().rfind(is_code),
            below.iter().copied().find(is_code),
        ];
        Some(Self {
            file,
            deleted,
            added,
            neighbours: neighbours.into_iter().flatten().collect(),
        })
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line<'a>> {
        self.deleted.iter().chain(&self.added)
    }
}

fn is_shipped(file: &File, ignores: &Ignores) -> bool {
    // git could not be told a name that was not UTF-8.
    let has_a_name = !file.path.contains(char::REPLACEMENT_CHARACTER);
    let is_readable = FileKind::of(file, ignores) == FileKind::Reviewable && !file.is_submodule();
    let is_source =
        Role::of(&file.path) == Role::Code && glob_of_build_output(&file.path).is_none();
    has_a_name && is_readable && is_source && !is_supporting(&file.path)
}

/// Whether the file is around the product, and no part of it.
fn is_supporting(path: &str) -> bool {
    let name = paths::name(path);
    let is_set_apart = |name: &str| name.starts_with('.') || SUPPORTING_FOLDERS.contains(&name);
    let is_a_tool = TOOL_FOLDERS.iter().any(|folder| path.starts_with(folder));
    let sets_up_a_tool = name == path && SETTINGS_EXTENSIONS.contains(&&*paths::extension(path));
    // Such as CHANGES and LICENSE.
    let is_a_notice = name.bytes().all(|byte| byte.is_ascii_uppercase());

    path.split('/').any(is_set_apart)
        || MANIFESTS.contains(&name)
        || DECLARATIONS.iter().any(|ending| name.ends_with(ending))
        || is_a_tool
        || sets_up_a_tool
        || is_a_notice
}

fn is_context(line: &Line) -> bool {
    line.kind == LineKind::Context
}

fn is_code(line: &Line) -> bool {
    line.text.contains(char::is_alphanumeric) && !COMMENT_OR_IMPORT.is_match(line.text)
}

/// What a formatter leaves as it is.
fn without_formatting(lines: &[Line]) -> String {
    let characters = lines.iter().flat_map(|line| line.text.chars());
    let is_layout = |c: char| c.is_whitespace() || "(){}[],;'\"".contains(c);
    characters.filter(|&c| !is_layout(c)).collect()
}

/// In Python, that is how a line comes to be inside or outside a loop.
fn shifts_a_block(file: &File, deleted: &[Line], added: &[Line]) -> bool {
    let depth = |lines: &[Line]| lines.first().map(|line| indentation(line.text));
    paths::extension(&file.path) == "py" && depth(deleted) != depth(added)
}
