//! What `pavo eval` and `pavo backtest` share: one change with known defects goes through the
//! pipeline, and then before the judge.

use super::driver::{AnswerSource, Driver, Purpose, pipeline_for};
use crate::{
    adapters::{claude::Budget, folders::Folders, git::Repo},
    base::error::{Code, Error},
    domain::{
        case::Case,
        evidence::{CallId, Evidence},
    },
    review::{
        judge::{Judge, Judged},
        pipeline::Pipeline,
    },
};

pub struct Trial<'a> {
    driver: Driver<'a>,
    case: &'a Case<'a>,
    folders: &'a Folders,
    command_budget: &'a Budget<'a>,
    review_budget: Budget<'a>,
    judge_budget: Budget<'a>,
}

/// Why a trial did not come to its end.
pub enum Halt {
    /// These calls have no answer yet.
    Waiting(Vec<CallId>),
    /// The money that the command may spend is gone.
    OverBudget,
    Failed(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

impl<'a> Trial<'a> {
    pub fn new(
        repo: Repo<'a>,
        name: &'a str,
        case: &'a Case<'a>,
        command_budget: &'a Budget<'a>,
    ) -> Self {
        Self {
            driver: Driver::new(repo, case, Purpose::Trial { name }),
            case,
            folders: repo.folders,
            command_budget,
            review_budget: Budget::of_review(case).within(command_budget),
            judge_budget: Budget::of_judge(case).within(command_budget),
        }
    }

    /// Of the answers that it has had, whichever run paid for them.
    pub fn cost(&self) -> f64 {
        self.review_budget.spent() + self.cost_of_judging()
    }

    pub fn cost_of_judging(&self) -> f64 {
        self.judge_budget.spent()
    }

    pub async fn review(&self, source: AnswerSource<'_>) -> Result<Evidence, Halt> {
        let mut pipeline = match source {
            AnswerSource::Claude(_) | AnswerSource::CacheOnly(_) => {
                pipeline_for(self.case, Evidence::default(), self.folders)?
            }
            // That model cannot open the run's files.
            AnswerSource::Exchange(_) => Pipeline::new(self.case, Evidence::default(), None)?,
        };
        let owed = self
            .driver
            .drive(&mut pipeline, source, &self.review_budget)
            .await
            .map_err(|error| self.halt(error))?;
        if !owed.is_empty() {
            return Err(Halt::Waiting(owed));
        }
        Ok(pipeline.into_evidence())
    }

    pub async fn judge<'j>(
        &self,
        source: AnswerSource<'_>,
        judge: &Judge<'j>,
        model: &str,
    ) -> Result<Vec<Judged<'j>>, Halt> {
        let call = judge.call(self.case, model);
        let check = |_: &_, run: &_| judge.read(run).map(drop);
        let asked = self.driver.ask(call, &check, source, &self.judge_budget);
        match asked.await.transpose() {
            None => Err(Halt::Waiting(vec![CallId::Judge])),
            Some(run) => run
                .and_then(|run| judge.read(&run))
                .map_err(|error| self.halt(error)),
        }
    }

    fn halt(&self, error: Error) -> Halt {
        if error.code == Code::Limit && self.command_budget.is_too_low() {
            Halt::OverBudget
        } else {
            Halt::Failed(error)
        }
    }
}
