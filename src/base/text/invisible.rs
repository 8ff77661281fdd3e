//! Characters that a reader cannot see. They can reorder code, hide orders for a model or steer a
//! terminal, so wherever outside text is shown, each is written as a mark such as `⟨U+202E⟩`.

use std::{borrow::Cow, fmt::Write, iter};

use super::ZERO_WIDTH_SPACE;

const MARK_OPENING: &str = "⟨U+";
const MARK_CLOSING: char = '⟩';

const EMOJI_STYLE: char = '\u{fe0f}';
const KEYCAP: char = '\u{20e3}';

/// What Pavo itself follows with a zero-width space, so that it does nothing in Markdown.
const BROKEN_SIGNS: [char; 6] = ['@', '#', '-', ';', '`', '~'];

pub fn is_in(text: &str) -> bool {
    find(text).next().is_some()
}

/// The text with a mark in place of each invisible character.
pub fn reveal(text: &str) -> Cow<'_, str> {
    replace(text, find(text), push_mark)
}

/// The same for Markdown that Pavo may have sanitised before, whose own breaks stay.
pub fn reveal_in_markdown(text: &str) -> Cow<'_, str> {
    let is_own_break =
        |offset: usize, c: char| c == ZERO_WIDTH_SPACE && text[..offset].ends_with(BROKEN_SIGNS);
    let found = find(text).filter(|&(offset, c)| !is_own_break(offset, c));
    replace(text, found, push_mark)
}

/// JSON that has the same value, and spells each invisible character as `\uXXXX`.
pub fn escape_in_json(json: &str) -> Cow<'_, str> {
    replace(json, find(json), |escaped, c| {
        for unit in c.encode_utf16(&mut [0; 2]) {
            write!(escaped, "\\u{unit:04x}").expect("a string takes any text");
        }
    })
}

/// Whether the text holds what [`reveal`] writes.
pub fn has_mark(text: &str) -> bool {
    text.contains(MARK_OPENING)
}

/// The text without its marks, as a model would have quoted it had it seen none.
pub fn without_marks(text: &str) -> String {
    let mut pieces = text.split(MARK_OPENING);
    let mut bare = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let after_digits = piece.trim_start_matches(|c: char| c.is_ascii_hexdigit());
        match after_digits.strip_prefix(MARK_CLOSING) {
            Some(rest) => bare.push_str(rest),
            None => bare.extend([MARK_OPENING, piece]),
        }
    }
    bare
}

/// Controls other than ordinary layout, line and paragraph separators, and all that Unicode calls
/// default ignorable.
pub fn has_no_glyph(c: char) -> bool {
    if c.is_ascii() {
        return c.is_ascii_control() && c != '\n' && c != '\t';
    }
    matches!(c,
        '\u{80}'..='\u{9f}' | '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}'
        | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}'
        | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{3164}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
    )
}

fn find(text: &str) -> impl Iterator<Item = (usize, char)> {
    unusual_characters(text).filter(|&(offset, c)| {
        has_no_glyph(c)
            && !shapes_its_neighbours(&text[..offset], c, &text[offset + c.len_utf8()..])
    })
}

/// Each character that is not printable ASCII, with its offset. Whole diffs pass through here, so
/// the rest is skipped as bytes, without decoding.
fn unusual_characters(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut searched_to = 0;
    iter::from_fn(move || {
        let rest = &text.as_bytes()[searched_to..];
        let offset = searched_to + rest.iter().position(|byte| !matches!(byte, b' '..=b'~'))?;
        let c = text[offset..].chars().next()?;
        searched_to = offset + c.len_utf8();
        Some((offset, c))
    })
}

/// Emoji, Persian, Indic scripts and Japanese names are spelled with joiners and selectors. There
/// a single one shows in how its neighbours are drawn.
fn shapes_its_neighbours(before: &str, c: char, after: &str) -> bool {
    let can_be_shaped = |c: char| !c.is_ascii() && !has_no_glyph(c);
    match c {
        '\u{200c}' | '\u{200d}' => {
            let before = before.strip_suffix(EMOJI_STYLE).unwrap_or(before);
            before.ends_with(can_be_shaped) && after.starts_with(can_be_shaped)
        }
        EMOJI_STYLE if after.starts_with(KEYCAP) => true,
        '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' => before.ends_with(can_be_shaped),
        _ => false,
    }
}

fn push_mark(text: &mut String, c: char) {
    write!(text, "{MARK_OPENING}{:04X}{MARK_CLOSING}", u32::from(c))
        .expect("a string takes any text");
}

fn replace(
    text: &str,
    found: impl Iterator<Item = (usize, char)>,
    push_replacement: fn(&mut String, char),
) -> Cow<'_, str> {
    let mut replaced = String::new();
    let mut copied_to = 0;
    for (offset, c) in found {
        replaced.push_str(&text[copied_to..offset]);
        push_replacement(&mut replaced, c);
        copied_to = offset + c.len_utf8();
    }
    if copied_to == 0 {
        return Cow::Borrowed(text);
    }
    Cow::Owned(replaced + &text[copied_to..])
}
