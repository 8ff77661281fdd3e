//! How a finding ended, and what that says of it.

use crate::domain::{ids::FindingId, ledger::Meta};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Pavo found it fixed in the code.
    Fixed,
    /// A person accepted it, resolved its thread or gave a reason, and left the code as it was.
    Accepted,
    /// A person dismissed it, or Pavo withdrew it.
    Rejected,
    /// It was still open when its pull request was closed.
    LeftOpen,
    /// A person resolved a thread of the TypeScript Pavo, which did not look for a fix then.
    Resolved,
    /// Nobody may have looked yet.
    Waiting,
}

impl Exit {
    /// The last word of the passes, which are in their order. `None` if they leave it open.
    pub fn in_passes<'a>(id: &FindingId, passes: impl Iterator<Item = &'a Meta>) -> Option<Self> {
        passes.fold(None, |so_far, meta| {
            let is_settled = meta.settled.iter().any(|(settled, _)| settled == id);
            if meta.dismissed.contains(id) {
                Some(Self::Rejected)
            } else if is_settled || meta.answered.contains(id) {
                Some(Self::Accepted)
            } else if meta.fixed.contains(id) {
                Some(Self::Fixed)
            } else {
                so_far.filter(|_| !meta.reopened.contains(id))
            }
        })
    }

    /// `None` if that is not known.
    pub fn is_a_fix(self) -> Option<bool> {
        match self {
            Self::Fixed => Some(true),
            Self::Accepted | Self::Rejected | Self::LeftOpen => Some(false),
            Self::Resolved | Self::Waiting => None,
        }
    }

    /// `votes` is how many more 👍 than 👎 it has. `None` if that is not known.
    pub fn was_useful(self, votes: i64) -> Option<bool> {
        match self {
            Self::Rejected => Some(false),
            Self::Fixed | Self::Resolved => Some(votes >= 0),
            Self::Accepted | Self::LeftOpen => Some(votes > 0),
            Self::Waiting => (votes != 0).then_some(votes > 0),
        }
    }
}
