//! What has happened on a pull request, as GitHub tells it, and what Pavo rebuilds from that.

pub mod learnings;
pub mod ledger;
pub mod marker;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{diff::Side, text::Untrusted};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Pull {
    pub number: u32,
    pub url: String,
    pub author: Option<Actor>,
    pub head: String,
    pub fork: bool,
    pub draft: bool,
    pub closed: bool,
    pub labels: Vec<String>,
    /// Whom the token authenticates.
    pub reviewer: Actor,
    /// Each list is oldest first.
    pub reviews: Vec<Review>,
    pub threads: Vec<Thread>,
    pub comments: Vec<Post>,
    /// Whether each login that was asked about has write permission.
    pub writers: BTreeMap<String, bool>,
    /// What GitHub did not tell. Unknown is not empty.
    pub gaps: Vec<Gap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Gap {
    Reviews,
    Threads,
    Comments,
    Issues,
    Learnings,
    Other,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Actor {
    /// Without `[bot]`.
    pub login: String,
    pub bot: bool,
}

/// A review's body or a comment.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Post {
    /// The REST id.
    pub id: String,
    /// The GraphQL id.
    pub node: String,
    pub author: Option<Actor>,
    /// Who edited it last.
    pub editor: Option<Actor>,
    pub body: Untrusted,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    pub post: Post,
    pub state: ReviewState,
    pub commit: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum ReviewState {
    Approved,
    ChangesRequested,
    Commented,
    Dismissed,
    Pending,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Thread {
    pub node: String,
    pub path: String,
    pub side: Side,
    /// Where it sits now or, once outdated, where it sat. Absent for a comment on a whole file.
    pub line: Option<u32>,
    pub outdated: bool,
    pub resolved: bool,
    pub resolver: Option<Actor>,
    /// The diff down to the line on which it was opened.
    pub hunk: Untrusted,
    pub root: Post,
    /// The newest replies.
    pub replies: Vec<Post>,
    /// There are older replies than those.
    pub more_replies: bool,
}

impl Actor {
    /// From a login as REST and webhooks spell it.
    pub fn from_login(login: &str) -> Self {
        Self {
            login: login.trim_end_matches("[bot]").to_owned(),
            bot: login.ends_with("[bot]"),
        }
    }
}

/// A person can have the same name as an App, so both the type and the login must agree.
impl PartialEq for Actor {
    fn eq(&self, other: &Self) -> bool {
        self.bot == other.bot && self.login.eq_ignore_ascii_case(&other.login)
    }
}

impl std::fmt::Display for Actor {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}{}", self.login, if self.bot { "[bot]" } else { "" })
    }
}

impl Post {
    pub fn is_by(&self, actor: &Actor) -> bool {
        self.author.as_ref() == Some(actor)
    }

    /// Someone other than its author edited it.
    pub fn is_tampered(&self) -> bool {
        self.editor.is_some() && self.editor != self.author
    }

    /// Its marker, if `actor` wrote it and nobody else edited it.
    pub fn marker<M: marker::Marker>(&self, actor: &Actor) -> Option<M> {
        marker::last(&self.body).filter(|_| self.is_by(actor) && !self.is_tampered())
    }
}

impl Pull {
    pub fn can_write(&self, actor: &Actor) -> bool {
        !actor.bot && self.writers.get(&actor.login) == Some(&true)
    }

    pub fn has_label(&self, label: &str) -> bool {
        self.labels
            .iter()
            .any(|name| name.eq_ignore_ascii_case(label))
    }

    pub fn review_url(&self, id: &str) -> String {
        format!("{}#pullrequestreview-{id}", self.url)
    }
}
