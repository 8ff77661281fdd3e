//! Markdown that holds outside text and cannot be broken out of.

use pulldown_cmark::{Event, Options, Parser, TagEnd};

use super::{ZERO_WIDTH_SPACE, clip, secrets::redact_shapes};

/// Parses with the GitHub extensions that move the borders of code.
pub fn parser(text: &str) -> Parser<'_> {
    Parser::new_ext(
        text,
        Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_STRIKETHROUGH,
    )
}

fn longer_than_any_run(text: &str, least: usize) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

/// A fenced block that holds `text` exactly. An empty text gives a block with no lines.
pub fn fence(info: &str, text: &str) -> String {
    let ticks = longer_than_any_run(text, 3);
    let newline = if text.is_empty() { "" } else { "\n" };
    format!("{ticks}{info}\n{text}{newline}{ticks}")
}

/// A fenced block for people: as `fence`, without secrets.
pub fn code_block(info: &str, text: &str) -> String {
    fence(info, &redact_shapes(text))
}

/// A path or a name as a one-line code span.
pub fn code(text: &str) -> String {
    let text = clip(&redact_shapes(text), 300).replace(char::is_control, " ");
    let ticks = longer_than_any_run(&text, 1);
    let pad = if text.is_empty() || text.starts_with('`') || text.ends_with('`') {
        " "
    } else {
        ""
    };
    format!("{ticks}{pad}{text}{pad}{ticks}")
}

/// The first `most` names as code spans, then how many more there are.
pub fn codes(names: &[impl AsRef<str>], most: usize) -> String {
    let shown: Vec<_> = names
        .iter()
        .take(most)
        .map(|name| code(name.as_ref()))
        .collect();
    match names.len().saturating_sub(most) {
        0 => shown.join(", "),
        more => format!("{} (+{more})", shown.join(", ")),
    }
}

/// Plain text on one line, with all that Markdown would read escaped.
pub fn escape(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '@' => out.extend([c, ZERO_WIDTH_SPACE]),
            '<' => out.push_str("&lt;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '&' | '~' | '|' | '$' => out.extend(['\\', c]),
            c if c.is_control() => out.push(' '),
            c => out.push(c),
        }
    }
    out
}

/// The prose of some Markdown on one line, without its code blocks and HTML.
pub fn plain(text: &str) -> String {
    let (mut out, mut in_block) = (String::new(), false);
    for event in parser(text) {
        match event {
            Event::Start(pulldown_cmark::Tag::CodeBlock(_)) => in_block = true,
            Event::End(TagEnd::CodeBlock) => in_block = false,
            Event::Text(text) | Event::Code(text) if !in_block => out.push_str(&text),
            Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) => {}
            Event::SoftBreak | Event::HardBreak | Event::End(_) => out.push(' '),
            _ => {}
        }
    }
    out.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn details(summary: &str, body: &str) -> String {
    format!("<details>\n<summary>{summary}</summary>\n\n{body}\n\n</details>")
}

/// Joins the blocks that are not empty.
pub fn blocks<T: AsRef<str>>(blocks: impl IntoIterator<Item = T>) -> String {
    let mut out = String::new();
    for block in blocks
        .into_iter()
        .filter(|block| !block.as_ref().is_empty())
    {
        if !out.is_empty() {
            out.push_str("\n\n");
        }
        out.push_str(block.as_ref());
    }
    out
}

pub fn bullets(lines: impl IntoIterator<Item = String>) -> String {
    lines
        .into_iter()
        .map(|line| format!("- {line}"))
        .collect::<Vec<_>>()
        .join("\n")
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
    let fits = |block: &String| {
        room.checked_sub(size(block) + 2)
            .map(|left| room = left)
            .is_some()
    };
    let kept: Vec<_> = blocks.into_iter().take_while(fits).collect();
    let left_out = total - kept.len();
    (kept, left_out)
}
