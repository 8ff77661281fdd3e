//! Takes the snapshot of a local change.

use super::options::ReviewCommand;
use crate::{
    adapters::{
        git::{
            Repo,
            guidance::{self, Sources},
        },
        github::GitHub,
    },
    base::error::Result,
    commands::{
        gather::{self, Gathered},
        local::Target,
    },
    domain::snapshot::Change,
};

pub async fn gather(options: &ReviewCommand, target: &Target<'_>) -> Result<Gathered> {
    let Target { local, subject, .. } = target;
    let repo = local.repo().limited_to(&subject.paths);
    // A detached HEAD goes by its folder, which is no title.
    let title = Some(subject.branch.as_str()).filter(|branch| *branch != local.root());
    let title = title.unwrap_or_default();
    let commits = local.change(&subject.base, &subject.commit, title);
    let change = Change {
        head: subject.tree.clone(),
        ..commits.await?
    };

    let github = GitHub::new(repo.host, options.site.clone());
    // A later commit of the branch, such as the one below what is staged, may be anyone's.
    let trusted_base = match subject.base_name {
        Some(_) => &subject.base,
        None => &subject.start,
    };
    let sources = Sources {
        trusted_base: Some(trusted_base),
        learnings: target.located.learnings.as_ref(),
        ..Sources::only(&subject.tree, &github)
    };
    let run = options.new_run(repo.host);
    let mut gathered = gather::own_change(repo, change, sources, &options.inputs, run).await?;
    if options.fail_on.is_some() {
        keep_threshold_of_base(repo, &github, options, &mut gathered).await?;
    }
    Ok(gathered)
}

/// A change must not pass by having its findings dropped.
async fn keep_threshold_of_base(
    repo: Repo<'_>,
    github: &GitHub,
    options: &ReviewCommand,
    gathered: &mut Gathered,
) -> Result<()> {
    let base = &gathered.snapshot.change.base;
    let at_base = guidance::settings_at(repo, github, base, &options.inputs).await?;
    if gathered.settings.min_confidence > at_base.min_confidence {
        gathered.settings.min_confidence = at_base.min_confidence;
        repo.host.warn(&format!(
            "This change raises `min_confidence`. With --fail-on, the base's {} applies.",
            at_base.min_confidence
        ));
    }
    Ok(())
}
