//! Which findings count as said before.

use serde_json::{Value, json};

use crate::support::{
    answer::{Answer, claim},
    conclusion::{Fate, Reason},
    github::FIRST_ID,
    patch::{new_file, numbered_lines},
    pull_request::PullRequest,
};

const CODE: &str = "const label = user.profile.displayName;";
const NULL_PROFILE: &str =
    "`user.profile` is null for invited users, so reading `displayName` throws a TypeError.";
const REPEAT: Fate = Fate::Dropped(Reason::Repeat);

/// A file that has [`CODE`] on line 5, and again on line 35.
fn file_lines() -> Vec<String> {
    let mut lines = numbered_lines(40);
    for line in [5, 35] {
        lines[line - 1] = CODE.to_owned();
    }
    lines
}

/// A pull request whose first review raised a claim with these fields.
fn reviewed_with(fields: Value) -> PullRequest {
    let mut pull = PullRequest::open(&new_file("a.js", &file_lines()));
    pull.review(&Answer::with([claim(fields)]));
    pull
}

fn warned_of_a_null_profile_on_line_5() -> PullRequest {
    reviewed_with(json!({ "line": 5, "body": NULL_PROFILE }))
}

/// The author adds lines at the top of the file, and GitHub moves the threads down with their code.
fn push_lines_above(pull: &mut PullRequest, count: u32) {
    let mut lines = vec!["// above".to_owned(); count as usize];
    lines.extend(file_lines());
    pull.push(&new_file("a.js", &lines));
    for thread in &mut pull.github.threads {
        thread.line = thread.line.map(|line| line + count);
    }
}

/// What becomes of a claim with these fields in the next review.
fn review_again(pull: &mut PullRequest, fields: Value) -> Fate {
    let conclusion = pull.review(&Answer::with([claim(fields)]));
    conclusion.only_finding().fate
}

#[test]
fn a_rewording_on_the_same_code_is_a_repeat() {
    let mut pull = warned_of_a_null_profile_on_line_5();
    push_lines_above(&mut pull, 20);

    let reworded = "Invited users have no profile: it is null, and this access throws.";
    let fate = review_again(&mut pull, json!({ "line": 25, "body": reworded }));

    assert_eq!(fate, REPEAT);
}

#[test]
fn a_different_problem_on_the_same_line_is_posted() {
    let mut pull = warned_of_a_null_profile_on_line_5();

    let injection = "`user.profile.displayName` is put into the page unescaped, \
                     which lets a user inject a script.";
    let fate = review_again(&mut pull, json!({ "line": 5, "body": injection }));

    assert_eq!(fate, Fate::Inline);
}

#[test]
fn the_same_words_on_the_same_code_elsewhere_are_posted() {
    let mut pull = warned_of_a_null_profile_on_line_5();

    let fate = review_again(&mut pull, json!({ "line": 35, "body": NULL_PROFILE }));

    assert_eq!(fate, Fate::Inline);
}

#[test]
fn a_finding_follows_its_file_through_a_rename_and_the_passes_after() {
    let mut pull = PullRequest::open(&new_file("a.js", &numbered_lines(9)));
    pull.review(&Answer::with([claim(json!({ "body": NULL_PROFILE }))]));
    let under_the_new_name = json!({ "path": "b.js", "body": NULL_PROFILE });

    pull.push(&new_file("b.js", &numbered_lines(9)));
    assert_eq!(review_again(&mut pull, under_the_new_name.clone()), REPEAT);

    // Neither of the diffs that this pass compares has the old name.
    pull.push(&new_file("b.js", &numbered_lines(10)));
    assert_eq!(review_again(&mut pull, under_the_new_name), REPEAT);
}

#[test]
fn the_model_can_name_what_it_repeats() {
    let mut pull = warned_of_a_null_profile_on_line_5();

    let fate = review_again(&mut pull, json!({ "line": 20, "same_as": FIRST_ID }));

    assert_eq!(fate, REPEAT);
}

#[test]
fn naming_a_finding_that_does_not_exist_makes_no_repeat() {
    let mut pull = warned_of_a_null_profile_on_line_5();

    let fate = review_again(&mut pull, json!({ "line": 20, "same_as": "404" }));

    assert_eq!(fate, Fate::Inline);
}

#[test]
fn a_repeat_that_is_now_serious_opens_no_thread_but_counts() {
    let as_suggestion = json!({ "line": 5, "body": NULL_PROFILE, "severity": "suggestion" });
    let mut pull = reviewed_with(as_suggestion);

    let as_warning = json!({ "line": 5, "body": NULL_PROFILE, "severity": "warning" });
    let fate = review_again(&mut pull, as_warning);

    assert_eq!(fate, Fate::Folded(Reason::Escalated));
}

/// One problem, put in two ways.
struct Problem {
    name: &'static str,
    wording: &'static str,
    rewording: &'static str,
}

/// Model-written and model-labelled.
const JAPANESE_PROBLEMS: &[Problem] = &[
    Problem {
        name: "a null profile",
        wording: "招待中のユーザーは `profile` が null なので、ここで例外が発生します。",
        rewording: "招待されたユーザーでは `profile` が null になり、例外で落ちます。",
    },
    Problem {
        name: "script injection",
        wording: "表示名をエスケープせずに HTML へ埋め込んでいるため、スクリプトを注入できます。",
        rewording: "HTML への埋め込み前にエスケープがなく、表示名からスクリプト注入が可能です。",
    },
    Problem {
        name: "a query in a loop",
        wording: "ループ内で毎回クエリを発行しており、件数に比例して遅くなります。",
        rewording: "件数分のクエリがループで発行されるため遅いです。まとめて取得してください。",
    },
    Problem {
        name: "a race on the cache",
        wording: "ロックを取らずに共有キャッシュを更新しているため、並行リクエストで競合します。",
        rewording: "共有キャッシュの更新にロックがなく、同時リクエストで競合状態になります。",
    },
];

/// Every claim is on the same code, so only the words can tell them apart.
#[test]
fn japanese_rewordings_are_told_from_other_problems() {
    for earlier in JAPANESE_PROBLEMS {
        for later in JAPANESE_PROBLEMS {
            let mut pull = reviewed_with(json!({ "line": 5, "body": earlier.wording }));
            push_lines_above(&mut pull, 3);

            let fate = review_again(&mut pull, json!({ "line": 8, "body": later.rewording }));

            let is_same = earlier.name == later.name;
            let expected = if is_same { REPEAT } else { Fate::Inline };
            assert_eq!(fate, expected, "{} after {}", later.name, earlier.name);
        }
    }
}
