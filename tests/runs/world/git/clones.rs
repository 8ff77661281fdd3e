//! The repositories that runs fetch into, and the commands of git that the action runs there.
//!
//! This world has no submodules, links or attributes. Any other command fails the test.

use std::collections::{BTreeMap, BTreeSet};

use pavo::effect;

use super::{FileDiff, Repository, blob_id, decode};

#[derive(Clone, Default)]
pub struct Clones {
    /// By their folders.
    clones: BTreeMap<String, ShallowClone>,
    /// The commit whose files each folder holds.
    checkouts: BTreeMap<String, String>,
}

#[derive(Clone, Default)]
struct ShallowClone {
    fetched: BTreeSet<String>,
    /// The commit whose files were listed last,
    listed: String,
    /// and the one whose files are in the index.
    indexed: String,
}

impl Clones {
    pub fn checked_out_in(&self, folder: &str) -> Option<&str> {
        self.checkouts.get(folder).map(String::as_str)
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
                clone.fetched.extend(commits.iter().map(|&it| it.into()));
                String::new()
            }
            ["diff-tree", base, head] if has("--name-only") => {
                let (base, head) = (clone.need(base), clone.need(head));
                let mut paths =
                    BTreeSet::from_iter([base, head].map(|it| server.paths(it)).concat());
                paths.retain(|path| server.file(base, path) != server.file(head, path));
                paths.into_iter().map(|path| path + "\0").collect()
            }
            ["diff-tree", base, head] => {
                let files = server.diff(clone.need(base), clone.need(head), has("-M"));
                decode(&files.iter().map(FileDiff::to_string).collect::<String>())
            }
            ["cat-file"] => git.input.lines().map(|it| clone.read(server, it)).collect(),
            ["ls-tree", _] if has("-d") => String::new(),
            ["ls-tree", commit] if has("--name-only") => {
                let paths = server.paths(clone.need(commit));
                paths.into_iter().map(|path| path + "\0").collect()
            }
            ["ls-tree", commit] => {
                clone.listed = clone.need(commit).to_owned();
                listing(server, commit)
            }
            ["update-index"] => {
                assert_eq!(git.input, listing(server, &clone.listed));
                clone.indexed = clone.listed.clone();
                String::new()
            }
            ["checkout-index"] => {
                let prefix = git.args.iter().find_map(|it| it.strip_prefix("--prefix="));
                let folder = prefix.expect("it names a folder").trim_end_matches('/');
                self.checkouts.insert(folder.into(), clone.indexed.clone());
                String::new()
            }
            ["merge-base", one, other] => {
                format!(
                    "{}\n",
                    server.merge_base(clone.need(one), clone.need(other))
                )
            }
            // No history here is long enough to be cut off.
            ["rev-list", ..] => String::new(),
            ["update-ref" | "remote", ..] => String::new(),
            _ => panic!("The action has no use for git {:?}.", git.args),
        })
    }
}

impl ShallowClone {
    /// Returns `commit`, and fails the test unless it was fetched.
    fn need<'c>(&self, commit: &'c str) -> &'c str {
        assert!(self.fetched.contains(commit), "{commit} was not fetched.");
        commit
    }

    /// One answer of `git cat-file --batch`.
    fn read(&self, server: &Repository, name: &str) -> String {
        let place = name.split_once(':');
        match place.and_then(|(commit, path)| server.file(self.need(commit), path)) {
            Some(text) => format!("{} blob {}\n{text}\n", blob_id(text), text.len()),
            None => format!("{name} missing\n"),
        }
    }
}

fn listing(server: &Repository, commit: &str) -> String {
    let line = |path: String| {
        let id = blob_id(server.file(commit, &path).expect("it is listed"));
        format!("100644 blob {id}\t{}\n", path.escape_default())
    };
    server.paths(commit).into_iter().map(line).collect()
}
