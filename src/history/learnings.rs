//! `.github/pavo-learnings.md`: rules that people asked Pavo to remember.

use std::collections::HashSet;

use crate::{
    limits,
    text::{Untrusted, clip, normalized, secrets::redact_shapes, squeeze},
};

pub const PATH: &str = ".github/pavo-learnings.md";
pub const BRANCH: &str = "pavo/learnings";
const TITLE: &str = "# Pavo learnings";

/// Splits a file into entries. An entry runs to the next bullet, and text typed by hand is an entry too.
fn entries(file: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for line in normalized(file)
        .lines()
        .filter(|line| !line.trim().eq_ignore_ascii_case(TITLE))
    {
        match entries.last_mut() {
            Some(entry) if !line.starts_with("- ") => entry.extend(["\n", line]),
            _ => entries.push(line.to_owned()),
        }
    }
    entries
        .iter()
        .map(|entry| entry.trim().to_owned())
        .filter(|entry| !entry.is_empty())
        .collect()
}

/// What an entry says, without its date, spacing and letter case.
fn essence(entry: &str) -> String {
    let text = entry.trim_start_matches("- ");
    let dated = text
        .split_once("): ")
        .filter(|(stamp, _)| stamp.len() < 30 && stamp.contains(" (#"));
    squeeze(dated.map_or(text, |(_, text)| text))
        .to_lowercase()
        .trim_end_matches(['.', '。'])
        .to_owned()
}

/// The entries of all files, each once, and how many of the oldest were left out to stay within the limit.
pub fn merge(files: &[String]) -> (String, usize) {
    let mut seen = HashSet::new();
    let mut all: Vec<_> = files
        .iter()
        .flat_map(|file| entries(file))
        .filter(|entry| seen.insert(essence(entry)))
        .collect();
    all.reverse();
    let (mut kept, left_out) = crate::text::markdown::fit(all, limits::LEARNINGS_BYTES, str::len);
    kept.reverse();
    (kept.join("\n"), left_out)
}

/// A rule as it is stored: one line, so that it cannot pose as further entries.
pub fn rule(text: &Untrusted) -> String {
    let line = text.raw().split_whitespace().collect::<Vec<_>>().join(" ");
    clip(&redact_shapes(&line), limits::LEARNING_CHARS).replace("<!--", "&lt;!--")
}

pub fn contains(file: &str, rule: &str) -> bool {
    let rule = essence(rule);
    entries(file).iter().any(|entry| essence(entry) == rule)
}

/// The file with one more entry. All that it held stays as it was.
pub fn append(file: &str, rule: &str, now_ms: u64, pull: u32) -> String {
    let newline = if file.contains("\r\n") { "\r\n" } else { "\n" };
    let start = match file {
        _ if file.trim().is_empty() => format!("{TITLE}\n\n"),
        _ if file.ends_with('\n') => file.to_owned(),
        _ => format!("{file}{newline}"),
    };
    let date = time::OffsetDateTime::from_unix_timestamp((now_ms / 1000) as i64)
        .unwrap_or(time::OffsetDateTime::UNIX_EPOCH)
        .date();
    format!("{start}- {date} (#{pull}): {rule}{newline}")
}
