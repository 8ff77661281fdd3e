//! One reading of a pull request: what has happened on it, as GitHub tells it.
//!
//! Records store these types as they are here, and the module's callers write them. A field may be
//! added, with a default; none may change its name or meaning.

use std::{
    collections::{BTreeMap, HashMap},
    fmt,
};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{
    diff::Side,
    ids::{CommentId, CommitId, EventKey, FindingId, NodeId},
};
use crate::base::text::Untrusted;

/// A pull request and its history.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Pull {
    pub number: u32,
    pub url: String,
    pub author: Option<Actor>,
    pub head: CommitId,
    /// The newest commit of the base branch. Empty if it is not known.
    #[serde(skip_serializing_if = "CommitId::is_empty")]
    pub base_tip: CommitId,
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
    /// Its commits, from the first one that `/pavo fix` has made.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub since_first_fix: Vec<CommitOrigin>,
    /// Whether each login that was asked about has write permission.
    pub writers: BTreeMap<String, bool>,
    /// What GitHub did not tell. Unknown is not empty.
    pub gaps: Vec<Gap>,
}

/// Where a commit comes from.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct CommitOrigin {
    /// The `/pavo fix` that it answers, if its message is that of a commit by Pavo.
    pub fix: Option<EventKey>,
    /// That of whoever committed it last, if GitHub knows their address.
    pub account: Option<Actor>,
    /// Their address is that of the author of the pull request's first commit.
    pub is_by_the_author: bool,
}

/// Context that could not be read whole.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Gap {
    Reviews,
    Threads,
    Comments,
    Issues,
    Learnings,
    Other,
}

/// A person or an App.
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
    pub id: CommentId,
    /// The GraphQL id.
    pub node: NodeId,
    pub author: Option<Actor>,
    /// Who edited it last.
    pub editor: Option<Actor>,
    pub body: Untrusted,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    pub post: Post,
    pub state: ReviewState,
    pub commit: Option<CommitId>,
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

/// An inline comment and its replies.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Thread {
    pub node: NodeId,
    pub path: String,
    pub side: Side,
    /// Where it sits now or, once outdated, where it sat. Absent for a comment on a whole file.
    pub line: Option<u32>,
    /// Where the range that ends there starts. Absent if it is on one line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start_line: Option<u32>,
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

impl Pull {
    /// Whether `actor` is a person who is known to have write permission.
    pub fn can_write(&self, actor: &Actor) -> bool {
        !actor.bot && self.writers.get(&actor.login) == Some(&true)
    }

    /// Where nobody has asked, whoever has a branch in the repository is taken to have the
    /// permission.
    pub fn author_who_may_write(&self) -> Option<&Actor> {
        let may_write = |author: &&Actor| {
            let known = self.writers.get(&author.login).copied();
            known.unwrap_or(!self.fork)
        };
        self.author.as_ref().filter(may_write)
    }

    pub fn has_label(&self, label: &str) -> bool {
        self.labels
            .iter()
            .any(|name| name.eq_ignore_ascii_case(label))
    }

    /// Whether GitHub left out some of this list, so that absence from it proves nothing.
    pub fn has_gap(&self, list: Gap) -> bool {
        self.gaps.contains(&list)
    }

    /// The reviews that were submitted. A pending one is seen by its author alone.
    pub fn submitted_reviews(&self) -> impl DoubleEndedIterator<Item = &Review> {
        self.reviews
            .iter()
            .filter(|review| review.state != ReviewState::Pending)
    }

    /// The thread that starts with this comment.
    pub fn thread(&self, root: &CommentId) -> Option<&Thread> {
        self.threads.iter().find(|thread| thread.root.id == *root)
    }

    /// Each thread, by the id that it would have as a finding.
    pub fn threads_by_id(&self) -> HashMap<FindingId, &Thread> {
        self.threads
            .iter()
            .map(|thread| (thread.finding_id(), thread))
            .collect()
    }

    pub fn review_url(&self, id: &CommentId) -> String {
        format!("{}#pullrequestreview-{id}", self.url)
    }

    pub fn comment_url(&self, id: &CommentId) -> String {
        format!("{}#issuecomment-{id}", self.url)
    }

    /// A changed file or one of its lines, among all the files and with their threads.
    /// <https://github.com/go-gitea/gitea/issues/19525>
    pub fn diff_url(&self, path: &str, line: Option<(Side, u32)>) -> String {
        let hash = Sha256::digest(path);
        let file: String = hash.iter().map(|byte| format!("{byte:02x}")).collect();
        let line = match line {
            Some((Side::Left, number)) => format!("L{number}"),
            Some((Side::Right, number)) => format!("R{number}"),
            None => String::new(),
        };
        format!("{}/files#diff-{file}{line}", self.url)
    }

    /// GitHub names only users as resolvers, so one that it does not name is an App, or is gone.
    /// <https://docs.github.com/en/graphql/reference/pulls#object-pullrequestreviewthread>
    pub fn is_resolved_by_an_app(&self, thread: &Thread) -> bool {
        let resolver = thread.resolver.as_ref();
        thread.resolved && resolver.is_none_or(|it| *it == self.reviewer)
    }

    pub fn thread_url(&self, thread: &Thread) -> String {
        format!("{}#discussion_r{}", self.url, thread.root.id)
    }
}

impl Gap {
    /// Whether Pavo's own findings are stored in what is missing.
    pub fn may_hide_a_finding(self) -> bool {
        match self {
            Self::Reviews | Self::Threads => true,
            Self::Comments | Self::Issues | Self::Learnings | Self::Other => false,
        }
    }
}

impl Actor {
    /// From an App's login as people type it: they leave `[bot]` out, or put `@` in front.
    pub fn typed_bot(login: &str) -> Self {
        Self {
            bot: true,
            ..Self::from_login(login.trim().trim_start_matches('@'))
        }
    }

    /// Whether it is the owner of a workflow's own token.
    pub fn is_actions(&self) -> bool {
        *self == Self::from_login("github-actions[bot]")
    }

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

impl fmt::Display for Actor {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let suffix = if self.bot { "[bot]" } else { "" };
        write!(f, "{}{suffix}", self.login)
    }
}

impl Post {
    pub fn is_by(&self, actor: &Actor) -> bool {
        self.author.as_ref() == Some(actor)
    }

    /// Someone other than its author edited it, as anyone with write permission can.
    pub fn is_tampered(&self) -> bool {
        self.editor.is_some() && self.editor != self.author
    }
}

impl Thread {
    /// The id of its finding, if it is one of Pavo's threads.
    pub fn finding_id(&self) -> FindingId {
        FindingId::from(&self.root.id)
    }
}
