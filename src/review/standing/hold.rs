//! All that can withhold approval.
//!
//! A new hold needs a variant here, a function in `obstacles.rs` that finds it, and its words in
//! `render/hold.rs`.

use schemars::JsonSchema;
use serde::Serialize;

use crate::domain::{ledger::Standing, pull::Gap};

/// A reason not to approve.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "hold", rename_all = "snake_case")]
pub enum Hold {
    /// Serious findings stand, from this pass or an earlier one.
    Findings { critical: usize, warning: usize },
    /// Every file is ignored or binary.
    NothingReviewable,
    /// No pass has covered these files as they are now.
    Unseen { paths: Vec<String> },
    /// These files have lines that are too long to be shown whole.
    LongLines { paths: Vec<String> },
    /// These files are binary or submodules, and may hold code.
    Opaque { paths: Vec<String> },
    /// The model could not judge the change.
    Unjudged,
    /// Findings that could not be read might have been serious.
    Malformed { findings: usize },
    /// The verifier could neither confirm nor refute findings.
    Uncertain { findings: usize },
    /// A review may hold serious findings that Pavo has no record of.
    Untracked,
    /// Some of the pull request's context could not be read.
    Context { gaps: Vec<Gap> },
    /// The change edits the instructions under which it is reviewed.
    EditsViewpoint { paths: Vec<String> },
    /// The reviewed commit is no longer the head.
    HeadMoved,
    /// A newer run has given the verdict.
    Superseded,
    /// It comes from a fork.
    Fork,
    /// A rule with these globs leaves the approval to people.
    Rule { paths: Vec<String> },
    /// The setting `approve` is off.
    ApproveOff,
    /// A stand-in never approves.
    StandIn,
    /// The token is a person's.
    Advisory,
    /// GitHub does not let the token approve.
    NotPermitted,
}

impl Hold {
    /// Where the worst of these leaves the pull request.
    pub fn worst(holds: &[Self]) -> Standing {
        holds
            .iter()
            .map(Self::standing)
            .min()
            .unwrap_or(Standing::Clear)
    }

    /// Whether it says something of the change, and not only of who may approve it.
    pub fn is_about_the_change(&self) -> bool {
        self.standing() != Standing::Clear
    }

    /// Whether it fails `pavo review --fail-on` at any severity, because the model's review is
    /// incomplete and another run could complete it.
    pub fn fails_a_hook(&self) -> bool {
        match self {
            Self::Unseen { .. } | Self::Unjudged | Self::Malformed { .. } => true,

            Self::Findings { .. }
            | Self::NothingReviewable
            | Self::LongLines { .. }
            | Self::Opaque { .. }
            | Self::Uncertain { .. }
            | Self::Untracked
            | Self::Context { .. }
            | Self::EditsViewpoint { .. }
            | Self::HeadMoved
            | Self::Superseded
            | Self::Fork
            | Self::Rule { .. }
            | Self::ApproveOff
            | Self::StandIn
            | Self::Advisory
            | Self::NotPermitted => false,
        }
    }

    /// How far it keeps the change from being clear, which decides the check.
    fn standing(&self) -> Standing {
        match self {
            Self::Findings { critical: 0, .. } => Standing::Warning,
            Self::Findings { .. } => Standing::Critical,

            // The review itself cannot be relied on, so the check must not say that all is well.
            Self::NothingReviewable
            | Self::Unseen { .. }
            | Self::LongLines { .. }
            | Self::Opaque { .. }
            | Self::Unjudged
            | Self::Malformed { .. }
            | Self::Uncertain { .. }
            | Self::Untracked
            | Self::Context { .. }
            | Self::EditsViewpoint { .. }
            | Self::HeadMoved
            | Self::Superseded => Standing::Partial,

            // The review is sound, and only the approval is someone else's to give.
            Self::Fork
            | Self::Rule { .. }
            | Self::ApproveOff
            | Self::StandIn
            | Self::Advisory
            | Self::NotPermitted => Standing::Clear,
        }
    }
}
