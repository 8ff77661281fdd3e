//! Walks through the fixes of a history, until enough of them have led to a culprit.

use futures_util::{StreamExt, future::try_join_all, stream};

use crate::{
    adapters::git::Local,
    base::{date::DAY_MS, error::Result, limits::backtest as limits},
    domain::{
        diff::Diff,
        mining::{
            Bug, Cause, Culprit, Fix, History, Landed, Link, Origin, Place, Repair, Sample, Suspect,
        },
        scope::Ignores,
    },
};

/// Each is a few runs of git, one after another.
const FIXES_AT_ONCE: usize = 4;

pub struct Miner<'a> {
    pub local: &'a Local<'a>,
    pub history: &'a History,
    pub ignores: &'a Ignores,
}

impl Miner<'_> {
    pub async fn bugs(&self, fixes: &[Fix], limit: usize) -> Result<Vec<Bug>> {
        let examined = stream::iter(fixes).map(|fix| self.bug_behind(fix));
        let mut examined = examined.buffered(FIXES_AT_ONCE);

        let mut sample = Sample::of_size(limit);
        while !sample.is_full()
            && let Some(found) = examined.next().await
        {
            if let Some(bug) = found? {
                sample.offer(bug);
            }
        }
        Ok(sample.finish())
    }

    async fn bug_behind(&self, fix: &Fix) -> Result<Option<Bug>> {
        let patch = self.patch_of(&fix.change).await?;
        let diff = Diff::parse(&patch)?;
        let Some(repair) = Repair::of(&diff, self.ignores) else {
            return Ok(None);
        };
        match &fix.cause {
            Some(cause) => self.confirm(fix, &repair, cause).await,
            None if repair.is_small() => self.trace(fix, &repair).await,
            None => Ok(None),
        }
    }

    async fn confirm(&self, fix: &Fix, repair: &Repair<'_>, cause: &Cause) -> Result<Option<Bug>> {
        let place = self.find_in(&cause.change, |culprit| culprit.undone_by(repair));
        Ok(place.await?.map(|place| Bug {
            fix: fix.change.clone(),
            culprit: cause.change.clone(),
            link: cause.link,
            is_unexplained: cause.is_unexplained,
            place,
        }))
    }

    async fn trace(&self, fix: &Fix, repair: &Repair<'_>) -> Result<Option<Bug>> {
        let suspects = repair.suspects();
        let Some(origins) = self.origins_of(&suspects, &fix.change).await? else {
            return Ok(None);
        };
        let Some(change) = self.history.sole_source(fix, &origins) else {
            return Ok(None);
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
        find: impl FnOnce(&Culprit) -> Option<Place>,
    ) -> Result<Option<Place>> {
        let patch = self.patch_of(change).await?;
        let diff = Diff::parse(&patch)?;
        Ok(Culprit::of(&diff, self.ignores).and_then(|culprit| find(&culprit)))
    }

    /// Empty for a huge change, which is then passed over as one that changes no code.
    async fn patch_of(&self, change: &Landed) -> Result<String> {
        let repo = self.local.repo;
        let patch = repo.diff_within(&change.into(), limits::DIFF_BYTES).await?;
        Ok(patch.unwrap_or_default())
    }
}
