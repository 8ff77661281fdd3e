//! Drives the pipeline with Claude Code, until the model owes nothing more.

use futures_util::future::try_join;

use crate::{
    adapters::{
        claude::{Allowance, Claude},
        folders::Folders,
        git::Repo,
    },
    base::error::Result,
    domain::{
        case::Case,
        evidence::{Evidence, ModelRun},
    },
    host::Host,
    review::{
        pipeline::{ModelCall, Pipeline},
        prompt,
    },
};

/// A pipeline whose prompts are for Claude Code in these folders.
pub fn pipeline_for<'a>(
    case: &'a Case,
    evidence: Evidence,
    folders: &Folders,
) -> Result<Pipeline<'a>> {
    Pipeline::new(case, evidence, Some(&folders.reference()))
}

/// Makes every call that is still owed, and then reads the files that the answers suggest changes
/// to. A call that fails is filed as such. This fails only if nothing at all could be asked, or if
/// git fails to read those files.
pub async fn consult(host: &Host, folders: &Folders, pipeline: &mut Pipeline<'_>) -> Result<()> {
    let mut has_checkout = false;
    loop {
        let calls = pipeline.next_calls();
        if calls.is_empty() {
            return read_sources(host, folders, pipeline).await;
        }
        let is_first_round = !pipeline.evidence().has_answers();
        if is_first_round {
            warn_of_cuts(host, pipeline);
        }

        let runs = match make_calls(host, folders, pipeline, &calls, has_checkout).await {
            Ok(runs) => runs,
            Err(error) if is_first_round => return Err(error),
            // The answers so far are still worth posting.
            Err(error) => vec![ModelRun::of(Err(error)); calls.len()],
        };
        has_checkout = true;
        for (call, run) in calls.iter().zip(runs) {
            pipeline.file(call, run);
        }
    }
}

async fn make_calls(
    host: &Host,
    folders: &Folders,
    pipeline: &Pipeline<'_>,
    calls: &[ModelCall],
    has_checkout: bool,
) -> Result<Vec<ModelRun>> {
    let case = pipeline.case();
    let allowance = Allowance::after(case, pipeline.evidence());
    let checkout = async {
        if has_checkout {
            Ok(())
        } else {
            prepare_checkout(host, folders, case).await
        }
    };
    let (claude, ()) = try_join(Claude::new(host, folders, allowance), checkout).await?;
    claude.run(calls, case.settings.max_parallel as usize).await
}

/// Puts the head's files, and the whole diff, where the model can read them.
pub async fn prepare_checkout(host: &Host, folders: &Folders, case: &Case<'_>) -> Result<()> {
    let checkout = Repo::in_checkout(host, folders).check_out(case.head());
    try_join(
        checkout,
        host.write(&folders.reference(), prompt::reference(case)),
    )
    .await?;
    Ok(())
}

/// Tells the log what the prompts had no room for.
pub fn warn_of_cuts(host: &Host, pipeline: &Pipeline) {
    for note in pipeline.abridged() {
        host.warn(note);
    }
}

/// Reads the files that the answers suggest changes to.
pub async fn read_sources(
    host: &Host,
    folders: &Folders,
    pipeline: &mut Pipeline<'_>,
) -> Result<()> {
    let repo = Repo::in_checkout(host, folders);
    let entries = repo
        .read(pipeline.case().head(), pipeline.wanted_sources())
        .await?;
    let files = entries.into_iter().filter_map(|entry| entry.into_file());
    pipeline.add_sources(files.map(|file| (file.path, file.text)).collect());
    Ok(())
}
