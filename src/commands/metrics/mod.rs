//! `pavo metrics`: what became of Pavo's threads, and whether its confidence means anything.

mod observe;
mod render;
mod stats;

use schemars::JsonSchema;
use serde::Deserialize;

use self::{observe::observe, stats::Report};
use super::output::{Format, pretty};
use crate::{
    adapters::github::{GitHub, Site},
    base::error::Result,
    domain::pull::Actor,
    host::Host,
};

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "MetricsCommand")]
pub struct Metrics {
    site: Site,
    /// The App's login.
    bot: String,
    /// How many of the most recently updated pull requests are read.
    limit: usize,
    format: Format,
}

impl Metrics {
    pub async fn run(self, host: &Host) -> Result<String> {
        self.site.check()?;
        let github = GitHub::new(host, self.site);
        let bot = Actor::typed_bot(&self.bot);

        let pulls = github.recent_pulls(self.limit).await?;
        let observed: Vec<_> = pulls.iter().map(|pull| observe(pull, &bot)).collect();
        let report = Report::of(&observed);
        Ok(if self.format == Format::Json {
            pretty(&report)
        } else {
            render::markdown(&report, &github.site.repository, &bot.to_string())
        })
    }
}
