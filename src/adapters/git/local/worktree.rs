//! Stores the user's uncommitted work as a tree, with an index and objects that are Pavo's own.
//!
//! What must stay on the machine is decided before git stores anything, so it is in neither the
//! model's checkout nor the repository behind that.

use std::collections::HashSet;

use futures_util::{StreamExt, future::try_join_all, stream};
use itertools::Itertools;

use super::{Local, range::ChangeEnds};
use crate::{
    adapters::git::command::{Git, explained, lines, nul_terminated},
    base::{
        error::{Error, Result},
        limits, paths,
        text::markdown::codes,
    },
    domain::{ids::CommitId, privacy},
    host::effect,
};

/// Unlike `add`, this also sees what lies outside the folders of a sparse checkout. It writes no
/// index.
/// <https://git-scm.com/docs/git-status>
const STATUS: [&str; 7] = [
    "--no-optional-locks",
    "status",
    "--porcelain",
    "--no-branch",
    "--no-renames",
    "--untracked-files=all",
    "--ignore-submodules=dirty",
];

const FILES_READ_AT_ONCE: usize = 16;

/// How the working tree differs from the last commit.
#[derive(Default)]
pub struct Uncommitted {
    has_staged_work: bool,
    /// These three are how the files differ from the index.
    deleted: Vec<Unstaged>,
    edited: Vec<Unstaged>,
    untracked: Vec<Unstaged>,
}

struct Unstaged {
    path: String,
    /// As git printed it, which is how it takes a name that is not UTF-8.
    quoted: String,
}

pub struct Worktree {
    pub tree: CommitId,
    /// The untracked files in it.
    pub untracked: Vec<String>,
    /// The untracked files, and the edits to others, that are not.
    left_out: Vec<String>,
}

impl Local<'_> {
    pub async fn uncommitted(&self) -> Result<Uncommitted> {
        let status = self.storing_git().args(STATUS).output().await;
        Ok(Uncommitted::read(&status.map_err(cannot_read_worktree())?))
    }

    /// The tree of the files as they are now, committed or not, for a command that runs no model.
    pub async fn whole_worktree(&self) -> Result<CommitId> {
        let mut work = self.uncommitted().await?;
        let is_readable = async |file: &Unstaged| {
            // git lists a folder, and not its files, only if it is a repository.
            !file.path.ends_with('/') && self.text_of(file, limits::UNTRACKED_BYTES).await.is_some()
        };
        keep_if(&mut work.untracked, is_readable).await;
        self.store(&work).await.map_err(cannot_read_worktree())
    }

    /// The same for a model, without what [`privacy`] keeps back. Nor has it what the base ignores,
    /// so that a branch cannot expose the user's private files. A file that is `named` is taken.
    pub async fn worktree(
        &self,
        mut work: Uncommitted,
        located: &ChangeEnds,
        named: &[String],
    ) -> Result<Worktree> {
        let is_named = |file: &Unstaged| named.contains(&file.path);
        let may_send_edits = async |file: &Unstaged| {
            let text = self.text_of(file, limits::DIFF_BYTES);
            is_named(file) || privacy::may_send_edits(&file.path, text).await
        };
        let may_send = async |file: &Unstaged| {
            let text = self.text_of(file, limits::UNTRACKED_BYTES);
            is_named(file) || privacy::may_send_untracked(&file.path, text).await
        };
        let mut left_out = keep_if(&mut work.edited, may_send_edits).await;
        left_out.extend(keep_if(&mut work.untracked, may_send).await);

        let ignored = self.ignored_at(&located.base, &work.untracked).await;
        let ignored = ignored.map_err(cannot_read_worktree())?;
        let may_stay = async |file: &Unstaged| is_named(file) || !ignored.contains(&file.path);
        left_out.extend(keep_if(&mut work.untracked, may_stay).await);
        left_out.sort();

        let tree = if work.is_empty() {
            located.head_tree.clone()
        } else {
            self.store(&work).await.map_err(cannot_read_worktree())?
        };
        Ok(Worktree {
            tree,
            untracked: work.untracked.into_iter().map(|file| file.path).collect(),
            left_out,
        })
    }

    pub fn announce_left_out(&self, worktree: &Worktree) {
        if !worktree.left_out.is_empty() {
            self.host.warn(&format!(
                "Left out {}: not evidently source, or perhaps private. To have a file reviewed, \
                 `git add` it or name it.",
                codes(&worktree.left_out, limits::LOGGED_UNTRACKED_PATHS)
            ));
        }
    }

    /// The tree that a commit would have now.
    pub async fn staged_tree(&self) -> Result<CommitId> {
        // `git commit --all` and `git commit FILE` stage in an index of their own, which they name
        // to their hooks.
        // https://github.com/git/git/blob/v2.50.0/commit.c#L1945
        let index = match &self.place.index {
            Some(path) if paths::is_absolute(path) => path.clone(),
            Some(path) => format!("{}/{path}", self.root()),
            None => self.index(),
        };
        let tree = async { self.write_tree(&self.copy_of(index).await?).await };
        tree.await.map_err(explained(
            "read what is staged",
            "Resolve any conflict that `git status` shows.",
        ))
    }

    /// `None` if it is larger, or cannot be read. A container may have left files
    /// that belong to another user.
    async fn text_of(&self, file: &Unstaged, max_bytes: usize) -> Option<String> {
        let path = format!("{}/{}", self.root(), file.path);
        let text = self.host.read_at_most(&path, max_bytes).await;
        text.ok().flatten()
    }

    /// git reads ignore rules only from a working tree, so it is given one that holds nothing but
    /// those of `commit`.
    async fn ignored_at(&self, commit: &CommitId, files: &[Unstaged]) -> Result<HashSet<String>> {
        let above = files.iter().flat_map(|file| paths::folders(&file.path));
        let rule_files = above
            .unique()
            .filter_map(|it| paths::join(it, ".gitignore"));
        let entries = self.repo().read(commit, rule_files.collect()).await?;
        let rules: Vec<_> = entries
            .into_iter()
            .filter_map(|it| it.into_file())
            .collect();
        if rules.is_empty() {
            return Ok(HashSet::new());
        }

        let folder = self.repo().path_of(&format!("ignores-{commit}"));
        let copies = rules.into_iter().map(async |file| {
            let path = format!("{folder}/{}", file.path);
            self.host.write(&path, file.text).await
        });
        try_join_all(copies).await?;

        // Without the `./`, a leading colon would have a meaning.
        // https://git-scm.com/docs/gitglossary#def_pathspec
        let paths = files.iter().map(|file| format!("./{}", file.path));
        let check = Git::users(self.host, &folder)
            .on(self.git_dir(), &folder)
            .args(["check-ignore", "--no-index", "-z", "--stdin"])
            .input(nul_terminated(paths));
        let ignored = check.matches().await?;
        let ignored = ignored.split('\0').filter_map(|it| it.strip_prefix("./"));
        Ok(ignored.map(str::to_owned).collect())
    }

    /// Much as `git add --all` would.
    async fn store(&self, work: &Uncommitted) -> Result<CommitId> {
        let index = self.copy_of(self.index()).await?;
        let update = async |flags: &[&str], files: Vec<&Unstaged>| {
            if files.is_empty() {
                return Ok(());
            }
            let git = self.storing_git().env("GIT_INDEX_FILE", &index);
            let update = git.args(["update-index"]).args(flags).args(["--stdin"]);
            let paths = lines(files.iter().map(|file| &file.quoted));
            update.input(paths).output().await.map(drop)
        };
        // By force, since a link may now stand where a deleted file's folder was.
        update(&["--force-remove"], work.deleted.iter().collect()).await?;
        let present = work.edited.iter().chain(&work.untracked);
        update(&["--add", "--remove", "--replace"], present.collect()).await?;
        self.write_tree(&index).await
    }

    fn index(&self) -> String {
        format!("{}/index", self.git_dir())
    }

    /// With a copy of the user's index, git reads only the files that changed.
    async fn copy_of(&self, index: String) -> Result<String> {
        let copy = self.repo().path_of("worktree-index");
        let to = copy.clone();
        self.host.ask(effect::CopyFile { from: index, to }).await?;
        Ok(copy)
    }

    async fn write_tree(&self, index: &str) -> Result<CommitId> {
        let git = self.storing_git().env("GIT_INDEX_FILE", index);
        // Otherwise a partial clone would download every file that it lacks.
        let tree = git.args(["write-tree", "--missing-ok"]).line().await?;
        Ok(CommitId::new(tree))
    }
}

impl Uncommitted {
    /// Each line has a letter for the index, one for the working tree, a space and a path.
    fn read(status: &str) -> Self {
        let mut work = Self::default();
        for (letters, quoted) in status.lines().filter_map(|it| it.split_at_checked(3)) {
            let file = Unstaged {
                path: paths::unquote(quoted).unwrap_or_default(),
                quoted: quoted.to_owned(),
            };
            work.has_staged_work |= !letters.starts_with([' ', '?']);
            match letters.as_bytes() {
                [_, b' ', _] => {}
                // `git add --intent-to-add .` stages nothing, and is no choice of files.
                [_, b'?', _] | [b' ', b'A', _] => work.untracked.push(file),
                // In a conflict, a `D` says what the other side has done.
                [in_index, b'D', _] if *in_index != b'U' => work.deleted.push(file),
                _ => work.edited.push(file),
            }
        }
        work
    }

    fn is_empty(&self) -> bool {
        let unstaged = [&self.deleted, &self.edited, &self.untracked];
        !self.has_staged_work && unstaged.iter().all(|files| files.is_empty())
    }
}

/// Returns the paths of the others.
async fn keep_if(files: &mut Vec<Unstaged>, test: impl AsyncFn(&Unstaged) -> bool) -> Vec<String> {
    let tested = stream::iter(files.drain(..)).map(async |file| (test(&file).await, file));
    let tested: Vec<_> = tested.buffered(FILES_READ_AT_ONCE).collect().await;
    let mut others = Vec::new();
    for (is_kept, file) in tested {
        if is_kept {
            files.push(file);
        } else {
            others.push(file.path);
        }
    }
    others
}

fn cannot_read_worktree() -> impl FnOnce(Error) -> Error {
    explained(
        "read the working tree",
        "See whether `git add --all --dry-run` works here.",
    )
}
