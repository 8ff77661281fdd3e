//! Follows the lines of one file from the last pass's diff to this one's, as GitHub follows a thread.

use std::collections::BTreeMap;

use imara_diff::{Algorithm, InternedInput, Interner};

use crate::domain::diff::{File, Line, Side};

/// For each line of one side that both diffs show unchanged, its number now by its number then.
pub struct LineMap(BTreeMap<u32, u32>);

impl LineMap {
    pub fn between<'a>(then: &File<'a>, now: &File<'a>, side: Side) -> Self {
        let mut input = InternedInput {
            before: Vec::new(),
            after: Vec::new(),
            interner: Interner::new(0),
        };
        // A diff shows only hunks, and a new one may read just like an old one elsewhere. The lines
        // of the base tell them apart.
        let has_same_base = then.base_blob() == now.base_blob();
        let identity = |line: &Line<'a>| {
            let in_base = line.number(Side::Left).filter(|_| has_same_base);
            (in_base, line.code())
        };
        input.update_before(then.lines_on(side).map(identity));
        input.update_after(now.lines_on(side).map(identity));
        let diff = imara_diff::Diff::compute(Algorithm::Myers, &input);

        let numbers = |file: &File| -> Vec<u32> {
            file.lines().filter_map(|line| line.number(side)).collect()
        };
        let kept_then = (0..).zip(numbers(then));
        let kept_then = kept_then.filter(|&(at, _)| !diff.is_removed(at));
        let kept_now = (0..).zip(numbers(now));
        let kept_now = kept_now.filter(|&(at, _)| !diff.is_added(at));
        let pairs = kept_then.zip(kept_now);
        Self(pairs.map(|((_, then), (_, now))| (then, now)).collect())
    }

    /// Whether these lines are all unchanged, with nothing new between them.
    pub fn keeps_together(&self, first: u32, last: u32) -> bool {
        let Some(&start) = self.0.get(&first) else {
            return false;
        };
        (first..=last).all(|line| self.0.get(&line) == Some(&(start + (line - first))))
    }

    /// Where a line is now. One that has changed is taken to be as far below the last that has not.
    pub fn place_of(&self, line: u32) -> u32 {
        let above = self.0.range(..=line).next_back();
        above.map_or(line, |(then, now)| now.saturating_add(line - then))
    }
}
