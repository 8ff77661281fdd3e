//! Asks a separate call whether a review named the defects that a change is known to have.
//!
//! The judge sees the fix, so it is no part of the pipeline, and is asked only after the review has
//! been concluded.

use itertools::{Either, Itertools};

use super::{pipeline::ModelCall, prompt};
use crate::{
    base::error::{Code, Result},
    domain::{
        answer::{DefectRuling, JudgeAnswer},
        case::Case,
        evidence::{CallId, ModelRun, Shown},
        finding::Finding,
        known::KnownDefects,
        settings::{Effort, Strength},
    },
};

pub struct Judge<'a> {
    known: &'a KnownDefects,
    /// What would have been posted. The judge is not told how serious each is.
    findings: Vec<&'a Finding>,
}

/// What the judge made of one defect.
pub struct Judged<'a> {
    pub is_introduced: bool,
    /// The findings that name it,
    pub named_by: Vec<&'a Finding>,
    /// and the rest of those that the judge saw.
    pub others: Vec<&'a Finding>,
    pub reason: String,
}

impl<'a> Judge<'a> {
    pub fn new(known: &'a KnownDefects, findings: &'a [Finding]) -> Self {
        let is_posted = |finding: &&Finding| finding.counts() && !finding.is_praise();
        Self {
            known,
            findings: findings.iter().filter(is_posted).collect(),
        }
    }

    /// The case's settings have no say in it, so that two of them are measured by one judge.
    pub fn call(&self, case: &Case, model: &str) -> ModelCall {
        ModelCall {
            id: CallId::Judge,
            strength: Strength {
                model: model.to_owned(),
                effort: Effort::default(),
                deep: false,
            },
            prompt: prompt::judge(case, self.known, &self.findings).revealed(),
            shown: Shown::default(),
        }
    }

    /// One for each defect, in their order.
    pub fn read(&self, run: &ModelRun) -> Result<Vec<Judged<'a>>> {
        let answer: JudgeAnswer = run.read()?;
        let judged = (0..self.known.defects.len()).map(|index| {
            let mut rulings = answer.defects.iter();
            match rulings.find(|ruling| ruling.index as usize == index) {
                Some(ruling) => self.judged(ruling),
                None => Err(Code::Answer.error(format!(
                    "The judge's answer has no entry for defect {index} with `introduced` and \
                     `findings`. It must follow schemas/judge.json."
                ))),
            }
        });
        judged.collect()
    }

    fn judged(&self, ruling: &DefectRuling) -> Result<Judged<'a>> {
        let unknown = |&&index: &&u32| index as usize >= self.findings.len();
        if let Some(index) = ruling.findings.iter().find(unknown) {
            return Err(Code::Answer.error(format!(
                "The judge's answer names finding {index}, which its prompt does not show."
            )));
        }
        let numbered = (0..).zip(self.findings.iter().copied());
        let (named_by, others) = numbered.partition_map(|(index, finding)| {
            if ruling.findings.contains(&index) {
                Either::Left(finding)
            } else {
                Either::Right(finding)
            }
        });
        Ok(Judged {
            // Without a fix there is nothing from which to doubt it.
            is_introduced: ruling.introduced || self.known.fix.is_none(),
            named_by,
            others,
            reason: ruling.reason.sanitized(),
        })
    }
}
