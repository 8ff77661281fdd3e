//! Applies a suggestion in memory, so that what a person commits with one click is what was meant.

mod neighbours;
mod rewrite;

use std::collections::BTreeMap;

pub use self::rewrite::rewrite;
use crate::{
    base::{
        limits,
        text::{normalized, secrets::holds_secret, without_bom},
    },
    domain::{
        case::Case,
        diff::{File, Side},
        finding::{Anchor, Finding, Flaw, by_priority},
    },
};

/// Repairs or removes each finding's suggestion. `sources` has whole files at the head, by path.
pub(super) fn check(case: &Case, sources: &BTreeMap<String, String>, findings: &mut [Finding]) {
    for finding in by_priority(findings) {
        let Some(suggestion) = finding.claim.suggestion.take() else {
            continue;
        };
        let path = &finding.claim.path;
        let source = sources.get(path).map(String::as_str);
        let checked = match (case.diff.file(path), finding.anchor) {
            (Some(file), Some(anchor)) => apply(file, source, anchor, suggestion.raw()),
            // Without an anchor, it is only shown in the review's body and cannot be committed.
            _ => fit_to_show(suggestion.raw()),
        };
        match checked {
            Ok(replacement) => finding.claim.suggestion = Some(replacement.into()),
            Err(flaw) => finding.suggestion_flaw = Some(flaw),
        }
    }
}

/// The replacement to post, repaired if it repeats the lines around it. An empty one deletes the
/// lines. `source` is the whole file at the head; without it, only the hunk's lines count as
/// neighbours.
pub fn apply(
    file: &File,
    source: Option<&str>,
    anchor: Anchor,
    suggestion: &str,
) -> Result<String, Flaw> {
    if anchor.side == Side::Left {
        return Err(Flaw::DeletedLines);
    }
    let site = Site::at(anchor, file, source).ok_or(Flaw::RangeCut)?;
    let suggestion = fit_to_show(suggestion)?;
    let suggested: Vec<&str> = without_fence(&suggestion).lines().collect();
    let repaired = neighbours::without_repeats(&suggested, &site)?;

    if repaired == site.replaced {
        return Err(Flaw::NoChange);
    }
    let became_a_deletion = repaired.is_empty() && !suggested.is_empty();
    if became_a_deletion {
        return Err(Flaw::DoublesNeighbour);
    }
    Ok(repaired.join("\n"))
}

/// Other texts are cut or redacted, but code that was changed in those ways must not be committed.
fn fit_to_show(suggestion: &str) -> Result<String, Flaw> {
    if suggestion.chars().count() > limits::TEXT_CHARS {
        return Err(Flaw::TooLong);
    }
    if holds_secret(suggestion) {
        return Err(Flaw::Secret);
    }
    Ok(normalized(suggestion).trim_end_matches('\r').to_owned())
}

/// A model may wrap the replacement in the fence that Pavo adds itself.
fn without_fence(suggestion: &str) -> &str {
    suggestion
        .trim()
        .strip_prefix("```suggestion\n")
        .and_then(|rest| rest.strip_suffix("```"))
        .unwrap_or(suggestion)
}

/// The lines that a suggestion replaces, and all that is known of those around them.
struct Site<'a> {
    above: Vec<&'a str>,
    replaced: Vec<&'a str>,
    below: Vec<&'a str>,
}

impl<'a> Site<'a> {
    /// `None` unless one hunk shows all of the anchor's lines.
    fn at(anchor: Anchor, file: &File<'a>, source: Option<&'a str>) -> Option<Self> {
        if !anchor.is_in(file) {
            return None;
        }
        let (hunk_first, hunk_last) = file.hunk_at(Side::Right, anchor.line)?.span(Side::Right)?;

        let source_lines: Vec<&str> = without_bom(source.unwrap_or_default()).lines().collect();
        // A source that ends before the hunk does is missing, or is not the file of this diff.
        if source_lines.len() >= hunk_last as usize {
            return Self::split(&source_lines, 1, anchor);
        }
        let hunk_lines = file.code(Side::Right, hunk_first, hunk_last);
        Self::split(&hunk_lines, hunk_first, anchor)
    }

    /// `lines` starts at the line `first_number` of the file. In a malformed diff whose hunks
    /// overlap, it may end before the anchor does.
    fn split(lines: &[&'a str], first_number: u32, anchor: Anchor) -> Option<Self> {
        let start = (anchor.first() - first_number) as usize;
        let end = (anchor.line - first_number) as usize + 1;
        Some(Self {
            above: lines.get(..start)?.to_vec(),
            replaced: lines.get(start..end)?.to_vec(),
            below: lines.get(end..)?.to_vec(),
        })
    }
}
