//! The state of the files on which a finding depends, and the edits by which it was fixed.
//!
//! Both go by a change's own edits, and not by git's ids, so that a rebase alters neither.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    base::{
        limits::local as limits,
        text::{digest, hash},
    },
    domain::diff::{File, Line, LineKind},
};

const COMMON_WORDS: &str = "0 1 break catch continue do e else end err error except false finally if \
                            nil none null ok pass return self this throw true try undefined";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Version {
    pub digest: String,
    /// A hash of each line that is added or deleted.
    pub edits: BTreeSet<u32>,
    /// By the files' paths.
    pub blobs: BTreeMap<String, Blobs>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Blobs {
    pub base: String,
    pub head: String,
}

/// How a version in which the model found a finding fixed differs from the one that had it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FixingEdits {
    pub version: String,
    made: BTreeSet<u32>,
    undone: BTreeSet<u32>,
}

impl Version {
    pub fn of(files: &[&File]) -> Self {
        let mut lines = Vec::new();
        let mut edits = BTreeSet::new();
        let mut blobs = BTreeMap::new();
        for file in files {
            for hunk in &file.hunks {
                lines.extend(edits_with_neighbours(&hunk.lines).flat_map(signed));
            }
            edits.extend(file.edits().map(hash_of_edit));
            let ids = Blobs {
                base: file.base_blob().to_owned(),
                head: file.head_blob().to_owned(),
            };
            blobs.insert(file.path.clone(), ids);
        }
        Self {
            digest: digest(&lines, 16),
            edits,
            blobs,
        }
    }

    /// For a whole change, which may be of any size. A few of its files are enough to know it by.
    pub fn in_brief(self) -> Self {
        Self {
            digest: self.digest,
            edits: BTreeSet::new(),
            blobs: self.blobs.into_iter().take(limits::FILES_BESIDE).collect(),
        }
    }

    /// Whether it can be what became of `earlier`. It cannot once the base has taken that in.
    pub fn may_continue(&self, earlier: &Self) -> bool {
        // Version 1 of the ledger file did not always say.
        earlier.blobs.is_empty()
            || self.has_in_common(earlier, |blobs| &blobs.base)
            || !self.edits.is_disjoint(&earlier.edits)
    }

    pub fn has_a_file_of(&self, other: &Self) -> bool {
        self.has_in_common(other, |blobs| &blobs.head)
    }

    fn has_in_common(&self, other: &Self, blob: fn(&Blobs) -> &String) -> bool {
        let mut files = self.blobs.iter();
        files.any(|(path, own)| other.blobs.get(path).map(blob) == Some(blob(own)))
    }
}

impl FixingEdits {
    pub fn between(found_in: &Version, fixed_in: &Version) -> Self {
        Self {
            version: fixed_in.digest.clone(),
            made: &fixed_in.edits - &found_in.edits,
            undone: &found_in.edits - &fixed_in.edits,
        }
    }

    /// Which of its edits was the fix is not known, so `version` must have them all.
    pub fn is_in(&self, version: &Version) -> bool {
        // One that only moves lines has nothing to be recognised by.
        let is_recognisable = !self.made.is_empty() || !self.undone.is_empty();
        is_recognisable
            && self.made.is_subset(&version.edits)
            && self.undone.is_disjoint(&version.edits)
    }
}

pub fn hash_of_edit(line: &Line) -> u32 {
    hash(&signed(line)) as u32
}

/// Whether any change might have such code, as with `return nil` or a lone brace.
pub fn is_commonplace(code: &str) -> bool {
    let is_common = |word: &str| {
        COMMON_WORDS
            .split(' ')
            .any(|it| it.eq_ignore_ascii_case(word))
    };
    let mut words = code.split(|c: char| !c.is_alphanumeric());
    words.all(|word| word.is_empty() || is_common(word))
}

/// The neighbours show where an edit is. No clean rebase changes them.
fn edits_with_neighbours<'a>(hunk: &'a [Line<'a>]) -> impl Iterator<Item = &'a Line<'a>> {
    let is_near_an_edit = |(at, _): &(usize, &Line)| {
        let mut near = hunk.iter().take(at + 2).skip(at.saturating_sub(1));
        near.any(|line| line.kind != LineKind::Context)
    };
    let lines = hunk.iter().enumerate().filter(is_near_an_edit);
    lines.map(|(_, line)| line)
}

fn signed<'a>(line: &Line<'a>) -> [&'a str; 2] {
    [line.sign(), line.text]
}
