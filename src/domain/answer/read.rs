//! Reads the model's JSON. Reading is more lenient than the schema, because the module accepts
//! answers from any model, and one malformed finding must cost no other.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use super::{
    Claim, DefectRuling, Edit, FixAnswer, JudgeAnswer, Judgement, Opinion, ProposedFix,
    ReplyAnswer, ReviewAnswer, VerifyAnswer,
};
use crate::{
    base::{
        error::{Code, Error, Result},
        json::{self, Loose},
        limits, paths,
        text::{Untrusted, invisible::reveal, normalized, without_bom},
    },
    domain::{
        ids::FindingId,
        overview::{Brief, KeyPlace},
        severity::Severity,
    },
};

/// A kind of answer.
pub trait Answer: Sized {
    /// The JSON Schema that the model is given for it.
    const SCHEMA: &str;

    fn read(answer: &Value) -> Result<Self>;
}

/// An answer given as text, bare or in one fenced block.
pub fn from_text(text: &str) -> Result<Value> {
    let fix = "Ask the model for fewer findings.";
    limits::within("The answer", text.len(), limits::ANSWER_BYTES, fix)?;

    let text = without_bom(text).trim();
    json::parse(inside_fence(text).unwrap_or(text)).map_err(|error| {
        Code::Answer.error(format!(
            "The answer is not JSON: {error}. Pass the model's JSON object alone."
        ))
    })
}

/// A model that works in the folder `checkout` may name files by their absolute paths.
pub fn with_relative_paths(mut answer: Value, checkout: &str) -> Value {
    for finding in items_mut(&mut answer, "comments") {
        make_relative(finding, checkout);
    }
    let brief = answer.get_mut("brief").into_iter();
    for place in brief.flat_map(|brief| items_mut(brief, "read_first")) {
        make_relative(place, checkout);
    }
    for edit in items_mut(&mut answer, "fixes").flat_map(|fix| items_mut(fix, "edits")) {
        make_relative(edit, checkout);
    }
    answer
}

fn items_mut<'v>(
    object: &'v mut Value,
    list: &str,
) -> impl Iterator<Item = &'v mut Value> + use<'v> {
    let items = object.get_mut(list).and_then(Value::as_array_mut);
    items.into_iter().flatten()
}

fn make_relative(item: &mut Value, checkout: &str) {
    let inside = item["path"].text().strip_prefix(checkout);
    if let Some(relative) = inside.and_then(|rest| rest.strip_prefix(['/', '\\'])) {
        item["path"] = relative.into();
    }
}

fn inside_fence(text: &str) -> Option<&str> {
    let (_label, rest) = text.strip_prefix("```")?.split_once('\n')?;
    rest.strip_suffix("```")
}

impl Answer for ReviewAnswer {
    const SCHEMA: &str = include_str!("../../../schemas/review.json");

    fn read(answer: &Value) -> Result<Self> {
        let Some(comments) = answer["comments"].as_array() else {
            return Err(missing("list `comments`", "review"));
        };
        if comments.len() > limits::FINDINGS {
            return Err(Code::Limit.error(format!(
                "The answer has {} findings, over the limit of {}.",
                comments.len(),
                limits::FINDINGS
            )));
        }
        let ids = |field: &str| answer[field].items().filter_map(finding_id).collect();
        Ok(Self {
            summary: prose(&answer["summary"]).unwrap_or_default(),
            news: prose(&answer["news"]),
            brief: brief(&answer["brief"]),
            verdict: variant(&answer["verdict"]).unwrap_or(Opinion::Comment),
            comments: comments.iter().map(Claim::read).collect(),
            resolved_comment_ids: ids("resolved_comment_ids"),
            answered_comment_ids: ids("answered_comment_ids"),
        })
    }
}

/// No verdict rests on a brief, so what cannot be read of one is left out.
fn brief(brief: &Value) -> Option<Brief> {
    let notes = |field: &str| {
        let list_or_one = brief[field].items().chain([&brief[field]]);
        list_or_one.filter_map(prose).collect()
    };
    brief.is_object().then(|| Brief {
        read_first: brief["read_first"].items().filter_map(key_place).collect(),
        interfaces: notes("interfaces"),
        mechanical: notes("mechanical"),
        assumptions: notes("assumptions"),
        walkthrough: prose(&brief["walkthrough"]).unwrap_or_default(),
    })
}

fn key_place(place: &Value) -> Option<KeyPlace> {
    Some(KeyPlace {
        path: paths::join("", place["path"].text())?,
        line: place["line"].number(),
        why: prose(&place["why"])?,
        code: String::new(),
    })
}

impl Claim {
    /// Never fails: what cannot be read is marked as malformed, and is accounted for later.
    pub fn read(claim: &Value) -> Self {
        let path = claim["path"].text();
        let severity = variant(&claim["severity"]);
        let confidence = percentage(&claim["confidence"]);
        let body = prose(&claim["body"]);

        let lacks_confidence = confidence.is_none() && severity != Some(Severity::Praise);
        let malformed = path.is_empty() || severity.is_none() || lacks_confidence || body.is_none();
        Self {
            path: path.to_owned(),
            line: claim["line"].number().unwrap_or(0),
            side: variant(&claim["side"]),
            start_line: claim["start_line"].number().filter(|&line| line > 0),
            start_side: variant(&claim["start_side"]),
            quote: prose(&claim["quote"]),
            // What cannot be read might have been serious.
            severity: severity.unwrap_or(Severity::Warning),
            category: variant(&claim["category"]),
            confidence: confidence.unwrap_or(0),
            title: prose(&claim["title"]),
            // With the JSON in its place, a person can still see what the model meant.
            body: body.unwrap_or_else(|| reveal(&claim.to_string()).into()),
            suggestion: claim["suggestion"].as_str().map(Untrusted::from),
            fix_prompt: prose(&claim["fix_prompt"]),
            same_as: finding_id(&claim["same_as"]),
            malformed,
        }
    }
}

impl Answer for VerifyAnswer {
    const SCHEMA: &str = include_str!("../../../schemas/verify.json");

    fn read(answer: &Value) -> Result<Self> {
        let Some(verdicts) = answer["verdicts"].as_array() else {
            return Err(missing("list `verdicts`", "verify"));
        };
        Ok(Self {
            verdicts: verdicts.iter().filter_map(judgement).collect(),
        })
    }
}

fn judgement(item: &Value) -> Option<Judgement> {
    Some(Judgement {
        index: item["index"].number()?,
        verdict: variant(&item["verdict"])?,
        note: prose(&item["note"]).unwrap_or_default(),
    })
}

impl Answer for ReplyAnswer {
    const SCHEMA: &str = include_str!("../../../schemas/reply.json");

    fn read(answer: &Value) -> Result<Self> {
        Ok(Self {
            body: prose(&answer["body"]).ok_or_else(|| missing("text `body`", "reply"))?,
            resolve_thread: answer["resolve_thread"].is_true(),
            withdraw: answer["withdraw"].as_bool(),
            remember: prose(&answer["remember"]),
            suggestion: answer["suggestion"].as_str().map(Untrusted::from),
        })
    }
}

impl Answer for FixAnswer {
    const SCHEMA: &str = include_str!("../../../schemas/fix.json");

    fn read(answer: &Value) -> Result<Self> {
        let Some(fixes) = answer["fixes"].as_array() else {
            return Err(missing("list `fixes`", "fix"));
        };
        Ok(Self {
            fixes: fixes.iter().filter_map(proposed_fix).collect(),
        })
    }
}

/// One edit that cannot be read costs the whole fix, since the others may depend on it.
fn proposed_fix(item: &Value) -> Option<ProposedFix> {
    let mut edits: Vec<Edit> = match &item["edits"] {
        Value::Null => Vec::new(),
        edits => Deserialize::deserialize(edits).ok()?,
    };
    for edit in &mut edits {
        // One that leads outside stays as it is, and is refused by that name.
        if let Some(path) = paths::join("", &edit.path) {
            edit.path = path;
        }
    }
    Some(ProposedFix {
        id: finding_id(&item["id"])?,
        edits,
        note: prose(&item["note"]),
    })
}

impl Answer for JudgeAnswer {
    const SCHEMA: &str = include_str!("../../../schemas/judge.json");

    fn read(answer: &Value) -> Result<Self> {
        let Some(defects) = answer["defects"].as_array() else {
            return Err(missing("list `defects`", "judge"));
        };
        Ok(Self {
            defects: defects.iter().filter_map(defect_ruling).collect(),
        })
    }
}

fn defect_ruling(item: &Value) -> Option<DefectRuling> {
    let findings = item["findings"].as_array()?.iter().map(Loose::number);
    Some(DefectRuling {
        index: item["index"].number()?,
        reason: prose(&item["reason"]).unwrap_or_default(),
        introduced: item["introduced"].as_bool()?,
        findings: findings.collect::<Option<_>>()?,
    })
}

fn missing(field: &str, schema: &str) -> Error {
    Code::Answer.error(format!(
        "The answer has no {field}. It must follow schemas/{schema}.json."
    ))
}

/// An enum's variant, in any letter case.
fn variant<T: DeserializeOwned>(value: &Value) -> Option<T> {
    let name = value.text().trim();
    [name.to_lowercase(), name.to_uppercase()]
        .into_iter()
        .find_map(|spelling| serde_json::from_value(spelling.into()).ok())
}

/// A text that is not blank. Its invisible characters are marked now, so that no output has them.
fn prose(value: &Value) -> Option<Untrusted> {
    let text = Untrusted::from(reveal(&normalized(value.as_str()?)));
    (!text.is_blank()).then_some(text)
}

fn finding_id(value: &Value) -> Option<FindingId> {
    Some(FindingId::new(value.id()?.to_lowercase()))
}

fn percentage(value: &Value) -> Option<u32> {
    let stated = value
        .as_f64()
        .or_else(|| value.text().trim().parse().ok())?;
    // A fraction such as 0.9 is a probability. So is 1: to take it for 1% would drop a finding of
    // which the model is certain.
    let percent = if stated <= 1.0 {
        stated * 100.0
    } else {
        stated
    };
    (0.0..=100.0)
        .contains(&percent)
        .then_some(percent.round() as u32)
}
