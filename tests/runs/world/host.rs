//! Carries out a run's effects on the world. An effect that the action has no use for fails the
//! test.
//!
//! An effect happens at once, and only its reply takes time.

use std::collections::{BTreeMap, BTreeSet};

use pavo::{
    Code, Result,
    effect::{self, Ask, Blob, Effect, ModelExit, Response},
};
use serde_json::Value;

use super::{
    World,
    git::{FileDiff, blob_id, decode},
    github::Request,
    job::Trace,
    model::Call,
};

const REQUEST_MS: u64 = 100;
const CLAUDE_PATH: &str = "/tools/claude";

/// The runners' disks. Each workflow run keeps to folders of its own.
#[derive(Clone, Default)]
pub struct Disk {
    pub files: BTreeMap<String, String>,
    /// The commits that each repository has fetched, by its folder.
    fetched: BTreeMap<String, BTreeSet<String>>,
    /// The commit whose files each folder holds.
    checkouts: BTreeMap<String, String>,
}

/// A reply on its way to the run.
pub struct Reply {
    pub value: Result<Value>,
    pub arrives_at: u64,
}

/// The host, for the length of one effect.
struct Host<'a> {
    world: &'a mut World,
    trace: &'a mut Trace,
    /// When the effect is over.
    ends_at: u64,
}

pub fn carry_out(effect: Effect, world: &mut World, trace: &mut Trace) -> Reply {
    let host = Host {
        ends_at: world.now,
        world,
        trace,
    };
    match effect {
        Effect::Http(effect) => host.reply(effect, Host::http),
        Effect::Fetch(effect) => host.reply(effect, Host::fetch),
        Effect::Diff(effect) => host.reply(effect, Host::diff),
        Effect::ReadBlobs(effect) => host.reply(effect, Host::read_blobs),
        Effect::ListFiles(effect) => host.reply(effect, Host::list_files),
        Effect::ListChanged(effect) => host.reply(effect, Host::list_changed),
        // This world has no submodules, attributes or rules for other tools.
        Effect::ListFilesLike(effect) => host.reply(effect, |_, _| Ok(Vec::new())),
        Effect::ListSubmodules(effect) => host.reply(effect, |_, _| Ok(Vec::new())),
        Effect::ListGenerated(effect) => host.reply(effect, |_, _| Ok(Vec::new())),
        Effect::Checkout(effect) => host.reply(effect, Host::check_out),
        Effect::OccupyWorkspace(effect) => host.reply(effect, Host::occupy_workspace),
        Effect::RestoreWorkspace(effect) => host.reply(effect, Host::restore_workspace),
        Effect::Install(effect) => host.reply(effect, |_, _| Ok(CLAUDE_PATH.to_owned())),
        Effect::Model(effect) => host.reply(effect, Host::call_model),
        Effect::ReadEvents(effect) => host.reply(effect, Host::read_events),
        Effect::Read(effect) => host.reply(effect, Host::read),
        Effect::Write(effect) => host.reply(effect, Host::write),
        Effect::Remove(effect) => host.reply(effect, Host::remove),
        Effect::Sleep(effect) => host.reply(effect, Host::sleep),
        Effect::Log(effect) => host.reply(effect, Host::log),
        other => panic!("The action has no use for {other:?}."),
    }
}

impl Host<'_> {
    /// The handler's type holds it to the reply that its effect declares.
    fn reply<E: Ask>(mut self, effect: E, handler: fn(&mut Self, E) -> Result<E::Reply>) -> Reply {
        let reply = handler(&mut self, effect);
        Reply {
            value: reply.map(|reply| serde_json::to_value(reply).expect("a reply is JSON")),
            arrives_at: self.ends_at,
        }
    }

    fn http(&mut self, http: effect::Http) -> Result<Response> {
        self.ends_at += REQUEST_MS;
        let request = Request::new(http, self.world.now, self.trace.may_write);
        let response = self.world.github.serve(&request);
        self.trace.requests.push(request);
        response
    }

    fn fetch(&mut self, fetch: effect::Fetch) -> Result<()> {
        self.ends_at += REQUEST_MS;
        let commits: Vec<_> = fetch.commits.iter().map(ToString::to_string).collect();
        let git = &self.world.github.git;
        if let Some(gone) = commits.iter().find(|commit| !git.has(commit)) {
            let said = format!("fatal: remote error: upload-pack: not our ref {gone}");
            return Err(Code::Host.error(said));
        }
        let fetched = self.world.disk.fetched.entry(fetch.dir).or_default();
        fetched.extend(commits);
        Ok(())
    }

    fn diff(&mut self, diff: effect::Diff) -> Result<String> {
        let base = self.fetched(&diff.dir, diff.base.as_str());
        let head = self.fetched(&diff.dir, diff.head.as_str());
        let files = self.world.github.git.diff(base, head, diff.renames);
        let patch: String = files.iter().map(FileDiff::to_string).collect();
        Ok(decode(&patch))
    }

    fn read_blobs(&mut self, read: effect::ReadBlobs) -> Result<Vec<Option<Blob>>> {
        let blob = |name: &String| {
            let (commit, path) = name.split_once(':').expect("a name is `commit:path`");
            let commit = self.fetched(&read.dir, commit);
            let text = self.world.github.git.file(commit, path)?;
            Some(Blob::File {
                id: blob_id(text),
                text: text.to_owned(),
            })
        };
        Ok(read.names.iter().map(blob).collect())
    }

    fn list_files(&mut self, list: effect::ListFiles) -> Result<Vec<String>> {
        let commit = self.fetched(&list.dir, list.tree.as_str());
        Ok(self.world.github.git.paths(commit))
    }

    fn list_changed(&mut self, list: effect::ListChanged) -> Result<Vec<String>> {
        let base = self.fetched(&list.dir, list.base.as_str());
        let head = self.fetched(&list.dir, list.head.as_str());
        let git = &self.world.github.git;
        let mut paths = BTreeSet::from_iter([git.paths(base), git.paths(head)].concat());
        paths.retain(|path| git.file(base, path) != git.file(head, path));
        Ok(paths.into_iter().collect())
    }

    fn check_out(&mut self, checkout: effect::Checkout) -> Result<Vec<String>> {
        let commit = self.fetched(&checkout.dir, checkout.commit.as_str());
        let checkouts = &mut self.world.disk.checkouts;
        checkouts.insert(checkout.dir, commit.to_owned());
        Ok(Vec::new())
    }

    fn occupy_workspace(&mut self, occupy: effect::OccupyWorkspace) -> Result<Vec<String>> {
        let commit = self.fetched(&occupy.dir, occupy.commit.as_str());
        let checkouts = &mut self.world.disk.checkouts;
        checkouts.insert(self.world.workflow.workspace(), commit.to_owned());
        Ok(Vec::new())
    }

    fn restore_workspace(&mut self, _: effect::RestoreWorkspace) -> Result<()> {
        let workspace = self.world.workflow.workspace();
        self.world.disk.checkouts.remove(&workspace);
        Ok(())
    }

    /// Returns `commit`, and fails the test unless the repository in `dir` has it.
    fn fetched<'c>(&self, dir: &str, commit: &'c str) -> &'c str {
        let commits = self.world.disk.fetched.get(dir);
        let is_fetched = commits.is_some_and(|commits| commits.contains(commit));
        assert!(is_fetched, "{commit} was not fetched into {dir}.");
        commit
    }

    fn call_model(&mut self, model: effect::Model) -> Result<ModelExit> {
        assert_eq!(model.executable, CLAUDE_PATH);
        let exit = self.world.run_claude(model);
        self.ends_at = self.world.model.last_call().ended_at;
        self.trace.model_calls += 1;
        Ok(exit)
    }

    fn read_events(&mut self, read: effect::ReadEvents) -> Result<Option<Vec<Value>>> {
        let text = self.world.disk.files.get(&read.path);
        Ok(text.map(|text| serde_json::from_str(text).expect("the file is a list of events")))
    }

    fn read(&mut self, read: effect::Read) -> Result<Option<String>> {
        Ok(self.world.disk.files.get(&read.path).cloned())
    }

    fn write(&mut self, write: effect::Write) -> Result<()> {
        self.world.disk.files.insert(write.path, write.text);
        Ok(())
    }

    fn remove(&mut self, remove: effect::Remove) -> Result<()> {
        let folder = format!("{}/", remove.path);
        let stays = |path: &String| *path != remove.path && !path.starts_with(&folder);
        let disk = &mut self.world.disk;
        disk.files.retain(|path, _| stays(path));
        disk.fetched.retain(|path, _| stays(path));
        disk.checkouts.retain(|path, _| stays(path));
        Ok(())
    }

    fn sleep(&mut self, sleep: effect::Sleep) -> Result<()> {
        self.ends_at += sleep.ms;
        Ok(())
    }

    fn log(&mut self, log: effect::Log) -> Result<()> {
        self.trace.log += &log.text;
        self.trace.log.push('\n');
        Ok(())
    }
}

impl World {
    /// Fails the test unless the code and the system prompt are where Claude Code looks for them.
    pub(super) fn run_claude(&mut self, model: effect::Model) -> ModelExit {
        let Some(commit) = self.disk.checkouts.get(&model.dir) else {
            panic!("Nothing is checked out in {}.", model.dir);
        };

        let mut args = model.args.iter();
        args.find(|arg| *arg == "--system-prompt-file");
        let system_prompt = args.next().and_then(|path| self.disk.files.get(path));
        let call = Call {
            system_prompt: system_prompt.expect("the system prompt is written").clone(),
            commit: commit.clone(),
            prompt: model.prompt,
            args: model.args,
            started_at: self.now,
            ended_at: self.now,
        };
        self.model.take(call, model.timeout_ms)
    }
}
