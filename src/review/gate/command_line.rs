//! Finds the line of a comment that gives a command. One that is quoted or shown as code gives none.

use itertools::Itertools;
use pulldown_cmark::{Event, Tag};

use crate::base::text::{
    markdown::{is_quote, parser},
    without_bom,
};

/// A reply by email ends in the message that it answers, from a paragraph with one of these on.
/// GitHub masks the sender's address, or leaves it as it is.
const SIGNS_OF_A_QUOTED_EMAIL: [&str; 4] =
    ["***@***", "notifications@github.com", " wrote:", "From: "];

/// What stands above the first command, and all from that command on.
pub fn split(comment: &str) -> Option<(&str, &str)> {
    let comment = without_bom(comment);
    if starts_with_pavo(comment) {
        return Some(("", comment.trim_start()));
    }
    let start = starts_of_own_lines(comment).find(|&at| starts_with_pavo(&comment[at..]))?;
    let (above, command) = comment.split_at(start);
    let is_quoted = ends_in_a_quoted_email(above) || ends_in_quoting_html(above);
    (!is_quoted).then_some((above, command))
}

pub fn starts_with_pavo(text: &str) -> bool {
    let word = without_bom(text).split_whitespace().next();
    let word = word.unwrap_or_default().trim_end_matches([',', ':']);
    word.eq_ignore_ascii_case("/pavo")
}

pub fn is_quoted_email(paragraph: &str) -> bool {
    let unwrapped = paragraph.replace(['\r', '\n'], " ");
    let mut signs = SIGNS_OF_A_QUOTED_EMAIL.iter();
    signs.any(|sign| unwrapped.contains(sign))
}

/// Some mail programs mark the lines that they quote. With the others, a quotation never ends.
fn ends_in_a_quoted_email(text: &str) -> bool {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let mut with_the_next = lines.chain([""]).tuple_windows();
    with_the_next.any(|(line, next)| is_quoted_email(line) && !is_quote(line) && !is_quote(next))
}

/// To the parser, what stands between these tags can be prose.
fn ends_in_quoting_html(text: &str) -> bool {
    let html = parser(text).filter_map(|event| match event {
        Event::Html(html) | Event::InlineHtml(html) => Some(html.to_lowercase()),
        _ => None,
    });
    let html: String = html.collect();
    let is_open = |tag| html.rfind(&format!("<{tag}")) > html.rfind(&format!("</{tag}"));
    ["blockquote", "code", "pre"].into_iter().any(is_open)
}

/// Where the lines start that GitHub shows as prose: not in a quote, in code, a table or HTML.
fn starts_of_own_lines(comment: &str) -> impl Iterator<Item = usize> {
    let mut passed_over_to = 0;
    let events = parser(comment).into_offset_iter();
    events.filter_map(move |(event, range)| {
        if let Event::Start(Tag::BlockQuote(_) | Tag::CodeBlock(_) | Tag::Table(_)) = event {
            passed_over_to = passed_over_to.max(range.end);
        }
        let before = comment[..range.start].trim_end_matches([' ', '\t']);
        let is_own_prose = matches!(event, Event::Text(_)) && range.start >= passed_over_to;
        (is_own_prose && before.ends_with('\n')).then_some(range.start)
    })
}
