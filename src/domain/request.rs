//! What a run is asked to do, and how it came about.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ids::{CommentId, EventKey, FindingId};
use crate::base::text::Untrusted;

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
    /// `/pavo accept`: settle findings, and give the verdict again without a model.
    Accept(Acceptance),
    /// Answer a comment in one of Pavo's threads.
    Reply(Question),
}

/// Findings that a person accepts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Acceptance {
    pub ids: Vec<FindingId>,
    /// The person's login.
    pub by: String,
}

/// A comment that Pavo is to answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Question {
    /// The id of the thread's first comment.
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
    pub fn is_automatic(&self) -> bool {
        matches!(
            self,
            Self::Review {
                automatic: true,
                ..
            }
        )
    }

    pub fn focus(&self) -> Option<&Untrusted> {
        match self {
            Self::Review { focus, .. } => focus.as_ref(),
            Self::Accept(_) | Self::Reply(_) => None,
        }
    }

    pub fn acceptance(&self) -> Option<&Acceptance> {
        match self {
            Self::Accept(acceptance) => Some(acceptance),
            Self::Review { .. } | Self::Reply(_) => None,
        }
    }

    pub fn question(&self) -> Option<&Question> {
        match self {
            Self::Reply(question) => Some(question),
            Self::Review { .. } | Self::Accept(_) => None,
        }
    }
}

impl Question {
    /// The finding under which it was asked.
    pub fn finding(&self) -> FindingId {
        FindingId::from(&self.thread)
    }
}
