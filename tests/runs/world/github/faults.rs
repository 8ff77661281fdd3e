//! What can go wrong between a request and its response.

use std::collections::BTreeMap;

use pavo::{Code, Result, effect::Response};
use serde_json::{Value, json};

use super::{GitHub, Request, Write, refusal::Refusal};

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// A 503, and nothing is done.
    ErrorBefore,
    /// The request is carried out, and answered with a 502.
    ErrorAfter,
    /// The request is carried out, and never answered.
    LostConnection,
    /// Nothing is done, and the response says how long to wait.
    RateLimit { seconds: u64 },
    /// GraphQL's secondary limit, which only its words tell from any other error.
    UntypedRateLimit,
    /// A reading has errors in place of its threads, unless its page is at most this large.
    TooMuchWork { above: u64 },
    /// Nothing is done, and the response has this status and this message.
    Refusal(u16, &'static str),
    /// A reading of the pull request has an error in place of its threads.
    ThreadsMissing,
    /// Of a review, only its first comment is stored, and the answer is a 502.
    CommentWithoutReview,
    /// A review is stored without its first comment, and answered with this status.
    StoredInPart { status: u16 },
}

/// The faults that are still to come.
#[derive(Clone, Debug, Default)]
pub struct Faults(Vec<Planned>);

#[derive(Clone, Debug)]
pub struct Planned {
    /// How the names of the requests start.
    name: &'static str,
    fault: Fault,
    spared: usize,
    times: usize,
}

impl Faults {
    pub fn plan(&mut self, name: &'static str, fault: Fault) -> &mut Planned {
        self.0.push(Planned {
            name,
            fault,
            spared: 0,
            times: 1,
        });
        self.0.last_mut().expect("one was just added")
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The fault for this request, if one is due.
    fn take(&mut self, request: &Request) -> Option<Fault> {
        let is_target = |planned: &Planned| request.name.starts_with(planned.name);
        let at = self.0.iter().position(is_target)?;
        let planned = &mut self.0[at];
        if planned.spared > 0 {
            planned.spared -= 1;
            return None;
        }

        let fault = planned.fault;
        planned.times -= 1;
        if planned.times == 0 {
            self.0.remove(at);
        }
        Some(fault)
    }
}

impl Planned {
    /// Lets this many of the requests pass first.
    pub fn after(&mut self, requests: usize) -> &mut Self {
        self.spared = requests;
        self
    }

    pub fn times(&mut self, times: usize) {
        self.times = times;
    }

    /// Strikes every one of the requests, until the test heals GitHub.
    pub fn until_healed(&mut self) {
        self.times(usize::MAX);
    }
}

impl GitHub {
    pub fn serve(&mut self, request: &Request) -> Result<Response> {
        let changes_before = self.changes.len();
        let check_before = self.check_on(&self.head().id).cloned();
        let response = self.serve_or_fail(request);
        if self.changes.len() > changes_before {
            self.writes.push(Write {
                changes: self.changes[changes_before..].to_vec(),
                check: self.check(),
                sets_the_check: self.check_on(&self.head().id) != check_before.as_ref(),
                is_approved: self.is_approved(),
            });
        }
        response
    }

    fn serve_or_fail(&mut self, request: &Request) -> Result<Response> {
        if request.is_write() && !request.may_write {
            return Ok(response(403, Refusal::Forbidden.rest_body()));
        }
        let Some(fault) = self.faults.take(request) else {
            return Ok(self.carry_out(request));
        };
        match fault {
            Fault::ErrorBefore => Ok(response(503, json!("Service Unavailable"))),
            Fault::ErrorAfter => {
                self.carry_out(request);
                Ok(response(502, json!("Bad Gateway")))
            }
            Fault::LostConnection => {
                self.carry_out(request);
                Err(Code::Host.error("socket hang up"))
            }
            Fault::RateLimit { seconds } => Ok(rate_limit(request, seconds)),
            Fault::UntypedRateLimit => {
                let error = json!({ "message": "You have exceeded a secondary rate limit." });
                Ok(response(200, json!({ "errors": [error] })))
            }
            Fault::TooMuchWork { above } => {
                let mut reading = self.carry_out(request);
                if request.body["variables"]["pageSize"].as_u64() > Some(above) {
                    reading = without_threads(reading);
                    reading.body["errors"][0]["type"] = "RESOURCE_LIMITS_EXCEEDED".into();
                }
                Ok(reading)
            }
            Fault::Refusal(status, message) => Ok(response(status, json!({ "message": message }))),
            Fault::ThreadsMissing => Ok(without_threads(self.carry_out(request))),
            Fault::CommentWithoutReview => {
                let mut comment = request.body["comments"][0].clone();
                comment["commit_id"] = request.body["commit_id"].clone();
                self.open_thread(comment).expect("the comment has a place");
                Ok(response(502, json!("Bad Gateway")))
            }
            Fault::StoredInPart { status } => {
                let mut part = request.clone();
                let comments = part.body["comments"].as_array_mut();
                comments.expect("the request is a review").remove(0);
                self.carry_out(&part);
                Ok(response(status, json!({ "message": "Server Error" })))
            }
        }
    }

    fn carry_out(&mut self, request: &Request) -> Response {
        if request.is_graphql() {
            return response(200, self.graphql(request));
        }
        match self.rest(request) {
            Ok(body) => response(200, body),
            Err(refusal) => response(refusal.status(), refusal.rest_body()),
        }
    }
}

fn without_threads(mut reading: Response) -> Response {
    let path = ["repository", "pullRequest", "threads"];
    reading.body["data"]["repository"]["pullRequest"]["threads"] = Value::Null;
    reading.body["errors"] = json!([{ "path": path, "message": "Something went wrong" }]);
    reading
}

/// GitHub reports a rate limit in three ways, and each kind of request gets one of them here.
fn rate_limit(request: &Request, seconds: u64) -> Response {
    let secondary = json!({ "message": "You have exceeded a secondary rate limit." });
    let mut limited = if request.is_graphql() {
        let error = json!({ "type": "RATE_LIMITED", "message": "API rate limit exceeded" });
        response(200, json!({ "errors": [error] }))
    } else if request.name.starts_with("GET") {
        response(429, secondary)
    } else {
        response(403, secondary)
    };
    let wait = seconds.to_string().into();
    limited.headers.insert("retry-after".to_owned(), wait);
    limited
}

fn response(status: u16, body: Value) -> Response {
    Response {
        status,
        headers: BTreeMap::new(),
        body,
    }
}
