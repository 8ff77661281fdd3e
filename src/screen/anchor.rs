//! Puts a finding on the code that it quotes, at a place that GitHub accepts.

mod place;
mod search;
mod span;

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::Serialize;

pub use self::place::Text;
use self::span::Span;
use super::{Finding, Reason, by_priority, suggestion::Flaw};
use crate::{
    case::Case,
    diff::{Diff, File, Side},
};

/// What a model may put before a path: nothing, the current folder, or one of git's prefixes.
const PATH_PREFIXES: [&str; 4] = ["", "./", "a/", "b/"];

/// Lines on one side of one hunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Anchor {
    pub side: Side,
    /// Absent for a single line, and otherwise less than `line`.
    pub start_line: Option<u32>,
    pub line: u32,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Placement {
    pub anchor: Anchor,
    /// The anchor is not the range that a suggestion was written for.
    pub cut: bool,
}

impl Anchor {
    fn new(side: Side, span: Span) -> Self {
        Self {
            side,
            start_line: (span.first < span.last).then_some(span.first),
            line: span.last,
        }
    }

    pub fn first(self) -> u32 {
        self.start_line.unwrap_or(self.line)
    }

    /// Whether one hunk of the file shows all of its lines.
    pub fn is_in(self, file: &File) -> bool {
        Span::of_hunk_at(file, self.side, self.line).is_some_and(|hunk| hunk.first <= self.first())
    }
}

/// Anchors each finding, and folds those that have no place in a reviewed file.
pub(super) fn check(case: &Case, findings: &mut [Finding]) {
    // Preparing a file for searching reads all of its diff, so it is done once for each file.
    let mut texts = HashMap::new();
    for finding in by_priority(findings) {
        let Some(file) = find_file(&case.diff, &finding.claim.path) else {
            if case.scope.ignores(&case.settings, &finding.claim.path) {
                finding.fold(Reason::IgnoredFile);
            } else {
                finding.fold(Reason::OffDiff);
            }
            continue;
        };
        finding.claim.path = file.path.clone();
        if case.scope.ignores_file(&case.settings, file) {
            finding.fold(Reason::IgnoredFile);
        }
        let text = texts.entry(&file.path).or_insert_with(|| Text::of(file));
        match text.place(&finding.claim) {
            Ok(placement) => attach(finding, file, placement),
            Err(reason) => finding.fold(reason),
        }
    }
}

fn attach(finding: &mut Finding, file: &File, placement: Placement) {
    let anchor = placement.anchor;
    let code = file.code(anchor.side, anchor.first(), anchor.line);
    finding.anchor = Some(anchor);
    finding.code = code.into_iter().map(str::to_owned).collect();

    // Committed on another range, the suggestion would replace the wrong lines.
    if placement.cut && finding.claim.suggestion.is_some() {
        finding.claim.suggestion = None;
        finding.suggestion_flaw = Some(Flaw::RangeCut);
    }
}

/// The file that a model means by `path`. It may add `./`, git's `b/` or the checkout's folder.
pub fn find_file<'d, 'a>(diff: &'d Diff<'a>, path: &str) -> Option<&'d File<'a>> {
    if let Some(file) = diff.file(path) {
        return Some(file);
    }
    let path = path.trim().trim_matches('"').replace('\\', "/");
    possible_meanings(&path)
        .into_iter()
        .find_map(|meaning| diff.file(meaning))
}

/// The paths in the repository that `path` could stand for, the likeliest first.
fn possible_meanings(path: &str) -> Vec<&str> {
    let mut meanings: Vec<&str> = PATH_PREFIXES
        .iter()
        .filter_map(|prefix| path.strip_prefix(prefix))
        .collect();
    // In an absolute path, the checkout's folder could end at any slash.
    if path.starts_with('/') {
        for (slash, _) in path.match_indices('/') {
            meanings.push(&path[slash + 1..]);
        }
    }
    meanings
}
