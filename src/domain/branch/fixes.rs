//! The checked suggestions of one pass, with the texts that they were checked against.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::domain::{
    finding::{Anchor, Fate, Finding},
    ids::FindingId,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fixes {
    /// By their paths.
    pub files: BTreeMap<String, FileFixes>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FileFixes {
    /// The file as it was reviewed. Absent if it is no text, as for a link.
    pub source: Option<String>,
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

impl Fixes {
    /// `sources` has the reviewed files by their paths.
    pub fn of(findings: &[Finding], sources: &BTreeMap<String, String>) -> Self {
        let mut fixes = Self::default();
        for finding in findings {
            if let Some(suggestion) = Suggestion::of(finding) {
                let path = &finding.claim.path;
                let file = fixes
                    .files
                    .entry(path.clone())
                    .or_insert_with(|| FileFixes {
                        source: sources.get(path).cloned(),
                        suggestions: Vec::new(),
                    });
                file.suggestions.push(suggestion);
            }
        }
        fixes
    }

    pub fn suggestions(&self) -> impl Iterator<Item = &Suggestion> {
        self.files.values().flat_map(|file| &file.suggestions)
    }

    pub fn has_one_for(&self, id: &FindingId) -> bool {
        self.suggestions().any(|suggestion| suggestion.is_for(id))
    }

    /// One that is applied stays, since it explains how its file differs from the source.
    pub(super) fn forget(&mut self, id: &FindingId) {
        for file in self.files.values_mut() {
            file.suggestions
                .retain(|suggestion| suggestion.is_applied || !suggestion.is_for(id));
        }
    }
}

impl FileFixes {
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
    pub fn of(finding: &Finding) -> Option<Self> {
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
