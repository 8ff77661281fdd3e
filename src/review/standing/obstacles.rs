//! Finds the holds of a draft. Each function here finds one kind.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::hold::Hold;
use crate::{
    domain::{
        learnings,
        pull::Gap,
        receipts::{Cause, new_hosts},
        settings::viewpoints,
        severity::Severity,
    },
    review::draft::{Draft, Setback},
};

/// All that withholds approval, in the order in which the review gives its reasons.
pub fn holds(draft: &Draft) -> Vec<Hold> {
    let first = [open_findings(draft), nothing_reviewable(draft)];
    let causes = draft.receipts.causes().into_iter();
    let owed = causes.map(|cause| owed_files(draft, cause));
    let rest = [
        unjudged(draft),
        malformed_findings(draft),
        uncertain_findings(draft),
        untracked_findings(draft),
        missing_context(draft),
        edited_viewpoints(draft),
        repaired_settings(draft),
        head_moved(draft),
        base_moved(draft),
        superseded(draft),
        fork(draft),
        forbidding_rules(draft),
        approval_off(draft),
        advisory(draft),
        not_permitted(draft),
    ];
    first
        .into_iter()
        .chain(owed)
        .chain(rest)
        .flatten()
        .collect()
}

fn open_findings(draft: &Draft) -> Option<Hold> {
    let count = |severity| draft.open_severities().filter(|it| *it == severity).count();
    let critical = count(Severity::Critical);
    let warning = count(Severity::Warning);
    (critical + warning > 0).then_some(Hold::Findings { critical, warning })
}

fn nothing_reviewable(draft: &Draft) -> Option<Hold> {
    let reviewable = &draft.case.scope.files.reviewable;
    reviewable.is_empty().then_some(Hold::NothingReviewable)
}

fn owed_files(draft: &Draft, cause: Cause) -> Option<Hold> {
    let paths = if_any(draft.receipts.paths_owed_for(cause))?;
    Some(match cause {
        Cause::Unreviewed => Hold::Unseen { paths },
        // Each kind of doubt has a hold of its own.
        Cause::Doubted => return None,
        Cause::TooLarge => Hold::TooLarge { paths },
        Cause::LongLines => Hold::LongLines { paths },
        Cause::Undecodable => Hold::Undecodable { paths },
        Cause::Opaque => Hold::Opaque { paths },
        Cause::SelfExempted => Hold::SelfExempted { paths },
        Cause::NewHosts => {
            let lockfiles = draft.receipts.owed_for(cause);
            let hosts = lockfiles.flat_map(|file| new_hosts(draft.case, file));
            let hosts = hosts.unique().collect();
            Hold::NewHosts { paths, hosts }
        }
    })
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
    let readings = snapshot.pull.iter().chain(draft.latest.pull);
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

/// The rules that the file would have set, such as who approves what, are not known.
fn repaired_settings(draft: &Draft) -> Option<Hold> {
    let is_repair = draft.case.snapshot.guidance.is_repair;
    is_repair.then_some(Hold::RepairsSettings)
}

fn head_moved(draft: &Draft) -> Option<Hold> {
    let has_moved = draft.latest.has_new_head || draft.setbacks.has(Setback::CommitGone);
    has_moved.then_some(Hold::HeadMoved)
}

/// A new head often has another merge base, and is reason enough.
fn base_moved(draft: &Draft) -> Option<Hold> {
    (draft.latest.has_new_base && !draft.latest.has_new_head).then_some(Hold::BaseMoved)
}

/// A late run that objects has holds of its own, and takes that verdict back.
fn superseded(draft: &Draft) -> Option<Hold> {
    (draft.meta.late && !draft.meta.objects()).then_some(Hold::Superseded)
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
