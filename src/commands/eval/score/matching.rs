//! Matches findings to known defects, by their place or by the word of the judge.

use std::{collections::HashSet, ptr};

use crate::{
    domain::{
        finding::{Fate, Finding},
        known::Defect,
    },
    review::judge::Judged,
};

/// Lines by which a finding may miss a defect's place.
const TOLERANCE: u32 = 3;

/// A finding that is near enough to a defect. The order of the fields puts the nearest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    distance: u32,
    defect_index: usize,
    finding_index: usize,
}

/// For each defect, the first serious finding that names it. No finding matches two.
pub(super) fn by_judge<'a>(judged: &[Judged<'a>]) -> Vec<Option<&'a Finding>> {
    let mut assigned: Vec<Option<&Finding>> = Vec::new();
    for defect in judged {
        let is_taken = |finding| assigned.iter().flatten().any(|&it| ptr::eq(it, finding));
        let mut serious = defect.named_by.iter().copied().filter(|it| it.stands());
        let found = serious.find(|&finding| defect.is_introduced && !is_taken(finding));
        assigned.push(found);
    }
    assigned
}

/// For each defect, the nearest finding that is near enough. No finding matches two.
pub(super) fn by_place<'a>(
    defects: &[Defect],
    findings: &[&'a Finding],
) -> Vec<Option<&'a Finding>> {
    let mut assigned = vec![None; defects.len()];
    let mut taken = HashSet::new();
    for candidate in nearest_first(defects, findings) {
        let slot = &mut assigned[candidate.defect_index];
        if slot.is_none() && !taken.contains(&candidate.finding_index) {
            *slot = Some(findings[candidate.finding_index]);
            taken.insert(candidate.finding_index);
        }
    }
    assigned
}

/// Whether the finding opens a thread on the defect's own lines.
pub(super) fn is_anchored_on(finding: &Finding, defect: &Defect) -> bool {
    finding.fate == Fate::Inline && distance(finding, defect) == Some(0)
}

fn nearest_first(defects: &[Defect], findings: &[&Finding]) -> Vec<Candidate> {
    let mut candidates = Vec::new();
    for (defect_index, defect) in defects.iter().enumerate() {
        for (finding_index, finding) in findings.iter().enumerate() {
            if let Some(distance) = distance(finding, defect)
                && distance <= TOLERANCE
            {
                candidates.push(Candidate {
                    distance,
                    defect_index,
                    finding_index,
                });
            }
        }
    }
    candidates.sort();
    candidates
}

/// In lines, and 0 if the two overlap. `None` if they are in different files or on different sides.
fn distance(finding: &Finding, defect: &Defect) -> Option<u32> {
    if finding.claim.path != defect.path || finding.side() != defect.side {
        return None;
    }
    let (first, last) = finding.lines();
    let defect_first = defect.start_line.unwrap_or(defect.line);
    let lines_below = first.saturating_sub(defect.line);
    let lines_above = defect_first.saturating_sub(last);
    Some(lines_below.max(lines_above))
}
