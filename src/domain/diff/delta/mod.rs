//! What the author changed between two passes.
//!
//! It compares the pull request's own diff then and now, so what a rebase or a merge brings in from
//! the base is in neither and counts as no change.

mod lines;

use std::{
    cell::OnceCell,
    collections::{BTreeMap, HashMap, HashSet},
};

use itertools::Itertools;

use self::lines::Comparison;
use super::{Diff, File, Line, LineKind, Side, Status};
use crate::base::{limits, paths, text::without_whitespace};

#[derive(Clone, Debug, Default)]
pub struct Delta {
    /// The files that the author changed, by their path now.
    pub files: HashMap<String, FileDelta>,
    /// Paths that were part of the change and no longer are, sorted.
    pub reverted: Vec<String>,
    /// From its path then to its path now, for each file that has another.
    pub moved: HashMap<String, String>,
}

#[derive(Clone, Debug, Default)]
pub struct FileDelta {
    /// The file was not part of the change at the last pass.
    pub is_new_file: bool,
    /// The lines below do not tell all that changed, so only the whole diff will do.
    pub is_partial: bool,
    /// The added and deleted lines that are new since the last pass.
    pub new_lines: HashSet<(Side, u32)>,
    /// Signed lines that the change no longer holds, each with the head line near which it stood.
    pub dropped: Vec<(u32, String)>,
    /// Those head lines, by the signed line without its whitespace. Made on first use.
    dropped_by_code: OnceCell<HashMap<String, Vec<u32>>>,
}

impl Delta {
    pub fn between(then: &Diff, now: &Diff) -> Self {
        let pairing = pair_files(then, now);
        let mut delta = Self {
            reverted: pairing.unpaired_paths,
            ..Self::default()
        };
        for Pair { then, now } in pairing.pairs {
            let Some(then) = then else {
                delta
                    .files
                    .insert(now.path.clone(), FileDelta::of_entered(now));
                continue;
            };
            if then.path != now.path {
                delta.moved.insert(then.path.clone(), now.path.clone());
            }
            if let Some(change) = FileDelta::between(then, now) {
                delta.files.insert(now.path.clone(), change);
            }
        }
        delta
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.reverted.is_empty()
    }

    /// Whether the author changed the file that has this path, or had it at the last pass.
    pub fn touches(&self, path: &str) -> bool {
        self.files.contains_key(path) || self.moved.contains_key(path) || self.is_reverted(path)
    }

    /// The same, for a file of which only the end of its path may be given.
    pub fn touches_named(&self, name: &str) -> bool {
        let changed = self.files.keys().chain(self.moved.keys());
        changed
            .chain(&self.reverted)
            .any(|path| paths::is_named(path, name))
    }

    fn is_reverted(&self, path: &str) -> bool {
        self.reverted
            .binary_search_by_key(&path, String::as_str)
            .is_ok()
    }
}

impl FileDelta {
    /// Where the added lines stood that held this code, whitespace aside, and are gone.
    pub fn rewrites_of(&self, code: &str) -> &[u32] {
        let by_code = self.dropped_by_code.get_or_init(|| {
            let dropped = self.dropped.iter();
            let by_code = dropped.map(|(near, line)| (without_whitespace(line), *near));
            by_code.into_group_map()
        });
        let signed = format!("+{}", without_whitespace(code));
        by_code.get(&signed).map_or(&[], Vec::as_slice)
    }

    /// Whether a neighbour of this line of the head is new, and takes no other's place.
    pub fn inserts_beside(&self, line: u32) -> bool {
        let is_inserted = |number| {
            let replaces_one = self.dropped.iter().any(|(near, _)| *near == number);
            self.new_lines.contains(&(Side::Right, number)) && !replaces_one
        };
        is_inserted(line.saturating_sub(1)) || is_inserted(line.saturating_add(1))
    }

    /// For a file that is new to the change, in which every edit is new.
    pub fn of_entered(file: &File) -> Self {
        Self {
            is_new_file: true,
            new_lines: file.edits().map(|line| line.place()).collect(),
            ..Self::default()
        }
    }

    /// `None` if the author left the file as it was.
    pub fn between(then: &File, now: &File) -> Option<Self> {
        if has_only_been_taken_in(then, now) {
            return None;
        }
        let comparison = Comparison::new(then, now);
        let mut delta = comparison.delta();
        let lines_changed = !comparison.has_same_edits() || !delta.new_lines.is_empty();
        // Only an excerpt of a deleted file is shown.
        let is_back = then.status == Status::Deleted && now.status != Status::Deleted;
        delta.is_partial = is_back || (!lines_changed && content_changed(then, now));

        let is_changed = lines_changed
            || delta.is_partial
            || mode_changed(then, now)
            || then.path != now.path
            || then.status != now.status;
        is_changed.then_some(delta)
    }
}

/// Whether the file is as it was, and the base now holds some of the edits to it, as after a
/// stacked pull request's parent was merged.
fn has_only_been_taken_in(then: &File, now: &File) -> bool {
    let is_as_it_was = !now.head_blob().is_empty()
        && (then.head_blob(), then.mode, &then.path) == (now.head_blob(), now.mode, &now.path);
    let has_new_mode = now.old_mode.is_some() && now.old_mode != then.old_mode;
    if !is_as_it_was || has_new_mode || then.base_blob() == now.base_blob() {
        return false;
    }
    // Both heads are one text, so its line numbers say where an edit is.
    let edits_then: HashSet<_> = then.lines().filter_map(as_edit).collect();
    let mut edits_now = now.lines().filter_map(as_edit);
    edits_now.all(|edit| edits_then.contains(&edit))
}

fn as_edit<'a>(line: &Line<'a>) -> Option<(LineKind, u32, &'a str)> {
    (line.kind != LineKind::Context).then_some((line.kind, line.new, line.text))
}

/// Whether the blob ids show a change by the author.
fn content_changed(then: &File, now: &File) -> bool {
    // On another base, a text file's content also differs by what the base brought in. A binary
    // file cannot be merged, so all of its content is the author's.
    let only_author_could_change_it =
        then.base_blob() == now.base_blob() || then.binary || now.binary;
    only_author_could_change_it && then.head_blob() != now.head_blob()
}

fn mode_changed(then: &File, now: &File) -> bool {
    // The mode of a file that the base has may come from there, unless the diff itself changes it.
    let author_chose_mode = now.status == Status::Added;
    then.old_mode != now.old_mode || (author_chose_mode && then.mode != now.mode)
}

struct Pairing<'a> {
    /// One for each file of the change now.
    pairs: Vec<Pair<'a>>,
    /// The paths of the last pass's files that are in no pair, sorted.
    unpaired_paths: Vec<String>,
}

struct Pair<'a> {
    then: Option<&'a File<'a>>,
    now: &'a File<'a>,
}

/// The last pass's files that are in no pair yet, by path.
type Unpaired<'a> = BTreeMap<&'a str, &'a File<'a>>;

/// Finds, for each file of the change, which file it was at the last pass.
fn pair_files<'a>(then: &'a Diff, now: &'a Diff) -> Pairing<'a> {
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
