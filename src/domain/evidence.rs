//! What came back after the snapshot was taken: the model's answers, filed under the ids of their
//! calls, and a last look at the pull request.

use std::{collections::BTreeMap, fmt, iter::Sum, num::NonZeroUsize};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    answer::{Answer, FixAnswer, ReplyAnswer},
    ids::CommitId,
    pull::Pull,
};
use crate::base::error::{Error, Result};

#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub answers: BTreeMap<CallId, Filed>,
    /// The further looks that were called for and never started, each with the reason.
    pub skipped: BTreeMap<CallId, Error>,
    /// Files at the head in which there are suggestions, so that those can be checked beyond their
    /// hunk.
    pub sources: BTreeMap<String, String>,
    /// The files for which the reason of this run's dismissal has been saved with the learnings.
    pub reason_saved_for: Vec<String>,
    /// The pull request as it was read again just before posting.
    pub latest: Option<Pull>,
    /// Its change then, if either branch had moved since the snapshot.
    pub moved_to: Option<MovedChange>,
    /// Pavo's own words, with which the review opens: the report of a `/pavo fix`.
    pub preface: String,
    /// What that has paid for before the calls of this review.
    pub other_usage: Usage,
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
/// `review`, `review-2` for the second part, `review-2-look-3` for its third look, or `verify`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum CallId {
    /// Review one part of the change.
    Review(Look),
    /// Try to refute the serious findings.
    Verify,
    /// Answer a comment.
    Reply,
    /// Write the edits that fix findings.
    Fix,
    /// Compare the findings with the defects that are known. Its answer is no evidence of a review.
    Judge,
}

/// One reading of one part of the change. All first looks come before any further one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Look {
    /// From 1.
    pub number: usize,
    /// From 0.
    pub part: usize,
}

/// What a call's prompt showed. It is filed with the answer, which means nothing without it.
#[derive(Clone, Debug, Default)]
pub struct Shown {
    /// The files that the model was to review, or those of the findings that it was to fix.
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

impl CallId {
    /// The first look at a part.
    pub fn review(part: usize) -> Self {
        Self::Review(Look { number: 1, part })
    }

    pub fn is_further_look(self) -> bool {
        matches!(self, Self::Review(look) if look.is_further())
    }
}

impl Look {
    /// Whether it is told what earlier ones have found, and asked what they missed.
    pub fn is_further(self) -> bool {
        self.number > 1
    }

    pub fn next(self) -> Self {
        Self {
            number: self.number + 1,
            ..self
        }
    }

    /// Reads what `Display` writes.
    fn parse(text: &str) -> Option<Self> {
        let (review, number) = text.split_once("-look-").unwrap_or((text, "1"));
        let part = match review {
            "review" => "1",
            _ => review.strip_prefix("review-")?,
        };
        Some(Self {
            number: number.parse::<NonZeroUsize>().ok()?.get(),
            part: part.parse::<NonZeroUsize>().ok()?.get() - 1,
        })
    }
}

impl fmt::Display for Look {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("review")?;
        if self.part > 0 {
            write!(formatter, "-{}", self.part + 1)?;
        }
        if self.is_further() {
            write!(formatter, "-look-{}", self.number)?;
        }
        Ok(())
    }
}

impl fmt::Display for CallId {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Review(look) => look.fmt(formatter),
            Self::Verify => formatter.write_str("verify"),
            Self::Reply => formatter.write_str("reply"),
            Self::Fix => formatter.write_str("fix"),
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
        match text.as_str() {
            "verify" => Ok(Self::Verify),
            "reply" => Ok(Self::Reply),
            "fix" => Ok(Self::Fix),
            "judge" => Ok(Self::Judge),
            other => Look::parse(other)
                .map(Self::Review)
                .ok_or_else(|| format!("`{text}` names no call that this Pavo makes")),
        }
    }
}

impl Evidence {
    pub fn has_answers(&self) -> bool {
        !self.answers.is_empty()
    }

    /// The calls that reviewed the change, in the order of their looks.
    pub fn reviews(&self) -> impl Iterator<Item = (Look, &Filed)> {
        self.answers.iter().filter_map(|(id, filed)| match id {
            CallId::Review(look) => Some((*look, filed)),
            CallId::Verify | CallId::Reply | CallId::Fix | CallId::Judge => None,
        })
    }

    pub fn verification(&self) -> Option<&Filed> {
        self.answers.get(&CallId::Verify)
    }

    pub fn reply(&self) -> Result<ReplyAnswer> {
        self.answer_to(CallId::Reply)
    }

    pub fn fixes(&self) -> Result<FixAnswer> {
        self.answer_to(CallId::Fix)
    }

    fn answer_to<A: Answer>(&self, call: CallId) -> Result<A> {
        match self.answers.get(&call) {
            Some(filed) => filed.run.read(),
            None => ModelRun::unanswered().read(),
        }
    }

    pub fn usage(&self) -> Usage {
        let of_answers = self.answers.values().map(|filed| &filed.run.usage);
        of_answers.chain([&self.other_usage]).cloned().sum()
    }

    /// The most that one call has cost.
    pub fn highest_cost(&self) -> f64 {
        let costs = self.answers.values().map(|filed| filed.run.usage.cost);
        costs.fold(0.0, f64::max)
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

impl Sum for Usage {
    fn sum<I: Iterator<Item = Self>>(usages: I) -> Self {
        let mut total = Self::default();
        usages.for_each(|usage| total.add(&usage));
        total
    }
}
