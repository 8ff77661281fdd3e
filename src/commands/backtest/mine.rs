//! Walks through the fixes of a history, until enough of them have led to a culprit.

use futures_util::{StreamExt, future::try_join_all, stream};
use itertools::Itertools;

use crate::{
    adapters::git::{Local, Renames},
    base::{date::DAY_MS, error::Result, limits::backtest as limits},
    domain::{
        diff::Diff,
        mining::{
            Bug, BugSample, CommitHistory, Culprit, DefectLine, FixingChange, Landed, Link,
            NamedCulprit, Origin, Repair, Suspect,
        },
        scope::Ignores,
    },
};

/// Each is a few runs of git, one after another.
const FIXES_AT_ONCE: usize = 4;

pub struct Miner<'a> {
    pub local: &'a Local<'a>,
    pub history: &'a CommitHistory,
    pub ignores: &'a Ignores,
}

/// Why a fix leads to no bug.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PassedOver {
    NoCode,
    TooLarge,
    NoOneSource,
    NotItsDoing,
}

type Examined = Result<Bug, PassedOver>;

impl Miner<'_> {
    pub async fn bugs(&self, fixes: &[FixingChange], limit: usize) -> Result<Vec<Bug>> {
        let examined = stream::iter(fixes).map(|fix| self.examine(fix));
        let mut examined = examined.buffered(FIXES_AT_ONCE);

        let mut sample = BugSample::of_size(limit);
        let mut passed_over = Vec::new();
        while !sample.is_full()
            && let Some(found) = examined.next().await
        {
            match found? {
                Ok(bug) => sample.offer(bug),
                Err(reason) => passed_over.push(reason),
            }
        }

        let bugs = sample.finish();
        if bugs.len() < limit {
            for (count, reason) in passed_over.into_iter().sorted().dedup_with_count() {
                let line = format!("Passed over, {}: {count}.", reason.words());
                self.local.host.info(&line);
            }
        }
        Ok(bugs)
    }

    async fn examine(&self, fix: &FixingChange) -> Result<Examined> {
        let patch = self.patch_of(&fix.change).await?;
        let diff = Diff::parse(&patch)?;
        let Some(repair) = Repair::of(&diff, self.ignores) else {
            return Ok(Err(PassedOver::NoCode));
        };
        match &fix.cause {
            Some(cause) => self.confirm(fix, &repair, cause).await,
            None if repair.is_small() => self.trace(fix, &repair).await,
            None => Ok(Err(PassedOver::TooLarge)),
        }
    }

    async fn confirm(
        &self,
        fix: &FixingChange,
        repair: &Repair<'_>,
        cause: &NamedCulprit,
    ) -> Result<Examined> {
        let place = self.find_in(&cause.change, |culprit| culprit.undone_by(repair));
        Ok(place.await?.map(|place| Bug {
            fix: fix.change.clone(),
            culprit: cause.change.clone(),
            link: cause.link,
            is_unexplained: cause.is_unexplained,
            place,
        }))
    }

    async fn trace(&self, fix: &FixingChange, repair: &Repair<'_>) -> Result<Examined> {
        let suspects = repair.suspects();
        let Some(origins) = self.origins_of(&suspects, &fix.change).await? else {
            return Ok(Err(PassedOver::NoOneSource));
        };
        let Some(change) = self.history.sole_source(fix, &origins) else {
            return Ok(Err(PassedOver::NoOneSource));
        };

        let place = self.find_in(&change, |culprit| {
            let mut lines = suspects.iter().zip(&origins);
            lines.find_map(|(&suspect, origin)| culprit.wrote(suspect, origin))
        });
        Ok(place.await?.map(|place| Bug {
            fix: fix.change.clone(),
            culprit: change.clone(),
            link: Link::Traced,
            is_unexplained: false,
            place,
        }))
    }

    /// One for each suspect, in their order. `None` if one is too old to be traced.
    async fn origins_of(
        &self,
        suspects: &[Suspect<'_>],
        fix: &Landed,
    ) -> Result<Option<Vec<Origin>>> {
        let since = fix.at.saturating_sub(limits::TRACED_DAYS * DAY_MS);
        let files = suspects.chunk_by(|a, b| a.path() == b.path());
        let blamed = files.map(|of_file| {
            let lines = of_file.iter().map(Suspect::number).collect();
            self.local.blame(&fix.base, of_file[0].path(), lines, since)
        });
        Ok(try_join_all(blamed).await?.into_iter().flatten().collect())
    }

    async fn find_in(
        &self,
        change: &Landed,
        find: impl FnOnce(&Culprit) -> Option<DefectLine>,
    ) -> Result<Result<DefectLine, PassedOver>> {
        let patch = self.patch_of(change).await?;
        let diff = Diff::parse(&patch)?;
        let place = Culprit::of(&diff, self.ignores).and_then(|culprit| find(&culprit));
        Ok(place.ok_or(PassedOver::NotItsDoing))
    }

    /// Empty for a huge change, which is then passed over as one that changes no code.
    async fn patch_of(&self, change: &Landed) -> Result<String> {
        let repo = self.local.repo();
        let span = change.into();
        let patch = repo.diff_within(&span, Renames::Detect, limits::DIFF_BYTES);
        Ok(patch.await?.unwrap_or_default())
    }
}

impl PassedOver {
    fn words(self) -> &'static str {
        match self {
            Self::NoCode => "as huge or as changing no code of the product",
            Self::TooLarge => "as too large to trace",
            Self::NoOneSource => {
                "since their lines are old, or come from several changes, their own branch, a \
                 chore or the first commit"
            }
            Self::NotItsDoing => "since the earlier change is huge, or only touched their lines",
        }
    }
}
