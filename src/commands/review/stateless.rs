//! The reviews that keep nothing on this machine: with another model, or of a pull request.

use super::{extent, options::ReviewCommand, snapshot};
use crate::{
    adapters::git::Repo,
    base::error::Result,
    commands::{
        driver::{ask_claude, pipeline_for},
        fix,
        gather::Gathered,
        local::Target,
        output,
        output::Reviewed,
    },
    domain::{
        answer,
        case::Case,
        evidence::{Evidence, ModelRun},
        local::FileFixes,
    },
    host::{Host, Outcome},
    review::{conclusion::decide, pipeline::Pipeline},
};

pub async fn review_local(options: &ReviewCommand, target: &Target<'_>) -> Result<Outcome> {
    let host = target.local.host;
    let root = target.local.root();
    let Gathered { snapshot, settings } = snapshot::gather(options, target).await?;
    let case = Case::with_settings(&snapshot, settings)?;
    extent::announce(target, &case.diff);
    extent::announce_pass(target, &case);
    if options.print_prompt {
        return print_prompts(options, &case);
    }

    let evidence = gather_evidence(target.local.repo(), options, &case, Some(root)).await?;
    let reviewed = Reviewed::new(&case, &evidence, decide(&case, &evidence)?);
    if options.fix {
        let findings = &reviewed.conclusion.findings;
        let sources = evidence.sources.clone().into_iter();
        let mut fixes: Vec<_> = sources
            .map(|(path, text)| FileFixes::of(path, text, findings))
            .collect();
        fix::apply_all(host, root, &mut fixes).await;
    }
    Ok(outcome(options, &reviewed))
}

pub fn print_prompts(options: &ReviewCommand, case: &Case) -> Result<Outcome> {
    // Whoever answers these has no checkout to look things up in.
    let pipeline = Pipeline::new(case, Evidence::default(), None)?;
    Ok(output::prompts(&pipeline, options.format).into())
}

/// Takes the answers of `--answer`, and asks the model for the rest. `root` is the folder at which
/// an absolute path in those answers starts.
pub async fn gather_evidence(
    repo: Repo<'_>,
    options: &ReviewCommand,
    case: &Case<'_>,
    root: Option<&str>,
) -> Result<Evidence> {
    let mut pipeline = pipeline_for(case, Evidence::default(), repo.folders)?;
    // With nothing to review there was no prompt, so a piped answer is empty.
    if case.scope.needs_model {
        pipeline.file_in_order(read_answers(repo.host, &options.answers, root).await?)?;
    }
    ask_claude(repo, &mut pipeline).await?;
    Ok(pipeline.into_evidence())
}

async fn read_answers(host: &Host, files: &[String], root: Option<&str>) -> Result<Vec<ModelRun>> {
    let mut runs = Vec::new();
    for file in files {
        let answer = answer::from_text(&host.read(file).await?);
        let mut answer = answer.map_err(|error| error.code.error(format!("{file}: {error}")))?;
        if let Some(root) = root {
            answer = answer::with_relative_paths(answer, root);
        }
        runs.push(ModelRun::of(Ok(answer)));
    }
    Ok(runs)
}

pub fn outcome(options: &ReviewCommand, reviewed: &Reviewed) -> Outcome {
    Outcome {
        text: reviewed.print(options.format, options.color),
        rejected: options.fail_on.is_some_and(|it| reviewed.fails_on(it)),
        ..Outcome::default()
    }
}
