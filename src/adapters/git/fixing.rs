//! What a fix needs of git: the files that its edits name, and a tree with their new texts.

use std::collections::{BTreeMap, HashSet};

use futures_util::future::{try_join, try_join_all};

use super::{
    command::{explained, nul_terminated},
    guidance::LoadedGuidance,
    repo::{Blob, FIX, Repo, TreeEntry},
    standard_files::{self, is_always_guidance},
    tree::{Leaf, LeafKind, MOST_NAME_BYTES},
};
use crate::{
    base::{
        error::Result,
        limits::fix as limits,
        paths,
        text::{invisible, secrets::is_as_read},
    },
    domain::{
        diff::{EXECUTABLE_MODE, FILE_MODE},
        fix::{HeadFile, OffLimits},
        ids::CommitId,
        lockfile,
        rule_file::RuleFile,
        scope::Ignores,
        settings::Remote,
    },
};

/// Whatever has one of these names, at any depth, steers GitHub, git or a coding agent.
const STEERING_NAMES: [&str; 9] = [
    ".github",
    ".git",
    ".gitattributes",
    ".gitmodules",
    ".claude",
    ".cursor",
    ".mcp.json",
    "claude.local.md",
    "codeowners",
];

/// Windows takes none of these in a name, and with `~` one name can stand for another.
/// <https://learn.microsoft.com/windows/win32/fileio/naming-a-file>
const NOT_IN_A_NEW_NAME: &str = "<>:\"|?*~";

/// All that decides whether a fix may write to a path.
struct Bounds {
    leaves: Vec<Leaf>,
    ignores: Ignores,
    /// Where guidance is read from, whether or not the head has it,
    guidance_paths: Vec<String>,
    /// and the head's blobs there. One that is reached through a link has another path too.
    guidance_blobs: HashSet<String>,
}

impl Repo<'_> {
    /// What `head` has at each of `paths`, which are plain. `loaded` is the guidance for a change
    /// to those.
    pub async fn read_for_fixes(
        self,
        head: &CommitId,
        paths: &[String],
        loaded: &LoadedGuidance,
    ) -> Result<BTreeMap<String, HeadFile>> {
        let guidance_paths = guidance_paths(loaded);
        let guidance = self.read(head, guidance_paths.clone());
        let (leaves, guidance) = try_join(self.list_leaves(head), guidance).await?;
        let guidance_blobs = guidance.iter().filter_map(TreeEntry::blob_id);
        let bounds = Bounds {
            leaves,
            ignores: loaded.ignores(),
            guidance_blobs: guidance_blobs.map(str::to_owned).collect(),
            guidance_paths,
        };

        let entries = self.read(head, paths.to_vec()).await?.into_iter();
        let mut files: BTreeMap<_, _> = entries
            .map(|entry| {
                let file = bounds.file(&entry).unwrap_or_else(HeadFile::OffLimits);
                (entry.path, file)
            })
            .collect();
        let new = files.iter().filter(|it| matches!(it.1, HeadFile::Absent));
        for path in self.list_ignored(new.map(|it| it.0).collect()).await? {
            files.insert(path, HeadFile::OffLimits(OffLimits::Ignored));
        }
        Ok(files)
    }

    /// By the `.gitignore` files that were checked out for the model.
    async fn list_ignored(self, paths: Vec<&String>) -> Result<Vec<String>> {
        if paths.is_empty() {
            return Ok(Vec::new());
        }
        let check = ["check-ignore", "--no-index", "--stdin", "-z"];
        let check = self.git().args(check).input(nul_terminated(paths));
        let ignored = check.matches().await;
        let ignored = ignored.map_err(explained("read `.gitignore`", FIX))?;
        Ok(ignored.split_terminator('\0').map(str::to_owned).collect())
    }

    /// Stores the tree of `head` with these `texts`. `files` are the head's.
    pub async fn store_edited(
        self,
        head: &CommitId,
        texts: &BTreeMap<String, String>,
        files: &BTreeMap<String, HeadFile>,
    ) -> Result<CommitId> {
        let store_blob = async |(path, text): (&String, &String)| {
            let store = self.git().args(["hash-object", "-w", "--stdin"]);
            let blob = store.input(text.clone()).line().await?;
            let mode = if files[path].is_executable() {
                EXECUTABLE_MODE
            } else {
                FILE_MODE
            };
            Ok(format!("{mode} blob {blob}\t{path}"))
        };
        let index = self.path_of(&format!("index-{}", self.host.serial()));
        let git = || self.git().env("GIT_INDEX_FILE", &index);
        let tree = async {
            let entries = nul_terminated(try_join_all(texts.iter().map(store_blob)).await?);
            git().args(["read-tree", head.as_str()]).output().await?;
            let add = git().args(["update-index", "-z", "--index-info"]);
            add.input(entries).output().await?;
            git().args(["write-tree"]).line().await
        };
        let tree = tree.await.map_err(explained("store the fixes", FIX))?;
        Ok(CommitId::new(tree))
    }
}

fn guidance_paths(loaded: &LoadedGuidance) -> Vec<String> {
    let guidance = &loaded.guidance;
    let conventions = guidance.conventions.iter().map(|it| it.path.clone());
    let copies = guidance.copies.values().flatten().cloned();
    // One of another repository makes its namesake off limits, which does little harm.
    let shared = loaded.resolved.settings.remote_files().into_iter();
    let shared = shared.filter_map(|name| Some(Remote::parse(&name).ok()?.path));
    let standard = standard_files::places().map(str::to_owned);
    standard
        .chain(conventions)
        .chain(copies)
        .chain(guidance.left_out.clone())
        .chain(loaded.resolved.settings.own_viewpoints())
        .chain(shared)
        .collect()
}

impl Bounds {
    fn file(&self, entry: &TreeEntry) -> Result<HeadFile, OffLimits> {
        let path = &entry.path;
        if self.is_guidance(entry) {
            return Err(OffLimits::Guidance);
        }
        if lockfile::is_lockfile(path) || self.ignores.path(path) {
            return Err(OffLimits::Ignored);
        }

        let leaf = self.leaves.iter().find(|leaf| leaf.path == *path);
        match (leaf.map(|leaf| leaf.kind), &entry.blob) {
            (Some(LeafKind::File { is_executable }), Some(Blob::File { text, .. })) => {
                let is_text = is_as_read(text) && !text.contains('\0');
                if !is_text || text.len() > limits::FILE_BYTES {
                    return Err(OffLimits::NotText);
                }
                let text = text.clone();
                Ok(HeadFile::Text {
                    text,
                    is_executable,
                })
            }
            (Some(_), _) => Err(OffLimits::NoPlainFile),
            _ if self.leaves.iter().any(|it| paths::clash(&it.path, path)) => {
                Err(OffLimits::NoPlainFile)
            }
            _ if path.split('/').all(is_portable_name) => Ok(HeadFile::Absent),
            _ => Err(OffLimits::BadPath),
        }
    }

    /// In any letter case, since a disk may not tell those apart.
    fn is_guidance(&self, entry: &TreeEntry) -> bool {
        let path = &entry.path;
        let lower_case = path.to_lowercase();
        let name = paths::name(&lower_case);
        let mut standard_names = standard_files::places().filter(|it| !it.contains('/'));
        let blob = entry.blob_id();

        lower_case.split('/').any(|it| STEERING_NAMES.contains(&it))
            || standard_names.any(|it| it.eq_ignore_ascii_case(name))
            || is_always_guidance(path)
            || RuleFile::at(path).is_some()
            || self.guidance_paths.contains(path)
            || blob.is_some_and(|id| self.guidance_blobs.contains(id))
    }
}

fn is_portable_name(name: &str) -> bool {
    !name.contains(|c| NOT_IN_A_NEW_NAME.contains(c) || invisible::has_no_glyph(c))
        && !name.ends_with(['.', ' '])
        && !name.starts_with(' ')
        && name.len() <= MOST_NAME_BYTES
}
