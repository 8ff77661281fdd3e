//! Where a finding's code is, by what that code says and not by its line.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::work::Work;
use crate::{
    base::text::{digest, without_whitespace},
    domain::{
        diff::{File, LineKind, Status},
        finding::Anchor,
    },
};

/// As many as any diff shows beside a changed line.
const SURROUNDING_LINES: u32 = 3;

const COMMON_WORDS: &str = "0 1 break catch continue do e else end err error except false finally if \
                            nil none null ok pass return self this throw true try undefined";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub path: String,
    pub lines: Anchor,
    /// Empty for a finding that is on no line of the diff.
    pub code: Vec<String>,
    /// A digest of the code with the line on each side, against which a suggestion was checked,
    pub(super) neighbours: String,
    /// and of a few more, by which this place is told from one with the same code.
    pub(super) surroundings: String,
}

/// A place with the same code as another.
pub(super) struct Match {
    pub place: Place,
    /// The change itself has that code, or it stands in the same surroundings. Otherwise it may be
    /// chance, unless the file is known to descend from the other.
    pub is_certain: bool,
}

impl Place {
    pub(super) fn in_file(file: &File, lines: Anchor) -> Self {
        let code = file.code(lines.side, lines.first(), lines.line);
        Self {
            path: file.path.clone(),
            lines,
            code: code.into_iter().map(str::to_owned).collect(),
            neighbours: digest_around(file, lines, 1),
            surroundings: digest_around(file, lines, SURROUNDING_LINES),
        }
    }

    /// For code that no diff shows.
    pub(super) fn unseen(path: &str, lines: Anchor, code: Vec<String>) -> Self {
        Self {
            path: path.to_owned(),
            lines,
            code,
            neighbours: String::new(),
            surroundings: String::new(),
        }
    }

    /// The place in `work` that has its code and is most like it.
    pub(super) fn find_in(&self, work: &Work) -> Option<Match> {
        let own = [&work.whole, &work.reviewed].map(|diff| diff.file(&self.path));
        let in_own_file = own.into_iter().flatten().flat_map(|it| self.matches_in(it));
        // git sees no rename of a file that the branch itself has added.
        let added = work.files().iter().filter(|it| it.status == Status::Added);
        let moved = added.flat_map(|file| self.matches_in(file));

        let likeness = |found: &Match| {
            let distance = found.place.lines.line.abs_diff(self.lines.line);
            let (surroundings, neighbours) = self.agreement_with(&found.place);
            (
                surroundings,
                neighbours,
                found.is_certain,
                Reverse(distance),
            )
        };
        in_own_file.max_by_key(likeness).or_else(|| {
            let is_whole = |found: &Match| found.place.neighbours == self.neighbours;
            let moved = moved.filter(|found| found.is_certain && is_whole(found));
            moved.max_by_key(likeness)
        })
    }

    fn matches_in(&self, file: &File) -> impl Iterator<Item = Match> {
        let side = self.lines.side;
        let length = self.lines.line.saturating_sub(self.lines.first());
        // A blank line is found nowhere, so the search goes by the last that is not.
        let mut from_the_end = (0..).zip(self.code.iter().rev());
        let key = from_the_end.find(|(_, it)| !it.trim().is_empty());
        let (below_key, key) = key.map_or((0, ""), |(below, code)| (below, code));

        file.lines_like(side, key).iter().filter_map(move |line| {
            let last = line + below_key;
            let lines = Anchor::new(side, last.checked_sub(length)?, last);
            let place = Self::in_file(file, lines);
            let mut shown = file.range_on(side, lines.first(), last);
            let is_edited = shown.any(|line| line.kind != LineKind::Context);
            let is_certain =
                place.surroundings == self.surroundings || (is_edited && !self.is_commonplace());
            (place.bare_code() == self.bare_code()).then_some(Match { place, is_certain })
        })
    }

    /// Whether it has the same surroundings, and the same neighbours.
    fn agreement_with(&self, other: &Self) -> (bool, bool) {
        (
            self.surroundings == other.surroundings,
            self.neighbours == other.neighbours,
        )
    }

    /// Whether any change to its file might add such code, as with `return nil` or a lone brace.
    fn is_commonplace(&self) -> bool {
        let lines = self.code.iter();
        let mut words = lines.flat_map(|line| line.split(|c: char| !c.is_alphanumeric()));
        words.all(|word| {
            word.is_empty()
                || COMMON_WORDS
                    .split(' ')
                    .any(|it| it.eq_ignore_ascii_case(word))
        })
    }

    fn bare_code(&self) -> String {
        without_whitespace(&self.code.concat())
    }
}

/// Of these lines and `reach` more on each side, as far as their hunk shows them.
fn digest_around(file: &File, lines: Anchor, reach: u32) -> String {
    let side = lines.side;
    let hunk = file.hunk_at(side, lines.line);
    let bottom = hunk.and_then(|hunk| hunk.span(side)).map_or(0, |it| it.1);
    let first = lines.first().saturating_sub(reach);
    let last = lines.line.saturating_add(reach).min(bottom);
    digest(&file.code(side, first, last), 16)
}
