//! Puts a zero-width space after each `@` that could notify someone, however it is spelled.

use pulldown_cmark::Event;

use super::{Edit, Parsed};
use crate::base::text::ZERO_WIDTH_SPACE;

pub(super) fn edits(parsed: &Parsed) -> Vec<Edit> {
    ends_of_literal_signs(parsed)
        .into_iter()
        .chain(ends_of_encoded_signs(parsed))
        .filter(|&end| could_start_a_name(&parsed.text[end..]))
        .map(|end| Edit::insert(end, ZERO_WIDTH_SPACE))
        .collect()
}

/// The offset after each `@` that is part of neither an email address nor a URL.
fn ends_of_literal_signs(parsed: &Parsed) -> Vec<usize> {
    let mut ends = Vec::new();
    for offset in parsed.find_outside_code("@") {
        let before = &parsed.text[..offset];
        let is_inside_word = before.ends_with(|c: char| c.is_ascii_alphanumeric());
        if !is_inside_word && !ends_with_url_folder(before) {
            ends.push(offset + "@".len());
        }
    }
    ends
}

/// The offset after each entity that stands for `@`, such as `&#64;`.
fn ends_of_encoded_signs(parsed: &Parsed) -> Vec<usize> {
    let mut ends = Vec::new();
    for (event, range) in &parsed.events {
        let reads_as_sign = matches!(event, Event::Text(decoded) if decoded.as_ref() == "@");
        if reads_as_sign && parsed.source(range).starts_with('&') {
            ends.push(range.end);
        }
    }
    ends
}

/// True of what stands before the `@` in `https://www.npmjs.com/package/@types/node`.
fn ends_with_url_folder(text: &str) -> bool {
    let is_url_character = |c: char| c.is_ascii_alphanumeric() || ":/.-".contains(c);
    let word_start = text.trim_end_matches(is_url_character).len();
    let word = &text[word_start..];
    let is_url = word.starts_with("https://") || word.starts_with("http://");
    is_url && word.ends_with('/')
}

fn could_start_a_name(text: &str) -> bool {
    text.starts_with(|c: char| c != ZERO_WIDTH_SPACE && !c.is_whitespace())
}
