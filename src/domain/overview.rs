//! What the model says of a change as a whole. Each pass is shown that of the one before, and brings
//! it up to date, so it stays true although the model sees only what is new.
//!
//! Markers store these types. A field may be added, with a default; none may change its name or
//! meaning. A brief is also part of the model's answer, so its doc comments are part of the prompt.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::base::{json::is_default, text::Untrusted};

/// What a change does, and what its next reader should know.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Overview {
    pub summary: Untrusted,
    #[serde(default, skip_serializing_if = "is_default")]
    pub brief: Brief,
    /// A digest of the paths that the change had when the model said so.
    #[serde(default, skip_serializing_if = "is_default")]
    pub files: String,
}

/// For the person who reviews the change next. Omit each field that has nothing to say.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Brief {
    /// The few places that most need a person's judgement, the most important first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub read_first: Vec<KeyPlace>,
    /// Each change to a public interface or to stored data, in one sentence.
    #[serde(default, skip_serializing_if = "is_default")]
    pub interfaces: Vec<Untrusted>,
    /// Each part of the diff that can be skimmed, and why, in a few words.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mechanical: Vec<Untrusted>,
    /// Each fact that the review relies on and that could not be checked, in one sentence.
    #[serde(default, skip_serializing_if = "is_default")]
    pub assumptions: Vec<Untrusted>,
    /// Markdown. Only if the viewpoint `walkthrough` asks for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub walkthrough: Untrusted,
}

/// A place to read first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct KeyPlace {
    /// The file's path as the diff shows it.
    pub path: String,
    /// The number of the R line at which to start.
    #[serde(default, skip_serializing_if = "is_default")]
    pub line: Option<u32>,
    /// What there is to judge there, in one sentence.
    pub why: Untrusted,
    /// A digest of that line's code, by which it is found again. Pavo adds it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(skip)]
    pub code: String,
}

impl Overview {
    /// As a marker stores it.
    pub fn as_if_posted(&self) -> Self {
        let Self { summary, brief, .. } = self;
        let all = |notes: &[Untrusted]| notes.iter().map(Untrusted::as_if_posted).collect();
        let place = |place: &KeyPlace| KeyPlace {
            why: place.why.as_if_posted(),
            ..place.clone()
        };
        Self {
            summary: summary.as_if_posted(),
            brief: Brief {
                read_first: brief.read_first.iter().map(place).collect(),
                interfaces: all(&brief.interfaces),
                mechanical: all(&brief.mechanical),
                assumptions: all(&brief.assumptions),
                walkthrough: brief.walkthrough.as_if_posted(),
            },
            files: self.files.clone(),
        }
    }

    /// Only what the model has said, without Pavo's digests.
    pub fn as_answered(&self) -> Self {
        let mut overview = self.clone();
        overview.files.clear();
        for place in &mut overview.brief.read_first {
            place.code.clear();
        }
        overview
    }
}
