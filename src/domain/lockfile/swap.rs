//! Finds the entries of a lockfile that download something other than what they did, or say that
//! they do. Anyone can publish on a registry or a forge, so a known host does not rule that out.

use std::{collections::BTreeSet, sync::LazyLock};

use itertools::Itertools;
use regex::Regex;

use super::is_lockfile;
use crate::domain::diff::{File, Hunk, Line, LineKind, Side};

/// Where npm, Yarn and pnpm give a download: `…/PACKAGE/-/NAME-VERSION.tgz`, as registries serve it.
static TARBALL: LazyLock<Regex> = LazyLock::new(|| {
    let key = r#"(?:"resolved" *:|^[ \t]*resolved |tarball:)"#;
    let package = r"(?<package>(?:@[^/]+(?:/|%2[fF]))?[^/]+)";
    let file = r#"(?:[^/"]+/)?(?<file>[^/"]+)\.tgz"#;
    Regex::new(&format!(r"{key}.*?/{package}/-/{file}")).expect("the pattern is valid")
});

/// A download from a repository, in any format: `git+https://HOST/OWNER/NAME` and its like.
static REPOSITORY: LazyLock<Regex> = LazyLock::new(|| {
    let host = r"(?:git(?:\+[a-z]+)?://[^/]+/|git@[^:/]+:|://codeload\.[^/]+/)";
    let word = "[A-Za-z0-9_.-]+";
    Regex::new(&format!("{host}(?<name>{word}/{word})")).expect("the pattern is valid")
});

/// The names of those downloads, if `file` is a lockfile.
pub fn swapped_downloads(file: &File) -> Vec<String> {
    if !is_lockfile(&file.path) {
        return Vec::new();
    }
    let of_hunk = |hunk| [misnamed_tarballs(hunk), replaced_repositories(hunk)].concat();
    file.hunks.iter().flat_map(of_hunk).unique().collect()
}

struct Tarball<'a> {
    package: String,
    /// Without its extension.
    file: &'a str,
}

impl<'a> Tarball<'a> {
    fn on(line: &Line<'a>) -> Option<Self> {
        let found = TARBALL.captures(line.code())?;
        Some(Self {
            package: found["package"].replace("%2f", "/").replace("%2F", "/"),
            file: found.name("file")?.as_str(),
        })
    }

    fn is_of(&self, package: &str) -> bool {
        let name = package.rsplit('/').next().unwrap_or(package);
        let version = self
            .file
            .strip_prefix(name)
            .and_then(|it| it.strip_prefix('-'));
        self.package == package && version.is_some_and(|it| it.starts_with(char::is_numeric))
    }
}

/// The added tarballs that are not of the package whose entry they stand in.
fn misnamed_tarballs(hunk: &Hunk) -> Vec<String> {
    let lines = hunk.lines.iter();
    let lines: Vec<_> = lines
        .filter(|it| it.number(Side::Right).is_some())
        .collect();
    let deleted = hunk.lines.iter().filter(|it| it.kind == LineKind::Deleted);
    let before: BTreeSet<_> = deleted
        .filter_map(Tarball::on)
        .map(|it| it.package)
        .collect();

    let mut misnamed = Vec::new();
    // The lines that open the objects around the current one, the innermost last.
    let mut openings: Vec<usize> = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        openings.retain(|&opening| indentation(lines[opening]) < indentation(line));
        if let Some(tarball) = Tarball::on(line).filter(|_| line.kind == LineKind::Added) {
            let is_whole_entry = line.text.trim_start().starts_with("\"node_modules/");
            let opening = is_whole_entry.then_some(at).or(openings.last().copied());
            let is_sound = match opening {
                Some(opening) => is_announced(&tarball, &lines[opening..=at]),
                // The diff does not show whose entry it is.
                None => before.contains(&tarball.package) && tarball.is_of(&tarball.package),
            };
            misnamed.extend((!is_sound).then(|| format!("{}.tgz", tarball.file)));
        }
        openings.push(at);
    }
    misnamed
}

fn indentation(line: &Line) -> usize {
    line.text.len() - line.text.trim_start().len()
}

/// Whether the lines of an entry, down to its download, say that it is of the tarball's package.
fn is_announced(tarball: &Tarball, entry: &[&Line]) -> bool {
    let package = &tarball.package;
    let aliases = [
        format!(r#""name": "{package}""#),
        format!("npm:{package}@"),
        format!("{package}@http"),
    ];
    // An entry that was there before must not become an alias unnoticed.
    let is_new_entry = entry[0].kind == LineKind::Added;
    let declares_an_alias = |line: &&Line| {
        (is_new_entry || line.kind == LineKind::Context)
            && aliases.iter().any(|alias| line.text.contains(alias))
    };
    let is_alias = entry.iter().any(declares_an_alias);
    tarball.is_of(if is_alias {
        package
    } else {
        package_of(entry[0].code())
    })
}

/// From `"node_modules/pad": {`, `"@acme/pad@^1.0.0":`, `/pad/1.0.0:` and their like.
fn package_of(opening: &str) -> &str {
    let key = opening.rsplit("node_modules/").next().unwrap_or(opening);
    let key = key.trim_start_matches([' ', '\t', '"', '\'', '/']);
    let name_start = match key.split_once('/') {
        Some((scope, _)) if scope.starts_with('@') => scope.len() + 1,
        _ => 0,
    };
    let name_end = key[name_start..].find(['@', '/', '"', '\'', ':']);
    &key[..name_end.map_or(key.len(), |length| name_start + length)]
}

/// The repositories that take the place of others inside an entry that stays.
fn replaced_repositories(hunk: &Hunk) -> Vec<String> {
    let mut found = Vec::new();
    for edits in hunk.lines.split(|line| line.kind == LineKind::Context) {
        // An entry's name stands further left than its fields, except in TOML.
        let stays_one_entry = edits.iter().map(indentation).all_equal()
            && !edits.iter().any(|line| line.text.starts_with("name = "));
        let repositories = |kind| -> BTreeSet<_> {
            let lines = edits.iter().filter(|line| line.kind == kind);
            lines.filter_map(repository_on).collect()
        };
        let before = repositories(LineKind::Deleted);
        if stays_one_entry && !before.is_empty() {
            found.extend(&repositories(LineKind::Added) - &before);
        }
    }
    found
}

fn repository_on(line: &Line) -> Option<String> {
    let found = REPOSITORY.captures(line.code())?;
    Some(found["name"].trim_end_matches(".git").to_ascii_lowercase())
}
