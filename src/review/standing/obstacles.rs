//! Finds the holds of a draft. Each function here finds one kind.

use std::collections::BTreeSet;

use super::hold::Hold;
use crate::{
    domain::{
        diff::render::cuts_a_line, learnings, pull::Gap, settings::viewpoints, severity::Severity,
    },
    review::draft::{Draft, Setback},
};

/// All that withholds approval, in the order in which the review gives its reasons.
pub fn holds(draft: &Draft) -> Vec<Hold> {
    let holds = [
        open_findings(draft),
        nothing_reviewable(draft),
        unseen_files(draft),
        long_lines(draft),
        opaque_files(draft),
        unjudged(draft),
        malformed_findings(draft),
        uncertain_findings(draft),
        untracked_findings(draft),
        missing_context(draft),
        edited_viewpoints(draft),
        head_moved(draft),
        superseded(draft),
        fork(draft),
        forbidding_rules(draft),
        approval_off(draft),
        advisory(draft),
        not_permitted(draft),
    ];
    holds.into_iter().flatten().collect()
}

fn open_findings(draft: &Draft) -> Option<Hold> {
    let earlier = draft.ledger.open_items().map(|entry| entry.severity);
    // A finding may block only if people have a way to settle it.
    let takes_commands = draft.case.reviewer.takes_commands;
    let new = draft
        .findings()
        .iter()
        .filter(|finding| finding.stands() && (finding.is_inline() || takes_commands))
        .map(|finding| finding.claim.severity);

    let open: Vec<_> = earlier.chain(new).collect();
    let count = |severity| open.iter().filter(|&&other| other == severity).count();
    let critical = count(Severity::Critical);
    let warning = count(Severity::Warning);
    (critical + warning > 0).then_some(Hold::Findings { critical, warning })
}

fn nothing_reviewable(draft: &Draft) -> Option<Hold> {
    draft
        .case
        .scope
        .files
        .reviewable
        .is_empty()
        .then_some(Hold::NothingReviewable)
}

fn unseen_files(draft: &Draft) -> Option<Hold> {
    let paths = if_any(draft.unreviewed.paths())?;
    Some(Hold::Unseen { paths })
}

fn long_lines(draft: &Draft) -> Option<Hold> {
    let reviewable = draft.case.files(&draft.case.scope.files.reviewable);
    let paths = if_any(
        reviewable
            .filter(|file| cuts_a_line(file))
            .map(|file| &file.path),
    )?;
    Some(Hold::LongLines { paths })
}

fn opaque_files(draft: &Draft) -> Option<Hold> {
    let paths = if_any(draft.case.paths(&draft.case.scope.files.opaque))?;
    Some(Hold::Opaque { paths })
}

fn unjudged(draft: &Draft) -> Option<Hold> {
    draft.meta.doubts.unjudged.then_some(Hold::Unjudged)
}

fn malformed_findings(draft: &Draft) -> Option<Hold> {
    let findings = draft.meta.doubts.malformed;
    (findings > 0).then_some(Hold::Malformed { findings })
}

fn uncertain_findings(draft: &Draft) -> Option<Hold> {
    let findings = draft.meta.doubts.uncertain;
    (findings > 0).then_some(Hold::Uncertain { findings })
}

fn untracked_findings(draft: &Draft) -> Option<Hold> {
    // A review that was edited, or stored in part, while the model was at work may hide a finding.
    let before = &draft.case.ledger;
    let was_edited_meanwhile = draft.ledger.distrusted().len() > before.distrusted().len();
    let was_cut_meanwhile = draft.ledger.has_incomplete_pass() && !before.has_incomplete_pass();

    let is_untracked = draft.meta.doubts.untracked || was_edited_meanwhile || was_cut_meanwhile;
    is_untracked.then_some(Hold::Untracked)
}

fn missing_context(draft: &Draft) -> Option<Hold> {
    let snapshot = draft.case.snapshot;
    // The model was told of the first reading, and the verdict rests on the latest.
    let readings = snapshot.pull.iter().chain(draft.pull);
    let mut gaps: BTreeSet<_> = readings.flat_map(|pull| &pull.gaps).copied().collect();

    let (_, learnings_left_out) = learnings::merge(&snapshot.guidance.learnings);
    if learnings_left_out > 0 {
        gaps.insert(Gap::Learnings);
    }
    (!gaps.is_empty()).then(|| Hold::Context {
        gaps: gaps.into_iter().collect(),
    })
}

/// A `./` viewpoint is read from the head, so a change could tell its own reviewer what to think.
fn edited_viewpoints(draft: &Draft) -> Option<Hold> {
    let case = draft.case;
    let edited_through_links = &case.snapshot.guidance.edited_viewpoints;
    let is_edited = |path: &&str| {
        case.diff.file(path).is_some() || edited_through_links.iter().any(|edited| edited == path)
    };
    let in_force = case.viewpoints();
    let own = in_force
        .iter()
        .filter_map(|name| viewpoints::own_path(name));
    Some(Hold::EditsViewpoint {
        paths: if_any(own.filter(is_edited))?,
    })
}

fn head_moved(draft: &Draft) -> Option<Hold> {
    let has_new_head = draft
        .pull
        .is_some_and(|pull| pull.head != *draft.case.head());
    (has_new_head || draft.setbacks.has(Setback::CommitGone)).then_some(Hold::HeadMoved)
}

fn superseded(draft: &Draft) -> Option<Hold> {
    draft.meta.late.then_some(Hold::Superseded)
}

/// A stranger's text may have talked the model round, so a person has the last word.
fn fork(draft: &Draft) -> Option<Hold> {
    draft.case.snapshot.is_from_fork().then_some(Hold::Fork)
}

fn forbidding_rules(draft: &Draft) -> Option<Hold> {
    let forbidding = draft.case.rules().filter(|rule| rule.forbids_approval());
    let paths = if_any(forbidding.flat_map(|rule| rule.paths.patterns()))?;
    Some(Hold::Rule { paths })
}

fn approval_off(draft: &Draft) -> Option<Hold> {
    if !draft.case.reviewer.decides() {
        return Some(Hold::StandIn);
    }
    (!draft.case.settings.approve).then_some(Hold::ApproveOff)
}

fn advisory(draft: &Draft) -> Option<Hold> {
    draft.case.snapshot.run.advisory.then_some(Hold::Advisory)
}

fn not_permitted(draft: &Draft) -> Option<Hold> {
    draft
        .setbacks
        .has(Setback::MayNotJudge)
        .then_some(Hold::NotPermitted)
}

/// The paths, unless there are none.
fn if_any(paths: impl IntoIterator<Item = impl Into<String>>) -> Option<Vec<String>> {
    let paths: Vec<_> = paths.into_iter().map(Into::into).collect();
    (!paths.is_empty()).then_some(paths)
}
