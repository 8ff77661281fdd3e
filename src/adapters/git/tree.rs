//! The files of a tree: listing them, searching them, and writing them where the model reads.

use std::collections::HashSet;

use itertools::Itertools;

use super::{
    command::{FIND_IDS, Git, explained, lines, nul_terminated},
    repo::{FIX, Repo},
};
use crate::{
    base::{error::Result, limits, paths, text::markdown::codes},
    domain::{
        diff::{EXECUTABLE_MODE, LINK_MODE, SUBMODULE_MODE},
        ids::CommitId,
    },
    host::effect,
};

/// What the usual file systems allow for one name, and macOS for a whole path.
pub(super) const MOST_NAME_BYTES: usize = 255;
const MOST_PATH_BYTES: usize = 1023;

/// The model's Grep obeys ignore files, with which a change could hide its own code. This kind
/// outranks the others, so a single one at the root that takes every file back overrules them all.
/// <https://github.com/BurntSushi/ripgrep/blob/master/GUIDE.md#automatic-filtering>
const GREP_IGNORE_FILE: &str = ".rgignore";

/// A line of `git ls-tree`, which `git update-index --index-info` takes as it is.
#[derive(Clone, Copy)]
struct TreeLine<'a> {
    line: &'a str,
    mode: &'a str,
    id: &'a str,
    quoted_path: &'a str,
}

impl<'a> TreeLine<'a> {
    fn all(listing: &'a str) -> impl Iterator<Item = Self> {
        listing.lines().filter_map(|line| {
            let (header, quoted_path) = line.split_once('\t')?;
            let (mode, _kind, id) = header.split(' ').collect_tuple()?;
            Some(Self {
                line,
                mode,
                id,
                quoted_path,
            })
        })
    }

    fn path(self) -> String {
        paths::unquote(self.quoted_path).unwrap_or_default()
    }

    fn fits_below(self, folder: &str) -> bool {
        let path = paths::unquote_bytes(self.quoted_path).unwrap_or_default();
        let mut names = path.split(|&byte| byte == b'/');
        folder.len() + path.len() < MOST_PATH_BYTES
            && names.all(|name| name.len() <= MOST_NAME_BYTES)
    }

    /// A disk may not tell letter case apart.
    fn is_or_is_inside(self, name: &str) -> bool {
        let mut names = self.quoted_path.trim_matches('"').split('/');
        names.any(|own| own.eq_ignore_ascii_case(name))
    }
}

/// What a tree has at a path, other than a folder.
pub struct Leaf {
    pub path: String,
    pub kind: LeafKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LeafKind {
    File { is_executable: bool },
    Link,
    Submodule,
}

impl<'a> Repo<'a> {
    async fn list(self, tree: &CommitId, flags: &[&str]) -> Result<String> {
        let list = |git: Git<'a>| git.args(["ls-tree", "-r"]).args(flags).args([tree]);
        self.read_objects("list the repository's files", list).await
    }

    pub async fn list_files(self, tree: &CommitId) -> Result<Vec<String>> {
        let listing = self.list(tree, &["-z", "--name-only"]).await?;
        Ok(listing.split_terminator('\0').map(str::to_owned).collect())
    }

    pub async fn list_leaves(self, tree: &CommitId) -> Result<Vec<Leaf>> {
        let leaf = |line: TreeLine| Leaf {
            path: line.path(),
            kind: match line.mode {
                LINK_MODE => LeafKind::Link,
                SUBMODULE_MODE => LeafKind::Submodule,
                mode => LeafKind::File {
                    is_executable: mode == EXECUTABLE_MODE,
                },
            },
        };
        let listing = self.list(tree, &[]).await?;
        Ok(TreeLine::all(&listing).map(leaf).collect())
    }

    pub async fn list_submodules(self, tree: &CommitId) -> Result<Vec<String>> {
        let folders = self.list(tree, &["-d"]).await?;
        let submodules = TreeLine::all(&folders).filter(|it| it.mode == SUBMODULE_MODE);
        Ok(submodules.map(TreeLine::path).collect())
    }

    /// Those of `paths` that the attributes of `tree` mark as generated.
    pub async fn list_generated(self, tree: &CommitId, paths: &[&str]) -> Result<Vec<String>> {
        const DOING: &str = "read `.gitattributes`";

        let listing = self.list(tree, &[]).await?;
        // git follows no link to such a file.
        // https://git-scm.com/docs/gitattributes
        let is_read = |file: &TreeLine| {
            let name = paths::name(file.quoted_path.trim_matches('"'));
            name == ".gitattributes" && file.mode != LINK_MODE
        };
        let files: Vec<_> = TreeLine::all(&listing).filter(is_read).collect();
        if files.is_empty() {
            return Ok(Vec::new());
        }
        if self.partial_clone.is_some() {
            let ids = || lines(files.iter().map(|file| file.id));
            let download = |git: Git<'a>| git.args(["cat-file", "--batch-check"]).input(ids());
            self.read_objects(DOING, download).await?;
        }

        let index = self.path_of(&format!("index-{tree}-{}", self.host.serial()));
        let git = || self.git().env("GIT_INDEX_FILE", &index);
        let answers = async {
            add_to_index(git(), &files).await?;
            let check = ["check-attr", "--cached", "--stdin", "-z"];
            let check = git().args(check).args(["linguist-generated"]);
            check.input(nul_terminated(paths)).output().await
        };
        let answers = answers.await.map_err(explained(DOING, FIX))?;
        let generated = answers
            .split('\0')
            .tuples()
            .filter(|(_path, _name, value)| ["set", "true"].contains(value));
        Ok(generated.map(|(path, ..)| path.to_owned()).collect())
    }

    /// The text files in whose first `lines` the extended regular expression `pattern` matches. A
    /// partial clone's missing files are not worth downloading for this, and git passes over them.
    pub async fn search(self, tree: &CommitId, pattern: &str, lines: u32) -> Result<Vec<String>> {
        let grep = ["grep", "-n", "-I", "--extended-regexp", "--null", "-e"];
        let grep = self.git().args(grep).args([pattern, tree.as_str()]);
        let matches = grep.matches().await;
        let matches = matches.map_err(explained("search the repository's files", FIX))?;

        let path_if_early = |found: &str| {
            let (name, line) = found.split('\0').next_tuple()?;
            let (_tree, path) = name.split_once(':')?;
            (line.parse::<u32>().ok()? <= lines).then(|| path.to_owned())
        };
        Ok(matches.lines().filter_map(path_if_early).dedup().collect())
    }

    pub async fn check_out(self, tree: &CommitId) -> Result<()> {
        let written = self.write_files(tree, &self.folders.checkout).await;
        written.map_err(explained("write the files for the model", FIX))
    }

    /// For a model that another step of the job runs. `url` is the repository's.
    pub async fn check_out_in_workspace(
        self,
        commit: &CommitId,
        workspace: &str,
        url: &str,
    ) -> Result<()> {
        let occupied = async {
            self.host.ask(effect::EmptyWorkspace {}).await?;
            self.write_files(commit, workspace).await?;
            let dir = self.folders.checkout.clone();
            self.host.ask(effect::OccupyWorkspace { dir }).await?;

            // claude-code-action needs a repository with a commit and an origin.
            // https://github.com/anthropics/claude-code-action/blob/v1.0.200/src/github/operations/restore-config.ts
            let git = || Git::isolated(self.host, workspace);
            let detach = ["update-ref", "--no-deref", "HEAD", commit.as_str()];
            git().args(detach).output().await?;
            git()
                .args(["remote", "add", "origin", url])
                .output()
                .await?;
            Ok(())
        };
        occupied.await.map_err(explained(
            "check the pull request out into the workspace",
            "The runner's user must be able to move all that is in it.",
        ))
    }

    async fn write_files(self, tree: &CommitId, folder: &str) -> Result<()> {
        let listing = self.list(tree, &[]).await?;
        let files: Vec<_> = TreeLine::all(&listing).collect();
        let missing = self.missing_blobs(&files).await?;
        let (mut files, left_out): (Vec<_>, Vec<_>) = files
            .into_iter()
            .partition(|file| !missing.contains(file.id) && file.fits_below(folder));
        if !left_out.is_empty() {
            let paths: Vec<_> = left_out.into_iter().map(TreeLine::path).collect();
            self.host.warn(&format!(
                "The model cannot open {}. A name is too long for the disk, or a partial clone has \
                 not downloaded the file.",
                codes(&paths, limits::LOGGED_PATHS)
            ));
        }

        files.retain(|file| !file.is_or_is_inside(GREP_IGNORE_FILE));
        let takes_all_back = "!*\n".to_owned();
        let ignore_file = format!("{folder}/{GREP_IGNORE_FILE}");
        self.host.write(&ignore_file, takes_all_back).await?;

        self.host.remove(&self.path_of("index")).await?;
        add_to_index(self.git(), &files).await?;
        let prefix = format!("--prefix={folder}/");
        let write = ["checkout-index", "--all", "--force", &prefix];
        self.git().args(write).output().await?;
        Ok(())
    }

    /// The ids of those that are not on this machine, as in a sparse checkout of a partial clone.
    async fn missing_blobs(self, files: &[TreeLine<'_>]) -> Result<HashSet<String>> {
        if self.partial_clone.is_none() {
            return Ok(HashSet::new());
        }
        let blobs = files.iter().filter(|file| file.mode != SUBMODULE_MODE);
        let ids = lines(blobs.map(|it| it.id));
        let check = self.git().args(FIND_IDS).input(ids);
        let answers = check.output().await?;
        let missing = answers.lines().filter_map(|it| it.strip_suffix(" missing"));
        Ok(missing.map(str::to_owned).collect())
    }

    /// Stores plain folders, each laid over the one before, and returns their tree.
    pub async fn store_folders(self, folders: &[&str]) -> Result<CommitId> {
        self.create("sha1", None).await?;
        let index = self.path_of(&format!("index-{}", self.host.serial()));
        let git_in = |folder| {
            Git::isolated(self.host, folder)
                .env("GIT_DIR", &self.path_of(""))
                .env("GIT_INDEX_FILE", &index)
        };
        let tree = async {
            for folder in folders {
                // `--ignore-removal` keeps the files that only an earlier folder has.
                let add = ["--work-tree=.", "add", "--force", "--ignore-removal", "."];
                git_in(folder).args(add).output().await?;
            }
            let write = git_in(&self.folders.checkout).args(["write-tree"]);
            write.line().await
        };
        let tree = tree.await.map_err(explained("read the folders", FIX))?;
        Ok(CommitId::new(tree))
    }
}

/// git passes over any file whose path is not safe to write, such as one inside `.git`.
/// <https://github.com/git/git/blob/v2.50.0/builtin/update-index.c#L581>
async fn add_to_index(git: Git<'_>, files: &[TreeLine<'_>]) -> Result<()> {
    let entries = lines(files.iter().map(|file| file.line));
    let add = git.args(["update-index", "--index-info"]).input(entries);
    add.output().await?;
    Ok(())
}
