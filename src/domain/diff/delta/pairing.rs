//! Finds, for each file of the change, which file it was at the last pass.

use std::collections::{BTreeMap, HashSet};

use crate::{
    base::limits,
    domain::diff::{Diff, File, Line, Status},
};

pub(super) struct Pairing<'a> {
    /// One for each file of the change now.
    pub(super) pairs: Vec<Pair<'a>>,
    /// The paths of the last pass's files that are in no pair, sorted.
    pub(super) unpaired_paths: Vec<String>,
}

pub(super) struct Pair<'a> {
    pub(super) then: Option<&'a File<'a>>,
    pub(super) now: &'a File<'a>,
}

/// The last pass's files that are in no pair yet, by path.
type Unpaired<'a> = BTreeMap<&'a str, &'a File<'a>>;

pub(super) fn pair_files<'a>(then: &'a Diff, now: &'a Diff) -> Pairing<'a> {
    let mut unpaired: Unpaired = then
        .files
        .iter()
        .map(|file| (file.path.as_str(), file))
        .collect();

    // Files that kept their path go first, so that none of them is taken for a rename's source.
    let mut pairs = Vec::new();
    for file in &now.files {
        pairs.push(Pair {
            then: unpaired.remove(file.path.as_str()),
            now: file,
        });
    }
    let mut added = unpaired.clone();
    added.retain(|_, file| file.status == Status::Added);
    for pair in &mut pairs {
        if pair.then.is_some() {
            continue;
        }
        let source = find_by_path(pair.now, then).or_else(|| find_by_content(pair.now, &added));
        if let Some(source) = source {
            added.remove(source.path.as_str());
            pair.then = unpaired.remove(source.path.as_str());
        }
    }

    Pairing {
        pairs,
        unpaired_paths: unpaired.into_keys().map(str::to_owned).collect(),
    }
}

/// Follows a rename that git saw, in either diff.
fn find_by_path<'a>(file: &File, then: &'a Diff) -> Option<&'a File<'a>> {
    file.paths().find_map(|path| then.file(path))
}

/// git sees no rename of a file that the change itself added, so it is found by its content.
fn find_by_content<'a>(file: &File, added: &Unpaired<'a>) -> Option<&'a File<'a>> {
    if file.status != Status::Added || added.is_empty() {
        return None;
    }
    let lines: HashSet<&str> = file.lines().map(Line::code).collect();
    added
        .values()
        .copied()
        .take(limits::RENAME_CANDIDATES)
        // A far longer file is not worth reading through for each of many short ones.
        .filter(|candidate| line_count(candidate) < 2 * line_count(file))
        .find(|candidate| shares_most_lines(candidate, &lines))
}

/// Whether more than half of the longer of the two is in both.
fn shares_most_lines(file: &File, lines: &HashSet<&str>) -> bool {
    let shared = file
        .lines()
        .filter(|line| lines.contains(line.code()))
        .count();
    shared * 2 > line_count(file).max(lines.len())
}

fn line_count(file: &File) -> usize {
    file.hunks.iter().map(|hunk| hunk.lines.len()).sum()
}
