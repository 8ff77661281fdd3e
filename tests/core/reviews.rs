//! What is posted, and the verdict that goes with it.

use pavo::{
    history::marker::{Marker, Meta},
    limits::BODY_UNITS,
    publish::{Verdict, hold::Hold, summary::review_blocks, words::Lang},
    screen::{Fate, Reason},
    snapshot::Change,
    text::units,
};
use serde_json::json;

use crate::support::{Conversation, added, answer, claim, decide, inputs, numbered, snapshot};

fn two_passes(language: &str) -> String {
    let (mut conversation, mut lines) = (Conversation::new(&[("language", language)]), numbered(5));
    let claims = [
        json!({ "severity": "critical", "body": "Totals go negative.", "suggestion": "fixed();", "fix_prompt": "Divide by 100." }),
        json!({ "line": 2, "severity": "praise", "confidence": 10, "body": "Clear naming." }),
        json!({ "path": "caller.js", "body": "The caller passes no coupon.", "suggestion": "total(items, none);" }),
        json!({ "line": 3, "confidence": 79, "body": "A guess." }),
    ];
    let first = conversation.review(
        &(added("a.js", &lines) + &added("a.min.js", &["x"])),
        &answer(claims.map(claim)),
    );
    lines[0] = "fixed();".to_owned();
    let mut second = answer([]);
    second["resolved_comment_ids"] = json!([5_000_000_001_u64]);
    let second = conversation.review(&added("a.js", &lines), &second);
    [first, second]
        .map(|conclusion| review_blocks(&conclusion.plan).join("\n\n"))
        .join("\n\n======== next pass\n\n")
}

#[test]
fn two_passes_in_english() {
    insta::assert_snapshot!(two_passes("en"));
}

#[test]
fn two_passes_in_japanese() {
    insta::assert_snapshot!(two_passes("ja"));
}

#[test]
fn auto_follows_the_title_and_description() {
    let lang = |title: &str, description: &str| {
        Lang::choose(
            "auto",
            &Change {
                title: title.into(),
                description: description.into(),
                ..Change::default()
            },
        )
    };
    assert_eq!(
        lang(
            "fix: useEffect の依存配列を直す",
            "```js\nconst someVeryLongEnglishCode = anotherVeryLongName(withArguments);\n```"
        ),
        Lang::Ja
    );
    assert_eq!(
        lang(
            "Fix the label",
            "The button should now say 保存する in the Japanese locale."
        ),
        Lang::En
    );
    assert_eq!([lang("修复登录问题", ""), lang("", "")], [Lang::En; 2]);
}

#[test]
fn the_models_verdict_can_only_withhold() {
    let verdict = |opinion: &str, claims: Vec<_>| {
        let mut answer = answer(claims.into_iter().map(claim));
        answer["verdict"] = opinion.into();
        decide(&snapshot(&added("a.js", &["x"])), &answer).holds
    };
    assert_eq!(
        verdict("approve", vec![json!({})]),
        [Hold::Findings {
            critical: 0,
            warning: 1
        }]
    );
    assert_eq!(
        verdict("comment", vec![json!({ "severity": "suggestion" })]),
        [Hold::Unjudged]
    );
    assert_eq!(verdict("comment", vec![json!({ "confidence": 50 })]), []);
}

#[test]
fn a_folded_warning_still_withholds_approval() {
    let mut snapshot = snapshot(&(added("a.js", &["x"]) + &added("a.lock", &["x"])));
    snapshot.inputs = inputs(&[("min_severity", "critical")]);
    for (fields, reason) in [
        (json!({}), Reason::BelowSeverity),
        (json!({ "path": "a.lock" }), Reason::IgnoredFile),
    ] {
        let conclusion = decide(&snapshot, &answer([claim(fields)]));
        assert_eq!(
            (conclusion.findings[0].fate, conclusion.verdict),
            (Fate::Folded(reason), Verdict::Comment)
        );
    }
}

#[test]
fn a_line_that_was_cut_or_a_file_moved_into_an_ignored_folder_is_not_waved_through() {
    let holds = decide(
        &snapshot(&added("a.js", &["x".repeat(100_000)])),
        &answer([]),
    )
    .holds;
    assert_eq!(
        holds,
        [Hold::LongLines {
            paths: vec!["a.js".to_owned()]
        }]
    );
    let moved = "diff --git a/a.js b/dist/a.js\nrename from a.js\nrename to dist/a.js\n@@ -1 +1 @@\n-x\n+y\n";
    assert_eq!(
        decide(&snapshot(moved), &answer([claim(json!({}))])).findings[0].fate,
        Fate::Inline
    );
}

#[test]
fn of_120_findings_the_most_serious_25_are_inline() {
    let minor = (1..=119).map(|line| claim(json!({ "line": line, "severity": "suggestion" })));
    let conclusion = decide(
        &snapshot(&added("a.js", &numbered(120))),
        &answer(minor.chain([claim(json!({ "line": 120 }))])),
    );
    let review = &conclusion.plan.review;
    assert_eq!(
        (review.comments.len(), review.comments[0].line),
        (25, Some(120))
    );
    assert_eq!(
        review
            .body
            .matches("over the limit of inline comments")
            .count(),
        95
    );
}

#[test]
fn a_body_over_the_limit_is_cut_between_findings_and_stays_whole() {
    let long = |line| {
        claim(
            json!({ "path": "b.js", "line": line, "body": format!("```\n{}", "😀".repeat(3000)) }),
        )
    };
    let body = decide(
        &snapshot(&added("a.js", &["x"])),
        &answer((1..=300).map(long)),
    )
    .plan
    .review
    .body;
    let shown = body.matches("**Warning**").count();
    assert!(units(&body) <= BODY_UNITS && shown > 0);
    assert!(body.contains(&format!(
        "```\n\n{} more left out for length; see the run's summary.\n\n</details>\n\n<!--",
        300 - shown
    )));
    let meta = Meta::read(&body).unwrap();
    assert_eq!(
        meta.doubts.untracked,
        meta.folded.len() < 300,
        "What the marker has no room for withholds approval."
    );
}

#[test]
fn no_text_can_push_a_comment_over_the_limit() {
    let (tags, ticks) = ("<a>".repeat(30_000), "`".repeat(11_000));
    let mut answer = answer([claim(
        json!({ "body": tags, "suggestion": ticks, "fix_prompt": ticks }),
    )]);
    answer["summary"] = tags.into();
    let review = decide(&snapshot(&added("a.js", &["x"])), &answer)
        .plan
        .review;
    assert!(units(&review.body) <= BODY_UNITS && units(&review.comments[0].body) <= BODY_UNITS);
    assert!(review.comments[0].body.ends_with("-->"));
}
