//! Which findings the author of a change may not close alone.

use super::entry::State;
use crate::domain::{settings::AuthorMayAccept, severity::Severity};

#[derive(Clone, Debug, Default)]
pub struct AuthorLimit {
    /// The author's login.
    pub author: String,
    pub may_accept: AuthorMayAccept,
}

impl AuthorLimit {
    /// Whether a finding of this severity takes a fix, or someone other than the author.
    pub fn protects(&self, severity: Severity) -> bool {
        !self.may_accept.allows(severity)
    }

    /// Whether the word of the person with this login is enough to close such a finding.
    pub fn lets_close(&self, severity: Severity, login: &str) -> bool {
        !self.protects(severity) || !login.eq_ignore_ascii_case(&self.author)
    }

    /// Whether such a finding can have this state.
    pub(super) fn permits(&self, severity: Severity, state: &State) -> bool {
        match state {
            State::Settled(login) | State::Dismissed(login) => self.lets_close(severity, login),
            State::Answered => !self.protects(severity),
            State::Open | State::Fixed | State::Withdrawn => true,
        }
    }
}
