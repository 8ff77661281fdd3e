//! Reads the events of a Claude Code run: its answer, or the real reason why there is none.

use serde_json::Value;

use super::lockdown::TOOLS;
use crate::{
    error::{Code, Error, Result},
    evidence::{Run, Usage},
    json::Loose,
    limits,
    text::clip,
};

pub fn over_budget() -> Error {
    Code::Limit.error("The run reached `max_cost_usd`.")
}

pub fn no_credential() -> Error {
    Code::Credential.error(
        "There is no credential for the model. Set `claude_code_oauth_token` (from `claude setup-token`) or `anthropic_api_key`, \
         or Claude Code's variables for Bedrock or Vertex. If one is set, check the secret's name.",
    )
}

pub fn read(events: &Value, stderr: &str) -> Run {
    let Some(result) = events.items().rfind(|event| event["type"] == "result") else {
        let said = clip(stderr.trim(), 1500);
        return Run::of(Err(match said.contains("unknown option") {
            true => Code::Model.error(format!(
                "This Claude Code is too old for Pavo's lockdown. Update it. It said: {said}"
            )),
            false => Code::Unavailable.error(format!("Claude Code ended without a result. {said}")),
        }));
    };
    Run {
        usage: usage(result),
        ..Run::of(answer(events, result))
    }
}

fn usage(result: &Value) -> Usage {
    let models = || result["modelUsage"].as_object().into_iter().flatten();
    let sum = |fields: &[&str]| {
        models()
            .flat_map(|(_, used)| fields.iter().filter_map(|field| used[field].whole()))
            .sum()
    };
    Usage {
        models: models().map(|(name, _)| name.clone()).collect(),
        input_tokens: sum(&[
            "inputTokens",
            "cacheReadInputTokens",
            "cacheCreationInputTokens",
        ]),
        output_tokens: sum(&["outputTokens"]),
        cost: result["total_cost_usd"].as_f64().unwrap_or(0.0),
    }
}

/// `subtype` alone misleads: a failed run can be a `success`.
fn answer(events: &Value, result: &Value) -> Result<Value> {
    let tools = events
        .items()
        .filter(|event| event["subtype"] == "init")
        .flat_map(|init| init["tools"].items());
    if let Some(tool) = tools.map(Loose::text).find(|tool| !TOOLS.contains(tool)) {
        let message = format!(
            "Claude Code ran with the tool {tool}, so it was not locked down and its answer is not used. Pass `claude_args` unchanged."
        );
        return Err(Code::Model.error(message));
    }
    let output = &result["structured_output"];
    if !result["is_error"].is_true() && !output.is_null() {
        limits::within(
            "The answer",
            output.to_string().len(),
            limits::ANSWER_BYTES,
            "Run the review again.",
        )?;
        return Ok(output.clone());
    }

    let said: Vec<_> = result["result"]
        .as_str()
        .into_iter()
        .chain(result["errors"].items().map(Loose::text))
        .collect();
    let said = clip(&said.join(" "), 1500).into_owned();
    let kind = events
        .items()
        .rfind(|event| event["type"] == "assistant")
        .map_or("", |event| event["error"].text());
    let is_rejected = events
        .items()
        .any(|event| event["rate_limit_info"]["status"] == "rejected")
        || said.contains("hit your");
    let status = result["api_error_status"].whole();
    let (code, cause) = match (result["terminal_reason"].text(), result["subtype"].text()) {
        _ if !result["is_error"].is_true() => (
            Code::Answer,
            "The model ended without an answer. Run the review again.",
        ),
        (_, "error_max_budget_usd") => return Err(over_budget()),
        (_, "error_max_turns") => (
            Code::Answer,
            "The model used up its turns without an answer. Run the review again.",
        ),
        (_, "error_max_structured_output_retries") => (
            Code::Answer,
            "The model gave no answer that fits the schema. Run the review again.",
        ),
        ("prompt_too_long" | "blocking_limit", _) => (
            Code::Limit,
            "The prompt is too long for the model. Shorten the conventions or learnings.",
        ),
        _ if said.contains("Not logged in") => (
            Code::Credential,
            "Claude Code is not logged in. Log in, or set a credential.",
        ),
        _ if matches!(status, Some(401 | 403)) || kind == "authentication_failed" => (
            Code::Credential,
            "The model's token or key is invalid or has expired. Renew it (`claude setup-token`) and update the secret.",
        ),
        _ if is_rejected => (
            Code::Quota,
            "The model's usage limit is reached. Run the review again once it resets.",
        ),
        _ if kind == "billing_error" || said.contains("Credit balance") => {
            (Code::Quota, "The model's account has no credit. Add some.")
        }
        _ if kind == "model_not_found" || status == Some(404) => (
            Code::Settings,
            "The model does not exist for this account. Check `model`.",
        ),
        _ if matches!(status, Some(429 | 500..))
            || matches!(kind, "rate_limit" | "server_error") =>
        {
            (
                Code::Unavailable,
                "The model's service is overloaded or unreachable.",
            )
        }
        _ => (Code::Model, "Claude Code failed."),
    };
    Err(code.error(format!("{cause} Claude Code said: {said}")))
}
