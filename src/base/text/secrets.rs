//! Redacts secrets. It never adds or removes a line, so a redacted diff still parses.

use std::{borrow::Cow, cmp::Reverse, sync::LazyLock};

use itertools::Itertools;
use regex::{Captures, Regex};
use serde_json::Value;

pub const REDACTED: &str = "(redacted secret)";

/// No real token is shorter, and replacing a common word would wreck the text.
const SHORTEST_TOKEN: usize = 8;

/// A well-known kind of token.
struct Shape {
    /// It starts with one of these,
    prefixes: &'static [&'static str],
    /// and goes on as this pattern says.
    rest: &'static str,
}

const TOKEN_SHAPES: &[Shape] = &[
    // GitHub
    Shape {
        prefixes: &["ghp_", "gho_", "ghu_", "ghs_", "ghr_"],
        rest: r"[A-Za-z0-9_]{20,}(?:\.[A-Za-z0-9_-]{8,})*",
    },
    Shape {
        prefixes: &["github_pat_"],
        rest: r"[A-Za-z0-9_]{20,}",
    },
    // Anthropic, OpenAI and GitLab
    Shape {
        prefixes: &["sk-ant-", "sk-proj-", "glpat-"],
        rest: r"[A-Za-z0-9_-]{20,}",
    },
    // AWS
    Shape {
        prefixes: &["AKIA", "ASIA"],
        rest: r"[A-Z0-9]{16}",
    },
    // Google
    Shape {
        prefixes: &["AIza"],
        rest: r"[A-Za-z0-9_-]{35}",
    },
    // Slack
    Shape {
        prefixes: &["xoxb-", "xoxp-", "xoxa-", "xoxs-"],
        rest: r"[A-Za-z0-9-]{10,}",
    },
    // npm
    Shape {
        prefixes: &["npm_"],
        rest: r"[A-Za-z0-9]{36}",
    },
    // Stripe
    Shape {
        prefixes: &["sk_live_", "rk_live_"],
        rest: r"[A-Za-z0-9]{16,}",
    },
    // A JSON Web Token
    Shape {
        prefixes: &["eyJ"],
        rest: r"[A-Za-z0-9_-]{8,}\.eyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9_-]{8,}",
    },
];

/// A token does not start inside a word, as `ghs_` does in `highs_by_day`. The last letter of an
/// escape, such as `\n` or `%3D`, is no word.
const BEFORE_A_TOKEN: &str = r"^|[^A-Za-z0-9]|\\[nrt]|%[0-9A-F]{2}";

/// No word of a name is this long, and the random part of a token is longer.
const LONGEST_WORD: usize = 16;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = |shape: &Shape| format!("(?:{}){}", shape.prefixes.join("|"), shape.rest);
    let tokens = TOKEN_SHAPES.iter().map(pattern).join("|");
    compile(&format!("({BEFORE_A_TOKEN})({tokens})"))
});

/// A private key from its `BEGIN` line to the dashes of its `END` line. Between them, it allows for
/// what surrounds a key's lines in a diff, a Markdown quote or a JSON string.
static PRIVATE_KEY: LazyLock<Regex> = LazyLock::new(|| {
    compile(r"-----BEGIN [A-Z ]*PRIVATE KEY-----(?:[ \t\r\n>\\:,A-Za-z0-9+/=]|-[^-])*")
});

/// One line of a key's base64. It cannot start with `+`, which may be the sign of a diff's line.
static KEY_LINE: LazyLock<Regex> = LazyLock::new(|| compile(r"[A-Za-z0-9][A-Za-z0-9+/=]{23,}"));

fn compile(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is a tested constant")
}

/// Replaces what looks like a well-known kind of secret.
pub fn redact_shapes(text: &str) -> Cow<'_, str> {
    if !may_hold_a_secret(text) {
        return Cow::Borrowed(text);
    }
    let without_tokens = TOKEN.replace_all(text, redact_token);
    match PRIVATE_KEY.replace_all(&without_tokens, redact_key_lines) {
        Cow::Owned(without_keys) => Cow::Owned(without_keys),
        Cow::Borrowed(_) => without_tokens,
    }
}

/// Every line of the log is redacted, and most runs meet no secret. This spares them compiling the
/// patterns, which takes longer than the rest of Pavo's start.
fn may_hold_a_secret(text: &str) -> bool {
    let mut prefixes = TOKEN_SHAPES.iter().flat_map(|shape| shape.prefixes);
    text.contains("PRIVATE KEY-----") || prefixes.any(|prefix| text.contains(prefix))
}

fn redact_token(found: &Captures) -> String {
    let is_word = |word: &str| {
        word.len() < LONGEST_WORD && word.chars().all(|letter| letter.is_ascii_lowercase())
    };
    let is_a_name = found[2].split(['_', '-', '.']).all(is_word);
    if is_a_name {
        found[0].to_owned()
    } else {
        format!("{}{REDACTED}", &found[1])
    }
}

/// A key is redacted line by line, so that the number of lines stays the same.
fn redact_key_lines(key: &Captures) -> String {
    KEY_LINE.replace_all(&key[0], REDACTED).into_owned()
}

/// Whether the text holds a secret, or the mark of one that was already redacted.
pub fn holds_secret(text: &str) -> bool {
    redact_shapes(text).contains(REDACTED)
}

/// Whether a text that the host has read is the file's bytes. Otherwise writing it back would
/// destroy those that were redacted, or are not UTF-8.
pub fn is_as_read(text: &str) -> bool {
    !text.contains(char::REPLACEMENT_CHARACTER) && !text.contains(REDACTED)
}

/// The run's own tokens, which are redacted whatever their shape.
#[derive(Clone, Debug, Default)]
pub struct Secrets(Vec<String>);

impl Secrets {
    pub fn new(tokens: &[String]) -> Self {
        let mut tokens: Vec<String> = tokens
            .iter()
            .map(|token| token.trim().to_owned())
            .filter(|token| token.len() >= SHORTEST_TOKEN)
            .collect();
        // The longest goes first: if it holds a shorter one, the rest of it would be left behind.
        tokens.sort_by_key(|token| Reverse(token.len()));
        Self(tokens)
    }

    pub fn redact(&self, text: &mut String) {
        for token in &self.0 {
            // `replace` would copy even a text that it does not change.
            if text.contains(token) {
                *text = text.replace(token, REDACTED);
            }
        }
    }
}

/// Applies `redact` to every string in a JSON value, other than the keys of objects.
pub fn redact_json(value: &mut Value, redact: &dyn Fn(&mut String)) {
    match value {
        Value::String(text) => redact(text),
        Value::Array(items) => {
            for item in items {
                redact_json(item, redact);
            }
        }
        Value::Object(fields) => {
            for field in fields.values_mut() {
                redact_json(field, redact);
            }
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
    }
}
