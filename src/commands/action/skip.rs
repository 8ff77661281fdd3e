//! Ends a job without a review, and sees that no required check is left waiting.

use super::{job::Job, options::Phase, stored};
use crate::{
    adapters::github::MayExist,
    base::error::Result,
    commands::post::log_skip,
    domain::{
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
    let event = &job.action.event;
    let queued = event.queued().map(|queued| queued.commit);
    // A stand-in never reviews a push, so no check of its own is waited for.
    let is_awaited = skip.leaves_head_unreviewed()
        && job.options.persona.is_empty()
        && job.options.check_name().is_some()
        && is_first_step;
    // A fork's token can only read, and that must not fail the job.
    if is_awaited
        && let Some(head) = event.pushed_head().or(queued)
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
            let ledger = job.ledger_of(&pull);
            let standing = stored::standing(job, &pull, &ledger).await?;
            standing.check(&pull.head, lang)
        }
        _ => Check::skipped(head, lang),
    };
    job.add_check(&check, &key_of_skips(), &job.action.run_url, MayExist::No)
        .await
}

/// The checks of all skipped events have this key.
pub fn key_of_skips() -> EventKey {
    EventKey::new("skip")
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
