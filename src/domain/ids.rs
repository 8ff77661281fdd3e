//! A type for each kind of id, so that one cannot be passed for another. In JSON, all are strings.

use std::{borrow::Cow, fmt};

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use crate::base::text::digest;

macro_rules! ids {
    ($($(#[$doc:meta])+ $name:ident;)+) => {$(
        $(#[$doc])+
        #[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(String);

        impl $name {
            pub fn new(id: impl Into<String>) -> Self {
                Self(id.into())
            }

            pub fn as_str(&self) -> &str {
                &self.0
            }

            pub fn is_empty(&self) -> bool {
                self.0.is_empty()
            }
        }

        impl AsRef<str> for $name {
            fn as_ref(&self) -> &str {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(&self.0)
            }
        }

        impl JsonSchema for $name {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                String::schema_name()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                String::json_schema(generator)
            }
        }
    )+};
}

ids! {
    /// A commit. For uncommitted work, it is the tree that git made of it.
    CommitId;
    /// A comment or a review, as GitHub's REST API and its links name it.
    CommentId;
    /// Anything on GitHub, as its GraphQL API names it.
    NodeId;
    /// A finding, as people and the model name it: by its short id, or by the first comment of its
    /// thread.
    FindingId;
    /// A pass, as the ledger's store names it.
    PassId;
    /// A stand-in, whose history is kept apart from that of others with the same login. It is
    /// empty for Pavo itself.
    PersonaId;
    /// An event. Every run of one event has the same key, so that what it writes lands once.
    EventKey;
    /// A thread, known before it is posted, so that Pavo can see whether it has landed.
    ThreadKey;
}

impl CommitId {
    const SHORT_DIGITS: usize = 7;
    const FULL_DIGITS: usize = 40;

    /// The id in `text`, if it is one. Only such an id may go into a URL or a command line.
    pub fn parse(text: &str) -> Option<Self> {
        Some(Self::new(text)).filter(Self::is_well_formed)
    }

    pub fn is_well_formed(&self) -> bool {
        let has_length = (Self::SHORT_DIGITS..=Self::FULL_DIGITS).contains(&self.0.len());
        has_length && self.0.bytes().all(|byte| byte.is_ascii_hexdigit())
    }

    /// Whether it is no abbreviation.
    pub fn is_whole(&self) -> bool {
        self.0.len() == Self::FULL_DIGITS
    }

    pub fn short(&self) -> &str {
        self.0.get(..Self::SHORT_DIGITS).unwrap_or_default()
    }

    /// Whether this id is `other`, or an abbreviation of it.
    pub fn names(&self, other: &Self) -> bool {
        let start = other.0.get(..self.0.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(&self.0))
    }
}

impl EventKey {
    /// The key of the event that `parts` describe. Markers store it, so the recipe cannot change.
    pub fn of(parts: &[&str]) -> Self {
        Self(digest(parts, 12))
    }
}

impl FindingId {
    /// People paste a thread's link, or the id with what stands around it.
    pub fn typed(word: &str) -> Self {
        let id = word.rsplit("discussion_r").next().unwrap_or(word).trim();
        let id = id.trim_matches(['`', '#', '.', ':', '[', ']', ')']);
        Self(id.to_lowercase())
    }

    /// An id for what `parts` describe, short enough to type. The letter keeps it from being a
    /// comment's id, and the digit from being a word.
    pub fn short(parts: &[&str], is_taken: impl Fn(&Self) -> bool) -> Self {
        let candidate = |attempt: u32| {
            let number = attempt.to_string();
            let hash = digest(&[parts, &[&number]].concat(), 3);
            Self(format!("f{}{hash}", attempt % 10))
        };
        let mut candidates = (0..).map(candidate);
        candidates.find(|id| !is_taken(id)).unwrap_or_default()
    }

    /// An id for the files with these digests. It is longer, so that other content does not get it.
    pub fn of_files(digests: &[String]) -> Self {
        let digests: Vec<_> = digests.iter().map(String::as_str).collect();
        Self(format!("f0{}", digest(&digests, 12)))
    }
}

impl From<&CommentId> for FindingId {
    fn from(first_comment: &CommentId) -> Self {
        Self::new(first_comment.as_str())
    }
}

impl From<&CommentId> for PassId {
    fn from(review: &CommentId) -> Self {
        Self::new(review.as_str())
    }
}
