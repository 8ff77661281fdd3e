//! Applies a suggestion in memory, so that what a person commits with one click is what was meant.
//! When in doubt, the comment goes without it.

mod edit;
mod indentation;
mod neighbours;
mod rewrite;
mod wrapping;

use std::collections::BTreeMap;

pub use self::rewrite::{newline_after, rewrite};
use crate::{
    base::{
        limits,
        text::{
            Untrusted, invisible,
            markdown::with_short_runs,
            normalized,
            secrets::{REDACTED, holds_secret},
            without_bom,
        },
    },
    domain::{
        case::Case,
        diff::{File, Line, Side},
        finding::{Anchor, Finding, Flaw, by_priority},
        pull::Thread,
    },
};

/// A model's suggestion, and where it would go.
pub struct ProposedCode<'p, 'a> {
    pub file: &'p File<'a>,
    /// The whole file at the head. Without it, only the hunk's lines count as neighbours.
    pub source: Option<&'a str>,
    pub anchor: Anchor,
    pub quote: Option<&'p Untrusted>,
    pub replacement: &'p Untrusted,
}

/// Repairs or removes each finding's suggestion. `sources` has whole files at the head, by path.
pub(super) fn check(case: &Case, sources: &BTreeMap<String, String>, findings: &mut [Finding]) {
    for finding in by_priority(findings) {
        let Some(replacement) = finding.claim.suggestion.take() else {
            continue;
        };
        let path = &finding.claim.path;
        let proposal = |(file, anchor)| ProposedCode {
            file,
            source: sources.get(path).map(String::as_str),
            anchor,
            quote: finding.claim.quote.as_ref(),
            replacement: &replacement,
        };
        let checked = match case.diff.file(path).zip(finding.anchor).map(proposal) {
            Some(proposal) if !case.is_local() => proposal.for_github(),
            Some(proposal) => proposal.for_a_file(),
            // Without an anchor, it is only shown in the review's body and cannot be committed.
            None => fit_to_show(&normalized(replacement.raw())),
        };
        match checked {
            Ok(replacement) => finding.claim.suggestion = Some(replacement.into()),
            Err(flaw) => finding.suggestion_flaw = Some(flaw),
        }
    }
}

/// The suggestion of a reply in `thread`, if it is fit to be committed there.
pub fn for_a_reply(
    case: &Case,
    sources: &BTreeMap<String, String>,
    thread: &Thread,
    replacement: &Untrusted,
) -> Option<String> {
    let proposal = ProposedCode {
        file: case.diff.file(&thread.path)?,
        source: sources.get(&thread.path).map(String::as_str),
        anchor: Anchor::of_thread(thread)?,
        quote: None,
        replacement,
    };
    proposal.for_github().ok()
}

impl ProposedCode<'_, '_> {
    /// As [`Self::for_a_file`]. GitHub does not say whether it keeps a byte order mark when it
    /// replaces the first line.
    pub fn for_github(&self) -> Result<String, Flaw> {
        let replacement = self.for_a_file()?;
        let has_bom = self.lines().any(|line| without_bom(line.text) != line.text);
        if has_bom {
            return Err(Flaw::Invisible);
        }
        Ok(replacement)
    }

    /// The whole lines that [`rewrite`] is to put in place of the anchor's. None at all deletes
    /// those.
    fn for_a_file(&self) -> Result<String, Flaw> {
        if self.anchor.side == Side::Left {
            return Err(Flaw::DeletedLines);
        }
        let site = Surroundings::at(self.anchor, self.file, self.source).ok_or(Flaw::RangeCut)?;
        self.check_lines_were_shown()?;

        let quote = self.quote.map(as_code);
        let suggestion = fit_to_show(&as_code(self.replacement))?;
        let suggestion = wrapping::bare_code(&suggestion, &site.replaced, &self.file.path)?;
        let edited = edit::whole_lines(&site.replaced, quote.as_deref(), suggestion)?;

        let suggested: Vec<&str> = edited.lines().collect();
        let repaired = neighbours::without_repeats(&suggested, &site)?;
        if repaired == site.replaced {
            return Err(Flaw::NoChange);
        }
        let became_a_deletion = repaired.is_empty() && !suggested.is_empty();
        if became_a_deletion {
            return Err(Flaw::DoublesNeighbour);
        }
        indentation::check(&site.replaced, quote.as_deref(), repaired)?;
        // Again, for what the edit has kept of the line.
        fit_to_show(&repaired.join("\n"))
    }

    fn lines(&self) -> impl Iterator<Item = &Line<'_>> {
        let anchor = self.anchor;
        self.file.range_on(anchor.side, anchor.first(), anchor.line)
    }

    /// What the model did not see as it is, it cannot have copied.
    fn check_lines_were_shown(&self) -> Result<(), Flaw> {
        let was_altered = |line: &Line| {
            line.is_embedded_data
                || line.is_cut()
                || line.is_undecodable()
                || line.text.contains(REDACTED)
        };
        // The line of a link is its target, and that of a submodule its commit.
        let has_no_lines = self.file.is_link() || self.file.is_submodule();
        if has_no_lines || self.lines().any(was_altered) {
            return Err(Flaw::NotShown);
        }
        Ok(())
    }
}

/// Without the line ends and the byte order mark, which [`rewrite`] takes from the file.
fn as_code(text: &Untrusted) -> String {
    let shown_bom = invisible::reveal("\u{feff}");
    let text = normalized(text.raw().trim_start_matches(&*shown_bom));
    text.trim_end_matches('\r').to_owned()
}

/// Other texts are cut, redacted or marked, but code that was changed in those ways must not be
/// committed.
fn fit_to_show(suggestion: &str) -> Result<String, Flaw> {
    if suggestion.chars().count() > limits::TEXT_CHARS {
        return Err(Flaw::TooLong);
    }
    // Parsers would disagree on where its fence ends.
    if with_short_runs(suggestion) != suggestion {
        return Err(Flaw::Unclear);
    }
    check_characters(suggestion)?;
    Ok(suggestion.to_owned())
}

/// For the lines that a fix adds to a file.
pub fn check_new_code(lines: &str) -> Result<(), Flaw> {
    if lines.lines().any(wrapping::is_no_code) {
        return Err(Flaw::Unclear);
    }
    check_characters(lines)
}

fn check_characters(code: &str) -> Result<(), Flaw> {
    if holds_secret(code) {
        return Err(Flaw::Secret);
    }
    if invisible::is_in(code) || invisible::has_mark(code) {
        return Err(Flaw::Invisible);
    }
    if code.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Flaw::NotShown);
    }
    Ok(())
}

/// The lines that a suggestion replaces, and all that is known of those around them.
struct Surroundings<'a> {
    above: Vec<&'a str>,
    replaced: Vec<&'a str>,
    below: Vec<&'a str>,
}

impl<'a> Surroundings<'a> {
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
        let mut hunk_lines = file.code(Side::Right, hunk_first, hunk_last);
        if let (1, Some(first_line)) = (hunk_first, hunk_lines.first_mut()) {
            *first_line = without_bom(first_line);
        }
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
