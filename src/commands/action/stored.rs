//! Reports where a pull request stands by what is stored on it, for an event that reads no diff.

use super::job::Job;
use crate::{
    adapters::github::{Dismissals, MayExist},
    base::error::Result,
    domain::{
        ids::{EventKey, PassId},
        ledger::{Ledger, Meta},
        pull::{Pull, ReviewState},
    },
    review::{
        plan,
        standing::{CheckConclusion, Standing},
    },
};

/// Does what should have followed the newest review, whose job may have been cut off.
pub async fn finish_review(job: &mut Job<'_>, pull: &Pull) -> Result<()> {
    let mut pull = pull.clone();
    let closers = job.github.permissions_of_closers(&pull).await?;
    pull.writers.extend(closers);
    let mut ledger = job.ledger_of(&pull);
    let Some(newest) = ledger.last_word().cloned() else {
        return Ok(());
    };
    job.report.output("review_url", &newest.url);

    let lang = job.options.lang;
    let chores = plan::after_review(&pull, &ledger, &newest.meta, Some(&newest.id), lang);
    let approves = pull.reviews.iter().any(|review| {
        review.state == ReviewState::Approved && PassId::from(&review.post.id) == newest.id
    });
    let chores = job
        .github
        .do_chores(&pull, &chores, Dismissals::after(approves))
        .await;
    // The threads were read before those chores.
    ledger.apply(&newest.meta);
    let standing = standing(job, &pull, &ledger).await?;
    report(job, &pull, &ledger, standing, &newest.meta.key, &newest.url).await?;
    chores.result
}

/// While a run waits out a rate limit or tries again, another can post. Neither then knows of the
/// other, so the slow one looks again, and takes back an approval that stands beside a finding.
///
/// `before` is the reading on which the review rests, and `own` is what it stored.
pub async fn look_again(job: &Job<'_>, before: &Pull, own: &Meta, url: &str) -> Result<()> {
    let pull = job.github.reread(before).await?;
    let mut ledger = job.ledger_of(&pull);
    let known = job.ledger_of(before);
    let mut new_passes = ledger.passes().iter().filter(|it| !known.is_own(&it.id));
    let another_has_posted = new_passes.any(|pass| !pass.meta.is_same_run_as(own));
    if !another_has_posted && pull.head == before.head && !objects_to_older_head(own, &pull) {
        return Ok(());
    }

    // A thread that could not be resolved is no objection.
    ledger.apply(own);
    let standing = standing(job, &pull, &ledger).await?;
    if !standing.rules_out_approval() {
        return Ok(());
    }
    report(job, &pull, &ledger, standing, &own.key, url).await
}

/// The newer head may have got its check without a review, from a push that changed nothing.
pub fn objects_to_older_head(own: &Meta, pull: &Pull) -> bool {
    own.objects() && !own.is_for(&pull.head)
}

pub async fn standing(job: &Job<'_>, pull: &Pull, ledger: &Ledger) -> Result<Standing> {
    // A review of this head holds only if the pull request has not been retargeted since.
    let last_word = ledger.last_word();
    let mut base = None;
    if last_word.is_some_and(|pass| pass.meta.is_for(&pull.head)) {
        base = Some(job.github.merge_base(&pull.base_tip, &pull.head).await?);
    }
    Ok(Standing::stored(ledger, pull, base.as_ref()))
}

/// Brings the approval and the check in line with `standing`. It never gives an approval.
async fn report(
    job: &Job<'_>,
    pull: &Pull,
    ledger: &Ledger,
    standing: Standing,
    key: &EventKey,
    url: &str,
) -> Result<()> {
    let lang = job.options.lang;
    let mut taken_back = Ok(());
    if standing.rules_out_approval() {
        let chores = plan::take_back_approvals(pull, ledger, lang);
        taken_back = job
            .github
            .do_chores(pull, &chores, Dismissals::Needed)
            .await
            .result;
    }
    if standing.is_known() || (standing.rules_out_approval() && has_succeeded(job, pull).await?) {
        let check = standing.check(&pull.head, lang);
        job.add_check(&check, key, url, MayExist::Yes).await?;
    }
    taken_back
}

/// Whether the head's check says that nothing serious is open.
async fn has_succeeded(job: &Job<'_>, pull: &Pull) -> Result<bool> {
    let success = CheckConclusion::Success;
    job.last_check_is(&pull.head, success, None).await
}
