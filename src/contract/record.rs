//! A run's record: enough to decide it again without a network or a model. It is also the state
//! that passes between workflow steps.

use std::{borrow::Cow, collections::BTreeMap, fmt::Display};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{conclusion::Conclusion, snapshot::Snapshot};
use crate::{
    base::{
        error::{Code, Error, Result},
        json::{self, Loose, encode},
        text::secrets::{redact_json, redact_shapes},
    },
    domain::{
        evidence::{CallId, Evidence, Filed, ModelRun, MovedChange, Shown, Usage},
        fix::{FixCommit, FixPatches, Fixing, HeadFile, Obstacle, ReviewOfFixes},
        pull::Pull,
        request::Request,
        snapshot,
    },
    review::conclusion,
};

/// The version that is written. Every earlier one is read too.
const VERSION: u64 = 2;

/// A record, read.
pub struct Record {
    pub snapshot: snapshot::Snapshot,
    pub evidence: Evidence,
    /// Empty unless the run is a `/pavo fix`.
    pub fixing: Fixing,
    /// What was concluded, as the Pavo of the time wrote it. Null if the run ended before that.
    pub conclusion: Value,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredRecord {
    #[serde(skip_deserializing)]
    pavo_record: u64,
    snapshot: Snapshot,
    evidence: StoredEvidence,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixing: Option<StoredFixing>,
    conclusion: Value,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredFixing {
    files: BTreeMap<String, HeadFile>,
    reviews: Vec<StoredReviewOfFixes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    commit: Option<FixCommit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<Obstacle>,
    patches: FixPatches,
}

#[derive(Serialize, Deserialize)]
struct StoredReviewOfFixes {
    snapshot: Snapshot,
    evidence: StoredEvidence,
}

/// The evidence in a record. `pavo eval --save` writes it by itself.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredEvidence {
    answers: BTreeMap<CallId, StoredCall>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    skipped: BTreeMap<CallId, Error>,
    sources: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reason_saved_for: Vec<String>,
    latest: Option<Pull>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moved_to: Option<MovedChange>,

    /// Version 1 has these two in place of `answers`. Its runs are one for each part of the change,
    /// or the one of a reply.
    #[serde(skip_serializing)]
    runs: Vec<StoredCall>,
    #[serde(skip_serializing)]
    verification: Option<VerificationOfVersion1>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredCall {
    files: Vec<String>,
    findings: Vec<usize>,
    answer: Option<Value>,
    failure: Option<Error>,
    usage: Usage,
}

#[derive(Deserialize)]
struct VerificationOfVersion1 {
    findings: Vec<usize>,
    run: StoredCall,
}

impl Record {
    /// The state for a later step of the same job. It holds none of the run's tokens, since those
    /// never reach Rust's data.
    pub fn write_state(snapshot: &snapshot::Snapshot, evidence: &Evidence) -> String {
        to_json(snapshot, evidence, None, None).to_string()
    }

    /// A record for people to pass around: also without what looks like a secret in the change.
    pub fn write_shareable(
        snapshot: &snapshot::Snapshot,
        evidence: &Evidence,
        fixing: Option<&Fixing>,
        conclusion: Option<&conclusion::Conclusion>,
    ) -> String {
        let mut record = to_json(snapshot, evidence, fixing, conclusion);
        redact_json(&mut record, &|text| {
            if let Cow::Owned(redacted) = redact_shapes(text) {
                *text = redacted;
            }
        });
        record.to_string()
    }

    /// `name` is the file's, for errors.
    pub fn read(name: &str, text: &str) -> Result<Self> {
        let record: Value = json::parse(text).map_err(|error| not_a_record(name, error))?;
        let Some(version) = record["pavo_record"].whole() else {
            return Err(not_a_record(name, "it has no `pavo_record`"));
        };
        if !(1..=VERSION).contains(&version) {
            return Err(Code::Record.error(format!(
                "{name} has version {version}, and this Pavo reads up to {VERSION}. Update Pavo."
            )));
        }

        let stored =
            StoredRecord::deserialize(record).map_err(|error| not_a_record(name, error))?;
        let snapshot = snapshot::Snapshot::from(stored.snapshot);
        Ok(Self {
            evidence: stored.evidence.into_evidence(&snapshot.run.request),
            snapshot,
            fixing: stored.fixing.unwrap_or_default().into(),
            conclusion: stored.conclusion,
        })
    }
}

fn to_json(
    snapshot: &snapshot::Snapshot,
    evidence: &Evidence,
    fixing: Option<&Fixing>,
    conclusion: Option<&conclusion::Conclusion>,
) -> Value {
    encode(&StoredRecord {
        pavo_record: VERSION,
        snapshot: snapshot.into(),
        evidence: evidence.into(),
        fixing: fixing.map(StoredFixing::from),
        conclusion: encode(&conclusion.map(Conclusion::from)),
    })
}

fn not_a_record(name: &str, cause: impl Display) -> Error {
    Code::Record.error(format!(
        "{name} is not a record of a Pavo run: {cause}. Use the file named by the action's output \
         `record`."
    ))
}

impl StoredEvidence {
    /// Whether a saved file holds this, and not one bare answer.
    pub fn is_in(saved: &Value) -> bool {
        saved.get("answers").or(saved.get("runs")).is_some()
    }

    pub fn into_evidence(self, request: &Request) -> Evidence {
        let mut calls = self.answers;
        for (part, call) in self.runs.into_iter().enumerate() {
            let id = match request.question() {
                Some(_) => CallId::Reply,
                None => CallId::review(part),
            };
            calls.insert(id, call);
        }
        if let Some(VerificationOfVersion1 { findings, run }) = self.verification {
            calls.insert(CallId::Verify, StoredCall { findings, ..run });
        }

        let answers = calls.into_iter().map(|(id, call)| (id, call.into()));
        Evidence {
            answers: answers.collect(),
            skipped: self.skipped,
            sources: self.sources,
            reason_saved_for: self.reason_saved_for,
            latest: self.latest,
            moved_to: self.moved_to,
            ..Evidence::default()
        }
    }

    /// Saved answers are for a repository that is still there, so they need no copies of its files.
    pub fn without_sources(self) -> Self {
        Self {
            sources: BTreeMap::new(),
            ..self
        }
    }
}

impl From<&Evidence> for StoredEvidence {
    fn from(evidence: &Evidence) -> Self {
        let answers = evidence.answers.iter();
        Self {
            answers: answers.map(|(id, filed)| (*id, filed.into())).collect(),
            skipped: evidence.skipped.clone(),
            sources: evidence.sources.clone(),
            reason_saved_for: evidence.reason_saved_for.clone(),
            latest: evidence.latest.clone(),
            moved_to: evidence.moved_to.clone(),
            ..Self::default()
        }
    }
}

impl From<StoredCall> for Filed {
    fn from(call: StoredCall) -> Self {
        let answer = match call.failure {
            Some(failure) => Err(failure),
            None => Ok(call.answer.unwrap_or_default()),
        };
        Self {
            shown: Shown {
                files: call.files,
                findings: call.findings,
            },
            run: ModelRun {
                answer,
                usage: call.usage,
            },
        }
    }
}

impl From<&Filed> for StoredCall {
    fn from(filed: &Filed) -> Self {
        Self {
            files: filed.shown.files.clone(),
            findings: filed.shown.findings.clone(),
            answer: filed.run.answer.as_ref().ok().cloned(),
            failure: filed.run.answer.as_ref().err().cloned(),
            usage: filed.run.usage.clone(),
        }
    }
}

impl From<&Fixing> for StoredFixing {
    fn from(fixing: &Fixing) -> Self {
        let review = |it: &ReviewOfFixes| StoredReviewOfFixes {
            snapshot: (&it.snapshot).into(),
            evidence: (&it.evidence).into(),
        };
        Self {
            files: fixing.files.clone(),
            reviews: fixing.reviews.iter().map(review).collect(),
            commit: fixing.commit.clone().and_then(Result::ok),
            obstacle: fixing.commit.clone().and_then(Result::err),
            patches: fixing.patches.clone(),
        }
    }
}

impl From<StoredFixing> for Fixing {
    fn from(stored: StoredFixing) -> Self {
        let review = |it: StoredReviewOfFixes| ReviewOfFixes {
            snapshot: it.snapshot.into(),
            evidence: it.evidence.into_evidence(&Request::of_a_push()),
        };
        Self {
            files: stored.files,
            reviews: stored.reviews.into_iter().map(review).collect(),
            commit: stored.commit.map(Ok).or(stored.obstacle.map(Err)),
            patches: stored.patches,
        }
    }
}
