//! Where a finding's code is, by what that code and its surroundings say and not by its line.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{version::is_commonplace, work::Work};
use crate::{
    base::text::{digest, without_whitespace},
    domain::{
        diff::{File, LineKind},
        finding::Anchor,
    },
};

/// As many as any diff shows beside a changed line.
const SURROUNDING_LINES: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodePlace {
    pub path: String,
    pub lines: Anchor,
    /// Empty for a finding that is on no line of the diff.
    pub code: Vec<String>,
    /// A digest of the code with the line on each side, against which a suggestion was checked,
    pub(super) neighbours: String,
    /// one of it with all its surrounding lines,
    pub(super) surroundings: String,
    /// and one of each of those that says something.
    landmarks: Vec<String>,
}

/// A place with the same code as another.
pub(super) struct PlaceMatch {
    pub place: CodePlace,
    /// Its surroundings show that it is the same place. Otherwise it may be another use of that
    /// code, unless its change is known to descend from the other's.
    pub is_certain: bool,
}

impl CodePlace {
    pub(super) fn in_file(file: &File, lines: Anchor) -> Self {
        let code = file.code(lines.side, lines.first(), lines.line);
        let surroundings = code_around(file, lines, SURROUNDING_LINES);
        let is_landmark = |line: &&&str| !code.contains(line) && !is_commonplace(line);
        let landmarks = surroundings.iter().filter(is_landmark);
        Self {
            path: file.path.clone(),
            lines,
            neighbours: digest(&code_around(file, lines, 1), 16),
            surroundings: digest(&surroundings, 16),
            landmarks: landmarks.map(|line| digest(&[line.trim()], 8)).collect(),
            code: code.into_iter().map(str::to_owned).collect(),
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
            landmarks: Vec::new(),
        }
    }

    /// The place in `work` that has its code and is most like it. Other files count only once its
    /// own has left the change, as by a rename that git does not see.
    pub(super) fn find_in(&self, work: &Work) -> Option<PlaceMatch> {
        let own = [work.wider_file(&self.path), work.reviewed.file(&self.path)];
        let files: Vec<_> = match own {
            [None, None] => work.files().iter().collect(),
            own => own.into_iter().flatten().collect(),
        };
        let matches = files.into_iter().flat_map(|file| self.matches_in(file));
        matches.max_by_key(|PlaceMatch { place, is_certain }| {
            let distance = place.lines.line.abs_diff(self.lines.line);
            let is_as_it_was = place.surroundings == self.surroundings;
            (
                *is_certain,
                is_as_it_was,
                self.shared_landmarks(place),
                Reverse(distance),
            )
        })
    }

    fn matches_in(&self, file: &File) -> impl Iterator<Item = PlaceMatch> {
        let side = self.lines.side;
        let length = self.lines.line.saturating_sub(self.lines.first());
        // A blank line is found nowhere, so the search goes by the last that is not.
        let mut from_the_end = (0..).zip(self.code.iter().rev());
        let key = from_the_end.find(|(_, it)| !it.trim().is_empty());
        let (below_key, key) = key.map_or((0, ""), |(below, code)| (below, code));

        file.lines_like(side, key).iter().filter_map(move |line| {
            let last = line + below_key;
            let lines = Anchor::new(side, last.checked_sub(length)?, last);
            self.compare(file, Self::in_file(file, lines))
        })
    }

    /// `None` if `place`, which is in `file`, cannot be what has become of it.
    fn compare(&self, file: &File, place: Self) -> Option<PlaceMatch> {
        let code = self.code.concat();
        let Anchor { side, line, .. } = place.lines;
        let mut lines = file.range_on(side, place.lines.first(), line);
        let is_edited = lines.any(|line| line.kind != LineKind::Context);
        let is_telling = is_edited && !is_commonplace(&code);
        let is_own_file = file.paths().any(|path| path == self.path);

        let has_its_code = without_whitespace(&place.code.concat()) == without_whitespace(&code);
        if !has_its_code || !(is_own_file || is_telling) {
            return None;
        }

        let has_none_to_share = self.landmarks.is_empty() && is_own_file && is_telling;
        let is_certain = place.surroundings == self.surroundings
            || (is_edited && self.shared_landmarks(&place) > 0)
            || has_none_to_share;
        Some(PlaceMatch { place, is_certain })
    }

    fn shared_landmarks(&self, other: &Self) -> usize {
        let own = self.landmarks.iter();
        own.filter(|line| other.landmarks.contains(line)).count()
    }
}

/// These lines and `reach` more on each side, as far as their hunk shows them.
fn code_around<'a>(file: &File<'a>, lines: Anchor, reach: u32) -> Vec<&'a str> {
    let side = lines.side;
    let hunk = file.hunk_at(side, lines.line);
    let bottom = hunk.and_then(|hunk| hunk.span(side)).map_or(0, |it| it.1);
    let first = lines.first().saturating_sub(reach);
    let last = lines.line.saturating_add(reach).min(bottom);
    file.code(side, first, last)
}
