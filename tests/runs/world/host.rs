//! Carries out a run's effects on the world. An effect that the action has no use for fails the
//! test.
//!
//! An effect happens at once, and only its reply takes time.

use std::{collections::BTreeMap, rc::Rc};

use pavo::{
    Result,
    effect::{self, Ask, Effect, GitExit, ModelExit, Response},
};
use serde_json::Value;

use super::{World, git::Clones, github::Request, job::Trace, model::Call};

const REQUEST_MS: u64 = 100;
const CLAUDE_PATH: &str = "/tools/claude";

/// The runners' disks. Each workflow run keeps to folders of its own.
#[derive(Clone, Default)]
pub struct Disk {
    pub files: BTreeMap<String, String>,
    clones: Clones,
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
        Effect::Git(effect) => host.reply(effect, Host::git),
        Effect::EmptyWorkspace(effect) => host.reply(effect, |_, _| Ok(())),
        Effect::OccupyWorkspace(effect) => host.reply(effect, |_, _| Ok(())),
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

    fn git(&mut self, git: effect::Git) -> Result<GitExit> {
        if git.args[0] == "fetch" {
            self.ends_at += REQUEST_MS;
        }
        let World { disk, github, .. } = self.world;
        let (status, stdout, stderr) = match disk.clones.run(&github.git, &git) {
            Ok(stdout) => (0, stdout, String::new()),
            Err(stderr) => (128, String::new(), stderr),
        };
        Ok(GitExit {
            status: Some(status),
            stdout,
            stderr,
        })
    }

    fn restore_workspace(&mut self, _: effect::RestoreWorkspace) -> Result<()> {
        let workspace = self.world.workflow.workspace();
        self.world.disk.clones.remove(&workspace);
        Ok(())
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
        disk.clones.remove(&remove.path);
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
        let Some(files) = self.disk.clones.checked_out_in(&model.dir) else {
            panic!("Nothing is checked out in {}.", model.dir);
        };

        let mut args = model.args.iter();
        args.find(|arg| *arg == "--system-prompt-file");
        let system_prompt = args.next().and_then(|path| self.disk.files.get(path));
        let call = Call {
            system_prompt: system_prompt.expect("the system prompt is written").clone(),
            files: Rc::clone(files),
            prompt: model.prompt,
            args: model.args,
            started_at: self.now,
            ended_at: self.now,
        };
        self.model.take(call, model.timeout_ms)
    }
}
