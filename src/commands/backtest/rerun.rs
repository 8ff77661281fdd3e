//! Has each culprit reviewed, and each review judged.

use futures_util::{StreamExt, TryStreamExt, stream};

use super::{
    BacktestCommand,
    report::{BacktestReport, BugRow, Finished},
    today::Today,
};
use crate::{
    adapters::{claude::Budget, folders::Folders, git::Local},
    base::{error::Result, text::count},
    commands::{
        driver::{AnswerCache, AnswerSource, Exchange},
        gather::Gathered,
        trial::{Halt, Trial},
    },
    domain::{case::Case, evidence::CallId, known::KnownDefects, mining::Bug},
    review::{conclusion::decide, judge::Judge},
};

/// Inside git's folder.
pub const CACHE_FOLDER: &str = "pavo/backtest";

pub struct Rerun<'a> {
    pub options: &'a BacktestCommand,
    pub local: &'a Local<'a>,
    pub today: &'a Today<'a>,
    pub budget: Budget<'a>,
}

/// A bug, with all that its review and its judge need.
struct Prepared<'a> {
    bug: &'a Bug,
    gathered: Gathered,
    known: KnownDefects,
}

impl Rerun<'_> {
    pub async fn all(&self, bugs: &[Bug]) -> Result<BacktestReport> {
        // All are read first, so that a mistake in the settings shows before anything is paid for.
        let mut prepared = Vec::new();
        for bug in bugs {
            let (gathered, known) = self.today.gather(bug, self.options).await?;
            prepared.push(Prepared {
                bug,
                gathered,
                known,
            });
        }
        match &self.options.exchange {
            Some(folder) => self.through_files(&prepared, folder).await,
            None => self.with_claude(&prepared).await,
        }
    }

    async fn through_files(
        &self,
        prepared: &[Prepared<'_>],
        folder: &str,
    ) -> Result<BacktestReport> {
        let exchange = Exchange::new(folder.to_owned());
        let rows = self
            .rows(prepared, AnswerSource::Exchange(&exchange))
            .await?;
        exchange.announce(self.local.host);
        Ok(BacktestReport::new(rows, None))
    }

    async fn with_claude(&self, prepared: &[Prepared<'_>]) -> Result<BacktestReport> {
        let folder = format!("{}/{CACHE_FOLDER}", self.local.common_dir);
        let read_from = (!self.options.fresh).then(|| folder.clone());
        let cache = AnswerCache::new(read_from, Some(folder));
        if !prepared.is_empty() {
            self.announce(prepared, &cache).await?;
        }
        let rows = self
            .rows(prepared, AnswerSource::Claude(Some(&cache)))
            .await?;
        Ok(BacktestReport::new(rows, Some(self.budget.spent())))
    }

    /// Says how many model runs are coming, and fails if their answers could not be kept.
    async fn announce(&self, prepared: &[Prepared<'_>], cache: &AnswerCache) -> Result<()> {
        let mut reviews = 0;
        let mut verifications = 0;
        let mut judgements = 0;
        let mut may_look_further = false;
        for one in prepared {
            let case = one.case()?;
            let name = one.bug.name();
            let trial = Trial::new(self.local.repo(), &name, &case, &self.budget);
            let finished = self.finish(&trial, &case, &one.known, AnswerSource::CacheOnly(cache));
            let Err(Halt::Waiting(calls)) = finished.await else {
                continue;
            };
            let parts = calls.iter().filter(|id| matches!(id, CallId::Review(_)));
            reviews += parts.count();
            let is_reviewed = calls == [CallId::Judge];
            verifications += usize::from(case.strength.deep && !is_reviewed);
            judgements += 1;
            may_look_further |= case.settings.max_looks > 1 && !is_reviewed;
        }

        if judgements > 0 {
            cache.check_is_writable(self.local.host).await?;
        }

        let bugs = count(prepared.len(), "bug");
        let runs = count(reviews + verifications + judgements, "model run");
        let verifying = match verifications {
            0 => String::new(),
            most => format!(", at most {most} to verify"),
        };
        let earlier = match prepared.len() - judgements {
            0 => String::new(),
            done => format!(" An earlier run has finished {done}."),
        };
        let further = if may_look_further {
            " A change with many findings takes more."
        } else {
            ""
        };
        self.local.host.info(&format!(
            "Found {bugs}.{earlier} {runs} to come: {reviews} to review{verifying} and \
             {judgements} to judge.{further}"
        ));
        Ok(())
    }

    async fn rows(
        &self,
        prepared: &[Prepared<'_>],
        source: AnswerSource<'_>,
    ) -> Result<Vec<BugRow>> {
        let at_once = match prepared.first() {
            // Side by side, several would be cut off by the limit when one could have ended.
            Some(first) if self.options.max_cost.is_none() => first.gathered.settings.max_parallel,
            _ => 1,
        };
        let numbered_row = async |(at, one)| Ok((at, self.row(at, one, source).await?));
        let rows = stream::iter(prepared.iter().enumerate()).map(numbered_row);
        // Unordered, so that a slow review does not keep the next from starting.
        let rows: Result<Vec<_>> = rows.buffer_unordered(at_once as usize).try_collect().await;
        let mut rows = rows?;
        rows.sort_by_key(|(at, _)| *at);
        Ok(rows.into_iter().map(|(_, row)| row).collect())
    }

    async fn row(&self, at: usize, one: &Prepared<'_>, source: AnswerSource<'_>) -> Result<BugRow> {
        let host = self.local.host;
        // A checkout of its own, which holds no file of any other commit.
        let folders = Folders::within(&format!("{}/{at}", self.options.scratch));
        let local = Local::open(host, &folders, &self.local.place).await?;

        // The time that one review may take starts now.
        let mut snapshot = one.gathered.snapshot.clone();
        snapshot.run.started_at = host.now();
        let case = Case::with_settings(&snapshot, one.gathered.settings.clone())?;
        let name = one.bug.name();
        let trial = Trial::new(local.repo(), &name, &case, &self.budget);
        let finished = self.finish(&trial, &case, &one.known, source).await;

        host.remove(&folders.scratch).await?;
        Ok(BugRow::new(one.bug, finished, trial.cost()))
    }

    async fn finish(
        &self,
        trial: &Trial<'_>,
        case: &Case<'_>,
        known: &KnownDefects,
        source: AnswerSource<'_>,
    ) -> Result<Finished, Halt> {
        let conclusion = decide(case, &trial.review(source).await?)?;
        let judge = Judge::new(known, &conclusion.findings);
        let judged = trial
            .judge(source, &judge, &self.options.judge_model)
            .await?;
        // A bug is one defect.
        let is_ignored = case.scope.ignores.path(&known.defects[0].path);
        Ok(Finished::of(&conclusion, &judged[0], is_ignored))
    }
}

impl Prepared<'_> {
    fn case(&self) -> Result<Case<'_>> {
        Case::with_settings(&self.gathered.snapshot, self.gathered.settings.clone())
    }
}
