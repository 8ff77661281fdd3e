//! `pavo findings`: lists what is open, on the local branch or on a pull request.

pub mod posted;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    output::{self, Format, Listed},
    remembered, site,
};
use crate::{
    adapters::{
        folders::Folders,
        git::Place,
        github::{GitHub, Site},
    },
    base::error::Result,
    host::Host,
};

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "FindingsCommand")]
pub struct Findings {
    place: Place,
    scratch: String,
    /// Its `repository` is empty unless one was named.
    site: Site,
    pr: Option<u32>,
    /// The login of the App that reviews there.
    bot: Option<String>,
    format: Format,
    color: bool,
}

impl Findings {
    pub async fn run(self, host: &Host) -> Result<String> {
        let open = match self.pr {
            Some(number) => self.on_pull_request(host, number).await?,
            None => self.on_branch(host).await?,
        };
        Ok(output::listing(open, self.format, self.color))
    }

    async fn on_pull_request(&self, host: &Host, number: u32) -> Result<Vec<Listed>> {
        let site = site::find(host, &self.site, &self.place, &self.scratch).await?;
        let github = GitHub::new(host, site);
        let pull = github.read(number).await?.pull;
        posted::open_findings(&github, pull, self.bot.as_deref()).await
    }

    async fn on_branch(&self, host: &Host) -> Result<Vec<Listed>> {
        let folders = Folders::within(&self.scratch);
        let (_, file) = remembered::current_branch(host, &folders, &self.place).await?;
        let ledger = match file.peek().await {
            Some(ledger) => ledger,
            // This says what is wrong with it.
            None => file.open().await?,
        };
        if ledger.newest().is_none() {
            host.warn(remembered::NOT_REVIEWED);
        }
        let open = ledger.open_findings().into_iter();
        let listed = open.map(|kept| Listed {
            finding: kept.finding(),
            url: None,
        });
        Ok(listed.collect())
    }
}
