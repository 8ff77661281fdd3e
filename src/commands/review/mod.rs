//! `pavo review`: reviews local work, or a pull request, from the command line.

mod digests;
mod extent;
mod local;
mod memory;
mod options;
mod pass;
mod pull;
mod pushed;
mod stateless;
mod target;

use std::collections::HashSet;

use itertools::Itertools;

pub use self::options::Review;
use self::{
    options::Scope,
    target::{Target, Wanted},
};
use crate::{
    adapters::folders::Folders,
    base::error::Result,
    host::{Host, Outcome},
};

impl Review {
    pub async fn run(self, host: &Host) -> Result<Outcome> {
        match (self.pr, &self.scope) {
            (Some(number), _) => pull::review(host, &self, number).await,
            (None, Scope::Pushed { refs }) => self.review_each(host, pushed::parse(refs)?).await,
            (None, _) => {
                let folders = Folders::within(&self.scratch);
                let target = Target::find(host, &folders, &self, Wanted::of(&self)).await?;
                self.review(&folders, &target).await
            }
        }
    }

    async fn review(&self, folders: &Folders, target: &Target<'_>) -> Result<Outcome> {
        if self.is_stateless() {
            stateless::review_local(self, target).await
        } else {
            memory::review(folders, self, target).await
        }
    }

    /// One push can carry several branches. All are reviewed, so that it is refused only once.
    async fn review_each(&self, host: &Host, refs: Vec<Wanted>) -> Result<Outcome> {
        let mut outcomes = Vec::new();
        let mut reviewed = HashSet::new();
        let mut error = None;
        for (at, wanted) in refs.into_iter().enumerate() {
            let folders = Folders::within(&format!("{}/{at}", self.scratch));
            let review = async {
                let target = Target::find(host, &folders, self, wanted).await?;
                let subject = &target.subject;
                // A tag often comes along with its branch.
                if subject.base != subject.commit && reviewed.insert(subject.commit.clone()) {
                    outcomes.push(self.review(&folders, &target).await?);
                }
                Ok(())
            };
            error = review.await.err();
            if error.is_some() {
                break;
            }
        }
        if outcomes.is_empty() && error.is_none() {
            host.info("The push has no new commits to review.");
        }

        // What stops the push comes last. What has been paid for is printed despite an error.
        outcomes.sort_by_key(|outcome| outcome.rejected);
        Ok(Outcome {
            text: outcomes.iter().map(|outcome| &outcome.text).join("\n"),
            rejected: outcomes.iter().any(|outcome| outcome.rejected),
            error,
            ..Outcome::default()
        })
    }
}
