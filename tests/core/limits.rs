//! What is posted stays within GitHub's limits, however much the model says.

use serde_json::json;

use crate::support::{
    answer::{Answer, claim},
    api::{read_review_marker, review_patch},
    patch::{new_file, numbered_lines, one_line},
};

/// GitHub's limit on a review or a comment, in UTF-16 units.
const BODY_LIMIT: usize = 65_536;

#[track_caller]
fn assert_within_the_limit(body: &str) {
    let length = body.encode_utf16().count();
    assert!(length <= BODY_LIMIT, "The body has {length} units.");
}

#[test]
fn of_120_findings_the_most_serious_25_are_inline() {
    let patch = new_file("a.js", &numbered_lines(120));
    let mut claims: Vec<_> = (1..=119)
        .map(|line| claim(json!({ "line": line, "severity": "suggestion" })))
        .collect();
    claims.push(claim(json!({ "line": 120, "severity": "warning" })));

    let review = review_patch(&patch, &Answer::with(claims)).plan.review;

    assert_eq!(review.comments.len(), 25);
    assert_eq!(review.comments[0].line, Some(120));
    let folded = review.body.matches("over the limit of inline comments");
    assert_eq!(folded.count(), 95);
}

const LONG_WARNINGS: usize = 300;

/// The body of a review that has far more to fold than it has room for.
fn overfull_body() -> String {
    // An emoji is one character but two units, and the fence is left open.
    let text = format!("```\n{}", "😀".repeat(3000));
    let outside_the_diff = (1..=LONG_WARNINGS)
        .map(|line| claim(json!({ "path": "b.js", "line": line, "body": text })));

    let conclusion = review_patch(&one_line(), &Answer::with(outside_the_diff));
    conclusion.plan.review.body
}

#[test]
fn a_body_over_the_limit_is_cut_between_findings_and_stays_whole() {
    let body = overfull_body();

    assert_within_the_limit(&body);
    let shown = body.matches("**Warning**").count();
    assert!(shown > 0);
    let left_out = LONG_WARNINGS - shown;
    let note = format!("{left_out} more left out for length; see the run's summary.");
    let fence_then_note_then_marker = format!("```\n\n{note}\n\n</details>\n\n<!--");
    assert!(body.contains(&fence_then_note_then_marker));
}

/// A later pass cannot see such findings, so the marker must keep it from approving.
#[test]
fn a_marker_says_when_it_had_no_room_for_every_serious_finding() {
    let marker = read_review_marker(&overfull_body());

    let listed = marker["folded"].as_array().map_or(0, Vec::len);
    let says_some_are_missing = marker["doubts"]["untracked"] == true;
    assert!(marker.is_object(), "The body has no marker.");
    assert_eq!(says_some_are_missing, listed < LONG_WARNINGS);
}

#[test]
fn no_text_can_push_a_comment_over_the_limit() {
    // Both grow on the way: tags are escaped, and backticks need two fences longer than themselves.
    let tags = "<a>".repeat(30_000);
    let backticks = "`".repeat(11_000);
    let swelling = claim(json!({ "body": tags, "suggestion": backticks, "fix_prompt": backticks }));
    let answer = Answer::with([swelling]).summary(&tags);

    let review = review_patch(&one_line(), &answer).plan.review;

    let comment = &review.comments[0];
    assert_within_the_limit(&review.body);
    assert_within_the_limit(&comment.body);
    assert!(comment.body.ends_with("-->"), "The marker is cut off.");
}
