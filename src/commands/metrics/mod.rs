//! `pavo metrics`: what became of Pavo's findings, what they cost, and whether its confidence means
//! anything.

mod observe;
mod render;
mod stats;

use futures_util::{StreamExt, TryStreamExt, stream};
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use self::{
    observe::{Observed, observe},
    stats::MetricsReport,
};
use super::output::{Format, pretty};
use crate::{
    adapters::github::{GitHub, OwnedRepository, Period, Site},
    base::{date, error::Result, limits, text::markdown::codes},
    domain::{pull::Actor, settings::list},
    host::Host,
};

/// Each request is heavy, and GitHub limits the time that it spends on one token.
/// <https://docs.github.com/graphql/overview/resource-limitations#secondary-rate-limits>
const REPOSITORIES_AT_ONCE: usize = 3;

#[derive(Deserialize, JsonSchema)]
pub struct MetricsCommand {
    /// It names no repository.
    site: Site,
    /// As they were typed: each is one `owner/name`, or a list of them.
    repositories: Vec<String>,
    /// An organisation or a user, all of whose repositories are read too.
    owner: Option<String>,
    /// The App's login. Without it, every App that reviews as Pavo counts.
    bot: Option<String>,
    /// How many of each repository's most recently updated pull requests are read.
    limit: usize,
    /// What was posted before this day or age is not counted.
    since: Option<String>,
    format: Format,
}

impl MetricsCommand {
    pub async fn run(self, host: &Host) -> Result<String> {
        let named = self.bot.as_deref().filter(|it| !it.trim().is_empty());
        let named = named.map(Actor::typed_bot);
        let since = self.since.as_ref().map(|it| date::since(it, host.now()));
        let since = since.transpose()?;
        let period = Period::since(since.unwrap_or(0));
        let repositories = self.all_repositories(host, &period).await?;

        let reading = stream::iter(&repositories);
        let reading = reading.map(|it| self.read(host, it, named.as_ref(), &period));
        let observed: Vec<Vec<_>> = reading.buffered(REPOSITORIES_AT_ONCE).try_collect().await?;
        let names: Vec<_> = repositories.into_iter().map(|it| it.name).collect();
        let subject = match &self.owner {
            Some(owner) if self.repositories.is_empty() => codes(&[owner], 1),
            _ => codes(&names, limits::LOGGED_PATHS),
        };

        let observed: Vec<_> = observed.into_iter().flatten().collect();
        let report = MetricsReport::of(&observed, names, since.map(date::day));
        Ok(if self.format == Format::Json {
            pretty(&report)
        } else {
            let found = observed.iter().flat_map(|pull| &pull.apps);
            let found: Vec<_> = found.map(Actor::to_string).unique().collect();
            let named = named.map(|it| it.to_string());
            render::markdown(&report, &subject, named.as_deref(), &found)
        })
    }

    async fn all_repositories(&self, host: &Host, period: &Period) -> Result<Vec<OwnedRepository>> {
        let mut all = Vec::new();
        let named = self.repositories.iter().flat_map(|it| list::split(it));
        for name in named.flat_map(str::split_whitespace) {
            self.site_of(name).check()?;
            all.push(OwnedRepository {
                name: name.to_owned(),
                pulls: None,
            });
        }
        if let Some(owner) = &self.owner {
            let github = GitHub::new(host, self.site.clone());
            all.extend(github.owned_by(owner, period).await?);
        }
        Ok(all
            .into_iter()
            .unique_by(|it| it.name.to_lowercase())
            .collect())
    }

    async fn read(
        &self,
        host: &Host,
        repository: &OwnedRepository,
        named: Option<&Actor>,
        period: &Period,
    ) -> Result<Vec<Observed>> {
        let name = &repository.name;
        let limit = self.limit.min(repository.pulls.unwrap_or(usize::MAX));
        let github = GitHub::new(host, self.site_of(name));
        let pulls = github.recent_pulls(limit, period).await?;
        if self.since.is_some() && pulls.len() == self.limit {
            host.warn(&format!(
                "{name} may have more pull requests in this period than the {} that were read. \
                 Raise --limit.",
                self.limit
            ));
        }
        Ok(pulls
            .iter()
            .map(|pull| observe(name, pull, named))
            .collect())
    }

    fn site_of(&self, repository: &str) -> Site {
        Site {
            repository: repository.to_owned(),
            ..self.site.clone()
        }
    }
}
