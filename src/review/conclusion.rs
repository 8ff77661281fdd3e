//! From the evidence to a verdict and a plan of writes.
//!
//! Concluding is pure, so when GitHub refuses part of a plan, the review is concluded again with
//! that setback. Its body, its marker and its verdict then always agree with what was posted.

use super::{
    draft::{Draft, Setbacks},
    plan::Plan,
    screen::{Screening, repeat, screen},
    standing::{self, Hold, Verdict},
};
use crate::{
    base::error::{Code, Result},
    domain::{
        case::Case, evidence::Evidence, finding::Finding, history, ledger::Ledger, pull::Pull,
    },
};

#[derive(Debug)]
pub struct Conclusion {
    pub verdict: Verdict,
    /// Why it is not an approval.
    pub holds: Vec<Hold>,
    /// Every finding that the model gave, with its fate.
    pub findings: Vec<Finding>,
    pub plan: Plan,
}

/// Screens and concludes, where nothing is posted and so nothing can be refused.
pub fn decide(case: &Case, evidence: &Evidence) -> Result<Conclusion> {
    let assessment = Assessment::new(case, evidence, screen(case, evidence)?)?;
    Ok(assessment.conclude(&Setbacks::default()))
}

/// All that a conclusion rests on, but for GitHub's refusals.
pub struct Assessment<'a> {
    case: &'a Case<'a>,
    /// The latest reading of the pull request.
    pull: Option<&'a Pull>,
    /// The ledger of that reading.
    ledger: Ledger,
    screening: Screening,
    cost: f64,
}

impl<'a> Assessment<'a> {
    /// `screening` is what [`screen`] made of `evidence`.
    pub fn new(case: &'a Case, evidence: &'a Evidence, mut screening: Screening) -> Result<Self> {
        if case.scope.needs_model && !evidence.has_answers() {
            return Err(Code::Answer.error(
                "There is no answer. Run the model on each prompt that `prepare` returns.",
            ));
        }
        let ledger = match &evidence.latest {
            Some(latest) => history::read_ledger(latest, &case.reviewer.id),
            None => case.ledger.clone(),
        };

        // Another run may have posted while the model was at work.
        let has_new_entries = ledger
            .entries()
            .iter()
            .any(|entry| case.ledger.entry(&entry.id).is_none());
        if has_new_entries {
            repeat::check(case, &ledger, &mut screening.findings);
        }
        Ok(Self {
            case,
            pull: evidence.latest.as_ref().or(case.snapshot.pull.as_ref()),
            ledger,
            screening,
            cost: evidence.usage().cost,
        })
    }

    pub fn case(&self) -> &'a Case<'a> {
        self.case
    }

    /// The ledger of the latest reading.
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn conclude(&self, setbacks: &Setbacks) -> Conclusion {
        let ledger = self.ledger.clone();
        let screening = self.screening.clone();
        let mut draft = Draft::new(self.case, self.pull, ledger, screening, self.cost, setbacks);

        let holds = standing::holds(&draft);
        draft.meta.standing = Hold::worst(&holds);
        let verdict = Verdict::of(&draft, &holds);
        let plan = Plan::new(&draft, verdict, &holds);
        Conclusion {
            verdict,
            holds,
            findings: draft.screening.findings,
            plan,
        }
    }
}
