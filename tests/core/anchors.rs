//! Where a finding lands, given the lines that the model states and the code that it quotes.

mod generated;

use pavo::internals::diff::Side;
use proptest::{collection::vec, prelude::*};
use serde_json::{Value, json};

use self::generated::{GeneratedDiff, any_claim, any_diff};
use crate::support::{
    answer::{Answer, claim},
    api::review_patch,
    conclusion::{Anchor, Fate, Finding, NewComment, Reason},
    patch::{modified_file, two_hunks},
    random::seeded,
};

/// A finding's anchor or, if it has none, what became of it.
type Place = Result<Anchor, Fate>;

const OFF_DIFF: Place = Err(Fate::Folded(Reason::OffDiff));
const QUOTE_NOT_FOUND: Place = Err(Fate::Folded(Reason::QuoteNotFound));

fn on_line(line: u32) -> Place {
    Ok(Anchor {
        side: Side::Right,
        start_line: None,
        line,
    })
}

fn on_lines(first: u32, last: u32) -> Place {
    Ok(Anchor {
        side: Side::Right,
        start_line: Some(first),
        line: last,
    })
}

fn on_deleted_line(line: u32) -> Place {
    Ok(Anchor {
        side: Side::Left,
        start_line: None,
        line,
    })
}

fn finding_in(patch: &str, fields: Value) -> Finding {
    review_patch(patch, &Answer::with([claim(fields)])).only_finding()
}

fn place_in(patch: &str, fields: Value) -> Place {
    let finding = finding_in(patch, fields);
    finding.anchor.ok_or(finding.fate)
}

/// Where a claim with these fields lands in [`two_hunks`].
fn place(fields: Value) -> Place {
    place_in(&two_hunks(), fields)
}

#[test]
fn an_empty_quote_leaves_the_stated_line() {
    assert_eq!(place(json!({ "line": 6, "quote": "" })), on_line(6));
}

#[test]
fn a_line_or_file_outside_the_diff_is_folded() {
    assert_eq!(place(json!({ "line": 90 })), OFF_DIFF);
    assert_eq!(place(json!({ "line": 6, "path": "b.js" })), OFF_DIFF);
}

#[test]
fn a_path_may_be_relative_or_absolute() {
    for path in ["./a.js", "/work/checkout/a.js"] {
        let claim = json!({ "line": 6, "path": path, "quote": "new6(a, b);" });
        assert_eq!(place(claim), on_line(6), "{path}");
    }
}

#[test]
fn an_absolute_path_is_not_taken_for_a_namesake_without_a_quote() {
    let claim = json!({ "line": 6, "path": "/work/checkout/lib/other/a.js" });
    assert_eq!(place(claim), OFF_DIFF);
}

#[test]
fn a_reversed_range_is_put_in_order() {
    assert_eq!(place(json!({ "start_line": 8, "line": 5 })), on_lines(5, 8));
}

#[test]
fn a_range_of_one_line_is_a_line() {
    assert_eq!(place(json!({ "start_line": 5, "line": 5 })), on_line(5));
}

#[test]
fn a_range_is_cut_to_one_hunk() {
    let across_hunks = json!({ "start_line": 8, "line": 31 });
    assert_eq!(place(across_hunks), on_lines(30, 31));

    let past_the_hunk = json!({ "start_line": 8, "line": 20 });
    assert_eq!(place(past_the_hunk), on_lines(8, 9));
}

#[test]
fn only_a_deleted_line_is_on_the_left() {
    let deleted = json!({ "line": 6, "side": "LEFT" });
    assert_eq!(place(deleted), on_deleted_line(6));

    let unchanged = json!({ "line": 4, "side": "left" });
    assert_eq!(place(unchanged), on_line(4));
}

#[test]
fn the_quote_overrules_the_stated_line_however_it_is_spaced() {
    let claim = json!({ "line": 4, "quote": "new33( a,b );" });
    assert_eq!(place(claim), on_line(33));
}

#[test]
fn a_quote_that_fits_two_lines_takes_the_nearer() {
    let claim = json!({ "line": 29, "quote": "(a, b)" });
    assert_eq!(place(claim), on_line(33));
}

#[test]
fn a_quote_may_carry_the_prompts_numbering() {
    let claim = json!({ "line": 4, "quote": "*R6 +  new6(a, b);" });
    assert_eq!(place(claim), on_line(6));
}

#[test]
fn a_quote_of_deleted_code_lands_on_the_left() {
    let claim = json!({ "line": 4, "quote": "old6();" });
    assert_eq!(place(claim), on_deleted_line(6));
}

#[test]
fn a_quote_of_several_lines_moves_the_range() {
    let claim = json!({ "start_line": 3, "line": 4, "quote": "line5();\r\nnew6(a, b);" });
    assert_eq!(place(claim), on_lines(5, 6));
}

#[test]
fn a_range_that_holds_the_quote_stays() {
    let claim = json!({ "start_line": 4, "line": 8, "quote": "new6(a, b);" });
    assert_eq!(place(claim), on_lines(4, 8));
}

#[test]
fn a_quote_that_is_in_no_hunk_is_folded() {
    let invented = json!({ "line": 6, "quote": "invented();" });
    assert_eq!(place(invented), QUOTE_NOT_FOUND);

    let across_hunks = json!({ "line": 9, "quote": "line9();\nline30();" });
    assert_eq!(place(across_hunks), QUOTE_NOT_FOUND);
}

#[test]
fn hunks_without_counts_or_added_lines_have_their_anchors() {
    let hunks = "\
@@ -4,3 +4,1 @@
-p
-q
 r
@@ -7 +7 @@
-a
+b
@@ -9,1 +8,0 @@
-z
";
    let patch = modified_file("a.js", hunks);

    assert_eq!(place_in(&patch, json!({ "line": 7 })), on_line(7));
    // The last hunk's header names line 8, but the hunk has no line on that side.
    assert_eq!(place_in(&patch, json!({ "line": 8 })), OFF_DIFF);

    let last_deleted = json!({ "line": 9, "side": "LEFT" });
    assert_eq!(place_in(&patch, last_deleted), on_deleted_line(9));

    let second_deleted = json!({ "line": 5, "side": "LEFT" });
    assert_eq!(finding_in(&patch, second_deleted).code, ["q"]);
}

fn assert_github_accepts(comment: &NewComment, diff: &GeneratedDiff) {
    let side = comment.side.expect("a review's comment has a side");
    let line = comment.line.expect("a review's comment has a line");

    let Some(hunk) = diff.hunk_with(side, line) else {
        panic!("Not on a line of the diff: {comment:?}");
    };
    if let Some(start_line) = comment.start_line {
        assert!(start_line < line, "An empty or reversed range: {comment:?}");
        assert!(
            hunk.has(side, start_line),
            "The range starts outside its hunk: {comment:?}"
        );
    }
    if side == Side::Left {
        assert!(
            !comment.body.contains("```suggestion"),
            "A suggestion on deleted lines: {comment:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_answer_gives_an_anchor_that_github_would_refuse(
        diff in any_diff(),
        claims in vec(any_claim(), 1..6),
    ) {
        let conclusion = review_patch(&diff.patch(), &Answer::with(claims));

        for comment in &conclusion.plan.review.comments {
            assert_github_accepts(comment, &diff);
        }
    }
}
