//! What Pavo has to hear of, and what a workflow makes of each.

use serde_json::{Value, json};

use super::{
    on_github::RepositoryFacts,
    workflow::{PavoJob, is_expression, list},
};
use crate::{
    base::json::Loose,
    host::{
        Host,
        effect::{self, Evaluated},
    },
    review::gate::Gate,
};

const PULL_REQUEST: &str = "pull_request";
/// Without `types`, only these of its actions start a workflow. Other events start one with all.
/// <https://docs.github.com/actions/reference/events-that-trigger-workflows#pull_request>
const DEFAULT_ACTIONS: [&str; 3] = ["opened", "synchronize", "reopened"];

/// Something that happens to a pull request, and that Pavo has to hear of.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub what: &'static str,
    pub event: &'static str,
    pub action: &'static str,
    pub is_by_a_bot: bool,
}

pub const FOR_PAVO: [Occasion; 10] = [
    Occasion::new("a new pull request", PULL_REQUEST, "opened"),
    PUSH,
    // It may start no review, but has to take the approval away.
    Occasion {
        what: "a bot's push",
        is_by_a_bot: true,
        ..PUSH
    },
    Occasion::new("a reopened pull request", PULL_REQUEST, "reopened"),
    Occasion::new(
        "a draft that is marked ready",
        PULL_REQUEST,
        "ready_for_review",
    ),
    Occasion::new("a change of the base branch", PULL_REQUEST, "edited"),
    Occasion::new("the adding of the skip label", PULL_REQUEST, "labeled"),
    Occasion::new("the removal of the skip label", PULL_REQUEST, "unlabeled"),
    Occasion::new("a /pavo command", "issue_comment", "created"),
    Occasion::new(
        "a reply in a thread",
        "pull_request_review_comment",
        "created",
    ),
];
pub const FOR_A_STAND_IN: Occasion =
    Occasion::new("a request for a review", PULL_REQUEST, "review_requested");
pub const PUSH: Occasion = Occasion::new("a push to a pull request", PULL_REQUEST, "synchronize");
pub const QUEUE: Occasion = Occasion::new("the merge queue", "merge_group", "checks_requested");
pub const BY_HAND: Occasion = Occasion::new("a start by hand", "workflow_dispatch", "");

/// What an `if` makes of an event, from the best to the worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Passage {
    Started,
    /// On a value of this name.
    DependsOn(String),
    Skipped,
}

/// An entry of a workflow's `on`.
#[derive(Clone, Copy)]
pub struct Subscription<'a> {
    pub job: &'a PavoJob<'a>,
    pub event: &'static str,
    /// What follows the event's name.
    pub filters: &'a Value,
}

impl Occasion {
    const fn new(what: &'static str, event: &'static str, action: &'static str) -> Self {
        Self {
            what,
            event,
            action,
            is_by_a_bot: false,
        }
    }

    /// The entry by which it starts the job's workflow, if it does.
    pub fn subscription_of<'j>(self, job: &'j PavoJob<'j>) -> Option<Subscription<'j>> {
        let alias = (self.event == PULL_REQUEST).then_some("pull_request_target");
        [self.event].into_iter().chain(alias).find_map(|event| {
            let filters = job.trigger(event)?;
            let is_taken = match list(&filters["types"]).as_slice() {
                [] => self.event != PULL_REQUEST || DEFAULT_ACTIONS.contains(&self.action),
                actions => actions.contains(&self.action),
            };
            is_taken.then_some(Subscription {
                job,
                event,
                filters,
            })
        })
    }

    /// Whether it starts the job's workflow, and is not sure to be skipped there.
    pub async fn may_reach(
        self,
        host: &Host,
        job: &PavoJob<'_>,
        facts: RepositoryFacts<'_>,
    ) -> bool {
        match self.subscription_of(job) {
            Some(subscription) => self.passage(host, subscription, facts).await != Passage::Skipped,
            None => false,
        }
    }

    pub async fn passage(
        self,
        host: &Host,
        Subscription { job, event, .. }: Subscription<'_>,
        facts: RepositoryFacts<'_>,
    ) -> Passage {
        // A job is skipped along with one that it needs, unless its `if` asks for the status
        // itself.
        let own_condition = job.get("if").text();
        let asks_for_status = ["always()", "cancelled()"]
            .iter()
            .any(|it| own_condition.contains(it));
        let mut worst = match list(job.get("needs")).first() {
            Some(needed) if !asks_for_status => Passage::DependsOn(format!("needs.{needed}")),
            _ => Passage::Started,
        };
        let inputs = job.inputs();
        // Text around an expression makes a string, which counts as true.
        for expression in job.conditions().filter(|it| !is_expression(it)) {
            let evaluate = effect::Evaluate {
                expression: expression.clone(),
                contexts: self.contexts(event, Gate::new(&inputs).skip_label, facts),
            };
            worst = worst.max(match host.ask(evaluate).await {
                Ok(Evaluated { is_true, unknown }) => match unknown {
                    Some(name) => Passage::DependsOn(name),
                    None if is_true => Passage::Started,
                    None => Passage::Skipped,
                },
                Err(_) => Passage::DependsOn(expression),
            });
        }
        worst
    }

    /// What an `if` sees. Null stands where GitHub sends nothing. A field that is left out is
    /// one that differs from case to case, so a condition that reads it cannot be judged.
    fn contexts(self, event_name: &str, skip_label: &str, facts: RepositoryFacts) -> Value {
        let sender = if self.is_by_a_bot {
            json!({ "login": "some-app[bot]", "type": "Bot" })
        } else {
            json!({ "login": "someone", "type": "User" })
        };
        let mut pull = json!({ "draft": false, "state": "open", "labels": [], "user": sender });
        let mut github = json!({ "event_name": event_name, "actor": sender["login"] });
        pull["head"]["repo"]["fork"] = false.into();
        if let Some(repository) = facts.name {
            github["repository"] = repository.into();
            pull["head"]["repo"]["full_name"] = repository.into();
        }

        let mut event = json!({
            "action": self.action,
            "sender": sender,
            "pull_request": pull,
            "issue": null,
            "comment": null,
            "label": null,
            "changes": null,
        });
        match (self.event, self.action) {
            ("issue_comment", _) => {
                event["issue"] = event["pull_request"].take();
                event["issue"]["pull_request"]["url"] = "an address".into();
                event["comment"] =
                    json!({ "body": "/pavo", "user": sender, "in_reply_to_id": null });
            }
            ("pull_request_review_comment", _) => {
                event["comment"] = json!({ "body": "Why?", "user": sender, "in_reply_to_id": 1 });
            }
            ("merge_group" | "workflow_dispatch", _) => event["pull_request"] = Value::Null,
            (_, "edited") => event["changes"]["base"]["ref"]["from"] = "another".into(),
            (_, "labeled" | "unlabeled") => event["label"]["name"] = skip_label.into(),
            _ => {}
        }
        github["event"] = event;
        json!({ "github": github, "inputs": {}, "needs": {}, "vars": {}, "env": {}, "steps": {} })
    }
}
