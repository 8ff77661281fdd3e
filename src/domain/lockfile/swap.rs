//! Finds the entries of a lockfile that download something other than what they did, or say that
//! they do. Anyone can publish on a registry or a forge, so a known host does not rule that out.

use std::{
    collections::{BTreeSet, HashSet},
    sync::LazyLock,
};

use itertools::Itertools;
use regex::Regex;

use super::is_lockfile;
use crate::{
    base::text::indentation,
    domain::diff::{File, Hunk, Line, LineKind, Side},
};

/// Cargo names its own registry by a repository.
const CRATES_IO: &str = "rust-lang/crates.io-index";

/// Where npm, Yarn and pnpm give a download: `…/PACKAGE/-/NAME-VERSION.tgz`, as registries serve
/// it.
static TARBALL: LazyLock<Regex> = LazyLock::new(|| {
    let key = r#"(?:"resolved" *:|^[ \t]*resolved |tarball:)"#;
    let package = r"(?<package>(?:@[^/]+(?:/|%2[fF]))?[^/]+)";
    let file = r#"(?:[^/"]+/)?(?<file>[^/"]+)\.tgz"#;
    Regex::new(&format!(r"{key}.*?/{package}/-/{file}")).expect("the pattern is valid")
});

/// Where Yarn 2 and later give one, without an address.
static RESOLUTION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^ +resolution: "(?<package>@?[^@"]+)@"#).expect("the pattern is valid")
});

/// Where a package comes from, if that is not a registry under its own name. The first group that
/// matches names it.
static ORIGIN: LazyLock<Regex> = LazyLock::new(|| {
    let word = "[A-Za-z0-9_.-]+";
    let forge = [
        r"(?:git(?:\+[a-z]+)?|registry\+https)://[^/]+/",
        r"://(?:codeload\.[^/]+|api\.[^/]+/repos)/",
        "git@[^:/]+:",
        "(?:github|gitlab|bitbucket):",
    ];
    let origins = [
        format!("(?:{})({word}/{word})", forge.join("|")),
        format!(r"https?://[^/]+/({word}/{word}\.git)"),
        r#"[ "@](file:[^ "',(#}]+)"#.to_owned(),
        // An alias, as pnpm and Bun write it.
        format!(r#": ['"\[]*((?:@{word}/)?{word})@[0-9]"#),
    ];
    Regex::new(&origins.join("|")).expect("the pattern is valid")
});

/// The names of those downloads, if `file` is a lockfile.
pub fn swapped_downloads(file: &File) -> Vec<String> {
    if !is_lockfile(&file.path) {
        return Vec::new();
    }
    let of_hunk = |hunk| [misnamed_downloads(hunk), changed_origins(hunk)].concat();
    file.hunks.iter().flat_map(of_hunk).unique().collect()
}

/// Whether the lines of a lockfile show its entries, as they do unless it is binary or minified.
pub fn can_be_checked(file: &File) -> bool {
    let has_several_downloads = |line: &Line| TARBALL.find_iter(line.code()).nth(1).is_some();
    !file.binary && !file.added_code().any(has_several_downloads)
}

/// A download from a registry.
struct Download<'a> {
    package: String,
    /// The name of its tarball, without the extension, if the lockfile gives one.
    file: Option<&'a str>,
}

impl<'a> Download<'a> {
    fn on(line: &Line<'a>) -> Option<Self> {
        let code = line.code();
        let found = TARBALL
            .captures(code)
            .or_else(|| RESOLUTION.captures(code))?;
        Some(Self {
            package: found["package"].replace("%2f", "/").replace("%2F", "/"),
            file: found.name("file").map(|it| it.as_str()),
        })
    }

    fn is_of(&self, package: &str) -> bool {
        let name = package.rsplit('/').next().unwrap_or(package);
        let is_named_after_it = |file: &str| {
            let version = file.strip_prefix(name).and_then(|it| it.strip_prefix('-'));
            version.is_some_and(|it| it.starts_with(char::is_numeric))
        };
        self.package == package && self.file.is_none_or(is_named_after_it)
    }

    fn name(self) -> String {
        self.file.map_or(self.package, |file| format!("{file}.tgz"))
    }
}

/// The added downloads that are not of the package whose entry they stand in.
fn misnamed_downloads(hunk: &Hunk) -> Vec<String> {
    let lines: Vec<_> = hunk.lines_on(Side::Right).collect();
    let deleted = hunk.lines.iter().filter(|it| it.kind == LineKind::Deleted);
    let before: BTreeSet<_> = deleted
        .filter_map(Download::on)
        .map(|it| it.package)
        .collect();

    let mut misnamed = Vec::new();
    // The lines that open the objects around the current one, the innermost last.
    let mut openings: Vec<usize> = Vec::new();
    for (at, line) in lines.iter().enumerate() {
        openings.retain(|&opening| indentation(lines[opening].text) < indentation(line.text));
        if line.kind == LineKind::Added
            && let Some(download) = Download::on(line)
        {
            let is_whole_entry = line.text.trim_start().starts_with("\"node_modules/");
            let opening = is_whole_entry.then_some(at).or(openings.last().copied());
            let is_sound = match opening {
                Some(opening) => is_announced(&download, &lines[opening..=at]),
                // The diff does not show whose entry it is.
                None => before.contains(&download.package) && download.is_of(&download.package),
            };
            misnamed.extend((!is_sound).then(|| download.name()));
        }
        // YAML puts the colon of a very long key on a line of its own.
        if line.code() != ":" {
            openings.push(at);
        } else {
            openings.extend(at.checked_sub(1));
        }
    }
    misnamed
}

/// Whether the lines of an entry, down to its download, say that it is of that package.
fn is_announced(download: &Download, entry: &[&Line]) -> bool {
    let package = &download.package;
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
    download.is_of(if is_alias {
        package
    } else {
        package_of(entry[0].code())
    })
}

/// From `"node_modules/pad": {`, `"@acme/pad@^1.0.0":`, `/pad/1.0.0:` and their like.
fn package_of(opening: &str) -> &str {
    let key = opening.rsplit("node_modules/").next().unwrap_or(opening);
    let key = key.trim_start_matches([' ', '\t', '"', '\'', '/', '?']);
    let name_start = match key.split_once('/') {
        Some((scope, _)) if scope.starts_with('@') => scope.len() + 1,
        _ => 0,
    };
    let name_end = key[name_start..].find(['@', '/', '"', '\'', ':']);
    &key[..name_end.map_or(key.len(), |length| name_start + length)]
}

/// The origins that a field is given in place of another, inside an entry that stays.
fn changed_origins(hunk: &Hunk) -> Vec<String> {
    let mut found = Vec::new();
    for edits in hunk.lines.split(|line| line.kind == LineKind::Context) {
        // An entry's name stands further left than its fields, except in TOML.
        let stays_one_entry = edits.iter().map(|it| indentation(it.text)).all_equal()
            && !edits.iter().any(|line| line.text.starts_with("name = "));
        if !stays_one_entry {
            continue;
        }
        let (deleted, added): (Vec<&Line>, Vec<&Line>) =
            edits.iter().partition(|it| it.kind == LineKind::Deleted);
        let old_keys: HashSet<_> = deleted.iter().map(|line| key_of(line)).collect();
        let old_origins: HashSet<_> = deleted.into_iter().filter_map(origin_on).collect();

        let replacing = added.into_iter().filter(|it| old_keys.contains(key_of(it)));
        let origins = replacing.filter_map(origin_on);
        found.extend(origins.filter(|it| !old_origins.contains(it)));
    }
    found
}

fn key_of<'a>(line: &Line<'a>) -> &'a str {
    line.code().split_whitespace().next().unwrap_or_default()
}

fn origin_on(line: &Line) -> Option<String> {
    let groups = ORIGIN.captures(line.code())?;
    let origin = groups.iter().skip(1).flatten().next()?.as_str();
    (origin != CRATES_IO).then(|| origin.trim_end_matches(".git").to_ascii_lowercase())
}
