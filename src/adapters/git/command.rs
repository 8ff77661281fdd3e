//! One run of git, set up so that nothing in a reviewed tree takes effect.

use crate::{
    base::{
        error::{Code, Error, Result},
        limits,
    },
    host::{
        Host,
        effect::{self, GitExit, GitSetup},
    },
};

/// For every git that Pavo runs, in the user's repository too.
const EVERYWHERE: [&str; 5] = [
    // Both of these name programs for git to run. git knows `/dev/null` on every platform.
    // https://git-scm.com/docs/git-config#Documentation/git-config.txt-corehooksPath
    "core.hooksPath=/dev/null",
    "core.fsmonitor=false",
    // Housekeeping would go on in the background after the run.
    // https://git-scm.com/docs/git-config#Documentation/git-config.txt-gcautoDetach
    "maintenance.auto=false",
    "gc.auto=0",
    // A name that is not UTF-8 is then printed as text, which git also takes back.
    "core.quotePath=true",
];

const IN_OWN_REPOSITORY: [&str; 8] = [
    // In a container job, the workspace belongs to another user.
    // https://git-scm.com/docs/git-config#Documentation/git-config.txt-safedirectory
    "safe.directory=*",
    // A link is written as a file that holds its target, so none leads outside.
    "core.symlinks=false",
    "submodule.recurse=false",
    // git reads these personal files even where it reads no personal settings.
    // https://git-scm.com/docs/git-config#Documentation/git-config.txt-coreattributesFile
    "core.attributesFile=/dev/null",
    "core.excludesFile=/dev/null",
    // As on GitHub, whatever the disk does.
    "core.ignoreCase=false",
    // Unpacking many small objects is slower than keeping their pack.
    "fetch.unpackLimit=1",
    // If the token is refused, git must not try a login that the machine has stored.
    // https://git-scm.com/docs/gitcredentials
    "credential.helper=",
];

const IN_USERS_REPOSITORY: [&str; 2] = [
    // A split index would write its shared half into the user's repository.
    // https://git-scm.com/docs/git-update-index
    "core.splitIndex=false",
    // It guards what is committed, and nothing is.
    "core.safecrlf=false",
];

/// Answers each name on its standard input with an id or, failing that, with the name and a reason.
pub const FIND_IDS: [&str; 3] = ["cat-file", "--buffer", "--batch-check=%(objectname)"];

/// Where the user's repository is. Both folders are named to git, since they may be kept apart.
pub struct UsersGit {
    pub root: String,
    /// git's folder for this working tree.
    pub git_dir: String,
}

impl UsersGit {
    pub fn git<'a>(&self, host: &'a Host) -> Git<'a> {
        Git::users(host, &self.root).on(&self.git_dir, &self.root)
    }
}

#[must_use]
pub struct Git<'a> {
    host: &'a Host,
    /// Boxed, since many futures hold one.
    effect: Box<effect::Git>,
}

impl<'a> Git<'a> {
    /// In a repository of Pavo's own, without the machine's settings.
    pub fn isolated(host: &'a Host, dir: &str) -> Self {
        Self::in_own_repository(host, GitSetup::Isolated, dir)
            .env("GIT_CONFIG_GLOBAL", "/dev/null")
            .env("GIT_CONFIG_NOSYSTEM", "1")
            .env("GIT_ATTR_NOSYSTEM", "1")
    }

    /// The same with the machine's settings, which have its proxy and certificates.
    pub fn fetching(host: &'a Host, dir: &str, url: &str) -> Self {
        let url = url.to_owned();
        Self::in_own_repository(host, GitSetup::Fetching { url }, dir)
    }

    /// With the user's settings, so that it sees their files as their own git does.
    pub fn users(host: &'a Host, dir: &str) -> Self {
        Self::new(host, GitSetup::Users, dir, &IN_USERS_REPOSITORY)
    }

    fn in_own_repository(host: &'a Host, setup: GitSetup, dir: &str) -> Self {
        Self::new(host, setup, dir, &IN_OWN_REPOSITORY)
            // Nobody is there to type a password.
            .env("GIT_TERMINAL_PROMPT", "0")
            // Errors are recognised by their English wording.
            .env("LC_ALL", "C")
    }

    fn new(host: &'a Host, setup: GitSetup, dir: &str, settings: &[&'static str]) -> Self {
        let effect = effect::Git {
            setup,
            dir: dir.to_owned(),
            settings: [&EVERYWHERE, settings].concat(),
            args: Vec::new(),
            env: Default::default(),
            input: String::new(),
            max_bytes: limits::GIT_OUTPUT_BYTES,
        };
        Self {
            host,
            effect: Box::new(effect),
        }
    }

    /// For the one question that is about the settings which Pavo overrides.
    pub fn without_own_settings(mut self) -> Self {
        self.effect.settings.clear();
        self
    }

    /// Names the repository and its working tree, so that git does not look for them.
    pub fn on(self, git_dir: &str, work_tree: &str) -> Self {
        self.env("GIT_DIR", git_dir).env("GIT_WORK_TREE", work_tree)
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let args = args.into_iter().map(|arg| arg.as_ref().to_owned());
        self.effect.args.extend(args);
        self
    }

    pub fn env(mut self, name: &'static str, value: &str) -> Self {
        self.effect.env.insert(name, value.to_owned());
        self
    }

    pub fn input(mut self, input: String) -> Self {
        self.effect.input = input;
        self
    }

    /// It fails with [`Code::Limit`] if it prints more.
    pub fn at_most(mut self, bytes: usize) -> Self {
        self.effect.max_bytes = bytes;
        self
    }

    /// What a command prints that must succeed.
    pub async fn output(self) -> Result<String> {
        self.output_if(|status| status == 0).await
    }

    /// The same for a search, which exits with 1 if it finds nothing.
    pub async fn matches(self) -> Result<String> {
        self.output_if(|status| status == 0 || status == 1).await
    }

    /// For the questions that git answers in one line.
    pub async fn line(self) -> Result<String> {
        Ok(without_line_end(&self.output().await?))
    }

    /// For those to which it says no by failing.
    pub async fn answer(self) -> Result<Option<String>> {
        let exit = self.host.ask(*self.effect).await?;
        Ok((exit.status == Some(0)).then(|| without_line_end(&exit.stdout)))
    }

    async fn output_if(self, is_success: fn(i32) -> bool) -> Result<String> {
        let GitExit {
            status,
            stdout,
            stderr,
        } = self.host.ask(*self.effect).await?;
        match status {
            Some(status) if is_success(status) => Ok(stdout),
            Some(_) => Err(Code::Host.error(format!("git failed: {}", stderr.trim()))),
            None => Err(Code::Host.error("git was killed, as by a limit on memory or files.")),
        }
    }
}

fn without_line_end(output: &str) -> String {
    output.strip_suffix('\n').unwrap_or(output).to_owned()
}

/// A list as git takes it on its standard input.
pub fn lines(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let items = items.into_iter();
    items.map(|item| format!("{}\n", item.as_ref())).collect()
}

/// The same under `-z`.
pub fn nul_terminated(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let items = items.into_iter();
    items.map(|item| format!("{}\0", item.as_ref())).collect()
}

/// git's own words say neither what Pavo was doing nor what to try. `doing` completes "Could not
/// …".
pub fn explained(doing: &str, fix: &str) -> impl FnOnce(Error) -> Error {
    move |error| match error.code {
        Code::Host => Code::Host.error(format!("Could not {doing}. {fix} ({error})")),
        _ => error,
    }
}
