//! When Pavo approves, and what keeps it from approving.

use serde_json::json;

use crate::support::{
    answer::{Answer, Opinion, claim, warning},
    api::{review, review_patch},
    conclusion::{Conclusion, Fate, Reason, Verdict},
    patch::{new_file, one_line, two_parts},
    pull_request::PullRequest,
    snapshot::Snapshot,
};

/// Something other than a finding that stands between a change and its approval.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Obstacle {
    BinaryFile,
    TooManyParts,
    ApproveOff,
    RuleAgainstApproval,
    PersonsToken,
    Fork,
    CommentsUnread,
    HeadMoved,
    MalformedClaim,
}

const OBSTACLES: &[Obstacle] = &[
    Obstacle::BinaryFile,
    Obstacle::TooManyParts,
    Obstacle::ApproveOff,
    Obstacle::RuleAgainstApproval,
    Obstacle::PersonsToken,
    Obstacle::Fork,
    Obstacle::CommentsUnread,
    Obstacle::HeadMoved,
    Obstacle::MalformedClaim,
];

const BINARY_FILE: &str = "\
diff --git a/a.bin b/a.bin
index 1..2 100644
Binary files a/a.bin and b/a.bin differ
";

const RULE_AGAINST_APPROVAL: &str = r#"{ "rules": [{ "paths": "*.js", "approve": false }] }"#;

/// Reviews a pull request that has nothing against it but `obstacles`.
fn review_with(obstacles: &[Obstacle]) -> Conclusion {
    let has = |obstacle| obstacles.contains(&obstacle);

    let mut patch = one_line();
    if has(Obstacle::BinaryFile) {
        patch += BINARY_FILE;
    }
    if has(Obstacle::TooManyParts) {
        patch += &two_parts("x/x.js", "y/y.js");
    }

    let mut pull = PullRequest::open(&patch)
        .with_input("max_parts", "1")
        .with_input("approve", "true");
    pull.github.fork = has(Obstacle::Fork);
    if has(Obstacle::CommentsUnread) {
        pull.github.gaps.push("comments");
    }
    if has(Obstacle::HeadMoved) {
        pull.github.head = "f".repeat(40);
    }

    let mut snapshot = pull.snapshot();
    snapshot.request.advisory = has(Obstacle::PersonsToken);
    if has(Obstacle::ApproveOff) {
        snapshot.set_input("approve", "false");
    }
    if has(Obstacle::RuleAgainstApproval) {
        snapshot.guidance.settings = Some(RULE_AGAINST_APPROVAL);
    }

    let mut claims = Vec::new();
    if has(Obstacle::MalformedClaim) {
        claims.push(json!({ "severity": "blocker" }));
    }
    review(&snapshot, &Answer::with(claims))
}

#[test]
fn a_change_with_no_obstacle_is_approved() {
    assert_eq!(review_with(&[]).verdict, Verdict::Approve);
}

#[test]
fn any_one_obstacle_withholds_approval() {
    for &obstacle in OBSTACLES {
        let verdict = review_with(&[obstacle]).verdict;
        assert_ne!(verdict, Verdict::Approve, "{obstacle:?}");
    }
}

#[test]
fn no_obstacle_cancels_another() {
    for (index, &first) in OBSTACLES.iter().enumerate() {
        for &second in &OBSTACLES[index + 1..] {
            let verdict = review_with(&[first, second]).verdict;
            assert_ne!(verdict, Verdict::Approve, "{first:?} and {second:?}");
        }
    }
}

#[test]
fn the_model_cannot_approve_over_its_own_warning() {
    let answer = Answer::with([warning()]).opinion(Opinion::Approve);

    let conclusion = review_patch(&one_line(), &answer);

    let one_warning = json!({ "hold": "findings", "critical": 0, "warning": 1 });
    assert_eq!(conclusion.holds, [one_warning]);
}

#[test]
fn a_model_that_could_not_judge_withholds_approval() {
    let minor = claim(json!({ "severity": "suggestion" }));
    let answer = Answer::with([minor]).opinion(Opinion::Comment);

    let conclusion = review_patch(&one_line(), &answer);

    assert_eq!(conclusion.holds, [json!({ "hold": "unjudged" })]);
}

#[test]
fn a_guess_does_not_turn_could_not_judge_into_a_judgement() {
    let guess = claim(json!({ "confidence": 50 }));
    let answer = Answer::with([guess]).opinion(Opinion::Comment);

    let conclusion = review_patch(&one_line(), &answer);

    assert_eq!(conclusion.holds, [json!({ "hold": "unjudged" })]);
}

#[test]
fn a_confidence_of_one_is_certainty() {
    for confidence in [json!(1), json!(1.0), json!("1.0"), json!(0.9)] {
        let answer = Answer::with([claim(json!({ "confidence": confidence }))]);

        let conclusion = review_patch(&one_line(), &answer);

        assert_eq!(conclusion.fates(), [Fate::Inline], "{confidence}");
    }
}

#[test]
fn a_rename_from_an_ignored_path_is_owed_if_the_patch_does_not_show_its_content() {
    let rename = "diff --git a/tool.snap b/src/tool.js\n\
                  rename from tool.snap\n\
                  rename to src/tool.js\n";

    let conclusion = review_patch(&(one_line() + rename), &Answer::no_findings());

    let opaque = json!({ "hold": "opaque", "paths": ["src/tool.js"] });
    assert_eq!(conclusion.holds, [opaque]);
}

#[test]
fn code_under_the_header_of_an_lfs_pointer_is_reviewed() {
    let lines = [
        "version https://git-lfs.github.com/spec/v1",
        "size 1",
        "steal();",
    ];

    let conclusion = review_patch(&new_file("logo.png", &lines), &Answer::no_findings());

    assert!(conclusion.plan.review.body.contains("Covered 1 of 1 file"));
}

/// A change to `a.js` and an ignored `a.lock`, where only critical findings go inline.
fn change_that_folds_warnings() -> Snapshot {
    let patch = one_line() + &new_file("a.lock", &["x"]);
    let mut snapshot = Snapshot::of_patch(&patch);
    snapshot.set_input("min_severity", "critical");
    snapshot
}

#[test]
fn a_warning_below_the_minimum_severity_still_withholds_approval() {
    let conclusion = review(&change_that_folds_warnings(), &Answer::with([warning()]));

    assert_eq!(conclusion.fates(), [Fate::Folded(Reason::BelowSeverity)]);
    assert_eq!(conclusion.verdict, Verdict::Comment);
}

#[test]
fn a_warning_in_an_ignored_file_still_withholds_approval() {
    let answer = Answer::with([claim(json!({ "path": "a.lock" }))]);

    let conclusion = review(&change_that_folds_warnings(), &answer);

    assert_eq!(conclusion.fates(), [Fate::Folded(Reason::IgnoredFile)]);
    assert_eq!(conclusion.verdict, Verdict::Comment);
}

#[test]
fn a_line_too_long_to_show_whole_withholds_approval() {
    let patch = new_file("a.js", &["x".repeat(100_000)]);

    let conclusion = review_patch(&patch, &Answer::no_findings());

    let long_lines = json!({ "hold": "long_lines", "paths": ["a.js"] });
    assert_eq!(conclusion.holds, [long_lines]);
}
