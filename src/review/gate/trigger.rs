//! An event that may lead to a run, and the run that it asks for.

use super::command::Command;
use crate::domain::{
    ids::{CommentId, CommitId, EventKey},
    ledger::Ledger,
    own_commit,
    pull::{Actor, Pull},
    request::{Acceptance, FixRequest, Question, Request, Run},
};

const DEEP_LABEL: &str = "pavo:deep";

#[derive(Clone, Debug)]
pub struct Trigger {
    /// The pull request's.
    pub number: u32,
    pub sender: Actor,
    pub cause: TriggerKind,
    /// Absent for a comment in the conversation, whose payload names no commits.
    pub tips: Option<Tips>,
    pub head_before_push: Option<CommitId>,
}

/// The newest commits of a pull request's two branches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tips {
    pub base: CommitId,
    pub head: CommitId,
}

#[derive(Clone, Debug)]
pub enum TriggerKind {
    /// The pull request has a head that is ready for review or a new base, or has gained or lost
    /// the skip label.
    Push,
    ReviewRequest {
        reviewer: Actor,
        /// Tells one request from the next.
        stamp: String,
    },
    Command {
        comment: CommentId,
        place: CommentPlace,
        command: Command,
    },
    Reply {
        comment: CommentId,
        question: Question,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CommentPlace {
    Conversation,
    /// That which starts with this comment.
    Thread(CommentId),
}

impl CommentPlace {
    pub fn of(question: &Question) -> Self {
        if question.is_in_a_thread() {
            Self::Thread(question.thread.clone())
        } else {
            Self::Conversation
        }
    }
}

impl TriggerKind {
    pub fn is_command(&self) -> bool {
        self.place_of_command().is_some()
    }

    pub fn place_of_command(&self) -> Option<&CommentPlace> {
        match self {
            Self::Command { place, .. } => Some(place),
            Self::Push | Self::ReviewRequest { .. } | Self::Reply { .. } => None,
        }
    }
}

impl Trigger {
    /// A comment's author, whose permission must be asked for.
    pub fn commenter(&self) -> Option<&str> {
        match self.cause {
            TriggerKind::Command { .. } | TriggerKind::Reply { .. } => Some(&self.sender.login),
            TriggerKind::Push | TriggerKind::ReviewRequest { .. } => None,
        }
    }

    /// What the event asks for. `ledger` is that of `pull`.
    pub fn run(&self, pull: &Pull, ledger: &Ledger) -> Run {
        let asks_for_depth = matches!(
            self.cause,
            TriggerKind::Command {
                command: Command::Review { deep: true, .. },
                ..
            }
        );
        let key = self.key(pull, ledger);
        // A job that was cut off after its commit has left only the review of that.
        let request = if own_commit::exists(pull, &key) {
            Request::of_a_push()
        } else {
            self.request()
        };
        Run {
            request,
            deep: asks_for_depth || pull.has_label(DEEP_LABEL),
            key,
            ..Run::default()
        }
    }

    fn request(&self) -> Request {
        match &self.cause {
            TriggerKind::Push => Request::of_a_push(),
            TriggerKind::ReviewRequest { .. } => Request::default(),
            TriggerKind::Reply { question, .. } => Request::Reply(question.clone()),
            TriggerKind::Command { command, place, .. } => self.request_of(command, place),
        }
    }

    fn request_of(&self, command: &Command, place: &CommentPlace) -> Request {
        let person = self.sender.login.clone();
        match command {
            Command::Review { focus, .. } => Request::Review {
                automatic: false,
                focus: focus.clone(),
            },
            Command::Settle {
                ids,
                dismisses,
                reason,
            } => Request::Accept(Acceptance {
                ids: ids.clone(),
                by: person,
                dismisses: *dismisses,
                reason: reason.clone(),
            }),
            Command::Fix { ids, guidance } => Request::Fix(FixRequest {
                ids: ids.clone(),
                by: person,
                guidance: guidance.clone(),
            }),
            Command::Status => Request::Status { automatic: false },
            Command::Ask(text) => Request::Reply(Question {
                thread: match place {
                    CommentPlace::Thread(root) => root.clone(),
                    CommentPlace::Conversation => CommentId::default(),
                },
                author: person,
                body: text.clone(),
            }),
            // The action answers these before it looks at the change.
            Command::Remember(_) | Command::Help { .. } => Request::default(),
        }
    }

    fn key(&self, pull: &Pull, ledger: &Ledger) -> EventKey {
        let event = match &self.cause {
            // A head can be pushed twice, with other passes in between.
            TriggerKind::Push => format!("push {} {}", pull.head, ledger.passes().len()),
            TriggerKind::ReviewRequest { stamp, .. } => format!("request {stamp}"),
            TriggerKind::Command { comment, .. } => format!("command {comment}"),
            TriggerKind::Reply { comment, .. } => format!("reply {comment}"),
        };
        EventKey::of(&[&event])
    }
}
