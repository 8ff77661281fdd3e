//! Builds Markdown that holds outside text and cannot be broken out of.

use std::ops::Range;

use itertools::Itertools;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::{ZERO_WIDTH_SPACE, clip, invisible::reveal, normalized, secrets::redact_shapes};
use crate::base::limits;

const BLOCK_SEPARATOR: &str = "\n\n";
/// Markdown takes fewer backticks for a code span.
const SHORTEST_FENCE: usize = 3;

/// Parses roughly as GitHub does.
pub fn parser(text: &str) -> Parser<'_> {
    Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH)
}

/// Where each paragraph, code block, list and so on is.
pub fn blocks_of(text: &str) -> Vec<Range<usize>> {
    let mut blocks: Vec<Range<usize>> = Vec::new();
    for (event, range) in parser(text).into_offset_iter() {
        let is_inside_the_last = blocks.last().is_some_and(|last| range.start < last.end);
        if matches!(event, Event::Start(_)) && !is_inside_the_last {
            blocks.push(range);
        }
    }
    blocks
}

pub fn is_quote(line: &str) -> bool {
    line.trim_start().starts_with('>')
}

pub fn unquoted_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !is_quote(line))
}

/// Breaks up the runs of backticks and tildes that are too long to mean the same to every parser.
pub fn with_short_runs(text: &str) -> String {
    let mut broken = String::with_capacity(text.len());
    for (length, c) in text.chars().dedup_with_count() {
        let can_delimit_code = c == '`' || c == '~';
        for done in 0..length {
            if can_delimit_code && done > 0 && done % limits::BACKTICK_RUN_CHARS == 0 {
                broken.push(ZERO_WIDTH_SPACE);
            }
            broken.push(c);
        }
    }
    broken
}

/// A run of backticks that is longer than any in `text`, so that `text` cannot close it.
fn backticks_around(text: &str, at_least: usize) -> String {
    let mut longest_run = 0;
    let mut rest = text;
    while let Some(start) = rest.find('`') {
        let from_run = &rest[start..];
        rest = from_run.trim_start_matches('`');
        longest_run = longest_run.max(from_run.len() - rest.len());
    }
    "`".repeat(at_least.max(longest_run + 1))
}

/// A fenced block that holds `text` exactly. An empty text gives a block with no lines.
pub fn fence(info: &str, text: &str) -> String {
    let backticks = backticks_around(text, SHORTEST_FENCE);
    if text.is_empty() {
        format!("{backticks}{info}\n{backticks}")
    } else {
        format!("{backticks}{info}\n{text}\n{backticks}")
    }
}

/// A fenced block for people: as `fence`, without secrets and invisible characters.
pub fn code_block(info: &str, text: &str) -> String {
    let text = normalized(text);
    fence(info, &with_short_runs(&reveal(&redact_shapes(&text))))
}

/// A path or a name as a one-line code span.
pub fn code(text: &str) -> String {
    let line = on_one_line(&clip(&redact_shapes(text), limits::CODE_SPAN_CHARS));
    code_span(&with_short_runs(&line))
}

fn on_one_line(text: &str) -> String {
    reveal(text).replace(['\n', '\t'], " ")
}

/// A code span that holds `line` exactly.
pub(super) fn code_span(line: &str) -> String {
    let backticks = backticks_around(line, 1);
    // Backticks that touch would be read as one longer run.
    let backticks_would_touch = line.is_empty() || line.starts_with('`') || line.ends_with('`');
    if backticks_would_touch {
        format!("{backticks} {line} {backticks}")
    } else {
        format!("{backticks}{line}{backticks}")
    }
}

/// The first `most` names as code spans, then how many more there are.
pub fn codes(names: &[impl AsRef<str>], most: usize) -> String {
    let shown = names
        .iter()
        .take(most)
        .map(|name| code(name.as_ref()))
        .join(", ");
    match names.len().saturating_sub(most) {
        0 => shown,
        more => format!("{shown} (+{more})"),
    }
}

/// Plain text on one line, with all that Markdown would read escaped.
pub fn escape(text: &str) -> String {
    escape_with_entities(text, "&<>\\`*_[]~|$")
}

/// The same for the inside of an HTML element.
pub fn escape_html(text: &str) -> String {
    escape_with_entities(text, "&<")
}

/// A backslash would not do: GitHub takes one at the end of a bare address for part of the link.
fn escape_with_entities(text: &str, special: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in on_one_line(text).chars() {
        match c {
            '@' | '#' => escaped.extend([c, ZERO_WIDTH_SPACE]),
            _ if special.contains(c) => escaped.push_str(&entity(c)),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// Reads as `c`, and is syntax to no parser.
pub(super) fn entity(c: char) -> String {
    match c {
        '<' => "&lt;".to_owned(),
        '&' => "&amp;".to_owned(),
        other => format!("&#{};", u32::from(other)),
    }
}

/// The prose of some Markdown on one line, without its code blocks and HTML.
pub fn plain(text: &str) -> String {
    prose(text, str::to_owned, str::to_owned)
}

/// The same as Markdown, in which the code spans are kept and all else is escaped.
pub(super) fn words_and_code(text: &str) -> String {
    prose(text, escape, code)
}

fn prose(text: &str, of_words: fn(&str) -> String, of_code: fn(&str) -> String) -> String {
    let mut prose = String::new();
    let mut in_code_block = false;
    for event in parser(text) {
        match event {
            Event::Start(Tag::CodeBlock(_)) => in_code_block = true,
            Event::End(TagEnd::CodeBlock) => in_code_block = false,
            Event::Text(words) if !in_code_block => prose.push_str(&of_words(&words)),
            Event::Code(code) => prose.push_str(&of_code(&code)),
            // These can end in the middle of a word.
            Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) => {}
            Event::SoftBreak | Event::HardBreak | Event::End(_) => prose.push(' '),
            _ => {}
        }
    }
    prose.split_whitespace().join(" ")
}

/// A collapsed section.
pub fn details(summary: &str, body: &str) -> String {
    format!("<details>\n<summary>{summary}</summary>\n\n{body}\n\n</details>")
}

/// Joins the blocks that are not empty.
pub fn blocks<T: AsRef<str>>(blocks: impl IntoIterator<Item = T>) -> String {
    let blocks: Vec<T> = blocks.into_iter().collect();
    blocks
        .iter()
        .map(AsRef::as_ref)
        .filter(|block| !block.is_empty())
        .join(BLOCK_SEPARATOR)
}

pub fn bullets(lines: impl IntoIterator<Item = String>) -> String {
    lines.into_iter().map(|line| format!("- {line}")).join("\n")
}

/// A heading over a body, or nothing when the body is empty.
pub fn section(title: &str, body: &str) -> String {
    if body.is_empty() {
        String::new()
    } else {
        format!("# {title}\n\n{body}")
    }
}

/// Keeps whole blocks, in order, while they fit in `room`. Returns them and the number left out.
pub fn fit(blocks: Vec<String>, mut room: usize, size: fn(&str) -> usize) -> (Vec<String>, usize) {
    let total = blocks.len();
    let mut kept = Vec::new();
    for block in blocks {
        let needed = size(&block) + BLOCK_SEPARATOR.len();
        if needed > room {
            break;
        }
        room -= needed;
        kept.push(block);
    }
    let left_out = total - kept.len();
    (kept, left_out)
}
