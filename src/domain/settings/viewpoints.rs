//! The catalogue of viewpoints in `instructions/index.json`, and which of them a change gets.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use super::{globs::Globs, remote::Remote, value::unknown};
use crate::{
    base::{
        error::{Code, Error},
        instructions, json, paths,
    },
    domain::document::Document,
};

/// Stands for the viewpoints that suit the changed files.
const AUTO: &str = "auto";
/// The viewpoint that suits every change.
const DEFAULT: &str = "default";

/// The fields of a `package.json` that name what it depends on.
const DEPENDENCY_LISTS: [&str; 3] = ["dependencies", "devDependencies", "peerDependencies"];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Viewpoint {
    /// Viewpoints that this one builds on.
    requires: Vec<String>,
    /// `auto` picks the viewpoint for a file that matches one of these globs.
    files: Vec<String>,
    /// If given, a file counts only where a `package.json` above it depends on this package.
    package: Option<String>,
}

static CATALOGUE: LazyLock<BTreeMap<String, Viewpoint>> = LazyLock::new(|| {
    serde_json::from_str(instructions::text("index.json")).expect("index.json is tested")
});

/// Kept apart from the catalogue, so that only a run that detects viewpoints compiles their globs.
static DETECTORS: LazyLock<Vec<Detector>> = LazyLock::new(|| {
    CATALOGUE
        .iter()
        .map(|(name, viewpoint)| Detector::new(name, viewpoint))
        .collect()
});

/// The names of the built-in viewpoints, sorted.
pub fn names() -> Vec<&'static str> {
    CATALOGUE.keys().map(String::as_str).collect()
}

/// The repository path of a `./` viewpoint.
pub fn own_path(viewpoint: &str) -> Option<&str> {
    viewpoint.strip_prefix("./")
}

/// The error for a `./` viewpoint whose file does not exist.
pub fn missing(viewpoint: &str) -> Error {
    Code::Settings.error(format!(
        "The viewpoint `{viewpoint}` is not a file of the repository. Add it, or correct \
         `instructions`."
    ))
}

/// Where a viewpoint of another repository is.
pub fn remote(viewpoint: &str) -> Option<Remote> {
    Remote::parse(viewpoint)
        .ok()
        .filter(|_| own_path(viewpoint).is_none())
}

/// An entry of `instructions` in its one spelling, or what is wrong with it.
pub(super) fn check(entry: &str) -> Result<String, String> {
    if entry.starts_with('.') {
        check_path(entry)
    } else if entry.contains('@') {
        Remote::check(entry)
    } else {
        check_name(entry)
    }
}

fn check_path(entry: &str) -> Result<String, String> {
    match paths::join("", entry) {
        Some(path) => Ok(format!("./{path}")),
        None => Err(paths::outside(entry)),
    }
}

fn check_name(entry: &str) -> Result<String, String> {
    let mut valid = names();
    valid.push(AUTO);

    let name = entry.to_lowercase();
    if valid.contains(&name.as_str()) {
        return Ok(name);
    }
    let problem = unknown("viewpoint", entry, &valid);
    Err(format!(
        "{problem} A file of the repository starts with `./`, and one of another is \
         OWNER/REPO/PATH@REF."
    ))
}

/// Replaces `auto` and adds what each viewpoint requires before it. Each appears once.
pub fn expand<'a>(
    entries: impl Iterator<Item = &'a String>,
    changed: &[&str],
    manifests: &[Document],
) -> Vec<String> {
    let mut chosen = Vec::new();
    for entry in entries {
        if entry == AUTO {
            for name in detect(changed, manifests) {
                add_with_requirements(name, &mut chosen);
            }
        } else {
            add_with_requirements(entry, &mut chosen);
        }
    }
    chosen
}

fn add_with_requirements(name: &str, chosen: &mut Vec<String>) {
    if chosen.iter().any(|other| other == name) {
        return;
    }
    // A team's own viewpoint is not in the catalogue, and requires nothing.
    if let Some(viewpoint) = CATALOGUE.get(name) {
        for required in &viewpoint.requires {
            add_with_requirements(required, chosen);
        }
    }
    chosen.push(name.to_owned());
}

/// The viewpoints that suit these files. `manifests` are the repository's `package.json` files.
pub fn detect(paths: &[&str], manifests: &[Document]) -> Vec<&'static str> {
    let manifests: Vec<PackageJson> = manifests.iter().filter_map(PackageJson::parse).collect();
    let mut suited = vec![DEFAULT];
    for detector in DETECTORS.iter() {
        if paths.iter().any(|path| detector.suits(path, &manifests)) {
            suited.push(detector.name);
        }
    }
    suited
}

/// Decides whether `auto` picks one viewpoint.
struct Detector {
    name: &'static str,
    files: Globs,
    package: Option<&'static str>,
}

impl Detector {
    fn new(name: &'static str, viewpoint: &'static Viewpoint) -> Self {
        Self {
            name,
            files: Globs::built_in(viewpoint.files.clone()),
            package: viewpoint.package.as_deref(),
        }
    }

    fn suits(&self, path: &str, manifests: &[PackageJson]) -> bool {
        if !self.files.matches(path) {
            return false;
        }
        let Some(package) = self.package else {
            return true;
        };
        manifests
            .iter()
            .any(|manifest| manifest.is_above(path) && manifest.depends_on(package))
    }
}

/// A `package.json`.
struct PackageJson<'a> {
    folder: &'a str,
    /// Untyped, so that one field of an unexpected type does not hide the others.
    content: serde_json::Value,
}

impl<'a> PackageJson<'a> {
    fn parse(file: &'a Document) -> Option<Self> {
        Some(Self {
            folder: paths::folder(&file.path),
            content: json::parse(&file.text).ok()?,
        })
    }

    fn is_above(&self, path: &str) -> bool {
        paths::folders(path).any(|folder| folder == self.folder)
    }

    fn depends_on(&self, package: &str) -> bool {
        DEPENDENCY_LISTS
            .iter()
            .any(|list| !self.content[list][package].is_null())
    }
}
