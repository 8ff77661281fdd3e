//! A wrapper that makes its holder choose a safe form before outside text is shown anywhere.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    clip, markdown, normalized, sanitize::sanitize, secrets::redact_shapes, units, without_breaks,
};
use crate::base::limits;

/// Text written by a person or a model. It has no `Display`, so it cannot slip into a `format!`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
        let text = normalized(&self.0);
        markdown::fence("text", &clip(text.trim(), chars))
    }

    /// For GitHub: whole Markdown blocks with no side effects.
    pub fn sanitized(&self) -> String {
        let safe = sanitize(&clip(&self.0, limits::TEXT_CHARS));
        if units(&safe) <= limits::SANITIZED_UNITS {
            return safe;
        }
        // Cutting the sanitised text could leave a fence or a tag open, so the original is cut.
        sanitize(&clip(&self.0, limits::HEAVILY_ESCAPED_CHARS))
    }

    /// For an item of a list: at most `chars` characters on one line, with no Markdown but code.
    pub fn inline(&self, chars: usize) -> String {
        let line = markdown::words_and_code(&self.clipped(chars).0);
        sanitize(&line).replace('\n', " ")
    }

    /// At most `chars` characters, without secrets.
    pub fn clipped(&self, chars: usize) -> Self {
        // Redacted first, because a secret that is cut short is no longer recognised.
        clip(redact_shapes(&self.0).trim(), chars).into()
    }

    /// For a marker: as it would read back if it were posted.
    pub fn as_if_posted(&self) -> Self {
        without_breaks(&self.sanitized()).into()
    }

    /// The opening words on one line, without Markdown or secrets.
    pub fn gist(&self, chars: usize) -> String {
        Self(markdown::plain(&self.0)).clipped(chars).0
    }
}

impl<T: Into<String>> From<T> for Untrusted {
    fn from(text: T) -> Self {
        Self(text.into())
    }
}
