//! Redaction. It never adds or removes a line, so a redacted diff still parses.

use std::{borrow::Cow, sync::LazyLock};

use regex_lite::{Captures, Regex};
use serde_json::Value;

use crate::order::OrderBy;

pub const REDACTED: &str = "(redacted secret)";

/// Each shape with the prefixes that it starts with, so that ordinary text never builds or runs a regex.
const SHAPES: &[(&[&str], &str)] = &[
    (
        &["ghp_", "gho_", "ghu_", "ghs_", "ghr_"],
        r"[A-Za-z0-9_]{20,}(?:\.[A-Za-z0-9_-]{8,})*",
    ),
    (&["github_pat_"], r"[A-Za-z0-9_]{20,}"),
    (&["sk-ant-", "sk-proj-", "glpat-"], r"[A-Za-z0-9_-]{20,}"),
    (&["AKIA", "ASIA"], r"[A-Z0-9]{16}"),
    (&["AIza"], r"[A-Za-z0-9_-]{35}"),
    (&["xoxb-", "xoxp-", "xoxa-", "xoxs-"], r"[A-Za-z0-9-]{10,}"),
    (&["npm_"], r"[A-Za-z0-9]{36}"),
    (&["sk_live_", "rk_live_"], r"[A-Za-z0-9]{16,}"),
    (
        &["eyJ"],
        r"[A-Za-z0-9_-]{8,}\.eyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]{8,}",
    ),
];

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is a tested constant")
}

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let shapes: Vec<_> = SHAPES
        .iter()
        .map(|(starts, rest)| format!("(?:{}){rest}", starts.join("|")))
        .collect();
    regex(&shapes.join("|"))
});
static PRIVATE_KEY: LazyLock<Regex> = LazyLock::new(|| {
    regex(r"-----BEGIN [A-Z ]*PRIVATE KEY-----(?:[ \t\r\n>\\:,A-Za-z0-9+/=]|-[^-])*")
});
static KEY_LINE: LazyLock<Regex> = LazyLock::new(|| regex(r"[A-Za-z0-9][A-Za-z0-9+/=]{23,}"));

/// Replaces what looks like a well-known kind of secret.
pub fn redact_shapes(text: &str) -> Cow<'_, str> {
    let suspect = SHAPES
        .iter()
        .flat_map(|(starts, _)| *starts)
        .any(|start| text.contains(start));
    let text = if suspect {
        TOKEN.replace_all(text, REDACTED)
    } else {
        text.into()
    };
    if !text.contains("PRIVATE KEY-----") {
        return text;
    }
    let without_lines = |key: &Captures| KEY_LINE.replace_all(&key[0], REDACTED).into_owned();
    PRIVATE_KEY
        .replace_all(&text, without_lines)
        .into_owned()
        .into()
}

pub fn holds_secret(text: &str) -> bool {
    redact_shapes(text).contains(REDACTED)
}

/// The run's own tokens.
#[derive(Clone, Debug, Default)]
pub struct Secrets(Vec<String>);

impl Secrets {
    pub fn new(tokens: &[String]) -> Self {
        // No real token is this short, and replacing a common word would wreck the text.
        let mut tokens: Vec<_> = tokens
            .iter()
            .map(|t| t.trim().to_owned())
            .filter(|t| t.len() >= 8)
            .collect();
        tokens.order_by(|token| std::cmp::Reverse(token.len()));
        Self(tokens)
    }

    pub fn redact(&self, text: &mut String) {
        for token in &self.0 {
            if text.contains(token) {
                *text = text.replace(token, REDACTED);
            }
        }
    }
}

/// Applies `redact` to every string in a JSON value.
pub fn redact_json(value: &mut Value, redact: &dyn Fn(&mut String)) {
    match value {
        Value::String(text) => redact(text),
        Value::Array(items) => items.iter_mut().for_each(|item| redact_json(item, redact)),
        Value::Object(fields) => fields
            .values_mut()
            .for_each(|field| redact_json(field, redact)),
        _ => {}
    }
}
