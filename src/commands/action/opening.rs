//! From an event that passed triage to a snapshot, unless the gate or the history ends the job
//! first.

use futures_util::future::{OptionFuture, join, join3};

use super::{
    check,
    diagnostics::Reports,
    early::{self, Admitted, EarlyEnding},
    job::Job,
    probe,
    recount::take_back_approvals,
    skip::{pass_over, skip_event},
    summary,
};
use crate::{
    adapters::{
        folders::Folders,
        git::{self, Repo},
        github::{GitHub, PullReading},
    },
    base::error::{Code, Result},
    commands::gather::{self, Gathered, KnownPull},
    domain::{
        case::Case,
        ids::CommitId,
        ledger::Ledger,
        pull::{Gap, Pull},
        receipts::{NewCoverage, Receipts},
        request::Run,
        severity::Severity,
    },
    host::effect,
    review::gate::{Gate, Skip, Tips, Trigger},
};

/// Reads GitHub, passes the gate and takes the snapshot. `None` means that all is done.
pub async fn open(
    job: &mut Job<'_>,
    gate: &Gate<'_>,
    trigger: &Trigger,
    folders: &Folders,
) -> Result<Option<Gathered>> {
    let github = job.github;
    let started_at = job.host().now();
    let first_reading = first_round_trip(github, gate, trigger, folders).await;
    if let Err(error) = &first_reading {
        check::fail_unread(job, error).await;
    }
    let (reading, merge_base) = first_reading?;

    job.options = job.options.with_settings_from_api(github, &reading).await;
    let settings = job.options.settings.as_ref();
    let review_drafts = settings.is_none_or(|settings| settings.review_drafts);
    if let Err(skip) = gate.admit(trigger, &reading.pull, review_drafts) {
        skip_event(job, skip, Some(reading), folders).await?;
        return Ok(None);
    }

    let ledger = job.ledger_of(&reading.pull);
    let run = Run {
        started_at,
        ..job.start(trigger.run(&reading.pull, &ledger))
    };
    if is_in_anothers_thread(trigger, &run, &reading.pull, &ledger)? {
        pass_over(job, Skip::OtherThread);
        return Ok(None);
    }
    let known_base = merge_base.as_ref().and_then(|base| base.as_ref().ok());
    job.admit(&reading.pull, &ledger, known_base, &run);

    let acknowledged = probe::acknowledge(github, trigger, job.options.dry_run);
    let gathered = async {
        let known = KnownPull {
            reading,
            ledger: &ledger,
            merge_base: merge_base.transpose()?,
            fixed_tree: None,
        };
        gather_unless_done(job, trigger, known, run, folders).await
    };
    let (gathered, acknowledged) = join(gathered, acknowledged).await;
    acknowledged.and(gathered)
}

/// Asks at once for all that the payload lets Pavo ask: the pull request, the sender's permission
/// and the merge base. A failure of the last matters only if the event passes the gate.
async fn first_round_trip(
    github: &GitHub,
    gate: &Gate<'_>,
    trigger: &Trigger,
    folders: &Folders,
) -> Result<(PullReading, Option<Result<CommitId>>)> {
    let sender = &trigger.sender;
    let permission = (!sender.bot).then(|| github.can_write(&sender.login));
    let merge_base = trigger
        .tips
        .as_ref()
        .map(|tips| git::merge_base(github, folders, &tips.base, &tips.head));
    let (reading, permission, mut merge_base) = join3(
        github.read_after_push(trigger.number, trigger.head_before_push.as_ref()),
        OptionFuture::from(permission),
        OptionFuture::from(merge_base),
    )
    .await;

    let mut reading = reading?;
    gate.check_identity(&reading.pull.reviewer)?;
    if let Some(can_write) = permission.transpose()? {
        reading.pull.writers.insert(sender.login.clone(), can_write);
    }
    if let Some(author) = author_to_ask_about(trigger, &reading.pull) {
        let can_write = github.can_write(&author).await?;
        reading.pull.writers.insert(author, can_write);
    }

    // If either branch has moved since the event, that merge base is of other commits.
    let now = Tips {
        base: reading.pull.base_tip.clone(),
        head: reading.pull.head.clone(),
    };
    let has_moved = trigger.tips.as_ref().is_some_and(|then| *then != now);
    if has_moved && !now.base.is_empty() {
        merge_base = Some(git::merge_base(github, folders, &now.base, &now.head).await);
    }
    Ok((reading, merge_base))
}

/// If the sender cannot write, the author still may. That is not enough for a comment.
fn author_to_ask_about(trigger: &Trigger, pull: &Pull) -> Option<String> {
    let author = pull.author.as_ref()?;
    let is_settled = trigger.commenter().is_some() || pull.can_write(&trigger.sender);
    let is_worth_asking = !is_settled && !author.bot && *author != trigger.sender;
    is_worth_asking.then(|| author.login.clone())
}

/// Whether it is a plain reply in a thread that is not Pavo's. Fails if the thread in which Pavo
/// was asked something cannot be found.
fn is_in_anothers_thread(
    trigger: &Trigger,
    run: &Run,
    pull: &Pull,
    ledger: &Ledger,
) -> Result<bool> {
    let Some(question) = run.request.question().filter(|it| it.is_in_a_thread()) else {
        return Ok(false);
    };
    let is_command = trigger.cause.is_command();
    let is_missing = pull.thread(&question.thread).is_none();
    if is_missing && (is_command || pull.has_gap(Gap::Threads)) {
        return Err(Code::Github.error("GitHub did not list all the threads. Run the job again."));
    }
    Ok(!is_command && ledger.entry(&question.finding()).is_none())
}

async fn gather_unless_done(
    job: &mut Job<'_>,
    trigger: &Trigger,
    known: KnownPull<'_>,
    run: Run,
    folders: &Folders,
) -> Result<Option<Gathered>> {
    let admitted = Admitted {
        trigger,
        run: &run,
        pull: &known.reading.pull,
        ledger: known.ledger,
        merge_base: known.merge_base.as_ref(),
    };
    if let Some(ending) = EarlyEnding::of(&admitted, &job.options) {
        ending.carry_out(job, &admitted, folders).await?;
        return Ok(None);
    }
    if early::is_reviewed(&admitted, &job.options) {
        early::finish_review(job, known.reading, &run.key, folders).await?;
        return Ok(None);
    }

    // Installing takes longer than fetching, so it starts now.
    if !run.request.is_recount() && job.action.has_credential {
        job.host().tell(effect::Install {});
    }
    let repo = Repo::in_checkout(job.host(), folders);
    let head = known.reading.pull.head.clone();
    let reports = Reports::read(job, &run.request, &head);
    let gathered = gather::pull_request(job.github, repo, known, &job.action.inputs, run.clone());
    let probed = probe::try_writes(job, trigger, &run, &head);
    let (probed, gathered, reports) = join3(probed, gathered, reports).await;

    probed?;
    let mut gathered = gathered?;
    let change = &mut gathered.snapshot.change;
    reports.add_to(change, job, repo).await?;
    Ok(Some(gathered))
}

/// An approval must not stand over an owed file or an open finding while the model works. One that
/// covers the head stays until the new review is posted, so that a failed run does not cost it.
pub async fn withdraw_outdated_approval(job: &Job<'_>, case: &Case<'_>) {
    let is_reviewing = case.scope.needs_model && case.request().question().is_none();
    let Some(pull) = case.snapshot.pull.as_ref().filter(|_| is_reviewing) else {
        return;
    };
    let has_open_finding = case.ledger.open_severities().any(Severity::is_serious);
    let receipts = Receipts::after(case, &NewCoverage::default(), &case.ledger);
    let is_something_owed = case.scope.has_unseen_code() || !receipts.causes().is_empty();
    if !is_something_owed && !has_open_finding {
        return;
    }
    let taken_back = take_back_approvals(job, pull);
    if let (Err(error), ()) = join(taken_back, summary::retract_approval(job, pull)).await {
        // The review tries again once it is posted.
        job.host().warn(&error.message);
    }
}
