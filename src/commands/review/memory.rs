//! A local review that builds on the branch's ledger, and adds to it.

use serde_json::json;

use super::{extent, local, options::Review, pass, target::Target};
use crate::{
    adapters::{folders::Folders, ledger_file::LedgerFile},
    base::{error::Result, text::digest},
    commands::{
        fix,
        gather::Gathered,
        output::{self, Format, next},
    },
    domain::{
        branch::{BranchLedger, Series},
        diff::Diff,
    },
    host::Outcome,
};

const UNCHANGED: &str =
    "Nothing has changed, so this is the last review again, at no cost. --fresh starts again.";

pub async fn review(folders: &Folders, options: &Review, target: &Target<'_>) -> Result<Outcome> {
    let host = target.local.repo.host;
    let file = LedgerFile::of(&target.local, &target.branch);
    let request = digest_of_request(options, target);
    if !options.fresh
        && !options.fix
        && let Some(ledger) = file.peek().await
        && let Some(series) = ledger.newest()
        && series.answers(&request, &target.subject)
    {
        host.info(UNCHANGED);
        return Ok(outcome(options, series));
    }

    // A repository that cannot be written to can still be reviewed.
    let opened = file.open().await.inspect_err(|error| {
        host.warn(&format!("This review will not be remembered. {error}"));
    });
    let can_save = opened.is_ok();
    let mut ledger = opened.ok().filter(|_| !options.fresh).unwrap_or_default();

    let mut series = continue_series(folders, options, target, &ledger, request).await?;
    let has_fixed =
        options.fix && fix::apply_all(host, &target.local.root, &mut series.fixes).await;
    let outcome = if has_fixed {
        outcome_with(options, &series, |_| next::after_fixing(&series))
    } else {
        outcome(options, &series)
    };

    ledger.put(series);
    if can_save && let Err(error) = file.save(&ledger).await {
        host.warn(&format!("This review is not remembered. {error}"));
    }
    Ok(outcome)
}

/// The series of this review, with a pass over its subject as the last.
async fn continue_series(
    folders: &Folders,
    options: &Review,
    target: &Target<'_>,
    ledger: &BranchLedger,
    request: String,
) -> Result<Series> {
    let host = target.local.repo.host;
    let subject = &target.subject;
    let gathered = local::gather(options, target).await?;
    let diff = Diff::parse(&gathered.snapshot.change.patch)?;
    extent::announce(target, &diff);
    // Only the log says that there is nothing to review, and only GitHub what a shared file holds.
    let is_known_by_request = !diff.files.is_empty() && gathered.settings.remote_files().is_empty();

    let settings = digest_of_settings(options, &gathered);
    let series = match ledger.precedent(subject, &settings) {
        Some(series) if series.is_final_for(subject) => {
            host.info(UNCHANGED);
            series.clone()
        }
        precedent => {
            if precedent.is_none() && ledger.has_reviewed_like(subject) {
                host.info("The settings or the guidance have changed, so the review starts again.");
            }
            let series = precedent.cloned();
            let series = series.unwrap_or_else(|| Series::new(subject.clone(), settings));
            pass::add(folders, target, gathered, series, ledger.dismissed()).await?
        }
    };
    Ok(series.asked_for(
        subject.clone(),
        is_known_by_request.then_some(request),
        options.command(),
    ))
}

/// Of all that decides the settings and the command, beside the subject.
fn digest_of_request(options: &Review, target: &Target) -> String {
    let request = json!([
        options.command(),
        options.inputs,
        options.deep,
        options.fail_on.is_some(),
        target.learnings
    ]);
    digest(&[&request.to_string()], 16)
}

/// Conventions are left out, since which of them apply changes with the files that are edited.
fn digest_of_settings(options: &Review, gathered: &Gathered) -> String {
    let guidance = &gathered.snapshot.guidance;
    let settings = json!([
        gathered.settings,
        options.deep,
        guidance.context,
        guidance.viewpoints,
        guidance.learnings
    ]);
    digest(&[&settings.to_string()], 16)
}

fn outcome(options: &Review, series: &Series) -> Outcome {
    outcome_with(options, series, |fails| next::after_review(series, fails))
}

/// `next` gives the last line of a text, and is told whether `--fail-on` is met.
fn outcome_with(options: &Review, series: &Series, next: impl Fn(bool) -> String) -> Outcome {
    let report = series.report.as_ref().expect("its last pass is over");
    let rejected = options.fail_on.is_some() && options.fail_on <= report.fails_up_to;
    let mut text = output::reprint(report, options.format, options.color).to_owned();
    if options.format == Format::Text && !text.is_empty() {
        text += &next(rejected);
    }
    Outcome {
        text,
        rejected,
        ..Outcome::default()
    }
}
