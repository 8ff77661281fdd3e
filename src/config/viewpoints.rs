//! The catalogue of viewpoints in `instructions/index.json`, and which of them a change gets.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::{globs::Globs, instructions, value::unknown};
use crate::{json, paths, snapshot::Document};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    requires: Vec<String>,
    /// `auto` picks the viewpoint for a file that matches one of these,
    files: Vec<String>,
    /// provided that a `package.json` above the file depends on this.
    package: Option<String>,
}

static INDEX: LazyLock<BTreeMap<String, Entry>> =
    LazyLock::new(|| json::parse(instructions::text("index.json")).expect("index.json is tested"));

pub fn names() -> Vec<&'static str> {
    INDEX.keys().map(String::as_str).collect()
}

/// The repository path of a `./` viewpoint.
pub fn own_path(viewpoint: &str) -> Option<&str> {
    viewpoint.strip_prefix("./")
}

/// An entry of `instructions` in its one spelling, or what is wrong with it.
pub(super) fn check(entry: &str) -> Result<String, String> {
    if entry.starts_with('.') {
        return paths::join("", entry)
            .map(|path| format!("./{path}"))
            .ok_or_else(|| paths::outside(entry));
    }
    let (name, valid) = (entry.to_lowercase(), [names(), vec!["auto"]].concat());
    if valid.contains(&name.as_str()) {
        return Ok(name);
    }
    Err(unknown("viewpoint", entry, &valid) + " A file of the repository starts with `./`.")
}

/// Replaces `auto` and adds what each viewpoint requires before it. Each appears once.
pub fn expand<'a>(
    entries: impl Iterator<Item = &'a String>,
    changed: &[&str],
    manifests: &[Document],
) -> Vec<String> {
    fn add(name: &str, chosen: &mut Vec<String>) {
        if !chosen.iter().any(|other| other == name) {
            INDEX
                .get(name)
                .into_iter()
                .flat_map(|entry| &entry.requires)
                .for_each(|required| add(required, chosen));
            chosen.push(name.to_owned());
        }
    }
    let mut chosen = Vec::new();
    for entry in entries {
        match entry.as_str() {
            "auto" => detect(changed, manifests)
                .into_iter()
                .for_each(|name| add(name, &mut chosen)),
            name => add(name, &mut chosen),
        }
    }
    chosen
}

/// The viewpoints that suit these files.
pub fn detect(paths: &[&str], manifests: &[Document]) -> Vec<&'static str> {
    let parsed: Vec<(&str, serde_json::Value)> = manifests
        .iter()
        .filter_map(|file| Some((paths::folder(&file.path), json::parse(&file.text).ok()?)))
        .collect();
    let depends = |path: &str, package: &str| {
        let lists = ["dependencies", "devDependencies", "peerDependencies"];
        let above = parsed
            .iter()
            .filter(|(folder, _)| paths::folders(path).any(|other| other == *folder));
        above
            .flat_map(|(_, manifest)| lists.map(|list| &manifest[list][package]))
            .any(|version| !version.is_null())
    };
    let suited = INDEX.iter().filter(|(_, entry)| {
        let files = Globs::new(entry.files.clone()).expect("index.json is tested");
        paths.iter().any(|path| {
            files.matches(path)
                && entry
                    .package
                    .as_ref()
                    .is_none_or(|name| depends(path, name))
        })
    });
    std::iter::once("default")
        .chain(suited.map(|(name, _)| name.as_str()))
        .collect()
}
