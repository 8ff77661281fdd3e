//! A finding of a local review, kept whole. It is what a thread is on a pull request.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    base::{
        json::is_default,
        text::{Untrusted, digest},
    },
    domain::{
        answer::Claim,
        diff::{Diff, File, Side, delta::LineMap},
        finding::{Anchor, Fate, Finding, Reason},
        ids::{FindingId, PassId},
        ledger::{Entry, EntryThread, State},
        severity::{Category, Severity},
    },
};

/// As many as any diff shows beside a changed line.
const SURROUNDING_LINES: u32 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeptFinding {
    pub id: FindingId,
    /// Absent if another series found it.
    pub found_by: Option<PassId>,
    pub severity: Severity,
    pub category: Option<Category>,
    pub confidence: u32,
    /// Its file and its lines, as of the last pass.
    pub path: String,
    pub lines: Anchor,
    /// Empty if it is on no line of the diff.
    pub code: Vec<String>,
    /// That code has changed since, so `lines` is only about where it stood.
    pub is_outdated: bool,
    /// A digest of the lines around it, by which its place is told from one with the same code.
    pub surroundings: String,
    /// The start of the blob id that its file had when it was found.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blob: String,
    pub title: String,
    pub body: Untrusted,
    pub suggestion: Option<KeptSuggestion>,
    pub fix_prompt: Option<Untrusted>,
    /// Why it would have had no thread.
    pub folded: Option<Reason>,
    pub is_dismissed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct KeptSuggestion {
    replacement: Untrusted,
    /// A digest of the lines next to it, against which it was checked.
    neighbours: String,
    /// They are still the same.
    fits: bool,
}

impl KeptFinding {
    /// `None` for one without an id, which asks for nothing.
    pub fn of(finding: &Finding, found_by: &PassId, diff: &Diff) -> Option<Self> {
        let claim = &finding.claim;
        let (first, last) = finding.lines();
        let lines = Anchor::new(finding.side(), first, last);
        let file = diff.file(&claim.path);
        let around = |reach| file.map_or(String::new(), |file| digest_around(file, lines, reach));
        Some(Self {
            id: finding.id.clone()?,
            found_by: Some(found_by.clone()),
            severity: claim.severity,
            category: claim.category,
            confidence: claim.confidence,
            path: claim.path.clone(),
            lines,
            code: finding.code.clone(),
            is_outdated: false,
            surroundings: around(SURROUNDING_LINES),
            blob: file.map_or("", File::short_blob).to_owned(),
            title: claim.plain_title(),
            body: claim.body.clone(),
            suggestion: claim.suggestion.clone().map(|replacement| KeptSuggestion {
                replacement,
                neighbours: around(1),
                fits: true,
            }),
            fix_prompt: claim.fix_prompt.clone(),
            folded: match finding.fate {
                Fate::Inline => None,
                Fate::Folded(reason) | Fate::Dropped(reason) => Some(reason),
            },
            is_dismissed: false,
        })
    }

    /// Ids are short, and two series may have given one to different findings.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.id == other.id && self.body == other.body
    }

    pub(super) fn is_on_the_diff(&self) -> bool {
        !self.code.is_empty()
    }

    pub(super) fn side(&self) -> Side {
        self.lines.side
    }

    /// Moves it to where its code is in `file`. `map` leads there from the last pass, if that had
    /// the file.
    pub(super) fn follow(&mut self, file: &File, map: Option<&LineMap>) {
        let last = self.lines.line;
        let is_intact = |map: &&LineMap| map.keeps_together(self.lines.first(), last);
        let followed = map.filter(|_| !self.is_outdated).filter(is_intact);
        let found = match followed {
            Some(map) => Some(self.ending_at(map.place_of(last))),
            None => self.find_in(file),
        };

        self.is_outdated = found.is_none();
        self.lines = match found {
            Some(lines) => lines,
            None => self.ending_at(map.map_or(last, |map| map.place_of(last))),
        };
        if found.is_some() {
            self.surroundings = digest_around(file, self.lines, SURROUNDING_LINES);
        }
        if let Some(suggestion) = &mut self.suggestion {
            let neighbours = found.map(|lines| digest_around(file, lines, 1));
            suggestion.fits = neighbours.as_ref() == Some(&suggestion.neighbours);
        }
    }

    /// For another series, whose diff this is. `None` if that does not show its place.
    pub(super) fn as_seen_in(&self, diff: &Diff) -> Option<Self> {
        let mut copy = Self {
            found_by: None,
            ..self.clone()
        };
        if self.is_on_the_diff() {
            copy.follow(diff.file(&self.path)?, None);
        }
        Some(copy).filter(|copy| !copy.is_outdated)
    }

    /// The one place in `file` that has its code, in the same surroundings.
    fn find_in(&self, file: &File) -> Option<Anchor> {
        let last_code = self.code.last().map_or("", String::as_str);
        let ends = file.lines_like(self.side(), last_code).iter();
        let is_its_place =
            |lines: &Anchor| digest_around(file, *lines, SURROUNDING_LINES) == self.surroundings;
        let places = ends.map(|&last| self.ending_at(last));
        places.filter(is_its_place).exactly_one().ok()
    }

    fn ending_at(&self, last: u32) -> Anchor {
        let length = self.lines.line.saturating_sub(self.lines.first());
        Anchor::new(self.side(), last.saturating_sub(length).max(1), last)
    }

    /// The passes say what has become of it.
    pub(super) fn entry(&self) -> Entry {
        let thread = EntryThread {
            outdated: self.is_outdated,
            ..EntryThread::default()
        };
        Entry {
            id: self.id.clone(),
            short_id: self.id.clone(),
            severity: self.severity,
            category: self.category,
            path: self.path.clone(),
            side: self.side(),
            line: Some(self.lines.line),
            code: self.code.last().cloned().unwrap_or_default().into(),
            blob: self.blob.clone(),
            title: self.title.clone(),
            text: self.body.clone(),
            url: String::new(),
            state: State::Open,
            found_by: self.found_by.clone(),
            thread: self.is_on_the_diff().then_some(thread),
            touched: false,
            moved: false,
            reopened: false,
            lapsed: false,
            fixed_by_reply: None,
            quiet: None,
        }
    }

    /// As a later pass reports it again.
    pub fn finding(&self) -> Finding {
        let suggestion = self.suggestion.as_ref().filter(|it| it.fits);
        let claim = Claim {
            side: Some(self.side()),
            category: self.category,
            confidence: self.confidence,
            title: Some(self.title.as_str().into()),
            suggestion: suggestion.map(|it| it.replacement.clone()),
            fix_prompt: self.fix_prompt.clone(),
            ..Claim::own(
                &self.path,
                self.lines.line,
                self.severity,
                self.body.clone(),
            )
        };
        let mut finding = Finding::new(claim, None);
        finding.id = Some(self.id.clone());
        if self.is_outdated {
            finding.fold(Reason::Outdated);
        } else if self.is_on_the_diff() {
            finding.anchor = Some(self.lines);
            finding.code.clone_from(&self.code);
        }
        if let Some(reason) = self.folded {
            finding.fold(reason);
        }
        finding
    }
}

/// Of these lines and `reach` more on each side, as far as their hunk shows them.
fn digest_around(file: &File, lines: Anchor, reach: u32) -> String {
    let side = lines.side;
    let hunk = file.hunk_at(side, lines.line);
    let bottom = hunk.and_then(|hunk| hunk.span(side)).map_or(0, |it| it.1);
    let first = lines.first().saturating_sub(reach);
    let last = lines.line.saturating_add(reach).min(bottom);
    digest(&file.code(side, first, last), 16)
}
