//! Escapes raw HTML, unless it is made of allowed tags that are all closed in order.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::{Edit, Parsed};

/// Allowed without attributes, when balanced.
const PAIRED_TAGS: [&str; 7] = ["details", "summary", "sub", "sup", "kbd", "b", "i"];
const LINE_BREAKS: [&str; 3] = ["<br>", "<br/>", "<br />"];

pub(super) fn edits(parsed: &Parsed) -> Vec<Edit> {
    let mut edits = Vec::new();
    for range in pieces_to_escape(parsed) {
        let escaped = parsed.source(&range).replace('<', "&lt;");
        edits.push(Edit::replace(range, escaped));
    }
    // An unclosed comment is no HTML to the parser, but could end in the text that follows.
    for offset in parsed.find_outside_code("<!--") {
        edits.push(Edit::replace(offset..offset + 1, "&lt;"));
    }
    edits
}

fn pieces_to_escape(parsed: &Parsed) -> Vec<Range<usize>> {
    let pieces = parsed
        .ranges_of(|event| matches!(event, Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_)));

    let mut tags = Vec::new();
    let mut forbidden = Vec::new();
    for piece in &pieces {
        match allowed_tags(parsed.source(piece)) {
            Some(allowed) => tags.extend(allowed),
            None => forbidden.push(piece.clone()),
        }
    }

    if !forbidden.is_empty() {
        // Whether the rest is balanced is for the next round, once these are escaped.
        forbidden
    } else if is_balanced(&tags) {
        Vec::new()
    } else {
        // A stray tag would open or close an element of the post around this text.
        pieces
    }
}

enum AllowedTag<'a> {
    Open(&'a str),
    Close(&'a str),
    LineBreak,
}

impl<'a> AllowedTag<'a> {
    /// Reads the tag that `html` starts with.
    fn parse(html: &'a str) -> Option<Self> {
        let tag = &html[..=html.find('>')?];
        if LINE_BREAKS.contains(&tag) {
            return Some(Self::LineBreak);
        }
        let inside = tag.strip_prefix('<')?.strip_suffix('>')?;
        match inside.strip_prefix('/') {
            Some(name) => PAIRED_TAGS.contains(&name).then_some(Self::Close(name)),
            None => PAIRED_TAGS.contains(&inside).then_some(Self::Open(inside)),
        }
    }
}

/// The tags in a piece of HTML, or `None` if it holds anything but allowed tags and harmless text.
fn allowed_tags(html: &str) -> Option<Vec<AllowedTag<'_>>> {
    // The parser does not decode the entities in HTML, and one of them could spell `@`.
    let could_mention = html.contains(['@', '&']);
    if could_mention {
        return None;
    }
    html.match_indices('<')
        .map(|(start, _)| AllowedTag::parse(&html[start..]))
        .collect()
}

fn is_balanced(tags: &[AllowedTag]) -> bool {
    let mut open = Vec::new();
    for tag in tags {
        match tag {
            AllowedTag::Open(name) => open.push(name),
            AllowedTag::Close(name) => {
                let innermost = open.pop();
                if innermost != Some(name) {
                    return false;
                }
            }
            AllowedTag::LineBreak => {}
        }
    }
    open.is_empty()
}
