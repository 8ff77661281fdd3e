//! What only a person can judge, such as a binary file, and the word by which they accept it.
//!
//! A matter's id is a digest of its files. So it is the same in every run without being stored, and
//! the id that a person types can accept nothing but what they were shown.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::cause::WhyOwed;
use crate::{
    base::{limits, text::digest},
    domain::{
        case::Case,
        diff::File,
        ids::FindingId,
        ledger::{AcceptedFiles, Ledger},
        severity::Severity,
    },
};

/// Files that only a person can judge, all for one cause.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Matter {
    /// For `/pavo accept` and `pavo dismiss`.
    pub id: FindingId,
    pub cause: WhyOwed,
    pub paths: Vec<String>,
    /// The login of the person who has accepted it, if one has.
    pub accepted_by: Option<String>,
    /// A digest of each file.
    #[serde(skip)]
    files: Vec<String>,
}

impl Matter {
    pub fn is_open(&self) -> bool {
        self.accepted_by.is_none()
    }

    /// Whether nobody but the change's author has accepted it.
    pub fn is_waived(&self, ledger: &Ledger) -> bool {
        let by = self.accepted_by.as_ref();
        by.is_some_and(|login| is_waiver(ledger, login))
    }

    /// What is stored when the person with this login accepts it.
    pub fn word_of(&self, login: &str) -> AcceptedFiles {
        let has_room = self.files.len() <= limits::marker::ACCEPTED_FILES;
        AcceptedFiles {
            id: self.id.clone(),
            by: login.to_owned(),
            files: if has_room {
                self.files.clone()
            } else {
                Vec::new()
            },
        }
    }
}

/// A matter for each word that holds for some of `files`, and one for the rest.
pub fn sort<'f>(
    case: &Case,
    cause: WhyOwed,
    files: impl Iterator<Item = &'f File<'f>>,
    ledger: &Ledger,
) -> Vec<Matter> {
    // Another person's word comes later, and so takes the place of the author's.
    let words = ledger.words().iter();
    let words = words.sorted_by_key(|word| !is_waiver(ledger, &word.by));
    let mut by_id = HashMap::new();
    let mut by_file = HashMap::new();
    for word in words {
        by_id.insert(&word.id, word);
        by_file.extend(word.files.iter().map(|file| (file, word)));
    }

    let mut groups: BTreeMap<_, (Vec<_>, Vec<_>)> = BTreeMap::new();
    for file in files {
        let digest = digest_of(case, file);
        let word = by_file.get(&digest).map(|word| (&word.id, &word.by));
        let (paths, digests) = groups.entry(word).or_default();
        paths.push(file.path.clone());
        digests.push(digest);
    }

    let mut matters = Vec::new();
    for (word, (paths, files)) in groups {
        let id = word.map_or_else(|| FindingId::of_files(&files), |(id, _)| id.clone());
        let by = word.map(|(_, by)| by).or(by_id.get(&id).map(|it| &it.by));
        matters.push(Matter {
            accepted_by: by.cloned(),
            id,
            cause,
            paths,
            files,
        });
    }
    matters
}

/// Such a word counts as closing a critical finding.
fn is_waiver(ledger: &Ledger, login: &str) -> bool {
    ledger.limit().is_waiver_by(Severity::Critical, login)
}

/// Markers store these, so the recipe cannot change.
fn digest_of(case: &Case, file: &File) -> String {
    // The diff of a pure rename has no blob ids.
    let content = match file.head_blob() {
        "" => case.head().as_str(),
        blob => blob,
    };
    digest(&[&file.path, file.mode, file.base_blob(), content], 16)
}
