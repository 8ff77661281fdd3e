//! Splits a large change into parts that one model call can review well.
//!
//! Files that belong together, such as a module and its tests, stay in one part where they fit.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{
    base::{limits::PART_BYTES, paths},
    domain::{
        case::Case,
        diff::{File, Status, render},
        role::{Role, TEST_FOLDERS},
        scope::{Assignment, Coverage, FIRST_REVIEW_NOTE, glob_of_build_output},
        settings::Rereview,
    },
};

const SOURCE_FOLDERS: [&str; 3] = ["src", "lib", "main"];
/// Pieces of a path that hint at code whose mistakes are costly.
const SENSITIVE_WORDS: [&str; 15] = [
    "auth",
    "login",
    "session",
    "token",
    "secret",
    "password",
    "permission",
    "security",
    "crypt",
    "payment",
    "billing",
    "migrat",
    "sql",
    "workflows",
    "dockerfile",
];

#[derive(Debug, Default)]
pub struct Part {
    pub files: Vec<String>,
    pub diff: String,
}

/// As much of one file's diff as fits in a part.
struct Piece<'a> {
    path: &'a str,
    diff: String,
}

/// How much a mistake in a file is likely to cost, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Risk {
    NoCode,
    /// Tests, deleted files, and what seems to be the output of a build.
    NotShipped,
    Ordinary,
    Sensitive,
}

/// At least one part. What no pass has seen comes first, and then the riskiest, because
/// `max_parts` and `max_cost_usd` cut from the end.
pub fn split(case: &Case) -> Vec<Part> {
    let mut parts = Parts::default();
    for family in families(case) {
        let pieces = family
            .into_iter()
            .flat_map(|assignment| pieces(case, assignment));
        parts.add_family(pieces.collect());
    }
    parts.finish()
}

/// The assignments in groups that are best read together, in the order of the parts.
fn families<'c>(case: &'c Case) -> Vec<Vec<&'c Assignment>> {
    let file = |assignment: &Assignment| &case.diff.files[assignment.file];

    let mut by_folder: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for assignment in &case.scope.assignments {
        let folder = shared_folder(&file(assignment).path);
        by_folder
            .entry((assignment.coverage, folder))
            .or_default()
            .push(assignment);
    }

    let mut families: Vec<_> = by_folder.into_values().collect();
    for family in &mut families {
        family.sort_by_cached_key(|member| {
            (subject(&file(member).path), Reverse(risk(file(member))))
        });
    }
    families.sort_by_cached_key(|family| {
        let highest_risk = family.iter().map(|member| risk(file(member))).max();
        (family[0].coverage, Reverse(highest_risk))
    });
    families
}

#[derive(Default)]
struct Parts {
    full: Vec<Part>,
    current: Part,
}

impl Parts {
    fn add_family(&mut self, pieces: Vec<Piece>) {
        let size: usize = pieces.iter().map(|piece| piece.diff.len()).sum();
        let used = self.current.diff.len();
        let would_be_split_needlessly = size <= PART_BYTES && used + size > PART_BYTES;
        // Keeping a family together is not worth a call that is half empty.
        if would_be_split_needlessly && used > PART_BYTES / 2 {
            self.start_another();
        }
        for piece in pieces {
            self.add(piece);
        }
    }

    fn add(&mut self, piece: Piece) {
        let used = self.current.diff.len();
        if used > 0 && used + piece.diff.len() > PART_BYTES {
            self.start_another();
        }
        self.current.files.push(piece.path.to_owned());
        self.current.diff.push_str(&piece.diff);
    }

    fn start_another(&mut self) {
        self.full.push(std::mem::take(&mut self.current));
    }

    fn finish(mut self) -> Vec<Part> {
        self.full.push(self.current);
        self.full
    }
}

fn pieces<'c>(case: &'c Case, assignment: &Assignment) -> Vec<Piece<'c>> {
    let file = &case.diff.files[assignment.file];
    let title = title(case, file, assignment.coverage);
    let extent = assignment.reading.extent(case.edit_of(&file.path));
    let piece = |diff| Piece {
        path: &file.path,
        diff,
    };
    let diffs = render::pieces(&title, file, extent);
    diffs.into_iter().map(piece).collect()
}

fn title(case: &Case, file: &File, coverage: Coverage) -> String {
    let policy_applies = case.last_pass().is_some() && case.settings.rereview != Rereview::Open;
    let title = render::title(file);
    if policy_applies && coverage == Coverage::Unseen {
        title + FIRST_REVIEW_NOTE
    } else {
        title
    }
}

/// The folder, such that `src/cart` and `tests/cart` are one.
fn shared_folder(path: &str) -> Vec<&str> {
    paths::folder(path)
        .split('/')
        .filter(|name| !TEST_FOLDERS.contains(name) && !SOURCE_FOLDERS.contains(name))
        .collect()
}

/// The name, such that `cart.js`, `cart.test.js` and `test_cart.py` are one.
fn subject(path: &str) -> String {
    let stem = paths::name(path).split('.').next().unwrap_or_default();
    stem.to_lowercase()
        .trim_start_matches("test_")
        .trim_end_matches("_test")
        .trim_end_matches("_spec")
        .to_owned()
}

fn risk(file: &File) -> Risk {
    let path = file.path.to_lowercase();
    let role = Role::of(&path);
    let is_built = glob_of_build_output(&path).is_some();

    if file.hunks.is_empty() || role == Role::Prose {
        Risk::NoCode
    } else if role == Role::Test || file.status == Status::Deleted || is_built {
        Risk::NotShipped
    } else if SENSITIVE_WORDS.iter().any(|word| path.contains(word)) {
        Risk::Sensitive
    } else {
        Risk::Ordinary
    }
}
