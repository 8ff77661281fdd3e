//! A text, and what the Markdown parser finds in which range of it.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::Replacement;
use crate::base::text::markdown::{entity, parser};

pub(super) struct Parsed<'a> {
    pub text: &'a str,
    pub events: Vec<(Event<'a>, Range<usize>)>,
    code: Ranges,
}

/// Ranges in the order of the text, none inside another.
pub(super) struct Ranges(pub Vec<Range<usize>>);

impl Ranges {
    pub fn contain(&self, offset: usize) -> bool {
        let ended_before = self.0.partition_point(|range| range.end <= offset);
        let next = self.0.get(ended_before);
        next.is_some_and(|range| range.contains(&offset))
    }
}

impl<'a> Parsed<'a> {
    pub fn new(text: &'a str) -> Self {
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

    pub fn source(&self, range: &Range<usize>) -> &'a str {
        &self.text[range.clone()]
    }

    pub fn ranges_of(&self, is_wanted: impl Fn(&Event) -> bool) -> Ranges {
        let wanted = self.events.iter().filter(|(event, _)| is_wanted(event));
        Ranges(wanted.map(|(_, range)| range.clone()).collect())
    }

    pub fn is_code(&self, offset: usize) -> bool {
        self.code.contain(offset)
    }

    /// The offsets at which `needle` stands outside code spans and code blocks.
    pub fn find_outside_code(&self, needle: &str) -> impl Iterator<Item = usize> {
        let offsets = self.text.match_indices(needle).map(|(offset, _)| offset);
        offsets.filter(|&offset| !self.is_code(offset))
    }

    /// Where the run of characters other than spaces starts that leads up to `offset`.
    pub fn word_start(&self, offset: usize) -> usize {
        let before = &self.text[..offset];
        before.rfind([' ', '\t', '\n']).map_or(0, |space| space + 1)
    }

    /// Writes the ASCII sign at `offset` as an entity, in place of any backslash that escapes it.
    pub fn as_entity(&self, offset: usize) -> Replacement {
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
