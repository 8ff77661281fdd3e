//! What a review says, and in which language.

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{
    answer::{Answer, claim, warning},
    api::review,
    conclusion::Plan,
    github::FIRST_ID,
    patch::{new_file, numbered_lines, one_line},
    pull_request::PullRequest,
    snapshot::Snapshot,
};

/// A review's body and then each comment, under a heading that says where it is.
fn transcript(plan: &Plan) -> String {
    let mut blocks = vec![plan.review.body.clone()];
    for comment in plan.review.comments.iter().chain(&plan.comments) {
        let heading = match comment.line {
            Some(line) => format!("### `{}:{line}`", comment.path),
            None => format!("### `{}`", comment.path),
        };
        blocks.push(heading);
        blocks.push(comment.body.clone());
    }
    blocks.push("### The summary comment".to_owned());
    blocks.extend(plan.summary.clone());
    blocks.join("\n\n")
}

/// All that is posted when the first pass finds four things and the author fixes the worst.
fn two_passes(language: &str) -> String {
    let critical = claim(json!({
        "severity": "critical",
        "body": "Totals go negative.",
        "suggestion": "fixed();",
        "fix_prompt": "Divide by 100.",
    }));
    let praise = claim(json!({
        "line": 2,
        "severity": "praise",
        "confidence": 10,
        "body": "Clear naming.",
    }));
    let outside_the_diff = claim(json!({
        "path": "caller.js",
        "body": "The caller passes no coupon.",
        "suggestion": "total(items, none);",
    }));
    let guess = claim(json!({ "line": 3, "confidence": 79, "body": "A guess." }));

    let mut lines = numbered_lines(5);
    let ignored = new_file("yarn.lock", &["x"]);
    let patch = new_file("a.js", &lines) + &ignored;
    let mut pull = PullRequest::open(&patch).with_input("language", language);
    let first = pull.review(&Answer::with([critical, praise, outside_the_diff, guess]));

    lines[0] = "fixed();".to_owned();
    pull.push(&new_file("a.js", &lines));
    let second = pull.review(&Answer::no_findings().calls_fixed(&[FIRST_ID]));

    format!(
        "{}\n\n======== next pass\n\n{}",
        transcript(&first.plan),
        transcript(&second.plan)
    )
}

#[test]
fn two_passes_in_english() {
    assert_snapshot!(two_passes("en"));
}

#[test]
fn two_passes_in_japanese() {
    assert_snapshot!(two_passes("ja"));
}

#[derive(Debug, PartialEq)]
enum Language {
    English,
    Japanese,
}

/// The language of Pavo's own wording under `language: auto`.
fn language_for(title: &'static str, description: &'static str) -> Language {
    let mut snapshot = Snapshot::of_patch(&one_line());
    snapshot.set_input("language", "auto");
    snapshot.change.title = title;
    snapshot.change.description = description;

    let conclusion = review(&snapshot, &Answer::with([warning()]));

    let body = conclusion.plan.review.body;
    if body.contains("Not approved") {
        Language::English
    } else if body.contains("承認していません") {
        Language::Japanese
    } else {
        panic!("In neither language: {body}");
    }
}

#[test]
fn a_japanese_title_outweighs_code_in_the_description() {
    let title = "fix: useEffect の依存配列を直す";
    let description =
        "```js\nconst someVeryLongEnglishCode = anotherVeryLongName(withArguments);\n```";

    assert_eq!(language_for(title, description), Language::Japanese);
}

#[test]
fn english_that_quotes_a_japanese_word_is_english() {
    let title = "Fix the label";
    let description = "The button should now say 保存する in the Japanese locale.";

    assert_eq!(language_for(title, description), Language::English);
}

#[test]
fn chinese_is_not_taken_for_japanese() {
    assert_eq!(language_for("修复登录问题", ""), Language::English);
}

#[test]
fn a_change_without_words_is_reviewed_in_english() {
    assert_eq!(language_for("", ""), Language::English);
}
