//! Escapes raw HTML, unless it is made of allowed tags that are all closed in order.

use pulldown_cmark::{Event, LinkType, Tag};

use super::{Parsed, Ranges, Replacement};

/// Allowed without attributes, when balanced.
const PAIRED_TAGS: [&str; 7] = ["details", "summary", "sub", "sup", "kbd", "b", "i"];
const LINE_BREAKS: [&str; 3] = ["<br>", "<br/>", "<br />"];

pub(super) fn edits(parsed: &Parsed) -> Vec<Replacement> {
    let allowed = allowed_pieces(parsed);
    let addresses = parsed.ranges_of(|event| match event {
        Event::Start(Tag::Link { link_type, .. }) => *link_type == LinkType::Autolink,
        _ => false,
    });
    let could_open_a_tag = |&offset: &usize| {
        let rest = &parsed.text[offset + "<".len()..];
        let is_address = addresses.contain(offset) && rest.starts_with("http");
        let is_comparison = rest.starts_with(' ') || rest.starts_with("= ");
        !is_address && !is_comparison && !allowed.contain(offset)
    };
    let openings = parsed.find_outside_code("<").filter(could_open_a_tag);
    openings.map(|offset| parsed.as_entity(offset)).collect()
}

/// The HTML that may stay.
fn allowed_pieces(parsed: &Parsed) -> Ranges {
    let mut pieces = Vec::new();
    let mut tags = Vec::new();
    let mut is_all_allowed = true;
    for (event, range) in &parsed.events {
        let could_be_misread = match event {
            Event::Start(Tag::HtmlBlock) => false,
            Event::InlineHtml(_) => stands_alone(parsed.text, range.start, range.end),
            _ => continue,
        };
        match allowed_tags(parsed.source(range)).filter(|_| !could_be_misread) {
            Some(allowed) => {
                tags.extend(allowed);
                pieces.push(range.clone());
            }
            None => is_all_allowed = false,
        }
    }
    // A stray tag would open or close an element of the post around this text. While other HTML is
    // still to be escaped, that question is for the next round.
    if is_all_allowed && !is_balanced(&tags) {
        pieces.clear();
    }
    Ranges(pieces)
}

/// A tag that has a line to itself may start a block of HTML for another parser, in which the code
/// spans of the next lines would be none.
fn stands_alone(text: &str, start: usize, end: usize) -> bool {
    let before = text[..start].rsplit('\n').next().unwrap_or_default();
    let after = text[end..].split('\n').next().unwrap_or_default();
    after.trim().is_empty() && !before.contains(char::is_alphabetic)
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

/// The tags in a piece of HTML, or `None` if it holds any that is not allowed.
fn allowed_tags(html: &str) -> Option<Vec<AllowedTag<'_>>> {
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
