//! A repository on the user's machine. It is only read: a repository of Pavo's own borrows its
//! objects, and holds whatever has to be stored.

mod branches;
mod history;
mod push;
mod range;
mod worktree;

use futures_util::future::{try_join, try_join_all};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

pub use self::{
    branches::Holders,
    range::{Against, ChangeEnds},
    worktree::Worktree,
};
use super::{
    command::{Git, UsersGit},
    repo::Repo,
};
use crate::{
    adapters::folders::Folders,
    base::{
        error::{Code, Error, Result},
        paths,
    },
    host::Host,
};

const BRANCHES: &str = "refs/heads/";

const TRY_LOG: &str = "See whether `git log` works here.";

const WHERE_ITS_PARTS_ARE: [&str; 12] = [
    "rev-parse",
    "--path-format=absolute",
    "--show-toplevel",
    "--git-dir",
    "--git-common-dir",
    "--git-path",
    "objects",
    "--show-object-format",
    "--show-prefix",
    // Last, since it has no answer before the first commit.
    "--revs-only",
    "--symbolic-full-name",
    "HEAD",
];

/// The folders by which other systems mark a working copy, which git does not see as one.
const OTHER_SYSTEMS: [&str; 3] = [".jj", ".hg", ".sl"];

/// Where a command was started, and what its variables say of the repository.
#[derive(Clone, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct StartingPoint {
    pub cwd: String,
    /// `GIT_DIR`,
    git_dir: Option<String>,
    /// and `GIT_WORK_TREE` if that is absolute. A hook may get a relative one, which holds only in
    /// the folder in which it starts.
    work_tree: Option<String>,
    /// `GIT_INDEX_FILE`, as it was given.
    index: Option<String>,
}

pub struct Local<'a> {
    pub host: &'a Host,
    folders: &'a Folders,
    users: UsersGit,
    /// git's folder that all working trees of the repository share.
    pub common_dir: String,
    /// The one that is checked out. Empty if HEAD is detached.
    branch: String,
    pub place: StartingPoint,
    is_partial_clone: bool,
}

impl StartingPoint {
    /// For a repository that a file names, and not the user's shell.
    pub fn of_folder(folder: String) -> Self {
        Self {
            cwd: folder,
            ..Self::default()
        }
    }

    /// People who keep a repository apart from its files, as for dotfiles, name both folders. git
    /// could not find it alone.
    fn git<'a>(&self, host: &'a Host) -> Git<'a> {
        let git = Git::users(host, &self.cwd);
        match self.git_dir.as_ref().zip(self.work_tree.as_ref()) {
            Some((git_dir, root)) => git.on(git_dir, root),
            None => git,
        }
    }

    fn is_no_repository(&self, error: &Error) -> Error {
        Code::Usage.error(format!(
            "{} is not inside a git repository, or git cannot open it. Run this in one. ({error})",
            self.cwd
        ))
    }
}

impl<'a> Local<'a> {
    /// The repository around `place`.
    pub async fn open(host: &'a Host, folders: &'a Folders, place: &StartingPoint) -> Result<Self> {
        let answers = place.git(host).args(WHERE_ITS_PARTS_ARE).output().await;
        let answers = answers.map_err(|error| place.is_no_repository(&error))?;
        let mut answers = answers.lines();
        let Some((root, git_dir, common_dir, objects, object_format, below_root)) =
            answers.next_tuple()
        else {
            let fix = "Pavo needs git 2.32 or later.";
            return Err(Code::Host.error(format!("git did not say where its files are. {fix}")));
        };
        let head = match answers.next() {
            Some(head) => head.to_owned(),
            None => {
                place
                    .git(host)
                    .args(["symbolic-ref", "HEAD"])
                    .line()
                    .await?
            }
        };

        let own = Repo::in_checkout(host, folders).create(object_format, Some(objects));
        let ((), is_partial_clone) = try_join(own, is_partial_clone(host, objects)).await?;
        let local = Self {
            host,
            folders,
            users: UsersGit {
                root: root.to_owned(),
                git_dir: git_dir.to_owned(),
            },
            common_dir: common_dir.to_owned(),
            branch: head.strip_prefix(BRANCHES).unwrap_or_default().to_owned(),
            place: place.clone(),
            is_partial_clone,
        };
        local.check_belongs(below_root).await?;
        Ok(local)
    }

    /// git finds the repository around any folder, also one that is another project's.
    async fn check_belongs(&self, below_root: &str) -> Result<()> {
        if below_root.is_empty() {
            return Ok(());
        }
        let root = self.root();
        let marks = paths::folders(below_root)
            .skip(1)
            .cartesian_product(OTHER_SYSTEMS)
            .map(async |(folder, mark)| self.host.stat(&format!("{root}/{folder}/{mark}")).await);
        let folder = format!("./{}", below_root.trim_end_matches('/'));
        let ignored = self.git().args(["check-ignore", "--", &folder]).answer();

        let (marks, ignored) = try_join(try_join_all(marks), ignored).await?;
        let why = match (marks.iter().any(Option::is_some), ignored) {
            (true, _) => "belongs to another version control system",
            (false, Some(_)) => "is ignored by git",
            (false, None) => return Ok(()),
        };
        Err(Code::Usage.error(format!(
            "{} {why}, so it is no part of the repository at {root}. Run this in a git checkout of \
             the work that you mean.",
            self.place.cwd
        )))
    }

    pub fn root(&self) -> &str {
        &self.users.root
    }

    /// git's folder for this working tree.
    pub fn git_dir(&self) -> &str {
        &self.users.git_dir
    }

    /// Pavo's own, from which the user's commits can be read.
    pub fn repo(&self) -> Repo<'_> {
        Repo {
            partial_clone: self.is_partial_clone.then_some(&self.users),
            ..Repo::in_checkout(self.host, self.folders)
        }
    }

    fn git(&self) -> Git<'a> {
        self.users.git(self.host)
    }

    /// For a command that stores objects, or that would download some in a partial clone.
    fn storing_git(&self) -> Git<'_> {
        self.repo().storing_git(&self.users)
    }

    /// The folder in which git looks for hooks.
    pub async fn hooks_folder(&self) -> Result<String> {
        let ask = ["rev-parse", "--path-format=absolute", "--git-path", "hooks"];
        self.git().without_own_settings().args(ask).line().await
    }
}

/// git marks each pack that it got from a server which holds objects back.
/// <https://git-scm.com/docs/partial-clone>
async fn is_partial_clone(host: &Host, objects: &str) -> Result<bool> {
    let packs = host.find_files(objects, "pack").await?;
    Ok(packs.iter().any(|file| file.below.ends_with(".promisor")))
}
