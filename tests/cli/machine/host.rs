//! The part of `js/host/`: carries out a run's effects on the disk and with git.

use std::{
    collections::VecDeque,
    fs,
    io::{self, Write},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    process::Stdio,
    thread,
};

use pavo::{
    Code, Result,
    effect::{self, Effect, FileInfo, FileOnDisk, GitExit},
};
use serde::Serialize;
use serde_json::Value;

use super::{Call, Model, Run, git_in};

/// 2027-01-01
const NOW: u64 = 1_798_761_600_000;

#[derive(Clone, Copy, Debug)]
pub enum Trouble {
    /// Ctrl-C comes once this many replies have arrived,
    InterruptedAfter(usize),
    /// or as the model starts on the call after this many.
    InterruptedAfterCalls(usize),
    /// No file can be written outside the temporary folder.
    DiskFull,
}

struct Host<'a> {
    scratch: &'a Path,
    trouble: Option<Trouble>,
    log: String,
}

pub fn run(task: Value, model: &mut Model, trouble: Option<Trouble>, scratch: &Path) -> Run {
    let mut session = pavo::start(task, &[]).expect("the task is well formed");
    let mut host = Host {
        scratch,
        trouble,
        log: String::new(),
    };
    let mut replies: VecDeque<(u32, Result<Value>, Option<Call>)> = VecDeque::new();
    let mut calls = Vec::new();
    let mut arrived = 0;
    let (status, stdout) = loop {
        let step = session.step(NOW);
        for order in step.orders {
            replies.push_back(match order.effect {
                Effect::Model(effect) => {
                    let (exit, call) = model.take(effect, scratch);
                    (order.id, reply(Ok(exit)), Some(call))
                }
                effect => (order.id, host.carry_out(effect), None),
            });
        }
        if let Some(outcome) = step.outcome {
            host.log.extend(outcome.error.iter().map(|it| &*it.message));
            let status = outcome.error.map_or(u8::from(outcome.rejected), |_| 2);
            break (status, outcome.text);
        }

        let (id, value, call) = replies.pop_front().expect("the run waits for something");
        let is_interrupted = match trouble {
            Some(Trouble::InterruptedAfter(replies)) => arrived == replies,
            Some(Trouble::InterruptedAfterCalls(count)) => call.is_some() && calls.len() == count,
            Some(Trouble::DiskFull) | None => false,
        };
        if is_interrupted {
            break (130, String::new());
        }
        arrived += 1;
        calls.extend(call);
        session.reply(id, value);
    };
    Run {
        status,
        stdout,
        stderr: host.log,
        calls,
    }
}

impl Host<'_> {
    fn carry_out(&mut self, effect: Effect) -> Result<Value> {
        match effect {
            Effect::Git(git) => reply(run_git(git)),
            Effect::Install(_) => reply(Ok("claude")),
            Effect::Read(it) => reply(unless_absent(read(&it.path))),
            Effect::ReadAtMost(it) => reply(read_at_most(&it.path, it.max_bytes)),
            Effect::Stat(it) => reply(unless_absent(stat(&it.path))),
            Effect::FindFiles(it) => reply(Ok(find_files(&Path::new(&it.from).join(it.path)))),
            Effect::Write(it) => reply(self.write(&it.path, &it.text)),
            Effect::Replace(it) => reply(self.write(&it.path, &it.text)),
            Effect::Create(it) => reply(self.create(&it)),
            Effect::CopyFile(it) => reply(unless_absent(copy(&it.from, &it.to)).map(drop)),
            Effect::Rename(it) => reply(fs::rename(it.from, it.to)),
            Effect::Remove(it) => reply(unless_absent(remove(&it.path)).map(drop)),
            // One command runs at a time.
            Effect::TryLock(_) => reply(Ok(true)),
            Effect::Unlock(_) => reply(Ok(())),
            Effect::Log(it) => {
                self.log += &format!("{}\n", it.text);
                reply(Ok(()))
            }
            other => panic!("A local command has no use for {other:?}."),
        }
    }

    fn write(&self, path: &str, text: &str) -> io::Result<()> {
        let path = Path::new(path);
        if matches!(self.trouble, Some(Trouble::DiskFull)) && !path.starts_with(self.scratch) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        fs::create_dir_all(path.parent().expect("it is in a folder"))?;
        fs::write(path, text)
    }

    fn create(&self, file: &effect::Create) -> io::Result<bool> {
        if fs::exists(&file.path)? {
            return Ok(false);
        }
        self.write(&file.path, &file.text)?;
        if file.executable {
            fs::set_permissions(&file.path, fs::Permissions::from_mode(0o755))?;
        }
        Ok(true)
    }
}

fn reply(result: io::Result<impl Serialize>) -> Result<Value> {
    match result {
        Ok(value) => Ok(serde_json::to_value(value).expect("a reply is JSON")),
        Err(error) => Err(Code::Host.error(error.to_string())),
    }
}

fn run_git(effect: effect::Git) -> io::Result<GitExit> {
    let mut git = git_in(Path::new("/"));
    git.args(["-C", &effect.dir]).envs(&effect.env);
    git.args(effect.settings.iter().flat_map(|setting| ["-c", setting]));
    git.args(&effect.args).stdin(Stdio::piped());
    let mut child = git.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;

    let mut stdin = child.stdin.take().expect("it is piped");
    // git may fail before it reads, and says why itself.
    thread::spawn(move || stdin.write_all(effect.input.as_bytes()));
    let output = child.wait_with_output()?;
    Ok(GitExit {
        status: output.status.code(),
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    })
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

fn read(path: &str) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&fs::read(path)?).into_owned())
}

fn read_at_most(path: &str, bytes: usize) -> io::Result<Option<String>> {
    let file = fs::metadata(path)?;
    if !file.is_file() {
        return Ok(Some(String::new()));
    }
    (file.len() <= bytes as u64).then(|| read(path)).transpose()
}

fn stat(path: &str) -> io::Result<FileInfo> {
    let is_executable = fs::metadata(path)?.permissions().mode() & 0o111 != 0;
    Ok(FileInfo { is_executable })
}

/// By the time of an index, git knows which files may have changed unnoticed.
fn copy(from: &str, to: &str) -> io::Result<()> {
    fs::copy(from, to)?;
    fs::File::open(to)?.set_modified(fs::metadata(from)?.modified()?)
}

fn remove(path: &str) -> io::Result<()> {
    if fs::metadata(path)?.is_dir() {
        fs::remove_dir_all(path)
    } else {
        fs::remove_file(path)
    }
}

fn find_files(folder: &Path) -> Vec<FileOnDisk> {
    let found = |path: PathBuf| FileOnDisk {
        below: path
            .strip_prefix(folder)
            .expect("it is below")
            .display()
            .to_string(),
        path: path.display().to_string(),
    };
    files_below(folder).into_iter().map(found).collect()
}

/// Sorted. A folder that does not exist has none.
pub fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files = Vec::new();
    for path in entries.map(|entry| entry.path()) {
        if path.is_dir() {
            files.extend(files_below(&path));
        } else {
            files.push(path);
        }
    }
    files.sort();
    files
}
