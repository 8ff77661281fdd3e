//! `pavo backtest`: finds the bugs that a repository has fixed, reviews the changes that brought
//! them, and reports which Pavo would have caught.

mod choose;
mod list;
mod mine;
mod report;
mod rerun;
mod save;
mod today;

use schemars::JsonSchema;
use serde::Deserialize;

use self::{choose::Choice, rerun::Rerun, today::Today};
use super::output::Format;
use crate::{
    adapters::{
        claude::Budget,
        folders::Folders,
        git::{Local, StartingPoint},
        github::Site,
    },
    base::{date, error::Result},
    domain::settings::{Inputs, ModelName},
    host::{Host, Outcome},
};

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct BacktestCommand {
    place: StartingPoint,
    scratch: String,
    /// Where shared files are read. It names no repository.
    site: Site,
    /// The revisions of the fixes to take. Without any, Pavo looks for some.
    fixes: Vec<String>,
    /// How many bugs it looks for.
    limit: usize,
    /// Fixes that landed before this day or age are left out.
    since: Option<String>,
    /// Only print the bugs.
    list: bool,
    /// A folder into which the bugs are written as cases: absolute, with `/` between names.
    save: Option<String>,
    #[serde(deserialize_with = "Inputs::read_flags")]
    inputs: Inputs,
    /// A settings file to take in place of the repository's.
    config: Option<String>,
    deep: bool,
    judge_model: String,
    /// In US dollars at list prices.
    max_cost: Option<f64>,
    /// Take no answer of an earlier run.
    fresh: bool,
    /// A folder through which prompts and answers pass, in place of Claude Code.
    exchange: Option<String>,
    format: Format,
}

impl BacktestCommand {
    pub async fn run(mut self, host: &Host) -> Result<Outcome> {
        self.judge_model = ModelName::of_flag("judge-model", &self.judge_model)?;
        let since = self.since.as_ref().map(|it| date::since(it, host.now()));
        let since = since.transpose()?.unwrap_or(0);
        let folders = Folders::within(&self.scratch);
        let local = Local::open(host, &folders, &self.place).await?;
        let today = Today::open(&local, &self).await?;
        let choice = Choice {
            options: &self,
            local: &local,
            today: &today,
            since,
        };
        let bugs = choice.bugs().await?;

        if let Some(folder) = &self.save {
            save::as_cases(host, folder, local.root(), &bugs).await?;
        }
        if self.list || self.save.is_some() {
            return Ok(list::print(&bugs, self.format).into());
        }
        let rerun = Rerun {
            options: &self,
            local: &local,
            today: &today,
            budget: Budget::of_command(self.max_cost),
        };
        Ok(rerun.all(&bugs).await?.into_outcome(self.format))
    }
}
