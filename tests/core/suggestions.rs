//! Which suggestions are kept, repaired or removed, and what applying them does to a file.

use pavo::internals::{Anchor, diff::Side, suggestion::rewrite};
use serde_json::{Value, json};

use crate::support::{
    answer::{Answer, claim},
    api::review_patch,
    conclusion::{Fate, Finding, Flaw},
    patch::{modified_file, new_file, two_hunks},
};

/// The finding for a claim on [`two_hunks`]. Its comment stays, whatever becomes of its suggestion.
#[track_caller]
fn inline_finding(fields: Value) -> Finding {
    let finding = review_patch(&two_hunks(), &Answer::with([claim(fields)])).only_finding();
    assert_eq!(finding.fate, Fate::Inline);
    finding
}

#[track_caller]
fn assert_posted_as(fields: Value, expected: &str) {
    let finding = inline_finding(fields);
    assert_eq!(finding.suggestion.as_deref(), Some(expected));
}

#[track_caller]
fn assert_removed(fields: Value, flaw: Flaw) {
    let finding = inline_finding(fields);
    assert_eq!(finding.suggestion, None);
    assert_eq!(finding.suggestion_flaw, Some(flaw));
}

/// A suggestion for the line `  new6(a, b);`, which stands between `line5();` and `line7();`.
fn for_line_6(suggestion: &str) -> Value {
    json!({ "line": 6, "suggestion": suggestion })
}

#[test]
fn a_final_line_end_is_trimmed() {
    assert_posted_as(for_line_6("  better();\r\n"), "  better();");
}

#[test]
fn a_change_of_indentation_alone_is_kept() {
    assert_posted_as(for_line_6("new6(a, b);"), "new6(a, b);");
}

#[test]
fn an_empty_suggestion_is_kept_as_a_deletion() {
    assert_posted_as(for_line_6(""), "");
}

#[test]
fn neighbouring_lines_that_were_copied_along_are_trimmed() {
    let with_neighbours = "line4();\nline5();\n  better();\nline7();";
    assert_posted_as(for_line_6(with_neighbours), "  better();");
}

#[test]
fn a_suggestion_that_changes_nothing_is_removed() {
    assert_removed(for_line_6("  new6(a, b);\r"), Flaw::NoChange);
    assert_removed(for_line_6("line5();\n  new6(a, b);"), Flaw::NoChange);
}

#[test]
fn a_suggestion_that_would_double_the_next_line_is_removed() {
    assert_removed(for_line_6("line7();"), Flaw::DoublesNeighbour);

    let reindented = "  better();\n  line7();";
    assert_removed(for_line_6(reindented), Flaw::DoublesNeighbour);
}

#[test]
fn a_suggestion_on_deleted_lines_is_removed() {
    let on_the_left = json!({ "line": 6, "side": "LEFT", "suggestion": "x" });
    assert_removed(on_the_left, Flaw::DeletedLines);
}

#[test]
fn a_suggestion_written_for_other_lines_than_its_anchor_is_removed() {
    let across_hunks = json!({ "start_line": 8, "line": 31, "suggestion": "x" });
    assert_removed(across_hunks, Flaw::RangeCut);

    let across_sides =
        json!({ "start_line": 6, "start_side": "LEFT", "line": 6, "suggestion": "x" });
    assert_removed(across_sides, Flaw::RangeCut);

    let longer_quote = json!({ "line": 6, "quote": "line5();\nnew6(a, b);", "suggestion": "x" });
    assert_removed(longer_quote, Flaw::RangeCut);
}

#[test]
fn a_suggestion_that_holds_a_secret_is_removed() {
    let token = format!("ghp_{}", "a".repeat(36));
    assert_removed(for_line_6(&token), Flaw::Secret);
}

#[test]
fn a_nested_brace_is_not_a_doubled_one() {
    let patch = new_file("a.js", &["function f() {", "  run();", "}"]);
    let suggestion = "  if (ok) {\n    run();\n  }";
    let answer = Answer::with([claim(json!({ "line": 2, "suggestion": suggestion }))]);

    let finding = review_patch(&patch, &answer).only_finding();

    assert_eq!(finding.suggestion.as_deref(), Some(suggestion));
}

#[test]
fn a_suggestion_that_holds_a_fence_gets_a_longer_one() {
    let suggestion = "Run:\n````js\ny\n````";
    let answer = Answer::with([claim(json!({ "path": "a.md", "suggestion": suggestion }))]);

    let review = review_patch(&new_file("a.md", &["x"]), &answer).plan.review;

    let body = &review.comments[0].body;
    let fenced = "\n`````suggestion\nRun:\n````js\ny\n````\n`````\n";
    assert!(body.contains(fenced), "{body}");
}

#[test]
fn applying_suggestions_keeps_the_files_own_line_ends() {
    let line = |line| Anchor {
        side: Side::Right,
        start_line: None,
        line,
    };
    let first_two_lines = Anchor {
        start_line: Some(1),
        ..line(2)
    };
    let suggestions = [
        (first_two_lines, "x\ny\nz"),
        (line(2), "overlaps the first, and is skipped"),
        (line(3), ""),
        (line(4), "end"),
    ];

    let (text, applied) = rewrite("\u{feff}a\r\nb\r\nc\r\nd", &suggestions);

    assert_eq!(text, "\u{feff}x\r\ny\r\nz\r\nend");
    assert_eq!(applied, 3);
}

/// git writes no such diff, but the module's callers may pass any text.
#[test]
fn a_suggestion_where_hunks_overlap_is_removed() {
    let hunks = "@@ -1,0 +3,1 @@\n+c();\n@@ -1,0 +1,3 @@\n+a();\n+b();\n+c();\n";
    let answer = Answer::with([claim(json!({ "line": 2, "suggestion": "x();" }))]);

    let finding = review_patch(&modified_file("a.js", hunks), &answer).only_finding();

    assert_eq!(finding.suggestion, None);
    assert_eq!(finding.suggestion_flaw, Some(Flaw::RangeCut));
}
