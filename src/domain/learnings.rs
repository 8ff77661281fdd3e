//! `.github/pavo-learnings.md`: rules that people asked Pavo to remember.
//!
//! Pavo writes an entry as `- 2026-01-31 (#7): The rule.`, and people may edit the file by hand.
//! An entry runs to the next line that starts with `- `.

use itertools::Itertools;

use crate::base::{
    date, limits,
    text::{
        Untrusted, clip, invisible::reveal, markdown::fit, normalized, secrets::redact_shapes,
        without_whitespace,
    },
};

pub const PATH: &str = ".github/pavo-learnings.md";
pub const BRANCH: &str = "pavo/learnings";

const TITLE: &str = "# Pavo learnings";
const BULLET: &str = "- ";
/// A date and a pull request's number are shorter than this. Anything longer is part of the rule.
const STAMP_BYTES: usize = 30;

/// What an error calls the file on [`BRANCH`], since the default branch may have one too.
pub fn name_on_branch() -> String {
    format!("{PATH} on the branch {BRANCH}")
}

/// The entries of all files, each once, and how many of the oldest were left out to stay within the
/// limit.
pub fn merge(files: &[String]) -> (String, usize) {
    let mut newest_first: Vec<String> = files
        .iter()
        .flat_map(|file| entries(file))
        .unique_by(|entry| comparable(entry))
        .collect();
    newest_first.reverse();
    let (kept, left_out) = fit(newest_first, limits::LEARNINGS_BYTES, str::len);
    (kept.iter().rev().join("\n"), left_out)
}

/// A rule as it is stored.
pub fn rule(text: &Untrusted) -> String {
    let line = on_one_line(text);
    let redacted = redact_shapes(&line);
    let redacted = reveal(&redacted);
    // A comment would hide the rule from the people who read the file, but not from the model.
    clip(&redacted, limits::LEARNING_CHARS).replace("<!--", "&lt;!--")
}

/// Whether [`rule`] would have to cut it.
pub fn is_too_long(text: &Untrusted) -> bool {
    on_one_line(text).chars().count() > limits::LEARNING_CHARS
}

/// So that it cannot pose as further entries.
fn on_one_line(text: &Untrusted) -> String {
    text.raw().split_whitespace().join(" ")
}

/// Whether an entry of the file already says `rule`.
pub fn contains(file: &str, rule: &str) -> bool {
    let rule = comparable(rule);
    entries(file).iter().any(|entry| comparable(entry) == rule)
}

/// The file with one more entry. All that it held stays as it was.
pub fn append(file: &str, rule: &str, now_ms: u64, pull: u32) -> String {
    let newline = if file.contains("\r\n") { "\r\n" } else { "\n" };
    let start = if file.trim().is_empty() {
        format!("{TITLE}\n\n")
    } else if file.ends_with('\n') {
        file.to_owned()
    } else {
        format!("{file}{newline}")
    };
    let date = date::day(now_ms);
    format!("{start}{BULLET}{date} (#{pull}): {rule}{newline}")
}

/// Splits a file into entries. An entry runs to the next bullet, and text typed by hand before the
/// first bullet is an entry too.
fn entries(file: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for line in normalized(file).lines() {
        if line.trim().eq_ignore_ascii_case(TITLE) {
            continue;
        }
        match entries.last_mut() {
            Some(entry) if !line.starts_with(BULLET) => entry.extend(["\n", line]),
            _ => entries.push(line.to_owned()),
        }
    }
    entries
        .iter()
        .map(|entry| entry.trim().to_owned())
        .filter(|entry| !entry.is_empty())
        .collect()
}

/// What an entry says, without its stamp, spacing, letter case and final full stop.
fn comparable(entry: &str) -> String {
    let rule = without_stamp(entry.trim_start_matches(BULLET));
    let rule = without_whitespace(rule).to_lowercase();
    rule.trim_end_matches(['.', '。']).to_owned()
}

/// Removes a leading `2026-01-31 (#7): `.
fn without_stamp(entry: &str) -> &str {
    let Some((start, rule)) = entry.split_once("): ") else {
        return entry;
    };
    let is_stamp = start.len() < STAMP_BYTES && start.contains(" (#");
    if is_stamp { rule } else { entry }
}
