//! All that can withhold approval.
//!
//! A new hold needs a variant here, a function in `obstacles.rs` that finds it, and its words in
//! `render/hold.rs` and `render/remedy.rs`.

use schemars::JsonSchema;
use serde::Serialize;

use super::Proof;
use crate::domain::{ids::FindingId, pull::Gap};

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
    /// Each of these files alone has more parts than `max_parts`.
    TooLarge { paths: Vec<String> },
    /// These files have lines that are too long to be shown whole.
    LongLines { paths: Vec<String> },
    /// These files have added lines that are not UTF-8.
    Undecodable { paths: Vec<String> },
    /// These files are binary, in Git LFS or submodules, and may hold code.
    Opaque { paths: Vec<String> },
    /// These lockfiles download from hosts that the base's copies do not name.
    NewHosts {
        paths: Vec<String>,
        hosts: Vec<String>,
    },
    /// Entries of these lockfiles download something other than they did, or say that they do.
    SwappedDownloads {
        paths: Vec<String>,
        downloads: Vec<String>,
    },
    /// These files are ignored only by settings that the change itself brings.
    SelfExempted { paths: Vec<String> },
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
    /// The change repairs `pavo.json` or other guidance, and so was reviewed without it.
    RepairsSettings,
    /// The reviewed commit is no longer the head.
    HeadMoved,
    /// The merge base is no longer the one from which the change was reviewed.
    BaseMoved,
    /// A newer run has given the verdict.
    Superseded,
    /// Only the author, who has this login, has accepted what has these ids.
    Waived { by: String, ids: Vec<FindingId> },
    /// The change edits these files, which say what later reviews may pass.
    EditsSettings { paths: Vec<String> },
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
    /// Whether it says something of the change, and not only of who may approve it.
    pub fn is_about_the_change(&self) -> bool {
        matches!(self, Self::Findings { .. }) || self.proof() != Proof::Complete
    }

    pub fn takes_a_person(&self) -> bool {
        self.proof() == Proof::NeedsPerson
    }

    /// Whether an earlier approval cannot stay. The others only keep Pavo from giving a new one.
    pub(super) fn voids_an_approval(&self) -> bool {
        match self {
            Self::Context { .. } => self.proof() == Proof::Unfinished,
            Self::HeadMoved | Self::Superseded | Self::Advisory | Self::NotPermitted => false,
            _ => true,
        }
    }

    /// The most that a review with this hold can prove, which decides the check and the exit
    /// status.
    pub(super) fn proof(&self) -> Proof {
        match self {
            Self::Context { gaps } if gaps.iter().any(|gap| gap.may_hide_a_finding()) => {
                Proof::Unfinished
            }
            Self::Unseen { .. }
            | Self::Malformed { .. }
            | Self::Uncertain { .. }
            | Self::Untracked
            | Self::BaseMoved => Proof::Unfinished,

            // No run on this commit is sure to clear these.
            Self::TooLarge { .. }
            | Self::LongLines { .. }
            | Self::Undecodable { .. }
            | Self::Opaque { .. }
            | Self::NewHosts { .. }
            | Self::SwappedDownloads { .. }
            | Self::SelfExempted { .. }
            | Self::Unjudged => Proof::NeedsPerson,

            Self::HeadMoved => Proof::Outdated,

            Self::NothingReviewable
            | Self::Context { .. }
            | Self::EditsViewpoint { .. }
            | Self::RepairsSettings
            | Self::Superseded => Proof::Qualified,

            // The review is sound. It has found something, or the approval is not Pavo's to give.
            Self::Findings { .. }
            | Self::Waived { .. }
            | Self::EditsSettings { .. }
            | Self::Fork
            | Self::Rule { .. }
            | Self::ApproveOff
            | Self::StandIn
            | Self::Advisory
            | Self::NotPermitted => Proof::Complete,
        }
    }
}
