//! What the author changed between two passes.
//!
//! It compares the pull request's own diff then and now, so what a rebase or a merge brings in from the
//! base is in neither and counts as no change.

use std::collections::{BTreeMap, HashMap, HashSet};

use imara_diff::{Algorithm, Hunk, InternedInput, Interner};

use super::{Diff, File, Line, LineKind, Side, Status};

#[derive(Debug, Default)]
pub struct Delta {
    /// The files that the author changed, by their path now.
    pub files: HashMap<String, FileDelta>,
    /// Paths that were part of the change and no longer are, in order.
    pub reverted: Vec<String>,
    /// Each path then, for files that have another now.
    pub moved: HashMap<String, String>,
}

#[derive(Debug, Default)]
pub struct FileDelta {
    /// The file was not part of the change at the last pass.
    pub entered: bool,
    /// The added and deleted lines that are new since the last pass.
    pub fresh: HashSet<(Side, u32)>,
    /// Signed lines that the change no longer holds, each with the head line near which it stood.
    pub dropped: Vec<(u32, String)>,
}

impl Delta {
    pub fn between(then: &Diff, now: &Diff) -> Self {
        let mut delta = Self::default();
        let mut unclaimed = BTreeMap::new();
        unclaimed.extend(then.files.iter().map(|file| (file.path.as_str(), file)));
        let mut pairs: Vec<_> = now
            .files
            .iter()
            .map(|file| (unclaimed.remove(file.path.as_str()), file))
            .collect();
        for (earlier, file) in pairs.iter_mut().filter(|(earlier, _)| earlier.is_none()) {
            let by_base_path = file
                .paths()
                .find_map(|path| then.file(path))
                .map(|file| file.path.as_str());
            *earlier = by_base_path
                .or_else(|| renamed_from(file, &unclaimed))
                .and_then(|path| unclaimed.remove(path));
        }
        for (earlier, file) in pairs {
            if let Some(earlier) = earlier.filter(|earlier| earlier.path != file.path) {
                delta.moved.insert(earlier.path.clone(), file.path.clone());
            }
            if let Some(change) = FileDelta::between(earlier, file) {
                delta.files.insert(file.path.clone(), change);
            }
        }
        delta.reverted = unclaimed.into_keys().map(str::to_owned).collect();
        delta
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.reverted.is_empty()
    }

    /// Whether the author changed the file that has this path, or had it at the last pass.
    pub fn touches(&self, path: &str) -> bool {
        self.files.contains_key(path)
            || self
                .reverted
                .binary_search_by(|other| other.as_str().cmp(path))
                .is_ok()
            || self.moved.contains_key(path)
    }
}

/// git sees no rename of a file that the change itself added, so it is found by its content.
fn renamed_from<'a>(file: &File, gone: &BTreeMap<&'a str, &File>) -> Option<&'a str> {
    const CANDIDATES: usize = 20;
    if file.status != Status::Added || gone.is_empty() {
        return None;
    }
    let lines: HashSet<_> = file.lines().map(Line::code).collect();
    let mostly_shared = |other: &File| {
        let shared = other
            .lines()
            .filter(|line| lines.contains(line.code()))
            .count();
        shared * 2 > other.lines().count().max(lines.len())
    };
    let candidates = gone
        .iter()
        .filter(|(_, other)| other.status == Status::Added);
    candidates
        .take(CANDIDATES)
        .find(|(_, other)| mostly_shared(other))
        .map(|(path, _)| *path)
}

/// An added or deleted line, with the unchanged lines around its run.
struct Edit<'a> {
    line: Line<'a>,
    above: &'a str,
    below: &'a str,
}

fn edits<'a>(file: &File<'a>) -> Vec<Edit<'a>> {
    let mut edits = Vec::new();
    for hunk in &file.hunks {
        let (mut above, mut run) = ("", edits.len());
        for &line in &hunk.lines {
            if line.kind == LineKind::Context {
                edits[run..]
                    .iter_mut()
                    .for_each(|edit: &mut Edit| edit.below = line.text);
                (above, run) = (line.text, edits.len());
            } else {
                edits.push(Edit {
                    line,
                    above,
                    below: "",
                });
            }
        }
    }
    edits
}

impl FileDelta {
    fn between(then: Option<&File>, now: &File) -> Option<Self> {
        let after = edits(now);
        let Some(then) = then else {
            let fresh = after.iter().map(|edit| edit.line.place()).collect();
            return Some(Self {
                entered: true,
                fresh,
                dropped: Vec::new(),
            });
        };
        let before = edits(then);
        let [old, new] = [&before, &after].map(|edits| {
            edits
                .iter()
                .map(|e| (e.line.kind, e.line.text))
                .collect::<Vec<_>>()
        });
        let (same_base, same_edits) = (then.blobs.0 == now.blobs.0, old == new);
        // The same line in another place is a change. A clean rebase never alters a line's neighbours,
        // because git would report a conflict; but an edit beside it may alter one of the two.
        let displaced = |a: &Edit, b: &Edit| match (a.above != b.above, a.below != b.below) {
            (above, below) if same_edits => {
                above || below || (same_base && a.line.old != b.line.old)
            }
            (above, below) => above && below,
        };

        let (mut delta, mut aligned) = (Self::default(), (0, 0));
        let end = Hunk {
            before: old.len() as u32..old.len() as u32,
            after: new.len() as u32..new.len() as u32,
        };
        for hunk in differences(&old, &new).into_iter().chain([end]) {
            let [gone, come] =
                [hunk.before, hunk.after].map(|range| range.start as usize..range.end as usize);
            let same = before[aligned.0..gone.start]
                .iter()
                .zip(&after[aligned.1..come.start]);
            // Dropped lines stood as far from the last edit that both passes share as they did then.
            let (then, now) = same
                .clone()
                .next_back()
                .map(|(a, b)| (a.line.new, b.line.new))
                .unwrap_or_default();
            let moved = same.filter(|(a, b)| displaced(a, b)).map(|(_, edit)| edit);
            delta.fresh.extend(
                moved
                    .chain(&after[come.clone()])
                    .map(|edit| edit.line.place()),
            );
            aligned = (gone.end, come.end);
            delta
                .dropped
                .extend(before[gone].iter().map(|Edit { line, .. }| {
                    (
                        now.saturating_add(line.new.saturating_sub(then)),
                        format!("{}{}", line.sign(), line.code()),
                    )
                }));
        }

        let content = then.blobs.1 != now.blobs.1 && (same_base || now.binary || then.binary);
        let mode =
            then.old_mode != now.old_mode || (now.status == Status::Added && then.mode != now.mode);
        let identity = then.path != now.path || then.status != now.status;
        (content || mode || identity || !same_edits || !delta.fresh.is_empty()).then_some(delta)
    }
}

fn differences(old: &[(LineKind, &str)], new: &[(LineKind, &str)]) -> Vec<Hunk> {
    let mut input = InternedInput {
        before: Vec::new(),
        after: Vec::new(),
        interner: Interner::new(old.len()),
    };
    input.update_before(old.iter());
    input.update_after(new.iter());
    imara_diff::Diff::compute(Algorithm::Myers, &input)
        .hunks()
        .collect()
}
