//! What `pavo eval` and `pavo backtest` share: one change with known defects goes through the
//! pipeline, and then before the judge.

mod account;
mod exchange;

use std::cell::Cell;

pub use self::{account::Account, exchange::Exchange};
use super::{
    consult::{prepare_checkout, read_sources, warn_of_cuts},
    shelf::{self, Shelf},
};
use crate::{
    adapters::{
        claude::{Allowance, Claude},
        git::Repo,
    },
    base::error::{Code, Error, Result},
    domain::{
        case::Case,
        evidence::{CallId, Evidence, ModelRun},
    },
    review::{
        judge::{Judge, Judged},
        pipeline::{ModelCall, Pipeline},
    },
};

pub struct Trial<'a> {
    /// It can read the change.
    repo: Repo<'a>,
    /// For the log, and for the names of files.
    name: &'a str,
    case: &'a Case<'a>,
    has_checkout: Cell<bool>,
    /// Of the answers that it has had, whichever run paid for them.
    cost: Cell<f64>,
}

/// Where answers come from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// From the shelf, or else from Claude Code.
    Claude(&'a Shelf, &'a Account),
    /// From the shelf alone, to see what Claude Code would still be asked.
    Shelf(&'a Shelf),
    Exchange(&'a Exchange),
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

/// Fails for an answer that is of no use.
type Check<'a> = &'a dyn Fn(&ModelRun) -> Result<()>;

impl<'a> Trial<'a> {
    pub fn new(repo: Repo<'a>, name: &'a str, case: &'a Case<'a>) -> Self {
        Self {
            repo,
            name,
            case,
            has_checkout: Cell::new(false),
            cost: Cell::new(0.0),
        }
    }

    pub fn cost(&self) -> f64 {
        self.cost.get()
    }

    /// A call that fails ends the trial, since all that it might have found would count as missed.
    pub async fn review(&self, source: Source<'_>) -> Result<Evidence, Halt> {
        let reference = match source {
            Source::Claude(..) | Source::Shelf(_) => Some(self.repo.folders.reference()),
            // That model cannot open the run's files.
            Source::Exchange(_) => None,
        };
        let mut pipeline = Pipeline::new(self.case, Evidence::default(), reference.as_deref())?;
        warn_of_cuts(self.repo.host, &pipeline);
        loop {
            let calls = pipeline.next_calls();
            let Some(first) = calls.first() else {
                break;
            };
            let runs = self.ask(source, &calls, &|run| first.check(run)).await?;
            for (call, run) in calls.iter().zip(runs) {
                pipeline.file(call, run);
            }
        }
        read_sources(self.repo, &mut pipeline).await?;
        Ok(pipeline.into_evidence())
    }

    pub async fn judge<'j>(
        &self,
        source: Source<'_>,
        judge: &Judge<'j>,
        model: &str,
    ) -> Result<Vec<Judged<'j>>, Halt> {
        let calls = [judge.call(self.case, model)];
        let check: Check = &|run| judge.read(run).map(drop);
        let runs = self.ask(source, &calls, check).await?;
        Ok(judge.read(&runs[0])?)
    }

    /// An answer to each call, in their order.
    async fn ask(
        &self,
        source: Source<'_>,
        calls: &[ModelCall],
        check: Check<'_>,
    ) -> Result<Vec<ModelRun>, Halt> {
        let mut found = Vec::new();
        let mut owed = Vec::new();
        for call in calls {
            let run = self.look_up(source, call, check).await?;
            match &run {
                Some(run) => self.add_cost(run),
                None => owed.push(call.clone()),
            }
            found.push(run);
        }

        let new_runs = match source {
            _ if owed.is_empty() => Vec::new(),
            Source::Claude(shelf, account) => self.ask_claude(shelf, account, &owed, check).await?,
            Source::Shelf(_) | Source::Exchange(_) => {
                return Err(Halt::Waiting(owed.iter().map(|call| call.id).collect()));
            }
        };
        let mut new_runs = new_runs.into_iter();
        let runs = found
            .into_iter()
            .filter_map(|run| run.or_else(|| new_runs.next()));
        Ok(runs.collect())
    }

    async fn look_up(
        &self,
        source: Source<'_>,
        call: &ModelCall,
        check: Check<'_>,
    ) -> Result<Option<ModelRun>> {
        let name = self.name_of(call);
        match source {
            Source::Claude(shelf, _) | Source::Shelf(shelf) => {
                let run = shelf.find(self.repo.host, &name).await;
                Ok(run.filter(|run| check(run).is_ok()))
            }
            Source::Exchange(exchange) => {
                exchange
                    .ask(self.repo.host, &name, &call.prompt, check)
                    .await
            }
        }
    }

    async fn ask_claude(
        &self,
        shelf: &Shelf,
        account: &Account,
        calls: &[ModelCall],
        check: Check<'_>,
    ) -> Result<Vec<ModelRun>, Halt> {
        if let Some(failure) = account.hopeless() {
            return Err(Halt::Failed(failure));
        }
        if account.is_empty() {
            return Err(Halt::OverBudget);
        }
        if !self.has_checkout.replace(true) {
            prepare_checkout(self.repo, self.case).await?;
        }

        let mut allowance = Allowance::after_spending(self.case, self.cost());
        if calls.iter().any(|call| call.id == CallId::Judge) {
            // `max_cost_usd` is what a review may spend.
            allowance.budget = None;
        }
        let allowance = allowance.at_most(account.left());
        let claude = Claude::new(self.repo.host, self.repo.folders, allowance).await?;
        let parallel = self.case.settings.max_parallel as usize;
        let keep = async |call: &ModelCall, run: &ModelRun| {
            if check(run).is_ok() {
                shelf.keep(self.repo.host, &self.name_of(call), run).await;
            }
        };
        let runs = claude.about(self.name).run(calls, parallel, keep).await?;

        let mut failure = None;
        for run in &runs {
            self.add_cost(run);
            account.charge(run);
            failure = check(run).err().or(failure);
        }
        match failure {
            None => Ok(runs),
            Some(error) if error.code == Code::Limit && account.is_empty() => Err(Halt::OverBudget),
            Some(error) => Err(Halt::Failed(error)),
        }
    }

    fn add_cost(&self, run: &ModelRun) {
        self.cost.set(self.cost() + run.usage.cost);
    }

    /// What the files of a call are named.
    fn name_of(&self, call: &ModelCall) -> String {
        let role = match call.id {
            CallId::Review { part: 0 } => "review".to_owned(),
            CallId::Review { part } => format!("review-{}", part + 1),
            CallId::Verify => "verify".to_owned(),
            CallId::Reply => "reply".to_owned(),
            CallId::Judge => "judge".to_owned(),
        };
        let digest = shelf::digest_of(call, self.case.head().as_str(), self.repo.folders);
        format!("{}.{role}.{digest}", self.name)
    }
}
