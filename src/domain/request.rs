//! What a run is asked to do, and how it came about.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ids::{CommentId, EventKey, FindingId};
use crate::base::{json::is_default, text::Untrusted};

/// One run of Pavo.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub request: Request,
    /// It uses the strongest model, and has serious findings verified.
    pub deep: bool,
    /// It speaks with a person's token, so it must not approve in their name.
    pub advisory: bool,
    pub key: EventKey,
    /// In milliseconds since 1970.
    pub started_at: u64,
    /// Where its log is.
    pub url: String,
    /// The revision of Pavo.
    pub revision: String,
}

#[derive(Clone, Debug)]
pub enum Request {
    Review {
        /// No person asked for it, so it runs no model when nothing changed.
        automatic: bool,
        /// What a maintainer wants looked at in particular.
        focus: Option<Untrusted>,
    },
    /// `/pavo accept` or `/pavo dismiss`: settle findings, and give the verdict again without a
    /// model.
    Accept(Acceptance),
    /// Give the verdict again without a model, in a review only if it has changed.
    Status {
        /// No person asked for it, so none waits for an answer.
        automatic: bool,
    },
    /// Answer a comment.
    Reply(Question),
    /// `/pavo fix`
    Fix(FixRequest),
}

/// Findings that a person wants fixed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FixRequest {
    /// Empty for all that are open and serious.
    pub ids: Vec<FindingId>,
    /// The person's login.
    pub by: String,
    /// How they want it done, if they say.
    pub guidance: Untrusted,
}

/// Findings that a person settles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Acceptance {
    pub ids: Vec<FindingId>,
    /// The person's login.
    pub by: String,
    /// They hold the findings to be wrong. Otherwise those are right, and tolerated.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dismisses: bool,
    /// Their reason, if they give one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reason: Untrusted,
}

/// A comment that Pavo is to answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Question {
    /// The id of the thread's first comment. Empty for a question in the conversation.
    pub thread: CommentId,
    pub author: String,
    pub body: Untrusted,
}

/// A review that a person asked for, with no particular focus.
impl Default for Request {
    fn default() -> Self {
        Self::Review {
            automatic: false,
            focus: None,
        }
    }
}

impl Request {
    pub fn of_a_push() -> Self {
        Self::Review {
            automatic: true,
            focus: None,
        }
    }

    pub fn is_automatic(&self) -> bool {
        match self {
            Self::Review { automatic, .. } | Self::Status { automatic } => *automatic,
            Self::Accept(_) | Self::Reply(_) | Self::Fix(_) => false,
        }
    }

    /// Whether it only counts again what is open, and has no code looked at.
    pub fn is_recount(&self) -> bool {
        matches!(self, Self::Accept(_) | Self::Status { .. })
    }

    /// Whether it ends in a verdict on the head. A fix leads to one only on a commit of its own.
    pub fn gives_a_verdict(&self) -> bool {
        match self {
            Self::Review { .. } | Self::Accept(_) | Self::Status { .. } => true,
            Self::Reply(_) | Self::Fix(_) => false,
        }
    }

    pub fn focus(&self) -> Option<&Untrusted> {
        match self {
            Self::Review { focus, .. } => focus.as_ref(),
            _ => None,
        }
    }

    pub fn acceptance(&self) -> Option<&Acceptance> {
        match self {
            Self::Accept(acceptance) => Some(acceptance),
            _ => None,
        }
    }

    pub fn question(&self) -> Option<&Question> {
        match self {
            Self::Reply(question) => Some(question),
            _ => None,
        }
    }

    pub fn fix(&self) -> Option<&FixRequest> {
        match self {
            Self::Fix(request) => Some(request),
            _ => None,
        }
    }
}

impl Question {
    pub fn is_in_a_thread(&self) -> bool {
        !self.thread.is_empty()
    }

    /// The finding under which it was asked, if its thread is one of Pavo's.
    pub fn finding(&self) -> FindingId {
        FindingId::from(&self.thread)
    }
}
