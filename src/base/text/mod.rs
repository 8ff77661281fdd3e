//! Text from outside, and the only ways that it may leave: fenced, sanitised or safe for a log.

pub mod invisible;
mod log;
pub mod markdown;
pub mod sanitize;
pub mod secrets;
pub mod shell;
mod untrusted;

use std::{borrow::Cow, hash::Hasher};

pub use self::{
    log::{printable, printable_json, printable_markdown, without_commands},
    untrusted::Untrusted,
};

/// Breaks up a mention or a workflow command without changing how it reads.
const ZERO_WIDTH_SPACE: char = '\u{200b}';
const BYTE_ORDER_MARK: char = '\u{feff}';

/// At most `chars` characters, and an ellipsis where more were cut.
pub fn clip(text: &str, chars: usize) -> Cow<'_, str> {
    // A character takes at least one byte, so a short text needs no counting.
    if text.len() <= chars {
        return Cow::Borrowed(text);
    }
    match text.char_indices().nth(chars) {
        Some((end, _)) => Cow::Owned(format!("{}…", &text[..end])),
        None => Cow::Borrowed(text),
    }
}

/// The length that GitHub's limits apply to, in UTF-16 units.
pub fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn without_bom(text: &str) -> &str {
    text.trim_start_matches(BYTE_ORDER_MARK)
}

/// A file's text without what depends on the editor that saved it: a byte order mark and `\r\n`.
pub fn normalized(text: &str) -> String {
    without_bom(text).replace("\r\n", "\n")
}

/// The bytes of whitespace that a line starts with.
pub fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Code without its whitespace and invisible characters, for comparing.
pub fn without_whitespace(code: &str) -> String {
    let is_blank = |c: char| c.is_whitespace() || invisible::has_no_glyph(c);
    code.chars().filter(|&c| !is_blank(c)).collect()
}

/// Pavo's own post as it was meant, without the breaks that keep it from mentioning anyone.
pub fn without_breaks(post: &str) -> String {
    post.replace(ZERO_WIDTH_SPACE, "")
}

/// Markers store these hashes, so the function can never change.
pub fn hash(parts: &[&str]) -> u64 {
    // UTF-8 never holds this byte, so `["ab", "c"]` and `["a", "bc"]` are different inputs.
    const END_OF_PART: u8 = 0xff;

    let mut hasher = fnv::FnvHasher::default();
    for part in parts {
        hasher.write(part.as_bytes());
        hasher.write_u8(END_OF_PART);
    }
    // A digest keeps only the low bits, which FNV mixes least.
    let hash = hasher.finish();
    hash ^ (hash >> 32)
}

/// A short name for some content: the last `digits` of its hash's 16 hex digits.
pub fn digest(parts: &[&str], digits: usize) -> String {
    let hex = format!("{:016x}", hash(parts));
    hex[hex.len() - digits..].to_owned()
}

/// "1 file", "2 files".
pub fn count(n: usize, noun: &str) -> String {
    let plural = if n == 1 { "" } else { "s" };
    format!("{n} {noun}{plural}")
}
