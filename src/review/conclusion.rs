//! From the evidence to a verdict and a plan of writes.
//!
//! Concluding is pure, so when GitHub refuses part of a plan, the review is concluded again with
//! that setback. Its body, its marker and its verdict then always agree with what was posted.

use super::{
    check::Check,
    draft::{Draft, Setback, Setbacks},
    plan::Plan,
    render::page,
    screen::{MissedLook, Screening, screen},
    standing::{self, Hold, Standing, Verdict},
};
use crate::{
    base::error::{Code, Result},
    domain::{
        case::Case,
        evidence::Evidence,
        finding::Finding,
        ids::FindingId,
        latest::Latest,
        ledger::Meta,
        overview::Overview,
        receipts::{Matter, Receipt},
    },
};

#[derive(Debug)]
pub struct Conclusion {
    pub standing: Standing,
    pub verdict: Verdict,
    /// Why it is not an approval.
    pub holds: Vec<Hold>,
    /// Of the change as it is now.
    pub overview: Overview,
    /// Every finding, with its fate.
    pub findings: Vec<Finding>,
    /// Earlier findings that the model calls fixed although their file has not changed.
    pub unproven: Vec<FindingId>,
    pub missed_looks: Vec<MissedLook>,
    /// One for each file of the diff.
    pub receipts: Vec<Receipt>,
    /// What only a person can judge, whether or not one has.
    pub matters: Vec<Matter>,
    /// For the commit that was reviewed, even if the plan has none or one for another.
    pub check: Check,
    /// What the review stores.
    pub meta: Meta,
    pub plan: Plan,
}

/// Screens and concludes, where nothing is posted and so nothing can be refused.
pub fn decide(case: &Case, evidence: &Evidence) -> Result<Conclusion> {
    Ok(Assessment::new(case, evidence)?.conclude(&Setbacks::default()))
}

/// The same for a run that says where a pull request stands, but posts no review.
pub fn recount(case: &Case, evidence: &Evidence) -> Result<Conclusion> {
    let mut setbacks = Setbacks::default();
    setbacks.add(Setback::NoReview);
    Ok(Assessment::new(case, evidence)?.conclude(&setbacks))
}

/// All that a conclusion rests on, but for GitHub's refusals.
pub struct Assessment<'a> {
    pub case: &'a Case<'a>,
    pub latest: Latest<'a>,
    screening: Screening,
    evidence: &'a Evidence,
}

impl<'a> Assessment<'a> {
    pub fn new(case: &'a Case, evidence: &'a Evidence) -> Result<Self> {
        let latest = Latest::of(case, evidence)?;
        let screening = screen(case, &latest, evidence)?;
        if case.scope.needs_model && !evidence.has_answers() {
            return Err(Code::Answer.error(
                "There is no answer. Run the model on each prompt that `prepare` returns.",
            ));
        }
        Ok(Self {
            case,
            latest,
            screening,
            evidence,
        })
    }

    pub fn conclude(&self, setbacks: &Setbacks) -> Conclusion {
        let screening = self.screening.clone();
        let mut draft = Draft::new(self.case, self.evidence, &self.latest, screening, setbacks);

        let holds = standing::holds(&draft);
        let standing = Standing::after(&draft, &holds);
        draft.meta.standing = standing.to_stored();
        draft.meta.unfinished = standing.is_unfinished();
        let verdict = standing.verdict(&draft, &holds);
        let page = page::render(&draft, verdict, &holds);
        let check = Check::of(&draft, standing, &holds, page);
        Conclusion {
            standing,
            verdict,
            plan: Plan::new(&draft, &check, verdict, &holds),
            check,
            receipts: draft.receipts.all().collect(),
            matters: draft.receipts.matters().to_vec(),
            holds,
            overview: draft.screening.overview,
            findings: draft.screening.findings,
            unproven: draft.screening.closings.unproven,
            missed_looks: draft.screening.missed_looks,
            meta: draft.meta,
        }
    }
}
