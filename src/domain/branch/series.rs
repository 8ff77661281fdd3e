//! The passes over a branch in one way of reviewing it, and all that the next pass needs of them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{fixes::Fixes, kept::KeptFinding, subject::Subject};
use crate::{
    base::limits::branch as limits,
    domain::{
        case::Case,
        diff::{
            Diff,
            delta::{Delta, LineMap},
        },
        finding::Finding,
        ids::PassId,
        ledger::{AuthorLimit, Ledger, Meta, Pass, State},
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
    passes: Vec<Meta>,
    findings: Vec<KeptFinding>,
    pub fixes: Fixes,
    /// Absent once a dismissal has outdated it.
    pub report: Option<Report>,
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
            passes: Vec::new(),
            findings: Vec::new(),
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
        let passes = self.passes.iter().enumerate().map(pass).collect();
        let entries = self.findings.iter().map(KeptFinding::entry).collect();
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

    pub(super) fn knows(&self, finding: &KeptFinding) -> bool {
        self.findings.iter().any(|own| own.is_same_as(finding))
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
        self.subject.is_same_change(subject) && self.has_finished_a_pass() && self.report.is_some()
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

    /// Moves the findings from the last pass's diff to where they are in `now`.
    pub fn follow(&mut self, then: &Diff, now: &Diff, delta: &Delta) {
        let mut maps = HashMap::new();
        for finding in self.findings.iter_mut().filter(|it| it.is_on_the_diff()) {
            let path_now = delta.moved.get(&finding.path).unwrap_or(&finding.path);
            let Some(file_now) = now.file(path_now) else {
                continue;
            };
            match then.file(&finding.path) {
                Some(file_then) => {
                    let side = finding.side();
                    let map = maps
                        .entry((&file_then.path, side))
                        .or_insert_with(|| LineMap::between(file_then, file_now, side));
                    finding.follow(file_then, file_now, map);
                }
                None => finding.look_for_code_in(file_now, finding.lines.line),
            }
        }
    }

    /// Takes in those dismissals of other series that are about a file of `diff`.
    pub fn adopt(&mut self, dismissed: &[KeptFinding], diff: &Diff) {
        for finding in dismissed {
            let is_id_taken = self.findings.iter().any(|own| own.id == finding.id);
            let file = diff.file(&finding.path);
            if is_id_taken || (finding.is_on_the_diff() && file.is_none()) {
                continue;
            }
            let mut adopted = KeptFinding {
                found_by: None,
                ..finding.clone()
            };
            if let Some(file) = file.filter(|_| finding.is_on_the_diff()) {
                adopted.look_for_code_in(file, finding.lines.line);
            }
            self.findings.push(adopted);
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
        self.patch = (patch.len() <= limits::PATCH_BYTES).then(|| patch.clone());

        let open = self.open_findings().into_iter();
        let earlier = open.map(KeptFinding::finding).collect();
        let new = findings.iter().filter_map(|it| KeptFinding::of(it, &id));
        self.findings.extend(new);
        earlier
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
