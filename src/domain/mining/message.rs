//! What a commit's message says: whether it is a fix, and which change it blames.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::Serialize;

/// What ties a fix to its culprit, from the most reliable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Link {
    /// The fix's message names it as the cause.
    Named,
    /// The fix reverts it.
    Reverted,
    /// It wrote the lines that the fix repaired.
    Traced,
}

/// How a message names another change.
#[derive(Clone, Copy)]
pub enum Reference<'a> {
    /// The start of its id.
    Commit(&'a str),
    Pull(u32),
}

const REFERENCE: &str = r"(?:(?:#|https://[!-~]+/pull/)(?<pull>\d{1,9})|(?:https://[!-~]+/commit/)?(?<commit>[0-9a-f]{7,64}))\b";

/// Such as `fix(parser)!: ` or `[fix] `.
static CONVENTIONAL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^\[?(?<kind>[a-z]+)(?:\([ -~]*?\))?(?:!?:|\]) "));
/// The kinds of conventional commit that leave the product as it is,
const UPKEEP: [&str; 9] = [
    "chore", "doc", "docs", "test", "tests", "ci", "style", "build", "release",
];
/// and those that change it without claiming to repair it.
const ADVANCES: [&str; 4] = ["feat", "feature", "refactor", "perf"];

static REPAIRS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\b(?:(?:bug|hot)?fix(?:e[sd]|ing)?|regression|crash(?:es)?|panic|deadlock|revert(?:s|ed)?)\b",
    )
});
const REPAIRS_IN_JAPANESE: [&str; 3] = ["修正", "バグ", "不具合"];

/// What is often called a fix, though the product did nothing wrong. The diff cannot show that.
static TIDIES: LazyLock<Regex> = LazyLock::new(|| {
    let words = [
        "typos?|spelling|grammar|wording|capitali[sz]ation|casing|nits?",
        "comments|docs?|documentation|docstrings?|rst",
        "lint(?:s|ers?|ing)?|eslint|clippy|mypy|pyright|flake8|ruff|deprecations?",
        "types|typings?|type (?:hints?|annotations?)|compil(?:e|ation) errors?",
        "tests?|flaky|ci|publish|deps|bump|rename|review feedback|merge conflicts?",
    ];
    let objects = "builds?|type|warnings?|formatting|style|merge|imports?|compilation";
    let fixes_one = format!(r"fix(?:e[sd])? (?:some |the |failing |broken )?(?:{objects})");
    pattern(&format!(
        r"\b(?:{}|{fixes_one})\b|\bfix\(type\)",
        words.join("|")
    ))
});
/// That does not make it a fix of a test.
static ADDS_A_TEST: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(?:add(?:s|ed)?|with)(?: \w+){0,2} tests?\b"));

static RELEASES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:(?:prepare )?(?:version|release) v?\d|bump )"));
static REVERT: LazyLock<Regex> = LazyLock::new(|| pattern(r"\brevert(?:s|ed)?\b"));
static GRIEVANCE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"\b(?:fix|bug|regress|break|broke|crash|panic|hang|leak|fail|caus|wrong|incorrect)")
});
/// Other reasons, such as "it fails", are as often about the tests or the timing.
static CLAIMS_A_REPAIR: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(?:fix|regress)|\b(?:close|resolve)[sd]?:? +(?:#|https:)"));
/// A revert that is itself reverted brings the change back, and repairs nothing.
static REAPPLIES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\brevert\b[ -~]*\brevert\b|\bre-?(?:apply|land|introduce)\b"));

static REVERTS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"\breverts? (?:commit |pr )?(?:[\w.-]+/[\w.-]+)?{REFERENCE}"
    ))
});
/// A revert's title that quotes another, with that one's number.
static QUOTES_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"\brevert\b[ -~]*\(#(?<pull>\d{1,9})\)"? \(#\d+\)$"#));
/// The title that git and GitHub give a revert.
static QUOTES_TITLE: LazyLock<Regex> = LazyLock::new(|| pattern(r#"\brevert[:,]? "((?u:.)+)""#));
static BLAMES: LazyLock<Regex> = LazyLock::new(|| {
    let harm = r"(?:regress(?:ed|ion)|introduced|caused|broken?)(?:\s+[\w.]+){0,4}?";
    pattern(&format!(
        r"(?:\b{harm}\s+(?:in|by|from|since|with)\s+(?:commit\s+|pr\s*)?|(?m:^)fixes: +){REFERENCE}"
    ))
});

/// The number that GitHub gives the title of a merged or squashed pull request.
static OWN_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^merge pull request #(\d{1,9})\b|\(#(\d{1,9})\)$"));

/// In any letter case.
fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?i-u){source}")).expect("the pattern is valid")
}

/// Its first line or, where a host has written that for a merge, the pull request's title below it.
pub fn title(message: &str) -> &str {
    let mut lines = message.lines().map(str::trim).filter(|it| !it.is_empty());
    let subject = lines.next().unwrap_or_default();
    match lines.next() {
        Some(below) if is_of_a_merge(subject) && !below.ends_with("Conflicts:") => below,
        _ => subject,
    }
}

fn is_of_a_merge(subject: &str) -> bool {
    let openings = ["Merge pull request ", "Merge branch ", "Merged in "];
    openings.iter().any(|opening| subject.starts_with(opening))
}

pub fn pull_number(message: &str) -> Option<u32> {
    let found = OWN_NUMBER.captures(message.lines().next()?.trim_end())?;
    found.get(1).or(found.get(2))?.as_str().parse().ok()
}

/// Whether it says that the commit repairs a defect of the product.
pub fn is_fix(message: &str) -> bool {
    let title = title(message);
    let repairs = REPAIRS.is_match(title)
        || REPAIRS_IN_JAPANESE.iter().any(|word| title.contains(word))
        || (BLAMES.is_match(message) && GRIEVANCE.is_match(message));
    repairs
        && !is_of_kind(title, &UPKEEP)
        && !is_of_kind(title, &ADVANCES)
        && !TIDIES.is_match(&ADDS_A_TEST.replace_all(title, ""))
        && !REAPPLIES.is_match(title)
}

/// Whether a change with this title can be blamed. A revert brings back code that is not its own.
pub fn can_bring_a_defect(title: &str) -> bool {
    !is_of_kind(title, &UPKEEP) && !RELEASES.is_match(title) && !REVERT.is_match(title)
}

/// Its title without the number of its pull request, as a later commit would quote it.
pub fn bare_title(title: &str) -> String {
    OWN_NUMBER.replace(title, "").trim().to_owned()
}

/// Whether its commit brings a reverted change back. `bare_title` is that change's, and `ids` are
/// the short ones of the change and of its revert.
pub fn brings_back(message: &str, bare_title: &str, ids: [&str; 2]) -> bool {
    let title = title(message);
    let has_same_title = title.contains(bare_title);
    let mentions_it = has_same_title || ids.iter().any(|id| message.contains(id));
    (has_same_title && !REVERT.is_match(title)) || (mentions_it && REAPPLIES.is_match(message))
}

/// Whether a revert says, in words of its own, that it repairs something. `bare_title` is that of
/// the reverted change.
pub fn gives_a_reason(message: &str, bare_title: &str) -> bool {
    CLAIMS_A_REPAIR.is_match(&message.replace(bare_title, ""))
}

fn is_of_kind(title: &str, kinds: &[&str]) -> bool {
    let found = CONVENTIONAL.captures(title);
    found.is_some_and(|found| kinds.contains(&&*found["kind"].to_lowercase()))
}

/// The changes that it reverts or, if there are none, those that it blames.
pub fn causes(message: &str) -> (Link, Vec<Reference<'_>>) {
    let quoted = QUOTES_NUMBER.captures(title(message));
    let reverted = quoted.into_iter().chain(REVERTS.captures_iter(message));
    let reverted: Vec<_> = reverted.filter_map(reference).collect();
    if !reverted.is_empty() {
        return (Link::Reverted, reverted);
    }
    let blamed = BLAMES.captures_iter(message).filter_map(reference);
    (Link::Named, blamed.collect())
}

/// The bare title of the change that it reverts, if it quotes one.
pub fn reverted_title(message: &str) -> Option<String> {
    Some(bare_title(&QUOTES_TITLE.captures(title(message))?[1]))
}

fn reference(found: Captures<'_>) -> Option<Reference<'_>> {
    match found.name("pull") {
        Some(number) => Some(Reference::Pull(number.as_str().parse().ok()?)),
        None => Some(Reference::Commit(found.name("commit")?.as_str())),
    }
}
