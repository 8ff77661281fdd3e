//! Follows fixes to their culprits: those that the user names, or those of a history until there
//! are enough.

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
    pub chooser: Chooser,
}

/// Who has chosen the fixes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chooser {
    /// There are others to take, so one that leaves a doubt about its culprit is passed over.
    Pavo,
    /// No other will do, so the likeliest culprit is taken. The judge may still find it innocent.
    User,
}

/// Why a fix leads to no bug.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PassedOver {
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

    pub async fn examine(&self, fix: &FixingChange) -> Result<Examined> {
        let patch = self.patch_of(&fix.change).await?;
        let diff = Diff::parse(&patch)?;
        let Some(repair) = Repair::of(&diff, self.ignores) else {
            return Ok(Err(PassedOver::NoCode));
        };
        if let Some(cause) = &fix.cause {
            let confirmed = self.confirm(fix, &repair, cause).await?;
            if confirmed.is_ok() || self.chooser == Chooser::Pavo {
                return Ok(confirmed);
            }
        }
        let is_traceable = match self.chooser {
            Chooser::Pavo => repair.is_small(),
            Chooser::User => repair.suspects().len() <= limits::NAMED_FIX_LINES,
        };
        if !is_traceable {
            return Ok(Err(PassedOver::TooLarge));
        }
        self.trace(fix, &repair).await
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
            shares_its_culprit: false,
        }))
    }

    async fn trace(&self, fix: &FixingChange, repair: &Repair<'_>) -> Result<Examined> {
        let suspects = repair.suspects();
        let origins = self.origins_of(&suspects, &fix.change).await?;
        let lines = suspects.iter().zip(origins);
        let (traced, origins): (Vec<Suspect>, Vec<_>) = lines
            .filter_map(|(suspect, origin)| Some((suspect, origin?)))
            .unzip();
        let sources = match self.chooser {
            Chooser::Pavo if traced.len() < suspects.len() => Vec::new(),
            Chooser::Pavo => Vec::from_iter(self.history.sole_source(fix, &origins)),
            Chooser::User => self.history.sources(fix, &origins),
        };
        if sources.is_empty() {
            return Ok(Err(PassedOver::NoOneSource));
        }

        for change in sources {
            let place = self.find_in(&change, |culprit| {
                let mut lines = traced.iter().zip(&origins);
                lines.find_map(|(&suspect, origin)| culprit.wrote(suspect, origin))
            });
            if let Ok(place) = place.await? {
                return Ok(Ok(Bug {
                    fix: fix.change.clone(),
                    culprit: change,
                    link: Link::Traced,
                    is_unexplained: false,
                    place,
                    shares_its_culprit: false,
                }));
            }
        }
        Ok(Err(PassedOver::NotItsDoing))
    }

    /// One for each suspect, in their order. `None` for one that is too old to be traced.
    async fn origins_of(
        &self,
        suspects: &[Suspect<'_>],
        fix: &Landed,
    ) -> Result<Vec<Option<Origin>>> {
        let since = match self.chooser {
            Chooser::Pavo => fix.at.saturating_sub(limits::TRACED_DAYS * DAY_MS),
            Chooser::User => 0,
        };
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
        if self.chooser == Chooser::Pavo && Culprit::is_huge(&diff, self.ignores) {
            return Ok(Err(PassedOver::NotItsDoing));
        }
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
    /// For one fix that the user has named.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::NoCode => {
                "It changes only tests, prose, manifests, tooling or ignored files, or is huge."
            }
            Self::TooLarge => {
                "It changes too many lines to trace. Name the commit that repairs the bug."
            }
            Self::NoOneSource => {
                "Its lines come from its own branch or the oldest commit that is here, or it only \
                 adds files."
            }
            Self::NotItsDoing => {
                "The earlier changes only moved or reworded its lines, or are huge."
            }
        }
    }

    /// For a count of the fixes that Pavo has found.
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
