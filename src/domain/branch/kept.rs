//! A finding of a local review, kept whole. It is what a thread is on a pull request.

use serde::{Deserialize, Serialize};

use crate::{
    base::text::Untrusted,
    domain::{
        answer::Claim,
        diff::{File, Side, delta::LineMap},
        finding::{Anchor, Fate, Finding, Reason},
        ids::{FindingId, PassId},
        ledger::{Entry, EntryThread, State},
        severity::{Category, Severity},
    },
};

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
    pub title: String,
    pub body: Untrusted,
    pub suggestion: Option<Untrusted>,
    pub fix_prompt: Option<Untrusted>,
    /// Why it would have had no thread.
    pub folded: Option<Reason>,
    pub is_dismissed: bool,
}

impl KeptFinding {
    /// `None` for one without an id, which asks for nothing.
    pub fn of(finding: &Finding, found_by: &PassId) -> Option<Self> {
        let claim = &finding.claim;
        let (first, last) = finding.lines();
        Some(Self {
            id: finding.id.clone()?,
            found_by: Some(found_by.clone()),
            severity: claim.severity,
            category: claim.category,
            confidence: claim.confidence,
            path: claim.path.clone(),
            lines: Anchor::new(finding.side(), first, last),
            code: finding.code.clone(),
            is_outdated: false,
            title: claim.plain_title(),
            body: claim.body.clone(),
            suggestion: claim.suggestion.clone(),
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

    /// Moves it to where its code is in `now`. `map` leads there from `then`.
    pub(super) fn follow(&mut self, then: &File, now: &File, map: &LineMap) {
        let first = self.lines.first();
        let last = self.lines.line;
        let is_intact = !self.is_outdated && map.keeps_together(first, last);

        // A suggestion was checked against the lines around it, too.
        let shown = then.hunk_at(self.side(), last);
        let (top, bottom) = shown
            .and_then(|hunk| hunk.span(self.side()))
            .unwrap_or((first, last));
        let above = first.saturating_sub(1).max(top);
        let below = last.saturating_add(1).min(bottom);
        if !is_intact || !map.keeps_together(above, below) {
            self.suggestion = None;
        }

        if is_intact {
            self.move_to(map.place_of(last));
        } else {
            self.look_for_code_in(now, map.place_of(last));
        }
    }

    /// For when nothing tells where its lines went. `guess` is about where the last would be.
    pub(super) fn look_for_code_in(&mut self, file: &File, guess: u32) {
        self.suggestion = None;
        let last_code = self.code.last().map_or("", String::as_str);
        let holds_its_code = |last: &u32| {
            let lines = self.ending_at(*last);
            file.code(lines.side, lines.first(), lines.line) == self.code
        };
        let found = match file.lines_like(self.side(), last_code) {
            &[only] => Some(only).filter(holds_its_code),
            _ => None,
        };
        self.is_outdated = found.is_none();
        self.move_to(found.unwrap_or(guess));
    }

    fn move_to(&mut self, last: u32) {
        self.lines = self.ending_at(last);
    }

    fn ending_at(&self, last: u32) -> Anchor {
        let length = self.lines.line.saturating_sub(self.lines.first());
        Anchor::new(self.side(), last.saturating_sub(length).max(1), last)
    }

    /// The passes say what has become of it.
    pub(super) fn entry(&self) -> Entry {
        let thread = EntryThread {
            outdated: self.is_outdated,
            author_replied: false,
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
            title: self.title.clone(),
            text: self.body.clone(),
            url: String::new(),
            state: State::Open,
            found_by: self.found_by.clone(),
            thread: self.is_on_the_diff().then_some(thread),
            touched: false,
            moved: false,
            reopened: false,
            quiet: None,
        }
    }

    /// As a later pass reports it again.
    pub fn finding(&self) -> Finding {
        let claim = Claim {
            side: Some(self.side()),
            category: self.category,
            confidence: self.confidence,
            title: Some(self.title.as_str().into()),
            suggestion: self.suggestion.clone(),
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
