//! Applies a suggestion in memory, so that what a person commits with one click is what was meant.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Finding, anchor::Anchor, by_priority};
use crate::{
    case::Case,
    diff::{File, Side},
    limits,
    text::{normalized, secrets::holds_secret, without_bom},
};

/// Why a suggestion was removed. Its comment stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Flaw {
    NoChange,
    DeletedLines,
    RangeCut,
    DoublesNeighbour,
    Secret,
    TooLong,
}

pub(super) fn check(case: &Case, sources: &BTreeMap<String, String>, findings: &mut [Finding]) {
    for finding in by_priority(findings) {
        let claim = &mut finding.claim;
        let Some(suggestion) = claim.suggestion.take() else {
            continue;
        };
        let checked = match (case.diff.file(&claim.path), finding.anchor) {
            (Some(file), Some(anchor)) => apply(
                file,
                sources.get(&claim.path).map(String::as_str),
                anchor,
                suggestion.raw(),
            ),
            // It is only shown, in the fold.
            _ => harmless(suggestion.raw()),
        };
        (claim.suggestion, finding.suggestion_flaw) =
            (checked.clone().ok().map(Into::into), checked.err());
    }
}

fn harmless(suggestion: &str) -> Result<String, Flaw> {
    match suggestion {
        _ if suggestion.chars().count() > limits::TEXT_CHARS => Err(Flaw::TooLong),
        _ if holds_secret(suggestion) => Err(Flaw::Secret),
        _ => Ok(normalized(suggestion).trim_end_matches('\r').to_owned()),
    }
}

/// The replacement to post, repaired if it repeats the lines around it. An empty one deletes the lines.
/// `source` is the whole file at the head; without it, only the hunk's lines count as neighbours.
pub fn apply(
    file: &File,
    source: Option<&str>,
    anchor: Anchor,
    suggestion: &str,
) -> Result<String, Flaw> {
    if anchor.side == Side::Left {
        return Err(Flaw::DeletedLines);
    }
    let span = file
        .hunk_at(Side::Right, anchor.line)
        .and_then(|hunk| hunk.span(Side::Right));
    let hunk = span.filter(|_| anchor.is_in(file)).ok_or(Flaw::RangeCut)?;
    let whole = source
        .map(|text| without_bom(text).lines().collect::<Vec<_>>())
        .filter(|lines| lines.len() >= hunk.1 as usize);
    let (lines, offset) = whole.map_or_else(
        || (file.code(Side::Right, hunk.0, hunk.1), hunk.0),
        |lines| (lines, 1),
    );
    let (above, rest) = lines.split_at((anchor.first() - offset) as usize);
    let (current, below) = rest.split_at((anchor.line - anchor.first() + 1) as usize);

    let text = harmless(suggestion)?;
    let wrapped = text
        .trim()
        .strip_prefix("```suggestion\n")
        .and_then(|inner| inner.strip_suffix("```"));
    let mut new: Vec<_> = wrapped.unwrap_or(&text).lines().collect();
    let was_empty = new.is_empty();
    for from_end in [false, true] {
        // Each end is checked the same way, reading outwards from the range.
        let outwards = |lines: &[&'_ str], flip: bool| -> Vec<String> {
            let nearest = |line: &&str| line.trim_end().to_owned();
            if flip {
                lines.iter().rev().take(new.len()).map(nearest).collect()
            } else {
                lines.iter().take(new.len()).map(nearest).collect()
            }
        };
        let neighbours = outwards(if from_end { below } else { above }, !from_end);
        let doubled = doubled(
            &outwards(&new, from_end),
            &outwards(current, from_end),
            &neighbours,
        )?;
        new = if from_end {
            new[..new.len() - doubled].to_vec()
        } else {
            new[doubled..].to_vec()
        };
    }
    match () {
        () if new == current => Err(Flaw::NoChange),
        () if new.is_empty() && !was_empty => Err(Flaw::DoublesNeighbour),
        () => Ok(new.join("\n")),
    }
}

/// How many lines at one end of the replacement only repeat the neighbours. `new` and `current` read
/// inwards from that end, and `neighbours` outwards.
fn doubled(new: &[String], current: &[String], neighbours: &[String]) -> Result<usize, Flaw> {
    let repeats = |count: usize, same: fn(&str, &str) -> bool| {
        let edge = &new[..count];
        let already = current.len() >= count && edge.iter().zip(current).all(|(a, b)| same(a, b));
        !already && edge.iter().rev().zip(neighbours).all(|(a, b)| same(a, b))
    };
    let mut counts = (1..=new.len().min(neighbours.len())).rev();
    let has =
        |count: usize, what: fn(char) -> bool| new[..count].iter().any(|line| line.contains(what));
    if let Some(count) = counts
        .clone()
        .find(|&n| repeats(n, |a, b| a == b) && has(n, |c| !c.is_whitespace()))
    {
        return Ok(count);
    }
    // With other indentation, a brace is a new brace, but a statement is ambiguous.
    let ambiguous =
        counts.any(|n| repeats(n, |a, b| a.trim() == b.trim()) && has(n, char::is_alphanumeric));
    if ambiguous {
        Err(Flaw::DoublesNeighbour)
    } else {
        Ok(0)
    }
}

/// A file's text with checked suggestions applied, and how many were. Of two that overlap, the first wins.
pub fn rewrite(source: &str, suggestions: &[(Anchor, &str)]) -> (String, usize) {
    let text = without_bom(source);
    let mut lines: Vec<_> = text.split_inclusive('\n').map(str::to_owned).collect();
    let (mut taken, mut applied) = (vec![false; lines.len()], 0);
    for (anchor, replacement) in suggestions {
        let range = anchor.first() as usize - 1..anchor.line as usize;
        let Some(slots) = taken
            .get_mut(range.clone())
            .filter(|slots| !slots.contains(&true))
        else {
            continue;
        };
        slots.fill(true);
        let last = &lines[range.end - 1];
        let ending = last[last.trim_end_matches(['\r', '\n']).len()..].to_owned();
        let newline = if text.contains("\r\n") && ending != "\n" {
            "\r\n"
        } else {
            "\n"
        };
        lines[range.clone()].fill(String::new());
        if !replacement.is_empty() {
            lines[range.start] = replacement.replace('\n', newline) + &ending;
        }
        applied += 1;
    }
    (
        source[..source.len() - text.len()].to_owned() + &lines.concat(),
        applied,
    )
}
