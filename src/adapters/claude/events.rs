//! Reads the events of a Claude Code run: its answer, or the real reason why there is none.

use itertools::Itertools;
use serde_json::Value;

use super::{attempts, budget::over_budget, lockdown::TOOLS};
use crate::{
    base::{
        error::{Code, Error, Result},
        json::Loose,
        limits,
        text::clip,
    },
    domain::{
        answer,
        evidence::{ModelRun, Usage},
    },
};

/// A spending limit comes as a 400, which only its words tell from any other invalid request.
/// <https://github.com/anthropics/claude-code/issues/45033>
/// <https://github.com/anthropics/claude-code/issues/38035>
const SPENDING_LIMIT_PHRASES: [&str; 3] = ["extra usage", "usage credits", "api usage limits"];

/// A context that the plan does not cover comes as a 429, though waiting does not help. These are
/// the service's words, and Claude Code's for them.
/// <https://github.com/anthropics/claude-code/issues/35109>
const LONG_CONTEXT_PHRASES: [&str; 2] = ["required for long context", "required for 1m context"];

pub fn read(events: &[Value], stderr: &str) -> ModelRun {
    match result(events) {
        Some(result) => ModelRun {
            answer: answer(events, result),
            usage: usage(result),
        },
        None => ModelRun::of(Err(no_result(stderr))),
    }
}

/// The event with which a run ends.
pub(super) fn result(events: &[Value]) -> Option<&Value> {
    events.iter().rfind(|event| event["type"] == "result")
}

fn no_result(stderr: &str) -> Error {
    let said = clip(stderr.trim(), limits::model::MESSAGE_CHARS);
    if said.contains("unknown option") {
        Code::Model.error(format!(
            "This Claude Code is too old for Pavo's lockdown. Update it. It said: {said}"
        ))
    } else {
        Code::Unavailable.error(format!("Claude Code ended without a result. {said}"))
    }
}

fn usage(result: &Value) -> Usage {
    let mut usage = Usage {
        cost: result["total_cost_usd"].as_f64().unwrap_or(0.0),
        ..Usage::default()
    };
    for (model, used) in result["modelUsage"].as_object().into_iter().flatten() {
        let tokens = |field: &str| used[field].whole().unwrap_or(0);
        usage.models.push(model.clone());
        usage.input_tokens += tokens("inputTokens")
            + tokens("cacheReadInputTokens")
            + tokens("cacheCreationInputTokens");
        usage.output_tokens += tokens("outputTokens");
    }
    usage
}

fn answer(events: &[Value], result: &Value) -> Result<Value> {
    check_lockdown(events)?;
    // The result's `subtype` misleads: a run that failed can be a `success`.
    // https://code.claude.com/docs/en/agent-sdk/python#resultmessage
    let output = &result["structured_output"];
    if result["is_error"].is_true() || output.is_null() {
        return Err(Symptoms::of(events, result).diagnose());
    }
    let fix = "Run the review again.";
    limits::within(
        "The answer",
        output.to_string().len(),
        limits::ANSWER_BYTES,
        fix,
    )?;
    let answer = attempts::checked(output, events)?;
    Ok(
        match events.iter().find_map(|event| event["cwd"].as_str()) {
            Some(checkout) => answer::with_relative_paths(answer, checkout),
            None => answer,
        },
    )
}

/// In a workflow of the user's own, the arguments may have been changed on their way.
fn check_lockdown(events: &[Value]) -> Result<()> {
    let starts = events.iter().filter(|event| event["subtype"] == "init");
    let mut tools = starts
        .flat_map(|start| start["tools"].items())
        .map(Loose::text);
    match tools.find(|tool| !TOOLS.contains(tool)) {
        Some(tool) => Err(Code::Model.error(format!(
            "Claude Code ran with the tool {tool}, so it was not locked down and its answer is not \
             used. Pass `claude_args` unchanged."
        ))),
        None => Ok(()),
    }
}

/// What the events show of a run that gave no answer. No one field tells every cause.
struct Symptoms<'a> {
    is_error: bool,
    subtype: &'a str,
    terminal_reason: &'a str,
    /// The HTTP status of the model's service.
    status: Option<u64>,
    /// The kind of error in the last message.
    error_kind: &'a str,
    /// What Claude Code last knew of a subscription's limits.
    rate_limit: Option<&'a Value>,
    /// Claude Code's own words.
    said: String,
}

impl<'a> Symptoms<'a> {
    fn of(events: &'a [Value], result: &'a Value) -> Self {
        let errors = result["errors"].items().map(Loose::text);
        let said = result["result"]
            .as_str()
            .into_iter()
            .chain(errors)
            .join(" ");
        let last_message = events.iter().rfind(|event| event["type"] == "assistant");
        Self {
            is_error: result["is_error"].is_true(),
            subtype: result["subtype"].text(),
            terminal_reason: result["terminal_reason"].text(),
            status: result["api_error_status"].whole(),
            error_kind: last_message.map_or("", |message| message["error"].text()),
            rate_limit: events.iter().rev().find_map(|it| it.get("rate_limit_info")),
            said: clip(&said, limits::model::MESSAGE_CHARS).into_owned(),
        }
    }

    fn diagnose(&self) -> Error {
        if !self.is_error {
            return self.error(
                Code::Answer,
                "The model ended without an answer. Run the review again.",
            );
        }
        self.limit_of_the_run()
            .or_else(|| self.limit_of_the_account())
            .or_else(|| self.fault_of_the_account())
            .or_else(|| self.fault_of_the_service())
            .unwrap_or_else(|| self.error(Code::Model, "Claude Code failed."))
    }

    fn limit_of_the_run(&self) -> Option<Error> {
        Some(match (self.subtype, self.terminal_reason) {
            ("error_max_budget_usd", _) => over_budget(),
            ("error_max_turns", _) => self.error(
                Code::Answer,
                "The model used up its turns without an answer. Run the review again.",
            ),
            ("error_max_structured_output_retries", _) => self.error(
                Code::Answer,
                "The model gave no answer that fits the schema. Run the review again.",
            ),
            (_, "prompt_too_long" | "blocking_limit") => self.error(
                Code::Limit,
                "The prompt is too long for the model. Shorten the conventions or learnings.",
            ),
            _ => return None,
        })
    }

    fn limit_of_the_account(&self) -> Option<Error> {
        let is_out_of_credit = self.error_kind == "billing_error"
            || self.status == Some(402)
            || self.says(&["credit balance"]);

        let cause = if self.says(&LONG_CONTEXT_PHRASES) {
            "The model's plan does not cover a context this long. Turn on usage credits, or set \
             `model` to one with the standard context."
        } else if self.status == Some(400) && self.says(&SPENDING_LIMIT_PHRASES) {
            "The model's spending limit is reached. Raise it, or add usage credits."
        } else if self.is_over_usage_limit() {
            "The model's usage limit is reached. Run the review again once it resets."
        } else if is_out_of_credit {
            "The model's account has no credit. Add some."
        } else {
            return None;
        };
        Some(self.error(Code::Quota, cause))
    }

    /// `rejected` alone does not tell. Claude Code says so of every 429, and also while usage
    /// credits pay for the requests that are over the limit.
    fn is_over_usage_limit(&self) -> bool {
        let holds_until_reset = |limit: &Value| {
            limit["status"] == "rejected"
                && !limit["resetsAt"].is_null()
                && !limit["isUsingOverage"].is_true()
        };
        self.rate_limit.is_some_and(holds_until_reset) || self.says(&["hit your"])
    }

    fn fault_of_the_account(&self) -> Option<Error> {
        // Claude Code calls a 403 a failed authentication too, though the token may be sound.
        let is_refused = self.status == Some(403)
            || self.error_kind == "authentication_failed"
            || self.says(&["organization has been disabled"]);
        let lacks_the_model = self.error_kind == "model_not_found" || self.status == Some(404);

        if self.says(&["not logged in"]) {
            Some(self.error(
                Code::Credential,
                "Claude Code is not logged in. Log in, or set a credential.",
            ))
        } else if self.status == Some(401) {
            Some(self.error(
                Code::Credential,
                "The model's token or key is invalid or has expired. Renew it (`claude \
                 setup-token`) and update the secret.",
            ))
        } else if is_refused {
            Some(self.error(
                Code::Credential,
                "The model's service refuses this account. Check its plan, its payment and its \
                 access to the model.",
            ))
        } else if lacks_the_model {
            Some(self.error(
                Code::Settings,
                "The model does not exist for this account. Check `model`.",
            ))
        } else {
            None
        }
    }

    fn fault_of_the_service(&self) -> Option<Error> {
        let may_pass = matches!(self.status, Some(429 | 500..))
            || matches!(self.error_kind, "rate_limit" | "server_error");
        may_pass.then(|| {
            self.error(
                Code::Unavailable,
                "The model's service is overloaded or unreachable.",
            )
        })
    }

    /// Whether Claude Code said any of these, which are in lower case.
    fn says(&self, phrases: &[&str]) -> bool {
        let said = self.said.to_ascii_lowercase();
        phrases.iter().any(|phrase| said.contains(phrase))
    }

    fn error(&self, code: Code, cause: &str) -> Error {
        code.error(format!("{cause} Claude Code said: {}", self.said))
    }
}
