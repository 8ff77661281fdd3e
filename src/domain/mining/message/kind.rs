//! Whether a change calls itself a fix, and whether it is of a kind that can bring a defect.

use super::{
    cause,
    pattern::{Pattern, REAPPLIES, REVERT, pattern},
    title,
};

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
    let title = &*ADDS_A_TEST.replace_all(title::of(message), "");
    let names_a_failure = FAILURE.is_match(title);
    let repairs = names_a_failure
        || REPAIRS.is_match(title)
        || REVERT.is_match(title)
        || REPAIRS_BEYOND_ASCII.iter().any(|word| title.contains(word))
        || (!cause::blamed(message).is_empty() && GRIEVANCE.is_match(message));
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
