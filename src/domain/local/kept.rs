//! A finding of a local review, and the rule by which it stands in some trees and not in others.
//!
//! | The tree | The finding |
//! |---|---|
//! | Has its files as they were when the model was asked | Is what the model said |
//! | Holds its code | Stands, unless the tree also holds a fix |
//! | Has come of its change, and has that code rewritten | Stands until the model finds it fixed |
//! | Is any other | Is not there |

use std::collections::BTreeSet;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{
    place::CodePlace,
    push_within,
    version::{FixingEdits, Version},
    work::{Subject, Work},
};
use crate::{
    base::{limits::local as limits, text::Untrusted},
    domain::{
        answer::Claim,
        diff::{File, Status},
        finding::{Anchor, Fate, Finding, Reason},
        ids::{CommitId, FindingId},
        ledger::{Entry, EntryThread, State},
        severity::{Category, Severity},
    },
};

/// Who dismisses a finding. A local review has no logins.
pub(super) const USER: &str = "you";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeptFinding {
    pub id: FindingId,
    pub severity: Severity,
    pub(super) category: Option<Category>,
    pub(super) confidence: u32,
    pub(super) title: String,
    pub(super) body: Untrusted,
    pub(super) suggestion: Option<Untrusted>,
    pub(super) fix_prompt: Option<Untrusted>,
    /// Why it would have had no thread.
    pub(super) folded: Option<Reason>,
    /// The finding that it seems to repeat. It is kept quiet for as long as that one stands.
    pub(super) behind: Option<FindingId>,
    /// The user's reason, which may be empty, if they hold it to be wrong.
    pub(super) dismissal: Option<String>,

    pub found_at: CodePlace,
    /// Where it has been seen since, the newest last.
    pub(super) seen_at: Vec<CodePlace>,
    /// Those on which it has been seen.
    pub(super) branches: BTreeSet<String>,
    /// Those in which it has been seen. Empty while it has been seen only in uncommitted work.
    pub(super) commits: Vec<CommitId>,
    pub(super) found_in: Version,
    /// The digests of later versions in which the model did not find it fixed.
    pub(super) stayed_in: Vec<String>,
    pub(super) fixes: Vec<FixingEdits>,
    /// It has not been seen since its last fix.
    pub(super) is_fixed: bool,
    /// Other blobs of its file that existed when it was found, and so are no rewrite of its code.
    pub(super) other_blobs: Vec<String>,
}

/// A finding that stands in one tree.
pub struct Sighting<'a> {
    pub finding: &'a KeptFinding,
    pub(super) place: CodePlace,
    /// Its code is gone, so `place` is only about where that stood.
    is_outdated: bool,
    pub(super) version: Version,
}

impl KeptFinding {
    pub(super) fn new(id: FindingId, finding: &Finding, work: &Work) -> Self {
        let claim = &finding.claim;
        let found_at = place_of(finding, work);
        Self {
            id,
            severity: claim.severity,
            category: claim.category,
            confidence: claim.confidence,
            title: claim.plain_title(),
            body: claim.body.clone(),
            suggestion: claim.suggestion.clone(),
            fix_prompt: claim.fix_prompt.clone(),
            folded: match finding.fate {
                Fate::Folded(reason) => Some(reason),
                Fate::Inline | Fate::Dropped(_) => None,
            },
            behind: finding.kept_behind.as_ref().map(|it| it.id.clone()),
            dismissal: None,
            found_in: version_in(work, &found_at, &claim.body),
            found_at,
            seen_at: Vec::new(),
            branches: BTreeSet::from([work.subject.branch.clone()]),
            commits: Vec::from_iter(work.subject.committed().cloned()),
            stayed_in: Vec::new(),
            fixes: Vec::new(),
            is_fixed: false,
            other_blobs: Vec::new(),
        }
    }

    pub fn is_dismissed(&self) -> bool {
        self.dismissal.is_some()
    }

    pub fn headline(&self, chars: usize) -> String {
        self.as_found().claim.headline(chars)
    }

    pub fn last_place(&self) -> &CodePlace {
        self.seen_at.last().unwrap_or(&self.found_at)
    }

    /// The blob that each of its files had when it was found, by path.
    pub fn blobs(&self) -> impl Iterator<Item = (&str, &str)> {
        let blobs = self.found_in.blobs.iter();
        blobs.map(|(path, blobs)| (path.as_str(), blobs.head.as_str()))
    }

    fn is_on_the_diff(&self) -> bool {
        !self.found_at.code.is_empty()
    }

    /// `None` unless it stands in this tree, or would if it had not been dismissed.
    pub(super) fn sighting(&self, work: &Work) -> Option<Sighting<'_>> {
        let places = self.seen_at.iter().rev().chain([&self.found_at]);
        let matches = places.filter_map(|place| place.find_in(work));
        let found = matches.find_or_first(|found| found.is_certain);
        let holds_its_code = found.as_ref().is_some_and(|found| found.is_certain);

        let is_outdated = found.is_none() && self.is_on_the_diff();
        let mut place = found.map_or_else(|| self.last_place().clone(), |found| found.place);
        let own_file = work.file(&place.path);
        match own_file.or_else(|| self.renamed_file_in(work)) {
            Some(file) => file.path.clone_into(&mut place.path),
            None if self.is_on_the_diff() => return None,
            None => {}
        }

        let version = version_in(work, &place, &self.body);
        let stands = if self.fixes.iter().any(|fix| fix.version == version.digest) {
            false
        } else if self.was_judged_in(&version) {
            true
        } else {
            let is_carried_on = !self.is_fixed && self.is_carried_on_by(work, &version, &place);
            (holds_its_code || is_carried_on) && !self.fixes.iter().any(|fix| fix.is_in(&version))
        };
        stands.then_some(Sighting {
            finding: self,
            place,
            is_outdated,
            version,
        })
    }

    fn was_judged_in(&self, version: &Version) -> bool {
        self.found_in.digest == version.digest || self.stayed_in.contains(&version.digest)
    }

    /// Whether `work` is what has become of the change in which it was found.
    fn is_carried_on_by(&self, work: &Work, version: &Version, place: &CodePlace) -> bool {
        // Without code of its own, it goes with the files that it was found beside.
        if !self.is_on_the_diff() && version.has_a_file_of(&self.found_in) {
            return true;
        }
        let subject = work.subject;
        let is_its_branch = subject.is_current && self.branches.contains(&subject.branch);
        let has_its_commit = self.commits.iter().any(|it| work.commits.contains(it));
        // Uncommitted work goes along to whichever branch is checked out.
        let has_its_edits = || {
            let alike = work.files_like(&self.found_in, &self.found_at.code);
            self.commits.is_empty() && alike.iter().any(|file| file.path == place.path)
        };
        let blob = work.file(&place.path).map_or("", File::head_blob);
        let is_older = self.other_blobs.iter().any(|other| other == blob);

        !is_older
            && version.may_continue(&self.found_in)
            && (is_its_branch || has_its_commit || (subject.is_current && has_its_edits()))
    }

    /// For a file that has left the change.
    fn renamed_file_in<'w>(&self, work: &'w Work) -> Option<&'w File<'w>> {
        let mut alike = work.files_like(&self.found_in, &[]).into_iter();
        alike
            .find(|it| it.status != Status::Modified && !self.found_in.blobs.contains_key(&it.path))
    }

    pub(super) fn note_subject(&mut self, subject: &Subject) {
        self.branches.insert(subject.branch.clone());
        if let Some(commit) = subject.committed().filter(|it| !self.commits.contains(it)) {
            push_within(&mut self.commits, commit.clone(), limits::JUDGEMENTS);
        }
    }

    pub(super) fn note_place(&mut self, place: CodePlace) {
        if place != *self.last_place() && !place.code.is_empty() {
            self.seen_at.retain(|earlier| earlier.code != place.code);
            push_within(&mut self.seen_at, place, limits::PLACES);
        }
    }

    pub(super) fn note_judgement(&mut self, version: &Version, is_fixed: bool) {
        if is_fixed {
            let fix = FixingEdits::between(&self.found_in, version);
            push_within(&mut self.fixes, fix, limits::JUDGEMENTS);
        } else if !self.was_judged_in(version) {
            let digest = version.digest.clone();
            push_within(&mut self.stayed_in, digest, limits::JUDGEMENTS);
        }
    }

    pub fn as_found(&self) -> Finding {
        self.at(&self.found_at, false)
    }

    fn at(&self, place: &CodePlace, is_outdated: bool) -> Finding {
        let fits = !is_outdated && place.neighbours == self.found_at.neighbours;
        let claim = Claim {
            side: Some(place.lines.side),
            category: self.category,
            confidence: self.confidence,
            title: Some(self.title.as_str().into()),
            suggestion: self.suggestion.clone().filter(|_| fits),
            fix_prompt: self.fix_prompt.clone(),
            ..Claim::own(
                &place.path,
                place.lines.line,
                self.severity,
                self.body.clone(),
            )
        };
        let mut finding = Finding::new(claim, None);
        finding.id = Some(self.id.clone());
        if is_outdated {
            finding.fold(Reason::Outdated);
        } else if self.is_on_the_diff() {
            finding.anchor = Some(place.lines);
            finding.code.clone_from(&place.code);
        }
        if let Some(reason) = self.folded {
            finding.fold(reason);
        }
        finding
    }
}

impl Sighting<'_> {
    /// As a later pass reports it again.
    pub fn report(&self) -> Finding {
        self.finding.at(&self.place, self.is_outdated)
    }

    /// Whether its files have changed in a way that the model has not been asked about.
    pub(super) fn is_in_question(&self) -> bool {
        !self.finding.was_judged_in(&self.version)
    }

    /// A minor finding outside the diff is never closed, so it is listed only while it is new.
    pub(super) fn is_worth_listing(&self) -> bool {
        let entry = self.entry();
        entry.state == State::Open && (entry.is_item() || !entry.touched)
    }

    /// Whether it is about one of the paths to which the review is limited.
    pub(super) fn is_within(&self, work: &Work) -> bool {
        let mut beside = self.finding.found_in.blobs.keys();
        work.subject.includes(&self.place.path)
            || (!self.finding.is_on_the_diff() && beside.any(|path| work.subject.includes(path)))
    }

    /// Whether a review that starts afresh could find it again.
    pub(super) fn is_within_reach(&self, work: &Work) -> bool {
        if self.finding.is_on_the_diff() {
            work.reviewed.file(&self.place.path).is_some() && !self.is_out_of_sight(work)
        } else {
            work.subject.is_whole()
        }
    }

    /// Whether its code is in the tree, but not among the lines that are reviewed.
    pub(super) fn is_out_of_sight(&self, work: &Work) -> bool {
        let file = work.reviewed.file(&self.place.path);
        let is_shown = file.is_some_and(|file| self.place.lines.is_in(file));
        self.finding.is_on_the_diff() && !self.is_outdated && !is_shown
    }

    pub(super) fn entry(&self) -> Entry {
        let Self { finding, place, .. } = self;
        let thread = EntryThread {
            outdated: self.is_outdated,
            ..EntryThread::default()
        };
        let mut code: Vec<_> = place.code.iter().map(Untrusted::from).collect();
        Entry {
            id: finding.id.clone(),
            short_id: finding.id.clone(),
            severity: finding.severity,
            category: finding.category,
            path: place.path.clone(),
            side: place.lines.side,
            line: Some(place.lines.line),
            code: code.pop().unwrap_or_default(),
            code_above: code,
            blob: String::new(),
            title: finding.title.clone(),
            text: finding.body.clone(),
            url: None,
            state: match finding.dismissal {
                Some(_) => State::Dismissed(USER.to_owned()),
                None => State::Open,
            },
            found_by: None,
            thread: finding.is_on_the_diff().then_some(thread),
            touched: self.version.digest != finding.found_in.digest,
            moved: false,
            reopened: false,
            lapsed: false,
            fixed_by_reply: None,
            quiet: None,
        }
    }
}

pub(super) fn place_of(finding: &Finding, work: &Work) -> CodePlace {
    let path = &finding.claim.path;
    match work.reviewed.file(path).zip(finding.anchor) {
        Some((file, lines)) if !finding.code.concat().trim().is_empty() => {
            CodePlace::in_file(file, lines)
        }
        _ => {
            let lines = Anchor::new(finding.side(), finding.line(), finding.line());
            CodePlace::unseen(path, lines, Vec::new())
        }
    }
}

pub(super) fn version_in(work: &Work, place: &CodePlace, body: &Untrusted) -> Version {
    if place.code.is_empty() {
        work.version_of_all()
    } else {
        work.version_around(&place.path, body)
    }
}
