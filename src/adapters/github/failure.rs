//! Why a request did not succeed: a failure to tell the user of, a refusal to work around, or a
//! rate limit to wait out. The last comes under four different statuses.

use itertools::Itertools;
use serde_json::Value;

use crate::{
    base::{
        error::{Code, Error},
        json::Loose,
        limits,
        text::clip,
    },
    host::effect::Response,
};

/// GitHub asks for a minute when it names no time, and for twice as long each time after.
/// <https://docs.github.com/rest/overview/troubleshooting#rate-limit-errors>
const FIRST_WAIT_SECONDS: u64 = 60;

/// The permissions that an error may ask for, as GitHub's settings name them.
pub mod permission {
    pub const READ_METADATA: &str = "Metadata: read";
    pub const READ_CONTENTS: &str = "Contents: read";
    pub const WRITE_CONTENTS: &str = "Contents: write";
    pub const READ_PULLS: &str = "Pull requests: read";
    pub const WRITE_PULLS: &str = "Pull requests: write";
    pub const READ_CHECKS: &str = "Checks: read";
    pub const WRITE_CHECKS: &str = "Checks: write";
}

#[derive(Debug)]
pub enum Failure {
    /// A 5xx or a lost connection: a write may have landed.
    Unclear(String),
    Refused {
        status: u16,
        message: String,
    },
    /// Trying again would not help.
    Fatal(Error),
}

impl Failure {
    /// For a GraphQL response that lacks what was asked for.
    pub fn unclear(response: &Value) -> Self {
        Self::Unclear(format!("GitHub answered: {}", message_of(response)))
    }

    pub fn has_status(&self, wanted: u16) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }

    /// `doing` completes "Could not …". `needs` is the permission that it takes.
    pub fn explain(self, doing: &str, needs: &str) -> Error {
        match self {
            Self::Fatal(error) => error,
            Self::Unclear(cause) => {
                Code::Github.error(format!("Could not {doing}: {cause}. Run the job again."))
            }
            Self::Refused { status: 401, .. } => Code::Access.error(format!(
                "Could not {doing}: the GitHub token is invalid or has expired (401). Renew \
                 it. In a workflow, it is the input `github_token`."
            )),
            // GitHub answers 404 for what a token may not see.
            // https://docs.github.com/rest/overview/troubleshooting#404-not-found-for-an-existing-resource
            Self::Refused {
                status: status @ (403 | 404),
                message,
            } => Code::Access.error(format!(
                "Could not {doing}: {message} ({status}). The token needs `{needs}`."
            )),
            Self::Refused { status, message } => {
                Code::Github.error(format!("Could not {doing}: {message} ({status})."))
            }
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Fatal(error)
    }
}

/// What GitHub says in the body of a response.
pub fn message_of(body: &Value) -> String {
    let summary = body["message"].as_str().map(str::to_owned);
    let details = body["errors"].items().map(detail);
    let message = summary.into_iter().chain(details).join(": ");
    clip(&message, limits::github::MESSAGE_CHARS).into_owned()
}

/// The `errors` of a response are strings on some endpoints and objects on others.
fn detail(error: &Value) -> String {
    match error.as_str() {
        Some(text) => text.to_owned(),
        None => format!("{} {}", error["field"].text(), error["message"].text())
            .trim()
            .to_owned(),
    }
}

/// Whether asking again will not change this GraphQL error.
pub fn is_final(error: &Value) -> bool {
    matches!(
        error["type"].text(),
        "NOT_FOUND" | "FORBIDDEN" | "INSUFFICIENT_SCOPES"
    )
}

/// Whether these words of GitHub's are those for a token that lacks a permission.
/// <https://docs.github.com/rest/overview/troubleshooting#resource-not-accessible>
pub fn lacks_permission(message: &str) -> bool {
    message.contains("not accessible by")
}

/// Whether this GraphQL error says that the query asked for too much at once.
pub fn is_too_much_work(error: &Value) -> bool {
    error["type"] == "RESOURCE_LIMITS_EXCEEDED"
}

/// What GitHub means when it refuses a review or a comment. It says so only in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// An earlier review was never submitted, and blocks every other.
    /// <https://github.com/max-sixty/tend/pull/1171>
    PendingReview,
    /// The token may not approve or request changes, or the pull request is its own.
    /// <https://github.com/cpp-linter/cpp-linter/pull/51>
    MayNotJudge,
    /// The commit has been force-pushed away.
    /// <https://github.com/wandersoncferreira/code-review/issues/210>
    CommitGone,
    /// Most likely the place of a comment, though GitHub does not say which.
    Other,
}

impl Refusal {
    /// `None` if the request was not refused, but failed in another way.
    pub fn classify(failure: &Failure) -> Option<Self> {
        let Failure::Refused { message, .. } = failure else {
            return None;
        };
        let message = message.to_lowercase();
        let says = |phrase| message.contains(phrase);
        Some(if says("pending review") {
            Self::PendingReview
        } else if says("not permitted to approve") || says("your own") {
            Self::MayNotJudge
        } else if says("not part of the pull request") {
            Self::CommitGone
        } else {
            Self::Other
        })
    }
}

/// How many seconds GitHub wants Pavo to wait, if this response is a rate limit. `now` is in
/// seconds since 1970, and `waits` counts how often this request has waited already.
pub fn rate_limit_wait(response: &Response, now: u64, waits: u32) -> Option<u64> {
    let stated_wait = stated_wait(response, now);
    let says = |phrase| message_of(&response.body).to_lowercase().contains(phrase);
    let is_limited = match response.status {
        429 => true,
        403 => stated_wait.is_some() || says("rate limit"),
        // GitHub reports too many posts in a short time as an invalid request.
        // https://github.com/src-d/lookout/issues/264
        422 => says("submitted too quickly"),
        // GraphQL, whose error for a secondary limit need not have a type.
        // https://docs.github.com/graphql/overview/resource-limitations#exceeding-the-rate-limit
        200 => {
            let mut types = response.body["errors"].items().map(|it| it["type"].text());
            types.any(|it| it.starts_with("RATE_LIMIT")) || says("secondary rate limit")
        }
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
