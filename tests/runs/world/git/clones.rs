//! The repositories that runs fetch into, and the commands of git that the action runs there.
//!
//! This world has no submodules, links, modes, attributes or `.gitignore`. Any other command fails
//! the test.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use pavo::effect;

use super::{FileDiff, Repository, Tree, blob_id, decode, diff, object_id};

#[derive(Clone, Default)]
pub struct Clones {
    /// By their folders.
    clones: BTreeMap<String, ShallowClone>,
    /// The files that each folder holds.
    checkouts: BTreeMap<String, Rc<Tree>>,
}

#[derive(Clone, Default)]
struct ShallowClone {
    /// Those of the commits that were fetched, and those that were written, by their ids.
    trees: BTreeMap<String, Rc<Tree>>,
    /// The texts that were written, by their ids.
    blobs: BTreeMap<String, String>,
    /// The files that were listed last.
    listed: Rc<Tree>,
    index: Rc<Tree>,
}

impl Clones {
    pub fn checked_out_in(&self, folder: &str) -> Option<&Rc<Tree>> {
        self.checkouts.get(folder)
    }

    pub fn remove(&mut self, folder: &str) {
        let stays = |path: &String| !format!("{path}/").starts_with(&format!("{folder}/"));
        self.clones.retain(|path, _| stays(path));
        self.checkouts.retain(|path, _| stays(path));
    }

    /// What git prints, or why it fails.
    pub fn run(&mut self, server: &Repository, git: &effect::Git) -> Result<String, String> {
        let clone = self.clones.entry(git.dir.clone()).or_default();
        let has = |flag: &str| git.args.iter().any(|arg| arg == flag);
        let words = git.args.iter().filter(|arg| !arg.starts_with('-'));
        let words: Vec<_> = words.map(String::as_str).collect();

        Ok(match words[..] {
            ["fetch", _url, ref commits @ ..] => {
                if let Some(gone) = commits.iter().find(|commit| !server.has(commit)) {
                    return Err(format!("fatal: upload-pack: not our ref {gone}"));
                }
                for &commit in commits {
                    let tree = Rc::clone(&server.get(commit).tree);
                    clone.trees.insert(commit.to_owned(), tree);
                }
                String::new()
            }
            ["diff-tree", base, head] if has("--name-only") => {
                let (base, head) = (clone.tree(base), clone.tree(head));
                let mut paths = BTreeSet::from_iter(base.keys().chain(head.keys()));
                paths.retain(|&path| base.get(path) != head.get(path));
                nul_terminated(paths)
            }
            ["diff-tree", base, head] => {
                let files = diff::between(clone.tree(base), clone.tree(head), has("-M"));
                decode(&files.iter().map(FileDiff::to_string).collect::<String>())
            }
            ["cat-file"] => git.input.lines().map(|it| clone.read(it)).collect(),
            ["ls-tree", _] if has("-d") => String::new(),
            ["ls-tree", tree] if has("--name-only") => nul_terminated(clone.tree(tree).keys()),
            ["ls-tree", tree] => {
                clone.listed = Rc::clone(clone.tree(tree));
                listing(&clone.listed)
            }
            ["hash-object"] => {
                let id = blob_id(&git.input);
                clone.blobs.insert(id.clone(), git.input.clone());
                id + "\n"
            }
            ["read-tree", tree] => {
                clone.index = Rc::clone(clone.tree(tree));
                String::new()
            }
            ["update-index"] if has("-z") => {
                clone.add_to_index(&git.input);
                String::new()
            }
            ["update-index"] => {
                assert_eq!(git.input, listing(&clone.listed));
                clone.index = Rc::clone(&clone.listed);
                String::new()
            }
            ["write-tree"] => {
                let id = object_id(&listing(&clone.index));
                clone.trees.insert(id.clone(), Rc::clone(&clone.index));
                id + "\n"
            }
            ["checkout-index"] => {
                let prefix = git.args.iter().find_map(|it| it.strip_prefix("--prefix="));
                let folder = prefix.expect("it names a folder").trim_end_matches('/');
                self.checkouts
                    .insert(folder.into(), Rc::clone(&clone.index));
                String::new()
            }
            ["merge-base", one, other] => {
                assert!(clone.trees.contains_key(one) && clone.trees.contains_key(other));
                format!("{}\n", server.merge_base(one, other))
            }
            // No history here is long enough to be cut off.
            ["rev-list", ..] => String::new(),
            ["check-ignore" | "update-ref" | "remote", ..] => String::new(),
            _ => panic!("The action has no use for git {:?}.", git.args),
        })
    }
}

impl ShallowClone {
    /// Fails the test unless it was fetched or written.
    fn tree(&self, id: &str) -> &Rc<Tree> {
        let tree = self.trees.get(id);
        tree.unwrap_or_else(|| panic!("{id} was not fetched."))
    }

    /// One answer of `git cat-file --batch`.
    fn read(&self, name: &str) -> String {
        let place = name.split_once(':');
        match place.and_then(|(tree, path)| self.tree(tree).get(path)) {
            Some(text) => {
                let size = text.len();
                format!("{} blob {size}\n{}\n", blob_id(text), decode(text))
            }
            None => format!("{name} missing\n"),
        }
    }

    /// `entries` name blobs that were written.
    fn add_to_index(&mut self, entries: &str) {
        for entry in entries.split_terminator('\0') {
            let (object, path) = entry.split_once('\t').expect("an entry has a path");
            let id = object.strip_prefix("100644 blob ").expect("it is a file");
            Rc::make_mut(&mut self.index).insert(path.to_owned(), self.blobs[id].clone());
        }
    }
}

fn nul_terminated<'a>(paths: impl IntoIterator<Item = &'a String>) -> String {
    paths.into_iter().map(|path| format!("{path}\0")).collect()
}

fn listing(tree: &Tree) -> String {
    let line = |(path, text): (&String, &String)| {
        format!("100644 blob {}\t{}\n", blob_id(text), path.escape_default())
    };
    tree.iter().map(line).collect()
}
