//! A receipt for every changed file: seen, exempt, accepted or owed.
//!
//! Approval rests on these. A file is owed unless something here shows otherwise, so an input that
//! nobody foresaw withholds approval.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::{
    case::Case,
    diff::File,
    ids::FindingId,
    ledger::{AcceptedFiles, Ledger},
    lockfile,
    scope::{Assignment, Coverage, FileKind},
    severity::Severity,
};
use crate::base::{limits, text::digest};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receipt {
    /// A call that was shown all of its change legibly gave a sound answer, in this pass or an
    /// earlier one.
    Seen,
    /// It is ignored, or is media.
    Exempt,
    /// It would be owed for this cause, but a person has accepted it as it is.
    Accepted(WhyOwed),
    Owed(WhyOwed),
}

impl Receipt {
    /// Why it is owed, or would be if nobody had accepted it.
    pub fn cause(self) -> Option<WhyOwed> {
        match self {
            Self::Owed(cause) | Self::Accepted(cause) => Some(cause),
            Self::Seen | Self::Exempt => None,
        }
    }
}

/// What this pass adds to the coverage of earlier ones.
#[derive(Default)]
pub struct NewCoverage<'a> {
    /// The files for which every call answered.
    pub answered: HashSet<&'a str>,
    /// The files that have so many findings that they need a further look, which failed.
    pub owed_a_look: HashSet<&'a str>,
    /// The files over which a doubt stands.
    pub doubted: HashSet<&'a str>,
    /// The only doubt is that the model could not judge them.
    pub is_only_unjudged: bool,
}

/// One for each file of the diff.
pub struct Receipts<'a> {
    files: Vec<(&'a File<'a>, Receipt)>,
    /// All that only a person can judge, whether or not one has.
    matters: Vec<Matter>,
}

impl<'a> Receipts<'a> {
    /// `ledger` has the words that people have given.
    pub fn after(case: &'a Case, new: &NewCoverage, ledger: &Ledger) -> Self {
        let kinds = case.diff.files.iter().zip(&case.scope.files.kinds);
        let mut files: Vec<_> = kinds
            .map(|(file, kind)| (file, before_any_review(case, file, *kind)))
            .collect();
        for assignment in &case.scope.coverage {
            let (file, receipt) = &mut files[assignment.file];
            *receipt = of_reviewable(case, file, assignment, new);
        }
        let mut receipts = Self {
            files,
            matters: Vec::new(),
        };
        let causes = receipts.causes().into_iter();
        for cause in causes.filter(|cause| cause.takes_a_person()) {
            let matters = sort_into_matters(case, cause, receipts.owed_for(cause), ledger);
            receipts.matters.extend(matters);
        }
        let accepted = receipts.matters.iter().filter(|it| !it.is_open());
        for matter in accepted {
            for at in matter.paths.iter().filter_map(|it| case.diff.index_of(it)) {
                receipts.files[at].1 = Receipt::Accepted(matter.cause);
            }
        }
        receipts
    }

    pub fn matters(&self) -> &[Matter] {
        &self.matters
    }

    /// Why files are owed, each cause once.
    pub fn causes(&self) -> BTreeSet<WhyOwed> {
        let cause = |(_, receipt): &(_, Receipt)| match *receipt {
            Receipt::Owed(cause) => Some(cause),
            Receipt::Seen | Receipt::Exempt | Receipt::Accepted(_) => None,
        };
        self.files.iter().filter_map(cause).collect()
    }

    fn owed_for(&self, cause: WhyOwed) -> impl Iterator<Item = &'a File<'a>> {
        self.with(Receipt::Owed(cause))
    }

    pub fn paths_owed_for(&self, cause: WhyOwed) -> Vec<&'a str> {
        self.owed_for(cause).map(|file| &*file.path).collect()
    }

    pub fn with(&self, wanted: Receipt) -> impl Iterator<Item = &'a File<'a>> {
        let matching = self.files.iter().filter(move |(_, it)| *it == wanted);
        matching.map(|(file, _)| *file)
    }

    pub fn all(&self) -> impl Iterator<Item = Receipt> {
        self.files.iter().map(|(_, receipt)| *receipt)
    }

    /// The receipt of the file at this index of the diff.
    pub fn of(&self, file: usize) -> Receipt {
        self.files[file].1
    }
}

fn before_any_review(case: &Case, file: &File, kind: FileKind) -> Receipt {
    let self_exempted = &case.snapshot.guidance.self_exempted;
    match kind {
        FileKind::Ignored if self_exempted.contains(&file.path) => {
            Receipt::Owed(WhyOwed::SelfExempted)
        }
        FileKind::Ignored if has_suspect_downloads(case, file) => Receipt::Owed(WhyOwed::Downloads),
        FileKind::Ignored | FileKind::Media => Receipt::Exempt,
        FileKind::Opaque => Receipt::Owed(WhyOwed::Opaque),
        FileKind::Reviewable => Receipt::Owed(WhyOwed::Unreviewed),
    }
}

fn of_reviewable(case: &Case, file: &File, assignment: &Assignment, new: &NewCoverage) -> Receipt {
    let is_doubted = new.doubted.contains(&*file.path);
    let was_shown_before = match assignment.coverage {
        Coverage::Covered => true,
        // Once a run has set out to clear the doubt, only its answer counts.
        Coverage::Doubted => is_doubted,
        Coverage::Unseen | Coverage::Stale => false,
    };
    let was_shown = was_shown_before || new.answered.contains(&*file.path);

    if new.owed_a_look.contains(&*file.path) {
        Receipt::Owed(WhyOwed::Unreviewed)
    } else if was_shown && is_doubted && new.is_only_unjudged {
        Receipt::Owed(WhyOwed::Unjudged)
    } else if was_shown && is_doubted {
        Receipt::Owed(WhyOwed::Doubted)
    } else if was_shown {
        why_illegible(file).map_or(Receipt::Seen, Receipt::Owed)
    } else if case.scope.too_large.contains(&assignment.file) {
        Receipt::Owed(WhyOwed::TooLarge)
    } else {
        Receipt::Owed(WhyOwed::Unreviewed)
    }
}

/// Why the model cannot tell from the prompt what the change adds to this file.
fn why_illegible(file: &File) -> Option<WhyOwed> {
    file.added_code().find_map(|line| {
        if line.is_undecodable() {
            Some(WhyOwed::Undecodable)
        } else {
            line.is_cut().then_some(WhyOwed::LongLines)
        }
    })
}

fn has_suspect_downloads(case: &Case, file: &File) -> bool {
    !new_hosts(case, file).is_empty() || !lockfile::swapped_downloads(file).is_empty()
}

/// The hosts from which `file` downloads and the base's copy does not, if it is a lockfile.
pub fn new_hosts(case: &Case, file: &File) -> Vec<String> {
    if !lockfile::is_lockfile(&file.path) {
        return Vec::new();
    }
    let known = case.snapshot.change.known_hosts.get(&file.path);
    lockfile::new_hosts(file, known.unwrap_or(&BTreeSet::new()))
}

/// Why a file is owed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "Cause")]
pub enum WhyOwed {
    /// No call that was shown it gave an answer, or a further look at it failed.
    Unreviewed,
    /// The answer left a doubt: a finding that could not be read or verified.
    Doubted,
    /// The model could not judge it.
    Unjudged,
    /// It alone has more parts than a run reviews.
    TooLarge,
    /// An added line is too long to be shown whole.
    LongLines,
    /// An added line is not UTF-8, so other bytes could read just the same.
    Undecodable,
    /// The diff does not show its content.
    Opaque,
    /// It is a lockfile that now downloads from another host, or another package than it says.
    Downloads,
    /// It is ignored only by the change's own settings.
    SelfExempted,
}

impl WhyOwed {
    /// Whether no further run is sure to clear it, so that a person's word must.
    pub fn takes_a_person(self) -> bool {
        !matches!(self, Self::Unreviewed | Self::Doubted)
    }
}

/// Files that only a person can judge, all for one cause.
///
/// Its id is a digest of those files. So it is the same in every run without being stored, and the
/// id that a person types can accept nothing but what they were shown.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Matter {
    /// For `/pavo accept` and `pavo dismiss`.
    pub id: FindingId,
    pub cause: WhyOwed,
    pub paths: Vec<String>,
    /// The login of the person who has accepted it, if one has.
    pub accepted_by: Option<String>,
    /// A digest of each file.
    #[serde(skip)]
    files: Vec<String>,
}

impl Matter {
    pub fn is_open(&self) -> bool {
        self.accepted_by.is_none()
    }

    /// Whether nobody but the change's author has accepted it.
    pub fn is_waived(&self, ledger: &Ledger) -> bool {
        let by = self.accepted_by.as_ref();
        by.is_some_and(|login| is_waiver(ledger, login))
    }

    /// What is stored when the person with this login accepts it.
    pub fn acceptance_by(&self, login: &str) -> AcceptedFiles {
        let has_room = self.files.len() <= limits::marker::ACCEPTED_FILES;
        AcceptedFiles {
            id: self.id.clone(),
            by: login.to_owned(),
            files: if has_room {
                self.files.clone()
            } else {
                Vec::new()
            },
        }
    }
}

/// A matter for each word that holds for some of `files`, and one for the rest.
fn sort_into_matters<'f>(
    case: &Case,
    cause: WhyOwed,
    files: impl Iterator<Item = &'f File<'f>>,
    ledger: &Ledger,
) -> Vec<Matter> {
    // Another person's word comes later, and so takes the place of the author's.
    let acceptances = ledger.acceptances().iter();
    let acceptances = acceptances.sorted_by_key(|acceptance| !is_waiver(ledger, &acceptance.by));
    let mut by_id = HashMap::new();
    let mut by_file = HashMap::new();
    for acceptance in acceptances {
        by_id.insert(&acceptance.id, acceptance);
        by_file.extend(acceptance.files.iter().map(|file| (file, acceptance)));
    }

    let mut groups: BTreeMap<_, (Vec<_>, Vec<_>)> = BTreeMap::new();
    for file in files {
        let digest = digest_of(case, file);
        let acceptance = by_file
            .get(&digest)
            .map(|acceptance| (&acceptance.id, &acceptance.by));
        let (paths, digests) = groups.entry(acceptance).or_default();
        paths.push(file.path.clone());
        digests.push(digest);
    }

    let mut matters = Vec::new();
    for (acceptance, (paths, files)) in groups {
        let id = acceptance.map_or_else(|| FindingId::of_files(&files), |(id, _)| id.clone());
        let by = acceptance
            .map(|(_, by)| by)
            .or(by_id.get(&id).map(|it| &it.by));
        matters.push(Matter {
            accepted_by: by.cloned(),
            id,
            cause,
            paths,
            files,
        });
    }
    matters
}

/// Such a word counts as closing a critical finding.
fn is_waiver(ledger: &Ledger, login: &str) -> bool {
    ledger.limit().is_waiver_by(Severity::Critical, login)
}

/// Markers store these, so the recipe cannot change.
fn digest_of(case: &Case, file: &File) -> String {
    // The diff of a pure rename has no blob ids.
    let content = match file.head_blob() {
        "" => case.head().as_str(),
        blob => blob,
    };
    digest(&[&file.path, file.mode, file.base_blob(), content], 16)
}
