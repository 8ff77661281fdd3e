//! What is remembered on the user's machine: one set of findings and receipts for a repository.
//!
//! Nothing in it belongs to a scope. A [finding](kept) belongs to its code and a
//! [receipt](receipts) to a file's diff, so a review fails exactly if its tree holds an open
//! finding, and pays only for what no receipt covers. [`recall`] puts both into the terms of a pull
//! request's ledger, so that the same rules close a finding and pass a change.
//!
//! These types are the released format of the ledger file. A field may be added, with a default;
//! none may change its name or meaning.

mod fixes;
mod kept;
mod last;
mod place;
mod recall;
mod receipts;
mod version;
pub mod version_1;
mod work;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

pub use self::{
    fixes::{FileFixes, Suggestion},
    kept::KeptFinding,
    last::{BlockingFinding, LastReview, PrintedReview},
    recall::Concluded,
    receipts::SeenFile,
    work::{Subject, TreeSource, Work},
};
use self::{kept::Sighting, receipts::StoredReceipts};
use super::{finding::Finding, ids::FindingId, ledger::AcceptedFiles};
use crate::base::limits::local as limits;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LocalLedger {
    /// It goes up with every change, by which a run sees that another has made one meanwhile.
    pub revision: u64,
    pub last: Option<LastReview>,
    /// The most recently seen is last.
    findings: Vec<KeptFinding>,
    receipts: StoredReceipts,
    /// The suggestions for each reviewed text of a file, the newest last.
    pub fixes: Vec<FileFixes>,
    /// What only a person can judge, while it waits for the user's word,
    matters: Vec<OpenMatter>,
    /// and once it has that.
    accepted: Vec<AcceptedFiles>,
}

/// Files that only a person can judge.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenMatter {
    pub paths: Vec<String>,
    /// What is stored once the user accepts them.
    #[serde(rename = "word")]
    pub acceptance: AcceptedFiles,
}

impl LocalLedger {
    pub const VERSION: u64 = 2;

    pub fn findings(&self) -> &[KeptFinding] {
        &self.findings
    }

    pub fn finding(&self, id: &FindingId) -> Option<&KeptFinding> {
        self.findings.iter().find(|finding| finding.id == *id)
    }

    pub fn open_matter(&self, id: &FindingId) -> Option<&OpenMatter> {
        self.matters
            .iter()
            .find(|matter| matter.acceptance.id == *id)
    }

    /// The findings that stand in `work`, and those that would if they had not been dismissed.
    fn sightings(&self, work: &Work) -> Vec<Sighting<'_>> {
        let sightings = self.findings.iter().filter_map(|it| it.sighting(work));
        sightings.filter(|it| it.is_within(work)).collect()
    }

    /// What a review of `work` would report as still open.
    pub fn open_in(&self, work: &Work) -> Vec<Finding> {
        let mut open = self.sightings(work);
        open.retain(Sighting::is_worth_listing);
        let ids: HashSet<_> = open.iter().map(|it| &it.finding.id).collect();
        let is_quiet = |it: &&Sighting| it.finding.behind.iter().any(|id| ids.contains(id));
        let listed = open.iter().filter(|it| !is_quiet(it));
        listed.map(Sighting::report).collect()
    }

    /// Whether any of `work`, or anything on its branch, has had a review under any settings.
    pub fn has_reviewed(&self, work: &Work) -> bool {
        let is_of_branch = |it: &KeptFinding| it.branches.contains(&work.subject.branch);
        self.receipts.has_reviewed(work) || self.findings.iter().any(is_of_branch)
    }

    pub fn dismiss(&mut self, id: &FindingId, reason: &str) {
        for finding in self.findings.iter_mut().filter(|it| it.id == *id) {
            finding.dismissal = Some(reason.to_owned());
        }
    }

    pub fn accept(&mut self, acceptance: AcceptedFiles) {
        self.matters
            .retain(|matter| matter.acceptance.id != acceptance.id);
        push_within(&mut self.accepted, acceptance, limits::ACCEPTED);
    }

    /// For `--fresh`: forgets all that the model or the user has said of what is reviewed again.
    pub fn forget(&mut self, work: &Work) {
        let sightings = self.sightings(work).into_iter();
        let sightings = sightings.filter(|it| it.is_within_reach(work));
        let ids: HashSet<_> = sightings.map(|it| it.finding.id.clone()).collect();
        self.findings.retain(|finding| !ids.contains(&finding.id));
    }

    /// The findings and receipts that none of these branches has had.
    pub fn strays<'a>(
        &'a self,
        branches: &HashSet<String>,
    ) -> (Vec<&'a KeptFinding>, Vec<&'a SeenFile>) {
        let is_stray = |it: &&KeptFinding| !it.branches.iter().any(|name| branches.contains(name));
        let files = self.receipts.files().iter();
        (
            self.findings.iter().filter(is_stray).collect(),
            files.filter(|it| !branches.contains(&it.branch)).collect(),
        )
    }

    /// Drops the `unheld` findings, and the stray receipts that are not held.
    pub fn prune(
        &mut self,
        branches: &HashSet<String>,
        unheld: &[FindingId],
        is_held: impl Fn(&SeenFile) -> bool,
    ) {
        self.receipts.prune(branches, is_held);
        self.findings.retain(|it| !unheld.contains(&it.id));

        // Past the limit, a serious finding that may still stand somewhere is the last to go.
        let may_stand = |it: &KeptFinding| it.severity.is_serious() && !it.is_fixed;
        while self.findings.len() > limits::FINDINGS {
            let spare = self.findings.iter().position(|it| !may_stand(it));
            self.findings.remove(spare.unwrap_or(0));
        }

        let ids: HashSet<_> = self.findings.iter().map(|it| &it.id).collect();
        let is_known = |it: &Suggestion| it.id.iter().any(|id| ids.contains(id));
        let wanted = self
            .fixes
            .iter()
            .filter(|it| it.suggestions.iter().any(is_known));
        let paths: HashSet<_> = wanted.map(|file| file.path.clone()).collect();
        self.fixes.retain(|file| paths.contains(&file.path));
    }

    /// Ids are short, and another run may have given this one out meanwhile.
    fn free_id(&self, finding: &Finding) -> FindingId {
        let is_taken = |id: &FindingId| self.finding(id).is_some();
        let own = finding.id.clone().filter(|id| !is_taken(id));
        let claim = &finding.claim;
        own.unwrap_or_else(|| FindingId::short(&[&claim.path, claim.body.raw()], is_taken))
    }
}

/// Past `most`, the oldest go.
fn push_within<T>(list: &mut Vec<T>, newest: T, most: usize) {
    list.push(newest);
    list.drain(..list.len().saturating_sub(most));
}
