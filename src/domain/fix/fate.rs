//! The fix for one finding. Like a finding, it is never removed: it gets a fate and a reason.

use super::OffLimits;
use crate::{
    base::{error::Error, text::Untrusted},
    domain::{
        answer::{Claim, Edit},
        finding::Flaw,
        ledger::Entry,
        posted_suggestion::PostedSuggestion,
    },
};

pub struct Fix<'a> {
    pub entry: &'a Entry,
    pub edits: Edits,
    /// What the model says of it.
    pub note: Option<Untrusted>,
    pub fate: FixFate,
}

pub enum Edits {
    Suggested(PostedSuggestion),
    /// By the model. Each is made in the text that those before it have left.
    Written(Vec<Edit>),
}

pub enum FixFate {
    /// Its edits are made, and nothing speaks against them.
    Applied,
    /// The model gave no edits.
    Declined,
    /// The model's call failed.
    Unanswered(Error),
    /// An edit of the file at this path cannot be made, and so none is.
    Refused { path: String, misfit: Misfit },
    /// The review of the result speaks against it.
    Objected(Vec<Objection>),
    /// It edits this executable file, and a commit through GitHub's API takes no mode.
    /// <https://github.com/Fission-AI/OpenSpec/pull/478>
    WouldLoseMode { path: String },
    /// It has no edits that are made, and the others fix its finding too.
    Needless,
}

/// Why an edit cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misfit {
    OffLimits(OffLimits),
    /// The text to replace is not there.
    NotFound,
    /// It is there more than once.
    Ambiguous,
    /// The file to create exists.
    Exists,
    /// It could be made by itself, but not after another fix.
    Overlaps,
    /// The new code breaks a rule for suggestions.
    Flawed(Flaw),
    /// The commit would have too many files or lines.
    TooLarge,
}

#[derive(Clone)]
pub enum Objection {
    /// The review does not call the finding fixed.
    NotFixed,
    /// It does, but neither the finding's file nor one that it names has changed.
    Unproven,
    /// The finding again, or a serious one that is new.
    Finding(Box<Claim>),
    /// A serious one that is new, in a file that no fix edits. A fix may still be its cause.
    InOldCode(Box<Claim>),
}

/// Whether a review has seen the fixes that are applied, as one tree with no others.
pub enum Vetting {
    Pending,
    Passed,
    /// It was to, but came to no sound answer.
    Failed(Error),
}

impl Fix<'_> {
    pub fn is_applied(&self) -> bool {
        matches!(self.fate, FixFate::Applied)
    }

    /// Whether the fixes that are applied put an end to its finding.
    pub fn is_done(&self) -> bool {
        matches!(self.fate, FixFate::Applied | FixFate::Needless)
    }

    /// Whether it is left for a person to apply.
    pub fn is_withheld(&self) -> bool {
        matches!(
            self.fate,
            FixFate::Objected(_) | FixFate::WouldLoseMode { .. }
        )
    }

    pub fn paths(&self) -> Vec<&str> {
        match &self.edits {
            Edits::Suggested(suggestion) => vec![&suggestion.path],
            Edits::Written(edits) => edits.iter().map(|edit| edit.path.as_str()).collect(),
        }
    }
}
