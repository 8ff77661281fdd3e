//! Talking to GitHub: reading a pull request, and landing each write exactly once.

pub mod chores;
pub mod deliver;
pub mod learn;
mod lookup;
pub mod nodes;
pub mod post;
pub mod read;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    error::{Code, Error, Result},
    host::{Effect, Host, Level},
    json::Loose,
    text::clip,
};

/// Tries of a read, or of a write that turned out not to have landed.
pub const TRIES: u32 = 4;
const RATE_LIMIT_WAITS: u32 = 4;
/// All waits for one request together.
const RATE_LIMIT_SECONDS: u64 = 300;

/// A repository and the addresses at which it is served. None is derived from another.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Site {
    /// `owner/name`
    pub repository: String,
    pub api_url: String,
    pub graphql_url: String,
    pub server_url: String,
}

pub struct GitHub {
    pub host: Host,
    pub site: Site,
}

/// Why a request did not succeed.
#[derive(Debug)]
pub enum Failure {
    /// A 5xx or a lost connection: a write may have landed.
    Unclear(String),
    Refused {
        status: u64,
        message: String,
    },
    /// Trying again would not help.
    Fatal(Error),
}

impl Failure {
    pub fn says(&self, phrases: &[&str]) -> bool {
        matches!(self, Self::Refused { message, .. } if phrases.iter().any(|p| message.to_lowercase().contains(p)))
    }

    pub fn status(&self) -> Option<u64> {
        if let Self::Refused { status, .. } = self {
            Some(*status)
        } else {
            None
        }
    }

    /// `doing` completes "Could not …". `needs` is the permission that it takes.
    pub fn explain(self, doing: &str, needs: &str) -> Error {
        match self {
            Self::Fatal(error) => error,
            Self::Unclear(cause) => {
                Code::Github.error(format!("Could not {doing}: {cause}. Run the job again."))
            }
            Self::Refused { status: 401, .. } => Code::Access.error(format!(
                "Could not {doing}: the GitHub token is invalid or has expired (401). Check `github_token`."
            )),
            Self::Refused { status: status @ (403 | 404), message } => Code::Access
                .error(format!("Could not {doing}: {message} ({status}). The token needs `{needs}`.")),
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

impl GitHub {
    pub fn new(host: &Host, site: Site) -> Result<Self> {
        let is_name = |name: &str| {
            !name.is_empty()
                && name
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        if !site
            .repository
            .split_once('/')
            .is_some_and(|(owner, name)| is_name(owner) && is_name(name))
        {
            return Err(Code::Usage.error(format!(
                "`{}` is not a repository. Write it as OWNER/NAME.",
                site.repository
            )));
        }
        Ok(Self {
            host: host.clone(),
            site,
        })
    }

    /// `{ owner, name }`, the variables of most queries.
    pub fn variables(&self) -> Value {
        let (owner, name) = self.site.repository.split_once('/').unwrap_or_default();
        json!({ "owner": owner, "name": name })
    }

    /// One write, to a path below the repository's.
    pub async fn send(
        &self,
        method: &'static str,
        path: &str,
        body: Option<Value>,
    ) -> Result<Value, Failure> {
        self.request(
            method,
            format!(
                "{}/repos/{}/{path}",
                self.site.api_url, self.site.repository
            ),
            body,
        )
        .await
    }

    pub async fn get(&self, path: &str) -> Result<Value, Failure> {
        self.retry(async || self.send("GET", path, None).await)
            .await
    }

    /// One GraphQL request. The response may hold `errors` beside its `data`.
    pub async fn graphql(&self, query: &str, variables: &Value) -> Result<Value, Failure> {
        let fragments = if query.contains("...Text") {
            include_str!("fragments.graphql")
        } else {
            ""
        };
        let body = json!({ "query": format!("{query}{fragments}"), "variables": variables });
        self.request("POST", self.site.graphql_url.clone(), Some(body))
            .await
    }

    /// A query, asked again while it has errors that may pass. The last response may still have them.
    pub async fn query(&self, query: &str, variables: &Value) -> Result<Value, Failure> {
        let mut tries = 0;
        self.retry(async || {
            let response = self.graphql(query, variables).await?;
            tries += 1;
            let may_pass = response["errors"].items().any(|error| !is_final(error));
            match response["data"].is_object() {
                true if !may_pass || tries > 1 => Ok(response),
                false if !may_pass && response["errors"].is_array() => Ok(response),
                _ => Err(Failure::Unclear(format!(
                    "GitHub answered: {}",
                    message_of(&response)
                ))),
            }
        })
        .await
    }

    /// Repeats what is safe to repeat, while its outcome is unclear.
    pub async fn retry<T>(
        &self,
        mut attempt: impl AsyncFnMut() -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        for tries in 1..TRIES {
            match attempt().await {
                Err(Failure::Unclear(cause)) => self.pause(tries, &cause).await,
                settled => return settled,
            }
        }
        attempt().await
    }

    pub async fn pause(&self, tries: u32, cause: &str) {
        self.host
            .log(Level::Info, &format!("{cause}; trying again."));
        self.host.back_off(tries).await;
    }

    /// Waits out rate limits, which are refusals, so that sending again cannot double a write.
    async fn request(
        &self,
        method: &'static str,
        url: String,
        body: Option<Value>,
    ) -> Result<Value, Failure> {
        let (mut waits, mut waited) = (0, 0);
        loop {
            let sent = self
                .host
                .ask(Effect::Http {
                    method,
                    url: url.clone(),
                    body: body.clone(),
                })
                .await;
            let mut response =
                sent.map_err(|error| Failure::Unclear(format!("GitHub did not answer ({error})")))?;
            let status = response["status"].whole().unwrap_or(0);
            let Some(seconds) = rate_limit(&response, self.host.now() / 1000, waits) else {
                return match status {
                    200..300 if status == 204 || !response["body"].is_string() => {
                        Ok(response["body"].take())
                    }
                    300..500 => Err(Failure::Refused {
                        status,
                        message: message_of(&response["body"]),
                    }),
                    _ => Err(Failure::Unclear(format!("GitHub answered {status}"))),
                };
            };
            (waits, waited) = (waits + 1, seconds.saturating_add(waited));
            if waits > RATE_LIMIT_WAITS || waited > RATE_LIMIT_SECONDS {
                let message = format!(
                    "GitHub's rate limit holds for another {seconds} s, longer than Pavo waits. Run the job again later."
                );
                return Err(Code::Github.error(message).into());
            }
            self.host.log(
                Level::Info,
                &format!("GitHub's rate limit: waiting {seconds} s."),
            );
            self.host.sleep(seconds * 1000).await;
        }
    }
}

/// A GraphQL error that asking again will not change.
pub fn is_final(error: &Value) -> bool {
    matches!(
        error["type"].text(),
        "NOT_FOUND" | "FORBIDDEN" | "INSUFFICIENT_SCOPES"
    )
}

/// How many seconds GitHub wants Pavo to wait, if this response is a rate limit.
fn rate_limit(response: &Value, now: u64, waits: u32) -> Option<u64> {
    let (headers, body) = (&response["headers"], &response["body"]);
    let told = headers["retry-after"].whole();
    let reset = headers["x-ratelimit-reset"]
        .whole()
        .filter(|_| headers["x-ratelimit-remaining"].whole() == Some(0));
    let says = |phrase| message_of(body).to_lowercase().contains(phrase);
    let is_limited = match response["status"].whole()? {
        429 => true,
        403 => told.is_some() || reset.is_some() || says("rate limit"),
        422 => says("submitted too quickly"),
        200 => body["errors"]
            .items()
            .any(|error| error["type"].text().starts_with("RATE_LIMIT")),
        _ => false,
    };
    is_limited.then(|| {
        told.or(reset.map(|reset| reset.saturating_sub(now) + 1))
            .unwrap_or(60 << waits)
    })
}

/// The `errors` of a response are strings on some endpoints and objects on others.
pub fn message_of(body: &Value) -> String {
    let detail = |error: &Value| match error.as_str() {
        Some(text) => text.to_owned(),
        None => format!("{} {}", error["field"].text(), error["message"].text())
            .trim()
            .to_owned(),
    };
    let parts = body["message"]
        .as_str()
        .map(str::to_owned)
        .into_iter()
        .chain(body["errors"].items().map(detail));
    clip(&parts.collect::<Vec<_>>().join(": "), 1000).into_owned()
}
