//! One pass over local work: the model reviews what no receipt covers, and the ledger keeps the
//! result.

use itertools::Itertools;

use super::{extent, options::Review};
use crate::{
    adapters::{git::Repo, ledger_file::LedgerFile},
    base::error::Result,
    commands::{
        consult::{pipeline_for, resume},
        fix,
        gather::Gathered,
        local::{Target, prune},
        output::Reviewed,
        shelf::Shelf,
    },
    domain::{
        case::Case,
        diff::{Diff, File},
        evidence::Evidence,
        finding::Finding,
        local::{Blocking, Concluded, FileFixes, LastReview, LocalLedger, Recalled, Report, Work},
        request::Request,
        settings::Rereview,
    },
    review::conclusion::decide,
};

pub struct Pass<'a> {
    pub options: &'a Review,
    pub target: &'a Target<'a>,
    /// Absent if nothing can be saved.
    pub file: Option<&'a LedgerFile<'a>>,
    /// The digests of its settings and of its request.
    pub settings: &'a str,
    pub request: Option<String>,
}

pub struct Done {
    pub report: Report,
    pub last: LastReview,
    /// `--fix` has written a file.
    pub has_fixed: bool,
    /// In US dollars.
    pub cost: f64,
}

/// What a pass adds to the ledger.
struct Additions<'a> {
    work: Work<'a>,
    patches: [&'a str; 2],
    /// That of the ledger from which `recalled` came.
    revision: u64,
    recalled: &'a Recalled<'a>,
    reviewed: &'a Reviewed<'a>,
    fixes: Vec<FileFixes>,
    last: LastReview,
}

impl Pass<'_> {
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

        let patch = snapshot.change.patch.as_str();
        let whole_patch = if target.subject.is_whole() {
            None
        } else {
            target.whole_patch().await?
        };
        let whole_patch = whole_patch.as_deref().unwrap_or(patch);
        let work = Work {
            subject: &target.subject,
            reviewed: &Diff::parse(patch)?,
            whole: &Diff::parse(whole_patch)?,
        };
        if options.fresh {
            ledger.forget(work);
        }
        let (recalled, past) = ledger.recall(work, (!options.fresh).then_some(self.settings))?;
        let case = Case::continuing(&snapshot, settings, &past)?;
        extent::announce_pass(target, &case);

        let shelf = self.shelf();
        let mut pipeline = pipeline_for(&case, Evidence::default(), repo.folders)?;
        let answers = resume(repo, &mut pipeline, &shelf).await?;
        let evidence = pipeline.into_evidence();
        let mut reviewed = Reviewed::new(&case, &evidence, decide(&case, &evidence)?);
        reviewed.add_earlier(recalled.still_open(&case, &reviewed.conclusion.meta));

        let mut fixes = fixes_for(repo, work, &ledger, &reviewed.conclusion.findings).await?;
        let last = self.last_review(&reviewed, &fixes);
        let root = target.local.root();
        let has_fixed = options.fix && fix::apply_all(repo.host, root, &mut fixes).await;
        let report = reviewed.report();

        let additions = Additions {
            work,
            patches: [patch, whole_patch],
            revision: ledger.revision,
            recalled: &recalled,
            reviewed: &reviewed,
            fixes,
            last: LastReview {
                report: Some(report.clone()),
                ..last.clone()
            },
        };
        let saved = async {
            self.save(additions).await?;
            shelf.remove(repo.host, &answers).await
        };
        if let Err(error) = saved.await {
            repo.host
                .warn(&format!("This review is not remembered. {error}"));
        }
        Ok(Done {
            report,
            last,
            has_fixed,
            cost: evidence.usage().cost,
        })
    }

    /// It holds a run's answers until the ledger does.
    fn shelf(&self) -> Shelf {
        let folder = format!("{}/pavo/answers", self.target.local.common_dir);
        let folder = self.file.map(|_| folder);
        Shelf {
            read_from: folder.clone().filter(|_| !self.options.fresh),
            write_to: folder,
        }
    }

    fn last_review(&self, reviewed: &Reviewed, fixes: &[FileFixes]) -> LastReview {
        let conclusion = &reviewed.conclusion;
        let blocking = |finding: &Finding| {
            let id = finding.id.clone()?;
            Some(Blocking {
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
            report: None,
        }
    }

    /// Adds to the ledger as it is now, since other runs may have changed it while the model worked.
    async fn save(&self, additions: Additions<'_>) -> Result<()> {
        let Some(file) = self.file else {
            return Ok(());
        };
        let Additions {
            work,
            reviewed,
            mut last,
            ..
        } = additions;
        let local = self.target.local;
        let findings = reviewed.new_findings();
        // Beside uncommitted work, or an older commit, these are other versions than its rewrites.
        let is_off_head = work.subject.has_uncommitted_work || !work.subject.is_current;
        let paths = findings.iter().map(|finding| finding.claim.path.as_str());
        let other_blobs = local.blobs_at(&["HEAD", ""], paths.filter(|_| is_off_head));
        let concluded = Concluded {
            patches: additions.patches,
            settings: self.settings,
            has_asked_the_model: reviewed.evidence.has_answers(),
            meta: &reviewed.conclusion.meta,
            findings,
            receipts: &reviewed.conclusion.receipts,
            matters: &reviewed.conclusion.matters,
            other_blobs: &other_blobs.await?,
        };

        let mut locked = file.lock().await?;
        let ledger = &mut locked.ledger;
        last.report
            .take_if(|_| ledger.revision != additions.revision);
        if self.options.fresh {
            ledger.forget(work);
        }
        ledger.record(work, additions.recalled, &concluded)?;
        ledger.keep_fixes(additions.fixes);
        if let Err(error) = prune(local, ledger, &work.subject.start).await {
            local
                .host
                .warn(&format!("The ledger was not pruned. {error}"));
        }
        locked.save_review(last).await
    }
}

/// For each file that has a suggestion, or had one that must no longer be offered.
async fn fixes_for(
    repo: Repo<'_>,
    work: Work<'_>,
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
