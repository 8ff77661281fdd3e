//! The passes over a branch in one way of reviewing it, and all that the next pass needs of them.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::{fixes::Fixes, kept::KeptFinding, subject::Subject};
use crate::{
    base::{error::Result, limits::branch as limits},
    domain::{
        case::Case,
        diff::{
            Diff,
            delta::{Delta, LineMap},
        },
        finding::Finding,
        ids::PassId,
        ledger::{AuthorLimit, Ledger, Meta, Pass, State, Word},
        receipts::Matter,
        severity::Severity,
    },
};

/// Who dismisses a finding. A local review has no logins.
const USER: &str = "you";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Series {
    /// That of the last pass.
    pub subject: Subject,
    /// A digest of the settings. Under others, a review starts again.
    pub settings: String,
    /// A digest of all that the settings came from beside the subject. Absent if that is not
    /// enough to know them, as with shared files.
    pub request: Option<String>,
    /// What the user types for the next pass.
    pub command: String,
    /// The last pass's diff. Uncommitted work is nowhere else, so git could not give it again.
    pub patch: Option<String>,
    /// The paths in that diff.
    files: BTreeSet<String>,
    passes: Vec<Meta>,
    findings: Vec<KeptFinding>,
    /// What the last pass left to a person.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub matters: Vec<OpenMatter>,
    pub fixes: Fixes,
    /// Absent once a dismissal has outdated it.
    pub report: Option<Report>,
}

/// Files that only a person can judge.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenMatter {
    pub paths: Vec<String>,
    /// What is stored once the user accepts them.
    pub word: Word,
}

/// What a pass printed, in every format, and how it ended.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    pub text: String,
    pub colored_text: String,
    pub markdown: String,
    pub json: String,
    pub sarif: String,
    /// The highest `--fail-on` that it meets.
    pub fails_up_to: Option<Severity>,
    /// Some file is owed, or the review is in doubt.
    pub is_incomplete: bool,
}

impl Series {
    /// One that has had no pass yet.
    pub fn new(subject: Subject, settings: String) -> Self {
        Self {
            subject,
            settings,
            request: None,
            command: String::new(),
            patch: None,
            files: BTreeSet::new(),
            passes: Vec::new(),
            findings: Vec::new(),
            matters: Vec::new(),
            fixes: Fixes::default(),
            report: None,
        }
    }

    pub fn ledger(&self) -> Ledger {
        let pass = |(at, meta): (usize, &Meta)| Pass {
            id: pass_id(at),
            url: String::new(),
            meta: meta.clone(),
        };
        let passes: Vec<_> = self.passes.iter().enumerate().map(pass).collect();
        let kept = self.findings.iter().map(KeptFinding::entry);
        let listed = passes.iter().flat_map(Pass::listed_findings);
        let entries = kept.chain(listed).collect();
        let mut ledger = Ledger::new(entries, passes, Vec::new(), AuthorLimit::default());
        for finding in self.findings.iter().filter(|it| it.is_dismissed) {
            ledger.set_state(&finding.id, State::Dismissed(USER.to_owned()));
        }
        ledger
    }

    pub fn open_findings(&self) -> Vec<&KeptFinding> {
        let ledger = self.ledger();
        let is_open = |finding: &&KeptFinding| {
            let entry = ledger.entry(&finding.id);
            // A minor finding outside the diff is never closed, so it is listed only while new.
            let is_new = finding.found_by.as_ref() == ledger.last().map(|pass| &pass.id);
            entry.is_some_and(|it| it.state == State::Open && (it.is_item() || is_new))
        };
        self.findings.iter().filter(is_open).collect()
    }

    fn knows(&self, finding: &KeptFinding) -> bool {
        self.findings.iter().any(|own| own.is_same_as(finding))
    }

    /// Whether nothing serious would be lost if it took the place of `other`.
    pub(super) fn knows_what_blocks(&self, other: &Self) -> bool {
        let mut open = other.open_findings().into_iter();
        open.all(|finding| !finding.severity.is_serious() || self.knows(finding))
    }

    /// Whether it has the last word on a finding of an older series.
    pub(super) fn supersedes(&self, older: &Self, finding: &KeptFinding) -> bool {
        let has_its_file = self.files.contains(&finding.path);
        let has_carried_it_on = has_its_file && self.knows(finding);
        // Without a named base, the older one was of a step on the way: a commit or a push.
        let was_within_reach = has_its_file
            || older.subject.base_name.is_none()
            || self.subject.has_same_base(&older.subject);
        has_carried_it_on
            || (was_within_reach && self.subject.speaks_for(&older.subject, &finding.path))
    }

    /// Whether its last pass left something owed that another could review.
    pub fn is_unfinished(&self) -> bool {
        self.passes.last().is_some_and(|meta| meta.unfinished)
    }

    pub fn has_finished_a_pass(&self) -> bool {
        !self.passes.is_empty() && !self.is_unfinished()
    }

    /// Whether another pass over `subject` could add nothing to its report.
    pub fn is_final_for(&self, subject: &Subject) -> bool {
        // A report that waits for a person has to name what they can accept.
        let is_usable = |report: &Report| !report.is_incomplete || !self.matters.is_empty();
        self.subject.is_same_change(subject)
            && self.has_finished_a_pass()
            && self.report.as_ref().is_some_and(is_usable)
    }

    /// The same, known without reading the change or its settings.
    pub fn answers(&self, request: &str, subject: &Subject) -> bool {
        self.request.as_deref() == Some(request)
            && self.subject == *subject
            && self.is_final_for(subject)
    }

    /// With the command that has used it last.
    pub fn asked_for(self, subject: Subject, request: Option<String>, command: String) -> Self {
        Self {
            subject,
            request,
            command,
            ..self
        }
    }

    /// The series with its findings where they are in `now`, the diff of `subject`. If all its files
    /// have reached the base, this is another change, and nothing is carried on.
    pub fn moved_on_to(mut self, subject: &Subject, now: &Diff) -> Result<Self> {
        let then = Diff::parse(self.patch.as_deref().unwrap_or_default())?;
        let delta = Delta::between(&then, now);
        let has_no_file_left = self.patch.is_some() && delta.reverted.len() == then.files.len();
        if has_no_file_left && self.subject.base != subject.base {
            return Ok(Self::new(subject.clone(), self.settings));
        }

        let mut maps = HashMap::new();
        for finding in self.findings.iter_mut().filter(|it| it.is_on_the_diff()) {
            let path_now = delta.moved.get(&finding.path).unwrap_or(&finding.path);
            let Some(file_now) = now.file(path_now) else {
                continue;
            };
            let side = finding.side();
            let map = then.file(&finding.path).map(|file_then| {
                let between = || LineMap::between(file_then, file_now, side);
                &*maps.entry((&file_then.path, side)).or_insert_with(between)
            });
            finding.follow(file_now, map);
        }
        Ok(self)
    }

    /// Takes in those dismissals of other series whose very place `diff` shows, or that have none.
    pub fn adopt(&mut self, dismissed: &[KeptFinding], diff: &Diff) {
        for finding in dismissed {
            let is_id_free = self.findings.iter().all(|own| own.id != finding.id);
            if is_id_free {
                self.findings.extend(finding.as_seen_in(diff));
            }
        }
    }

    /// Adds the pass over `case`, with its new findings. Returns the earlier ones that stay open.
    pub fn add_pass(&mut self, case: &Case, meta: Meta, findings: &[Finding]) -> Vec<Finding> {
        for finding in &mut self.findings {
            if let Some(entry) = case.ledger.entry(&finding.id) {
                case.current_path(entry).clone_into(&mut finding.path);
            }
        }
        let patch = &case.snapshot.change.patch;
        let id = pass_id(self.passes.len());
        self.passes.push(meta);
        self.files = case.diff.files.iter().map(|it| it.path.clone()).collect();
        self.patch = (patch.len() <= limits::PATCH_BYTES).then(|| patch.clone());

        let open = self.open_findings().into_iter();
        let earlier = open.map(KeptFinding::finding).collect();
        let new = findings
            .iter()
            .filter_map(|it| KeptFinding::of(it, &id, &case.diff));
        self.findings.extend(new);
        earlier
    }

    pub fn keep_open_ones(&mut self, matters: &[Matter]) {
        let open = matters.iter().filter(|it| it.is_open());
        let kept = open.map(|matter| OpenMatter {
            paths: matter.paths.clone(),
            word: matter.word_of(USER),
        });
        self.matters = kept.collect();
    }

    pub(super) fn accept(&mut self, word: &Word) {
        if !self.matters.is_empty() {
            self.matters.retain(|matter| matter.word.id != word.id);
            self.report = None;
        }
    }

    pub(super) fn dismiss(&mut self, finding: &KeptFinding) {
        if let Some(own) = self.findings.iter_mut().find(|it| it.is_same_as(finding)) {
            own.is_dismissed = true;
            self.fixes.forget(&finding.id);
            self.report = None;
        }
    }
}

fn pass_id(index: usize) -> PassId {
    PassId::new((index + 1).to_string())
}
