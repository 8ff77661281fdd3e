//! The earlier changes that a message blames, reverts or brings back.

use regex::Captures;

use super::{
    pattern::{Pattern, REAPPLIES, REVERT, pattern},
    title,
};

/// How a message names another change.
#[derive(Clone, Copy)]
pub enum Reference<'a> {
    /// The start of its id.
    Commit(&'a str),
    Pull(u32),
}

const PULL: &str = r"(?:#|https://[!-~]+/pull/)(?<pull>\d{1,9})";
const COMMIT: &str = r"(?:https://[!-~]+/commit/)?(?<commit>[0-9a-f]{7,64})";

/// Such as "regression from #12", or the trailer `Fixes: a1b2c3d`.
static BLAMES: Pattern = Pattern::new(|| {
    // A helper or an option is introduced too.
    let defect = r"(?m:^)|\b(?:bug|issue|problem|error|defect|leak|crash|this|it)\s+";
    let introduced = format!(r"(?:{defect})(?:was\s+)?(?:very\s+)?(?:\w+ly\s+)?introduced");
    let harm = format!(r"\b(?:regress(?:ed|ion)|caused|broken?)|{introduced}");
    let denial = r"(?<denial>\b(?:not|\w+n't)\s+(?:a\s+)?)?";
    let leads_on = r"(?:\s+[\w.]+){0,4}?\s+(?:in|by|from|since|with)\s+(?:commit\s+|pr\s*)?";
    pattern(&format!(
        r"(?:{denial}(?:{harm}){leads_on}|(?m:^)fixes: +)(?:{PULL}|{COMMIT})\b"
    ))
});
static REVERTS: Pattern = Pattern::new(|| {
    let repository = r"[\w.-]+/[\w.-]+";
    pattern(&format!(
        r"\breverts? (?:commit |pr )?(?:{repository})?(?:{PULL}|{COMMIT})\b"
    ))
});
/// A revert's title that quotes another, with that one's number.
static QUOTES_NUMBER: Pattern =
    Pattern::new(|| pattern(r#"\brevert\b[ -~]*\(#(?<pull>\d{1,9})\)"? \(#\d+\)$"#));
/// The title that git and GitHub give a revert.
static QUOTES_TITLE: Pattern = Pattern::new(|| pattern(r#"\brevert[:,]? "((?u:.)+)""#));
/// A revert's other reasons, such as "it fails", are as often about the tests or the timing.
static CLAIMS_A_REPAIR: Pattern =
    Pattern::new(|| pattern(r"\b(?:fix|regress)|\b(?:close|resolve)[sd]?:? +(?:#|https:)"));

pub fn blamed(message: &str) -> Vec<Reference<'_>> {
    let found = BLAMES.captures_iter(message);
    let affirmed = found.filter(|found| found.name("denial").is_none());
    affirmed.filter_map(reference).collect()
}

pub fn reverted(message: &str) -> Vec<Reference<'_>> {
    let quoted = QUOTES_NUMBER.captures(title::of(message));
    let found = quoted.into_iter().chain(REVERTS.captures_iter(message));
    found.filter_map(reference).collect()
}

/// The bare title of the change that a message reverts, if it quotes one.
pub fn reverted_title(message: &str) -> Option<String> {
    let quoted = QUOTES_TITLE.captures(title::of(message))?;
    Some(title::bare(&quoted[1]))
}

/// Whether a revert says so in words of its own. `bare_title` is that of the reverted change.
pub fn claims_a_repair(message: &str, bare_title: &str) -> bool {
    CLAIMS_A_REPAIR.is_match(&message.replace(bare_title, ""))
}

/// Whether a commit brings a reverted change back. `bare_title` is that change's, and `ids` are the
/// short ones of the change and of its revert.
pub fn brings_back(message: &str, bare_title: &str, ids: [&str; 2]) -> bool {
    let title = title::of(message);
    let has_same_title = title.contains(bare_title);
    let mentions_it = has_same_title || ids.iter().any(|id| message.contains(id));
    (has_same_title && !REVERT.is_match(title)) || (mentions_it && REAPPLIES.is_match(message))
}

fn reference(found: Captures<'_>) -> Option<Reference<'_>> {
    match found.name("pull") {
        Some(number) => Some(Reference::Pull(number.as_str().parse().ok()?)),
        None => Some(Reference::Commit(found.name("commit")?.as_str())),
    }
}
