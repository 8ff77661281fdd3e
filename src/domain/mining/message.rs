//! What a commit's message says: its title, whether it calls itself a fix or can bring a defect,
//! and which other change it blames, reverts or brings back.

use std::sync::LazyLock;

use regex::{Captures, Regex};

type Pattern = LazyLock<Regex>;

static REVERT: Pattern = Pattern::new(|| pattern(r"\brevert(?:s|ed)?\b"));
/// A revert that is itself reverted brings the change back, and repairs nothing.
static REAPPLIES: Pattern =
    Pattern::new(|| pattern(r"\brevert\b[ -~]*\brevert\b|\bre-?(?:apply|land|introduce)\b"));

/// The number that GitHub gives the title of a merged or squashed pull request.
static OWN_NUMBER: Pattern =
    Pattern::new(|| pattern(r"^merge pull request #(\d{1,9})\b|\(#(\d{1,9})\)$"));

/// What git writes for `git pull`, and for the merge of a branch that lasts.
static CATCHES_UP: Pattern = Pattern::new(|| {
    let lasting = "(?:[!-~]+/)?(?:main|master|trunk|develop|stable)";
    pattern(&format!(
        "^merge (?:remote-tracking )?branch '(?:{lasting}'|[!-~]+' of )"
    ))
});

/// Such as `fix(parser)!: ` or `[fix] `.
static CONVENTIONAL: Pattern =
    Pattern::new(|| pattern(r"^\[?(?<kind>[a-z]+)(?:\([ -~]*?\))?(?:!?:|\]) "));
/// The kinds of conventional commit that leave the product as it is,
const UPKEEP: [&str; 9] = [
    "chore", "doc", "docs", "test", "tests", "ci", "style", "build", "release",
];
/// and those that change it without claiming to repair it.
const ADVANCES: [&str; 4] = ["feat", "feature", "refactor", "perf"];
static RELEASES: Pattern =
    Pattern::new(|| pattern(r"^(?:(?:prepare )?(?:version|release) v?\d|bump )"));

static REPAIRS: Pattern = Pattern::new(|| {
    // Elsewhere, these are said of features too, as in "a fixed price".
    let opening =
        r"(?:^|[:,.;\]] +|\band )(?:fixed|(?:correct|prevent|repair|resolve)(?:s|d|ed)?) ";
    pattern(&format!(
        r"\b(?:(?:bug|hot)?fix(?:es|ing)?|bug)\b|{opening}"
    ))
});
const REPAIRS_BEYOND_ASCII: [&str; 4] = ["🐛", "修正", "バグ", "不具合"];
/// No tidying, whatever else the title speaks of.
static FAILURE: Pattern =
    Pattern::new(|| pattern(r"\b(?:regression|crash(?:es)?|panic|deadlock)\b"));
/// Without one of these, "this was introduced in" is as likely said of a feature.
static GRIEVANCE: Pattern = Pattern::new(|| {
    pattern(r"\b(?:fix|bug|regress|break|broke|crash|panic|hang|leak|fail|caus|wrong|incorrect)")
});

/// In any letter case.
fn pattern(source: &str) -> Regex {
    Regex::new(&format!("(?i-u){source}")).expect("the pattern is valid")
}

/// A message's first line or, where a host has written that for a merge, the pull request's title
/// below it.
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

/// Whether a merge only joins two copies of one line of work, so that nobody reviewed it.
pub fn catches_up(message: &str) -> bool {
    CATCHES_UP.is_match(message)
}

/// Without the number of its pull request, as a later commit would quote it.
pub fn bare_title(title: &str) -> String {
    OWN_NUMBER.replace(title, "").trim().to_owned()
}

pub fn pull_number(message: &str) -> Option<u32> {
    let found = OWN_NUMBER.captures(message.lines().next()?.trim_end())?;
    found.get(1).or(found.get(2))?.as_str().parse().ok()
}

/// What is often called a fix, though the product did nothing wrong. The diff cannot show that.
static TIDIES: Pattern = Pattern::new(|| {
    let anywhere = [
        "typos?|spelling|grammar|wording|capitali[sz]ation|casing|nits?",
        "(?:review|pr) comments|docs?|documentation|docstrings?|rst",
        "lint(?:s|ers?|ing)?|eslint|clippy|mypy|pyright|flake8|ruff|deprecations?",
        "types|typings?|type (?:hints?|annotations?)|compil(?:e|ation) errors?",
        "tests?|flaky|ci|publish|deps|bump|rename|review feedback|merge conflicts?",
    ]
    .join("|");
    let objects = "builds?|type|warnings?|formatting|style|merge|imports|compilation";
    let fixes_one = format!(r"fix(?:e[sd])? (?:some |the |failing |broken )?(?:{objects})");
    pattern(&format!(r"\b(?:{anywhere}|{fixes_one})\b|\bfix\(type\)"))
});
/// That makes it neither a fix nor the fix of a test.
static ADDS_A_TEST: Pattern =
    Pattern::new(|| pattern(r"\b(?:add(?:s|ed)?|with)(?: \w+){0,2} tests?\b"));

/// Whether a message says that its commit repairs a defect of the product.
pub fn is_fix(message: &str) -> bool {
    let title = &*ADDS_A_TEST.replace_all(title(message), "");
    let names_a_failure = FAILURE.is_match(title);
    let repairs = names_a_failure
        || REPAIRS.is_match(title)
        || REVERT.is_match(title)
        || REPAIRS_BEYOND_ASCII.iter().any(|word| title.contains(word))
        || (!blamed(message).is_empty() && GRIEVANCE.is_match(message));
    let only_tidies = TIDIES.is_match(title) && !names_a_failure;
    let is_another_kind = is_among(title, &UPKEEP) || is_among(title, &ADVANCES);
    repairs && !only_tidies && !is_another_kind && !REAPPLIES.is_match(title)
}

/// A revert cannot, since the code that it brings back is not its own.
pub fn can_bring_a_defect(title: &str) -> bool {
    !is_among(title, &UPKEEP) && !RELEASES.is_match(title) && !REVERT.is_match(title)
}

fn is_among(title: &str, kinds: &[&str]) -> bool {
    let found = CONVENTIONAL.captures(title);
    found.is_some_and(|found| kinds.contains(&&*found["kind"].to_lowercase()))
}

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
    let quoted = QUOTES_NUMBER.captures(title(message));
    let found = quoted.into_iter().chain(REVERTS.captures_iter(message));
    found.filter_map(reference).collect()
}

/// The bare title of the change that a message reverts, if it quotes one.
pub fn reverted_title(message: &str) -> Option<String> {
    let quoted = QUOTES_TITLE.captures(title(message))?;
    Some(bare_title(&quoted[1]))
}

/// Whether a revert says so in words of its own. `bare_title` is that of the reverted change.
pub fn claims_a_repair(message: &str, bare_title: &str) -> bool {
    CLAIMS_A_REPAIR.is_match(&message.replace(bare_title, ""))
}

/// Whether a commit brings a reverted change back. `bare_title` is that change's, and `ids` are the
/// short ones of the change and of its revert.
pub fn brings_back(message: &str, bare_title: &str, ids: [&str; 2]) -> bool {
    let title = title(message);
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
