//! Where findings land, and which suggestions survive.

use pavo::{
    diff::Side::{self, Left, Right},
    screen::{
        Fate, Finding, Reason,
        anchor::Anchor,
        suggestion::{Flaw, rewrite},
    },
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{added, answer, claim, decide, modified, seeded, snapshot};

/// Hunks at 3–9 and 30–36, each with one changed line.
fn two_hunks() -> String {
    let hunk = |start: u32| {
        let line = |n| {
            if n == start + 3 {
                format!("-old{n}();\n+  new{n}(a, b);\n")
            } else {
                format!(" line{n}();\n")
            }
        };
        format!(
            "@@ -{start},7 +{start},7 @@\n{}",
            (start..start + 7).map(line).collect::<String>()
        )
    };
    modified("a.js", &(hunk(3) + &hunk(30)))
}

fn screened(patch: &str, fields: Value) -> Finding {
    decide(&snapshot(patch), &answer([claim(fields)]))
        .findings
        .remove(0)
}

fn placed(patch: &str, fields: Value) -> Result<(Side, Option<u32>, u32), Fate> {
    let finding = screened(patch, fields);
    finding
        .anchor
        .map(|anchor| (anchor.side, anchor.start_line, anchor.line))
        .ok_or(finding.fate)
}

#[test]
fn a_stated_place_is_put_in_order_and_kept_in_one_hunk() {
    let cases = [
        (json!({ "line": 6, "quote": "" }), Ok((Right, None, 6))),
        (json!({ "line": 90 }), Err(Fate::Folded(Reason::OffDiff))),
        (
            json!({ "line": 6, "path": "b.js" }),
            Err(Fate::Folded(Reason::OffDiff)),
        ),
        (json!({ "line": 6, "path": "./a.js" }), Ok((Right, None, 6))),
        (
            json!({ "line": 6, "path": "/work/checkout/a.js" }),
            Ok((Right, None, 6)),
        ),
        (
            json!({ "start_line": 8, "line": 5 }),
            Ok((Right, Some(5), 8)),
        ),
        (json!({ "start_line": 5, "line": 5 }), Ok((Right, None, 5))),
        (
            json!({ "start_line": 8, "line": 31 }),
            Ok((Right, Some(30), 31)),
        ),
        (
            json!({ "start_line": 8, "line": 20 }),
            Ok((Right, Some(8), 9)),
        ),
        (json!({ "line": 6, "side": "LEFT" }), Ok((Left, None, 6))),
        (json!({ "line": 4, "side": "left" }), Ok((Right, None, 4))),
    ];
    for (fields, expected) in cases {
        assert_eq!(placed(&two_hunks(), fields.clone()), expected, "{fields}");
    }
}

#[test]
fn the_quote_decides_the_line() {
    let cases = [
        (
            json!({ "line": 4, "quote": "new33( a,b );" }),
            Ok((Right, None, 33)),
        ),
        (
            json!({ "line": 29, "quote": "(a, b)" }),
            Ok((Right, None, 33)),
        ),
        (
            json!({ "line": 4, "quote": "*R6 +  new6(a, b);" }),
            Ok((Right, None, 6)),
        ),
        (
            json!({ "line": 4, "quote": "old6();" }),
            Ok((Left, None, 6)),
        ),
        (
            json!({ "start_line": 3, "line": 4, "quote": "line5();\r\nnew6(a, b);" }),
            Ok((Right, Some(5), 6)),
        ),
        (
            json!({ "start_line": 4, "line": 8, "quote": "new6(a, b);" }),
            Ok((Right, Some(4), 8)),
        ),
        (
            json!({ "line": 6, "quote": "invented();" }),
            Err(Fate::Folded(Reason::QuoteNotFound)),
        ),
        (
            json!({ "line": 9, "quote": "line9();\nline30();" }),
            Err(Fate::Folded(Reason::QuoteNotFound)),
        ),
    ];
    for (fields, expected) in cases {
        assert_eq!(placed(&two_hunks(), fields.clone()), expected, "{fields}");
    }
}

#[test]
fn hunks_without_counts_or_added_lines_have_their_anchors() {
    let patch = modified(
        "a.js",
        "@@ -4,3 +4,1 @@\n-p\n-q\n r\n@@ -7 +7 @@\n-a\n+b\n@@ -9,1 +8,0 @@\n-z\n",
    );
    assert_eq!(placed(&patch, json!({ "line": 7 })), Ok((Right, None, 7)));
    assert_eq!(
        placed(&patch, json!({ "line": 8 })),
        Err(Fate::Folded(Reason::OffDiff))
    );
    assert_eq!(
        placed(&patch, json!({ "line": 9, "side": "LEFT" })),
        Ok((Left, None, 9))
    );
    assert_eq!(
        screened(&patch, json!({ "line": 5, "side": "LEFT" })).code,
        ["q"]
    );
}

#[test]
fn a_suggestion_is_kept_repaired_or_removed_and_its_comment_stays() {
    let cases = [
        (
            json!({ "line": 6, "suggestion": "  better();\r\n" }),
            Ok("  better();"),
        ),
        (
            json!({ "line": 6, "suggestion": "new6(a, b);" }),
            Ok("new6(a, b);"),
        ),
        (json!({ "line": 6, "suggestion": "" }), Ok("")),
        (
            json!({ "line": 6, "suggestion": "line4();\nline5();\n  better();\nline7();" }),
            Ok("  better();"),
        ),
        (
            json!({ "line": 6, "suggestion": "  new6(a, b);\r" }),
            Err(Flaw::NoChange),
        ),
        (
            json!({ "line": 6, "suggestion": "line5();\n  new6(a, b);" }),
            Err(Flaw::NoChange),
        ),
        (
            json!({ "line": 6, "suggestion": "line7();" }),
            Err(Flaw::DoublesNeighbour),
        ),
        (
            json!({ "line": 6, "suggestion": "  better();\n  line7();" }),
            Err(Flaw::DoublesNeighbour),
        ),
        (
            json!({ "line": 6, "side": "LEFT", "suggestion": "x" }),
            Err(Flaw::DeletedLines),
        ),
        (
            json!({ "start_line": 8, "line": 31, "suggestion": "x" }),
            Err(Flaw::RangeCut),
        ),
        (
            json!({ "start_line": 6, "start_side": "LEFT", "line": 6, "suggestion": "x" }),
            Err(Flaw::RangeCut),
        ),
        (
            json!({ "line": 6, "quote": "line5();\nnew6(a, b);", "suggestion": "x" }),
            Err(Flaw::RangeCut),
        ),
        (
            json!({ "line": 6, "suggestion": format!("ghp_{}", "a".repeat(36)) }),
            Err(Flaw::Secret),
        ),
    ];
    for (fields, expected) in cases {
        let finding = screened(&two_hunks(), fields.clone());
        let actual = finding
            .claim
            .suggestion
            .as_ref()
            .map(|text| text.raw())
            .ok_or_else(|| finding.suggestion_flaw.unwrap());
        assert_eq!((actual, finding.fate), (expected, Fate::Inline), "{fields}");
    }
}

#[test]
fn a_nested_brace_is_not_a_doubled_one() {
    let suggestion = "  if (ok) {\n    run();\n  }";
    let finding = screened(
        &added("a.js", &["function f() {", "  run();", "}"]),
        json!({ "line": 2, "suggestion": suggestion }),
    );
    assert_eq!(finding.claim.suggestion.unwrap().raw(), suggestion);
}

#[test]
fn a_suggestion_that_holds_a_fence_gets_a_longer_one() {
    let conclusion = decide(
        &snapshot(&added("a.js", &["x"])),
        &answer([claim(json!({ "suggestion": "````js\ny\n````" }))]),
    );
    assert!(
        conclusion.plan.review.comments[0]
            .body
            .contains("\n`````suggestion\n````js\ny\n````\n`````\n")
    );
}

#[test]
fn applying_suggestions_keeps_the_files_own_line_ends() {
    let at = |start_line, line| Anchor {
        side: Right,
        start_line,
        line,
    };
    let suggestions = [
        (at(Some(1), 2), "x\ny\nz"),
        (at(None, 2), "overlaps"),
        (at(None, 3), ""),
        (at(None, 4), "end"),
    ];
    assert_eq!(
        rewrite("\u{feff}a\r\nb\r\nc\r\nd", &suggestions),
        ("\u{feff}x\r\ny\r\nz\r\nend".to_owned(), 3)
    );
}

/// Rows of `(left, right)` for each hunk, numbered here and not by the code under test.
type Rows = Vec<Vec<(Option<u32>, Option<u32>)>>;

fn build(hunks: &[(u32, Vec<(usize, usize)>)]) -> (String, Rows) {
    let (mut left, mut right, mut text, mut rows) = (1, 1, String::new(), Vec::new());
    for (gap, lines) in hunks {
        (left, right) = (left + gap, right + gap);
        let (start, mut body, mut hunk) = ((left, right), String::new(), Vec::new());
        for &(kind, word) in lines {
            body += &format!(
                "{}{}\n",
                [' ', '+', '-'][kind],
                ["a();", "b();", "", "}", "  a();"][word]
            );
            hunk.push(((kind != 1).then_some(left), (kind != 2).then_some(right)));
            (left, right) = (left + u32::from(kind != 1), right + u32::from(kind != 2));
        }
        let range = |start, end| format!("{},{}", start - u32::from(start == end), end - start);
        text += &format!(
            "@@ -{} +{} @@\n{body}",
            range(start.0, left),
            range(start.1, right)
        );
        rows.push(hunk);
    }
    (modified("a.js", &text), rows)
}

prop_compose! {
    fn any_claim()(
        line in 0..45_u32,
        start_line in prop::option::of(0..45_u32),
        sides in [prop::sample::select(vec![None, Some("LEFT"), Some("RIGHT")]), prop::sample::select(vec![None, Some("LEFT"), Some("RIGHT")])],
        quote in prop::option::of("(a\\(\\);|b\\(\\);|\\}|\n| |\\+){0,4}"),
        suggestion in prop::option::of("(a\\(\\);|c|\\}|\n){0,5}"),
    ) -> Value {
        claim(json!({ "line": line, "start_line": start_line, "side": sides[0], "start_side": sides[1], "quote": quote, "suggestion": suggestion }))
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_answer_gives_an_anchor_that_github_would_refuse(
        hunks in prop::collection::vec((1..6_u32, prop::collection::vec((0..3_usize, 0..5_usize), 1..10)), 1..4),
        claims in prop::collection::vec(any_claim(), 1..6),
    ) {
        let (patch, rows) = build(&hunks);
        for comment in decide(&snapshot(&patch), &answer(claims)).plan.review.comments {
            let is = |line: u32| move |row: &(Option<u32>, Option<u32>)| match comment.side.unwrap() {
                Left => *row == (Some(line), None),
                Right => row.1 == Some(line),
            };
            let hunk = rows.iter().find(|hunk| hunk.iter().any(is(comment.line.unwrap())));
            prop_assert!(hunk.is_some(), "{comment:?}");
            if let Some(start) = comment.start_line {
                prop_assert!(start < comment.line.unwrap() && hunk.unwrap().iter().any(is(start)), "{comment:?}");
            }
            prop_assert!(comment.side == Some(Right) || !comment.body.contains("```suggestion"));
        }
    }
}
