//! Finds the line of a comment that gives a command. One that is quoted or shown as code gives none.

use itertools::Itertools;
use pulldown_cmark::{Event, Tag};

use crate::base::text::{
    markdown::{blocks_of, is_quote, parser},
    without_bom,
};

/// The sender's address in the head of a quoted email. GitHub masks it, or leaves it as it is.
const ADDRESSES: [&str; 2] = ["***@***", "notifications@github.com"];

/// What stands between these is no command, whatever the parser takes it for.
const QUOTING_HTML: [(&str, &str); 4] = [
    ("<blockquote", "</blockquote"),
    ("<code", "</code"),
    ("<pre", "</pre"),
    ("<!--", "-->"),
];

/// What stands above the first command, and all from that command on.
pub fn split(comment: &str) -> Option<(&str, &str)> {
    let comment = without_bom(comment);
    if starts_with_pavo(comment) && !opens_with_an_example(comment) {
        return Some(("", comment.trim_start()));
    }
    let start = starts_of_own_lines(comment).find(|&at| starts_with_pavo(&comment[at..]))?;
    let (above, command) = comment.split_at(start);
    let is_quoted = ends_in_a_quoted_email(above) || ends_in_quoting_html(above);
    (!is_quoted).then_some((above, command.trim_start()))
}

pub fn starts_with_pavo(text: &str) -> bool {
    let word = without_bom(text).split_whitespace().next();
    let word = word.unwrap_or_default().trim_end_matches([',', ':', '.']);
    word.eq_ignore_ascii_case("/pavo")
}

/// A reply by email ends in the message that it answers, from such a paragraph on.
pub fn is_quoted_email(paragraph: &str) -> bool {
    let has_address = ADDRESSES.iter().any(|it| paragraph.contains(it));
    let mut lines = paragraph.lines().map(str::trim);
    let has_header = lines.clone().any(|line| line.starts_with("From: "));
    let is_attribution =
        paragraph.trim_start().starts_with("On ") && lines.any(|it| it.ends_with("wrote:"));
    has_address || has_header || is_attribution
}

/// Four spaces make it code. But in a comment that has nothing else, they are only a slip.
fn opens_with_an_example(comment: &str) -> bool {
    let is_code = matches!(
        parser(comment).next(),
        Some(Event::Start(Tag::CodeBlock(_)))
    );
    is_code && blocks_of(comment).len() > 1
}

/// Some mail programs mark the lines that they quote. With the others, a quotation never ends.
fn ends_in_a_quoted_email(text: &str) -> bool {
    let is_prose = |block: &str| !is_quote(block) && !block.starts_with(['`', '~']);
    let blocks = blocks_of(text).into_iter().map(|range| &text[range]);
    let mut with_the_next = blocks.chain([""]).tuple_windows();
    with_the_next.any(|(block, next)| {
        let leads_to_a_quote = block.trim_end().ends_with(':') && is_quote(next);
        is_prose(block) && is_quoted_email(block) && !leads_to_a_quote
    })
}

fn ends_in_quoting_html(text: &str) -> bool {
    let html = parser(text).filter_map(|event| match event {
        Event::Html(html) | Event::InlineHtml(html) => Some(html.to_lowercase()),
        _ => None,
    });
    let html: String = html.collect();
    let mut pairs = QUOTING_HTML.iter();
    pairs.any(|(opening, closing)| html.rfind(opening) > html.rfind(closing))
}

/// Where the later lines start that are in no quote, code block or table. One right below a pasted
/// image counts as HTML.
fn starts_of_own_lines(comment: &str) -> impl Iterator<Item = usize> {
    let mut passed_over_to = 0;
    let events = parser(comment).into_offset_iter();
    events.filter_map(move |(event, range)| {
        if let Event::Start(Tag::BlockQuote(_) | Tag::CodeBlock(_) | Tag::Table(_)) = event {
            passed_over_to = passed_over_to.max(range.end);
        }
        let is_text = matches!(event, Event::Text(_) | Event::Html(_));
        let before = comment[..range.start].trim_end_matches([' ', '\t']);
        (is_text && range.start >= passed_over_to && before.ends_with('\n')).then_some(range.start)
    })
}
