//! Finds the files of a pull request that can loosen the reviews after it. A person approves
//! those, since no model can tell how much review a team wants.

use super::{
    case::Case,
    diff::File,
    settings::{Remote, SETTINGS_FILE},
};
use crate::base::paths;

/// Attributes that exempt nothing. Any other may be a macro that sets `linguist-generated`.
const HARMLESS_ATTRIBUTES: [&str; 19] = [
    "text",
    "eol",
    "crlf",
    "binary",
    "diff",
    "merge",
    "filter",
    "lockable",
    "ident",
    "whitespace",
    "delta",
    "encoding",
    "working-tree-encoding",
    "export-ignore",
    "export-subst",
    "linguist-language",
    "linguist-vendored",
    "linguist-documentation",
    "linguist-detectable",
];

/// The settings, the shared files that this repository holds, and attributes that may mark files as
/// generated.
pub fn paths<'c>(case: &'c Case) -> Vec<&'c str> {
    let snapshot = case.snapshot;
    let Some(pull) = &snapshot.pull else {
        return Vec::new();
    };
    let url = pull.url.to_ascii_lowercase();
    let shared = snapshot.guidance.shared.iter();
    let mut shared: Vec<_> = shared.flat_map(|it| Remote::parse(&it.path)).collect();
    shared.retain(|remote| url.contains(&format!("/{}/pull/", remote.repository())));

    let is_settings = |path: &str| path == SETTINGS_FILE || shared.iter().any(|it| it.path == path);
    let can_loosen = |file: &&File| file.paths().any(is_settings) || may_mark_as_generated(file);
    let files = case.diff.files.iter().filter(can_loosen);
    let mut paths: Vec<_> = files.map(|file| file.path.as_str()).collect();

    // The diff does not show it if `pavo.json` is a link, and its target is edited.
    if snapshot.change.proposed_settings.is_some() && !paths.contains(&SETTINGS_FILE) {
        paths.push(SETTINGS_FILE);
    }
    paths
}

fn may_mark_as_generated(file: &File) -> bool {
    if !file.paths().any(|it| paths::name(it) == ".gitattributes") {
        return false;
    }
    // Its patterns are relative to its folder.
    file.old_path.is_some() || file.binary || file.edits().any(|line| !is_harmless(line.code()))
}

fn is_harmless(line: &str) -> bool {
    let mut attributes = line.split_whitespace().skip(1).map(|attribute| {
        let name = attribute.split('=').next().unwrap_or(attribute);
        name.trim_start_matches(['-', '!'])
    });
    line.trim_start().starts_with('#') || attributes.all(|it| HARMLESS_ATTRIBUTES.contains(&it))
}
