//! A local review that builds on the branch's ledger, and adds to it.
//!
//! An unchanged tree is recognised twice. First by the request alone, which takes no lock and reads
//! no diff. If the request is another, its settings may still turn out to be the same.

use super::{digests, extent, local, options::Review, pass, target::Target};
use crate::{
    adapters::{folders::Folders, ledger_file::LedgerFile},
    base::error::Result,
    commands::{
        fix,
        gather::Gathered,
        output::{self, Format, next},
    },
    domain::{
        branch::{BranchLedger, Series, Source},
        diff::Diff,
    },
    host::Outcome,
};

const UNCHANGED: &str =
    "Nothing has changed, so this is the last review again, at no cost. --fresh starts again.";

pub async fn review(folders: &Folders, options: &Review, target: &Target<'_>) -> Result<Outcome> {
    let host = target.local.host;
    let file = LedgerFile::of(&target.local, &target.branch);
    let request = digests::of_request(options, target);
    if !options.fresh
        && !options.fix
        && let Some(ledger) = file.peek().await
        && let Some(series) = ledger.newest()
        && series.answers(&request, &target.subject)
    {
        host.info(UNCHANGED);
        return Ok(outcome(options, target, series, Fixed::Nothing));
    }

    // A repository that cannot be written to can still be reviewed.
    let opened = file.open().await.inspect_err(|error| {
        host.warn(&format!("This review will not be remembered. {error}"));
    });
    let can_save = opened.is_ok();
    let mut ledger = opened.ok().filter(|_| !options.fresh).unwrap_or_default();

    let gathered = local::gather(options, target).await?;
    extent::announce(target, &Diff::parse(&gathered.snapshot.change.patch)?);
    // A shared file can change while the request does not. That there is nothing to review is said
    // only in the log, which is not kept.
    let is_decided_by_request =
        gathered.settings.remote_files().is_empty() && !gathered.snapshot.change.patch.is_empty();
    let settings = digests::of_settings(options, &gathered);
    ledger.carry_over(&digests::of_old_settings(options, &gathered), &settings);

    if let Some(series) = clean_review_around_push(target, &ledger, &settings).await {
        host.info("The whole branch has passed a review as it is, so this push needs no other.");
        return Ok(verdict(options, series));
    }
    let series = continue_series(folders, target, &ledger, gathered, settings).await?;
    let request = is_decided_by_request.then_some(request);
    let mut series = series.asked_for(target.subject.clone(), request, options.command());

    let root = target.local.root();
    let fixed = if options.fix && fix::apply_all(host, root, &mut series.fixes).await {
        Fixed::Something
    } else {
        Fixed::Nothing
    };
    let outcome = outcome(options, target, &series, fixed);
    ledger.put(series);
    if can_save && let Err(error) = file.save(&ledger).await {
        host.warn(&format!("This review is not remembered. {error}"));
    }
    Ok(outcome)
}

/// A later push of a branch is only a part of it.
async fn clean_review_around_push<'l>(
    target: &Target<'_>,
    ledger: &'l BranchLedger,
    settings: &str,
) -> Option<&'l Series> {
    let subject = &target.subject;
    if subject.source != Source::Pushed {
        return None;
    }
    let start = target.start_of_branch().await;
    if start == subject.base {
        return None;
    }
    ledger.clean_review_around(subject, start, settings)
}

/// The series of this review, with a pass over its subject as the last.
async fn continue_series(
    folders: &Folders,
    target: &Target<'_>,
    ledger: &BranchLedger,
    gathered: Gathered,
    settings: String,
) -> Result<Series> {
    let host = target.local.host;
    let subject = &target.subject;
    let series = match ledger.precedent(subject, &settings) {
        Some(series) if series.is_final_for(subject) => {
            host.info(UNCHANGED);
            return Ok(series.clone());
        }
        Some(series) => series.clone(),
        None => {
            if ledger.has_reviewed_like(subject) {
                host.info("The settings or the guidance have changed, so the review starts again.");
            }
            Series::new(subject.clone(), settings)
        }
    };
    pass::add(folders, target, gathered, series, ledger).await
}

/// What `--fix` has applied.
enum Fixed {
    Nothing,
    Something,
}

/// The verdict and, in a text, what to type next.
fn outcome(options: &Review, target: &Target, series: &Series, fixed: Fixed) -> Outcome {
    let mut outcome = verdict(options, series);
    if options.format == Format::Text && !outcome.text.is_empty() {
        outcome.text += &match fixed {
            Fixed::Something => next::after_fixing(series),
            Fixed::Nothing => {
                let other_branch = target.is_on_another_branch().then_some(&*target.branch);
                next::after_review(series, outcome.rejected, other_branch)
            }
        };
    }
    outcome
}

fn verdict(options: &Review, series: &Series) -> Outcome {
    let report = series.report.as_ref().expect("its last pass is over");
    Outcome {
        text: output::reprint(report, options.format, options.color).to_owned(),
        rejected: options.fail_on.is_some() && options.fail_on <= report.fails_up_to,
        ..Outcome::default()
    }
}
