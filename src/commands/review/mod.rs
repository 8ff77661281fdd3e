//! `pavo review`: reviews local work, or a pull request, from the command line.

mod extent;
mod memory;
mod options;
mod pass;
mod pushed;
mod snapshot;
mod stateless;

use futures_util::FutureExt;

pub use self::options::ReviewCommand;
use self::options::ReviewScope;
use super::local::Target;
use crate::{
    adapters::{claude::Budget, folders::Folders, git::Local},
    base::error::Result,
    host::{Host, Outcome},
};

impl ReviewCommand {
    /// The rarer ways are boxed, so that the engine compiles only the one that is taken.
    pub async fn run(self, host: &Host) -> Result<Outcome> {
        if let Some(number) = self.pr {
            return stateless::review_pull_request(host, &self, number)
                .boxed_local()
                .await;
        }
        let folders = Folders::within(&self.scratch);
        let local = Local::open(host, &folders, &self.place).await?;
        if let ReviewScope::Pushed(push) = &self.scope {
            return pushed::review(&local, &self, push).boxed_local().await;
        }
        let wanted = self.wanted(local.root())?;
        let named = wanted.paths.clone();
        let target = Target::find(&local, wanted, &named).await?;
        self.review(&target, &Budget::of_command(None)).await
    }

    /// `budget` is the command's, which may review several targets.
    async fn review(&self, target: &Target<'_>, budget: &Budget<'_>) -> Result<Outcome> {
        extent::check(target).await?;
        if self.is_stateless() {
            stateless::review_local(self, target).boxed_local().await
        } else {
            memory::review(self, target, budget).await
        }
    }
}
