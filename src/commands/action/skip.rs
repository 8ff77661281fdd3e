//! Ends a job without a review, and sees that no required check is left waiting.

use super::{job::Job, options::Phase, stored};
use crate::{
    adapters::github::MayExist,
    base::error::Result,
    commands::post::log_skip,
    domain::{
        history,
        ids::{CommitId, EventKey},
        pull::Pull,
    },
    review::{
        gate::{Gate, Skip},
        standing::Check,
    },
};

pub async fn skip_event(job: &mut Job<'_>, skip: Skip) {
    log_skip(job.host(), skip);
    job.note_skip(skip);

    let is_first_step = matches!(
        Phase::of(&job.action.inputs),
        Ok(Phase::All | Phase::Prepare)
    );
    // A stand-in never reviews a push, so no check of its own is waited for.
    let is_awaited = skip.leaves_head_unreviewed()
        && job.options.persona.is_empty()
        && job.options.check_name().is_some()
        && is_first_step;
    // A fork's token can only read, and that must not fail the job.
    if is_awaited
        && let Some(head) = job.action.event.pushed_head()
        && let Err(error) = add_check(job, skip, head).await
    {
        job.host().warn(&error.message);
    }
}

/// An open 🔴 fails the check, whoever pushed. If Pavo cannot tell whether there is one, it adds
/// none.
async fn add_check(job: &Job<'_>, skip: Skip, head: CommitId) -> Result<()> {
    let lang = job.options.lang;
    let check = match job.action.event.number() {
        // The kill switch must let every merge through, and must work when nothing else does.
        Some(number) if skip != Skip::Disabled => {
            let pull = read(job, number, head).await?;
            let ledger = history::read_ledger(&pull, &job.options.persona);
            let standing = stored::standing(job, &pull, &ledger).await?;
            standing.check(&pull.head, lang)
        }
        _ => Check::skipped(head, lang),
    };
    let key = EventKey::new("skip");
    job.add_check(&check, &key, &job.action.run_url, MayExist::No)
        .await
}

async fn read(job: &Job<'_>, number: u32, head: CommitId) -> Result<Pull> {
    let unread = Pull {
        number,
        ..Pull::default()
    };
    let pull = job.github.reread(&unread).await?;
    // Under another login, Pavo would find none of its findings.
    Gate::new(&job.action.inputs).check_identity(&pull.reviewer)?;
    // Right after a push, the API can still name the head before it.
    Ok(Pull { head, ..pull })
}
