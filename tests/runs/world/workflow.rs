//! The workflow around the action: the event that starts it, its inputs, and the step in which
//! claude-code-action makes a call that was handed over.

use std::collections::BTreeMap;

use pavo::effect;
use serde_json::{Value, json};

use super::{
    Run, World,
    github::{API_URL, AUTHOR, GRAPHQL_URL, MAINTAINER, NUMBER, REPOSITORY, SERVER_URL},
};

const FORK: &str = "author/shop";

#[derive(Clone, Default)]
pub struct Workflow {
    pub inputs: BTreeMap<String, String>,
    pub lacks_credential: bool,
    /// The latest event.
    event_name: &'static str,
    payload: Value,
    /// Counts the events, since each starts a workflow run.
    run_id: u32,
    /// What the model's steps have left. Empty until one has run.
    execution_file: String,
    verify_execution_file: String,
}

impl Workflow {
    /// What the JavaScript side would hand to `pavo::start`.
    pub fn task(&self) -> Value {
        json!({ "action": {
            "event": {
                "name": self.event_name,
                "payload": self.payload,
                "run_id": self.run_id.to_string(),
            },
            "inputs": self.inputs,
            "site": {
                "repository": REPOSITORY,
                "apiUrl": API_URL,
                "graphqlUrl": GRAPHQL_URL,
                "serverUrl": SERVER_URL,
            },
            "runUrl": format!("{SERVER_URL}/{REPOSITORY}/actions/runs/{}", self.run_id),
            "revision": "test",
            "temp": self.temp(),
            "workspace": self.workspace(),
            "livesInWorkspace": false,
            "hasToken": true,
            "hasCredential": !self.lacks_credential,
            "answers": {
                "executionFile": self.execution_file,
                "structuredOutput": "",
                "verifyExecutionFile": self.verify_execution_file,
                "verifyOutput": "",
            },
        } })
    }

    pub(super) fn is_of_the_head(&self) -> bool {
        self.event_name.starts_with("pull_request")
    }

    pub(super) fn temp(&self) -> String {
        format!("/runs/{}/temp", self.run_id)
    }

    pub(super) fn workspace(&self) -> String {
        format!("/runs/{}/workspace", self.run_id)
    }
}

impl World {
    /// Runs one of the action's phases on the latest event. It must succeed.
    #[track_caller]
    pub fn run_phase(&mut self, phase: &str) -> Run {
        self.set_input("phase", phase);
        let run = self.run();
        self.workflow.inputs.remove("phase");
        run
    }

    /// Makes the call that a phase has handed over, as claude-code-action would.
    pub fn run_model_step(&mut self, phase: &Run) {
        let output = |name| phase.output(name).expect("a call was handed over");
        let minutes: u64 = output("model_minutes").parse().expect("it is a number");
        // This splits a quoted argument too, but none that the scripted model reads.
        let args = output("claude_args").split(' ');
        let exit = self.run_claude(effect::Model {
            name: "claude-code-action".to_owned(),
            executable: "claude".to_owned(),
            dir: self.workflow.workspace(),
            args: args.map(|arg| arg.trim_matches('\'').to_owned()).collect(),
            settings: String::new(),
            prompt: output("prompt").to_owned(),
            timeout_ms: minutes * 60_000,
        });
        self.now = self.model.last_call().ended_at;

        // That action uses one path, so its second run overwrites the first one's file.
        let path = format!("{}/claude-execution-output.json", self.workflow.temp());
        let events = Value::from(exit.events).to_string();
        self.disk.files.insert(path.clone(), events);
        match output("mode") {
            "verify" => self.workflow.verify_execution_file = path,
            _ => self.workflow.execution_file = path,
        }
    }

    /// For an `action` that takes no other field.
    pub(super) fn announce_action(&mut self, action: &str) {
        let payload = json!({ "action": action, "pull_request": self.pull_request() });
        self.announce("pull_request", AUTHOR, payload);
    }

    pub(super) fn announce_label(&mut self, by: &str, action: &str, label: &str) {
        let payload = json!({
            "action": action,
            "label": { "name": label },
            "pull_request": self.pull_request(),
        });
        self.announce("pull_request", by, payload);
    }

    pub(super) fn announce_review_request(&mut self, by: &str, reviewer: &str) {
        let payload = json!({
            "action": "review_requested",
            "requested_reviewer": user(reviewer),
            "pull_request": self.pull_request(),
        });
        self.announce("pull_request", by, payload);
    }

    pub(super) fn announce_queued(&mut self, commit: &str) {
        let base = &self.github.base().id;
        let branch = format!("refs/heads/gh-readonly-queue/main/pr-{NUMBER}-{base}");
        let payload = json!({
            "action": "checks_requested",
            "merge_group": { "head_sha": commit, "head_ref": branch },
        });
        self.announce("merge_group", MAINTAINER, payload);
    }

    pub(super) fn announce_push(&mut self, by: &str, head_before: &str) {
        let payload = json!({
            "action": "synchronize",
            "before": head_before,
            "pull_request": self.pull_request(),
        });
        self.announce("pull_request", by, payload);
    }

    pub(super) fn announce_new_base(&mut self) {
        let payload = json!({
            "action": "edited",
            "changes": { "base": {} },
            "pull_request": self.pull_request(),
        });
        self.announce("pull_request", AUTHOR, payload);
    }

    /// The payload shows the pull request as an issue, which has no branches.
    pub(super) fn announce_comment(&mut self, by: &str, id: u64, body: &str) {
        let payload = json!({
            "action": "created",
            "issue": {
                "number": NUMBER,
                "state": "open",
                "user": user(AUTHOR),
                "labels": self.github.label_nodes(),
                "pull_request": {},
            },
            "comment": { "id": id, "body": body, "user": user(by) },
        });
        self.announce("issue_comment", by, payload);
    }

    pub(super) fn announce_reply(&mut self, by: &str, thread: u64, id: u64, body: &str) {
        let payload = json!({
            "action": "created",
            "pull_request": self.pull_request(),
            "comment": { "id": id, "body": body, "user": user(by), "in_reply_to_id": thread },
        });
        self.announce("pull_request_review_comment", by, payload);
    }

    fn announce(&mut self, event_name: &'static str, sender: &str, mut payload: Value) {
        payload["repository"] = json!({ "full_name": REPOSITORY });
        payload["sender"] = user(sender);
        self.workflow = Workflow {
            inputs: self.workflow.inputs.clone(),
            lacks_credential: self.workflow.lacks_credential,
            event_name,
            payload,
            run_id: self.workflow.run_id + 1,
            ..Workflow::default()
        };
    }

    fn pull_request(&self) -> Value {
        let home = if self.github.is_fork {
            FORK
        } else {
            REPOSITORY
        };
        json!({
            "number": NUMBER,
            "state": "open",
            "user": user(AUTHOR),
            "draft": self.github.is_draft,
            "labels": self.github.label_nodes(),
            "head": { "sha": self.github.head().id, "repo": { "full_name": home } },
            "base": { "sha": self.github.base().id },
        })
    }
}

fn user(login: &str) -> Value {
    let kind = if login.ends_with("[bot]") {
        "Bot"
    } else {
        "User"
    };
    json!({ "login": login, "type": kind })
}
