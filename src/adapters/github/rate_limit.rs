//! Recognises GitHub's rate limits, which come under four different statuses.

use super::failure::message_of;
use crate::{base::json::Loose, host::effect::Response};

/// GitHub asks for a minute when it names no time, and for twice as long each time after.
/// <https://docs.github.com/rest/overview/troubleshooting#rate-limit-errors>
const FIRST_WAIT_SECONDS: u64 = 60;

/// How many seconds GitHub wants Pavo to wait, if this response is a rate limit. `now` is in
/// seconds since 1970, and `waits` counts how often this request has waited already.
pub fn wait_asked_by(response: &Response, now: u64, waits: u32) -> Option<u64> {
    let stated_wait = stated_wait(response, now);
    let says = |phrase| message_of(&response.body).to_lowercase().contains(phrase);
    let is_limited = match response.status {
        429 => true,
        403 => stated_wait.is_some() || says("rate limit"),
        // GitHub reports too many posts in a short time as an invalid request.
        // https://github.com/src-d/lookout/issues/264
        422 => says("submitted too quickly"),
        // GraphQL
        // https://docs.github.com/graphql/overview/resource-limitations#exceeding-the-rate-limit
        200 => response.body["errors"]
            .items()
            .any(|error| error["type"].text().starts_with("RATE_LIMIT")),
        _ => false,
    };
    is_limited.then(|| stated_wait.unwrap_or(FIRST_WAIT_SECONDS << waits))
}

fn stated_wait(response: &Response, now: u64) -> Option<u64> {
    let header = |name: &str| response.headers.get(name)?.whole();
    header("retry-after").or_else(|| {
        // Every response names the next reset, whether or not the quota is used up.
        let is_used_up = header("x-ratelimit-remaining") == Some(0);
        let reset = header("x-ratelimit-reset").filter(|_| is_used_up)?;
        Some(reset.saturating_sub(now) + 1)
    })
}
