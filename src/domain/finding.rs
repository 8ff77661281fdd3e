//! A finding of this pass. It is never removed: it ends inline, folded or dropped, with a reason.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    answer::{Claim, Ruling},
    diff::{File, Side},
    evidence::Look,
    ids::FindingId,
    ledger::Original,
    pull::Thread,
    severity::Severity,
};
use crate::base::text::Untrusted;

#[derive(Clone, Debug)]
pub struct Finding {
    /// As the model stated it, but for the path, which follows renames, the suggestion, which is
    /// checked, and `same_as`, which Pavo decides.
    pub claim: Claim,
    /// The look whose answer holds it. Absent for one that Pavo adds itself.
    pub look: Option<Look>,
    /// The model that took that look.
    pub model: Option<String>,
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
    pub is_exception: bool,
    /// The short id by which commands name it, if it counts and is remembered.
    pub id: Option<FindingId>,
    /// Given if it is dropped as a repeat of this open finding, and must be remembered.
    pub kept_behind: Option<Original>,
}

/// Lines on one side of one hunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Anchor {
    pub side: Side,
    /// Absent for a single line, and otherwise less than `line`.
    pub start_line: Option<u32>,
    pub line: u32,
}

/// How a finding ends.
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

/// Why a finding opens no thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// It lacks a path, a severity, a confidence or a body.
    Malformed,
    /// It is below `min_confidence`.
    LowConfidence,
    /// It comes from a further look, of which only serious findings count.
    NotSerious,
    /// Another finding of this pass says the same.
    Duplicate,
    /// An earlier finding says the same.
    Repeat,
    /// An earlier finding says the same, as something less serious.
    Escalated,
    /// The re-review policy does not admit it.
    Policy,
    /// It is below `min_severity`.
    BelowSeverity,
    /// Its file is not reviewed.
    IgnoredFile,
    /// Its file or its lines are not in the diff.
    OffDiff,
    /// The code that it quotes is not in the diff.
    QuoteNotFound,
    /// The review has as many inline comments as it may.
    OverLimit,
    /// The verifier showed it to be wrong.
    Refuted,
    /// The verifier could neither confirm nor refute it.
    Uncertain,
    /// GitHub refused its anchor.
    Refused,
    /// Its code was replaced while the model was at work, and another run has reviewed that.
    Outdated,
}

/// Why a suggestion was removed. Its comment stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    NoChange,
    DeletedLines,
    RangeCut,
    DoublesNeighbour,
    Secret,
    TooLong,
    /// The model was not shown its lines as they are.
    NotShown,
    /// It could be read in more than one way, or is not just code.
    Unclear,
    /// It would add an invisible character, or might lose one.
    Invisible,
}

impl Reason {
    /// Whether a serious finding that is folded for this reason gets a thread after all, where the
    /// reviewer takes no commands. Only with a thread can it block there, or be settled.
    pub fn yields_to_the_need_for_a_thread(self) -> bool {
        match self {
            // These keep a review tidy, and say nothing against the finding.
            Self::OffDiff | Self::OverLimit | Self::BelowSeverity | Self::Escalated => true,

            Self::Malformed
            | Self::LowConfidence
            | Self::NotSerious
            | Self::Duplicate
            | Self::Repeat
            | Self::Policy
            | Self::IgnoredFile
            | Self::QuoteNotFound
            | Self::Refuted
            | Self::Uncertain
            | Self::Refused
            | Self::Outdated => false,
        }
    }

    /// Whether `pavo fix` applies the suggestion of a finding that is folded for this reason.
    pub fn allows_fixing(self) -> bool {
        match self {
            // A working tree has room for any number.
            Self::OverLimit => true,

            Self::Malformed
            | Self::LowConfidence
            | Self::NotSerious
            | Self::Duplicate
            | Self::Repeat
            | Self::Escalated
            | Self::Policy
            | Self::BelowSeverity
            | Self::IgnoredFile
            | Self::OffDiff
            | Self::QuoteNotFound
            | Self::Refuted
            | Self::Uncertain
            | Self::Refused
            | Self::Outdated => false,
        }
    }
}

impl Anchor {
    pub fn new(side: Side, first: u32, last: u32) -> Self {
        Self {
            side,
            start_line: (first < last).then_some(first),
            line: last,
        }
    }

    /// The lines of the head that a suggestion in `thread` would replace, if it can take one.
    pub fn of_thread(thread: &Thread) -> Option<Self> {
        let takes_one = thread.side == Side::Right && !thread.outdated;
        let last = thread.line.filter(|_| takes_one)?;
        let first = thread.start_line.unwrap_or(last);
        Some(Self::new(thread.side, first, last))
    }

    pub fn first(self) -> u32 {
        self.start_line.unwrap_or(self.line)
    }

    /// Whether one hunk of `file` shows all of its lines, as GitHub requires.
    /// <https://github.com/parkerbxyz/suggest-changes/issues/64>
    pub fn is_in(self, file: &File) -> bool {
        let hunk = file.hunk_at(self.side, self.line);
        let span = hunk.and_then(|hunk| hunk.span(self.side));
        span.is_some_and(|(first, _)| first <= self.first())
    }
}

impl Finding {
    pub fn new(claim: Claim, look: Option<Look>) -> Self {
        let fate = if claim.malformed {
            Fate::Dropped(Reason::Malformed)
        } else {
            Fate::Inline
        };
        Self {
            claim,
            look,
            model: None,
            anchor: None,
            code: Vec::new(),
            fate,
            suggestion_flaw: None,
            ruling: None,
            ruling_note: None,
            is_exception: false,
            id: None,
            kept_behind: None,
        }
    }

    /// Its last line: where it really sits or, without an anchor, where the model put it.
    pub fn line(&self) -> u32 {
        self.anchor.map_or(self.claim.line, |anchor| anchor.line)
    }

    /// Its first and last line.
    pub fn lines(&self) -> (u32, u32) {
        let first = self.anchor.map_or(self.claim.line, Anchor::first);
        (first, self.line())
    }

    /// Whether its lines and those of `other` have one in common.
    pub fn overlaps(&self, other: &Self) -> bool {
        let (first, last) = self.lines();
        let (other_first, other_last) = other.lines();
        self.claim.path == other.claim.path
            && self.side() == other.side()
            && first <= other_last
            && other_first <= last
    }

    /// The side of the diff on which it sits.
    pub fn side(&self) -> Side {
        let anchored = self.anchor.map(|anchor| anchor.side);
        anchored.or(self.claim.side).unwrap_or_default()
    }

    pub fn is_praise(&self) -> bool {
        self.claim.severity == Severity::Praise
    }

    pub fn is_inline(&self) -> bool {
        self.fate == Fate::Inline
    }

    pub fn is_dropped(&self) -> bool {
        matches!(self.fate, Fate::Dropped(_))
    }

    /// It is posted and not refuted.
    pub fn counts(&self) -> bool {
        !self.is_dropped() && self.fate != Fate::Folded(Reason::Refuted)
    }

    /// It counts and is serious, so it stands in the way of approval.
    pub fn stands(&self) -> bool {
        self.counts() && self.claim.severity.is_serious()
    }

    /// Moves it into the review's body, unless an earlier check has already decided its fate.
    pub fn fold(&mut self, reason: Reason) {
        if self.is_inline() {
            self.fate = Fate::Folded(reason);
        }
    }

    /// Keeps it off the pull request.
    pub fn discard(&mut self, reason: Reason) {
        self.fate = Fate::Dropped(reason);
    }
}

/// The findings that are not dropped, the most serious and best checked first.
pub fn by_priority(findings: &mut [Finding]) -> Vec<&mut Finding> {
    let mut live: Vec<_> = findings
        .iter_mut()
        .filter(|finding| !finding.is_dropped())
        .collect();
    live.sort_by_key(|finding| Reverse((finding.claim.severity, finding.claim.confidence)));
    live
}

/// How many findings count at each severity, the most serious first.
pub fn tally(findings: &[Finding]) -> [(Severity, usize); 4] {
    Severity::ALL.map(|severity| {
        let counted = findings
            .iter()
            .filter(|finding| finding.counts() && finding.claim.severity == severity);
        (severity, counted.count())
    })
}
