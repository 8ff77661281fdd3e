//! A finding is never removed. It ends inline, folded or dropped, with a reason.

use schemars::JsonSchema;
use serde::Serialize;

use super::{anchor::Anchor, suggestion::Flaw};
use crate::{
    answer::{Claim, Ruling, Severity},
    order::OrderBy,
    text::Untrusted,
};

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Finding {
    /// As the model stated it, but for the path, which follows renames, and the suggestion, which is checked.
    #[serde(flatten)]
    pub claim: Claim,
    /// Where it really sits in the diff.
    pub anchor: Option<Anchor>,
    /// The anchored lines.
    pub code: Vec<String>,
    pub fate: Fate,
    /// Why its suggestion was removed.
    pub suggestion_flaw: Option<Flaw>,
    /// What the verifier made of it.
    pub ruling: Option<Ruling>,
    pub ruling_note: Option<Untrusted>,
    /// It was admitted by the exception to a closed list.
    pub exception: bool,
    /// The id by which it can be settled, if it is folded and remembered.
    pub id: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "kind", content = "reason", rename_all = "snake_case")]
pub enum Fate {
    /// It opens a thread: on its anchor or, without one, on a whole file.
    Inline,
    /// It stands whole in the review's body.
    Folded(Reason),
    /// It appears only in the step summary.
    Dropped(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Malformed,
    LowConfidence,
    /// Another finding of this pass says the same.
    Duplicate,
    /// An earlier finding says the same.
    Repeat,
    /// An earlier finding says the same, as something less serious.
    Escalated,
    /// The re-review policy does not admit it.
    Policy,
    BelowSeverity,
    IgnoredFile,
    OffDiff,
    QuoteNotFound,
    OverLimit,
    Refuted,
    Uncertain,
    /// GitHub refused its anchor.
    Refused,
}

impl Finding {
    pub fn new(claim: Claim) -> Self {
        let fate = if claim.malformed {
            Fate::Dropped(Reason::Malformed)
        } else {
            Fate::Inline
        };
        let (ruling, ruling_note) = (None, None);
        Self {
            claim,
            anchor: None,
            code: Vec::new(),
            fate,
            suggestion_flaw: None,
            ruling,
            ruling_note,
            exception: false,
            id: None,
        }
    }

    pub fn line(&self) -> u32 {
        self.anchor.map_or(self.claim.line, |anchor| anchor.line)
    }

    /// Its first and last line.
    pub fn lines(&self) -> (u32, u32) {
        (
            self.anchor.map_or(self.claim.line, Anchor::first),
            self.line(),
        )
    }

    pub fn is_dropped(&self) -> bool {
        matches!(self.fate, Fate::Dropped(_))
    }

    /// It is posted and not refuted.
    pub fn counts(&self) -> bool {
        !self.is_dropped() && self.fate != Fate::Folded(Reason::Refuted)
    }

    /// It counts, and is serious.
    pub fn stands(&self) -> bool {
        self.counts() && self.claim.severity.is_serious()
    }

    /// Folds it, unless an earlier check has already decided.
    pub fn fold(&mut self, reason: Reason) {
        if self.fate == Fate::Inline {
            self.fate = Fate::Folded(reason);
        }
    }
}

/// The findings that are not dropped, the most serious and best checked first.
pub fn by_priority(findings: &mut [Finding]) -> Vec<&mut Finding> {
    let mut live: Vec<_> = findings
        .iter_mut()
        .filter(|finding| !finding.is_dropped())
        .collect();
    live.order_by(|finding| std::cmp::Reverse((finding.claim.severity, finding.claim.confidence)));
    live
}

/// How many findings count at each severity, the most serious first.
pub fn tally(findings: &[Finding]) -> [(Severity, usize); 4] {
    let of = |severity| {
        findings
            .iter()
            .filter(|f| f.counts() && f.claim.severity == severity)
            .count()
    };
    Severity::ALL.map(|severity| (severity, of(severity)))
}
