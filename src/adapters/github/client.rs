//! Requests to one repository: REST and GraphQL, with rate limits waited out and reads retried.

use std::{cell::RefCell, collections::BTreeMap, mem};

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::failure::{self, Failure, is_final, is_too_much_work, message_of};
use crate::{
    base::{
        error::{Code, Result},
        json::Loose,
        limits::github as limits,
    },
    host::{
        Host,
        effect::{self, Method, Response, Token},
    },
};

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
    token: Token,
    pub(super) caller: Caller,
    /// The texts of the remote files that were read, by their names. A branch may move during a
    /// run, and all of the run must go by one policy.
    pub(super) remote_files: RefCell<BTreeMap<String, String>>,
}

/// For whom the client works.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Caller {
    /// Its token must be able to read permissions, or no writer could command or settle anything.
    Pavo,
    /// Someone at the command line, who may only be able to read the repository.
    Person,
}

impl Site {
    /// For a repository that a person typed, which goes into addresses as it is.
    pub fn check(&self) -> Result<()> {
        let is_name = |name: &str| {
            !name.is_empty()
                && name
                    .chars()
                    .all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        match self.repository.split_once('/') {
            Some((owner, name)) if is_name(owner) && is_name(name) => Ok(()),
            _ => Err(Code::Usage.error(format!(
                "`{}` is not a repository. Write it as OWNER/NAME.",
                self.repository
            ))),
        }
    }

    pub fn git_url(&self) -> String {
        format!("{}/{}.git", self.server_url, self.repository)
    }
}

impl GitHub {
    pub fn new(host: &Host, site: Site) -> Self {
        Self {
            host: host.clone(),
            site,
            token: Token::Own,
            caller: Caller::Pavo,
            remote_files: RefCell::default(),
        }
    }

    /// For a command that reads a pull request with the user's own token.
    pub fn for_a_person(host: &Host, site: Site) -> Self {
        Self {
            caller: Caller::Person,
            ..Self::new(host, site)
        }
    }

    /// A client for the repository `OWNER/NAME` on the same server.
    pub(super) fn for_repository(&self, repository: String) -> Self {
        let is_own = repository.eq_ignore_ascii_case(&self.site.repository);
        let site = Site {
            repository,
            ..self.site.clone()
        };
        Self {
            token: if is_own { Token::Own } else { Token::Shared },
            ..Self::new(&self.host, site)
        }
    }

    /// `variables`, with the `owner` and the `name` of the repository.
    pub(super) fn in_repository(&self, mut variables: Value) -> Value {
        let (owner, name) = self.site.repository.split_once('/').unwrap_or_default();
        variables["owner"] = owner.into();
        variables["name"] = name.into();
        variables
    }

    /// One REST request, to a path below the repository's. It is not retried.
    pub(super) async fn send(
        &self,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<Value, Failure> {
        self.request(method, &self.url_of(path), body).await
    }

    pub(super) fn url_of(&self, path: &str) -> String {
        let Site {
            api_url,
            repository,
            ..
        } = &self.site;
        format!("{api_url}/repos/{repository}/{path}")
    }

    /// A REST request that does no harm if it lands twice, and so is retried.
    pub(super) async fn send_repeatable(
        &self,
        method: Method,
        path: &str,
        body: Option<Value>,
    ) -> Result<Value, Failure> {
        self.retry(async || self.send(method, path, body.clone()).await)
            .await
    }

    pub(super) async fn get(&self, path: &str) -> Result<Value, Failure> {
        self.send_repeatable(Method::Get, path, None).await
    }

    /// One GraphQL request. The response may hold `errors` beside its `data`.
    pub(super) async fn graphql(&self, query: &str, variables: &Value) -> Result<Value, Failure> {
        let body = json!({ "query": query, "variables": variables });
        self.request(Method::Post, &self.site.graphql_url, Some(body))
            .await
    }

    /// A query, asked again while it has errors that may pass. The last response may still have
    /// them.
    pub(super) async fn query(&self, query: &str, variables: &Value) -> Result<Value, Failure> {
        self.query_page(query, &mut variables.clone()).await
    }

    /// The same for a query with a `pageSize`, which shrinks with each further try and stays so for
    /// the pages after it. A page that takes GitHub too much work ends in an error beside null
    /// nodes, or in a 502 or 504 like any other, and asking for the same again would not help.
    /// <https://github.com/spiceai/spiceai/issues/13762>
    pub(super) async fn query_page(
        &self,
        query: &str,
        variables: &mut Value,
    ) -> Result<Value, Failure> {
        let mut is_first_try = true;
        let mut responses = 0;
        self.retry(async || {
            if !mem::take(&mut is_first_try) {
                shrink_page(variables);
            }
            let response = self.graphql(query, variables).await?;
            responses += 1;
            let may_improve = response["errors"].items().any(|error| !is_final(error));
            let is_too_large = response["errors"].items().any(is_too_much_work);
            let is_settled = if is_too_large && variables["pageSize"].as_u64() > Some(1) {
                false
            } else if response["data"].is_object() {
                // Part of the data is better than none, so it is asked for only once more.
                !may_improve || responses > 1
            } else {
                !may_improve && response["errors"].is_array()
            };
            if is_settled {
                Ok(response)
            } else {
                Err(Failure::unclear(&response))
            }
        })
        .await
    }

    /// Repeats what is safe to repeat, while its outcome is unclear.
    pub(super) async fn retry<T>(
        &self,
        mut attempt: impl AsyncFnMut() -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        for failed_tries in 1..limits::TRIES {
            match attempt().await {
                Err(Failure::Unclear(cause)) => self.pause(failed_tries, &cause).await,
                settled => return settled,
            }
        }
        attempt().await
    }

    pub(super) async fn pause(&self, failed_tries: u32, cause: &str) {
        self.host.info(&format!("{cause}; trying again."));
        self.host.back_off(failed_tries).await;
    }

    /// Pauses before looking whether a write has landed. That is a step longer than before a
    /// retry, because GitHub may go on with a write after it has answered 5xx.
    /// <https://github.com/alibaba/open-code-review/issues/479>
    pub(super) async fn let_write_settle(&self, failed_tries: u32, cause: &str) {
        self.pause(failed_tries + 1, cause).await;
    }

    /// Waits out rate limits. They are refusals, so sending again cannot double a write.
    async fn request(
        &self,
        method: Method,
        url: &str,
        body: Option<Value>,
    ) -> Result<Value, Failure> {
        let mut waits = 0;
        let mut waited_seconds: u64 = 0;
        loop {
            let http = effect::Http {
                method,
                url: url.to_owned(),
                body: body.clone(),
                token: self.token,
            };
            let response = self
                .host
                .ask(http)
                .await
                .map_err(|error| match error.code {
                    // The user has given no token.
                    Code::Usage => Failure::Fatal(error),
                    _ => Failure::Unclear(format!("GitHub did not answer ({error})")),
                })?;
            let Some(seconds) = failure::rate_limit_wait(&response, self.host.now() / 1000, waits)
            else {
                return body_of(response);
            };

            waits += 1;
            waited_seconds = waited_seconds.saturating_add(seconds);
            if waits > limits::RATE_LIMIT_WAITS || waited_seconds > limits::RATE_LIMIT_SECONDS {
                return Err(Failure::Fatal(Code::Github.error(format!(
                    "GitHub's rate limit holds for another {seconds} s, longer than Pavo waits. \
                     Run the job again later."
                ))));
            }
            self.host
                .info(&format!("GitHub's rate limit: waiting {seconds} s."));
            self.host.sleep(seconds * 1000).await;
        }
    }
}

fn shrink_page(variables: &mut Value) {
    if let Some(size) = variables["pageSize"].as_u64() {
        variables["pageSize"] = (size / limits::PAGE_DIVISOR).max(1).into();
    }
}

fn body_of(response: Response) -> Result<Value, Failure> {
    let Response { status, body, .. } = response;
    match status {
        204 => Ok(body),
        // A success that is no JSON comes from something in between, such as a proxy's error page.
        200..300 if !body.is_string() => Ok(body),
        300..500 => Err(Failure::Refused {
            status,
            message: message_of(&body),
        }),
        _ => Err(Failure::Unclear(format!("GitHub answered {status}"))),
    }
}
