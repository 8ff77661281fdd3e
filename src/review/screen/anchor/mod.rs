//! Puts a finding on the code that it quotes, at a place that GitHub accepts.

mod place;
mod search;
mod span;

use std::collections::HashMap;

pub use self::place::Placer;
use crate::{
    base::json,
    domain::{
        answer::Claim,
        case::Case,
        diff::{Diff, File},
        finding::{Anchor, Finding, Flaw, Reason, by_priority},
    },
};

/// What a model may put before a path: nothing, the current folder, or one of git's prefixes.
const PATH_PREFIXES: [&str; 4] = ["", "./", "a/", "b/"];

#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub anchor: Anchor,
    /// The anchor is not the range that a suggestion was written for.
    pub cut: bool,
}

/// Anchors each finding, and folds those that have no place in a reviewed file.
pub(super) fn check(case: &Case, findings: &mut [Finding]) {
    // Preparing a file for searching reads all of its diff, so it is done once for each file.
    let mut placers = HashMap::new();
    for finding in by_priority(findings) {
        let Some(file) = find_file(&case.diff, &finding.claim) else {
            if case.scope.ignores.path(&finding.claim.path) {
                finding.fold(Reason::IgnoredFile);
            } else {
                finding.fold(Reason::OffDiff);
            }
            continue;
        };
        finding.claim.path = file.path.clone();
        if case.scope.ignores.file(file) {
            finding.fold(Reason::IgnoredFile);
        }
        let placer = placers
            .entry(&file.path)
            .or_insert_with(|| Placer::of(file));
        match placer.place(&finding.claim) {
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

/// The file that a model means. It may quote the path, or add `./` or git's `b/`.
pub fn find_file<'d, 'a>(diff: &'d Diff<'a>, claim: &Claim) -> Option<&'d File<'a>> {
    if let Some(file) = diff.file(&claim.path) {
        return Some(file);
    }
    let path = claim.path.trim().trim_matches('"');
    // The prompt shows a path as a JSON string.
    let unescaped = json::parse::<String>(&format!("\"{path}\"")).unwrap_or_default();
    let with_slashes = path.replace('\\', "/");

    let mut meanings = vec![unescaped.as_str()];
    meanings.extend(
        PATH_PREFIXES
            .iter()
            .filter_map(|it| with_slashes.strip_prefix(it)),
    );
    // A path is still absolute if the checkout's folder was not known. That could end at any slash,
    // so the guess needs a quote to bear it out.
    if path.starts_with('/') && claim.quote.is_some() {
        meanings.extend(path.match_indices('/').map(|(slash, _)| &path[slash + 1..]));
    }
    meanings.into_iter().find_map(|meaning| diff.file(meaning))
}
