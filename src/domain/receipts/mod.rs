//! A receipt for every changed file: seen, exempt, accepted or owed.
//!
//! Approval rests on these. A file is owed unless something here shows otherwise, so an input that
//! nobody foresaw withholds approval.

mod cause;
mod matter;

use std::collections::{BTreeSet, HashSet};

pub use self::{cause::WhyOwed, matter::Matter};
use super::{
    case::Case,
    diff::File,
    ledger::Ledger,
    lockfile,
    scope::{Assignment, Coverage, FileKind},
};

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
pub struct Looks<'a> {
    /// The files for which every call answered.
    pub answered: HashSet<&'a str>,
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
    pub fn after(case: &'a Case, looks: &Looks, ledger: &Ledger) -> Self {
        let kinds = case.diff.files.iter().zip(&case.scope.files.kinds);
        let mut files: Vec<_> = kinds
            .map(|(file, kind)| (file, before_any_review(case, file, *kind)))
            .collect();
        for assignment in &case.scope.coverage {
            let (file, receipt) = &mut files[assignment.file];
            *receipt = of_reviewable(case, file, assignment, looks);
        }
        let mut receipts = Self {
            files,
            matters: Vec::new(),
        };
        let causes = receipts.causes().into_iter();
        for cause in causes.filter(|cause| cause.takes_a_person()) {
            let matters = matter::sort(case, cause, receipts.owed_for(cause), ledger);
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

    pub fn owed_for(&self, cause: WhyOwed) -> impl Iterator<Item = &'a File<'a>> {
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

fn of_reviewable(case: &Case, file: &File, assignment: &Assignment, looks: &Looks) -> Receipt {
    let is_doubted = looks.doubted.contains(&*file.path);
    let was_shown_before = match assignment.coverage {
        Coverage::Covered => true,
        // Once a run has set out to clear the doubt, only its answer counts.
        Coverage::Doubted => is_doubted,
        Coverage::Unseen | Coverage::Stale => false,
    };
    let was_shown = was_shown_before || looks.answered.contains(&*file.path);

    if was_shown && is_doubted && looks.is_only_unjudged {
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
