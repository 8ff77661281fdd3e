//! What the commands that work on the local ledger share.

mod prune;
mod target;

use itertools::Itertools;

pub use self::{
    prune::prune,
    target::{Target, Wanted},
};
use crate::{
    adapters::git::{Against, Local},
    base::{
        error::{Code, Error, Result},
        limits,
        text::markdown::{code, codes},
    },
    domain::{
        finding::Finding,
        ids::FindingId,
        local::{LastReview, LocalLedger, TreeSource},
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
