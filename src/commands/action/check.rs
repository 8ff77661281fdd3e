//! The job's check: in progress while the job reviews, and then the truth about the head.
//!
//! Branch protection goes by the newest check run of a name, and other jobs add theirs at any time.

use futures_util::future::join;

use super::job::Job;
use crate::{
    adapters::github::{CheckRun, ListedCheck, Permission},
    base::{
        error::{Code, Error, Result},
        json,
        lang::say,
    },
    domain::{
        ids::{CommitId, EventKey},
        ledger::{AuthorLimit, Ledger},
        pull::Pull,
        settings::AuthorMayAccept,
        severity::Severity,
    },
    review::check::Check,
};

/// The open check is kept here: for the later phases, and for `js/cleanup.js`, which closes it if
/// the job ends without having done so.
fn path_of_file(job: &Job) -> String {
    format!("{}/pavo-open-check.json", job.action.temp)
}

/// Marks `head` as being reviewed, so that no earlier check passes meanwhile. Fails if the token may
/// not. An outage must not cost the review, and shows again when the job adds its check.
pub async fn open(job: &Job<'_>, name: &str, head: &CommitId, key: &EventKey) -> Result<()> {
    match try_to_open(job, name, head, key).await {
        Err(error) if error.code == Code::Access => return Err(Permission::WriteChecks.error()),
        Err(error) => job.host().warn(&error.message),
        Ok(()) => {}
    }
    Ok(())
}

async fn try_to_open(job: &Job<'_>, name: &str, head: &CommitId, key: &EventKey) -> Result<()> {
    let lang = job.options.lang;
    let url = &job.action.run_url;
    let run = CheckRun { name, key, url };
    let title = say!(lang, "Reviewing", "レビュー中です");
    let cancelled = Check::cancelled(head.clone(), lang);
    let open = job.github.open_check(run, &title, &cancelled).await?;

    let text = json::encode(&open).to_string();
    job.open_check.replace(Some(open));
    job.host().write(&path_of_file(job), text).await
}

/// Takes over the check that an earlier phase has opened.
pub async fn resume(job: &Job<'_>) -> Result<()> {
    let text = job.host().read_if_exists(&path_of_file(job)).await?;
    job.open_check
        .replace(text.and_then(|text| json::parse(&text).ok()));
    Ok(())
}

/// Closes the job's check without a pass, if it is still open.
pub async fn cancel(job: &Job<'_>, key: &EventKey) -> Result<()> {
    let (Some(open), Some(name)) = (job.open_check.take(), &job.options.check_name()) else {
        return Ok(());
    };
    let url = &job.action.run_url;
    let check = Check::cancelled(open.head, job.options.lang);
    close(job, open.id, CheckRun { name, key, url }, &check).await
}

async fn close(job: &Job<'_>, id: u64, run: CheckRun<'_>, check: &Check) -> Result<()> {
    job.github.close_check(id, run, check).await?;
    let path = path_of_file(job);
    job.host().remove(&path).await
}

/// Gives a commit of `pull` this check, or what the skip label makes of it. `url` is where to read
/// more.
pub async fn report(
    job: &Job<'_>,
    pull: &Pull,
    check: &Check,
    key: &EventKey,
    url: &str,
) -> Result<()> {
    let check = under_the_skip_label(job, pull, check.clone()).await;
    set(job, &check, key, url).await
}

/// Makes the newest check on a commit say what `check` does.
pub async fn set(job: &Job<'_>, check: &Check, key: &EventKey, url: &str) -> Result<()> {
    let Some(name) = &job.options.check_name() else {
        return Ok(());
    };
    let run = CheckRun { name, key, url };
    let newest = job.github.newest_check(name, &check.head);

    let own = job
        .open_check
        .borrow_mut()
        .take_if(|it| it.head == check.head);
    let is_said = match own {
        Some(own) => {
            let (newest, closed) = join(newest, close(job, own.id, run, check)).await;
            closed?;
            // A run that is in progress has yet to work the standing out.
            newest?
                .is_none_or(|it| it.id() == Some(own.id) || it.is_in_progress() || it.says(check))
        }
        None => newest.await?.is_some_and(|it| {
            it.is(run, check) || (it.awaits_another_run(run) && !check.conclusion.passes())
        }),
    };
    if is_said {
        return Ok(());
    }
    job.github.add_check(run, check).await
}

/// Gives a commit this check only if its newest one passes.
pub async fn fail_if_passing(job: &Job<'_>, check: &Check, key: &EventKey) -> Result<()> {
    let Some(name) = &job.options.check_name() else {
        return Ok(());
    };
    let newest = job.github.newest_check(name, &check.head).await?;
    if newest.as_ref().is_some_and(ListedCheck::passes) {
        let url = &job.action.run_url;
        job.github
            .add_check(CheckRun { name, key, url }, check)
            .await?;
    }
    Ok(())
}

/// For a job that could not read its pull request. Its event may have taken the ground from under a
/// check that passes, as a new base does, and GitHub's other endpoints may still answer.
pub async fn fail_unread(job: &Job<'_>, error: &Error) {
    let head = job.gate().head_of(&job.action.event);
    let Some(head) = head.filter(|_| error.code == Code::Github) else {
        return;
    };
    let pull = Pull {
        head,
        ..Pull::default()
    };
    let failed = Check::failed(&pull, &Ledger::default(), job.options.lang);
    if let Err(error) = fail_if_passing(job, &failed, &EventKey::new("unread")).await {
        job.host().warn(&error.message);
    }
}

/// The label is a person's word, and counts as closing a critical finding that is yet to be found.
pub async fn under_the_skip_label(job: &Job<'_>, pull: &Pull, check: Check) -> Check {
    let label = job.gate().skip_label;
    if job.gating_check().is_none() || check.is_firm || !pull.has_label(label) {
        return check;
    }
    match valid_setter(job, pull, label).await {
        Ok(Some(login)) => {
            Check::skipped_by(check.head.clone(), &login, job.options.lang).with_contents_of(&check)
        }
        Ok(None) => check,
        Err(error) => {
            job.host().warn(&error.message);
            check
        }
    }
}

/// The login of whoever set the label, if their word counts.
async fn valid_setter(job: &Job<'_>, pull: &Pull, label: &str) -> Result<Option<String>> {
    let setter = job.github.setter_of(label, pull.number).await?;
    // The timeline can be a moment behind its event.
    let setter = setter.or_else(|| job.action.event.setter_of(label));
    let Some(person) = setter.filter(|setter| !setter.bot) else {
        return Ok(None);
    };
    // Settings that cannot be read may be ones that ask for a second person.
    let may_accept = job.options.author_may_accept();
    let limit = AuthorLimit {
        may_accept: may_accept.unwrap_or(AuthorMayAccept::Nothing),
        ..job.ledger_of(pull).limit().clone()
    };
    let counts = limit.lets_close(Severity::Critical, &person.login)
        && job.github.can_write(&person.login).await?;
    Ok(counts.then_some(person.login))
}
