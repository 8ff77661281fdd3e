//! Which findings count as said before.

use pavo::screen::{Fate, Reason};
use serde_json::{Value, json};

use crate::support::{Conversation, added, answer, claim, numbered};

const CODE: &str = "const label = user.profile.displayName;";
const NULL: &str =
    "`user.profile` is null for invited users, so reading `displayName` throws a TypeError.";
const REPEAT: Fate = Fate::Dropped(Reason::Repeat);

/// The fate of `second`, after `first` was put on line 5 and the file's lines then moved down by `shift`.
fn fate(first: Value, shift: usize, second: Value) -> Fate {
    let (mut conversation, mut lines) = (Conversation::new(&[]), numbered(40));
    (lines[4], lines[34]) = (CODE.to_owned(), CODE.to_owned());
    let mut first = claim(first);
    first["line"] = 5.into();
    conversation.review(&added("a.js", &lines), &answer([first]));
    lines.splice(0..0, vec!["// above".to_owned(); shift]);
    conversation.pull.threads[0].line = Some(5 + shift as u32);
    conversation
        .review(&added("a.js", &lines), &answer([claim(second)]))
        .findings[0]
        .fate
}

#[test]
fn a_rewording_on_the_same_code_is_a_repeat() {
    let reworded = "Invited users have no profile: it is null, and this access throws.";
    assert_eq!(
        fate(
            json!({ "body": NULL }),
            20,
            json!({ "line": 25, "body": reworded })
        ),
        REPEAT
    );
}

#[test]
fn a_different_problem_on_the_same_line_is_posted() {
    let other = "`user.profile.displayName` is put into the page unescaped, which lets a user inject a script.";
    assert_eq!(
        fate(
            json!({ "body": NULL }),
            0,
            json!({ "line": 5, "body": other })
        ),
        Fate::Inline
    );
}

#[test]
fn the_same_words_on_the_same_code_elsewhere_are_posted() {
    assert_eq!(
        fate(
            json!({ "body": NULL }),
            0,
            json!({ "line": 35, "body": NULL })
        ),
        Fate::Inline
    );
}

#[test]
fn a_finding_follows_its_file_through_a_rename_and_the_passes_after() {
    let mut conversation = Conversation::new(&[]);
    conversation.review(
        &added("a.js", &numbered(9)),
        &answer([claim(json!({ "body": NULL }))]),
    );
    for lines in [9, 10] {
        let again = answer([claim(json!({ "path": "b.js", "body": NULL }))]);
        assert_eq!(
            conversation
                .review(&added("b.js", &numbered(lines)), &again)
                .findings[0]
                .fate,
            REPEAT
        );
    }
}

#[test]
fn the_model_can_name_what_it_repeats() {
    let named = |id: Value| {
        fate(
            json!({ "body": NULL }),
            0,
            json!({ "line": 20, "same_as": id }),
        )
    };
    assert_eq!(
        [named(json!(5_000_000_001_u64)), named(json!("404"))],
        [REPEAT, Fate::Inline]
    );
}

#[test]
fn a_repeat_that_is_now_serious_opens_no_thread_but_counts() {
    let first = json!({ "body": NULL, "severity": "suggestion" });
    assert_eq!(
        fate(first, 0, json!({ "line": 5, "body": NULL })),
        Fate::Folded(Reason::Escalated)
    );
}

/// Model-written and model-labelled: each pair is one problem, and all sit on one line.
#[test]
fn japanese_rewordings_are_told_from_other_problems() {
    let problems = [
        [
            "招待中のユーザーは `profile` が null なので、ここで例外が発生します。",
            "招待されたユーザーでは `profile` が null になり、例外で落ちます。",
        ],
        [
            "表示名をエスケープせずに HTML へ埋め込んでいるため、スクリプトを注入できます。",
            "HTML への埋め込み前にエスケープがなく、表示名からスクリプト注入が可能です。",
        ],
        [
            "ループ内で毎回クエリを発行しており、件数に比例して遅くなります。",
            "件数分のクエリがループで発行されるため遅いです。まとめて取得してください。",
        ],
        [
            "ロックを取らずに共有キャッシュを更新しているため、並行リクエストで競合します。",
            "共有キャッシュの更新にロックがなく、同時リクエストで競合状態になります。",
        ],
    ];
    for (a, first) in problems.iter().enumerate() {
        for (b, second) in problems.iter().enumerate() {
            let expected = if a == b { REPEAT } else { Fate::Inline };
            assert_eq!(
                fate(
                    json!({ "body": first[0] }),
                    3,
                    json!({ "line": 8, "body": second[1] })
                ),
                expected,
                "{a} {b}"
            );
        }
    }
}
