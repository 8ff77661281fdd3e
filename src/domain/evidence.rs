//! What came back after the snapshot was taken: the model's answers, filed under the ids of their
//! calls, and a last look at the pull request.

use std::{collections::BTreeMap, fmt, num::NonZeroUsize};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    answer::{Answer, ReplyAnswer},
    ids::CommitId,
    pull::Pull,
};
use crate::base::error::Result;

#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub answers: BTreeMap<CallId, Filed>,
    /// Files at the head in which there are suggestions, so that those can be checked beyond their
    /// hunk.
    pub sources: BTreeMap<String, String>,
    /// The pull request as it was read again just before posting.
    pub latest: Option<Pull>,
    /// Its change then, if either branch had moved since the snapshot.
    pub moved_to: Option<MovedChange>,
}

/// The change of a pull request whose branches moved during a run. Records hold it as it is here.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct MovedChange {
    /// The merge base.
    pub base: CommitId,
    /// The diff, if the head is another, has been reviewed and could be fetched.
    pub patch: Option<String>,
}

/// Names a call to the model within one run, and tells its role. Records hold it as text, such as
/// `review`, `review-2` for the second part, or `verify`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum CallId {
    /// Review one part of the change. Parts count from 0.
    Review { part: usize },
    /// Try to refute the serious findings.
    Verify,
    /// Answer a comment.
    Reply,
    /// Compare the findings with the defects that are known. Its answer is no evidence of a review.
    Judge,
}

/// What a call's prompt showed. It is filed with the answer, which means nothing without it.
#[derive(Clone, Debug, Default)]
pub struct Shown {
    /// The files that the model was to review.
    pub files: Vec<String>,
    /// The indexes of the findings that it was to verify, in the prompt's order.
    pub findings: Vec<usize>,
}

/// A call that is over.
#[derive(Clone, Debug)]
pub struct Filed {
    pub shown: Shown,
    pub run: ModelRun,
}

/// How one call went.
#[derive(Clone, Debug)]
pub struct ModelRun {
    /// The model's JSON, or why there is none.
    pub answer: Result<Value>,
    pub usage: Usage,
}

/// What calls have cost. Records and the command line's JSON hold it as it is here.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Usage {
    /// The models that really answered.
    pub models: Vec<String>,
    pub input_tokens: u64,
    pub output_tokens: u64,
    /// In US dollars at list prices.
    pub cost: f64,
}

impl fmt::Display for CallId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Review { part: 0 } => formatter.write_str("review"),
            Self::Review { part } => write!(formatter, "review-{}", part + 1),
            Self::Verify => formatter.write_str("verify"),
            Self::Reply => formatter.write_str("reply"),
            Self::Judge => formatter.write_str("judge"),
        }
    }
}

impl From<CallId> for String {
    fn from(id: CallId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for CallId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let number_of_part = text.strip_prefix("review-").map(str::parse::<NonZeroUsize>);
        match (text.as_str(), number_of_part) {
            ("review", _) => Ok(Self::Review { part: 0 }),
            ("verify", _) => Ok(Self::Verify),
            ("reply", _) => Ok(Self::Reply),
            ("judge", _) => Ok(Self::Judge),
            (_, Some(Ok(number))) => Ok(Self::Review {
                part: number.get() - 1,
            }),
            _ => Err(format!("`{text}` names no call that this Pavo makes")),
        }
    }
}

impl Evidence {
    pub fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }

    /// The calls that reviewed the change, in the order of their parts.
    pub fn reviews(&self) -> impl Iterator<Item = &Filed> {
        self.answers
            .iter()
            .filter(|(id, _)| matches!(id, CallId::Review { .. }))
            .map(|(_, filed)| filed)
    }

    pub fn verification(&self) -> Option<&Filed> {
        self.answers.get(&CallId::Verify)
    }

    pub fn reply(&self) -> Result<ReplyAnswer> {
        match self.answers.get(&CallId::Reply) {
            Some(filed) => filed.run.read(),
            None => ModelRun::unanswered().read(),
        }
    }

    pub fn usage(&self) -> Usage {
        let mut total = Usage::default();
        for filed in self.answers.values() {
            total.add(&filed.run.usage);
        }
        total
    }
}

impl ModelRun {
    /// An answer, or a failure, that cost this run nothing.
    pub fn of(answer: Result<Value>) -> Self {
        Self {
            answer,
            usage: Usage::default(),
        }
    }

    /// A call for which nobody gave an answer or a reason. Reading it fails.
    pub fn unanswered() -> Self {
        Self::of(Ok(Value::Null))
    }

    /// The answer as an `A`, or why there is none.
    pub fn read<A: Answer>(&self) -> Result<A> {
        match &self.answer {
            Ok(answer) => A::read(answer),
            Err(failure) => Err(failure.clone()),
        }
    }
}

impl Usage {
    /// To a hundredth of a cent, as markers hold it.
    pub fn stored_cost(&self) -> f64 {
        (self.cost * 10_000.0).round() / 10_000.0
    }

    pub fn add(&mut self, other: &Self) {
        self.models.extend_from_slice(&other.models);
        self.models.sort();
        self.models.dedup();
        self.input_tokens += other.input_tokens;
        self.output_tokens += other.output_tokens;
        self.cost += other.cost;
    }
}
