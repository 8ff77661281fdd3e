//! Finds the rules, written for other tools, that apply to a change.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{
    entry::{Blob, TreeEntry},
    repo::Repo,
};
use crate::{
    base::{error::Result, paths},
    domain::{
        ids::CommitId,
        rule_file,
        rule_file::{RuleFile, Specificity},
    },
    host::Host,
};

/// The most specific first.
pub async fn find(repo: Repo<'_>, commit: &CommitId, changed: &[&str]) -> Result<Vec<TreeEntry>> {
    let above_changes = changed.iter().flat_map(|path| paths::folders(path));
    let homes: BTreeSet<_> = above_changes.chain([""]).collect();
    let is_above_a_change =
        |path: &String| RuleFile::at(path).is_some_and(|file| homes.contains(file.home));

    let mut paths = repo.list_files(commit).await?;
    // Few paths have any of these, and that is quick to see.
    paths.retain(|path| rule_file::PLACES.iter().any(|place| path.contains(place)));
    paths.retain(is_above_a_change);
    let entries = repo.read(commit, paths).await?.into_iter();
    let mut applying: Vec<_> = entries
        .filter_map(|entry| Some((specificity(repo.host, &entry, changed)?, entry)))
        .collect();
    applying.sort_by_key(|(specificity, _)| Reverse(*specificity));
    Ok(applying.into_iter().map(|(_, entry)| entry).collect())
}

/// These files were not written for Pavo, so a fault in one costs a warning and not the review.
fn specificity(host: &Host, entry: &TreeEntry, changed: &[&str]) -> Option<Specificity> {
    let path = &entry.path;
    let problem = match entry.blob.as_ref()? {
        Blob::Outside => "it is a link to outside the repository.".to_owned(),
        Blob::File { text, .. } if text.contains('\0') => {
            "it holds NUL bytes, as UTF-16 does. Save it as UTF-8.".to_owned()
        }
        Blob::File { text, .. } => match RuleFile::at(path)?.specificity(text, changed) {
            Ok(specificity) => return specificity,
            Err(error) => error.message,
        },
    };
    host.warn(&format!("{path} is not read: {problem}"));
    None
}
