//! What the review of a tree with fixes has against each of them.

use imara_diff::Hunk;
use itertools::Itertools;

use super::edits::EditedTree;
use crate::{
    base::{
        error::{Code, Result},
        lang::Lang,
    },
    domain::{
        answer::Claim,
        case::Case,
        diff::Side,
        finding::Finding,
        fix::{Fix, Objection, ReviewOfFixes},
        ids::FindingId,
        ledger::{Entry, State},
        receipts::Receipt,
        settings::Rereview,
        snapshot::Snapshot,
    },
    review::{
        conclusion::{Conclusion, decide},
        render::hold,
        standing::Hold,
    },
};

/// A re-review policy spares the author late findings. It must not spare Pavo's own code.
pub fn case_of_review(snapshot: &Snapshot) -> Result<Case<'_>> {
    let mut case = Case::open(snapshot)?;
    case.settings.rereview = Rereview::Open;
    Ok(case)
}

/// Fails unless the review has seen all of `tree`, and has left no doubt.
pub fn conclude(review: &ReviewOfFixes, tree: &EditedTree) -> Result<Conclusion> {
    let case = case_of_review(&review.snapshot)?;
    let conclusion = decide(&case, &review.evidence)?;
    let mut calls = review.evidence.reviews();
    if let Some(failure) = calls.find_map(|(_, call)| call.run.answer.as_ref().err()) {
        return Err(failure.clone());
    }

    // A file that is as at the base again has left the diff, and the prompt shows it as taken back.
    let edited = tree.texts.keys().filter_map(|it| case.diff.index_of(it));
    let mut receipts = edited.map(|file| conclusion.receipts[file]);
    let is_sound = review.evidence.has_answers()
        && !conclusion.standing.is_unfinished()
        && receipts.all(|receipt| receipt == Receipt::Seen);
    if is_sound {
        return Ok(conclusion);
    }
    let leaves_a_gap =
        |it: &&Hold| it.is_about_the_change() && !matches!(it, Hold::Findings { .. });
    let gaps = hold::reasons(conclusion.holds.iter().filter(leaves_a_gap), Lang::En);
    Err(Code::Answer.error(format!("The review is not complete: {gaps}")))
}

/// Why the review does not take this finding for fixed, if it does not.
pub fn to_finding(entry: &Entry, conclusion: &Conclusion) -> Option<Objection> {
    if conclusion.meta.fixed.contains(&entry.id) {
        return None;
    }
    let mut findings = conclusion.findings.iter();
    let again = findings.find(|it| it.claim.same_as.as_ref() == Some(&entry.id));
    Some(match again {
        Some(finding) => Objection::Finding(Box::new(placed(finding))),
        None if conclusion.unproven.contains(&entry.id) => Objection::Unproven,
        None => Objection::NotFixed,
    })
}

/// What is serious in the tree, and was not open at the head. `case` is that of the head.
pub fn new_defects(case: &Case, conclusion: &Conclusion) -> Vec<Claim> {
    let is_new = |finding: &&Finding| {
        // That one of these resembles an open finding does not make it the author's.
        let is_kept_quiet = finding.kept_behind.as_ref().is_some_and(|it| !it.same_line);
        let is_on_a_new_line = || !is_at_the_head(case, finding);
        finding.look.is_some() && (finding.stands() || (is_kept_quiet && is_on_a_new_line()))
    };
    let brought_back = |id: &FindingId| {
        let entry = case.ledger.entry(id).filter(|it| it.state != State::Open)?;
        let line = entry.line.unwrap_or_default();
        Some(Claim {
            title: Some(entry.title.as_str().into()),
            ..Claim::own(&entry.path, line, entry.severity, entry.text.clone())
        })
    };
    let found = conclusion.findings.iter().filter(is_new).map(placed);
    let reopened = conclusion.meta.reopened.iter().filter_map(brought_back);
    found.chain(reopened).collect()
}

fn is_at_the_head(case: &Case, finding: &Finding) -> bool {
    let file = case.diff.file(&finding.claim.path);
    let is_there =
        |line: &String| file.is_some_and(|file| !file.lines_like(finding.side(), line).is_empty());
    finding.code.iter().all(is_there)
}

fn placed(finding: &Finding) -> Claim {
    Claim {
        line: finding.line(),
        side: Some(finding.side()),
        ..finding.claim.clone()
    }
}

/// The indexes of the applied fixes that may have caused a defect: the nearest in its file, or all
/// if none edits that. A wrong guess costs no more than the second review, which sees the rest.
/// `tree_without` gives the tree that lacks the fix with an index.
pub fn suspects<'t>(
    defect: &Claim,
    fixes: &[Fix],
    tree: &EditedTree<'t>,
    tree_without: impl Fn(usize) -> EditedTree<'t>,
) -> Vec<usize> {
    let distance = |&at: &usize| {
        if !fixes[at].paths().contains(&defect.path.as_str()) {
            return u32::MAX;
        }
        // The base's numbers say nothing of a place in the tree.
        if defect.side == Some(Side::Left) {
            return 0;
        }
        let changes = tree.changes_since(&tree_without(at), &defect.path);
        let distances = changes.iter().map(|it| lines_between(it, defect.line));
        distances.min().unwrap_or(u32::MAX)
    };
    fixes
        .iter()
        .positions(Fix::is_applied)
        .min_set_by_key(distance)
}

/// `line` is counted from 1.
fn lines_between(change: &Hunk, line: u32) -> u32 {
    let below = line.saturating_sub(change.after.end);
    let above = (change.after.start + 1).saturating_sub(line);
    below.max(above)
}
