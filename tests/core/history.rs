//! The formats that Pavo stores: markers and learnings.

use pavo::internals::{
    history::marker::Marker,
    ids::CommitId,
    learnings::{self, Dismissal, Lesson},
    ledger::{Meta, PathSet},
    text::digest,
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{
    api::{read_finding_marker, read_review_marker, render_review_marker},
    internals::{counts_as_reply, failure_notice},
    random::seeded,
};

/// A review's marker as the TypeScript Pavo wrote it.
fn marker_of_version_0(sha: &str) -> String {
    let rest = r#""instructions":"default","model":"sonnet","ref":"main","run":"https://x""#;
    format!(r#"<!-- pavo:meta {{"sha":"{sha}",{rest}}} -->"#)
}

/// Released: this text must stay readable, with these meanings.
const MARKER_OF_VERSION_1: &str = concat!(
    r#"<!-- pavo:meta {"sha":"abcdef0","instructions":"default","model":"sonnet","#,
    r#""ref":"main","run":"https://x","v":1,"kind":"restate","key":"k","at":1798222013025,"#,
    r#""persona":"ada","base":"1234567","standing":"warning","late":true,"#,
    r#""doubts":{"unjudged":true,"malformed":1,"uncertain":2,"untracked":true},"#,
    r#""unseen":"Swqg","stale":"*","ignored":"i","threads":["t"],"#,
    r#""folded":[{"id":"f01ab","severity":"warning","path":"a.js","line":3,"#,
    r#""code":"c","text":"t"}],"#,
    r#""fixed":["1"],"answered":["2"],"reopened":["6"],"touched":["3"],"#,
    r#""moved":[["3","b.js"]],"settled":[["4","maintainer"]],"distrusted":["5"],"#,
    r#""told":true,"cost":0.5} -->"#,
);

/// Released too: the fields that version 1 has gained, each of which may be absent.
const MARKER_WITH_RECEIPTS: &str = concat!(
    r#"<!-- pavo:meta {"sha":"abcdef0","instructions":"","model":"","ref":null,"run":null,"#,
    r#""v":1,"at":0,"standing":"partial","unfinished":true,"doubted":"Swqg","#,
    r#""repeats":[{"finding":{"id":"f01ab","severity":"warning","path":"a.js","line":3,"#,
    r#""text":"t"},"confidence":90,"of":{"id":"1","same_line":true}}],"#,
    r#""raised":["f02cd"],"before_fix":[["2","1234567"]]} -->"#,
);

#[test]
fn the_typescript_pavos_markers_are_read_and_the_last_one_counts() {
    let first = marker_of_version_0("1111111");
    let unfinished = r#"<!-- pavo:meta {"sha":"x""#;
    let last = marker_of_version_0("ABCDEF0");

    let marker = Meta::read(&format!("{first}\r\ntext {unfinished}\r\n{last}\r\n")).unwrap();

    let longer_and_in_lower_case = "abcdef0".repeat(5);
    assert!(marker.is_for(&CommitId::new(longer_and_in_lower_case)));
    assert_eq!(marker.version, 0);
    assert_eq!(marker.model, "sonnet");
}

/// The `sha` goes to git, which would take this one for an option.
#[test]
fn a_marker_whose_sha_is_no_commit_is_not_read() {
    let marker = read_review_marker(&marker_of_version_0("--force"));

    assert_eq!(marker, Value::Null);
}

#[test]
fn a_comments_marker_overrules_its_emoji() {
    let comment = "🔴 Text\n<!-- pavo:finding {\"severity\":\"warning\",\"confidence\":95} -->";

    let marker = read_finding_marker(comment);

    assert_eq!(marker["severity"], "warning");
    assert_eq!(marker["confidence"], 95);
}

#[test]
fn a_comment_without_a_marker_has_the_severity_of_its_emoji() {
    let marker = read_finding_marker("🔴 Only an emoji");

    let expected = json!({ "severity": "critical", "confidence": null });
    assert_eq!(marker, expected);
}

#[test]
fn a_marker_of_version_1_is_read_whole() {
    for stored in [MARKER_OF_VERSION_1, MARKER_WITH_RECEIPTS] {
        let marker = read_review_marker(stored);

        assert_eq!(render_review_marker(&marker), stored);
    }
}

#[test]
fn the_digests_that_markers_store_do_not_change() {
    let marker = Meta::read(MARKER_OF_VERSION_1).unwrap();

    assert_eq!(PathSet::of(&["a.js"]), marker.unseen);
    assert_eq!(digest(&["a.js"], 8), "76a00a4b");
}

#[test]
fn a_marker_quoted_in_a_notice_is_not_the_notices_own() {
    let reply_marker = r#"<!-- pavo:reply {"key":"key"} -->"#;
    assert!(counts_as_reply(reply_marker));

    let notice = failure_notice(reply_marker);

    assert!(!counts_as_reply(&notice), "{notice}");
}

/// Any text, and often the pieces that could end or start a marker, or break its JSON.
const TEXT_AGAINST_MARKERS: &str = r#"(-->|<!-- pavo:meta |--!>|@a|"|\\|\n|\PC){0,20}"#;

/// A review's marker with `text` in each field that holds outside text.
fn marker_holding(text: &str, line: u32, started_at: u64) -> Value {
    let mut folded = json!({
        "id": text,
        "severity": "warning",
        "path": text,
        "line": line,
        "text": text,
    });
    // A marker leaves out an empty `code`.
    if !text.is_empty() {
        folded["code"] = json!(text);
    }
    json!({
        "sha": "abcdef0",
        "instructions": "",
        "model": text,
        "ref": null,
        "run": null,
        "v": 0,
        "at": started_at,
        "standing": "partial",
        "folded": [folded],
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn markers_round_trip_whatever_they_hold_and_follow(
        text in TEXT_AGAINST_MARKERS,
        line: u32,
        started_at: u64,
    ) {
        let marker = marker_holding(&text, line, started_at);

        let rendered = render_review_marker(&marker);

        prop_assert_eq!(rendered.matches('>').count(), 1, "The comment could end early.");
        prop_assert!(!rendered.contains('@'), "It could mention someone.");
        prop_assert!(!rendered.contains('\n'), "It is not one line.");
        prop_assert_eq!(read_review_marker(&format!("{text}\n\n{rendered}")), marker);
    }
}

const CHRISTMAS_2026_IN_MS: u64 = 1_798_200_000_000;

/// A new learnings file, after pull request 7 taught it one rule.
fn file_with(rule: &str) -> String {
    with(&Lesson::Rule(rule.to_owned()), "")
}

fn with(lesson: &Lesson, file: &str) -> String {
    let file = lesson.added_to(file, CHRISTMAS_2026_IN_MS, 7);
    file.expect("there is room").expect("it is new")
}

#[test]
fn a_learning_is_stored_with_its_date_and_pull_request() {
    let expected = "# Pavo learnings\n\n- 2026-12-25 (#7): Use cents.\n";
    assert_eq!(file_with("Use cents."), expected);
}

#[test]
fn a_learning_is_recognised_in_any_case_and_spacing_but_not_with_more_words() {
    let file = file_with("Use cents.");

    assert!(learnings::contains(&file, "use  CENTS"));
    assert!(!learnings::contains(&file, "Use cents for tax."));
}

#[test]
fn past_the_limit_the_oldest_learnings_are_left_out_and_counted() {
    let long_rule = "x".repeat(1000);
    let file: String = (0..300).map(|n| format!("- {n} {long_rule}\n")).collect();

    let (kept, left_out) = learnings::merge(&[file]);

    assert!(left_out > 0);
    // The entries are numbered from 0, so the first to stay bears the number of those before it.
    assert!(kept.starts_with(&format!("- {left_out} ")));
    assert!(kept.contains("- 299 "), "The newest is left out.");
}

fn dismissal(path: &str, reason: &str) -> Dismissal {
    Dismissal {
        path: path.to_owned(),
        reason: learnings::rule(&reason.into()),
    }
}

/// Released: this line must stay a dismissal, and no rule.
#[test]
fn a_dismissal_is_read_however_its_file_was_saved_and_takes_no_rule_after_it() {
    let line = r#"- 2026-12-25 (#7, dismissed in "src/cart.js"): It is a fraction."#;
    for file in [
        format!("{line}\nUse cents.\n"),
        line.replace("- ", "* ")
            .replace("a fraction", "a\n  fraction")
            + "\nUse cents.",
        format!("\u{feff}{line}  \r\nUse cents."),
    ] {
        let files = [file];
        let read: Vec<_> = learnings::dismissals(&files).collect();

        assert_eq!(read, [dismissal("src/cart.js", "It is a fraction.")]);
        assert_eq!(learnings::merge(&files), ("Use cents.".to_owned(), 0));
    }
}

#[test]
fn a_rule_that_reads_like_a_dismissal_stays_a_rule() {
    let files = [file_with(r#"(#7, dismissed in "a.js"): Use cents."#)];

    assert_eq!(learnings::dismissals(&files).count(), 0);
    assert!(learnings::merge(&files).0.contains("Use cents."));
}

#[test]
fn a_dismissal_that_only_rules_could_make_room_for_is_not_saved() {
    let full = "- x\n".repeat(64 * 1024);
    let lesson = Lesson::Dismissals(vec![dismissal("a.js", "It is fine.")]);

    let error = lesson.added_to(&full, CHRISTMAS_2026_IN_MS, 7).unwrap_err();

    assert!(error.message.contains("Remove some entries."), "{error}");
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn no_path_or_reason_becomes_a_rule_or_hides_from_the_reader(
        path in "(\n- |\r|\"\\): |<!--|\\\\|\u{202e}|\u{2028}|.){1,8}",
        reason in "a(\n- |\r|<!--|\u{202e}|.){0,8}",
    ) {
        let dismissal = dismissal(&path, &reason);
        let lesson = Lesson::Dismissals(vec![dismissal.clone()]);
        let before = [file_with("Use cents.")];

        let after = [with(&lesson, &before[0])];

        prop_assert_eq!(Vec::from_iter(learnings::dismissals(&after)), [dismissal]);
        prop_assert_eq!(learnings::merge(&after), learnings::merge(&before));
        let is_hidden = after[0].contains("<!--") || after[0].contains('\u{202e}');
        prop_assert!(!is_hidden);
        prop_assert_eq!(lesson.added_to(&after[0], 0, 8), Ok(None));
    }
}
