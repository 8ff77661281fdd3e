//! Gets the answers that the pipeline asks for, for the action and for every command.
//!
//! An answer comes from the [cache](AnswerCache) of an earlier run, from Claude Code, or from any
//! other model through an [exchange](Exchange).

mod cache;
mod exchange;

use std::cell::Cell;

use futures_util::future::try_join;

pub use self::{cache::AnswerCache, exchange::Exchange};
use crate::{
    adapters::{
        claude::{Budget, Claude},
        folders::Folders,
        git::Repo,
    },
    base::{
        error::{Error, Result},
        text::digest,
    },
    domain::{
        case::Case,
        evidence::{CallId, Evidence, ModelRun},
    },
    host::Host,
    review::{
        pipeline::{ModelCall, Pipeline},
        prompt,
    },
};

const DIGEST_DIGITS: usize = 10;

/// Gets the answers about one change.
pub struct Driver<'a> {
    /// It can read the change.
    repo: Repo<'a>,
    case: &'a Case<'a>,
    purpose: Purpose<'a>,
    has_checkout: Cell<bool>,
}

#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// A call that fails is filed as such, since the other answers are still worth posting.
    Review,
    /// A call that fails ends it, since all that it might have found would count as missed. The
    /// name tells it from the command's other trials, in the log and in the names of files.
    Trial { name: &'a str },
}

#[derive(Clone, Copy)]
pub enum AnswerSource<'a> {
    /// The cache if there is one, or else Claude Code.
    Claude(Option<&'a AnswerCache>),
    /// To see what Claude Code would still be asked.
    CacheOnly(&'a AnswerCache),
    Exchange(&'a Exchange),
}

/// Fails for an answer that is of no use.
type AnswerCheck<'a> = &'a dyn Fn(&ModelCall, &ModelRun) -> Result<()>;

/// A pipeline whose prompts are for Claude Code in these folders.
pub fn pipeline_for<'a>(
    case: &'a Case,
    evidence: Evidence,
    folders: &Folders,
) -> Result<Pipeline<'a>> {
    Pipeline::new(case, evidence, Some(&folders.reference()))
}

/// Has Claude Code answer all that a review still owes, and keeps nothing for a later run.
pub async fn ask_claude(repo: Repo<'_>, pipeline: &mut Pipeline<'_>) -> Result<()> {
    let budget = Budget::of_review(pipeline.case());
    ask_claude_within(repo, pipeline, &budget).await
}

/// The same, for one of several pipelines that share a budget.
pub async fn ask_claude_within(
    repo: Repo<'_>,
    pipeline: &mut Pipeline<'_>,
    budget: &Budget<'_>,
) -> Result<()> {
    let driver = Driver::new(repo, pipeline.case(), Purpose::Review);
    Box::pin(driver.drive(pipeline, AnswerSource::Claude(None), budget)).await?;
    Ok(())
}

/// As [`ask_claude`], for its further looks alone.
pub async fn ask_claude_to_look_further(repo: Repo<'_>, pipeline: &mut Pipeline<'_>) -> Result<()> {
    let case = pipeline.case();
    let driver = Driver::new(repo, case, Purpose::Review);
    let budget = Budget::of_review(case);
    budget.count_as_spent(pipeline.evidence().usage().cost);
    loop {
        let looks = pipeline.further_looks();
        if looks.is_empty() {
            return Ok(());
        }
        Box::pin(driver.look_further(pipeline, looks, None, &budget)).await?;
    }
}

impl<'a> Driver<'a> {
    pub fn new(repo: Repo<'a>, case: &'a Case<'a>, purpose: Purpose<'a>) -> Self {
        Self {
            repo,
            case,
            purpose,
            has_checkout: Cell::new(false),
        }
    }

    /// Files answers until the pipeline owes nothing, and then reads the files that they suggest
    /// changes to. Returns the calls to which the source has no answer yet. Claude Code leaves none.
    pub async fn drive(
        &self,
        pipeline: &mut Pipeline<'_>,
        source: AnswerSource<'_>,
        budget: &Budget<'_>,
    ) -> Result<Vec<CallId>> {
        budget.count_as_spent(pipeline.evidence().usage().cost);
        loop {
            let owed = pipeline.next_calls();
            if owed.is_empty() {
                read_sources(self.repo, pipeline).await?;
                return Ok(Vec::new());
            }
            if !pipeline.evidence().has_answers() {
                warn_of_cuts(self.repo.host, pipeline);
            }

            let mut unanswered = Vec::new();
            for call in owed {
                match self
                    .look_up(&call, &ModelCall::check, source, budget)
                    .await?
                {
                    Some(run) => pipeline.file(&call, run),
                    None => unanswered.push(call),
                }
            }
            match source {
                _ if unanswered.is_empty() => {}
                AnswerSource::Claude(cache) if unanswered[0].id.is_further_look() => {
                    self.look_further(pipeline, unanswered, cache, budget)
                        .await?;
                }
                AnswerSource::Claude(cache) => {
                    self.pay_and_file(pipeline, &unanswered, cache, budget)
                        .await?;
                }
                AnswerSource::CacheOnly(_) | AnswerSource::Exchange(_) => {
                    return Ok(unanswered.iter().map(|call| call.id).collect());
                }
            }
        }
    }

    /// For a call that is no part of the pipeline. `None` if the source has no answer to it yet.
    pub async fn ask(
        &self,
        call: ModelCall,
        check: AnswerCheck<'_>,
        source: AnswerSource<'_>,
        budget: &Budget<'_>,
    ) -> Result<Option<ModelRun>> {
        match (self.look_up(&call, check, source, budget).await?, source) {
            (None, AnswerSource::Claude(cache)) => {
                Ok(self.pay(&[call], check, cache, budget).await?.pop())
            }
            (found, _) => Ok(found),
        }
    }

    /// An answer that is there already. It counts against the review's budget as it did when it was
    /// paid for.
    async fn look_up(
        &self,
        call: &ModelCall,
        check: AnswerCheck<'_>,
        source: AnswerSource<'_>,
        budget: &Budget<'_>,
    ) -> Result<Option<ModelRun>> {
        let host = self.repo.host;
        let check = |run: &ModelRun| check(call, run);
        let found = match source {
            AnswerSource::Claude(None) => None,
            AnswerSource::Claude(Some(cache)) | AnswerSource::CacheOnly(cache) => {
                let cached = cache.find(host, &self.name_of_answer(call)).await;
                cached.filter(|run| check(run).is_ok())
            }
            AnswerSource::Exchange(exchange) => {
                let name = self.name_of_answer(call);
                exchange.ask(host, &name, &call.prompt, check).await?
            }
        };
        Ok(found.inspect(|run| budget.count_as_spent(run.usage.cost)))
    }

    async fn pay_and_file(
        &self,
        pipeline: &mut Pipeline<'_>,
        calls: &[ModelCall],
        cache: Option<&AnswerCache>,
        budget: &Budget<'_>,
    ) -> Result<()> {
        let runs = match self.pay(calls, &ModelCall::check, cache, budget).await {
            Ok(runs) => runs,
            Err(error) if pipeline.evidence().has_answers() => {
                vec![ModelRun::of(Err(error)); calls.len()]
            }
            Err(error) => return Err(error),
        };
        self.file(pipeline, calls, runs)
    }

    /// Takes as many of the `looks` as can start at once, or skips them all if none can. The others
    /// stay owed, so the budget is asked again before they start.
    async fn look_further(
        &self,
        pipeline: &mut Pipeline<'_>,
        mut looks: Vec<ModelCall>,
        cache: Option<&AnswerCache>,
        budget: &Budget<'_>,
    ) -> Result<()> {
        let host = self.repo.host;
        let verifications = usize::from(self.case.strength.deep);
        let cost = pipeline.evidence().highest_cost();
        let room = match budget.room_for_extra_calls(cost, verifications, host.now()) {
            Ok(room) => room,
            Err(cause) => {
                skip_further_looks(host, pipeline, &cause);
                return Ok(());
            }
        };

        looks.truncate(room.min(self.case.settings.max_parallel as usize));
        let paid = self.pay(&looks, &ModelCall::check, cache, budget).await;
        match (paid, self.purpose) {
            (Ok(runs), _) => self.file(pipeline, &looks, runs)?,
            (Err(cause), Purpose::Review) => skip_further_looks(host, pipeline, &cause),
            (Err(error), Purpose::Trial { .. }) => return Err(error),
        }
        Ok(())
    }

    fn file(
        &self,
        pipeline: &mut Pipeline,
        calls: &[ModelCall],
        runs: Vec<ModelRun>,
    ) -> Result<()> {
        for (call, run) in calls.iter().zip(runs) {
            if let Purpose::Trial { .. } = self.purpose {
                call.check(&run)?;
            }
            pipeline.file(call, run);
        }
        Ok(())
    }

    /// Runs Claude Code for each call, and returns the runs in the same order. Fails only if none
    /// could be started.
    async fn pay(
        &self,
        calls: &[ModelCall],
        check: AnswerCheck<'_>,
        cache: Option<&AnswerCache>,
        budget: &Budget<'_>,
    ) -> Result<Vec<ModelRun>> {
        budget.check()?;
        let Repo { host, folders, .. } = self.repo;
        let subject = match self.purpose {
            Purpose::Review => None,
            Purpose::Trial { name } => Some(name),
        };
        let claude = Claude::new(host, folders, budget, subject);
        let (claude, ()) = try_join(claude, self.prepare_checkout()).await?;

        let keep = async |call: &ModelCall, run: &ModelRun| {
            if let Some(cache) = cache
                && check(call, run).is_ok()
            {
                cache.keep(host, &self.name_of_answer(call), run).await;
            }
        };
        let parallel = self.case.settings.max_parallel as usize;
        claude.run(calls, parallel, keep).await
    }

    /// Puts the head's files, and the whole diff, where the model can read them.
    async fn prepare_checkout(&self) -> Result<()> {
        if self.has_checkout.replace(true) {
            return Ok(());
        }
        let Self { repo, case, .. } = *self;
        let reference = repo.folders.reference();
        let diff = repo.host.write(&reference, prompt::reference(case));
        try_join(repo.check_out(case.head()), diff).await?;
        Ok(())
    }

    /// It holds a digest of all that decides the answer, so that none is ever taken for another
    /// prompt's, and resuming needs no other state.
    fn name_of_answer(&self, call: &ModelCall) -> String {
        let (prefix, commit) = match self.purpose {
            // As a receipt does, the answer holds for what its prompt showed, whatever else has
            // changed since.
            Purpose::Review => (String::new(), ""),
            Purpose::Trial { name } => (format!("{name}.{}.", call.id), self.case.head().as_str()),
        };
        // Each run has other folders.
        let message = call.prompt.message.replace(&self.repo.folders.scratch, "");
        let asked = [
            commit,
            &call.strength.model,
            call.strength.effort.name(),
            &call.prompt.system,
            &message,
            call.prompt.schema,
        ];
        prefix + &digest(&asked, DIGEST_DIGITS)
    }
}

/// Gives up those that are owed now, if any, since they cannot be started for this `cause`.
pub fn skip_further_looks(host: &Host, pipeline: &mut Pipeline, cause: &Error) {
    let looks = pipeline.further_looks();
    if !looks.is_empty() {
        host.warn(&format!("A further look was skipped. {cause}"));
    }
    for look in looks {
        pipeline.skip(&look, cause.clone());
    }
}

/// Tells the log what the prompts had no room for.
pub fn warn_of_cuts(host: &Host, pipeline: &Pipeline) {
    for note in pipeline.abridged() {
        host.warn(note);
    }
}

/// Reads the files that the answers suggest changes to.
pub async fn read_sources(repo: Repo<'_>, pipeline: &mut Pipeline<'_>) -> Result<()> {
    let entries = repo
        .read(pipeline.case().head(), pipeline.wanted_sources())
        .await?;
    let files = entries.into_iter().filter_map(|entry| entry.into_file());
    pipeline.add_sources(files.map(|file| (file.path, file.text)).collect());
    Ok(())
}
