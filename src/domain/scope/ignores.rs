//! Which paths are not reviewed: those that `ignore` matches, and those that git marks as
//! generated.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::Deserialize;

use crate::{
    base::paths,
    domain::{
        diff::{File, Line},
        lockfile,
        settings::{Generated, Globs, Settings},
        snapshot::Guidance,
    },
};

/// Where builds usually leave their output. Real code lives in such places too, so only the team
/// can exempt them.
const OUTPUT_FOLDERS: [&str; 3] = ["dist/", "build/", "out/"];
const OUTPUT_ENDINGS: [&str; 2] = [".min.js", ".min.css"];

/// A file of these kinds is code, even among snapshots.
const CODE_EXTENSIONS: [&str; 21] = [
    "js", "mjs", "cjs", "jsx", "ts", "mts", "cts", "tsx", "py", "rb", "php", "go", "rs", "java",
    "kt", "swift", "cs", "c", "cpp", "sh", "ps1",
];

#[derive(Debug)]
pub struct Ignores {
    globs: Globs,
    /// What git says is generated,
    generated: BTreeSet<String>,
    /// and what Pavo makes of attributes about which git was not asked.
    attributes: Generated,
}

/// Why a path is ignored.
pub enum IgnoredBy<'a> {
    Glob(&'a str),
    Attributes,
}

impl Ignores {
    pub fn new(settings: &Settings, guidance: &Guidance) -> Self {
        Self {
            globs: settings.ignore.clone(),
            generated: guidance.generated.clone(),
            attributes: Generated::new(&guidance.attributes),
        }
    }

    pub fn reason(&self, path: &str) -> Option<IgnoredBy<'_>> {
        match self.globs.last_match(path) {
            // A glob that takes a path back does so from the attributes too.
            Some(glob) if glob.starts_with('!') => None,
            Some(glob) => Some(IgnoredBy::Glob(glob)),
            None => self.is_generated(path).then_some(IgnoredBy::Attributes),
        }
    }

    fn is_generated(&self, path: &str) -> bool {
        self.generated.contains(path) || self.attributes.contains(path)
    }

    /// By the path alone. For a changed file, [`Self::file`] decides.
    pub fn path(&self, path: &str) -> bool {
        self.reason(path).is_some()
    }

    /// Both of a renamed file's paths must be ignored: moving a file into an ignored folder is a
    /// change to review.
    pub fn file(&self, file: &File) -> bool {
        if !file.paths().all(|path| self.path(path)) {
            return false;
        }
        let is_only_by_default =
            self.globs.is_built_in_for(&file.path) && !self.is_generated(&file.path);
        !(is_only_by_default && is_misnamed(file))
    }
}

/// The glob for `ignore` that would exempt the file at `path`, and its like, if it seems to be the
/// output of a build.
pub fn glob_of_build_output(path: &str) -> Option<String> {
    let folder = OUTPUT_FOLDERS.iter().find(|it| path.starts_with(*it));
    let ending = OUTPUT_ENDINGS.iter().find(|it| path.ends_with(*it));
    let by_folder = folder.map(|folder| format!("{folder}**"));
    by_folder.or(ending.map(|ending| format!("*{ending}")))
}

/// Whether a file is named like a lockfile, a source map or a snapshot, and is none.
fn is_misnamed(file: &File) -> bool {
    if file.is_link() || file.is_submodule() {
        return true;
    }
    match paths::extension(&file.path).as_str() {
        "map" => !is_source_map(file),
        // The one lockfile that is binary by design.
        "lockb" => false,
        _ if lockfile::is_lockfile(&file.path) => !lockfile::can_be_checked(file),
        extension => extension.is_empty() || CODE_EXTENSIONS.contains(&extension),
    }
}

/// A source map is one line of JSON, so its diff shows all of it: <https://tc39.es/ecma426/>.
fn is_source_map(file: &File) -> bool {
    #[derive(Deserialize)]
    struct SourceMap {
        version: u32,
    }

    let side = file.side_with_content();
    let starts_at_the_top = file.hunk_at(side, 1).is_some();
    let text = file.lines_on(side).map(Line::code).join("\n");
    starts_at_the_top && serde_json::from_str(&text).is_ok_and(|map: SourceMap| map.version == 3)
}
