//! Finds the rules that were written for other tools, also behind links to folders.
//!
//! Where git reads by path, a broken link or a submodule looks just like no file. Only this walk
//! over the tree can tell them apart, so it warns of them for all other guidance too.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, VecDeque},
};

use super::{
    repo::{Blob, Repo, TreeEntry},
    standard_files,
    tree::{Leaf, LeafKind},
};
use crate::{
    base::{error::Result, limits, paths},
    domain::{
        document::check_encoding,
        ids::CommitId,
        rule_file::{self, RuleFile, Specificity},
    },
    host::Host,
};

const LEADS_OUTSIDE: &str = "it is a link to outside the repository.";
const LEADS_NOWHERE: &str = "it is a link to nothing, to itself or into a submodule.";

/// Those that apply to the `changed` paths, the most specific first.
pub async fn read(repo: Repo<'_>, commit: &CommitId, changed: &[&str]) -> Result<Vec<TreeEntry>> {
    let above_changes = changed.iter().flat_map(|path| paths::folders(path));
    let walk = Walk {
        repo,
        commit,
        homes: above_changes.chain([""]).collect(),
        followed: Vec::new(),
    };
    let entries = repo.read(commit, walk.rule_paths().await?).await?;
    let mut applying: Vec<_> = entries
        .into_iter()
        .filter_map(|entry| Some((specificity(repo.host, &entry, changed)?, entry)))
        .collect();
    applying.sort_by_key(|(specificity, _)| Reverse(*specificity));
    Ok(applying.into_iter().map(|(_, entry)| entry).collect())
}

/// A walk over the places in which guidance is kept.
struct Walk<'a> {
    repo: Repo<'a>,
    commit: &'a CommitId,
    /// The folders whose guidance counts.
    homes: BTreeSet<&'a str>,
    followed: Vec<LinkedFolder>,
}

struct LinkedFolder {
    link: String,
    tree: CommitId,
}

impl Walk<'_> {
    /// A file in a linked folder has its path through the link.
    async fn rule_paths(mut self) -> Result<Vec<String>> {
        let mut found = Vec::new();
        let mut listings = VecDeque::from([self.repo.list_leaves(self.commit).await?]);
        while let Some(mut leaves) = listings.pop_front() {
            leaves.retain(|leaf| self.may_hold_guidance(&leaf.path));
            let mut links = Vec::new();
            for Leaf { path, kind } in leaves {
                match kind {
                    LeafKind::File { .. } => found.push(path),
                    LeafKind::Link => links.push(path),
                    LeafKind::Submodule => warn(self.repo.host, &path, "it is a submodule."),
                }
            }
            for TreeEntry { path, blob } in self.repo.read(self.commit, links).await? {
                match blob {
                    Some(Blob::Folder { id }) => listings.push_back(self.follow(path, id).await?),
                    Some(Blob::File { .. }) => found.push(path),
                    // Whoever reads that file says so.
                    Some(Blob::Outside) if is_read_as_a_file(&path) => found.push(path),
                    Some(Blob::Outside) => warn(self.repo.host, &path, LEADS_OUTSIDE),
                    Some(Blob::Unreachable) | None => warn(self.repo.host, &path, LEADS_NOWHERE),
                }
            }
        }
        found.retain(|path| RuleFile::at(path).is_some_and(|it| self.homes.contains(it.home)));
        Ok(found)
    }

    /// Whether `path` is a place for guidance, is inside one, or is a folder such as `.claude` on
    /// the way to one.
    fn may_hold_guidance(&self, path: &str) -> bool {
        let mut homes = paths::folders(path).filter(|folder| self.homes.contains(folder));
        homes.any(|home| {
            let inside = path[home.len()..].trim_start_matches('/');
            let mut places = standard_files::places().chain(rule_file::PLACES);
            places.any(|place| paths::is_within(inside, place) || paths::is_within(place, inside))
        })
    }

    /// What is in the folder to which `link` leads.
    async fn follow(&mut self, link: String, tree: String) -> Result<Vec<Leaf>> {
        let tree = CommitId::new(tree);
        let is_above = |it: &LinkedFolder| it.tree == tree && paths::is_within(&link, &it.link);
        // The link leads back to a folder whose files are already listed.
        if self.followed.iter().any(is_above) {
            return Ok(Vec::new());
        }
        if self.followed.len() == limits::LINKED_FOLDERS {
            let problem = format!("only {} folders may be links.", limits::LINKED_FOLDERS);
            warn(self.repo.host, &link, &problem);
            return Ok(Vec::new());
        }

        let mut leaves = self.repo.list_leaves(&tree).await?;
        for leaf in &mut leaves {
            leaf.path = format!("{link}/{}", leaf.path);
        }
        self.followed.push(LinkedFolder { link, tree });
        Ok(leaves)
    }
}

fn is_read_as_a_file(path: &str) -> bool {
    RuleFile::at(path).is_some() || standard_files::is_always_guidance(path)
}

fn specificity(host: &Host, entry: &TreeEntry, changed: &[&str]) -> Option<Specificity> {
    let path = &entry.path;
    let problem = match entry.blob.as_ref()? {
        Blob::Unreachable | Blob::Folder { .. } => return None,
        Blob::Outside => LEADS_OUTSIDE.to_owned(),
        Blob::File { text, .. } => {
            let file = RuleFile::at(path)?;
            match check_encoding("it", text).and_then(|()| file.specificity(text, changed)) {
                Ok(specificity) => return specificity,
                Err(error) => error.message,
            }
        }
    };
    warn(host, path, &problem);
    None
}

/// Most of these files were not written for Pavo, so a fault costs a warning and not the review.
fn warn(host: &Host, path: &str, problem: &str) {
    host.warn(&format!("{path} is not read: {problem}"));
}
