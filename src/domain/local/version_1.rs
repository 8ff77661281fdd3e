//! Reads version 1 of the ledger file, of which each branch had one.
//!
//! It held a series of passes for each scope. Their findings, dismissals and suggestions carry
//! over, and so does what the user has accepted. Their receipts were an earlier Pavo's.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    LocalLedger, OpenMatter,
    fixes::{FileFixes, Suggestion},
    kept::{KeptFinding, version_in},
    place::CodePlace,
    work::{Subject, Work},
};
use crate::{
    base::{error::Result, text::Untrusted},
    domain::{
        answer::Claim,
        diff::Side,
        finding::{Anchor, Finding, Reason},
        ids::FindingId,
        ledger::{AcceptedFiles, Meta, QuietRepeat},
        severity::{Category, Severity},
    },
};

#[derive(Deserialize)]
pub struct BranchLedger {
    /// The most recently used is last.
    series: Vec<Series>,
    dismissed: Vec<OldFinding>,
    #[serde(default)]
    accepted: Vec<AcceptedFiles>,
}

#[derive(Deserialize)]
struct Series {
    /// The last pass's diff, unless that was very large.
    patch: Option<String>,
    passes: Vec<Meta>,
    findings: Vec<OldFinding>,
    #[serde(default)]
    matters: Vec<OpenMatter>,
    /// By path.
    fixes: BTreeMap<String, OldFixes>,
}

#[derive(Deserialize)]
struct OldFinding {
    id: FindingId,
    severity: Severity,
    category: Option<Category>,
    confidence: u32,
    path: String,
    lines: Anchor,
    code: Vec<String>,
    surroundings: String,
    title: String,
    body: Untrusted,
    suggestion: Option<OldSuggestion>,
    fix_prompt: Option<Untrusted>,
    folded: Option<Reason>,
    is_dismissed: bool,
    is_outdated: bool,
}

#[derive(Deserialize)]
struct OldSuggestion {
    replacement: Untrusted,
    neighbours: String,
}

#[derive(Deserialize)]
struct OldFixes {
    source: Option<String>,
    suggestions: Vec<Suggestion>,
}

impl LocalLedger {
    pub fn take_over(&mut self, old: BranchLedger, branch: &str) -> Result<()> {
        let subject = Subject {
            branch: branch.to_owned(),
            ..Subject::default()
        };
        for series in old.series {
            self.take_over_series(series, &subject)?;
        }
        let nothing = Work::new(&subject, "", None)?;
        for finding in &old.dismissed {
            self.take_over_finding(finding, &nothing);
        }
        for acceptance in old.accepted {
            self.accept(acceptance);
        }
        Ok(())
    }

    fn take_over_series(&mut self, series: Series, subject: &Subject) -> Result<()> {
        let work = &Work::new(subject, series.patch.as_deref().unwrap_or_default(), None)?;
        let passes = &series.passes;
        let was_raised = |id| passes.iter().any(|pass| pass.raised.contains(id));
        let quiet = passes.iter().flat_map(|pass| &pass.repeats);
        let quiet = quiet.filter(|it| !it.of.same_line && !was_raised(&it.finding.id));
        let quiet = quiet.map(|it| (OldFinding::of_repeat(it), Some(&it.of.id)));
        let listed = series.findings.into_iter().map(|it| (it, None));

        let mut new_ids = BTreeMap::new();
        for (old, behind) in listed.chain(quiet) {
            let finding = self.take_over_finding(&old, work);
            finding.behind = behind.and_then(|id| new_ids.get(id).cloned());
            // One that went with its file is open again if that comes back.
            if old.code.is_empty() || work.file(&old.path).is_some() {
                let is_fixed = is_fixed(passes, &old.id);
                let was_touched = passes.iter().any(|pass| pass.touched.contains(&old.id));
                // The version in which it was found is gone, and must not pass for this one.
                if is_fixed || was_touched || old.is_outdated {
                    finding.found_in.digest.clear();
                }
                let version = version_in(work, &finding.found_at, &old.body);
                finding.note_judgement(&version, is_fixed);
                finding.is_fixed = is_fixed;
            }
            new_ids.insert(old.id, finding.id.clone());
        }

        for (path, mut old) in series.fixes {
            for suggestion in &mut old.suggestions {
                suggestion.id = suggestion
                    .id
                    .take()
                    .and_then(|id| new_ids.get(&id).cloned());
            }
            let fixes = old.source.map(|source| FileFixes {
                path,
                source,
                suggestions: old.suggestions,
            });
            self.keep_fixes(Vec::from_iter(fixes));
        }
        self.matters.extend(series.matters);
        Ok(())
    }

    /// Several series and branches may have the same finding, and the same id for different ones.
    fn take_over_finding(&mut self, old: &OldFinding, work: &Work) -> &mut KeptFinding {
        let is_same = |it: &KeptFinding| it.body == old.body && it.found_at.code == old.code;
        let at = self.findings.iter().position(is_same).unwrap_or_else(|| {
            let finding = old.finding();
            let found_at = old.place();
            self.findings.push(KeptFinding {
                found_in: version_in(work, &found_at, &old.body),
                found_at,
                folded: old.folded,
                ..KeptFinding::new(self.free_id(&finding), &finding, work)
            });
            self.findings.len() - 1
        });
        let kept = &mut self.findings[at];
        kept.branches.insert(work.subject.branch.clone());
        if old.is_dismissed {
            kept.dismissal.get_or_insert_default();
        }
        kept
    }
}

impl OldFinding {
    fn of_repeat(repeat: &QuietRepeat) -> Self {
        let finding = &repeat.finding;
        let code = Some(finding.code.raw()).filter(|code| !code.is_empty());
        Self {
            id: finding.id.clone(),
            severity: finding.severity,
            category: None,
            confidence: repeat.confidence,
            path: finding.path.clone(),
            lines: Anchor::new(Side::Right, finding.line, finding.line),
            code: code.into_iter().map(str::to_owned).collect(),
            surroundings: String::new(),
            title: finding.title.clone(),
            body: finding.text.clone(),
            suggestion: None,
            fix_prompt: None,
            folded: None,
            is_dismissed: false,
            is_outdated: false,
        }
    }

    fn finding(&self) -> Finding {
        let claim = Claim {
            category: self.category,
            confidence: self.confidence,
            title: Some(self.title.as_str().into()),
            suggestion: self.suggestion.as_ref().map(|it| it.replacement.clone()),
            fix_prompt: self.fix_prompt.clone(),
            ..Claim::own(
                &self.path,
                self.lines.line,
                self.severity,
                self.body.clone(),
            )
        };
        Finding {
            id: Some(self.id.clone()),
            ..Finding::new(claim, None)
        }
    }

    fn place(&self) -> CodePlace {
        let neighbours = self.suggestion.as_ref().map(|it| it.neighbours.clone());
        let mut place = CodePlace::unseen(&self.path, self.lines, self.code.clone());
        place.neighbours = neighbours.unwrap_or_default();
        place.surroundings.clone_from(&self.surroundings);
        place
    }
}

fn is_fixed(passes: &[Meta], id: &FindingId) -> bool {
    let mut passes = passes.iter();
    let last_mention = passes.rfind(|it| it.fixed.contains(id) || it.reopened.contains(id));
    last_mention.is_some_and(|pass| pass.fixed.contains(id))
}
