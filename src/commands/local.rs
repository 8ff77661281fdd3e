//! What the commands that work on the local ledger share: finding the change that they are about,
//! asking the ledger of it, and pruning that.

use std::collections::HashMap;

use futures_util::future::try_join;
use itertools::Itertools;

use crate::{
    adapters::git::{Against, ChangeEnds, CommitRange, Holders, Local, Renames, Worktree},
    base::{
        error::{Code, Error, Result},
        limits,
        text::markdown::{code, codes},
    },
    domain::{
        finding::Finding,
        ids::{CommitId, FindingId},
        local::{KeptFinding, LastReview, LocalLedger, Subject, TreeSource, Work},
    },
};

pub const NOT_REVIEWED: &str =
    "This branch has not been reviewed. Run `pavo review`, or switch to the one that was.";

/// What the ledger says of the working tree.
pub struct Here {
    pub is_reviewed: bool,
    pub open: Vec<Finding>,
}

impl Here {
    pub async fn of(local: &Local<'_>, ledger: &LocalLedger) -> Result<Self> {
        let last = last_review_here(local, ledger);
        let target = working_tree(local, ledger, last).await?;
        let patch = target.whole_patch().await?.unwrap_or_default();
        let work = &target.work(&patch, None).await?;
        let mut open = ledger.open_in(work);

        // What has just stopped a commit or a push is listed even if the working tree has its fix.
        let of_other_scope = last.filter(|last| last.subject.source != TreeSource::WorkingTree);
        let blocking = of_other_scope.into_iter().flat_map(|last| &last.open);
        let blocking = blocking.filter_map(|it| ledger.finding(&it.id));
        open.extend(
            blocking
                .filter(|it| !it.is_dismissed())
                .map(|it| it.as_found()),
        );
        let open: Vec<_> = open.into_iter().unique_by(|it| it.id.clone()).collect();
        Ok(Self {
            is_reviewed: !open.is_empty() || ledger.has_reviewed(work),
            open,
        })
    }

    pub fn ids(&self) -> impl Iterator<Item = &FindingId> {
        self.open.iter().filter_map(|finding| finding.id.as_ref())
    }

    /// The error for an id that names nothing open. `matters` are offered too.
    pub fn lacks(&self, id: &FindingId, matters: &[FindingId]) -> Error {
        let open: Vec<_> = self.ids().chain(matters).collect();
        let hint = if !self.is_reviewed {
            NOT_REVIEWED.to_owned()
        } else if open.is_empty() {
            "None is open.".to_owned()
        } else {
            let ids = codes(&open, limits::post::OFFERED_FINDINGS);
            format!("Open are {ids}; `pavo findings` lists them.")
        };
        let id = code(id.as_str());
        Code::Usage.error(format!(
            "{id} is no open finding, so nothing was done. {hint}"
        ))
    }
}

/// The last review, unless it was of another branch.
pub fn last_review_here<'l>(local: &Local, ledger: &'l LocalLedger) -> Option<&'l LastReview> {
    let last = ledger.last.as_ref();
    last.filter(|last| last.subject.branch == local.holder())
}

/// As a review would see it, and with the untracked files that a review has been told to take.
async fn working_tree<'a>(
    local: &'a Local<'a>,
    ledger: &LocalLedger,
    last: Option<&LastReview>,
) -> Result<Target<'a>> {
    let named = ledger.findings().iter().map(|it| &it.last_place().path);
    let named: Vec<_> = named.cloned().collect();
    let find = async |against| {
        let wanted = Wanted {
            source: TreeSource::WorkingTree,
            head: "HEAD".to_owned(),
            against,
            branch: None,
            paths: Vec::new(),
        };
        Target::find(local, wanted, &named).await
    };
    let given_base = last.and_then(|last| last.base.clone());
    match find(given_base.map_or(Against::DefaultBranch, Against::Revision)).await {
        // That base is not known, or is no longer.
        Err(error) if error.code == Code::Usage => find(Against::Head).await,
        found => found,
    }
}

/// A change, as the user or git names it.
pub struct Wanted {
    pub source: TreeSource,
    /// A revision.
    pub head: String,
    pub against: Against,
    /// Given if the head is known to be the tip of this one.
    pub branch: Option<String>,
    /// The files and folders to which it is limited, sorted. None, or the root, is all.
    pub paths: Vec<String>,
}

/// The local change that a command is about, as git's ids.
pub struct Target<'a> {
    pub local: &'a Local<'a>,
    pub subject: Subject,
    pub located: ChangeEnds,
    /// Given if it is the working tree.
    pub worktree: Option<Worktree>,
}

impl<'a> Target<'a> {
    /// Untracked files that are `named` are taken whatever they hold.
    pub async fn find(local: &'a Local<'a>, wanted: Wanted, named: &[String]) -> Result<Self> {
        let locate = local.locate(&wanted.against, &wanted.head);
        let (located, tree, worktree) = match wanted.source {
            TreeSource::WorkingTree => {
                let (located, work) = try_join(locate, local.uncommitted()).await?;
                let worktree = local.worktree(work, &located, named).await?;
                (located, worktree.tree.clone(), Some(worktree))
            }
            TreeSource::Staged => {
                let (located, tree) = try_join(locate, local.staged_tree()).await?;
                (located, tree, None)
            }
            TreeSource::Committed | TreeSource::Pushed | TreeSource::Commit => {
                let located = locate.await?;
                let tree = located.head_tree.clone();
                (located, tree, None)
            }
        };
        let subject = Subject {
            source: wanted.source,
            is_current: wanted.branch.is_some() || located.is_checked_out,
            branch: wanted.branch.unwrap_or_else(|| local.holder().to_owned()),
            start: located.start.clone(),
            base: located.base.clone(),
            base_name: located.base_name.clone(),
            has_uncommitted_work: tree != located.head_tree,
            tree,
            commit: located.head.clone(),
            // The root stands for everything.
            paths: if wanted.paths.contains(&String::new()) {
                Vec::new()
            } else {
                wanted.paths
            },
        };
        Ok(Self {
            local,
            subject,
            located,
            worktree,
        })
    }

    /// Its branch, unless that is the one that is checked out.
    pub fn other_branch(&self) -> Option<&str> {
        Some(self.subject.branch.as_str()).filter(|branch| *branch != self.local.holder())
    }

    /// With the reviewed diff and, if that is another, the whole one.
    pub async fn work<'w>(
        &'w self,
        patch: &'w str,
        whole_patch: Option<&'w str>,
    ) -> Result<Work<'w>> {
        let Subject { start, commit, .. } = &self.subject;
        let mut work = Work::new(&self.subject, patch, whole_patch)?;
        work.commits = self.local.commits_between(start, commit).await?;
        Ok(work)
    }

    /// The diff of all the work on its branch. `None` if that is larger than any review.
    pub async fn whole_patch(&self) -> Result<Option<String>> {
        let span = CommitRange {
            base: self.subject.start.clone(),
            head: self.subject.tree.clone(),
        };
        let repo = self.local.repo();
        repo.diff_within(&span, Renames::Detect, limits::DIFF_BYTES)
            .await
    }
}

/// Drops from the ledger what no branch or working tree holds any longer.
///
/// What a living branch has had stays, since an edit can be undone. The rest stays only where its
/// content is found, as on a branch that was renamed.
///
/// What `landed` holds has reached the default branch, and so is in nobody's change.
pub async fn prune(local: &Local<'_>, ledger: &mut LocalLedger, landed: &CommitId) {
    if let Err(error) = drop_unheld(local, ledger, landed).await {
        local
            .host
            .warn(&format!("The ledger was not pruned. {error}"));
    }
}

async fn drop_unheld(local: &Local<'_>, ledger: &mut LocalLedger, landed: &CommitId) -> Result<()> {
    let holders = local.holders().await?;
    let (findings, files) = ledger.strays(&holders.names);

    let of_findings = findings.iter().flat_map(|it| it.blobs());
    let paths = files.iter().map(|file| file.path.as_str());
    let paths: Vec<_> = paths.chain(of_findings.map(|(path, _)| path)).collect();
    let held = local.blobs_at(&holders.commits, paths.clone()).await?;
    let in_base = local.blobs_at(&[landed], paths).await?;
    let is_held = |path: &str, blob: &str| {
        let has_it = |blobs: &HashMap<String, Vec<String>>| {
            blobs
                .get(path)
                .is_some_and(|it| it.iter().any(|id| id == blob))
        };
        has_it(&held) && !has_it(&in_base)
    };

    let mut unheld = Vec::new();
    for finding in findings {
        let has_its_file = finding.blobs().any(|(path, blob)| is_held(path, blob));
        if !has_its_file && !is_code_held(local, &holders, landed, finding).await? {
            unheld.push(finding.id.clone());
        }
    }
    ledger.prune(&holders.names, &unheld, |it| is_held(&it.path, &it.blob));
    Ok(())
}

async fn is_code_held(
    local: &Local<'_>,
    holders: &Holders,
    landed: &CommitId,
    finding: &KeptFinding,
) -> Result<bool> {
    let place = finding.last_place();
    let lines = place.code.iter().map(|line| line.trim());
    let Some(line) = lines.max_by_key(|line| line.len()) else {
        return Ok(false);
    };
    let searched = [&holders.commits[..], std::slice::from_ref(landed)].concat();
    let commits = local
        .commits_with_line(&searched, &place.path, line)
        .await?;
    if !commits.is_empty() {
        return Ok(!commits.contains(landed));
    }
    for root in &holders.roots {
        let path = format!("{root}/{}", place.path);
        let text = local.host.read_if_exists(&path).await.unwrap_or_default();
        if text.is_some_and(|text| text.contains(line)) {
            return Ok(true);
        }
    }
    Ok(false)
}
