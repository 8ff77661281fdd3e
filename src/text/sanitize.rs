//! Makes a model's Markdown safe to post. Code spans and blocks are left as they are, but for secrets.
//!
//! Each round parses the text and edits it by source range. An edit can change how the rest parses, so
//! rounds repeat until one finds nothing to do, which also makes the whole idempotent.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::{
    ZERO_WIDTH_SPACE,
    markdown::{escape, fence, parser, plain},
    secrets::redact_shapes,
};

use crate::order::OrderBy;

/// Allowed without attributes, when balanced.
const PAIRED_TAGS: [&str; 7] = ["details", "summary", "sub", "sup", "kbd", "b", "i"];
const BREAKS: [&str; 3] = ["<br>", "<br/>", "<br />"];
const ROUNDS: usize = 8;

type Edit = (Range<usize>, String);

/// The result is whole blocks: put it between blank lines.
pub fn sanitize(text: &str) -> String {
    let printable = |c: char| !c.is_control() || matches!(c, '\n' | '\t');
    let clean: String = text
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .chars()
        .filter(|&c| printable(c))
        .collect();
    let mut text = clean.clone();
    for _ in 0..ROUNDS {
        // Indented code at the start could become the prose of a list that stands before it.
        let before = redact_shapes(text.trim()).into_owned();
        text = round(&before);
        if text == before {
            return text;
        }
    }
    fence("text", &redact_shapes(clean.trim()))
}

fn round(text: &str) -> String {
    let events: Vec<_> = parser(text).into_offset_iter().collect();
    let steps = [fences, html, images, mentions];
    let found = steps
        .iter()
        .map(|step| step(text, &events))
        .find(|edits| !edits.is_empty());
    let Some(mut edits) = found else {
        return text.to_owned();
    };
    edits.order_by(|(range, _)| range.start);
    let (mut out, mut done) = (String::with_capacity(text.len()), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            out.extend([&text[done..range.start], &replacement]);
            done = range.end;
        }
    }
    out + &text[done..]
}

/// Relabels blocks that would do more than show code, and closes a fence left open.
fn fences(text: &str, events: &[(Event, Range<usize>)]) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut last_fence = None;
    for (event, range) in events {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event else {
            continue;
        };
        let (info, block) = (info.trim().to_lowercase(), &text[range.clone()]);
        let opening = block.lines().next().unwrap_or_default();
        let Some(mark) = opening.chars().find(|c| matches!(c, '`' | '~')) else {
            continue;
        };
        let start = opening.find(mark).unwrap_or(0);
        let label = opening.len() - opening[start..].trim_start_matches(mark).len();
        let loads_image = info.starts_with("mermaid")
            && ["//", "<img", "img:", "url("]
                .iter()
                .any(|s| block.contains(s));
        if info.starts_with("suggestion") || loads_image {
            edits.push((
                range.start + label..range.start + opening.len(),
                "text".to_owned(),
            ));
        }
        last_fence = Some(&opening[start..label]);
    }
    if let Some(ticks) = last_fence.filter(|_| swallows_what_follows(text)) {
        edits.push((text.len()..text.len(), format!("\n{ticks}")));
    }
    edits
}

fn swallows_what_follows(text: &str) -> bool {
    matches!(
        parser(&format!("{text}\n\nx")).last(),
        Some(Event::End(TagEnd::CodeBlock))
    )
}

/// Escapes raw HTML, unless it is made of allowed tags that are all closed in order.
fn html(text: &str, events: &[(Event, Range<usize>)]) -> Vec<Edit> {
    let is_html =
        |event: &Event| matches!(event, Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_));
    let pieces: Vec<_> = events
        .iter()
        .filter(|(event, _)| is_html(event))
        .map(|(_, range)| range.clone())
        .collect();
    let (allowed, mut refused): (Vec<_>, Vec<_>) = pieces
        .into_iter()
        .partition(|r| tags(&text[r.clone()]).is_some());
    if refused.is_empty()
        && !balanced(
            allowed
                .iter()
                .flat_map(|r| tags(&text[r.clone()]))
                .flatten(),
        )
    {
        refused = allowed;
    }
    let mut edits: Vec<_> = refused
        .into_iter()
        .map(|r| (r.clone(), text[r].replace('<', "&lt;")))
        .collect();
    // An unclosed comment is no HTML to the parser, but could meet its end in the text that follows.
    edits.extend(outside_code(text, events, "<!--").map(|at| (at..at + 1, "&lt;".to_owned())));
    edits
}

/// The tags in a piece of HTML, or `None` if it holds anything but allowed tags and harmless text.
fn tags(html: &str) -> Option<Vec<&str>> {
    if html.contains(['@', '&']) {
        return None;
    }
    let tag_at = |(start, _)| {
        let tag = html[start..].split_inclusive('>').next()?;
        let name = tag
            .strip_prefix("</")
            .or(tag.strip_prefix('<'))?
            .strip_suffix('>')?;
        (PAIRED_TAGS.contains(&name) || BREAKS.contains(&tag)).then_some(tag)
    };
    html.match_indices('<').map(tag_at).collect()
}

fn balanced<'a>(tags: impl Iterator<Item = &'a str>) -> bool {
    let mut open = Vec::new();
    for tag in tags.filter(|tag| !BREAKS.contains(tag)) {
        match tag.strip_prefix("</") {
            Some(name) if open.pop() != Some(name) => return false,
            Some(_) => {}
            None => open.push(&tag[1..]),
        }
    }
    open.is_empty()
}

/// An image sends its address to its host unasked. Its description stays.
fn images(text: &str, events: &[(Event, Range<usize>)]) -> Vec<Edit> {
    let found = events
        .iter()
        .filter(|(event, _)| matches!(event, Event::Start(Tag::Image { .. })));
    let described: Vec<_> = found
        .map(|(_, range)| (range.clone(), escape(&plain(&text[range.clone()]))))
        .collect();
    if !described.is_empty() {
        return described;
    }
    // A reference that is undefined here may be defined by another text in the same body.
    outside_code(text, events, "![")
        .map(|at| (at + 1..at + 1, "\\".to_owned()))
        .collect()
}

/// Puts a zero-width space after each `@` that could mention, however it is spelled.
fn mentions(text: &str, events: &[(Event, Range<usize>)]) -> Vec<Edit> {
    let entities = events.iter().filter_map(|(event, range)| match event {
        Event::Text(decoded) if decoded.as_ref() == "@" && text[range.clone()].starts_with('&') => {
            Some(range.end)
        }
        _ => None,
    });
    let could_mention = |&at: &usize| {
        let before = &text[..at];
        let word = before
            .rsplit(|c: char| !c.is_ascii_alphanumeric() && !":/.-".contains(c))
            .next()
            .unwrap_or_default();
        let in_url =
            word.ends_with('/') && (word.starts_with("https://") || word.starts_with("http://"));
        !in_url && !before.ends_with(|c: char| c.is_ascii_alphanumeric())
    };
    outside_code(text, events, "@")
        .filter(could_mention)
        .map(|at| at + 1)
        .chain(entities)
        .filter(|&end| {
            text[end..].starts_with(|c: char| c != ZERO_WIDTH_SPACE && !c.is_whitespace())
        })
        .map(|end| (end..end, ZERO_WIDTH_SPACE.to_string()))
        .collect()
}

/// The offsets at which `needle` stands in prose.
fn outside_code(
    text: &str,
    events: &[(Event, Range<usize>)],
    needle: &str,
) -> impl Iterator<Item = usize> {
    let is_code = |event: &Event| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
    let code: Vec<_> = events
        .iter()
        .filter(|(event, _)| is_code(event))
        .map(|(_, range)| range.clone())
        .collect();
    text.match_indices(needle)
        .map(|(at, _)| at)
        .filter(move |at| {
            code.get(code.partition_point(|range| range.end <= *at))
                .is_none_or(|r| !r.contains(at))
        })
}
