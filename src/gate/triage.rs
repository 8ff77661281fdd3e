//! What the event's payload alone decides.

use serde::Deserialize;
use serde_json::Value;

use super::{
    Cause, Skip, Trigger,
    command::{Command, looks_like_id},
    first_skip,
};
use crate::{
    config::Inputs,
    history::{
        Actor,
        marker::{Marker, ReplyMarker, is_sha},
    },
    json::Loose,
    snapshot::Question,
};

/// A workflow's event.
#[derive(Debug, Default, Deserialize, schemars::JsonSchema)]
#[serde(default)]
#[schemars(rename = "WorkflowEvent")]
pub struct Event {
    /// As in `GITHUB_EVENT_NAME`.
    pub name: String,
    pub payload: Value,
    /// The value of `PAVO_DISABLED`.
    pub disabled: String,
    pub run_id: String,
}

impl Event {
    pub fn is_disabled(&self) -> bool {
        self.disabled.trim().eq_ignore_ascii_case("true")
    }

    /// The head that this event would have reviewed by itself.
    pub fn pushed_head(&self) -> Option<&str> {
        let actions = ["opened", "synchronize", "reopened", "ready_for_review"];
        let is_retargeted =
            self.payload["action"] == "edited" && self.payload["changes"]["base"].is_object();
        let is_push = self.is_pull_request()
            && (is_retargeted || actions.contains(&self.payload["action"].text()));
        is_push.then(|| self.payload["pull_request"]["head"]["sha"].text())
    }

    fn is_pull_request(&self) -> bool {
        matches!(self.name.as_str(), "pull_request" | "pull_request_target")
    }
}

fn actor(user: &Value) -> Actor {
    let actor = Actor::from_login(user["login"].text());
    Actor {
        bot: actor.bot || user["type"] == "Bot",
        ..actor
    }
}

pub fn triage(event: &Event, inputs: &Inputs) -> Result<Trigger, Skip> {
    if event.is_disabled() {
        return Err(Skip::Disabled);
    }
    let payload = &event.payload;
    let commenter = payload.get("comment").map(|comment| &comment["user"]);
    let sender = actor(commenter.unwrap_or(&payload["sender"]));
    let slug = inputs
        .login("app_slug")
        .or_else(|| inputs.login("bot_login"));
    let is_pavo = |actor: &Actor| {
        slug.as_ref()
            .map(|slug| actor.bot && slug.eq_ignore_ascii_case(&actor.login))
    };
    if is_pavo(&sender) == Some(true) {
        return Err(Skip::Itself);
    }

    let cause = cause(event, &sender)?;
    let pull = payload.get("pull_request").unwrap_or(&payload["issue"]);
    match (inputs.get("persona"), &cause) {
        (Some(_), Cause::ReviewRequest { reviewer, .. }) => first_skip([
            (
                *reviewer != Actor::from_login(&inputs.login("stand_in_for").unwrap_or_default()),
                Skip::OtherReviewer,
            ),
            (actor(&pull["user"]).bot, Skip::Bot),
            (pull["draft"].is_true(), Skip::Draft),
        ]),
        (Some(_), _) => Err(Skip::Event),
        (None, Cause::ReviewRequest { reviewer, .. })
            if !is_pavo(reviewer).unwrap_or(reviewer.bot) =>
        {
            Err(Skip::OtherReviewer)
        }
        (None, _) => first_skip([(
            sender.bot && (commenter.is_some() || !inputs.allows_bot(&sender.login)),
            Skip::Bot,
        )]),
    }?;

    let is_command = matches!(cause, Cause::Command { .. });
    let head_repository = &pull["head"]["repo"]["full_name"];
    let fork = head_repository.is_null() || *head_repository != payload["repository"]["full_name"];
    let labelled = pull["labels"].items().any(|label| {
        label["name"]
            .text()
            .eq_ignore_ascii_case(inputs.skip_label())
    });
    first_skip([
        (pull["state"] == "closed", Skip::Closed),
        // Of a fork's events, only a comment in the conversation has secrets.
        (
            fork && !matches!(
                cause,
                Cause::Command {
                    in_thread: false,
                    ..
                }
            ),
            Skip::Fork,
        ),
        (labelled && !is_command, Skip::Label),
    ])?;

    let sha = |side: &str| Some(pull[side]["sha"].text().to_owned()).filter(|sha| is_sha(sha));
    let number = pull["number"]
        .whole()
        .and_then(|number| number.try_into().ok())
        .ok_or(Skip::Event)?;
    let before = payload["before"].as_str().map(str::to_owned);
    Ok(Trigger {
        number,
        sender,
        cause,
        commits: sha("base").zip(sha("head")),
        before,
    })
}

fn cause(event: &Event, sender: &Actor) -> Result<Cause, Skip> {
    let payload = &event.payload;
    let (comment, body) = (
        payload["comment"]["id"].id().unwrap_or_default(),
        payload["comment"]["body"].text(),
    );
    match (event.name.as_str(), payload["action"].text()) {
        _ if event.pushed_head().is_some() => Ok(Cause::Push),
        (_, "review_requested") if event.is_pull_request() => {
            let reviewer = Some(&payload["requested_reviewer"])
                .filter(|user| user.is_object())
                .ok_or(Skip::OtherReviewer)?;
            let stamp = payload["pull_request"]["updated_at"]
                .as_str()
                .unwrap_or(&event.run_id);
            let stamp = format!("{stamp} {}", payload["pull_request"]["head"]["sha"].text());
            Ok(Cause::ReviewRequest {
                reviewer: actor(reviewer),
                stamp,
            })
        }
        ("issue_comment", "created") => {
            let command =
                Command::parse(body).filter(|_| payload["issue"]["pull_request"].is_object());
            Ok(Cause::Command {
                comment,
                command: command.ok_or(Skip::NotCommand)?,
                in_thread: false,
            })
        }
        // With a person's token, only the marker tells Pavo's replies from theirs.
        ("pull_request_review_comment", "created")
            if body.lines().last().and_then(ReplyMarker::read).is_some() && !sender.bot =>
        {
            Err(Skip::Itself)
        }
        ("pull_request_review_comment", "created") => {
            let thread = payload["comment"]["in_reply_to_id"]
                .id()
                .ok_or(Skip::NotReply)?;
            if let Some(mut command) = Command::parse(body) {
                if let Command::Accept { ids } = &mut command
                    && !ids.first().is_some_and(|id| looks_like_id(id))
                {
                    *ids = vec![thread];
                }
                return Ok(Cause::Command {
                    comment,
                    command,
                    in_thread: true,
                });
            }
            Ok(Cause::Reply {
                comment,
                question: Question {
                    thread,
                    author: sender.login.clone(),
                    body: body.into(),
                },
            })
        }
        _ => Err(Skip::Event),
    }
}
