//! The pull request as it is when a review is posted, and what has happened since the snapshot.
//!
//! A model call takes minutes. In that time people push, retarget and settle, and other runs post.

use itertools::Itertools;

use super::{
    case::Case,
    diff::Diff,
    evidence::Evidence,
    ids::FindingId,
    ledger::{Kind, Ledger, Meta, State},
    pull::Pull,
    request::Request,
};
use crate::base::error::Result;

pub struct Latest<'a> {
    pub pull: Option<&'a Pull>,
    /// The ledger of that reading, in which `revived` are open.
    pub ledger: Ledger,
    /// Findings that are stored as closed, but are not known to be fixed at this run's head or have
    /// had their thread opened again.
    pub revived: Vec<FindingId>,
    /// What other runs have stored in the meantime.
    pub other_passes: Vec<Meta>,
    pub has_new_head: bool,
    /// The merge base is another, as after retargeting. A base that only advances keeps it.
    pub has_new_base: bool,
    /// Another run has the last word: it started later, or has reviewed the newer head.
    pub is_late: bool,
    /// The change at the newer head, if that has been reviewed.
    pub newer_diff: Option<Diff<'a>>,
}

impl<'a> Latest<'a> {
    /// Where the pull request was not read again, nothing has happened.
    pub fn of(case: &'a Case, evidence: &'a Evidence) -> Result<Self> {
        let pull = evidence.latest.as_ref().or(case.snapshot.pull.as_ref());
        let ledger = match &evidence.latest {
            Some(latest) => case.ledger_of(latest),
            None => case.ledger.clone(),
        };
        let passes = ledger.passes().iter();
        let others = passes.filter(|pass| !case.ledger.is_own(&pass.id));
        let other_passes: Vec<_> = others.map(|pass| pass.meta.clone()).collect();

        let new_head = pull.map(|pull| &pull.head).filter(|it| *it != case.head());
        let is_overtaken = other_passes.iter().any(|meta| overtakes(meta, case));
        let moved_to = evidence.moved_to.as_ref();
        let newer_patch = moved_to.and_then(|change| change.patch.as_deref());

        let mut latest = Self {
            pull,
            revived: Vec::new(),
            has_new_head: new_head.is_some(),
            has_new_base: moved_to.is_some_and(|it| it.base != case.snapshot.change.base),
            is_late: is_overtaken || new_head.is_some_and(|head| ledger.is_current_for(head)),
            newer_diff: newer_patch.map(Diff::parse).transpose()?,
            other_passes,
            ledger,
        };
        if !latest.is_outdated() {
            latest.revive(case);
        }
        Ok(latest)
    }

    /// Whether a newer head has its review, so that this run cannot tell what is fixed.
    pub fn is_outdated(&self) -> bool {
        self.is_late && self.has_new_head
    }

    /// Whether another job has answered this very event.
    pub fn is_answered_twice(&self, case: &Case) -> bool {
        self.other_passes.iter().any(|meta| is_twin(meta, case))
    }

    fn revive(&mut self, case: &Case) {
        // What a run found fixed at another head may have been taken back at this one.
        let of_other_heads = self
            .other_passes
            .iter()
            .filter(|it| !it.is_for(case.head()));
        let fixed_elsewhere = of_other_heads.flat_map(|meta| &meta.fixed);

        let may_return = |id: &&FindingId| {
            self.ledger.entry(id).is_some_and(|entry| {
                entry.severity.is_serious() && matches!(entry.state, State::Fixed | State::Open)
            })
        };
        let ids = case.revived.iter().chain(fixed_elsewhere);
        let lapsed = self.ledger.entries().iter().filter(|entry| entry.lapsed);
        let ids = ids.filter(may_return).chain(lapsed.map(|entry| &entry.id));
        self.revived = ids.unique().cloned().collect();
        for id in &self.revived {
            self.ledger.reopen(id);
        }
    }
}

fn overtakes(other: &Meta, case: &Case) -> bool {
    let started_later = other.started_at > case.snapshot.run.started_at;
    // A status only repeats what was known when it started, so any review is newer.
    let is_newer = started_later || matches!(case.request(), Request::Status { .. });
    is_twin(other, case) || (is_newer && other.kind != Kind::Accept)
}

/// A push and a retargeting of one head have the same key, but not the same change.
fn is_twin(other: &Meta, case: &Case) -> bool {
    other.key == case.snapshot.run.key && other.starts_at(&case.snapshot.change.base)
}
