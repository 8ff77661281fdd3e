//! Works out where a pull request stands now, without a model and without being asked.

use super::{job::Job, review};
use crate::{
    adapters::{folders::Folders, git::Repo, github::Reading},
    base::error::Result,
    commands::gather::{self, Gathered, Known},
    domain::{
        case::Case,
        evidence::Evidence,
        ids::EventKey,
        request::{Request, Run},
        settings::Inputs,
    },
    review::conclusion::decide,
};

/// The snapshot from which the verdict is given again. `key` is that of the event.
pub async fn gather(
    job: &Job<'_>,
    reading: Reading,
    inputs: &Inputs,
    key: &EventKey,
    folders: &Folders,
) -> Result<Gathered> {
    let ledger = job.ledger_of(&reading.pull);
    let known = Known {
        reading,
        ledger: &ledger,
        merge_base: None,
    };
    let run = job.start(Run {
        request: Request::Status { automatic: true },
        key: key.clone(),
        ..Run::default()
    });
    let repo = Repo::in_checkout(job.host(), folders);
    gather::pull_request(job.github, repo, known, inputs, run).await
}

/// Brings the approval and the check in line with a reply that has closed a serious finding.
pub async fn follow_reply(
    job: &mut Job<'_>,
    number: u32,
    inputs: &Inputs,
    key: &EventKey,
    folders: &Folders,
) -> Result<()> {
    let reading = job.github.read(number).await?;
    let Gathered { snapshot, settings } = gather(job, reading, inputs, key, folders).await?;
    let case = Case::with_settings(&snapshot, settings)?;

    // Such a head has a failed check already, or a review under way that will see the reply.
    let mut evidence = Evidence::default();
    if decide(&case, &evidence)?.standing.is_unfinished() {
        return Ok(());
    }
    review::post(job, &case, &mut evidence, folders)
        .await?
        .result
}
