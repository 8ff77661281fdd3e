//! Joins the answers for the parts of a change into one.

use std::collections::{BTreeSet, HashSet};

use crate::{
    base::{
        error::{Error, Result},
        limits,
        text::Untrusted,
    },
    domain::{
        answer::{Claim, Opinion, ReviewAnswer},
        evidence::Evidence,
        ids::FindingId,
    },
};

#[derive(Default)]
pub struct Merged {
    pub summaries: Vec<Untrusted>,
    pub claims: Vec<Claim>,
    /// The earlier findings that some part says are fixed.
    pub called_fixed: BTreeSet<FindingId>,
    /// Those to which it says that the author gave a reason.
    pub called_answered: BTreeSet<FindingId>,
    /// The files whose every part was answered.
    pub covered: Vec<String>,
    /// Why the other parts were not, each cause once.
    pub failures: Vec<Error>,
    /// The model could not judge some part.
    pub unjudged: bool,
}

impl Merged {
    /// Fails only if every call failed.
    pub fn of(evidence: &Evidence) -> Result<Self> {
        let mut merged = Self::default();
        let mut unreviewed = HashSet::new();
        let mut has_answer = false;
        for filed in evidence.reviews() {
            match filed.run.read::<ReviewAnswer>() {
                Ok(answer) => {
                    has_answer = true;
                    merged.covered.extend_from_slice(&filed.shown.files);
                    merged.add(answer);
                }
                Err(failure) => {
                    unreviewed.extend(&filed.shown.files);
                    if !merged.failures.contains(&failure) {
                        merged.failures.push(failure);
                    }
                }
            }
        }
        if !has_answer && let Some(failure) = merged.failures.first() {
            return Err(failure.clone());
        }
        // A file that is spread over several parts needs them all.
        merged.covered.retain(|path| !unreviewed.contains(path));
        Ok(merged)
    }

    fn add(&mut self, answer: ReviewAnswer) {
        // Models also say `comment` for "I found something serious", which is a judgement.
        let found_serious = answer
            .comments
            .iter()
            .any(|claim| claim.severity.is_serious());
        let is_unjudged = answer.verdict == Opinion::Comment && !found_serious;
        self.unjudged |= is_unjudged;

        // The first summary is of the whole change. A later one matters only for saying why its
        // part could not be judged.
        let has_room = self.summaries.len() < limits::post::SUMMARIES;
        if self.summaries.is_empty() || (is_unjudged && has_room) {
            self.summaries.push(answer.summary);
        }
        self.claims.extend(answer.comments);
        self.called_fixed.extend(answer.resolved_comment_ids);
        self.called_answered.extend(answer.answered_comment_ids);
    }
}
