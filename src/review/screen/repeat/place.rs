//! Where a new finding sits in relation to an earlier one.

use crate::{
    domain::{case::Case, diff::delta::FileDelta, finding::Finding, ledger::Entry},
    review::screen::likeness::Threshold,
};

/// Lines within which a finding may be the same as one on other code.
const NEAR: u32 = 3;
/// The same, once the earlier finding's line number is only a hint.
const AROUND: u32 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proximity {
    /// On the very code that the earlier finding was put on.
    SameCode,
    /// On its line, which the author has rewritten.
    SameLine,
    Elsewhere,
}

/// An earlier finding, located in the diff as it is now.
pub struct LocatedEntry<'a> {
    entry: &'a Entry,
    path: &'a str,
    /// Every line that holds its code. Two with the very same text, a few lines apart, can be taken
    /// for one another once one of them is gone.
    lines: &'a [u32],
    /// What the author changed in its file since the last pass,
    edit: Option<&'a FileDelta>,
    /// and the lines that have thereby taken the place of its code.
    rewrites: &'a [u32],
}

impl<'a> LocatedEntry<'a> {
    pub fn new(case: &'a Case, entry: &'a Entry) -> Self {
        let path = case.current_path(entry);
        let edit = case.edit_of(path);
        Self {
            entry,
            path,
            lines: case.lines_under(entry),
            edit,
            rewrites: edit.map_or(&[], |edit| edit.rewrites_of(entry.code.raw())),
        }
    }

    /// This is strict, because a closed finding excuses what is at its place.
    pub fn place_of(&self, finding: &Finding) -> Proximity {
        let sits_on = |line| {
            let is_on_its_side = finding.anchor.is_some_and(|it| it.side == self.entry.side);
            finding.claim.path == self.path && is_on_its_side && distance(finding, line) == 0
        };
        let own_line = self.entry.line.and_then(|stated| self.own_line(stated));
        // Of several lines that stand where one stood, any may be the one that it became.
        let is_plain_rewrite =
            |&line: &u32| sits_on(line) && !self.edit.is_some_and(|edit| edit.inserts_beside(line));

        if own_line.is_some_and(sits_on) || self.is_placed_alike_without_code(finding) {
            Proximity::SameCode
        } else if own_line.is_none() && self.rewrites.iter().any(is_plain_rewrite) {
            Proximity::SameLine
        } else {
            Proximity::Elsewhere
        }
    }

    /// For an earlier finding of which no code is known, so that only its path and line tell.
    fn is_placed_alike_without_code(&self, finding: &Finding) -> bool {
        let is_in_its_file = finding.claim.path == self.path;
        let Some(stated) = self.entry.line else {
            // A thread about a file outside the diff hangs on another file.
            return is_in_its_file || finding.anchor.is_none();
        };
        // Outside the diff, a line number is the model's own count.
        let tolerance = if finding.anchor.is_none() { NEAR } else { 0 };
        self.entry.code.is_blank() && is_in_its_file && distance(finding, stated) <= tolerance
    }

    /// The line that it was put on, unless that is gone or cannot be told from one like it.
    fn own_line(&self, stated: u32) -> Option<u32> {
        let was_renamed = self.entry.moved || self.path != self.entry.path;
        // GitHub follows a thread across pushes, but not across a rename.
        let thread = self.entry.thread.filter(|_| !was_renamed);
        if thread.is_some_and(|thread| thread.outdated) {
            return None;
        }
        if self.lines.contains(&stated) {
            return Some(stated);
        }
        let [only] = self.lines[..] else {
            return None;
        };
        // If a line with its code was just rewritten, the one that is left is another.
        let has_only_shifted = self.rewrites.is_empty() && only.abs_diff(stated) <= AROUND;
        (thread.is_some() || has_only_shifted).then_some(only)
    }

    /// How alike `finding` must be worded to seem a repeat, or `None` if it sits too far away. This
    /// is lenient, because it decides only whether a thread is opened.
    pub fn bar_for(&self, finding: &Finding) -> Option<Threshold> {
        let Some(stated) = self.entry.line else {
            // It is about the whole file.
            return Some(Threshold::Higher);
        };
        let lines = self.likely_lines(stated).into_iter();
        match lines.map(|line| distance(finding, line)).min() {
            Some(0) => Some(Threshold::Usual),
            Some(..=NEAR) => Some(Threshold::Higher),
            Some(_) => None,
            None if distance(finding, stated) <= NEAR => Some(Threshold::Usual),
            None => (distance(finding, stated) <= AROUND).then_some(Threshold::Higher),
        }
    }

    fn likely_lines(&self, stated: u32) -> Vec<u32> {
        let has_live_thread = self.entry.thread.is_some_and(|thread| !thread.outdated);
        let is_followed = has_live_thread && self.lines.contains(&stated);
        if self.entry.has_distinctive_code() && !is_followed {
            return self.lines.to_vec();
        }
        let nearest = self.lines.iter().min_by_key(|line| line.abs_diff(stated));
        nearest.into_iter().copied().collect()
    }
}

/// In lines, and 0 if `line` is among the finding's.
fn distance(finding: &Finding, line: u32) -> u32 {
    let (first, last) = finding.lines();
    first.saturating_sub(line).max(line.saturating_sub(last))
}
