//! `pavo review`: reviews local work, or a pull request, from the command line.

mod extent;
mod memory;
mod options;
mod pass;
mod pull;
mod pushed;
mod snapshot;
mod stateless;

use std::cell::Cell;

use futures_util::FutureExt;

pub use self::options::Review;
use self::options::Scope;
use super::local::Target;
use crate::{
    adapters::{folders::Folders, git::Local},
    base::error::Result,
    host::{Host, Outcome},
};

impl Review {
    /// The rarer ways are boxed, so that the engine compiles only the one that is taken.
    pub async fn run(self, host: &Host) -> Result<Outcome> {
        if let Some(number) = self.pr {
            return pull::review(host, &self, number).boxed_local().await;
        }
        let folders = Folders::within(&self.scratch);
        let local = Local::open(host, &folders, &self.place).await?;
        if let Scope::Pushed(push) = &self.scope {
            return pushed::review(&local, &self, push).boxed_local().await;
        }
        let wanted = self.wanted(local.root())?;
        let named = wanted.paths.clone();
        let target = Target::find(&local, wanted, &named).await?;
        self.review(&target, &Cell::new(0.0)).await
    }

    /// `spent` is what this command has paid so far, in US dollars.
    async fn review(&self, target: &Target<'_>, spent: &Cell<f64>) -> Result<Outcome> {
        extent::check(target).await?;
        if self.is_stateless() {
            stateless::review_local(self, target).boxed_local().await
        } else {
            memory::review(self, target, spent).await
        }
    }
}
