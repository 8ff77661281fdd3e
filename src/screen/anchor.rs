//! Puts a finding on the code that it quotes, at a place that GitHub accepts.

use std::collections::HashMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::{Finding, Reason, by_priority, suggestion::Flaw};
use crate::{
    answer::Claim,
    case::Case,
    diff::{Diff, File, LineKind, Side},
    text::squeeze,
};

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
    fn new(side: Side, (first, last): Span) -> Self {
        Self {
            side,
            start_line: (first < last).then_some(first),
            line: last,
        }
    }

    pub fn first(self) -> u32 {
        self.start_line.unwrap_or(self.line)
    }

    pub fn is_in(self, file: &File) -> bool {
        let span = file
            .hunk_at(self.side, self.line)
            .and_then(|hunk| hunk.span(self.side));
        span.is_some_and(|(first, _)| first <= self.first())
    }
}

/// A first and a last line.
type Span = (u32, u32);

pub(super) fn check(case: &Case, findings: &mut [Finding]) {
    let mut texts = HashMap::new();
    for finding in by_priority(findings) {
        let file = find_file(&case.diff, &finding.claim.path);
        let placed = file.ok_or(Reason::OffDiff).and_then(|file| {
            finding.claim.path.clone_from(&file.path);
            let placement = texts
                .entry(&file.path)
                .or_insert_with(|| Text::of(file))
                .place(&finding.claim)?;
            Ok((file, placement))
        });
        let path = &finding.claim.path;
        if file.map_or_else(
            || case.scope.ignores(&case.settings, path),
            |file| case.scope.ignores_file(&case.settings, file),
        ) {
            finding.fold(Reason::IgnoredFile);
        }
        match placed {
            Ok((file, Placement { anchor, cut })) => {
                finding.anchor = Some(anchor);
                finding.code = file
                    .code(anchor.side, anchor.first(), anchor.line)
                    .into_iter()
                    .map(str::to_owned)
                    .collect();
                if cut && finding.claim.suggestion.take().is_some() {
                    finding.suggestion_flaw = Some(Flaw::RangeCut);
                }
            }
            Err(reason) => finding.fold(reason),
        }
    }
}

/// The file that a model means by `path`. It may add `./`, git's `b/` or the checkout's folder.
pub fn find_file<'d, 'a>(diff: &'d Diff<'a>, path: &str) -> Option<&'d File<'a>> {
    diff.file(path).or_else(|| {
        let path = path.trim().trim_matches('"').replace('\\', "/");
        let bare = ["", "./", "a/", "b/"]
            .into_iter()
            .filter_map(|prefix| path.strip_prefix(prefix));
        let tails = path
            .match_indices('/')
            .map(|(at, _)| &path[at + 1..])
            .filter(|_| path.starts_with('/'));
        bare.chain(tails).find_map(|path| diff.file(path))
    })
}

/// A file's diff without whitespace, so that a quote is found however it was wrapped or indented.
pub struct Text<'d, 'a> {
    file: &'d File<'a>,
    sides: [Squeezed; 2],
}

#[derive(Default)]
struct Squeezed {
    text: String,
    /// Where each line that is not blank starts in `text`, and its number.
    starts: Vec<(usize, u32)>,
}

impl<'d, 'a> Text<'d, 'a> {
    pub fn of(file: &'d File<'a>) -> Self {
        let squeezed = |side| {
            let mut out = Squeezed::default();
            for hunk in &file.hunks {
                for (number, code) in hunk
                    .lines
                    .iter()
                    .filter_map(|line| Some((line.number(side)?, squeeze(line.text))))
                {
                    out.starts
                        .extend((!code.is_empty()).then_some((out.text.len(), number)));
                    out.text.push_str(&code);
                }
                // No squeezed quote holds a newline, so none matches across hunks.
                out.text.push('\n');
            }
            out
        };
        Self {
            file,
            sides: [Side::Left, Side::Right].map(squeezed),
        }
    }

    pub fn place(&self, claim: &Claim) -> Result<Placement, Reason> {
        let side = claim.side.unwrap_or_default();
        let mixed =
            claim.start_line.is_some() && claim.start_side.is_some_and(|start| start != side);
        let start = claim.start_line.filter(|_| !mixed).unwrap_or(claim.line);
        let stated = (start.min(claim.line), start.max(claim.line));

        let (side, span, cut) = match &claim.quote {
            None => (side, stated, false),
            Some(quote) => {
                let is_shown = [stated.0, stated.1]
                    .iter()
                    .any(|&line| self.file.hunk_at(side, line).is_some());
                let missing = if is_shown {
                    Reason::QuoteNotFound
                } else {
                    Reason::OffDiff
                };
                let last_line = quote.raw().trim_end().lines().last().filter(|_| mixed);
                let (found_side, found) = self
                    .find(last_line.unwrap_or(quote.raw()), side, stated)
                    .ok_or(missing)?;
                let (span, cut) = reconcile(stated, found, found_side == side, claim);
                // The quote's own hunk, if the stated range reaches into another.
                let hunk = self.span_of_hunk(found_side, found.1).ok_or(missing)?;
                let narrowed = (span.0.max(hunk.0), span.1.min(hunk.1));
                (found_side, narrowed, cut || narrowed != span)
            }
        };
        let hunk = self
            .span_of_hunk(side, span.1)
            .or_else(|| self.span_of_hunk(side, span.0))
            .ok_or(Reason::OffDiff)?;
        let narrowed = (span.0.max(hunk.0), span.1.min(hunk.1));
        Ok(Placement {
            anchor: self.accepted(side, narrowed),
            cut: cut || mixed || narrowed != span,
        })
    }

    fn span_of_hunk(&self, side: Side, line: u32) -> Option<Span> {
        self.file.hunk_at(side, line)?.span(side)
    }

    /// GitHub wants `LEFT` only for deleted lines, so a range on that side ends on them or moves right.
    fn accepted(&self, side: Side, span: Span) -> Anchor {
        let lines = self.file.range(side, span.0, span.1);
        let mut deleted = lines
            .iter()
            .filter(|line| line.kind == LineKind::Deleted)
            .map(|line| line.old);
        let mut kept = lines
            .iter()
            .filter(|line| line.kind == LineKind::Context)
            .map(|line| line.new);
        let ends = |numbers: &mut dyn DoubleEndedIterator<Item = u32>| {
            numbers
                .next()
                .map(|first| (first, numbers.next_back().unwrap_or(first)))
        };
        match side {
            Side::Right => Anchor::new(side, span),
            Side::Left => match ends(&mut deleted) {
                Some(span) => Anchor::new(Side::Left, span),
                None => Anchor::new(Side::Right, ends(&mut kept).unwrap_or(span)),
            },
        }
    }

    fn find(&self, quote: &str, side: Side, stated: Span) -> Option<(Side, Span)> {
        let other = if side == Side::Left {
            Side::Right
        } else {
            Side::Left
        };
        let spellings = [
            squeeze(quote),
            squeeze(&quote.lines().map(undecorated).collect::<String>()),
        ];
        let mut tries = spellings
            .iter()
            .filter(|quote| !quote.is_empty())
            .flat_map(|quote| [(quote, side), (quote, other)]);
        tries.find_map(|(quote, side)| {
            Some((side, self.sides[side as usize].nearest(quote, stated)?))
        })
    }
}

impl Squeezed {
    /// A match on the stated lines is best, then one that is whole lines, then the nearest.
    fn nearest(&self, quote: &str, stated: Span) -> Option<Span> {
        let line_at = |offset| self.starts.partition_point(|&(start, _)| start <= offset) - 1;
        let next_match = |from: usize| self.text[from..].find(quote).map(|at| from + at);
        // Matches may overlap, so the search goes on from the line after each one's start.
        let matches = std::iter::successors(next_match(0), |&at| {
            next_match(self.starts.get(line_at(at) + 1)?.0)
        });
        let ranked = matches.map(|at| {
            let end = at + quote.len();
            let (first, last) = (line_at(at), line_at(end - 1));
            let ends_line = self.starts.get(last + 1).is_some_and(|next| next.0 == end)
                || self.text[end..].starts_with('\n');
            let span = (self.starts[first].1, self.starts[last].1);
            let apart = span.1 < stated.0 || span.0 > stated.1;
            (
                (
                    apart,
                    self.starts[first].0 != at || !ends_line,
                    span.1.abs_diff(stated.1),
                ),
                span,
            )
        });
        ranked.min().map(|(_, span)| span)
    }
}

/// The range to anchor, and whether a suggestion might have been written for another.
fn reconcile(stated: Span, quoted: Span, same_side: bool, claim: &Claim) -> (Span, bool) {
    let (stated_lines, quoted_lines) = (stated.1 - stated.0, quoted.1 - quoted.0);
    let replaces_several = claim
        .suggestion
        .as_ref()
        .is_some_and(|text| text.raw().trim_end().contains('\n'));
    match () {
        () if stated_lines == quoted_lines => (quoted, false),
        () if same_side && stated.0 <= quoted.0 && quoted.1 <= stated.1 => (stated, false),
        // One line number for a quoted block.
        () => (quoted, !(stated_lines == 0 && replaces_several)),
    }
}

/// A line without the `*R12 +` that it has in the prompt.
fn undecorated(line: &str) -> &str {
    let numbered = line
        .trim_start()
        .trim_start_matches('*')
        .strip_prefix(['R', 'L'])
        .filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
    let line = numbered
        .map_or(line, |rest| {
            rest.trim_start_matches(|c: char| c.is_ascii_digit())
        })
        .trim_start();
    line.strip_prefix(['+', '-']).unwrap_or(line)
}
