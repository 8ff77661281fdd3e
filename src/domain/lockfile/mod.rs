//! Where a lockfile downloads from.
//!
//! Nobody reads a lockfile, and yet it says which code is installed. A version bump keeps to the
//! hosts that the file already names, so another host is worth a person's look.

mod swap;

use std::{collections::BTreeSet, sync::LazyLock};

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use regex::Regex;

pub use self::swap::{can_be_checked, swapped_downloads};
use super::diff::{File, Hunk, Line, Side};
use crate::base::{limits, paths, text::indentation};

/// The names of lockfiles, each whole or with a leading `*`.
pub const PATTERNS: [&str; 16] = [
    "*.lock",
    "pnpm-lock.yaml",
    "package-lock.json",
    "bun.lockb",
    "npm-shrinkwrap.json",
    "go.sum",
    "go.work.sum",
    "packages.lock.json",
    "*.lockfile",
    "Package.resolved",
    "Cartfile.resolved",
    ".terraform.lock.hcl",
    "pylock.toml",
    "conda-lock.yml",
    "cabal.project.freeze",
    "maven_install.json",
];

/// `scheme://user@HOST`, also with escaped slashes, and `git@HOST:`.
static HOST: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?::\\?/\\?/(?:[^/?#"' \\]*@)?|git@)([^/?#"' \\:,;)\t]+)"#)
        .expect("the pattern is valid")
});

/// A whole line that only describes a package. Its addresses are for people.
static DESCRIPTION: LazyLock<Regex> = LazyLock::new(|| {
    let keys = "deprecated|description|homepage|funding|source|issues|docs|wiki|forum|chat|irc|\
                rss|security";
    let in_json = format!(r#""(?:{keys})": "(?:[^"\\]|\\.)*",?"#);
    Regex::new(&format!(
        r#"^(?:{in_json}|description = ".*"|deprecated: .*|#.*)$"#
    ))
    .expect("the pattern is valid")
});

pub fn is_lockfile(path: &str) -> bool {
    let name = paths::name(path);
    PATTERNS
        .iter()
        .any(|pattern| match pattern.strip_prefix('*') {
            Some(ending) => name.ends_with(ending),
            None => name == *pattern,
        })
}

/// The hosts from which the text of a lockfile downloads.
pub fn hosts_in(text: &str) -> BTreeSet<String> {
    hosts_on_lines(&text.lines().collect_vec())
}

/// The hosts from which a change to a lockfile downloads, and which its diff does not show at the
/// base.
pub fn hosts_added(file: &File) -> BTreeSet<String> {
    let at_base = hosts_on_side(file, Side::Left);
    &hosts_on_side(file, Side::Right) - &at_base
}

/// Those of [`hosts_added`] that are new. `known` are the hosts of the base's whole copy.
pub fn new_hosts(file: &File, known: &BTreeSet<String>) -> Vec<String> {
    hosts_added(file).difference(known).cloned().collect()
}

fn hosts_on_side(file: &File, side: Side) -> BTreeSet<String> {
    let of_hunk = |hunk: &Hunk| hosts_on_lines(&hunk.lines_on(side).map(Line::code).collect_vec());
    file.hunks.iter().flat_map(of_hunk).collect()
}

fn hosts_on_lines(lines: &[&str]) -> BTreeSet<String> {
    (0..lines.len())
        .flat_map(|at| hosts_on_line(lines, at))
        .collect()
}

fn hosts_on_line(lines: &[&str], at: usize) -> Vec<String> {
    let line = lines[at].trim();
    let may_name_a_host = [":/", r":\/", "%", "git@"]
        .iter()
        .any(|it| line.contains(it));
    if !may_name_a_host || is_for_people(lines, at) {
        return Vec::new();
    }
    // Yarn gives an unusual download as a parameter of its entry, with percent signs.
    let decoded = percent_decode_str(line).decode_utf8_lossy();
    HOST.captures_iter(line)
        .chain(HOST.captures_iter(&decoded))
        .map(|found| found[1].to_ascii_lowercase())
        .collect()
}

fn is_for_people(lines: &[&str], at: usize) -> bool {
    DESCRIPTION.is_match(lines[at].trim())
        || is_funding(lines, at)
        || is_in_a_list_of_sponsors(lines, at)
        || openings_above(lines, at).any(|it| it.starts_with("deprecated: |"))
}

/// The lines that open the objects around one, without their indentation. The innermost is first.
fn openings_above<'l>(lines: &[&'l str], at: usize) -> impl Iterator<Item = &'l str> {
    let mut depth = indentation(lines[at]);
    let above = lines[..at].iter().rev().take(limits::LOCKFILE_ENTRY_LINES);
    let openings = above.filter(move |line| {
        let is_opening = indentation(line) < depth && !line.trim().is_empty();
        if is_opening {
            depth = indentation(line);
        }
        is_opening
    });
    openings.map(|line| line.trim())
}

/// As a plain string. Indentation means nothing in JSON, so the line before must not be a key.
fn is_in_a_list_of_sponsors(lines: &[&str], at: usize) -> bool {
    let line = lines[at].trim();
    let is_plain_string = line.starts_with('"') && line.matches('"').count() == 2;
    is_plain_string
        && openings_above(lines, at).next() == Some(r#""funding": ["#)
        && lines[at - 1].trim_end().ends_with(['[', ','])
}

/// npm and Composer list a package's sponsors as objects with a `url` and at most a `type`. Where
/// a lockfile gives a download that key, it stands among others, in an object with another name.
fn is_funding(lines: &[&str], at: usize) -> bool {
    let Some(value) = lines[at].trim().strip_prefix(r#""url": ""#) else {
        return false;
    };
    let is_alone_on_its_line = value.matches('"').count() == 1;
    let mut above = lines[..at].iter().rev().map(|line| line.trim());
    let opening = above.find(|line| !line.starts_with(r#""type": "#));
    is_alone_on_its_line && matches!(opening, Some("{" | r#""funding": {"#))
}
