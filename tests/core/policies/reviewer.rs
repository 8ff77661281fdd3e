//! Who reviews, and under which policy.

use proptest::prelude::*;

use crate::support::{answer::Severity, pull_request::PullRequest};

/// The values of the `rereview` setting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Policy {
    Open,
    Shrinking,
    Closed,
}

impl Policy {
    fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Shrinking => "shrinking",
            Self::Closed => "closed",
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Reviewer {
    Pavo(Policy),
    PavoWithApproveOff(Policy),
    /// The policy is not passed to Pavo. It is the one that the persona is known to bring.
    StandIn {
        persona: &'static str,
        policy: Policy,
    },
}

pub fn any_reviewer() -> impl Strategy<Value = Reviewer> {
    prop::sample::select(vec![
        Reviewer::Pavo(Policy::Open),
        Reviewer::Pavo(Policy::Shrinking),
        Reviewer::Pavo(Policy::Closed),
        Reviewer::PavoWithApproveOff(Policy::Closed),
        Reviewer::StandIn {
            persona: "joaozinho",
            policy: Policy::Shrinking,
        },
        Reviewer::StandIn {
            persona: "henokinho",
            policy: Policy::Closed,
        },
    ])
}

impl Reviewer {
    /// Opens a pull request that this reviewer reviews.
    pub fn open_pull_request(self, patch: &str) -> PullRequest {
        let pull = PullRequest::open(patch);
        match self {
            Self::Pavo(policy) => pull
                .with_input("rereview", policy.name())
                .with_input("approve", "true"),
            Self::PavoWithApproveOff(policy) => pull
                .with_input("rereview", policy.name())
                .with_input("approve", "false"),
            Self::StandIn { persona, .. } => pull.with_stand_in(persona),
        }
    }

    pub fn policy(self) -> Policy {
        match self {
            Self::Pavo(policy)
            | Self::PavoWithApproveOff(policy)
            | Self::StandIn { policy, .. } => policy,
        }
    }

    pub fn persona(self) -> Option<&'static str> {
        match self {
            Self::Pavo(_) | Self::PavoWithApproveOff(_) => None,
            Self::StandIn { persona, .. } => Some(persona),
        }
    }

    pub fn may_approve(self) -> bool {
        matches!(self, Self::Pavo(_))
    }

    /// Whether a finding of this severity is raised whatever the policy, and closes only by a fix.
    /// An approval given over a known critical finding would not be earned.
    pub fn insists_on(self, severity: Severity) -> bool {
        self.may_approve() && severity == Severity::Critical
    }
}
