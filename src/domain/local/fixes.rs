//! The checked suggestions for a file, with the text that they were checked against.

use serde::{Deserialize, Serialize};

use crate::domain::{
    finding::{Anchor, Fate, Finding},
    ids::FindingId,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FileFixes {
    pub path: String,
    /// The file as it was reviewed.
    pub source: String,
    pub suggestions: Vec<Suggestion>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Suggestion {
    pub id: Option<FindingId>,
    /// Its lines in the source.
    pub anchor: Anchor,
    /// An empty one deletes them.
    pub replacement: String,
    pub is_applied: bool,
}

impl FileFixes {
    /// Those of `findings` that are for the file at `path`.
    pub fn of(path: String, source: String, findings: &[Finding]) -> Self {
        let findings = findings.iter().filter(|finding| finding.claim.path == path);
        Self {
            suggestions: findings.filter_map(Suggestion::of).collect(),
            path,
            source,
        }
    }

    pub fn has_one_for(&self, id: &FindingId) -> bool {
        self.suggestions.iter().any(|it| it.is_for(id))
    }

    /// Those that are applied explain how the file in the working tree differs from the source.
    pub(super) fn remember_applied(&mut self, earlier: Option<Self>) {
        if let Some(earlier) = earlier.filter(|_| self.applied().next().is_none()) {
            self.suggestions
                .retain(|new| earlier.applied().all(|old| old.id != new.id));
            self.suggestions.extend(earlier.applied().cloned());
        }
    }

    pub fn applied(&self) -> impl Iterator<Item = &Suggestion> {
        self.suggestions.iter().filter(|it| it.is_applied)
    }

    /// Where lines of the source are, with the suggestions that are applied. `None` if one of those
    /// has replaced some of them.
    pub fn place_of(&self, lines: Anchor) -> Option<Anchor> {
        let mut shift = 0;
        for applied in self.applied() {
            if applied.anchor.line < lines.first() {
                shift += applied.growth();
            } else if applied.anchor.first() <= lines.line {
                return None;
            }
        }
        let first = lines.first().checked_add_signed(shift)?;
        let last = lines.line.checked_add_signed(shift)?;
        Some(Anchor::new(lines.side, first, last))
    }
}

impl Suggestion {
    fn of(finding: &Finding) -> Option<Self> {
        let is_wanted = match finding.fate {
            Fate::Inline => true,
            Fate::Folded(reason) => reason.allows_fixing(),
            Fate::Dropped(_) => false,
        };
        Some(Self {
            id: finding.id.clone(),
            anchor: finding.anchor.filter(|_| is_wanted)?,
            replacement: finding.claim.suggestion.as_ref()?.raw().to_owned(),
            is_applied: false,
        })
    }

    pub fn is_for(&self, id: &FindingId) -> bool {
        self.id.as_ref() == Some(id)
    }

    /// By how many lines it makes its file longer.
    fn growth(&self) -> i32 {
        let added = match self.replacement.as_str() {
            "" => 0,
            lines => lines.split('\n').count(),
        };
        let removed = (self.anchor.first()..=self.anchor.line).count();
        added as i32 - removed as i32
    }
}
