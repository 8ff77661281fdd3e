//! Which answers are not sound, and the files that therefore get no receipt.

use super::merge::Merged;
use crate::domain::{
    case::Case,
    finding::{Fate, Finding, Reason},
    ledger::Doubts,
};

/// The doubts that the answers leave, and the paths that they are about.
pub fn of(case: &Case, merged: &Merged, findings: &[Finding]) -> (Doubts, Vec<String>) {
    let malformed = serious_but_dropped(findings, Reason::Malformed);
    let uncertain = serious_but_dropped(findings, Reason::Uncertain);
    let doubts = Doubts {
        unjudged: !merged.unjudged.is_empty(),
        malformed: malformed.len(),
        uncertain: uncertain.len(),
        untracked: false,
    };

    let reviewable = case.paths(&case.scope.files.reviewable);
    let (in_a_reviewed_file, elsewhere): (Vec<_>, Vec<_>) = uncertain
        .into_iter()
        .partition(|finding| reviewable.contains(&finding.claim.path.as_str()));

    // Where a finding's own file is not known, or not reviewed, all of its part is in doubt.
    let without_a_file = malformed.iter().chain(&elsewhere);
    let mut parts = merged.unjudged.clone();
    parts.extend(without_a_file.filter_map(|finding| finding.part));
    parts.sort_unstable();
    parts.dedup();

    let mut doubted: Vec<&str> = Vec::new();
    for files in parts.into_iter().map(|part| merged.files_of_parts[part]) {
        // Such a part was about what the author took back, which any file may have needed.
        if files.is_empty() {
            doubted.extend(&reviewable);
        }
        doubted.extend(files.iter().map(String::as_str));
    }
    doubted.extend(in_a_reviewed_file.iter().map(|it| it.claim.path.as_str()));
    (doubts, doubted.into_iter().map(str::to_owned).collect())
}

fn serious_but_dropped(findings: &[Finding], reason: Reason) -> Vec<&Finding> {
    let is_such = |finding: &&Finding| {
        finding.fate == Fate::Dropped(reason) && finding.claim.severity.is_serious()
    };
    findings.iter().filter(is_such).collect()
}
