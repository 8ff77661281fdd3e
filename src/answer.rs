//! What the model returns. The doc comments are the schema's descriptions, which the model reads.
//!
//! Reading is more lenient than the schema, and one malformed finding costs no other.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    diff::Side,
    error::{Code, Result},
    json::Loose,
    limits,
    text::Untrusted,
};

/// What follows if the finding is ignored.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Praise,
    Suggestion,
    Warning,
    Critical,
}

impl Severity {
    pub const ALL: [Self; 4] = [
        Self::Critical,
        Self::Warning,
        Self::Suggestion,
        Self::Praise,
    ];

    pub fn name(self) -> &'static str {
        ["praise", "suggestion", "warning", "critical"][self as usize]
    }

    pub fn emoji(self) -> &'static str {
        ["👍", "🔵", "🟡", "🔴"][self as usize]
    }

    /// Serious findings withhold approval.
    pub fn is_serious(self) -> bool {
        self >= Self::Warning
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Bug,
    Security,
    Performance,
    Design,
    Style,
    Test,
    Docs,
}

impl Category {
    pub fn name(self) -> &'static str {
        [
            "bug",
            "security",
            "performance",
            "design",
            "style",
            "test",
            "docs",
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Opinion {
    Approve,
    Comment,
}

/// An id as shown under "Earlier findings".
#[derive(JsonSchema)]
#[schemars(untagged, inline)]
#[expect(dead_code, reason = "only its schema is used")]
enum Id {
    Text(String),
    Number(u64),
}

/// A review of the change.
#[derive(Debug, JsonSchema)]
pub struct ReviewAnswer {
    /// What the change does. No counts and no list of findings.
    pub summary: Untrusted,
    /// `approve` if you could judge the change, whatever you found. `comment` if you could not.
    pub verdict: Opinion,
    pub comments: Vec<Claim>,
    /// Earlier findings that you checked at the head and found fixed.
    #[schemars(with = "Option<Vec<Id>>")]
    pub resolved_comment_ids: Vec<String>,
    /// Open earlier findings to which the author replied with a reason for leaving the code as it is.
    #[schemars(with = "Option<Vec<Id>>")]
    pub answered_comment_ids: Vec<String>,
}

/// One finding, as the model states it.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Claim {
    /// The file's path as the diff shows it.
    pub path: String,
    /// The number of the anchored line, or of the last line of a range.
    pub line: u32,
    /// RIGHT for an R line, LEFT for an L line.
    pub side: Option<Side>,
    /// The first line of a range inside one hunk. Omit for a single line.
    pub start_line: Option<u32>,
    pub start_side: Option<Side>,
    /// The code of all the anchored lines, copied exactly, without numbers and signs.
    pub quote: Option<Untrusted>,
    pub severity: Severity,
    pub category: Option<Category>,
    /// How much of the finding you checked.
    #[schemars(range(max = 100))]
    pub confidence: u32,
    /// The conclusion first, then what breaks, when and for whom.
    pub body: Untrusted,
    /// The exact replacement of the anchored lines. An empty string deletes them. Omit if there is none.
    pub suggestion: Option<Untrusted>,
    /// For a larger fix: instructions that a coding agent can follow with no other context.
    pub fix_prompt: Option<Untrusted>,
    /// The earlier finding that is about this same problem.
    #[schemars(with = "Option<Id>")]
    pub same_as: Option<String>,
    #[serde(skip)]
    pub malformed: bool,
}

/// The outcome of trying to refute each finding.
#[derive(Debug, JsonSchema)]
pub struct VerifyAnswer {
    pub verdicts: Vec<Judgement>,
}

#[derive(Debug, JsonSchema)]
pub struct Judgement {
    /// The finding's index as shown, from 0.
    pub index: u32,
    pub verdict: Ruling,
    /// The evidence, in a sentence or two.
    pub note: Untrusted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    Confirmed,
    Refuted,
    Uncertain,
}

/// A reply in a thread.
#[derive(Debug, JsonSchema)]
pub struct ReplyAnswer {
    /// The reply, in Markdown.
    pub body: Untrusted,
    /// You checked the code at the head, and the finding is fixed.
    pub resolve_thread: bool,
    /// The finding was wrong.
    pub withdraw: Option<bool>,
    /// A lasting rule that the person asked you to follow. Omit otherwise.
    pub remember: Option<Untrusted>,
}

/// The JSON Schemas that the model is given, generated from the types above.
pub mod schema {
    pub const REVIEW: &str = include_str!("../schemas/review.json");
    pub const VERIFY: &str = include_str!("../schemas/verify.json");
    pub const REPLY: &str = include_str!("../schemas/reply.json");
}

/// An answer given as text, bare or in one fenced block.
pub fn from_text(text: &str) -> Result<Value> {
    limits::within(
        "The answer",
        text.len(),
        limits::ANSWER_BYTES,
        "Ask the model for fewer findings.",
    )?;
    let text = crate::text::without_bom(text).trim();
    let fenced = text
        .strip_prefix("```")
        .and_then(|rest| rest.split_once('\n')?.1.strip_suffix("```"));
    crate::json::parse(fenced.unwrap_or(text)).map_err(|error| {
        Code::Answer.error(format!(
            "The answer is not JSON: {error}. Pass the model's JSON object alone."
        ))
    })
}

fn lacks(field: &str, schema: &str) -> crate::Error {
    Code::Answer.error(format!(
        "The answer has no {field}. It must follow schemas/{schema}.json."
    ))
}

/// An enum's variant, in any letter case.
fn variant<T: serde::de::DeserializeOwned>(value: &Value) -> Option<T> {
    let name = value.text().trim();
    [name.to_lowercase(), name.to_uppercase()]
        .into_iter()
        .find_map(|name| serde_json::from_value(name.into()).ok())
}

fn prose(value: &Value) -> Option<Untrusted> {
    value
        .as_str()
        .map(Untrusted::from)
        .filter(|text| !text.is_blank())
}

fn number(value: &Value) -> Option<u32> {
    value.whole()?.try_into().ok()
}

impl ReviewAnswer {
    pub fn read(answer: &Value) -> Result<Self> {
        let comments = answer["comments"]
            .as_array()
            .ok_or_else(|| lacks("list `comments`", "review"))?;
        if comments.len() > limits::FINDINGS {
            let (given, limit) = (comments.len(), limits::FINDINGS);
            return Err(Code::Limit.error(format!(
                "The answer has {given} findings, over the limit of {limit}."
            )));
        }
        let ids = |field: &str| {
            answer[field]
                .items()
                .filter_map(Loose::id)
                .map(|id| id.to_lowercase())
                .collect()
        };
        Ok(Self {
            summary: answer["summary"].text().into(),
            verdict: variant(&answer["verdict"]).unwrap_or(Opinion::Comment),
            comments: comments.iter().map(Claim::read).collect(),
            resolved_comment_ids: ids("resolved_comment_ids"),
            answered_comment_ids: ids("answered_comment_ids"),
        })
    }
}

impl Claim {
    pub fn read(claim: &Value) -> Self {
        let (severity, body) = (variant(&claim["severity"]), prose(&claim["body"]));
        let confidence = claim["confidence"]
            .as_f64()
            .or_else(|| claim["confidence"].text().trim().parse().ok());
        // A fraction such as 0.9 is a probability.
        let confidence = confidence
            .map(|n| if n < 1.0 { n * 100.0 } else { n })
            .filter(|n| (0.0..=100.0).contains(n));
        let path = claim["path"].text().to_owned();
        let unrated = confidence.is_none() && severity != Some(Severity::Praise);
        Self {
            malformed: severity.is_none() || body.is_none() || unrated || path.is_empty(),
            path,
            line: number(&claim["line"]).unwrap_or(0),
            side: variant(&claim["side"]),
            start_line: number(&claim["start_line"]).filter(|&line| line > 0),
            start_side: variant(&claim["start_side"]),
            quote: prose(&claim["quote"]),
            // What cannot be read might have been serious.
            severity: severity.unwrap_or(Severity::Warning),
            category: variant(&claim["category"]),
            confidence: confidence.unwrap_or(0.0) as u32,
            body: body.unwrap_or_else(|| claim.to_string().into()),
            suggestion: claim["suggestion"].as_str().map(Untrusted::from),
            fix_prompt: prose(&claim["fix_prompt"]),
            same_as: claim["same_as"].id().map(|id| id.to_lowercase()),
        }
    }
}

impl VerifyAnswer {
    pub fn read(answer: &Value) -> Result<Self> {
        let verdicts = answer["verdicts"]
            .as_array()
            .ok_or_else(|| lacks("list `verdicts`", "verify"))?;
        let judgement = |item: &Value| {
            let (index, verdict) = (number(&item["index"])?, variant(&item["verdict"])?);
            Some(Judgement {
                index,
                verdict,
                note: item["note"].text().into(),
            })
        };
        Ok(Self {
            verdicts: verdicts.iter().filter_map(judgement).collect(),
        })
    }
}

impl ReplyAnswer {
    pub fn read(answer: &Value) -> Result<Self> {
        Ok(Self {
            body: prose(&answer["body"]).ok_or_else(|| lacks("text `body`", "reply"))?,
            resolve_thread: answer["resolve_thread"].is_true(),
            withdraw: answer["withdraw"].as_bool(),
            remember: prose(&answer["remember"]),
        })
    }
}
