//! Text from outside, and the only ways that it may leave: fenced, sanitised, or safe for a
//! terminal, a log or a shell.

pub mod changes;
pub mod invisible;
pub mod markdown;
pub mod sanitize;
pub mod secrets;
mod untrusted;

use std::{borrow::Cow, hash::Hasher};

use self::secrets::redact_shapes;
pub use self::untrusted::Untrusted;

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

/// Text without secrets that can neither steer a terminal nor become a workflow command.
pub fn printable(text: &str) -> String {
    let text = normalized(text);
    without_commands(&invisible::reveal(&redact_shapes(&text)))
}

/// The same for a post, which must mention nobody if someone pastes it.
pub fn printable_markdown(post: &str) -> String {
    without_commands(&invisible::reveal_in_markdown(&redact_shapes(post)))
}

/// JSON that has the same value, and steers neither. No line of JSON starts with `::`.
pub fn printable_json(json: &str) -> String {
    invisible::escape_in_json(json).replace("##[", r"##\u005b")
}

/// Breaks `::name::` at the start of a line and `##[name]` anywhere, which the Actions runner would
/// obey.
/// <https://github.com/actions/runner/blob/v2.336.0/src/Runner.Common/ActionCommand.cs>
pub fn without_commands(text: &str) -> String {
    let text = text.replace("##[", &format!("##{ZERO_WIDTH_SPACE}["));
    let broken_colons = format!(":{ZERO_WIDTH_SPACE}:");

    let mut safe = String::with_capacity(text.len());
    // To the runner, a carriage return starts a line too.
    for line in text.split_inclusive(['\n', '\r']) {
        if line.trim_start().starts_with("::") {
            safe.push_str(&line.replacen("::", &broken_colons, 1));
        } else {
            safe.push_str(line);
        }
    }
    safe
}

/// In quotes, unless it needs none.
pub fn shell_word(text: &str) -> Cow<'_, str> {
    let is_plain = |c: char| c.is_alphanumeric() || "@%+=:,./-_".contains(c);
    if !text.is_empty() && text.chars().all(is_plain) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(format!("'{}'", text.replace('\'', r"'\''")))
}
