//! One pass over local work: the model reviews what no receipt covers, and the ledger keeps the
//! result.

use itertools::Itertools;

use super::{extent, options::ReviewCommand};
use crate::{
    adapters::{claude::Budget, git::Repo, ledger_file::LedgerFile},
    base::{error::Result, json::is_default},
    commands::{
        driver::{AnswerCache, AnswerSource, Driver, Purpose, pipeline_for},
        fix,
        gather::Gathered,
        local::{Target, prune},
        output::Reviewed,
    },
    domain::{
        case::Case,
        diff::File,
        evidence::Evidence,
        finding::Finding,
        local::{
            BlockingFinding, Concluded, FileFixes, LastReview, LocalLedger, PrintedReview, Work,
        },
        request::Request,
        settings::Rereview,
    },
    review::conclusion::decide,
};

pub struct LocalPass<'a> {
    pub options: &'a ReviewCommand,
    pub target: &'a Target<'a>,
    /// Absent if nothing can be saved.
    pub file: Option<&'a LedgerFile<'a>>,
    /// The digests of its settings and of its request.
    pub settings: &'a str,
    pub request: Option<String>,
    pub command_budget: &'a Budget<'a>,
}

pub struct Done {
    pub report: PrintedReview,
    pub last: LastReview,
    /// `--fix` has written a file.
    pub has_fixed: bool,
}

impl LocalPass<'_> {
    pub async fn run(&self, mut ledger: LocalLedger, gathered: Gathered) -> Result<Done> {
        let Self {
            options, target, ..
        } = *self;
        let repo = target.local.repo();
        let Gathered {
            mut snapshot,
            mut settings,
        } = gathered;
        // The other policies end the review of finished work. Here the work is still being written.
        settings.rereview = Rereview::Open;
        snapshot.run.request = Request::Review {
            automatic: true,
            focus: None,
        };

        let whole_patch = if target.subject.is_whole() {
            None
        } else {
            target.whole_patch().await?
        };
        let work = &target
            .work(&snapshot.change.patch, whole_patch.as_deref())
            .await?;
        if options.fresh {
            ledger.forget(work);
        }
        let (recalled, past) = ledger.recall(work, (!options.fresh).then_some(self.settings))?;
        let case = Case::continuing(&snapshot, settings, &past)?;
        extent::announce_new_start(target, &case, &ledger, self.settings);
        extent::announce_pass(target, &case);

        let cache = self.answer_cache();
        let evidence = self.ask_the_model(&case, &cache).await?;
        let mut reviewed = Reviewed::new(&case, &evidence, decide(&case, &evidence)?);
        reviewed.add_earlier(recalled.still_open(&case, &reviewed.conclusion.meta));

        let mut fixes = fixes_for(repo, work, &ledger, &reviewed.conclusion.findings).await?;
        let last = self.last_review(&reviewed, &fixes);
        let root = target.local.root();
        let has_fixed = options.fix && fix::apply_all(repo.host, root, &mut fixes).await;
        let done = Done {
            report: reviewed.report(),
            last,
            has_fixed,
        };

        // The ledger is read again, since other runs may have changed it while the model worked.
        let save = async |file: &LedgerFile| {
            let concluded = self.concluded(&reviewed).await?;
            let mut locked = file.lock().await?;
            let is_up_to_date = locked.ledger.revision == ledger.revision;
            if options.fresh {
                locked.ledger.forget(work);
            }
            locked.ledger.record(work, &recalled, &concluded)?;
            locked.ledger.keep_fixes(fixes);
            prune(target.local, &mut locked.ledger, &target.subject.start).await;
            let report = is_up_to_date.then(|| done.report.clone());
            locked
                .save_review(LastReview {
                    report,
                    ..done.last.clone()
                })
                .await?;
            cache.remove_needed(repo.host).await
        };
        if let Some(file) = self.file
            && let Err(error) = save(file).await
        {
            repo.host
                .warn(&format!("This review is not remembered. {error}"));
        }
        Ok(done)
    }

    fn answer_cache(&self) -> AnswerCache {
        let folder = self.file.map(LedgerFile::answers_folder);
        AnswerCache::new(folder.clone().filter(|_| !self.options.fresh), folder)
    }

    async fn ask_the_model(&self, case: &Case<'_>, cache: &AnswerCache) -> Result<Evidence> {
        let repo = self.target.local.repo();
        // All the branches of a push share one `max_cost_usd`.
        let budget = Budget::of_review(case).within(self.command_budget);
        budget.count_as_spent(self.command_budget.spent());

        let mut pipeline = pipeline_for(case, Evidence::default(), repo.folders)?;
        Driver::new(repo, case, Purpose::Review)
            .drive(&mut pipeline, AnswerSource::Claude(Some(cache)), &budget)
            .await?;
        Ok(pipeline.into_evidence())
    }

    fn last_review(&self, reviewed: &Reviewed, fixes: &[FileFixes]) -> LastReview {
        let conclusion = &reviewed.conclusion;
        let blocking = |finding: &Finding| {
            let id = finding.id.clone()?;
            Some(BlockingFinding {
                severity: finding.claim.severity,
                has_suggestion: fixes.iter().any(|file| file.has_one_for(&id)),
                id,
            })
        };
        let matters = conclusion.matters.iter().filter(|matter| matter.is_open());
        LastReview {
            subject: self.target.subject.clone(),
            settings: self.settings.to_owned(),
            request: self.request.clone(),
            command: self.options.command(),
            base: self.options.base.clone(),
            open: conclusion.findings.iter().filter_map(blocking).collect(),
            matters: matters.map(|matter| matter.id.clone()).collect(),
            is_unfinished: conclusion.meta.unfinished,
            overview: Some(conclusion.overview.clone()).filter(|it| !is_default(it)),
            report: None,
        }
    }

    async fn concluded<'c>(&'c self, reviewed: &'c Reviewed<'c>) -> Result<Concluded<'c>> {
        let Target { local, subject, .. } = self.target;
        let findings = reviewed.new_findings();
        // Beside uncommitted work, or an older commit, these are other versions than its rewrites.
        let is_off_head = subject.has_uncommitted_work || !subject.is_current;
        let paths = findings.iter().map(|finding| finding.claim.path.as_str());
        let other_blobs = local.blobs_at(&["HEAD", ""], paths.filter(|_| is_off_head));
        Ok(Concluded {
            settings: self.settings,
            has_asked_the_model: reviewed.evidence.has_answers(),
            meta: &reviewed.conclusion.meta,
            findings,
            receipts: &reviewed.conclusion.receipts,
            matters: &reviewed.conclusion.matters,
            other_blobs: other_blobs.await?,
        })
    }
}

/// For each file that has a suggestion, or had one that must no longer be offered.
async fn fixes_for(
    repo: Repo<'_>,
    work: &Work<'_>,
    ledger: &LocalLedger,
    findings: &[Finding],
) -> Result<Vec<FileFixes>> {
    let suggesting = findings.iter().filter(|it| it.claim.suggestion.is_some());
    let paths = suggesting.map(|finding| &finding.claim.path);
    let earlier = ledger.fixes.iter().map(|file| &file.path);
    let earlier = earlier.filter(|path| work.reviewed.file(path).is_some());
    // A link's text in the diff is its target, not the file that it leads to.
    let is_link = |path: &String| work.file(path).is_some_and(File::is_link);
    let paths = paths.chain(earlier).unique().filter(|path| !is_link(path));

    let entries = repo.read(&work.subject.tree, paths.cloned().collect());
    let files = entries.await?.into_iter().filter_map(|it| it.into_file());
    Ok(files
        .map(|it| FileFixes::of(it.path, it.text, findings))
        .collect())
}
