//! Takes the snapshot of a local change.

use super::{options::Review, target::Target};
use crate::{
    adapters::{
        git::{
            Repo,
            guidance::{self, Sources},
        },
        github::GitHub,
    },
    base::error::Result,
    commands::gather::{self, Gathered},
    domain::snapshot::Change,
};

pub async fn gather(options: &Review, target: &Target<'_>) -> Result<Gathered> {
    let Target { local, subject, .. } = target;
    let repo = local.repo().limited_to(&subject.paths);
    let commits = local.change(&subject.base, &subject.commit, &target.branch);
    let change = Change {
        head: subject.tree.clone(),
        ..commits.await?
    };

    let github = GitHub::new(repo.host, options.site.clone());
    // A later commit of the branch, such as the one below what is staged, may be anyone's.
    let voucher = target.start_of_branch().await;
    let sources = Sources {
        voucher: Some(&voucher),
        learnings: target.learnings.as_ref(),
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
    options: &Review,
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
