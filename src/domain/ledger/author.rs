//! What the word of a change's own author is worth.

use super::entry::State;
use crate::domain::{settings::AuthorMayAccept, severity::Severity};

#[derive(Clone, Debug, Default)]
pub struct AuthorLimit {
    /// The author's login.
    pub author: String,
    pub may_accept: AuthorMayAccept,
    /// A stand-in approves nothing and takes no commands, so threads are all that people have.
    pub is_for_stand_in: bool,
}

impl AuthorLimit {
    /// Whether a finding of this severity takes a fix, or someone other than the author.
    pub fn protects(&self, severity: Severity) -> bool {
        !self.may_accept.allows(severity)
    }

    /// Whether the word of the person with this login is enough to close such a finding.
    pub fn lets_close(&self, severity: Severity, login: &str) -> bool {
        !self.protects(severity) || !self.is_author(login)
    }

    /// Whether that person closes such a finding by resolving its thread. Authors resolve what they
    /// believe they have fixed, so on a critical finding that is only a claim.
    pub fn lets_resolve(&self, severity: Severity, login: &str) -> bool {
        self.lets_close(severity, login) && !self.is_waiver_by(severity, login)
    }

    /// Whether this state rests on the author's word alone, and so earns no approval.
    pub fn is_waiver(&self, severity: Severity, state: &State) -> bool {
        match state {
            State::Settled(login) | State::Dismissed(login) => self.is_waiver_by(severity, login),
            State::Answered => self.is_waiver_by(severity, &self.author),
            State::Open | State::Fixed | State::Withdrawn => false,
        }
    }

    /// The same, for the word of the person with this login.
    pub fn is_waiver_by(&self, severity: Severity, login: &str) -> bool {
        severity == Severity::Critical && self.is_author(login) && !self.is_for_stand_in
    }

    pub fn is_author(&self, login: &str) -> bool {
        login.eq_ignore_ascii_case(&self.author)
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
