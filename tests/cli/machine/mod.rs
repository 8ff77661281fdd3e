//! A developer's machine: a clone of a project, and Pavo's command line.

mod host;
mod model;
mod task;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::Value;
use tempfile::TempDir;

pub use self::{
    host::{Trouble, files_below},
    model::{Call, Model},
};

pub struct Machine {
    home: TempDir,
    /// Where commands are typed.
    pub cwd: PathBuf,
    pub model: Model,
    /// Tells one Pavo from another.
    pub build: String,
    /// For the next command only.
    pub stdin: String,
    pub trouble: Option<Trouble>,
}

/// A command that has ended.
#[derive(Debug)]
pub struct Run {
    /// 130 if it was interrupted.
    pub status: u8,
    pub stdout: String,
    pub stderr: String,
    /// Those whose answers arrived.
    pub calls: Vec<Call>,
}

impl Machine {
    /// With these files on `origin/main`, and a new branch `work` checked out.
    pub fn with_main(files: &[(&str, &str)]) -> Self {
        let home = tempfile::tempdir().expect("there is a temporary folder");
        let mut machine = Self {
            cwd: home.path().canonicalize().expect("it exists"),
            home,
            model: Model::default(),
            build: "first".to_owned(),
            stdin: String::new(),
            trouble: None,
        };
        machine.git("init --bare --initial-branch=main origin");
        machine.git("init --initial-branch=main colleague");
        machine.as_colleague(|colleague| {
            colleague.git("remote add origin ../origin");
            colleague.commit(&[&[("README.md", "# Shop\n")], files].concat());
            colleague.git("push origin main");
        });
        machine.git("clone origin shop");
        machine.enter("shop");
        machine.git("switch --create work");
        machine
    }

    pub fn new() -> Self {
        Self::with_main(&[])
    }

    /// Changes to a folder beside the clone.
    pub fn enter(&mut self, folder: &str) {
        self.cwd = self.path(folder);
    }

    pub fn path(&self, folder: &str) -> PathBuf {
        let home = self.home.path().canonicalize().expect("it exists");
        home.join(folder)
    }

    /// Works in another clone of the project.
    pub fn as_colleague(&mut self, work: impl FnOnce(&mut Self)) {
        let before = self.cwd.clone();
        self.enter("colleague");
        work(self);
        self.cwd = before;
    }

    /// A colleague pushes these files to `main`, and this clone fetches them.
    pub fn advance_main(&mut self, files: &[(&str, &str)]) {
        self.as_colleague(|colleague| {
            colleague.git("pull origin main");
            colleague.commit(files);
            colleague.git("push origin main");
        });
        self.git("fetch origin");
    }

    pub fn write(&self, files: &[(&str, &str)]) {
        for (path, text) in files {
            let path = self.cwd.join(path);
            fs::create_dir_all(path.parent().expect("it is in a folder")).expect("there is room");
            fs::write(path, text).expect("there is room");
        }
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.cwd.join(path)).unwrap_or_default()
    }

    /// Commits these files, and nothing else that has changed.
    pub fn commit(&self, files: &[(&str, &str)]) {
        self.commit_as("Work", files);
    }

    pub fn commit_as(&self, title: &str, files: &[(&str, &str)]) {
        self.write(files);
        let paths = || files.iter().map(|(path, _)| *path);
        let add: Vec<_> = ["add", "--force", "--"]
            .into_iter()
            .chain(paths())
            .collect();
        let commit = ["commit", "--allow-empty", "--message", title, "--"];
        let commit: Vec<_> = commit.into_iter().chain(paths()).collect();
        for args in [add, commit] {
            self.run_git(&args).expect("git commits them");
        }
    }

    #[track_caller]
    pub fn git(&self, line: &str) -> String {
        self.try_git(line).expect(line)
    }

    pub fn try_git(&self, line: &str) -> Result<String, String> {
        self.run_git(&line.split(' ').collect::<Vec<_>>())
    }

    fn run_git(&self, args: &[&str]) -> Result<String, String> {
        let git = git_in(&self.cwd).args(args).output().expect("git starts");
        let text = |bytes| String::from_utf8_lossy(bytes).trim_end().to_owned();
        if git.status.success() {
            Ok(text(&git.stdout))
        } else {
            Err(text(&git.stderr))
        }
    }

    /// Runs a command, given as it is typed after `pavo`.
    pub fn pavo(&mut self, line: &str) -> Run {
        let scratch = tempfile::tempdir().expect("there is a temporary folder");
        let scratch = scratch.path().canonicalize().expect("it exists");
        let task = task::parse(line, self, &scratch);
        self.stdin.clear();
        host::run(task, &mut self.model, self.trouble.take(), &scratch)
    }

    /// `pavo review --fail-on warning`, with further arguments.
    pub fn review(&mut self, args: &str) -> Run {
        self.pavo(&format!("review --fail-on warning {args}"))
    }

    /// What the hook does under `git push origin REF…`. If it passes, the refs are pushed.
    pub fn push(&mut self, refs: &[&str]) -> Run {
        for name in refs {
            let name = self.git(&format!("rev-parse --symbolic-full-name {name}"));
            let local = self.git(&format!("rev-parse {name}"));
            let remote = self.git(&format!("ls-remote origin {name}"));
            let remote = remote.get(..40).map_or("0".repeat(40), str::to_owned);
            self.stdin += &format!("{name} {local} {name} {remote}\n");
        }
        let run = self.review("--pushed");
        if run.status == 0 {
            self.git(&format!("push --force origin {}", refs.join(" ")));
        }
        run
    }

    /// What `pavo findings` lists.
    pub fn open_findings(&mut self) -> Vec<Value> {
        let run = self.pavo("findings --format json");
        let listing: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
        listing["findings"]
            .as_array()
            .expect("it is a list")
            .clone()
    }

    pub fn only_id(&mut self) -> String {
        let open = self.open_findings();
        assert_eq!(open.len(), 1, "{open:?}");
        open[0]["id"].as_str().expect("it has an id").to_owned()
    }
}

impl Run {
    pub fn said(&self) -> String {
        format!("{}{}", self.stderr, self.stdout)
    }

    #[track_caller]
    pub fn passes(self) -> Self {
        self.exits_with(0)
    }

    #[track_caller]
    pub fn fails(self) -> Self {
        self.exits_with(1)
    }

    #[track_caller]
    pub fn exits_with(self, status: u8) -> Self {
        assert_eq!(self.status, status, "{}", self.said());
        self
    }

    #[track_caller]
    pub fn for_free(self) -> Self {
        assert!(self.calls.is_empty(), "{}", self.calls[0].prompt);
        self
    }

    /// The model was shown the diffs of these files, and of no others.
    #[track_caller]
    pub fn showing(self, paths: &[&str]) -> Self {
        assert!(!self.calls.is_empty(), "No call.\n{}", self.stderr);
        let mut shown: Vec<_> = self.calls.iter().flat_map(Call::files).collect();
        shown.sort();
        assert_eq!(shown, paths);
        self
    }

    #[track_caller]
    pub fn saying(self, words: &str) -> Self {
        let said = self.said();
        assert!(said.contains(words), "{words:?} is missing from:\n{said}");
        self
    }
}

/// Lines of code that differ from those of any other name.
pub fn code(name: &str, lines: usize) -> String {
    (1..=lines).map(|it| format!("{name}({it});\n")).collect()
}

/// A secret to plant. It is in two pieces, so that no scanner takes this file for a leak.
pub fn token() -> String {
    format!("ghp_{}", "CANARY0123456789abcdefghijklmnopqrst")
}

/// Without this machine's settings, or the variables of a hook that may have started the tests.
fn git_in(folder: &Path) -> Command {
    let mut git = Command::new("git");
    git.current_dir(folder).env_clear();
    git.env("PATH", std::env::var_os("PATH").expect("it is set"));
    git.env("GIT_CONFIG_NOSYSTEM", "1");
    for role in ["AUTHOR", "COMMITTER"] {
        git.env(format!("GIT_{role}_NAME"), "Author");
        git.env(format!("GIT_{role}_EMAIL"), "author@example.com");
    }
    git
}
