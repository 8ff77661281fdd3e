//! Puts a finding on the code that it quotes, at a place that GitHub accepts.
//!
//! A model quotes code more reliably than it counts lines, so the quote decides, and the stated
//! lines choose among its matches.

mod search;

use std::collections::HashMap;

use self::search::{LineRange, SearchIndex};
use crate::{
    base::{json, text::Untrusted},
    domain::{
        answer::Claim,
        case::Case,
        diff::{Diff, File, LineKind, Side},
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

/// A file's diff, prepared for placing findings in it.
pub struct Placer<'d, 'a> {
    file: &'d File<'a>,
    index: SearchIndex,
}

/// The lines that a finding is headed for.
#[derive(Clone, Copy)]
struct Destination {
    side: Side,
    span: LineRange,
    /// They may not be the lines that a suggestion was written for.
    is_cut: bool,
}

impl Destination {
    /// The lines that the model named.
    fn stated_by(claim: &Claim) -> Self {
        let crosses_sides = crosses_sides(claim);
        let start = match claim.start_line {
            Some(start) if !crosses_sides => start,
            _ => claim.line,
        };
        Self {
            side: claim.side.unwrap_or_default(),
            span: LineRange::between(start, claim.line),
            is_cut: crosses_sides,
        }
    }

    fn narrowed_to(self, hunk: LineRange) -> Self {
        Self {
            side: self.side,
            span: self.span.intersection(hunk),
            is_cut: self.is_cut || !hunk.contains(self.span),
        }
    }
}

/// Whether the claim's range starts on one side and ends on the other. An anchor has one side, so
/// only the last line of such a range is kept.
fn crosses_sides(claim: &Claim) -> bool {
    let end_side = claim.side.unwrap_or_default();
    claim.start_line.is_some() && claim.start_side.is_some_and(|side| side != end_side)
}

impl<'d, 'a> Placer<'d, 'a> {
    pub fn of(file: &'d File<'a>) -> Self {
        Self {
            file,
            index: SearchIndex::of(file),
        }
    }

    /// Where the claim goes, or why it has no place in this file's diff.
    pub fn place(&self, claim: &Claim) -> Result<Placement, Reason> {
        let stated = Destination::stated_by(claim);
        let stated_hunk = self.hunk_at_either_end(stated);
        let target = match (&claim.quote, stated_hunk) {
            (None, Some(hunk)) => stated.narrowed_to(hunk),
            (None, None) => return Err(Reason::OffDiff),
            (Some(quote), Some(_)) => self
                .follow_quote(quote, stated, claim)
                .ok_or(Reason::QuoteNotFound)?,
            // The quote may be right, and stand in a part of the file that the diff leaves out.
            (Some(quote), None) => self
                .follow_quote(quote, stated, claim)
                .ok_or(Reason::OffDiff)?,
        };
        Ok(Placement {
            anchor: self.anchor_for_github(target),
            cut: target.is_cut,
        })
    }

    /// The hunk that shows the target's last line or, failing that, its first.
    fn hunk_at_either_end(&self, target: Destination) -> Option<LineRange> {
        let hunk_at = |line| LineRange::of_hunk_at(self.file, target.side, line);
        hunk_at(target.span.last).or_else(|| hunk_at(target.span.first))
    }

    /// `None` if the diff does not hold the quote.
    fn follow_quote(
        &self,
        quote: &Untrusted,
        stated: Destination,
        claim: &Claim,
    ) -> Option<Destination> {
        let quote = if crosses_sides(claim) {
            quote.raw().trim_end().lines().last()?
        } else {
            quote.raw()
        };
        let (side, quoted) = self.index.find(quote, stated.side, stated.span)?;
        let target = reconcile(stated, side, quoted, claim);
        // The stated range may reach into another hunk than the quote's.
        let hunk = LineRange::of_hunk_at(self.file, side, quoted.last)?;
        Some(target.narrowed_to(hunk))
    }

    /// GitHub wants `LEFT` only for deleted lines. A range on that side shrinks to the deleted
    /// lines in it or, if it has none, moves to the same lines on the right.
    /// <https://docs.github.com/rest/pulls/comments#create-a-review-comment-for-a-pull-request>
    fn anchor_for_github(&self, target: Destination) -> Anchor {
        if target.side == Side::Right {
            return target.span.anchor(Side::Right);
        }
        let LineRange { first, last } = target.span;
        let lines = self.file.range(Side::Left, first, last);
        let span_of = |kind: LineKind| {
            let first = lines.iter().find(|line| line.kind == kind)?;
            let last = lines.iter().rfind(|line| line.kind == kind)?;
            let (_, first) = first.place();
            let (_, last) = last.place();
            Some(LineRange { first, last })
        };
        if let Some(deleted) = span_of(LineKind::Deleted) {
            return deleted.anchor(Side::Left);
        }
        let unchanged = span_of(LineKind::Context).unwrap_or(target.span);
        unchanged.anchor(Side::Right)
    }
}

/// Chooses between the lines that the model stated and those on which its quote was found.
fn reconcile(stated: Destination, side: Side, quoted: LineRange, claim: &Claim) -> Destination {
    let quotes_part_of_range = side == stated.side && stated.span.contains(quoted);
    if quotes_part_of_range {
        return stated;
    }
    // A suggestion still fits if the model only miscounted where its range starts, or gave one line
    // number for a block that it quoted and replaces as a whole.
    let is_only_shifted = stated.span.is_as_long_as(quoted);
    let replaces_quoted_block = stated.span.is_one_line() && suggests_several_lines(claim);
    let suggestion_fits = is_only_shifted || replaces_quoted_block;
    Destination {
        side,
        span: quoted,
        is_cut: stated.is_cut || !suggestion_fits,
    }
}

fn suggests_several_lines(claim: &Claim) -> bool {
    claim
        .suggestion
        .as_ref()
        .is_some_and(|suggestion| suggestion.raw().trim_end().contains('\n'))
}
