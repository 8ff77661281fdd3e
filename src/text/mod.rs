//! Text from outside, and the only ways that it may leave: fenced, sanitised or made safe for a log.

pub mod markdown;
pub mod sanitize;
pub mod secrets;

use std::{borrow::Cow, hash::Hasher};

use serde::{Deserialize, Serialize};

/// Breaks up a mention or a workflow command without changing how it reads.
pub const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// Text written by a person or a model. It has no `Display`, so it cannot slip into a `format!`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(transparent)]
#[schemars(description = "Text written by a person or a model.")]
pub struct Untrusted(String);

impl Untrusted {
    /// For comparing and parsing, not for output.
    pub fn raw(&self) -> &str {
        &self.0
    }

    pub fn is_blank(&self) -> bool {
        self.0.trim().is_empty()
    }

    /// For a prompt: at most `chars` characters, in a fence that the text cannot close.
    pub fn fenced(&self, chars: usize) -> String {
        markdown::fence("text", &clip(self.0.trim(), chars))
    }

    /// For GitHub: whole Markdown blocks with no side effects.
    pub fn sanitized(&self) -> String {
        let safe = sanitize::sanitize(&clip(&self.0, crate::limits::TEXT_CHARS));
        // Escapes can multiply a text's length, and one text must leave room for the rest of a body.
        if units(&safe) > 2 * crate::limits::TEXT_CHARS {
            return sanitize::sanitize(&clip(&self.0, crate::limits::TEXT_CHARS / 4));
        }
        safe
    }

    /// The opening words on one line, without Markdown or secrets.
    pub fn gist(&self, chars: usize) -> String {
        clip(&secrets::redact_shapes(&markdown::plain(&self.0)), chars).into_owned()
    }
}

impl<T: Into<String>> From<T> for Untrusted {
    fn from(text: T) -> Self {
        Self(text.into())
    }
}

/// At most `chars` characters, and an ellipsis where more were cut.
pub fn clip(text: &str, chars: usize) -> Cow<'_, str> {
    if text.len() <= chars {
        return text.into();
    }
    text.char_indices()
        .nth(chars)
        .map_or(text.into(), |(end, _)| format!("{}…", &text[..end]).into())
}

/// The length that GitHub's limits apply to.
pub fn units(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// A file as people save it, with the differences that do not matter removed.
pub fn normalized(text: &str) -> String {
    without_bom(text).replace("\r\n", "\n")
}

/// Code without its whitespace, for comparing.
pub fn squeeze(code: &str) -> String {
    code.chars()
        .filter(|&c| !c.is_whitespace() && !matches!(c, ZERO_WIDTH_SPACE | '\u{feff}'))
        .collect()
}

/// Markers store these hashes, so the function can never change.
pub fn hash(parts: &[&str]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    for part in parts {
        hasher.write(part.as_bytes());
        hasher.write_u8(0xff);
    }
    hasher.finish() ^ (hasher.finish() >> 32)
}

/// A short name for some content, of up to 16 hex digits.
pub fn digest(parts: &[&str], digits: usize) -> String {
    format!("{:016x}", hash(parts)).split_off(16 - digits)
}

/// Text that can neither steer a terminal nor become a workflow command.
pub fn printable(text: &str) -> String {
    let visible = |c: char| {
        if c.is_control() && !matches!(c, '\n' | '\t') {
            '\u{fffd}'
        } else {
            c
        }
    };
    without_commands(
        &secrets::redact_shapes(&normalized(text))
            .chars()
            .map(visible)
            .collect::<String>(),
    )
}

/// Breaks `::name::` at the start of a line and `##[name]` anywhere, which the Actions runner would obey.
pub fn without_commands(text: &str) -> String {
    let broken = text.replace("##[", "##\u{200b}[");
    let lines = broken.split_inclusive(['\n', '\r']);
    lines
        .map(|line| {
            if line.trim_start().starts_with("::") {
                line.replacen("::", ":\u{200b}:", 1).into()
            } else {
                Cow::from(line)
            }
        })
        .collect()
}

/// "1 file", "2 files".
pub fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}
