//! Works out where a pull request stands now, without a model and without being asked.
//!
//! A skipped event, the merge queue, and a run that has failed or was overtaken all end here. So
//! they report the one standing that a review would.

use super::{check, job::Job, options::Options, summary};
use crate::{
    adapters::{
        folders::Folders,
        git::Repo,
        github::{Dismissals, PullReading},
    },
    base::{error::Result, limits},
    commands::gather::{self, Gathered, KnownPull},
    domain::{
        case::Case,
        evidence::Evidence,
        ids::{CommitId, EventKey},
        pull::Pull,
        request::{Request, Run},
    },
    review::{
        check::Check,
        conclusion::{Conclusion, recount},
        plan,
    },
};

/// Where a pull request stands.
pub struct Recount {
    /// The reading that it is true of.
    pub pull: Pull,
    pub conclusion: Conclusion,
}

/// The snapshot from which the verdict is given again. `key` is that of the event.
pub async fn gather(
    job: &Job<'_>,
    reading: PullReading,
    key: &EventKey,
    folders: &Folders,
) -> Result<Gathered> {
    let ledger = job.ledger_of(&reading.pull);
    let known = KnownPull {
        reading,
        ledger: &ledger,
        merge_base: None,
        fixed_tree: None,
    };
    let run = job.start(Run {
        request: Request::Status { automatic: true },
        key: key.clone(),
        ..Run::default()
    });
    let repo = Repo::in_checkout(job.host(), folders);
    gather::pull_request(job.github, repo, known, &job.options.inputs, run).await
}

impl Recount {
    /// Fetching takes a while, so it reads the pull request once more, and starts again if that has
    /// moved on. `pushed` is a head that the API does not name yet. The job gets the options of the
    /// fetched case.
    pub async fn take(
        job: &mut Job<'_>,
        mut reading: PullReading,
        pushed: Option<&CommitId>,
        key: &EventKey,
        folders: &Folders,
    ) -> Result<Self> {
        let mut tries = 1;
        loop {
            let before = reading.pull.clone();
            if let Some(head) = pushed {
                reading.pull.head = head.clone();
            }
            let Gathered { snapshot, settings } = gather(job, reading, key, folders).await?;
            let case = Case::with_settings(&snapshot, settings)?;
            job.options = Options::of_case(&case);

            let known = snapshot.pull.as_ref().unwrap_or(&before);
            let mut pull = job.github.reread(known).await?;
            let has_moved_on = (&pull.head, &pull.base_tip) != (&before.head, &before.base_tip)
                || case.ledger_of(&pull).passes().len() != case.ledger.passes().len();
            if has_moved_on && tries < limits::github::RECOUNTS {
                tries += 1;
                reading = job.github.read(pull.number).await?;
                continue;
            }

            pull.head = case.head().clone();
            let evidence = Evidence {
                latest: Some(pull.clone()),
                ..Evidence::default()
            };
            let conclusion = recount(&case, &evidence)?;
            return Ok(Self { pull, conclusion });
        }
    }

    /// The same, for a job whose own reading is out of date.
    pub async fn take_afresh(
        job: &mut Job<'_>,
        number: u32,
        key: &EventKey,
        folders: &Folders,
    ) -> Result<Self> {
        let reading = job.github.read(number).await?;
        Self::take(job, reading, None, key, folders).await
    }

    /// Brings the approval, the check and the summary comment in line. It never gives an approval,
    /// and posts nothing.
    /// `if_unfinished` says better than the standing why the head has code that nobody has seen.
    pub async fn report(
        &self,
        job: &Job<'_>,
        if_unfinished: Option<Check>,
        key: &EventKey,
    ) -> Result<()> {
        let Conclusion {
            standing, check, ..
        } = &self.conclusion;
        let better = if_unfinished.filter(|_| standing.is_unfinished() && !check.is_firm);
        let check = &better.map_or_else(|| check.clone(), |it| it.with_contents_of(check));

        // Each is tried even if the other fails.
        let checked = check::report(job, &self.pull, check, key, &job.action.run_url).await;
        let mut taken_back = Ok(());
        if standing.rules_out_approval() {
            taken_back = take_back_approvals(job, &self.pull).await;
        }
        summary::update(job, &self.pull, &self.conclusion).await;
        taken_back.and(checked)
    }
}

/// After an answer that leads to no review, but has had its cost and may have closed a finding.
pub async fn refresh_summary(job: &mut Job<'_>, pull: &Pull, key: &EventKey, folders: &Folders) {
    if !summary::exists(job, pull) {
        return;
    }
    let refreshed = async {
        let recount = Recount::take_afresh(job, pull.number, key, folders).await?;
        let Recount { pull, conclusion } = &recount;
        // As after a thread was opened again. The comment must not contradict an approval.
        if conclusion.standing.rules_out_approval() && job.has_approved(pull) {
            return recount.report(job, None, key).await;
        }
        summary::update(job, pull, conclusion).await;
        Ok(())
    };
    let refreshed = refreshed.await;
    summary::warn_on_failure(job, refreshed);
}

/// For a head that has no standing to report: it gets the `failed` check, and loses its approvals.
/// Each is tried even if the other fails.
pub async fn fail_head(job: &Job<'_>, pull: &Pull, failed: &Check, key: &EventKey) -> Result<()> {
    let checked = check::report(job, pull, failed, key, &job.action.run_url).await;
    let taken_back = take_back_approvals(job, pull).await;
    summary::retract_approval(job, pull).await;
    taken_back.and(checked)
}

pub async fn take_back_approvals(job: &Job<'_>, pull: &Pull) -> Result<()> {
    if job.options.dry_run {
        return Ok(());
    }
    let chores = plan::take_back_approvals(pull, &job.ledger_of(pull), job.options.lang);
    let done = job.github.do_chores(pull, &chores, Dismissals::Needed);
    done.await.result
}
