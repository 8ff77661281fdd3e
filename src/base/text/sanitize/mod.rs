//! Makes a model's Markdown safe to post.
//!
//! The parser here is not GitHub's, so it is trusted with one question only: where is code? All
//! else is searched as plain text and made harmless, whatever the parser takes it for. [`borders`]
//! then sees to it that no other parser can find the code anywhere else. Code itself is left as it
//! is, but for secrets and invisible characters.
//!
//! Each round parses the text and applies the edits of one rule. An edit can change how the rest
//! parses, so rounds repeat until one finds nothing to do, which also makes the whole idempotent.

mod borders;
mod fences;
mod html;
mod images;
mod references;

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::{
    invisible::reveal_in_markdown,
    markdown::{entity, fence, parser, with_short_runs},
    secrets::redact_shapes,
};

/// A text that still changes after this many rounds is posted as a code block.
const ROUNDS: usize = 12;

/// The rules that change what counts as code come first, since the others pass over code.
const RULES: [fn(&Parsed) -> Vec<Replacement>; 5] = [
    fences::edits,
    html::edits,
    images::edits,
    borders::edits,
    references::edits,
];

/// The result is whole blocks: put it between blank lines.
pub fn sanitize(text: &str) -> String {
    let lines = text.replace("\r\n", "\n").replace('\r', "\n");
    let original = reveal_in_markdown(&lines);
    let mut current = original.to_string();
    for _ in 0..ROUNDS {
        let before = tidied(&current);
        current = apply_first_broken_rule(&before);
        if current == before {
            return current;
        }
    }
    fence("text", &tidied(&original))
}

fn tidied(text: &str) -> String {
    // Indented code at the start could become the prose of a list that stands before it.
    with_short_runs(&redact_shapes(text.trim()))
}

fn apply_first_broken_rule(text: &str) -> String {
    let parsed = Parsed::new(text);
    for rule in RULES {
        let edits = rule(&parsed);
        if !edits.is_empty() {
            return apply(text, edits);
        }
    }
    text.to_owned()
}

fn apply(text: &str, mut edits: Vec<Replacement>) -> String {
    edits.sort_by_key(|edit| edit.range.start);
    let mut edited = String::with_capacity(text.len());
    let mut copied_to = 0;
    for edit in edits {
        // If an edit that overlaps the last one is still needed, the next round finds it again.
        if edit.range.start < copied_to {
            continue;
        }
        edited.push_str(&text[copied_to..edit.range.start]);
        edited.push_str(&edit.replacement);
        copied_to = edit.range.end;
    }
    edited.push_str(&text[copied_to..]);
    edited
}

/// A change to a range of the text's bytes.
struct Replacement {
    range: Range<usize>,
    replacement: String,
}

impl Replacement {
    fn replace(range: Range<usize>, replacement: impl Into<String>) -> Self {
        Self {
            range,
            replacement: replacement.into(),
        }
    }

    fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::replace(offset..offset, text)
    }
}

/// A text, and what the Markdown parser finds in which range of it.
struct Parsed<'a> {
    text: &'a str,
    events: Vec<(Event<'a>, Range<usize>)>,
    code: Ranges,
}

/// Ranges in the order of the text, none inside another.
struct Ranges(Vec<Range<usize>>);

impl Ranges {
    fn contain(&self, offset: usize) -> bool {
        let ended_before = self.0.partition_point(|range| range.end <= offset);
        let next = self.0.get(ended_before);
        next.is_some_and(|range| range.contains(&offset))
    }
}

impl<'a> Parsed<'a> {
    fn new(text: &'a str) -> Self {
        let events: Vec<_> = parser(text).into_offset_iter().collect();
        let code = events
            .iter()
            .filter(|(event, range)| is_code(event, &text[..range.start]))
            .map(|(_, range)| range.clone());
        Self {
            text,
            code: Ranges(code.collect()),
            events,
        }
    }

    fn source(&self, range: &Range<usize>) -> &'a str {
        &self.text[range.clone()]
    }

    fn ranges_of(&self, is_wanted: impl Fn(&Event) -> bool) -> Ranges {
        let wanted = self.events.iter().filter(|(event, _)| is_wanted(event));
        Ranges(wanted.map(|(_, range)| range.clone()).collect())
    }

    fn is_code(&self, offset: usize) -> bool {
        self.code.contain(offset)
    }

    /// The offsets at which `needle` stands outside code spans and code blocks.
    fn find_outside_code(&self, needle: &str) -> impl Iterator<Item = usize> {
        let offsets = self.text.match_indices(needle).map(|(offset, _)| offset);
        offsets.filter(|&offset| !self.is_code(offset))
    }

    /// Where the run of characters other than spaces starts that leads up to `offset`.
    fn word_start(&self, offset: usize) -> usize {
        let before = &self.text[..offset];
        before.rfind([' ', '\t', '\n']).map_or(0, |space| space + 1)
    }

    /// Writes the ASCII sign at `offset` as an entity, in place of any backslash that escapes it.
    fn as_entity(&self, offset: usize) -> Replacement {
        let before = &self.text[..offset];
        let backslashes = before.len() - before.trim_end_matches('\\').len();
        let sign = char::from(self.text.as_bytes()[offset]);
        Replacement::replace(offset - backslashes % 2..offset + 1, entity(sign))
    }
}

/// `before` is all the text before the event.
fn is_code(event: &Event, before: &str) -> bool {
    match event {
        Event::Code(_) | Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => true,
        // Right below other text, another parser may take it for more of that text.
        Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => before.ends_with("\n\n    "),
        _ => false,
    }
}
