//! Whether an event leads to a run.
//!
//! [`Gate::triage`] decides from the payload alone, so most skips cost no request.
//! [`Gate::admit`] decides the rest once the pull request has been read.

mod addressee;
mod command;
mod command_line;
mod event;
mod trigger;

use schemars::JsonSchema;
use serde::Serialize;

pub use self::{
    command::{Command, ends_in_question_mark, leading_ids, stated_reason},
    command_line::starts_with_pavo,
    event::{Event, Queued},
    trigger::{CommentPlace, Tips, Trigger, TriggerKind},
};
use crate::{
    base::{
        error::{Code, Result},
        json::{Loose, encode},
    },
    domain::{
        ids::CommitId,
        own_commit,
        pull::{Actor, Pull},
        settings::Inputs,
    },
};

/// The inputs that may name Pavo's App. The first that is given counts.
const APP_INPUTS: [&str; 2] = ["app_slug", "bot_login"];

/// What the inputs say about which events count.
pub struct Gate<'a> {
    inputs: &'a Inputs,
    started_by: StartedBy,
    /// Pavo's own App, if the inputs name it.
    app: Option<Actor>,
    pub skip_label: &'a str,
}

/// What sets a reviewer to work.
enum StartedBy {
    /// Pushes, commands, replies, and a request for its own review.
    AnyEvent,
    /// Only a request for this person's review.
    RequestFor(Actor),
}

impl<'a> Gate<'a> {
    pub fn new(inputs: &'a Inputs) -> Self {
        let started_by = if inputs.names_a_persona() {
            StartedBy::RequestFor(Actor::from_login(
                inputs.login("stand_in_for").unwrap_or_default(),
            ))
        } else {
            StartedBy::AnyEvent
        };
        let app = APP_INPUTS.into_iter().find_map(|name| inputs.login(name));
        Self {
            inputs,
            started_by,
            app: app.map(|login| Actor {
                login: login.to_owned(),
                bot: true,
            }),
            skip_label: inputs.get("skip_label").unwrap_or("pavo:skip"),
        }
    }

    /// Decides from the event's payload alone.
    pub fn triage(&self, event: &Event) -> Result<Trigger, Skip> {
        skip_if(event.is_disabled(), Skip::Disabled)?;
        let sender = event.sender();
        self.check_sender(&sender, self.app.as_ref())?;

        let cause = event.cause(&sender, self.skip_label)?;
        match &self.started_by {
            StartedBy::AnyEvent => self.check_event(event, &cause, &sender)?,
            StartedBy::RequestFor(person) => check_request_for(person, event, &cause)?,
        }

        let pull = event.pull();
        skip_if(pull.is_closed(), Skip::Closed)?;
        // Of a fork's events, only a comment in the conversation has the repository's secrets.
        // https://docs.github.com/actions/reference/events-that-trigger-workflows
        let has_secrets = matches!(
            cause,
            TriggerKind::Command {
                place: CommentPlace::Conversation,
                ..
            }
        );
        skip_if(pull.is_fork() && !has_secrets, Skip::Fork)?;
        skip_if(
            pull.has_label(self.skip_label) && !cause.is_command(),
            Skip::Label,
        )?;

        Ok(Trigger {
            number: pull.number().ok_or(Skip::Event)?,
            sender,
            cause,
            tips: pull.tips(),
            head_before_push: event.head_before_push(),
        })
    }

    /// Pavo must not answer its own posts. A stand-in answers none, and its App may well be the one
    /// that assigns reviewers.
    fn check_sender(&self, sender: &Actor, app: Option<&Actor>) -> Result<(), Skip> {
        let is_itself = sender.bot && app == Some(sender);
        skip_if(self.is_pavo() && is_itself, Skip::Itself)
    }

    /// Whether it is no stand-in.
    fn is_pavo(&self) -> bool {
        matches!(self.started_by, StartedBy::AnyEvent)
    }

    fn check_event(&self, event: &Event, cause: &TriggerKind, sender: &Actor) -> Result<(), Skip> {
        if let TriggerKind::ReviewRequest { reviewer, .. } = cause {
            // Unless the inputs name the App, any bot may turn out to be Pavo.
            let may_be_pavo = self
                .app
                .as_ref()
                .map_or(reviewer.bot, |app| app == reviewer);
            skip_if(!may_be_pavo, Skip::OtherReviewer)?;
        }
        // No bot may give commands or get replies, or two bots could talk for ever.
        let is_allowed = !event.is_comment() && self.allows_bot(sender);
        skip_if(sender.bot && !is_allowed, Skip::Bot)
    }

    fn allows_bot(&self, bot: &Actor) -> bool {
        let mut allowed = self.inputs.logins("allow_bots");
        allowed.any(|login| login == "*" || login.eq_ignore_ascii_case(&bot.login))
    }

    /// Refuses a token that is not the App's that the inputs name. Under another login, Pavo would
    /// find none of its history.
    pub fn check_identity(&self, reviewer: &Actor) -> Result<()> {
        for name in APP_INPUTS.into_iter().rev() {
            if let Some(login) = self.inputs.login(name)
                && !login.eq_ignore_ascii_case(&reviewer.login)
            {
                return Err(Code::Identity.error(format!(
                    "Input `{name}` names {login}[bot], but the token belongs to {reviewer}. \
                     Correct `{name}`, or leave it out to have it derived."
                )));
            }
        }
        Ok(())
    }

    /// Decides from the pull request as it is now. `review_drafts` is the setting of that name.
    pub fn admit(&self, trigger: &Trigger, pull: &Pull, review_drafts: bool) -> Result<(), Skip> {
        let is_pavo = self.is_pavo();
        let is_command = trigger.cause.is_command();
        let is_comment = trigger.commenter().is_some();

        self.check_sender(&trigger.sender, Some(&pull.reviewer))?;
        // With a person's token, only its commit tells Pavo's push from theirs.
        let is_push = trigger.head_before_push.is_some();
        skip_if(
            is_push && own_commit::is_pushed_by_pavo(pull, &trigger.sender),
            Skip::Itself,
        )?;
        if is_pavo && let TriggerKind::ReviewRequest { reviewer, .. } = &trigger.cause {
            skip_if(*reviewer != pull.reviewer, Skip::OtherReviewer)?;
        }
        skip_if(
            is_comment && !pull.can_write(&trigger.sender),
            Skip::Permission,
        )?;
        skip_if(pull.closed, Skip::Closed)?;
        if let TriggerKind::Reply { question, .. } = &trigger.cause {
            let is_for_another = addressee::is_someone_else(question.body.raw(), &pull.reviewer);
            skip_if(is_for_another, Skip::OtherAddressee)?;
        }
        skip_if(pull.fork && !is_command, Skip::Fork)?;
        skip_if(self.is_only_from_outsiders(trigger, pull), Skip::Permission)?;
        skip_if(pull.has_label(self.skip_label) && !is_command, Skip::Label)?;

        // A command overrides the draft state, and a thread on a draft exists because of one.
        let takes_drafts = is_comment || (is_pavo && review_drafts);
        skip_if(pull.draft && !takes_drafts, Skip::Draft)
    }

    /// The head whose standing this event may change, even if it is skipped.
    pub fn head_of(&self, event: &Event) -> Option<CommitId> {
        // A stand-in never reviews a push, so no check of its own is waited for.
        event
            .head_to_review(self.skip_label)
            .filter(|_| self.is_pavo())
    }

    /// Anyone who can read a repository can open a pull request from one of its branches. The
    /// action asks GitHub about them. A caller of the module that has not is not held up.
    fn is_only_from_outsiders(&self, trigger: &Trigger, pull: &Pull) -> bool {
        let people = || [&trigger.sender].into_iter().chain(&pull.author);
        let is_trusted =
            |actor: &Actor| pull.can_write(actor) || (actor.bot && self.allows_bot(actor));
        let is_known = |actor: &Actor| pull.writers.contains_key(&actor.login);
        people().any(is_known) && !people().any(is_trusted)
    }
}

/// A stand-in works where its person would: on a person's pull request that is ready for them.
fn check_request_for(person: &Actor, event: &Event, cause: &TriggerKind) -> Result<(), Skip> {
    let TriggerKind::ReviewRequest { reviewer, .. } = cause else {
        return Err(Skip::Event);
    };
    skip_if(reviewer != person, Skip::OtherReviewer)?;
    skip_if(event.pull().author().bot, Skip::Bot)?;
    skip_if(event.pull().is_draft(), Skip::Draft)
}

fn skip_if(applies: bool, skip: Skip) -> Result<(), Skip> {
    if applies { Err(skip) } else { Ok(()) }
}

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
    OtherAddressee,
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
    /// The value of the action's output `skip_reason`.
    pub fn name(self) -> String {
        encode(&self).text().to_owned()
    }

    /// Completes "Pavo skipped this event: …".
    pub fn reason(self) -> &'static str {
        match self {
            Self::Disabled => "PAVO_DISABLED is true.",
            Self::Event => "this event does not start a review.",
            Self::NotCommand => {
                "the comment's first line is not a /pavo command on a pull request."
            }
            Self::NotReply => "the comment is neither a reply in a thread nor a /pavo command.",
            Self::OtherReviewer => "the review was requested from someone else.",
            Self::OtherThread => "the thread is not one of Pavo's.",
            Self::OtherAddressee => {
                "the reply is addressed to someone else. To ask Pavo, start with /pavo ask."
            }
            Self::Itself => "Pavo itself sent the event.",
            Self::Bot => {
                "it comes from a bot. `allow_bots` lists the bots whose pushes Pavo reviews."
            }
            Self::Permission => {
                "it comes from someone without write permission. A maintainer can comment /pavo."
            }
            Self::Closed => "the pull request is closed.",
            Self::Fork => "the pull request is from a fork. A maintainer can comment /pavo.",
            Self::Label => {
                "the pull request has the skip label. Comment /pavo to review it anyway."
            }
            Self::Draft => "the pull request is a draft. Comment /pavo, or set `review_drafts`.",
            Self::AlreadyDone => "this head or request has already been reviewed.",
        }
    }

    /// The head would have been reviewed but for this, so its standing has to be reported.
    pub fn leaves_head_unreviewed(self) -> bool {
        matches!(
            self,
            Self::Itself | Self::Bot | Self::Permission | Self::Fork | Self::Label | Self::Draft
        )
    }
}
