//! A local review that builds on the repository's ledger, and adds to it.
//!
//! An unchanged tree is recognised twice. First by the request alone, which takes no lock and reads
//! no diff. If the request is another, its settings may still turn out to be the same.

use futures_util::FutureExt;
use serde_json::{Value, json};

use super::{extent, options::ReviewCommand, pass::LocalPass, snapshot};
use crate::{
    adapters::{claude::Budget, ledger_file::LedgerFile},
    base::{error::Result, text::digest},
    commands::{
        gather::Gathered,
        local::Target,
        output::{self, Format, next},
    },
    domain::{
        diff::Diff,
        learnings,
        local::{LastReview, LocalLedger, PrintedReview},
    },
    host::{Host, Outcome},
};

const UNCHANGED: &str =
    "Nothing has changed, so this is the last review again, at no cost. --fresh starts again.";

pub async fn review(
    options: &ReviewCommand,
    target: &Target<'_>,
    budget: &Budget<'_>,
) -> Result<Outcome> {
    let host = target.local.host;
    let file = LedgerFile::of(target.local);
    let request = digest_of_request(options, target);
    if may_repeat(options)
        && let Some(last) = file.last_review().await
        && last.request.as_ref() == Some(&request)
        && let Some(report) = last.final_report(&target.subject)
    {
        host.info(UNCHANGED);
        return Ok(outcome(options, target, report, &last, false));
    }
    // Boxed, so that the engine need not compile it for the answer above.
    review_anew(options, target, &file, request, budget)
        .boxed_local()
        .await
}

async fn review_anew(
    options: &ReviewCommand,
    target: &Target<'_>,
    file: &LedgerFile<'_>,
    request: String,
    budget: &Budget<'_>,
) -> Result<Outcome> {
    let host = target.local.host;
    let (ledger, can_save) = open(host, file).await;
    let gathered = snapshot::gather(options, target).await?;
    let patch = &gathered.snapshot.change.patch;
    extent::announce(target, &Diff::parse(patch)?);

    // A shared file can change while the request does not. That there is nothing to review is said
    // only in the log, which is not kept.
    let is_decided_by_request = gathered.settings.remote_files().is_empty() && !patch.is_empty();
    let settings = digest_of_settings(options, &gathered);
    if may_repeat(options)
        && let Some(last) = ledger
            .last
            .as_ref()
            .filter(|last| last.settings == settings)
        && let Some(report) = last.final_report(&target.subject)
    {
        host.info(UNCHANGED);
        let last = LastReview {
            command: options.command(),
            ..last.clone()
        };
        return Ok(outcome(options, target, report, &last, false));
    }

    let pass = LocalPass {
        options,
        target,
        file: can_save.then_some(file),
        settings: &settings,
        request: is_decided_by_request.then_some(request),
        command_budget: budget,
    };
    let done = pass.run(ledger, gathered).await?;
    Ok(outcome(
        options,
        target,
        &done.report,
        &done.last,
        done.has_fixed,
    ))
}

/// The ledger, and whether it can be saved. A repository that cannot be written to can still be
/// reviewed, and what is known to be wrong there still counts.
async fn open(host: &Host, file: &LedgerFile<'_>) -> (LocalLedger, bool) {
    let locked = file.wait_for_turn().await;
    let (ledger, failure) = match file.read().await {
        Ok(ledger) => (ledger, locked.err()),
        Err(error) => (LocalLedger::default(), Some(error)),
    };
    if let Some(error) = &failure {
        host.warn(&format!("This review will not be remembered. {error}"));
    }
    (ledger, failure.is_none())
}

fn may_repeat(options: &ReviewCommand) -> bool {
    !options.fresh && !options.fix
}

/// The verdict and, in a text, what to type next.
fn outcome(
    options: &ReviewCommand,
    target: &Target,
    report: &PrintedReview,
    last: &LastReview,
    has_fixed: bool,
) -> Outcome {
    let rejected = options.fail_on.is_some() && options.fail_on <= report.fails_up_to;
    let mut text = output::reprint(report, options.format, options.color).to_owned();
    if options.format == Format::Text && !text.is_empty() {
        text += &if has_fixed {
            next::after_fixing(Some(last))
        } else {
            next::after_review(last, &target.subject, rejected, target.other_branch())
        };
    }
    Outcome {
        text,
        rejected,
        ..Outcome::default()
    }
}

/// Of all that decides the settings and the command, beside the subject.
fn digest_of_request(options: &ReviewCommand, target: &Target) -> String {
    digest_with_pavo(
        options,
        &json!([
            options.command(),
            options.inputs,
            options.fail_on.is_some(),
            target.located.learnings,
        ]),
    )
}

/// Conventions are left out, since which of them apply changes with the files that are edited. So
/// are the reasons for dismissals, which instruct nobody.
fn digest_of_settings(options: &ReviewCommand, gathered: &Gathered) -> String {
    let guidance = &gathered.snapshot.guidance;
    digest_with_pavo(
        options,
        &json!([
            gathered.settings,
            options.deep,
            guidance.context,
            guidance.viewpoints,
            learnings::merge(&guidance.learnings)
        ]),
    )
}

/// Another Pavo might have found more. Its prompts are part of its build.
fn digest_with_pavo(options: &ReviewCommand, value: &Value) -> String {
    digest(&[&options.build, &value.to_string()], 16)
}
