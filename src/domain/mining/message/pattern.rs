//! The regular expressions with which messages are read.

use std::sync::LazyLock;

use regex::Regex;

pub type Pattern = LazyLock<Regex>;

pub static REVERT: Pattern = Pattern::new(|| pattern(r"\brevert(?:s|ed)?\b"));
/// A revert that is itself reverted brings the change back, and repairs nothing.
pub static REAPPLIES: Pattern =
    Pattern::new(|| pattern(r"\brevert\b[ -~]*\brevert\b|\bre-?(?:apply|land|introduce)\b"));

/// In any letter case.
pub fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?i-u){source}")).expect("the pattern is valid")
}
