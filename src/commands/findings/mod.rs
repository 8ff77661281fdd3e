//! `pavo findings`: lists what is open, in the working tree or on a pull request.

pub mod posted;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    local::{Here, NOT_REVIEWED},
    output,
    output::{Format, ListedFinding},
    site,
};
use crate::{
    adapters::{
        folders::Folders,
        git::{Local, StartingPoint},
        github::{GitHub, Site},
        ledger_file::LedgerFile,
    },
    base::error::Result,
    host::Host,
};

#[derive(Deserialize, JsonSchema)]
pub struct FindingsCommand {
    place: StartingPoint,
    scratch: String,
    /// Its `repository` is empty unless one was named.
    site: Site,
    pr: Option<u32>,
    /// The login of the App that reviews there.
    bot: Option<String>,
    format: Format,
    color: bool,
}

impl FindingsCommand {
    pub async fn run(self, host: &Host) -> Result<String> {
        if let Some(number) = self.pr {
            let open = self.on_pull_request(host, number).await?;
            return Ok(output::listing(open, self.format, self.color));
        }
        let folders = Folders::within(&self.scratch);
        let local = Local::open(host, &folders, &self.place).await?;
        let here = Here::of(&local, &LedgerFile::of(&local).read().await?).await?;
        if !here.is_reviewed {
            host.warn(NOT_REVIEWED);
            if self.format != Format::Json {
                return Ok("Nothing was reviewed.\n".to_owned());
            }
        }
        let open = here
            .open
            .into_iter()
            .map(|finding| ListedFinding { finding, url: None });
        Ok(output::listing(open.collect(), self.format, self.color))
    }

    async fn on_pull_request(&self, host: &Host, number: u32) -> Result<Vec<ListedFinding>> {
        let site = site::find(host, &self.site, &self.place, &self.scratch).await?;
        let github = GitHub::new(host, site);
        let pull = github.read(number).await?.pull;
        posted::open_findings(&github, pull, self.bot.as_deref()).await
    }
}
