//! All that can withhold approval, and a function that finds each kind in a draft.
//!
//! The words for a hold are in `render/hold.rs` and `render/remedy.rs`.

use std::collections::BTreeSet;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::Proof;
use crate::{
    domain::{
        diff::File,
        ids::FindingId,
        learnings, lockfile, loosening, own_commit,
        pull::Gap,
        receipts::{Matter, WhyOwed, new_hosts},
        settings::viewpoints,
        severity::Severity,
    },
    review::draft::{Draft, Setback},
};

/// A reason not to approve.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "hold", rename_all = "snake_case")]
pub enum Hold {
    /// Serious findings stand, from this pass or an earlier one.
    Findings { critical: usize, warning: usize },
    /// Every file is ignored or binary.
    NothingReviewable,
    /// No pass has covered these files as they are now.
    Unseen { paths: Vec<String> },
    /// Each of these files alone has more parts than `max_parts`.
    TooLarge { paths: Vec<String> },
    /// These files have lines that are too long to be shown whole.
    LongLines { paths: Vec<String> },
    /// These files have added lines that are not UTF-8.
    Undecodable { paths: Vec<String> },
    /// These files are binary, in Git LFS or submodules, and may hold code.
    Opaque { paths: Vec<String> },
    /// These lockfiles download from hosts that the base's copies do not name.
    NewHosts {
        paths: Vec<String>,
        hosts: Vec<String>,
    },
    /// Entries of these lockfiles download something other than they did, or say that they do.
    SwappedDownloads {
        paths: Vec<String>,
        downloads: Vec<String>,
    },
    /// These files are ignored only by settings that the change itself brings.
    SelfExempted { paths: Vec<String> },
    /// The model could not judge the change.
    Unjudged,
    /// Findings that could not be read might have been serious.
    Malformed { findings: usize },
    /// The verifier could neither confirm nor refute findings.
    Uncertain { findings: usize },
    /// A review may hold serious findings that Pavo has no record of.
    Untracked,
    /// Some of the pull request's context could not be read.
    Context { gaps: Vec<Gap> },
    /// The change edits the instructions under which it is reviewed.
    EditsViewpoint { paths: Vec<String> },
    /// The change repairs `pavo.json` or other guidance, and so was reviewed without it.
    RepairsSettings,
    /// The reviewed commit is no longer the head.
    HeadMoved,
    /// The merge base is no longer the one from which the change was reviewed.
    BaseMoved,
    /// A newer run has given the verdict.
    Superseded,
    /// Only the author, who has this login, has accepted what has these ids.
    Waived { by: String, ids: Vec<FindingId> },
    /// The change edits these files, which say what later reviews may pass.
    EditsSettings { paths: Vec<String> },
    /// Pavo has committed a fix, and no person has pushed since.
    OwnCommit,
    /// It comes from a fork.
    Fork,
    /// A rule with these globs leaves the approval to people.
    Rule { paths: Vec<String> },
    /// The setting `approve` is off.
    ApproveOff,
    /// A stand-in never approves.
    StandIn,
    /// The token is a person's.
    Advisory,
    /// GitHub does not let the token approve.
    NotPermitted,
}

impl Hold {
    /// Whether it says something of the change, and not only of who may approve it.
    pub fn is_about_the_change(&self) -> bool {
        matches!(self, Self::Findings { .. }) || self.proof() != Proof::Complete
    }

    pub fn takes_another_run(&self) -> bool {
        self.proof() == Proof::Unfinished
    }

    pub fn takes_a_person(&self) -> bool {
        self.proof() == Proof::NeedsPerson
    }

    /// Whether an earlier approval cannot stay. The others only keep Pavo from giving a new one.
    pub(super) fn voids_an_approval(&self) -> bool {
        match self {
            Self::Context { .. } => self.proof() == Proof::Unfinished,
            Self::HeadMoved | Self::Superseded | Self::Advisory | Self::NotPermitted => false,
            _ => true,
        }
    }

    /// The most that a review with this hold can prove, which decides the check and the exit
    /// status.
    pub(super) fn proof(&self) -> Proof {
        match self {
            Self::Context { gaps } if gaps.iter().any(|gap| gap.may_hide_a_finding()) => {
                Proof::Unfinished
            }
            Self::Unseen { .. }
            | Self::Malformed { .. }
            | Self::Uncertain { .. }
            | Self::Untracked
            | Self::BaseMoved => Proof::Unfinished,

            // No run on this commit is sure to clear these.
            Self::TooLarge { .. }
            | Self::LongLines { .. }
            | Self::Undecodable { .. }
            | Self::Opaque { .. }
            | Self::NewHosts { .. }
            | Self::SwappedDownloads { .. }
            | Self::SelfExempted { .. }
            | Self::Unjudged => Proof::NeedsPerson,

            Self::HeadMoved => Proof::Outdated,

            Self::NothingReviewable
            | Self::Context { .. }
            | Self::EditsViewpoint { .. }
            | Self::RepairsSettings
            | Self::Superseded => Proof::Qualified,

            // The review is sound. It has found something, or the approval is not Pavo's to give.
            Self::Findings { .. }
            | Self::Waived { .. }
            | Self::EditsSettings { .. }
            | Self::OwnCommit
            | Self::Fork
            | Self::Rule { .. }
            | Self::ApproveOff
            | Self::StandIn
            | Self::Advisory
            | Self::NotPermitted => Proof::Complete,
        }
    }
}

/// All that withholds approval, in the order in which the review gives its reasons.
pub fn holds(draft: &Draft) -> Vec<Hold> {
    let first = [
        open_findings(draft),
        nothing_reviewable(draft),
        unseen(draft),
    ];
    let for_a_person = draft.open_matters().flat_map(|it| of_matter(draft, it));
    let rest = [
        malformed_findings(draft),
        uncertain_findings(draft),
        untracked_findings(draft),
        missing_context(draft),
        edited_viewpoints(draft),
        repaired_settings(draft),
        head_moved(draft),
        base_moved(draft),
        superseded(draft),
        waived(draft),
        edited_settings(draft),
        own_commit(draft),
        fork(draft),
        forbidding_rules(draft),
        approval_off(draft),
        advisory(draft),
        not_permitted(draft),
    ];
    first
        .into_iter()
        .chain(for_a_person.map(Some))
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

fn unseen(draft: &Draft) -> Option<Hold> {
    let scope = &draft.case.scope;
    let mut paths = draft.receipts.paths_owed_for(WhyOwed::Unreviewed);
    // Every part's prompt shows what was taken back, so any answer covers it.
    if !scope.needs_model {
        paths.extend(scope.taken_back.iter().map(String::as_str));
    }
    Some(Hold::Unseen {
        paths: if_any(paths)?,
    })
}

/// Why it takes a person.
fn of_matter(draft: &Draft, matter: &Matter) -> Vec<Hold> {
    let paths = matter.paths.clone();
    vec![match matter.cause {
        WhyOwed::Unreviewed | WhyOwed::Doubted => return Vec::new(),
        WhyOwed::Downloads => return suspect_downloads(draft, &paths),
        WhyOwed::Unjudged => Hold::Unjudged,
        WhyOwed::TooLarge => Hold::TooLarge { paths },
        WhyOwed::LongLines => Hold::LongLines { paths },
        WhyOwed::Undecodable => Hold::Undecodable { paths },
        WhyOwed::Opaque => Hold::Opaque { paths },
        WhyOwed::SelfExempted => Hold::SelfExempted { paths },
    }]
}

fn suspect_downloads(draft: &Draft, lockfiles: &[String]) -> Vec<Hold> {
    let case = draft.case;
    // The lockfiles in which `find` finds something, and what that is.
    let gather = |find: &dyn Fn(&File) -> Vec<String>| {
        let files = lockfiles.iter().filter_map(|path| case.diff.file(path));
        let found = files.map(|file| (&file.path, find(file)));
        let (paths, names): (Vec<_>, Vec<_>) = found.filter(|it| !it.1.is_empty()).unzip();
        Some((
            if_any(paths)?,
            names.concat().into_iter().unique().collect(),
        ))
    };
    let hosts = gather(&|file| new_hosts(case, file));
    let swaps = gather(&lockfile::swapped_downloads);
    let hosts = hosts.map(|(paths, hosts)| Hold::NewHosts { paths, hosts });
    let swaps = swaps.map(|(paths, downloads)| Hold::SwappedDownloads { paths, downloads });
    hosts.into_iter().chain(swaps).collect()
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
    (draft.meta.late && !draft.meta.has_serious_news()).then_some(Hold::Superseded)
}

/// Pavo's approval passes for a second person's, so it cannot rest on the author's word.
fn waived(draft: &Draft) -> Option<Hold> {
    let ledger = &draft.ledger;
    let findings = ledger.waived().map(|entry| &entry.short_id);
    let matters = draft.receipts.matters().iter();
    let matters = matters.filter(|it| it.is_waived(ledger)).map(|it| &it.id);
    let ids: Vec<_> = findings.chain(matters).unique().cloned().collect();
    (!ids.is_empty()).then(|| Hold::Waived {
        by: ledger.limit().author.clone(),
        ids,
    })
}

fn edited_settings(draft: &Draft) -> Option<Hold> {
    Some(Hold::EditsSettings {
        paths: if_any(loosening::paths(draft.case))?,
    })
}

/// Pavo's approval passes for a second person's, and here there would not even be a first.
fn own_commit(draft: &Draft) -> Option<Hold> {
    let pull = draft.case.snapshot.pull.as_ref()?;
    own_commit::awaits_adoption(pull, &draft.ledger).then_some(Hold::OwnCommit)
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
