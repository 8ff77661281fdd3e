//! A repository of Pavo's own: making it, fetching into it, and reading its objects.

use futures_util::future::try_join_all;
use itertools::Itertools;

use super::command::{Git, UsersGit, explained, lines};
use crate::{
    adapters::folders::Folders,
    base::{
        error::{Code, Error, Result},
        limits, paths,
    },
    domain::{document::Document, ids::CommitId, mining::Landed},
    host::Host,
};

/// What git says when the server no longer has a commit.
/// <https://github.com/git/git/blob/v2.50.0/upload-pack.c#L815>
const GONE_PHRASES: [&str; 3] = ["not our ref", "unadvertised object", "find remote ref"];

/// These outrank every `.gitattributes`, which could hide a file from the diff or run a filter on
/// it.
/// <https://git-scm.com/docs/gitattributes>
const ATTRIBUTES: &str = "* !diff !filter -text !eol !ident !working-tree-encoding\n";

const FETCH: [&str; 5] = [
    "fetch",
    "--quiet",
    "--no-tags",
    "--no-recurse-submodules",
    "--no-write-fetch-head",
];

const DIFF: [&str; 8] = [
    "--literal-pathspecs",
    "diff-tree",
    "-r",
    "-p",
    "--full-index",
    "--no-ext-diff",
    "--no-textconv",
    "--ignore-submodules=none",
];

const LIST_CHANGED: [&str; 6] = [
    "diff-tree",
    "-r",
    "-z",
    "--name-only",
    "--no-renames",
    "--ignore-submodules=none",
];

/// What to try when git fails to read or write there.
pub(super) const FIX: &str = "See that the disk has room, and try again. In a partial clone, git \
                              must be able to fetch without asking for a password.";

#[derive(Clone, Copy)]
pub struct Repo<'a> {
    pub host: &'a Host,
    /// It is in their `checkout`.
    pub folders: &'a Folders,
    /// The files and folders to which its diffs are limited. Empty for all.
    pub(super) paths: &'a [String],
    /// Given if it borrows its objects from a partial clone, which has left some on a server.
    pub(super) partial_clone: Option<&'a UsersGit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fetched {
    All,
    /// One of the wanted commits is gone, as after a force-push.
    OnlyNeeded,
}

/// The two ends of a change: a merge base and a head.
#[derive(Clone, PartialEq, Eq)]
pub struct CommitRange {
    pub base: CommitId,
    pub head: CommitId,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Renames {
    Detect,
    /// A renamed file is deleted and added, so all of its content shows.
    SpellOut,
}

impl<'a> Repo<'a> {
    pub fn in_checkout(host: &'a Host, folders: &'a Folders) -> Self {
        Self {
            host,
            folders,
            paths: &[],
            partial_clone: None,
        }
    }

    pub fn limited_to(self, paths: &'a [String]) -> Self {
        Self { paths, ..self }
    }

    /// Writes the few files that a repository consists of, which is quicker than `git init`:
    /// <https://git-scm.com/docs/gitrepository-layout>. `borrowed` is a folder of objects that it
    /// reads without copying them.
    pub(super) async fn create(self, object_format: &str, borrowed: Option<&str>) -> Result<()> {
        let config = format!(
            "[core]\nrepositoryFormatVersion = 1\n[extensions]\nobjectFormat = {object_format}\n"
        );
        let files = [
            ("HEAD", "ref: refs/heads/main\n".to_owned()),
            ("config", config),
            ("info/attributes", ATTRIBUTES.to_owned()),
            ("objects/info/alternates", lines(borrowed)),
            ("refs/.keep", String::new()),
        ];
        let write = async |(name, text)| self.host.write(&self.path_of(name), text).await;
        let written = try_join_all(files.map(write)).await;
        written.map_err(explained("make a temporary repository", FIX))?;
        Ok(())
    }

    /// Where a file is in its `.git`, which is closed to the model.
    pub(super) fn path_of(self, name: &str) -> String {
        format!("{}/.git/{name}", self.folders.checkout)
    }

    pub(super) fn git(self) -> Git<'a> {
        Git::isolated(self.host, &self.folders.checkout)
    }

    /// The user's git, made to store objects here and none in their repository.
    pub(super) fn storing_git(self, users: &UsersGit) -> Git<'a> {
        let objects = self.path_of("objects");
        users.git(self.host).env("GIT_OBJECT_DIRECTORY", &objects)
    }

    /// Fetches `needed`, and `wanted` if the server still has them, without their history.
    pub async fn fetch(
        self,
        url: &str,
        needed: &[CommitId],
        wanted: &[CommitId],
    ) -> Result<Fetched> {
        self.fetch_with(&["--depth=1"], url, needed, wanted).await
    }

    /// Fetches the last `depth` commits that lead to each of `tips`. A server that can, leaves
    /// their files out.
    pub(super) async fn fetch_history(
        self,
        url: &str,
        tips: &[CommitId],
        depth: u32,
    ) -> Result<()> {
        let flags = [&format!("--depth={depth}"), "--filter=tree:0"];
        self.fetch_with(&flags, url, tips, &[]).await.map(drop)
    }

    async fn fetch_with(
        self,
        flags: &[&str],
        url: &str,
        needed: &[CommitId],
        wanted: &[CommitId],
    ) -> Result<Fetched> {
        self.create("sha1", None).await?;
        let mut fetched = Fetched::All;
        let mut failed_tries = 0;
        loop {
            let commits = match fetched {
                Fetched::All => [needed, wanted].concat(),
                Fetched::OnlyNeeded => needed.to_vec(),
            };
            let fetch = Git::fetching(self.host, &self.folders.checkout, url)
                .args(FETCH)
                .args(flags)
                .args(["--", url])
                .args(commits.iter().unique());
            let Err(error) = fetch.output().await else {
                return Ok(fetched);
            };

            let can_ask_for_less = fetched == Fetched::All && !wanted.is_empty();
            if is_gone(&error) && can_ask_for_less {
                fetched = Fetched::OnlyNeeded;
                continue;
            }
            failed_tries += 1;
            if is_gone(&error) || failed_tries == limits::github::TRIES {
                return Err(Code::Host.error(format!(
                    "Could not fetch the pull request. The token needs `Contents: read`. {error}"
                )));
            }
            self.host.info("git fetch failed; trying again.");
            self.host.back_off(failed_tries).await;
        }
    }

    /// The output of a command that only reads objects. `doing` completes "Could not …".
    pub(super) async fn read_objects(
        self,
        doing: &str,
        command: impl Fn(Git<'a>) -> Git<'a>,
    ) -> Result<String> {
        let output = async {
            // Only the user's git knows the server, and only running the command tells what it
            // reads. That git has their settings, so its output is not used.
            if let Some(clone) = self.partial_clone {
                command(self.storing_git(clone)).output().await?;
            }
            command(self.git()).output().await
        };
        output.await.map_err(explained(doing, FIX))
    }

    pub async fn diff(self, span: &CommitRange, renames: Renames) -> Result<String> {
        self.patch(span, renames, limits::DIFF_BYTES).await
    }

    /// `None` if it is larger than `max_bytes`.
    pub async fn diff_within(
        self,
        span: &CommitRange,
        renames: Renames,
        max_bytes: usize,
    ) -> Result<Option<String>> {
        match self.patch(span, renames, max_bytes).await {
            Err(error) if error.code == Code::Limit => Ok(None),
            patch => patch.map(Some),
        }
    }

    async fn patch(self, span: &CommitRange, renames: Renames, max_bytes: usize) -> Result<String> {
        let renames: &[_] = match renames {
            // GitHub shows up to 3,000 files. By itself, git looks for renames among 1,000.
            // https://git-scm.com/docs/git-config#Documentation/git-config.txt-diffrenameLimit
            Renames::Detect => &["-M", "-l3000"],
            Renames::SpellOut => &["--no-renames"],
        };
        let diff = |git: Git<'a>| {
            git.args(DIFF)
                .args(renames)
                .args([span.base.as_str(), span.head.as_str(), "--"])
                .args(self.paths)
                .at_most(max_bytes)
        };
        self.read_objects("read the change", diff).await
    }

    /// The paths at which two commits differ.
    pub async fn list_changed(self, one: &CommitId, other: &CommitId) -> Result<Vec<String>> {
        let list = |git: Git<'a>| git.args(LIST_CHANGED).args([one, other]);
        let listing = self.read_objects("compare two commits", list).await?;
        Ok(listing.split_terminator('\0').map(str::to_owned).collect())
    }

    /// What is at each of `paths`, in their order. Links are followed.
    pub async fn read(self, commit: &CommitId, paths: Vec<String>) -> Result<Vec<TreeEntry>> {
        if paths.is_empty() {
            return Ok(Vec::new());
        }
        // git gives each file's size, but redacting and decoding change that. So each answer is
        // followed by one about this name, which no file can hold: it has the id of its commit.
        let divider = format!("{commit}^{{end}}");
        let names = paths.iter().map(|path| name_in(commit, path));
        let input = lines(names.flat_map(|name| [name, divider.clone()]));
        let read = |git: Git<'a>| {
            git.args(["cat-file", "--batch", "--buffer", "--follow-symlinks"])
                .input(input.clone())
                .at_most(limits::BLOBS_BYTES)
        };
        let batch = self.read_objects("read the repository's files", read);
        let batch = batch.await?;

        let divider = format!("{divider} missing\n");
        let mut blobs = batch.split(&divider).map(Blob::from_batch);
        let entry = |path| TreeEntry {
            path,
            blob: blobs.next().flatten(),
        };
        Ok(paths.into_iter().map(entry).collect())
    }

    /// The text of one file, if it exists. A link to the outside is an error.
    pub async fn text(self, commit: &CommitId, path: &str) -> Result<Option<String>> {
        let mut files = self.documents(commit, vec![path.to_owned()]).await?;
        Ok(files.pop().map(|file| file.text))
    }

    /// Those of `paths` that exist. One that is a link to the outside is an error.
    pub async fn documents(self, commit: &CommitId, paths: Vec<String>) -> Result<Vec<Document>> {
        let entries = self.read(commit, paths).await?;
        entries
            .into_iter()
            .filter_map(|entry| entry.into_document().transpose())
            .collect()
    }
}

impl From<&Landed> for CommitRange {
    fn from(change: &Landed) -> Self {
        Self {
            base: change.base.clone(),
            head: change.head.clone(),
        }
    }
}

/// git takes one name a line, so a path that holds a line break is asked for as one that cannot
/// exist.
pub(super) fn name_in(commit: impl AsRef<str>, path: &str) -> String {
    let path = if path.contains(char::is_control) {
        ".git"
    } else {
        path
    };
    format!("{}:{path}", commit.as_ref())
}

fn is_gone(error: &Error) -> bool {
    GONE_PHRASES
        .iter()
        .any(|phrase| error.message.contains(phrase))
}

/// A path of a tree, and what is there, if anything.
pub struct TreeEntry {
    pub path: String,
    pub blob: Option<Blob>,
}

pub enum Blob {
    /// A link that leads out of the repository. It is never followed.
    Outside,
    /// The way to it has a link, and leads to nothing, in a circle or into a submodule.
    Unreachable,
    Folder {
        id: String,
    },
    File {
        id: String,
        text: String,
    },
}

impl Blob {
    /// Reads one answer of `git cat-file --batch --follow-symlinks`: a header, and the content on
    /// the lines below.
    fn from_batch(answer: &str) -> Option<Self> {
        let (header, content) = answer.strip_suffix('\n')?.split_once('\n')?;
        match header.split(' ').collect::<Vec<_>>()[..] {
            [id, "blob", _size] => Some(Self::File {
                id: id.to_owned(),
                text: content.to_owned(),
            }),
            [id, "tree", _size] => Some(Self::Folder { id: id.to_owned() }),
            // git follows the links that stay inside, so it reports only those that do not.
            // https://git-scm.com/docs/git-cat-file
            ["symlink", _size] => Some(Self::Outside),
            ["dangling" | "loop", _size] => Some(Self::Unreachable),
            _ => None,
        }
    }
}

impl TreeEntry {
    /// The file, if there is one. A link to the outside is an error.
    pub fn into_document(self) -> Result<Option<Document>> {
        match self.blob {
            Some(Blob::File { text, .. }) => Ok(Some(Document {
                path: self.path,
                text,
            })),
            Some(Blob::Outside) => Err(Code::Settings.error(paths::outside(&self.path))),
            Some(Blob::Unreachable | Blob::Folder { .. }) | None => Ok(None),
        }
    }

    /// The file, if there is one. A link to the outside counts as none.
    pub fn into_file(self) -> Option<Document> {
        self.into_document().ok().flatten()
    }

    /// Whether it is a file, or may be one outside the repository.
    pub fn may_be_a_file(&self) -> bool {
        matches!(self.blob, Some(Blob::File { .. } | Blob::Outside))
    }

    pub fn leads_outside(&self) -> bool {
        matches!(self.blob, Some(Blob::Outside))
    }

    pub fn blob_id(&self) -> Option<&str> {
        match &self.blob {
            Some(Blob::File { id, .. }) => Some(id),
            _ => None,
        }
    }
}
