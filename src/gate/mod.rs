//! Whether an event leads to a run. `triage` decides from the payload alone, so most skips cost no request;
//! `gate` decides the rest once GitHub has been read.

pub mod command;
mod triage;

use schemars::JsonSchema;
use serde::Serialize;

use self::command::Command;
pub use self::triage::{Event, triage};
use crate::{
    config::Inputs,
    error::{Code, Result},
    history::{Actor, Pull},
    snapshot::{Acceptance, Question, Request},
    text::digest,
};

/// Why an event leads to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Skip {
    Disabled,
    Event,
    NotCommand,
    NotReply,
    OtherReviewer,
    OtherThread,
    Itself,
    Bot,
    Permission,
    Closed,
    Fork,
    Label,
    Draft,
    AlreadyDone,
}

impl Skip {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Disabled => "PAVO_DISABLED is true.",
            Self::Event => "this event does not start a review.",
            Self::NotCommand => {
                "the comment's first line is not a /pavo command on a pull request."
            }
            Self::NotReply => "the comment is not a reply in a thread.",
            Self::OtherReviewer => "the review was requested from someone else.",
            Self::OtherThread => "the thread is not one of Pavo's.",
            Self::Itself => "Pavo itself sent the event.",
            Self::Bot => {
                "it comes from a bot. `allow_bots` lists the bots whose pushes Pavo reviews."
            }
            Self::Permission => "the comment's author has no write permission.",
            Self::Closed => "the pull request is closed.",
            Self::Fork => "the pull request is from a fork. A maintainer can comment /pavo.",
            Self::Label => {
                "the pull request has the skip label. Comment /pavo to review it anyway."
            }
            Self::Draft => "the pull request is a draft. Comment /pavo, or set `review_drafts`.",
            Self::AlreadyDone => "this head or request has already been reviewed.",
        }
    }

    /// The head would have been reviewed but for this, so a required check must not be left waiting.
    pub fn leaves_head_unreviewed(self) -> bool {
        matches!(
            self,
            Self::Disabled | Self::Itself | Self::Bot | Self::Fork | Self::Label | Self::Draft
        )
    }
}

/// An event that may lead to a run.
#[derive(Clone, Debug)]
pub struct Trigger {
    pub number: u32,
    pub sender: Actor,
    pub cause: Cause,
    /// The base branch's tip and the head, if the payload has them.
    pub commits: Option<(String, String)>,
    /// The head before a push.
    pub before: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Cause {
    Push,
    /// `stamp` tells one request from the next.
    ReviewRequest {
        reviewer: Actor,
        stamp: String,
    },
    /// `in_thread` tells a review comment from one in the conversation.
    Command {
        comment: String,
        command: Command,
        in_thread: bool,
    },
    Reply {
        comment: String,
        question: Question,
    },
}

impl Trigger {
    /// A comment's author, whose permission must be asked for.
    pub fn commenter(&self) -> Option<&str> {
        matches!(self.cause, Cause::Command { .. } | Cause::Reply { .. })
            .then_some(self.sender.login.as_str())
    }

    /// Only a command overrides the draft state, and a thread on a draft exists because of one.
    pub fn skips_drafts(&self) -> bool {
        self.commenter().is_none()
    }

    /// What the event asks for. `reviews` counts Pavo's reviews so far.
    pub fn request(&self, pull: &Pull, reviews: usize) -> Request {
        let mut request = Request {
            deep: pull.has_label("pavo:deep"),
            ..Request::default()
        };
        let event = match &self.cause {
            Cause::Push => {
                request.automatic = true;
                format!("push {} {reviews}", pull.head)
            }
            Cause::ReviewRequest { stamp, .. } => format!("request {stamp}"),
            Cause::Reply { comment, question } => {
                request.reply = Some(question.clone());
                format!("reply {comment}")
            }
            Cause::Command {
                comment, command, ..
            } => {
                match command.clone() {
                    Command::Review { deep, focus } => {
                        (request.deep, request.focus) = (request.deep || deep, focus)
                    }
                    Command::Accept { ids } => {
                        request.accept = Some(Acceptance {
                            ids,
                            by: self.sender.login.clone(),
                        })
                    }
                    Command::Help { .. } => {}
                }
                format!("command {comment}")
            }
        };
        Request {
            key: digest(&[&event], 12),
            ..request
        }
    }
}

/// Refuses a token that is not the App's that the inputs name. Under another login, Pavo would find none of
/// its history.
pub fn check_identity(inputs: &Inputs, reviewer: &Actor) -> Result<()> {
    for name in ["bot_login", "app_slug"] {
        if let Some(login) = inputs
            .login(name)
            .filter(|login| !login.eq_ignore_ascii_case(&reviewer.login))
        {
            return Err(Code::Identity.error(format!(
                "Input `{name}` names {login}[bot], but the token belongs to {reviewer}. Correct `{name}`, or leave it out to have it derived."
            )));
        }
    }
    Ok(())
}

/// Decides from the pull request as it is now. `review_drafts` is the setting of that name.
pub fn gate(
    trigger: &Trigger,
    pull: &Pull,
    inputs: &Inputs,
    review_drafts: bool,
) -> Result<(), Skip> {
    let is_command = matches!(trigger.cause, Cause::Command { .. });
    let stands_in = inputs.get("persona").is_some();
    let for_another = matches!(&trigger.cause, Cause::ReviewRequest { reviewer, .. } if *reviewer != pull.reviewer);
    first_skip([
        (
            trigger.sender.bot && trigger.sender == pull.reviewer,
            Skip::Itself,
        ),
        (for_another && !stands_in, Skip::OtherReviewer),
        (
            trigger.commenter().is_some() && !pull.can_write(&trigger.sender),
            Skip::Permission,
        ),
        (pull.closed, Skip::Closed),
        (pull.fork && !is_command, Skip::Fork),
        (
            pull.has_label(inputs.skip_label()) && !is_command,
            Skip::Label,
        ),
        (
            pull.draft && trigger.skips_drafts() && (stands_in || !review_drafts),
            Skip::Draft,
        ),
    ])
}

fn first_skip<const N: usize>(checks: [(bool, Skip); N]) -> Result<(), Skip> {
    checks
        .into_iter()
        .find(|(applies, _)| *applies)
        .map_or(Ok(()), |(_, skip)| Err(skip))
}
