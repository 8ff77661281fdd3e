//! Why a request did not succeed, and how to tell the user.

use itertools::Itertools;
use serde_json::Value;

use crate::base::{
    error::{Code, Error},
    json::Loose,
    limits,
    text::clip,
};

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
                "Could not {doing}: the GitHub token is invalid or has expired (401). Check \
                 `github_token`."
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
