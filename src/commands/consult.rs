//! Drives the pipeline with Claude Code, until the model owes nothing more.

use futures_util::future::try_join;

use super::shelf::{self, Shelf};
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
pub async fn consult(repo: Repo<'_>, pipeline: &mut Pipeline<'_>) -> Result<()> {
    Box::pin(resume(repo, pipeline, &Shelf::default()))
        .await
        .map(drop)
}

/// The same for a run that may be interrupted, and started again. Returns the names of its answers
/// on the shelf.
pub async fn resume(
    repo: Repo<'_>,
    pipeline: &mut Pipeline<'_>,
    shelf: &Shelf,
) -> Result<Vec<String>> {
    let mut names = Vec::new();
    let mut has_checkout = false;
    loop {
        let owed = pipeline.next_calls();
        if owed.is_empty() {
            read_sources(repo, pipeline).await?;
            return Ok(names);
        }
        if !pipeline.evidence().has_answers() {
            warn_of_cuts(repo.host, pipeline);
        }

        let mut calls = Vec::new();
        for call in owed {
            let name = name_on_shelf(&call, repo);
            match shelf.find(repo.host, &name).await {
                Some(run) => pipeline.file(&call, run),
                None => calls.push(call),
            }
            names.push(name);
        }
        if calls.is_empty() {
            continue;
        }

        let is_first_round = !pipeline.evidence().has_answers();
        let runs = match make_calls(repo, pipeline, &calls, shelf, has_checkout).await {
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
    repo: Repo<'_>,
    pipeline: &Pipeline<'_>,
    calls: &[ModelCall],
    shelf: &Shelf,
    has_checkout: bool,
) -> Result<Vec<ModelRun>> {
    let case = pipeline.case();
    let allowance = Allowance::after(case, pipeline.evidence());
    let checkout = async {
        if has_checkout {
            Ok(())
        } else {
            prepare_checkout(repo, case).await
        }
    };
    let (claude, ()) = try_join(Claude::new(repo.host, repo.folders, allowance), checkout).await?;
    let keep = async |call: &ModelCall, run: &ModelRun| {
        if call.check(run).is_ok() {
            shelf.keep(repo.host, &name_on_shelf(call, repo), run).await;
        }
    };
    claude
        .run(calls, case.settings.max_parallel as usize, keep)
        .await
}

/// As a receipt does, an answer holds for what its prompt showed, whatever else has changed since.
fn name_on_shelf(call: &ModelCall, repo: Repo) -> String {
    shelf::digest_of(call, "", repo.folders)
}

/// Puts the head's files, and the whole diff, where the model can read them.
pub async fn prepare_checkout(repo: Repo<'_>, case: &Case<'_>) -> Result<()> {
    let reference = repo.folders.reference();
    let diff = repo.host.write(&reference, prompt::reference(case));
    try_join(repo.check_out(case.head()), diff).await?;
    Ok(())
}

/// Tells the log what the prompts had no room for.
pub fn warn_of_cuts(host: &Host, pipeline: &Pipeline) {
    for note in pipeline.abridged() {
        host.warn(note);
    }
}

/// Reads the files that the answers suggest changes to.
pub async fn read_sources(repo: Repo<'_>, pipeline: &mut Pipeline<'_>) -> Result<()> {
    let entries = repo
        .read(pipeline.case().head(), pipeline.wanted_sources())
        .await?;
    let files = entries.into_iter().filter_map(|entry| entry.into_file());
    pipeline.add_sources(files.map(|file| (file.path, file.text)).collect());
    Ok(())
}
