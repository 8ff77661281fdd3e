//! The reviews that keep nothing on this machine: with another model, or of a pull request.

use super::{extent, options::ReviewCommand, snapshot};
use crate::{
    adapters::{folders::Folders, git::Repo, github::GitHub},
    base::error::Result,
    commands::{
        driver::{ask_claude, pipeline_for},
        findings, fix,
        gather::{self, Gathered, KnownPull},
        local::Target,
        output::{self, Reviewed},
        post::post_review,
        site,
    },
    domain::{
        answer,
        case::Case,
        evidence::{Evidence, ModelRun},
        history,
        local::FileFixes,
        pull::Actor,
        settings::PersonaSpec,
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

fn print_prompts(options: &ReviewCommand, case: &Case) -> Result<Outcome> {
    // Whoever answers these has no checkout to look things up in.
    let pipeline = Pipeline::new(case, Evidence::default(), None)?;
    Ok(output::prompts(&pipeline, options.format).into())
}

/// Takes the answers of `--answer`, and asks the model for the rest. `root` is the folder at which
/// an absolute path in those answers starts.
async fn gather_evidence(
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

/// `pavo review --pr`: reviews a pull request with the user's own token.
pub async fn review_pull_request(
    host: &Host,
    options: &ReviewCommand,
    number: u32,
) -> Result<Outcome> {
    let site = site::find(host, &options.site, &options.place, &options.scratch).await?;
    let github = GitHub::for_a_person(host, site);
    let folders = Folders::within(&options.scratch);
    let repo = Repo::in_checkout(host, &folders);
    let Gathered { snapshot, settings } =
        gather_pull_request(&github, repo, options, number).await?;
    let case = Case::with_settings(&snapshot, settings)?;
    if options.print_prompt {
        return print_prompts(options, &case);
    }

    let pull = snapshot.pull.clone().unwrap_or_default();
    // Before the model is paid, since this can fail.
    let on_pull_request = match options.fail_on {
        Some(_) => {
            findings::open_on_pull_request(&github, pull.clone(), options.bot.as_deref()).await?
        }
        None => Vec::new(),
    };
    let mut evidence = gather_evidence(repo, options, &case, None).await?;
    let (conclusion, posted) = if options.post {
        let posted = post_review(&github, repo, &case, &pull, &mut evidence, async |_| {}).await?;
        (posted.conclusion, posted.result)
    } else {
        (decide(&case, &evidence)?, Ok(()))
    };

    let reviewed = Reviewed {
        on_pull_request,
        ..Reviewed::new(&case, &evidence, conclusion)
    };
    Ok(Outcome {
        error: posted.err(),
        ..outcome(options, &reviewed)
    })
}

async fn gather_pull_request(
    github: &GitHub,
    repo: Repo<'_>,
    options: &ReviewCommand,
    number: u32,
) -> Result<Gathered> {
    let run = options.new_run(&github.host);
    let mut reading = github.read(number).await?;
    if !options.post {
        // Nothing is posted, so nothing that was posted makes a finding a repeat.
        reading.pull.reviewer = Actor::default();
    }
    let persona = PersonaSpec::from_inputs(&options.inputs)?.map(|spec| spec.id());
    let ledger = history::read_ledger(&reading.pull, &persona.unwrap_or_default(), None);

    let known = KnownPull {
        reading,
        ledger: &ledger,
        merge_base: None,
        fixed_tree: None,
    };
    gather::pull_request(github, repo, known, &options.inputs, run).await
}
