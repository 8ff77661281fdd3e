//! Makes a model's Markdown safe to post. Code spans and blocks are left as they are, but for
//! secrets.
//!
//! Each round parses the text and applies the edits of one rule. An edit can change how the rest
//! parses, so rounds repeat until one finds nothing to do, which also makes the whole idempotent.

mod fences;
mod html;
mod images;
mod mentions;

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::{
    is_unprintable,
    markdown::{fence, parser},
    secrets::redact_shapes,
};

/// A text that still changes after this many rounds is posted as a code block.
const ROUNDS: usize = 8;

/// The rules that change what counts as code come first, since the others pass over code.
const RULES: [fn(&Parsed) -> Vec<Edit>; 4] =
    [fences::edits, html::edits, images::edits, mentions::edits];

/// The result is whole blocks: put it between blank lines.
pub fn sanitize(text: &str) -> String {
    let original = without_control_characters(text);
    let mut current = original.clone();
    for _ in 0..ROUNDS {
        // Indented code at the start could become the prose of a list that stands before it.
        let trimmed = current.trim();
        let before = redact_shapes(trimmed).into_owned();
        current = apply_first_broken_rule(&before);
        if current == before {
            return current;
        }
    }
    fence("text", &redact_shapes(original.trim()))
}

fn without_control_characters(text: &str) -> String {
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(is_unprintable, "")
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

fn apply(text: &str, mut edits: Vec<Edit>) -> String {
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
struct Edit {
    range: Range<usize>,
    replacement: String,
}

impl Edit {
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
}

impl<'a> Parsed<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            events: parser(text).into_offset_iter().collect(),
        }
    }

    fn source(&self, range: &Range<usize>) -> &'a str {
        &self.text[range.clone()]
    }

    /// The ranges of the wanted events, in the order of the text.
    fn ranges_of(&self, is_wanted: impl Fn(&Event) -> bool) -> Vec<Range<usize>> {
        self.events
            .iter()
            .filter(|(event, _)| is_wanted(event))
            .map(|(_, range)| range.clone())
            .collect()
    }

    /// The offsets at which `needle` stands outside code spans and code blocks.
    fn find_outside_code(&self, needle: &str) -> Vec<usize> {
        let code = self
            .ranges_of(|event| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))));
        let is_in_code = |offset: usize| {
            let ended_before = code.partition_point(|range| range.end <= offset);
            code.get(ended_before)
                .is_some_and(|range| range.contains(&offset))
        };
        self.text
            .match_indices(needle)
            .map(|(offset, _)| offset)
            .filter(|&offset| !is_in_code(offset))
            .collect()
    }
}
