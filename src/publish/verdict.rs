//! Earned approval: this head, all of it seen, nothing serious open.

use schemars::JsonSchema;
use serde::Serialize;

use super::{Draft, hold::Hold};
use crate::{
    answer::Severity,
    config::viewpoints::own_path,
    diff::render::cuts_a_line,
    history::{Gap, learnings},
    order::OrderBy,
    screen::Fate,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum Verdict {
    Approve,
    Comment,
    RequestChanges,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        ["approve", "comment", "request_changes"][self as usize]
    }

    pub(super) fn of(draft: &Draft, holds: &[Hold]) -> Self {
        let blocks = draft
            .case
            .settings
            .stand_in
            .as_ref()
            .is_some_and(|stand_in| stand_in.blocks);
        let may_block = blocks
            && !draft.meta.late
            && !draft.setbacks.may_not_judge
            && !draft.setbacks.commit_gone;
        match holds.first() {
            None => Self::Approve,
            Some(Hold::Findings { .. }) if may_block => Self::RequestChanges,
            Some(_) => Self::Comment,
        }
    }
}

/// All that withholds approval, findings first.
pub(super) fn holds(draft: &Draft) -> Vec<Hold> {
    let Draft {
        case,
        meta,
        setbacks,
        pull,
        ..
    } = draft;
    let (settings, snapshot, doubts) = (&case.settings, case.snapshot, &meta.doubts);
    let stands_in = settings.stand_in.is_some();
    let listed = |paths: Vec<String>, hold: fn(Vec<String>) -> Hold| {
        (!paths.is_empty()).then(|| hold(paths))
    };
    let named = |files: &mut dyn Iterator<Item = &usize>| {
        files.map(|&at| case.diff.files[at].path.clone()).collect()
    };

    let earlier = draft
        .ledger
        .entries
        .iter()
        .filter(|entry| entry.is_open_item())
        .map(|entry| entry.severity);
    // A stand-in takes no `/pavo accept`, so only what has a thread may block.
    let new = draft
        .screening
        .findings
        .iter()
        .filter(|f| f.stands() && (f.fate == Fate::Inline || !stands_in));
    let open: Vec<_> = earlier
        .chain(new.map(|finding| finding.claim.severity))
        .collect();
    let [critical, warning] = [Severity::Critical, Severity::Warning]
        .map(|s| open.iter().filter(|&&other| other == s).count());

    let mut gaps: Vec<_> = snapshot
        .pull
        .iter()
        .chain(*pull)
        .flat_map(|pull| pull.gaps.clone())
        .collect();
    gaps.extend((learnings::merge(&snapshot.guidance.learnings).1 > 0).then_some(Gap::Learnings));
    gaps.order_by(|&gap| gap as u8);
    gaps.dedup();

    let is_edited = |path: &&str| {
        case.diff.file(path).is_some()
            || snapshot
                .guidance
                .edited_viewpoints
                .iter()
                .any(|p| p == path)
    };
    let edited = case
        .viewpoints()
        .iter()
        .filter_map(|name| own_path(name))
        .filter(is_edited)
        .map(str::to_owned)
        .collect();
    let ruled = case
        .rules()
        .filter(|rule| rule.approve == Some(false))
        .flat_map(|rule| rule.paths.patterns())
        .cloned();
    let mut long = case
        .scope
        .reviewable
        .iter()
        .filter(|&&at| cuts_a_line(&case.diff.files[at]));
    let moved = setbacks.commit_gone || pull.is_some_and(|pull| pull.head != snapshot.change.head);
    // A marker that was edited or torn while the model ran may have hidden a finding.
    let shaken = draft.ledger.distrusted.len() > case.ledger.distrusted.len()
        || (draft.ledger.torn.is_some() && case.ledger.torn.is_none());

    let holds = [
        (critical + warning > 0).then_some(Hold::Findings { critical, warning }),
        case.scope
            .reviewable
            .is_empty()
            .then_some(Hold::NothingReviewable),
        listed(
            draft
                .unreviewed
                .iter()
                .map(|&path| path.to_owned())
                .collect(),
            |paths| Hold::Unseen { paths },
        ),
        listed(named(&mut long), |paths| Hold::LongLines { paths }),
        listed(named(&mut case.scope.opaque.iter()), |paths| Hold::Opaque {
            paths,
        }),
        doubts.unjudged.then_some(Hold::Unjudged),
        (doubts.malformed > 0).then_some(Hold::Malformed {
            findings: doubts.malformed,
        }),
        (doubts.uncertain > 0).then_some(Hold::Uncertain {
            findings: doubts.uncertain,
        }),
        (doubts.untracked || shaken).then_some(Hold::Untracked),
        (!gaps.is_empty()).then_some(Hold::Context { gaps }),
        listed(edited, |paths| Hold::EditsViewpoint { paths }),
        moved.then_some(Hold::HeadMoved),
        meta.late.then_some(Hold::Superseded),
        snapshot
            .pull
            .as_ref()
            .is_some_and(|pull| pull.fork)
            .then_some(Hold::Fork),
        listed(ruled.collect(), |paths| Hold::Rule { paths }),
        (!settings.approve).then_some(if stands_in {
            Hold::StandIn
        } else {
            Hold::ApproveOff
        }),
        snapshot.request.advisory.then_some(Hold::Advisory),
        setbacks.may_not_judge.then_some(Hold::NotPermitted),
    ];
    holds.into_iter().flatten().collect()
}
