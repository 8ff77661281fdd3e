//! Finds the jobs that run Pavo in a repository's workflows, and reads what they are given.

use std::{collections::BTreeMap, fmt};

use itertools::Itertools;
use serde_json::Value;

use crate::{
    adapters::git::Repo,
    base::{error::Result, json::Loose},
    commands::{
        check::{NO_WORKFLOW, WORKFLOW_FILE, workflows_naming_pavo},
        checkup::Checked,
    },
    domain::{ids::CommitId, settings::Inputs},
    host::effect::{self, ParsedWorkflow},
};

/// Those that name Pavo, by their paths.
pub struct Workflows(Vec<(String, ParsedWorkflow)>);

/// A job that runs Pavo.
pub struct PavoJob<'a> {
    /// That of its workflow.
    pub path: &'a str,
    pub id: &'a str,
    workflow: &'a Value,
    job: &'a Value,
    /// What has Pavo in its `uses`: the first such step, or the job itself.
    caller: &'a Value,
    pub target: Used<'a>,
}

/// What of Pavo's a `uses` names.
#[derive(Clone, Copy)]
pub struct Used<'a> {
    pub owner: &'a str,
    pub kind: UsedKind<'a>,
    /// What follows the `@`.
    pub revision: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UsedKind<'a> {
    Action,
    ReviewWorkflow,
    StandInWorkflow { persona: &'a str },
}

impl Workflows {
    pub async fn read(repo: Repo<'_>, tree: &CommitId) -> Result<Self> {
        let files = repo.list_files(tree).await?;
        let mut workflows = Vec::new();
        for file in workflows_naming_pavo(repo, tree, &files).await? {
            let parse = effect::ParseWorkflow {
                path: file.path.clone(),
                text: file.text,
            };
            workflows.push((file.path, repo.host.ask(parse).await?));
        }
        Ok(Self(workflows))
    }

    pub fn jobs(&self) -> Vec<PavoJob<'_>> {
        let workflows = self.0.iter();
        workflows
            .flat_map(|(path, it)| PavoJob::all_in(path, &it.data))
            .collect()
    }

    /// Where Pavo runs, or why it does not.
    pub fn describe(&self) -> Vec<Checked> {
        let mistakes = self.0.iter().flat_map(|(_, it)| &it.mistakes);
        let refusals = mistakes.map(|mistake| {
            format!("{mistake}. Correct that, since GitHub runs no workflow with a mistake.")
        });
        let jobs = self.jobs();
        let faults = refusals.chain(jobs.iter().filter_map(PavoJob::misuse));
        let faults: Vec<_> = faults.map(Checked::Wrong).collect();
        if !faults.is_empty() {
            return faults;
        }

        let line = if !jobs.is_empty() {
            Checked::Fine(format!("Pavo runs in {}.", jobs.iter().join(" and in ")))
        } else if let Some(wrapper) = self.wrapper() {
            Checked::Not(format!(
                "Pavo may run in {wrapper}, which is not read here."
            ))
        } else if self.0.iter().any(|(path, _)| path == WORKFLOW_FILE) {
            Checked::Wrong(format!(
                "No job of {WORKFLOW_FILE} has `k35o/pavo` in a `uses`. Correct that, or delete the file \
                 and run `pavo init`."
            ))
        } else {
            Checked::Wrong(NO_WORKFLOW.to_owned())
        };
        vec![line]
    }

    /// Someone else's reusable workflow that is named after Pavo, as an organisation may keep one.
    fn wrapper(&self) -> Option<&str> {
        let workflows = self.0.iter().map(|(_, workflow)| &workflow.data);
        let jobs = workflows.filter_map(|it| it["jobs"].as_object()).flatten();
        let mut called = jobs.map(|(_, job)| job["uses"].text());
        called.find(|uses| uses.to_lowercase().contains("pavo"))
    }
}

impl<'a> Used<'a> {
    /// A fork of Pavo counts too.
    fn by(caller: &'a Value) -> Option<Self> {
        let uses = caller["uses"].text().trim();
        let (name, revision) = uses.split_once('@').unwrap_or((uses, ""));
        let (owner, name) = name.split_once('/')?;
        let (repository, path) = name.split_once('/').unwrap_or((name, ""));
        let kind = match path.strip_prefix(".github/workflows/") {
            _ if !repository.eq_ignore_ascii_case("pavo") => return None,
            None if path.is_empty() => UsedKind::Action,
            Some("review.yml") => UsedKind::ReviewWorkflow,
            file => UsedKind::StandInWorkflow {
                persona: file?.strip_suffix("-review.yml")?,
            },
        };
        Some(Self {
            owner,
            kind,
            revision,
        })
    }
}

impl<'a> PavoJob<'a> {
    fn all_in(path: &'a str, workflow: &'a Value) -> impl Iterator<Item = Self> {
        let jobs = workflow["jobs"].as_object().into_iter().flatten();
        jobs.filter_map(move |(id, job)| {
            let mut callers = [job].into_iter().chain(job["steps"].items());
            let (caller, target) = callers.find_map(|it| Some((it, Used::by(it)?)))?;
            Some(Self {
                path,
                id,
                workflow,
                job,
                caller,
                target,
            })
        })
    }

    /// A way of using Pavo that GitHub's parser accepts, and that reviews nothing.
    fn misuse(&self) -> Option<String> {
        let is_a_step = self.job.get("steps").is_some();
        let phase_of = |step: &Value| step["with"]["phase"].text().trim().to_lowercase();
        let phases: Vec<_> = self.steps().map(phase_of).collect();
        let has_phase = |phase: &str| phases.iter().any(|it| it == phase);
        let mistake = match (self.target.kind, is_a_step) {
            (UsedKind::Action, false) => "the action is used as a job. Move it under `steps`",
            (UsedKind::Action, true) if has_phase("prepare") == has_phase("post") => return None,
            (UsedKind::Action, true) => {
                "only one of the phases `prepare` and `post` is run. Add the other, or remove `phase`"
            }
            (_, true) => "a reusable workflow is used as a step. Make it the job's own `uses`",
            (_, false) => return None,
        };
        Some(format!("In {self}, {mistake}."))
    }

    /// Several of its steps may use Pavo, as the phases do.
    pub fn uses(&self) -> impl Iterator<Item = Used<'a>> {
        let callers = [self.job].into_iter().chain(self.steps());
        callers.filter_map(Used::by)
    }

    pub fn steps(&self) -> impl Iterator<Item = &'a Value> + use<'a> {
        self.job["steps"].items()
    }

    /// One of the job's own keys.
    pub fn get(&self, key: &str) -> &'a Value {
        &self.job[key]
    }

    /// The `if` of the job and that of Pavo's step, without their braces.
    pub fn conditions(&self) -> impl Iterator<Item = String> {
        let conditions = [self.job, self.caller].map(|it| text(&it["if"]));
        conditions.into_iter().flatten().dedup().map(|condition| {
            let inside_braces = condition
                .strip_prefix("${{")
                .and_then(|it| it.strip_suffix("}}"));
            inside_braces.unwrap_or(&condition).trim().to_owned()
        })
    }

    /// The job's, or else its workflow's. Null if neither names any.
    pub fn permissions(&self) -> &'a Value {
        let own = self.job.get("permissions");
        own.unwrap_or(&self.workflow["permissions"])
    }

    /// What follows an event's name under `on`. `None` if the workflow does not list the event.
    pub fn trigger(&self, event: &str) -> Option<&'a Value> {
        match &self.workflow["on"] {
            Value::Object(events) => events.get(event),
            events => list(events).contains(&event).then_some(&Value::Null),
        }
    }

    /// Whether another workflow calls this one, and gives it its events, permissions and secrets.
    pub fn is_called(&self) -> bool {
        self.trigger("workflow_call").is_some()
    }

    pub fn is_stand_in(&self) -> bool {
        self.input("persona").is_some()
    }

    /// Whether Pavo posts as `github-actions[bot]`.
    pub fn posts_as_actions(&self) -> bool {
        let is_own = |token: String| {
            let token = token.to_lowercase();
            token.contains("github.token") || token.contains("secrets.github_token")
        };
        self.target.kind == UsedKind::Action && self.input("github_token").is_none_or(is_own)
    }

    /// As it is written, which may be an expression.
    pub fn input(&self, name: &str) -> Option<String> {
        self.written_inputs().remove(name)
    }

    /// A variable that Pavo's step has. `name` is in lower case.
    pub fn variable(&self, name: &str) -> Option<String> {
        let mut scopes = [self.caller, self.job, self.workflow].into_iter();
        scopes.find_map(|scope| texts(&scope["env"]).remove(name))
    }

    /// Only those that are set on Pavo's step itself, and so are meant for it.
    pub fn variables_of_step(&self) -> BTreeMap<String, String> {
        texts(&self.caller["env"])
    }

    /// Without those whose value only a run can tell.
    pub fn inputs(&self) -> Inputs {
        let mut inputs = self.written_inputs();
        inputs.retain(|_, text| !is_expression(text));
        inputs.into()
    }

    pub fn written_inputs(&self) -> BTreeMap<String, String> {
        let mut inputs = texts(&self.caller["with"]);
        if let UsedKind::StandInWorkflow { persona } = self.target.kind {
            inputs.insert("persona".to_owned(), persona.to_owned());
        }
        inputs
    }
}

impl fmt::Display for PavoJob<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the job `{}` of {}", self.id, self.path)
    }
}

pub fn is_expression(text: &str) -> bool {
    text.contains("${{")
}

/// A list, which a workflow may write as its only item.
pub fn list(value: &Value) -> Vec<&str> {
    let items = value.items().map(Loose::text);
    items.chain(value.as_str()).collect()
}

/// A mapping's values as the runner passes them on, by their keys in lower case. An empty one is
/// absent.
pub fn texts(mapping: &Value) -> BTreeMap<String, String> {
    let entries = mapping.as_object().into_iter().flatten();
    let texts = entries.filter_map(|(key, value)| Some((key.to_lowercase(), text(value)?)));
    texts.collect()
}

/// `None` if it is empty.
pub fn text(value: &Value) -> Option<String> {
    let text = match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    };
    (!text.is_empty()).then_some(text)
}
