//! How sure it is that two findings are one, and what follows if the earlier is closed.

use super::place::Proximity;
use crate::{
    base::{limits, text::Untrusted},
    domain::{
        case::Case,
        finding::Finding,
        ids::FindingId,
        ledger::{Entry, State},
    },
};

/// An earlier finding that a new one seems to repeat.
pub struct Like<'a> {
    pub entry: &'a Entry,
    /// `entry` or, if that was kept quiet, the finding that people can read.
    pub posted: &'a Entry,
    /// That of `posted` after this pass.
    pub state: State,
    pub place: Proximity,
    /// The two name different parts of the code that they sit on.
    pub has_other_subject: bool,
}

/// How sure it is that two findings are one, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sameness {
    Possible,
    OnRewrittenLine,
    Certain,
}

impl Like<'_> {
    /// The id under which the model knows it.
    pub fn id(&self) -> FindingId {
        let known = if self.entry.is_alias() {
            self.posted
        } else {
            self.entry
        };
        known.id.clone()
    }

    pub fn sameness(&self) -> Sameness {
        if self.has_other_subject {
            return Sameness::Possible;
        }
        match self.place {
            Proximity::SameCode => Sameness::Certain,
            Proximity::SameLine if !self.entry.is_quiet_repeat() => Sameness::OnRewrittenLine,
            Proximity::SameLine | Proximity::Elsewhere => Sameness::Possible,
        }
    }

    /// Whether `finding` would need no thread of its own: this one is open, or is a suggestion at
    /// the same place that was closed and now proves serious.
    pub fn has_the_thread_for(&self, finding: &Finding) -> bool {
        let proves_serious =
            finding.claim.severity.is_serious() && !self.entry.severity.is_serious();
        match self.state {
            State::Open => true,
            State::Fixed => false,
            State::Withdrawn | State::Answered | State::Settled(_) | State::Dismissed(_) => {
                proves_serious && self.sameness() == Sameness::Certain
            }
        }
    }

    /// Whether it is open, and the model either names it or repeats its very words. One line can
    /// hold two problems that are worded alike.
    pub fn is_beyond_doubt(&self, finding: &Finding) -> bool {
        let is_named = finding.claim.same_as.as_ref() == Some(&self.id());
        let opening = |text: &Untrusted| text.gist(limits::COMPARED_WORDING_CHARS);
        let (earlier, new) = (opening(&self.entry.text), opening(&finding.claim.body));
        // A comment goes on with its suggestion, and a marker keeps only a finding's first words.
        let has_same_words =
            earlier.starts_with(&new) || new.starts_with(earlier.trim_end_matches('…'));
        self.stands_for(finding) && (is_named || has_same_words)
    }

    /// Whether it is open, is on the same code, and is at least as serious.
    fn stands_for(&self, finding: &Finding) -> bool {
        self.state == State::Open
            && self.sameness() == Sameness::Certain
            && self.entry.severity >= finding.claim.severity
    }

    /// Whether it is closed, and what closed it holds for `finding` too.
    pub fn excuses(&self, case: &Case, finding: &Finding) -> bool {
        let severity = finding.claim.severity;
        match self.state {
            State::Open | State::Fixed => false,
            State::Withdrawn | State::Answered | State::Settled(_) | State::Dismissed(_) => {
                let is_the_same = self.sameness() == Sameness::Certain
                    && severity <= self.entry.severity
                    && self.is_unchanged(case, finding);
                // If a minor finding is wrongly taken for a repeat, only a comment is lost.
                is_the_same || !severity.is_serious()
            }
        }
    }

    fn is_unchanged(&self, case: &Case, finding: &Finding) -> bool {
        if !self.entry.code.is_blank() {
            // A local finding is in the ledger only where its code is, whether or not that has a
            // receipt.
            return case.is_local() || case.new_lines_under(finding).is_empty();
        }
        // Without its code to compare, all of its file must be as it was.
        let path = &finding.claim.path;
        let is_edited = self.entry.touched || case.edit_of(path).is_some();
        case.diff.file(path).is_none() || !is_edited
    }
}
