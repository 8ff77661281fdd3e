//! `.github/pavo-learnings.md`: the rules that people asked Pavo to remember, and their reasons for
//! dismissing findings. People may edit the file by hand.
//!
//! ```text
//! - 2026-01-31 (#7): A rule. It runs to the next line that starts with `- `.
//! - 2026-02-01 (#8, dismissed in "src/cart.js"): A reason. Only indented lines go on with it.
//! ```
//!
//! A rule instructs every review. A reason is only data, for the reviews of its file, so it is kept
//! apart from the rules wherever they count.

use itertools::Itertools;

use super::diff::render::quoted;
use crate::base::{
    date,
    error::Result,
    limits,
    text::{
        Untrusted, clip, invisible::reveal, markdown::fit, normalized, secrets::redact_shapes,
        without_bom, without_whitespace,
    },
};

pub const PATH: &str = ".github/pavo-learnings.md";
pub const BRANCH: &str = "pavo/learnings";

const TITLE: &str = "# Pavo learnings";
const BULLET: &str = "- ";
/// A date and a pull request's number are shorter than this. Anything longer is part of the rule.
const STAMP_BYTES: usize = 30;
const BEFORE_DISMISSED_PATH: &str = ", dismissed in ";

/// What is to be saved.
pub enum Lesson {
    /// As [`rule`] gives it.
    Rule(String),
    Dismissals(Vec<Dismissal>),
}

/// Why a person holds that a finding in the file at `path` was wrong. It has none of the model's
/// words, which the text of a pull request may have steered.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dismissal {
    pub path: String,
    pub reason: String,
}

/// What an error calls the file on [`BRANCH`], since the default branch may have one too.
pub fn name_on_branch() -> String {
    format!("{PATH} on the branch {BRANCH}")
}

/// The rules of all files, each once, and how many of the oldest were left out to stay within the
/// limit.
pub fn merge(files: &[String]) -> (String, usize) {
    let mut newest_first: Vec<String> = files
        .iter()
        .flat_map(|file| rules(file))
        .unique_by(|entry| comparable(entry))
        .collect();
    newest_first.reverse();
    let (kept, left_out) = fit(newest_first, limits::LEARNINGS_BYTES, str::len);
    (kept.iter().rev().join("\n"), left_out)
}

/// The dismissals of all files, each once, the newest first.
pub fn dismissals(files: &[String]) -> impl Iterator<Item = Dismissal> {
    let all: Vec<_> = files.iter().flat_map(|file| dismissals_in(file)).collect();
    all.into_iter().rev().unique()
}

/// A rule, or a reason, as it is stored.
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

/// Whether the file already has `rule`.
pub fn contains(file: &str, rule: &str) -> bool {
    let rule = comparable(rule);
    rules(file).iter().any(|entry| comparable(entry) == rule)
}

impl Lesson {
    /// The file with this lesson of the pull request `pull`. `None` if it has all of it already.
    ///
    /// All that the file held stays as it was, but for the oldest dismissals if there is no room.
    pub fn added_to(&self, file: &str, now_ms: u64, pull: u32) -> Result<Option<String>> {
        let stamp = format!("{BULLET}{} (#{pull}", date::day(now_ms));
        let entries: Vec<_> = match self {
            Self::Rule(rule) if contains(file, rule) => Vec::new(),
            Self::Rule(rule) => vec![format!("{stamp}): {rule}")],
            Self::Dismissals(dismissals) => {
                let known: Vec<_> = dismissals_in(file).collect();
                let new = dismissals.iter().filter(|it| !known.contains(it));
                new.map(|dismissal| dismissal.line(&stamp)).collect()
            }
        };
        if entries.is_empty() {
            return Ok(None);
        }

        let excess = append(file, &entries)
            .len()
            .saturating_sub(limits::LEARNINGS_BYTES);
        let file = append(&without_oldest_dismissals(file, excess), &entries);
        check_size(file.len())?;
        Ok(Some(file))
    }
}

/// Fails for a file of more `bytes` than Pavo saves.
pub fn check_size(bytes: usize) -> Result<()> {
    limits::within(PATH, bytes, limits::LEARNINGS_BYTES, "Remove some entries.")
}

fn append(file: &str, entries: &[String]) -> String {
    let newline = if file.contains("\r\n") { "\r\n" } else { "\n" };
    let start = if file.trim().is_empty() {
        format!("{TITLE}\n\n")
    } else if file.ends_with('\n') {
        file.to_owned()
    } else {
        format!("{file}{newline}")
    };
    format!("{start}{}{newline}", entries.join(newline))
}

/// Without as many as take up `bytes`, or without all if they take up less.
fn without_oldest_dismissals(file: &str, mut bytes: usize) -> String {
    let stays = |line: &String| {
        let gives_way = bytes > 0 && is_dismissal(line);
        if gives_way {
            bytes = bytes.saturating_sub(line.len());
        }
        !gives_way
    };
    lines(file).filter(stays).collect()
}

/// With their line ends. A dismissal that someone has wrapped is one, so that no piece of it is
/// taken for a rule.
fn lines(file: &str) -> impl Iterator<Item = String> {
    let lines = file.split_inclusive('\n').map(str::to_owned);
    lines.coalesce(|line, next| {
        if next.starts_with([' ', '\t']) && is_dismissal(&line) && !is_dismissal(&next) {
            Ok(line + &next)
        } else {
            Err((line, next))
        }
    })
}

fn dismissals_in(file: &str) -> impl Iterator<Item = Dismissal> {
    lines(file).filter_map(|line| {
        let (path, reason) = path_and_reason(&line)?;
        let reason = reason.split_whitespace().join(" ");
        Some(Dismissal { path, reason })
    })
}

fn is_dismissal(line: &str) -> bool {
    path_and_reason(line).is_some()
}

/// Reads what [`Dismissal::line`] writes. An editor may have changed its bullet.
fn path_and_reason(line: &str) -> Option<(String, &str)> {
    let entry = without_bom(line)
        .trim_start()
        .strip_prefix(['-', '*', '+'])?;
    let (stamp, rest) = entry.split_once(BEFORE_DISMISSED_PATH)?;
    if !opens_a_stamp(stamp) || stamp.contains(')') {
        return None;
    }
    let mut json = serde_json::Deserializer::from_str(rest).into_iter();
    let path = json.next()?.ok()?;
    Some((path, rest[json.byte_offset()..].strip_prefix("):")?))
}

impl Dismissal {
    /// Its path stands inside the stamp, where no rule can put one. Anyone can choose a file's
    /// name, so that is a JSON string in which nothing hides.
    fn line(&self, opened_stamp: &str) -> String {
        let path = quoted(&self.path).replace('<', "\\u003c");
        format!(
            "{opened_stamp}{BEFORE_DISMISSED_PATH}{path}): {}",
            self.reason
        )
    }
}

/// Splits a file into rules. One runs to the next bullet, and text typed by hand before the first
/// bullet is a rule too.
fn rules(file: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    let rules: String = lines(file).filter(|line| !is_dismissal(line)).collect();
    for line in normalized(&rules).lines() {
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
    if opens_a_stamp(start) { rule } else { entry }
}

fn opens_a_stamp(text: &str) -> bool {
    text.len() < STAMP_BYTES && text.contains(" (#")
}
