//! A git repository in memory. A commit has one parent, and holds the text of every file.

mod clones;
mod diff;

use std::{
    collections::{BTreeMap, BTreeSet},
    iter,
    rc::Rc,
};

use pavo::internals::text::digest;

pub use self::{
    clones::Clones,
    diff::{FileDiff, Hunk, Side},
};

const FIRST_RAW_BYTE: u32 = 0xf700;

/// The text of each path.
pub type Tree = BTreeMap<String, String>;

#[derive(Clone, Default)]
pub struct Repository {
    commits: BTreeMap<String, Rc<Commit>>,
    branches: BTreeMap<String, String>,
    /// Commits that the server no longer has. They stay in `commits`, since a job may have fetched
    /// them in time.
    gone: BTreeSet<String>,
}

pub struct Commit {
    pub id: String,
    pub message: String,
    pub tree: Rc<Tree>,
    /// The login of whoever made it.
    pub by: &'static str,
    parent: Option<String>,
}

impl Commit {
    /// A copy to change.
    pub fn files(&self) -> Tree {
        Tree::clone(&self.tree)
    }
}

impl Repository {
    /// Commits `tree` on top of a branch, or as the first commit of a new one.
    pub fn commit(&mut self, by: &'static str, branch: &str, message: &str, tree: Tree) {
        // Numbered, so that the same tree committed twice has two ids, as it would by its date.
        let id = object_id(&format!("commit {}", self.commits.len()));
        let commit = Commit {
            id: id.clone(),
            message: message.to_owned(),
            tree: Rc::new(tree),
            by,
            parent: self.branches.get(branch).cloned(),
        };
        self.commits.insert(id.clone(), Rc::new(commit));
        self.point(branch, &id);
    }

    /// Creates or moves a branch.
    pub fn point(&mut self, branch: &str, commit: &str) {
        self.branches.insert(branch.to_owned(), commit.to_owned());
    }

    pub fn tip(&self, branch: &str) -> Option<&Commit> {
        self.branches.get(branch).map(|id| &*self.commits[id])
    }

    pub fn get(&self, commit: &str) -> &Commit {
        &self.commits[commit]
    }

    pub fn file(&self, commit: &str, path: &str) -> Option<&str> {
        self.commits[commit].tree.get(path).map(String::as_str)
    }

    /// A commit and its ancestors, newest first.
    pub fn history(&self, commit: &str) -> impl Iterator<Item = &Commit> {
        iter::successors(Some(&*self.commits[commit]), |commit| {
            commit.parent.as_ref().map(|id| &*self.commits[id])
        })
    }

    pub fn is_ancestor(&self, ancestor: &str, of: &str) -> bool {
        self.history(of).any(|commit| commit.id == ancestor)
    }

    pub fn merge_base(&self, one: &str, other: &str) -> &str {
        let mut history = self.history(one);
        let shared = history.find(|commit| self.is_ancestor(&commit.id, other));
        &shared.expect("all branches start from one commit").id
    }

    /// Whether the server can still give this commit out.
    pub fn has(&self, commit: &str) -> bool {
        self.commits.contains_key(commit) && !self.gone.contains(commit)
    }

    /// Forgets the commits that no branch leads to. GitHub keeps them only for a while.
    pub fn collect_garbage(&mut self) {
        let is_reachable = |id: &str| self.branches.values().any(|tip| self.is_ancestor(id, tip));
        let unreachable = self.commits.keys().filter(|id| !is_reachable(id));
        self.gone = unreachable.cloned().collect();
    }

    pub fn diff(&self, base: &str, head: &str, renames: bool) -> Vec<FileDiff> {
        diff::between(&self.commits[base].tree, &self.commits[head].tree, renames)
    }

    /// Where a line of one commit is in another. `None` if it was changed.
    pub fn follow_line(&self, path: &str, line: usize, from: &str, to: &str) -> Option<usize> {
        diff::follow_line(self.file(from, path)?, self.file(to, path)?, line)
    }
}

/// Stands in a text for a byte that is not UTF-8. Each is another character, as each byte is
/// another to git.
pub fn raw_byte(byte: u8) -> char {
    char::from_u32(FIRST_RAW_BYTE + u32::from(byte)).expect("these are for private use")
}

/// What Node makes of git's output.
pub fn decode(text: &str) -> String {
    let is_raw_byte = |c| (raw_byte(0)..=raw_byte(u8::MAX)).contains(&c);
    text.replace(is_raw_byte, "\u{fffd}")
}

pub fn blob_id(text: &str) -> String {
    object_id(&format!("blob {text}"))
}

/// Forty hexadecimal digits.
fn object_id(content: &str) -> String {
    let short = digest(&[content], 10);
    let pieces = ["a", "b", "c", "d"].map(|salt| digest(&[salt, &short, salt], 10));
    pieces.concat()
}
