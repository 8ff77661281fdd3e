//! Relabels fenced blocks that would do more than show code, and closes a fence left open.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::{Parsed, Replacement};
use crate::base::text::markdown::parser;

/// The ways in which a Mermaid diagram can name something to load.
const MERMAID_ADDRESSES: [&str; 4] = ["//", "<img", "img:", "url("];

pub(super) fn edits(parsed: &Parsed) -> Vec<Replacement> {
    let mut edits = Vec::new();
    let mut last_fence = None;
    for (event, range) in &parsed.events {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) = event else {
            continue;
        };
        let block = parsed.source(range);
        let Some(opening) = Opening::of(block, range.start) else {
            continue;
        };
        if does_more_than_show_code(label, block) {
            edits.push(Replacement::replace(opening.label, "text"));
        }
        last_fence = Some(opening.fence);
    }
    if let Some(fence) = last_fence
        && swallows_what_follows(parsed.text)
    {
        edits.push(Replacement::insert(parsed.text.len(), format!("\n{fence}")));
    }
    edits
}

/// The first line of a fenced block.
struct Opening<'a> {
    /// The run of backticks or tildes.
    fence: &'a str,
    /// Where the rest of the line stands in the whole text.
    label: Range<usize>,
}

impl<'a> Opening<'a> {
    fn of(block: &'a str, block_offset: usize) -> Option<Self> {
        let line = block.lines().next()?;
        let (fence_start, mark) = line.char_indices().find(|(_, c)| matches!(c, '`' | '~'))?;
        let label = line[fence_start..].trim_start_matches(mark);
        let fence_end = line.len() - label.len();
        Some(Self {
            fence: &line[fence_start..fence_end],
            label: block_offset + fence_end..block_offset + line.len(),
        })
    }
}

fn does_more_than_show_code(label: &str, block: &str) -> bool {
    let label = label.trim().to_lowercase();
    // GitHub would offer to commit it, although Pavo has not checked it.
    let is_suggestion = label.starts_with("suggestion");
    let may_load_image = label.starts_with("mermaid")
        && MERMAID_ADDRESSES
            .iter()
            .any(|address| block.contains(address));
    is_suggestion || may_load_image
}

/// Whether a paragraph that came after `text` would be part of a code block.
fn swallows_what_follows(text: &str) -> bool {
    let followed = format!("{text}\n\nx");
    let last_event = parser(&followed).last();
    matches!(last_event, Some(Event::End(TagEnd::CodeBlock)))
}
