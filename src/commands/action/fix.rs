//! `/pavo fix`: has the edits written and reviewed, commits those that pass, and says what became
//! of each.
//!
//! It makes one post. With a commit, that is the review of the new head, which opens with the
//! report. Without one, it is the report alone.

use std::slice;

use super::{
    check, early::post_answer, job::Job, opening, publish, recount, review, skip::pass_over,
};
use crate::{
    adapters::{
        claude::{Budget, no_credential},
        folders::Folders,
        git::{
            CommitRange, Renames, Repo,
            guidance::{self, Sources},
        },
        github::NewCommit,
    },
    base::{
        error::{Code, Result},
        limits::post as limits,
    },
    commands::{
        driver::{ask_claude_within, pipeline_for},
        gather::{self, KnownPull},
        post::PostStatus,
    },
    domain::{
        case::Case,
        evidence::Evidence,
        fix::{FixCommit, FixFate, FixPatches, Fixing, HeadFile, Obstacle, ReviewOfFixes},
        history::{self, marker::ReplyMarker},
        ids::CommitId,
        own_commit,
        pull::Pull,
        request::{FixRequest, Request, Run},
    },
    review::{
        conclusion::Conclusion,
        fix::{EditedTree, FixAttempt, case_of_review, paths_to_read},
        gate::{CommentPlace, Skip},
        render::fix::{FixReport, commit_message},
    },
};

/// One request at work.
struct Fixer<'a> {
    /// That of the head which is to be fixed.
    case: &'a Case<'a>,
    pull: &'a Pull,
    request: &'a FixRequest,
    place: &'a CommentPlace,
    repo: Repo<'a>,
    /// All of its calls share one.
    budget: Budget<'a>,
    evidence: Evidence,
    fixing: Fixing,
    /// That of the review which was posted.
    conclusion: Option<Conclusion>,
}

/// Whatever fails, the cost and the record are still reported.
pub async fn run(
    job: &mut Job<'_>,
    case: &Case<'_>,
    place: &CommentPlace,
    folders: &Folders,
) -> Result<()> {
    let (Some(pull), Some(request)) = (&case.snapshot.pull, case.request().fix()) else {
        return Err(Code::Usage.error("The snapshot holds no request to fix."));
    };
    if !job.action.has_credential {
        return Err(no_credential());
    }
    let mut fixer = Fixer {
        case,
        pull,
        request,
        place,
        repo: Repo::in_checkout(job.host(), folders),
        budget: Budget::of_review(case),
        evidence: Evidence::default(),
        fixing: Fixing::default(),
        conclusion: None,
    };
    let result = fixer.work(job).await;
    let (fixing, conclusion) = (Some(&fixer.fixing), fixer.conclusion.as_ref());
    publish::account(job, case, &fixer.evidence, fixing, conclusion, folders).await;
    result
}

impl Fixer<'_> {
    async fn work(&mut self, job: &mut Job<'_>) -> Result<()> {
        self.get_edits().await?;
        self.read_files(job).await?;
        while self.attempt().needs_a_review() {
            self.review(job).await?;
        }

        // Another run of this event may have been at work too.
        let now = job.github.reread(self.pull).await?;
        let is_committed = own_commit::exists(&now, &self.case.snapshot.run.key);
        if (is_committed || self.is_answered(job, &now)) && !job.options.dry_run {
            pass_over(job, Skip::AlreadyDone);
            return Ok(());
        }
        let attempt = self.attempt();
        if attempt.may_be_committed() {
            let commit = self.commit(job, &attempt, &now).await?;
            let at = job.host().now();
            self.fixing.commit = Some(commit.map(|id| FixCommit { id, at }));
        }
        self.fixing.patches = self.patches().await?;

        // The step summary gets all of it, since a post may have no room for a patch.
        let report = self.attempt().report(self.case.lang);
        job.report.summary.extend(report.blocks());
        match self.fixing.pass_of_commit(&self.evidence) {
            Some(pass) => self.post_review(job, pass, &report).await,
            None => self.answer(job, &now, &report).await,
        }
    }

    fn is_answered(&self, job: &Job, now: &Pull) -> bool {
        let key = &self.case.snapshot.run.key;
        history::reply_to(now, key).is_some() || job.ledger_of(now).has_answered(key)
    }

    fn attempt(&self) -> FixAttempt<'_> {
        FixAttempt::of(self.case, &self.evidence, &self.fixing)
    }

    /// Fails if the model does, unless some finding has a suggestion.
    async fn get_edits(&mut self) -> Result<()> {
        let mut pipeline = pipeline_for(self.case, Evidence::default(), self.repo.folders)?;
        ask_claude_within(self.repo, &mut pipeline, &self.budget).await?;
        self.evidence = pipeline.into_evidence();

        // Those with a suggestion come first.
        match self.attempt().fixes.first().map(|fix| &fix.fate) {
            Some(FixFate::Unanswered(failure)) => Err(failure.clone()),
            _ => Ok(()),
        }
    }

    /// An edit may lead into folders that have conventions and attributes of their own.
    async fn read_files(&mut self, job: &Job<'_>) -> Result<()> {
        let paths = paths_to_read(self.case, &self.evidence);
        if paths.is_empty() {
            return Ok(());
        }
        let reading = job.github.read(self.pull.number).await?;
        let trusted = gather::default_tip(&reading)?;
        let url = job.action.site.git_url();
        self.repo.fetch(&url, slice::from_ref(trusted), &[]).await?;

        let edited: Vec<_> = paths.iter().map(String::as_str).collect();
        let sources = Sources::only(trusted, job.github);
        let inputs = &self.case.snapshot.inputs;
        let loaded = guidance::load(self.repo, sources, inputs, &edited, &[]).await?;
        let files = self.repo.read_for_fixes(self.case.head(), &paths, &loaded);
        self.fixing.files = files.await?;
        Ok(())
    }

    /// Has the tree reviewed as if it had been pushed.
    async fn review(&mut self, job: &Job<'_>) -> Result<()> {
        let mut reading = job.github.read(self.pull.number).await?;
        if self.has_moved(&reading.pull) {
            self.fixing.commit = Some(Err(Obstacle::Moved));
            return Ok(());
        }
        reading.pull.writers = self.pull.writers.clone();
        let ledger = job.ledger_of(&reading.pull);
        let known = KnownPull {
            reading,
            ledger: &ledger,
            merge_base: None,
            fixed_tree: Some(self.store(&self.attempt().tree).await?),
        };
        let run = Run {
            request: Request::of_a_push(),
            ..self.case.snapshot.run.clone()
        };
        let inputs = &self.case.snapshot.inputs;
        let gathered = gather::pull_request(job.github, self.repo, known, inputs, run).await?;

        let snapshot = gathered.snapshot;
        let case = case_of_review(&snapshot)?;
        let mut pipeline = pipeline_for(&case, Evidence::default(), self.repo.folders)?;
        self.remove_created_files().await?;
        if let Err(failure) = ask_claude_within(self.repo, &mut pipeline, &self.budget).await {
            pipeline.file_as_failed(&failure);
        }
        let evidence = pipeline.into_evidence();
        let review = ReviewOfFixes { snapshot, evidence };
        self.fixing.reviews.push(review);
        Ok(())
    }

    fn has_moved(&self, now: &Pull) -> bool {
        now.head != self.pull.head || now.closed
    }

    async fn store(&self, tree: &EditedTree<'_>) -> Result<CommitId> {
        let files = &self.fixing.files;
        let head = self.case.head();
        self.repo.store_edited(head, &tree.texts, files).await
    }

    /// A checkout leaves the files of the one before it, and so those of a fix that was dropped.
    async fn remove_created_files(&self) -> Result<()> {
        let Repo { host, folders, .. } = self.repo;
        for (path, file) in &self.fixing.files {
            if matches!(file, HeadFile::Absent) {
                host.remove(&format!("{}/{path}", folders.checkout)).await?;
            }
        }
        Ok(())
    }

    async fn commit(
        &self,
        job: &Job<'_>,
        attempt: &FixAttempt<'_>,
        now: &Pull,
    ) -> Result<Result<CommitId, Obstacle>> {
        if job.options.dry_run {
            return Ok(Err(Obstacle::DryRun));
        }
        if self.has_moved(now) {
            return Ok(Err(Obstacle::Moved));
        }
        let done = attempt.fixes.iter().filter(|fix| fix.is_done());
        let fixed: Vec<_> = done.map(|fix| fix.entry).collect();
        let key = &self.case.snapshot.run.key;
        let (headline, body) = commit_message(&fixed, &self.request.by, key);
        let commit = NewCommit {
            headline,
            body,
            key,
            texts: &attempt.tree.texts,
        };
        job.github.commit(now, &commit).await
    }

    /// The last review becomes that of the commit, which from here on is a head like any other.
    async fn post_review(
        &mut self,
        job: &mut Job<'_>,
        pass: ReviewOfFixes,
        report: &FixReport,
    ) -> Result<()> {
        let ReviewOfFixes {
            snapshot,
            mut evidence,
        } = pass;
        let case = Case::open(&snapshot)?;
        job.take_up(&case);
        if !self.has_the_reviewed_tree(job, case.head()).await? {
            pass_over(job, Skip::AlreadyDone);
            return Ok(());
        }
        opening::withdraw_outdated_approval(job, &case).await;
        if let Some(name) = job.gating_check() {
            check::open(job, &name, case.head(), &snapshot.run.key).await?;
        }
        self.wait_for_the_new_head(job).await?;

        evidence.preface = report.render(limits::PREFACE_UNITS);
        let posted = review::post(job, &case, &mut evidence, self.repo.folders).await?;
        self.conclusion = Some(posted.conclusion);
        self.evidence.moved_to = evidence.moved_to;
        self.evidence.latest = evidence.latest;

        // A newer head has its review already, so this one is not posted. The report still must be.
        if let (PostStatus::AlreadyDone, Some(now)) = (posted.status, &self.evidence.latest)
            && !self.is_answered(job, now)
        {
            return self.answer(job, now, report).await;
        }
        posted.result
    }

    /// Another run of this event may have got its commit in first, with other edits.
    async fn has_the_reviewed_tree(&self, job: &Job<'_>, commit: &CommitId) -> Result<bool> {
        let Some(review) = self.fixing.reviews.last() else {
            return Ok(false);
        };
        let url = job.action.site.git_url();
        self.repo.fetch(&url, slice::from_ref(commit), &[]).await?;
        let tree = &review.snapshot.change.head;
        Ok(self.repo.list_changed(tree, commit).await?.is_empty())
    }

    /// While the API still names the old head, the review would seem to come too late for it.
    async fn wait_for_the_new_head(&self, job: &Job<'_>) -> Result<()> {
        let Pull { number, head, .. } = self.pull;
        let reading = job.github.read_after_push(*number, Some(head)).await?;
        if reading.pull.head == *head {
            return Err(Code::Github.error(
                "The fixes are committed, but GitHub does not show that on the pull request yet. \
                 Comment /pavo to have the commit reviewed.",
            ));
        }
        Ok(())
    }

    async fn answer(&self, job: &mut Job<'_>, now: &Pull, report: &FixReport) -> Result<()> {
        let text = report.render(limits::FINDING_UNITS);
        let usage = publish::total_usage(&self.evidence, Some(&self.fixing));
        let marker = ReplyMarker {
            cost: usage.stored_cost(),
            ..ReplyMarker::answering(&self.case.snapshot.run.key)
        };
        post_answer(job, now, self.place, &text, &marker).await?;
        recount::refresh_summary(job, now, &marker.key, self.repo.folders).await;
        Ok(())
    }

    async fn patches(&self) -> Result<FixPatches> {
        let attempt = self.attempt();
        let branch = attempt.branch();
        let mut patches = FixPatches::default();
        if branch.texts != attempt.tree.texts {
            patches.of_applied = Some(self.patch(&branch, &attempt.tree).await?);
        }
        for fix in attempt.fixes.iter().filter(|fix| fix.is_withheld()) {
            if let Ok(tree) = branch.with(&fix.edits) {
                let patch = self.patch(&branch, &tree).await?;
                patches.of_withheld.insert(fix.entry.id.clone(), patch);
            }
        }
        Ok(patches)
    }

    async fn patch(&self, from: &EditedTree<'_>, to: &EditedTree<'_>) -> Result<String> {
        let span = CommitRange {
            base: self.store(from).await?,
            head: self.store(to).await?,
        };
        self.repo.diff(&span, Renames::SpellOut).await
    }
}
