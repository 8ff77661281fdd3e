//! A snapshot, as the module's callers write it and as records store it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{
    base::{json::is_default, text::Untrusted},
    domain::{
        ids::EventKey,
        pull::Pull,
        request::{Acceptance, FixRequest, Question, Request, Run},
        settings::Inputs,
        snapshot::{self, Change, Guidance},
    },
};

/// All that a review is decided from.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Snapshot {
    change: Change,
    inputs: Inputs,
    guidance: Guidance,
    request: RunRequest,
    /// The pull request and its history. Absent for a change in a local repository.
    pull: Option<Pull>,
}

/// How this run came about.
#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct RunRequest {
    /// No person asked for it, so it runs no model when nothing changed.
    automatic: bool,
    /// It uses the strongest model, and has serious findings verified.
    deep: bool,
    /// What a maintainer wants looked at in particular.
    focus: Option<Untrusted>,
    /// It speaks with a person's token, so it must not approve in their name.
    advisory: bool,
    /// `/pavo accept` or `/pavo dismiss`: settle these findings instead of reviewing.
    accept: Option<Acceptance>,
    /// `/pavo status`: give the verdict again instead of reviewing.
    #[serde(skip_serializing_if = "is_default")]
    status: bool,
    /// Answer this comment instead of reviewing.
    reply: Option<Question>,
    /// `/pavo fix`, which only the action carries out. The module's functions review instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<FixRequest>,
    /// The same for every run of one event, so that what it writes lands once.
    key: EventKey,
    /// When it started, in milliseconds since 1970.
    started_at: u64,
    run_url: String,
    /// The revision of Pavo.
    revision: String,
}

impl Snapshot {
    /// For the module, whose functions review a change and write no replies or fixes.
    pub fn for_review(mut self) -> snapshot::Snapshot {
        self.request.reply = None;
        self.request.fix = None;
        self.into()
    }
}

impl From<Snapshot> for snapshot::Snapshot {
    fn from(stored: Snapshot) -> Self {
        Self {
            change: stored.change,
            inputs: stored.inputs,
            guidance: stored.guidance,
            run: stored.request.into(),
            pull: stored.pull,
        }
    }
}

impl From<&snapshot::Snapshot> for Snapshot {
    fn from(snapshot: &snapshot::Snapshot) -> Self {
        Self {
            change: snapshot.change.clone(),
            inputs: snapshot.inputs.clone(),
            guidance: snapshot.guidance.clone(),
            request: RunRequest::from(&snapshot.run),
            pull: snapshot.pull.clone(),
        }
    }
}

impl From<RunRequest> for Run {
    fn from(stored: RunRequest) -> Self {
        let request = match (stored.reply, stored.fix, stored.accept) {
            (Some(question), _, _) => Request::Reply(question),
            (None, Some(request), _) => Request::Fix(request),
            (None, None, Some(acceptance)) => Request::Accept(acceptance),
            (None, None, None) if stored.status => Request::Status {
                automatic: stored.automatic,
            },
            (None, None, None) => Request::Review {
                automatic: stored.automatic,
                focus: stored.focus,
            },
        };
        Self {
            request,
            deep: stored.deep,
            advisory: stored.advisory,
            key: stored.key,
            started_at: stored.started_at,
            url: stored.run_url,
            revision: stored.revision,
        }
    }
}

impl From<&Run> for RunRequest {
    fn from(run: &Run) -> Self {
        Self {
            automatic: run.request.is_automatic(),
            deep: run.deep,
            focus: run.request.focus().cloned(),
            advisory: run.advisory,
            accept: run.request.acceptance().cloned(),
            status: matches!(run.request, Request::Status { .. }),
            reply: run.request.question().cloned(),
            fix: run.request.fix().cloned(),
            key: run.key.clone(),
            started_at: run.started_at,
            run_url: run.url.clone(),
            revision: run.revision.clone(),
        }
    }
}
