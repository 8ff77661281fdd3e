//! The reasons for which an event leads to nothing.

use schemars::JsonSchema;
use serde::Serialize;

use crate::base::json::{Loose, encode};

/// Why an event leads to nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Skip {
    Disabled,
    Event,
    NotCommand,
    NotReply,
    OtherReviewer,
    OtherThread,
    OtherAddressee,
    Itself,
    Bot,
    Permission,
    Closed,
    Fork,
    Label,
    Draft,
    AlreadyDone,
}

impl Skip {
    /// The value of the action's output `skip_reason`.
    pub fn name(self) -> String {
        encode(&self).text().to_owned()
    }

    /// Completes "Pavo skipped this event: …".
    pub fn reason(self) -> &'static str {
        match self {
            Self::Disabled => "PAVO_DISABLED is true.",
            Self::Event => "this event does not start a review.",
            Self::NotCommand => {
                "the comment's first line is not a /pavo command on a pull request."
            }
            Self::NotReply => "the comment is neither a reply in a thread nor a /pavo command.",
            Self::OtherReviewer => "the review was requested from someone else.",
            Self::OtherThread => "the thread is not one of Pavo's.",
            Self::OtherAddressee => {
                "the reply is addressed to someone else. To ask Pavo, start with /pavo ask."
            }
            Self::Itself => "Pavo itself sent the event.",
            Self::Bot => {
                "it comes from a bot. `allow_bots` lists the bots whose pushes Pavo reviews."
            }
            Self::Permission => {
                "it comes from someone without write permission. A maintainer can comment /pavo."
            }
            Self::Closed => "the pull request is closed.",
            Self::Fork => "the pull request is from a fork. A maintainer can comment /pavo.",
            Self::Label => {
                "the pull request has the skip label. Comment /pavo to review it anyway."
            }
            Self::Draft => "the pull request is a draft. Comment /pavo, or set `review_drafts`.",
            Self::AlreadyDone => "this head or request has already been reviewed.",
        }
    }

    /// The head would have been reviewed but for this, so its standing has to be reported.
    pub fn leaves_head_unreviewed(self) -> bool {
        matches!(
            self,
            Self::Itself | Self::Bot | Self::Permission | Self::Fork | Self::Label | Self::Draft
        )
    }
}
