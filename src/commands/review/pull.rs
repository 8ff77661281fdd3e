//! `pavo review --pr`: reviews a pull request with the user's own token.

use super::{options::ReviewCommand, stateless};
use crate::{
    adapters::{folders::Folders, git::Repo, github::GitHub},
    base::error::Result,
    commands::{
        findings::posted,
        gather,
        gather::{Gathered, KnownPull},
        output::Reviewed,
        post::post_review,
        site,
    },
    domain::{case::Case, history, pull::Actor, settings::PersonaSpec},
    host::{Host, Outcome},
    review::conclusion::decide,
};

pub async fn review(host: &Host, options: &ReviewCommand, number: u32) -> Result<Outcome> {
    let site = site::find(host, &options.site, &options.place, &options.scratch).await?;
    let github = GitHub::new(host, site);
    let folders = Folders::within(&options.scratch);
    let repo = Repo::in_checkout(host, &folders);
    let Gathered { snapshot, settings } = gather(&github, repo, options, number).await?;
    let case = Case::with_settings(&snapshot, settings)?;
    if options.print_prompt {
        return stateless::print_prompts(options, &case);
    }

    let pull = snapshot.pull.clone().unwrap_or_default();
    // Before the model is paid, since this can fail.
    let on_pull_request = match options.fail_on {
        Some(_) => posted::open_findings(&github, pull.clone(), options.bot.as_deref()).await?,
        None => Vec::new(),
    };
    let mut evidence = stateless::gather_evidence(repo, options, &case, None).await?;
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
        ..stateless::outcome(options, &reviewed)
    })
}

async fn gather(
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
    };
    gather::pull_request(github, repo, known, &options.inputs, run).await
}
