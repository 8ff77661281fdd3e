//! One pass of a local series: the model reviews what is new since the last.

use itertools::Itertools;

use super::{extent, target::Target};
use crate::{
    adapters::{
        folders::Folders,
        git::{Repo, change},
    },
    base::error::Result,
    commands::{
        consult::{consult, pipeline_for},
        gather::Gathered,
        output::Reviewed,
    },
    domain::{
        branch::{BranchLedger, Fixes, Series},
        case::Case,
        diff::Diff,
        evidence::Evidence,
        finding::Finding,
        request::Request,
        settings::Rereview,
    },
    review::conclusion::decide,
};

/// `branch` has what the user has dismissed and accepted, in any series.
pub async fn add(
    folders: &Folders,
    target: &Target<'_>,
    gathered: Gathered,
    series: Series,
    branch: &BranchLedger,
) -> Result<Series> {
    let repo = target.local.repo();
    let Gathered {
        mut snapshot,
        mut settings,
    } = gathered;
    // The other policies end the review of finished work. Here the work is still being written.
    settings.rereview = Rereview::Open;
    let diff = Diff::parse(&snapshot.change.patch)?;
    let mut series = series.moved_on_to(&target.subject, &diff)?;
    series.adopt(branch.dismissed(), &diff);
    if let Some(patch) = series.patch.clone() {
        let tree_then = &series.subject.tree;
        change::add_earlier_patch(repo, &mut snapshot, patch, tree_then).await?;
    }
    // As after a push, so that no model runs if nothing that is reviewed has changed.
    snapshot.run.request = Request::Review {
        automatic: series.has_finished_a_pass(),
        focus: None,
    };
    let mut ledger = series.ledger();
    ledger.add_words(branch.accepted());
    let case = Case::continuing(&snapshot, settings, ledger)?;
    extent::announce_pass(target, &case);

    let mut pipeline = pipeline_for(&case, Evidence::default(), folders)?;
    consult(repo, &mut pipeline).await?;
    let evidence = pipeline.into_evidence();
    let mut reviewed = Reviewed::new(&case, &evidence, decide(&case, &evidence)?);

    let conclusion = &reviewed.conclusion;
    let earlier = series.add_pass(&case, conclusion.meta.clone(), &conclusion.findings);
    series.keep_open_ones(&conclusion.matters);
    reviewed.add_earlier(earlier);
    series.fixes = fixes_for(repo, &case, &reviewed.conclusion.findings).await?;
    series.report = Some(reviewed.report());
    Ok(series)
}

/// The evidence has only the files in which this pass suggests something.
async fn fixes_for(repo: Repo<'_>, case: &Case<'_>, findings: &[Finding]) -> Result<Fixes> {
    let suggesting = findings.iter().filter(|it| it.claim.suggestion.is_some());
    let files = suggesting.filter_map(|finding| case.diff.file(&finding.claim.path));
    // A link's text in the diff is its target, not the file that it leads to.
    let paths = files.filter(|file| !file.is_link()).map(|file| &file.path);
    let entries = repo.read(case.head(), paths.unique().cloned().collect());
    let sources = entries.await?.into_iter().filter_map(|it| it.into_file());
    let sources = sources.map(|file| (file.path, file.text)).collect();
    Ok(Fixes::of(findings, &sources))
}
