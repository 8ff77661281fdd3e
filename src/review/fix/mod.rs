//! `/pavo fix`: which fixes are committed.
//!
//! The [`edits`] of each fix are made in memory, and an ordinary later pass reviews the result. A
//! fix against which that has [`objections`] is dropped, and the rest is reviewed once more. Only a
//! tree that has passed as it is may be committed. The action works a [`FixAttempt`] out anew after each
//! review, and a replay does the same from the record.

mod edits;
mod objections;

use itertools::Itertools;

use self::edits::BadEdit;
pub use self::{edits::EditedTree, objections::case_of_review};
use super::{conclusion::Conclusion, render::fix::FixReport};
use crate::{
    base::{error::Result, lang::Lang, limits::fix as limits, paths},
    domain::{
        answer::{FixAnswer, ProposedFix},
        case::Case,
        evidence::Evidence,
        fix::{
            self, Edits, Fix, FixFate, Fixing, Misfit, Objection, ReviewOfFixes, ToFix, Vetting,
        },
        ledger::Entry,
    },
};

/// That of all the fixes, and one of what it leaves. With more, a run could go on for long.
const MOST_REVIEWS: usize = 2;

/// Where a request to fix stands.
pub struct FixAttempt<'a> {
    case: &'a Case<'a>,
    fixing: &'a Fixing,
    /// One for each finding that is to be fixed, in the order in which they are applied.
    pub fixes: Vec<Fix<'a>>,
    /// The head with those that are applied.
    pub tree: EditedTree<'a>,
    pub vetting: Vetting,
}

impl<'a> FixAttempt<'a> {
    /// `evidence` has the model's edits, if it was asked for any.
    pub fn of(case: &'a Case, evidence: &Evidence, fixing: &'a Fixing) -> Self {
        let mut attempt = Self {
            case,
            fixing,
            fixes: proposed(case, evidence),
            tree: EditedTree::of(&fixing.files),
            vetting: Vetting::Pending,
        };
        attempt.apply();
        for review in &fixing.reviews {
            attempt.vetting = attempt.weigh(review).unwrap_or_else(Vetting::Failed);
        }
        attempt
    }

    pub fn needs_a_review(&self) -> bool {
        matches!(self.vetting, Vetting::Pending)
            && self.fixes.iter().any(Fix::is_applied)
            && self.fixing.reviews.len() < MOST_REVIEWS
            && self.fixing.commit.is_none()
    }

    pub fn may_be_committed(&self) -> bool {
        matches!(self.vetting, Vetting::Passed)
    }

    /// What the branch has once this run is over: the commit, or else the head.
    pub fn branch(&self) -> EditedTree<'a> {
        match self.fixing.commit {
            Some(Ok(_)) => self.tree.clone(),
            Some(Err(_)) | None => EditedTree::of(&self.fixing.files),
        }
    }

    pub fn report(&self, lang: Lang) -> FixReport {
        FixReport::of(&self.fixes, &self.vetting, self.fixing, lang)
    }

    /// Makes the tree anew, from the fixes that nothing speaks against.
    fn apply(&mut self) {
        let head = EditedTree::of(&self.fixing.files);
        self.tree = head.clone();
        for fix in self.fixes.iter_mut().filter(|it| it.is_applied()) {
            match self.tree.with(&fix.edits) {
                Ok(tree) => self.tree = tree,
                Err(BadEdit { path, mut misfit }) => {
                    if misfit != Misfit::TooLarge && head.with(&fix.edits).is_ok() {
                        misfit = Misfit::Overlaps;
                    }
                    fix.fate = FixFate::Refused { path, misfit };
                }
            }
        }
    }

    /// Takes in the review of the tree as it is.
    fn weigh(&mut self, review: &ReviewOfFixes) -> Result<Vetting> {
        let conclusion = objections::conclude(review, &self.tree)?;
        let objections = self.objections(&conclusion);
        let mut has_dropped_one = false;
        for (fix, objections) in self.fixes.iter_mut().zip(objections) {
            if let Some(fate) = reason_to_drop(fix, objections, self.fixing) {
                fix.fate = fate;
                has_dropped_one = true;
            }
        }
        if has_dropped_one {
            self.apply();
            return Ok(Vetting::Pending);
        }
        for fix in self.fixes.iter_mut().filter(|it| !it.is_applied()) {
            if conclusion.meta.fixed.contains(&fix.entry.id) {
                fix.fate = FixFate::Needless;
            }
        }
        Ok(Vetting::Passed)
    }

    /// Those to each fix, in their order.
    fn objections(&self, conclusion: &Conclusion) -> Vec<Vec<Objection>> {
        let to_its_finding =
            |fix: &Fix| Vec::from_iter(objections::to_finding(fix.entry, conclusion));
        let mut objections: Vec<_> = self.fixes.iter().map(to_its_finding).collect();
        for defect in objections::new_defects(self.case, conclusion) {
            let without = |left_out| self.tree_without(left_out);
            let suspects = objections::suspects(&defect, &self.fixes, &self.tree, without);
            let objection = if self.tree.texts.contains_key(&defect.path) {
                Objection::Finding(Box::new(defect))
            } else {
                Objection::InOldCode(Box::new(defect))
            };
            for at in suspects {
                objections[at].push(objection.clone());
            }
        }
        objections
    }

    fn tree_without(&self, left_out: usize) -> EditedTree<'a> {
        let others = self.fixes.iter().enumerate();
        let others = others.filter(|(at, fix)| *at != left_out && fix.is_applied());
        others.fold(EditedTree::of(&self.fixing.files), |tree, (_, fix)| {
            tree.with(&fix.edits).unwrap_or(tree)
        })
    }
}

/// The paths whose files must be read before a [`FixAttempt`] is worked out.
pub fn paths_to_read(case: &Case, evidence: &Evidence) -> Vec<String> {
    let fixes = proposed(case, evidence);
    let named = fixes.iter().flat_map(Fix::paths).unique();
    let plain = named.filter(|path| paths::is_plain(path));
    plain.take(limits::PATHS).map(str::to_owned).collect()
}

/// Suggestions come first, since the model was told to leave their lines.
fn proposed<'a>(case: &'a Case, evidence: &Evidence) -> Vec<Fix<'a>> {
    let answer = evidence.fixes();
    let wanted = fix::wanted(case).into_iter();
    let wanted = wanted.sorted_by_key(|it| it.suggestion.is_none());
    let propose = |ToFix { entry, suggestion }| match suggestion {
        Some(suggestion) => Fix {
            entry,
            edits: Edits::Suggested(suggestion),
            note: None,
            fate: FixFate::Applied,
        },
        None => written(entry, &answer),
    };
    wanted.map(propose).collect()
}

fn written<'a>(entry: &'a Entry, answer: &Result<FixAnswer>) -> Fix<'a> {
    let is_for_it = |it: &&ProposedFix| entry.is_called(&it.id);
    let proposals = answer.iter().flat_map(|it| &it.fixes).filter(is_for_it);
    let edits: Vec<_> = proposals.clone().flat_map(|it| it.edits.clone()).collect();
    Fix {
        entry,
        note: proposals.filter_map(|it| it.note.clone()).next(),
        fate: match answer {
            Err(failure) => FixFate::Unanswered(failure.clone()),
            Ok(_) if edits.is_empty() => FixFate::Declined,
            Ok(_) => FixFate::Applied,
        },
        edits: Edits::Written(edits),
    }
}

fn reason_to_drop(fix: &Fix, objections: Vec<Objection>, fixing: &Fixing) -> Option<FixFate> {
    if !fix.is_applied() {
        return None;
    }
    if !objections.is_empty() {
        return Some(FixFate::Objected(objections));
    }
    let mut paths = fix.paths().into_iter();
    let path = paths.find(|path| fixing.files[*path].is_executable())?;
    Some(FixFate::WouldLoseMode {
        path: path.to_owned(),
    })
}
