//! Reads a workflow's event. Only this file knows the shape of GitHub's payloads.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{
    Skip,
    command::Command,
    trigger::{CommentPlace, Tips, TriggerKind},
};
use crate::{
    base::{json::Loose, paths},
    domain::{
        history::marker,
        ids::{CommentId, CommitId},
        pull::Actor,
        request::Question,
    },
};

/// A workflow's event.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(rename = "WorkflowEvent")]
pub struct Event {
    /// As in `GITHUB_EVENT_NAME`.
    pub name: String,
    pub payload: Value,
    /// The value of `PAVO_DISABLED`.
    pub disabled: String,
    /// The same in every retry of a run. It tells one request for a review from the next.
    pub run_id: String,
}

/// A pull request in a merge queue.
pub struct Queued {
    /// The commit that the queue has made of it, and on which it waits for checks.
    pub commit: CommitId,
    /// Absent if the queue's branch is not named as GitHub names it.
    pub number: Option<u32>,
}

/// The pull request as a payload describes it. For a comment in the conversation that is an issue,
/// which has no branches.
pub(super) struct PayloadPull<'a> {
    pull: &'a Value,
    repository: &'a Value,
}

impl Event {
    pub fn is_disabled(&self) -> bool {
        self.disabled.trim().eq_ignore_ascii_case("true")
    }

    /// The head that this event would have reviewed by itself, unless it was skipped.
    pub(super) fn head_to_review(&self, skip_label: &str) -> Option<CommitId> {
        let head = self.payload["pull_request"]["head"]["sha"].text();
        let concerns_the_head = self.is_push() || self.changes_label(skip_label);
        concerns_the_head.then(|| CommitId::new(head))
    }

    /// Who set this label, if that is what the event is about.
    pub fn setter_of(&self, label: &str) -> Option<Actor> {
        (self.changes_label(label) && self.action() == "labeled").then(|| self.sender())
    }

    fn changes_label(&self, label: &str) -> bool {
        let is_about_it = self.payload["label"]["name"]
            .text()
            .eq_ignore_ascii_case(label);
        self.is_about_pull_request()
            && matches!(self.action(), "labeled" | "unlabeled")
            && is_about_it
    }

    /// Whether a person or a clock has started the workflow, so that there is no pull request.
    pub fn asks_for_self_test(&self) -> bool {
        matches!(self.name.as_str(), "workflow_dispatch" | "schedule")
    }

    /// What a merge queue asks to have checked.
    pub fn queued(&self) -> Option<Queued> {
        if self.name != "merge_group" || self.action() != "checks_requested" {
            return None;
        }
        let group = &self.payload["merge_group"];
        // Only the branch tells the number: it is `gh-readonly-queue/BASE/pr-NUMBER-COMMIT`.
        // https://github.com/dcoapp/app/issues/316
        let entry = paths::name(group["head_ref"].text()).strip_prefix("pr-");
        Some(Queued {
            commit: CommitId::parse(group["head_sha"].text())?,
            number: entry.and_then(|entry| entry.split('-').next()?.parse().ok()),
        })
    }

    /// That of the pull request.
    pub fn number(&self) -> Option<u32> {
        self.pull().number()
    }

    fn is_push(&self) -> bool {
        let changes_the_diff = match self.action() {
            "opened" | "synchronize" | "reopened" | "ready_for_review" => true,
            "edited" => self.payload["changes"]["base"].is_object(),
            _ => false,
        };
        self.is_about_pull_request() && changes_the_diff
    }

    fn is_about_pull_request(&self) -> bool {
        matches!(self.name.as_str(), "pull_request" | "pull_request_target")
    }

    fn action(&self) -> &str {
        self.payload["action"].text()
    }

    pub(super) fn is_comment(&self) -> bool {
        self.payload.get("comment").is_some()
    }

    /// Who is asking: a comment's author, or else whoever caused the event.
    pub fn sender(&self) -> Actor {
        match self.payload.get("comment") {
            Some(comment) => actor(&comment["user"]),
            None => actor(&self.payload["sender"]),
        }
    }

    pub(super) fn pull(&self) -> PayloadPull<'_> {
        PayloadPull {
            pull: self
                .payload
                .get("pull_request")
                .unwrap_or(&self.payload["issue"]),
            repository: &self.payload["repository"],
        }
    }

    pub fn head_before_push(&self) -> Option<CommitId> {
        self.payload["before"].as_str().map(CommitId::new)
    }

    pub(super) fn cause(&self, sender: &Actor, skip_label: &str) -> Result<TriggerKind, Skip> {
        if self.head_to_review(skip_label).is_some() {
            return Ok(TriggerKind::Push);
        }
        // With a person's token, only the marker tells Pavo's comments from theirs. They hold the
        // model's text, in which any line could start like a command.
        if marker::ends(self.comment_body()) && !sender.bot {
            return Err(Skip::Itself);
        }
        match (self.name.as_str(), self.action()) {
            ("pull_request" | "pull_request_target", "review_requested") => self.review_request(),
            ("issue_comment", "created") => self.comment_in_conversation(),
            ("pull_request_review_comment", "created") => self.comment_in_thread(sender),
            _ => Err(Skip::Event),
        }
    }

    fn review_request(&self) -> Result<TriggerKind, Skip> {
        let reviewer = &self.payload["requested_reviewer"];
        // A request for a team's review has none.
        if !reviewer.is_object() {
            return Err(Skip::OtherReviewer);
        }
        let pull = &self.payload["pull_request"];
        // Each request starts a run, and a re-run keeps its id. GitHub does not promise a new
        // `updated_at`, which serves only where there is no run.
        let occasion = match self.run_id.as_str() {
            "" => pull["updated_at"].text(),
            run_id => run_id,
        };
        Ok(TriggerKind::ReviewRequest {
            reviewer: actor(reviewer),
            stamp: format!("{occasion} {}", pull["head"]["sha"].text()),
        })
    }

    fn comment_in_conversation(&self) -> Result<TriggerKind, Skip> {
        let is_on_pull_request = self.payload["issue"]["pull_request"].is_object();
        match Command::parse(self.comment_body()) {
            Some(command) if is_on_pull_request => Ok(TriggerKind::Command {
                comment: self.comment_id(),
                place: CommentPlace::Conversation,
                command,
            }),
            _ => Err(Skip::NotCommand),
        }
    }

    fn comment_in_thread(&self, sender: &Actor) -> Result<TriggerKind, Skip> {
        let comment = self.comment_id();
        let replied_to = self.payload["comment"]["in_reply_to_id"].id();
        match (
            Command::parse(self.comment_body()),
            replied_to.map(CommentId::new),
        ) {
            (Some(command), Some(thread)) => Ok(TriggerKind::Command {
                comment,
                command: command.in_thread(&thread),
                place: CommentPlace::Thread(thread),
            }),
            (Some(command), None) => Ok(TriggerKind::Command {
                place: CommentPlace::Thread(comment.clone()),
                // On a line, it cannot mean the whole pull request.
                command: match command {
                    Command::Fix { .. } => command.in_thread(&comment),
                    other => other,
                },
                comment,
            }),
            (None, Some(thread)) => Ok(TriggerKind::Reply {
                comment,
                question: Question {
                    thread,
                    author: sender.login.clone(),
                    body: self.comment_body().into(),
                },
            }),
            (None, None) => Err(Skip::NotReply),
        }
    }

    fn comment_id(&self) -> CommentId {
        CommentId::new(self.payload["comment"]["id"].id().unwrap_or_default())
    }

    fn comment_body(&self) -> &str {
        self.payload["comment"]["body"].text()
    }
}

impl PayloadPull<'_> {
    pub fn number(&self) -> Option<u32> {
        self.pull["number"].number()
    }

    pub fn author(&self) -> Actor {
        actor(&self.pull["user"])
    }

    pub fn is_draft(&self) -> bool {
        self.pull["draft"].is_true()
    }

    pub fn is_closed(&self) -> bool {
        self.pull["state"] == "closed"
    }

    /// A head whose repository is not named, as when a fork was deleted, counts as a fork's.
    pub fn is_fork(&self) -> bool {
        let head_repository = &self.pull["head"]["repo"]["full_name"];
        head_repository.is_null() || *head_repository != self.repository["full_name"]
    }

    pub fn has_label(&self, name: &str) -> bool {
        let mut labels = self.pull["labels"].items();
        labels.any(|label| label["name"].text().eq_ignore_ascii_case(name))
    }

    pub fn tips(&self) -> Option<Tips> {
        Some(Tips {
            base: CommitId::parse(self.pull["base"]["sha"].text())?,
            head: CommitId::parse(self.pull["head"]["sha"].text())?,
        })
    }
}

fn actor(user: &Value) -> Actor {
    let mut actor = Actor::from_login(user["login"].text());
    actor.bot |= user["type"] == "Bot";
    actor
}
