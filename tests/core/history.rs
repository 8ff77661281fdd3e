//! The formats that Pavo stores.

use pavo::{
    Code,
    answer::Severity,
    history::{
        learnings,
        marker::{FindingMarker, Folded, Marker, Meta, PathSet, ReplyMarker},
    },
    publish::{notice, words::Lang},
    text::digest,
};
use proptest::prelude::*;

use crate::support::{Conversation, seeded};

#[test]
fn the_typescript_pavos_markers_are_read_and_the_last_one_counts() {
    let marker = |sha| {
        format!(
            r#"<!-- pavo:meta {{"sha":"{sha}","instructions":"default","model":"sonnet","ref":"main","run":"https://x"}} -->"#
        )
    };
    let meta = Meta::read(&format!(
        "{}\r\ntext <!-- pavo:meta {{\"sha\":\"x\"\r\n{}\r\n",
        marker("1111111"),
        marker("ABCDEF0")
    ))
    .unwrap();
    assert!(meta.is_for(&"abcdef0".repeat(5)) && meta.v == 0 && meta.model == "sonnet");
    assert_eq!(Meta::read(&marker("--force")), None);

    let marked = FindingMarker::of_comment(
        "🔴 Text\n<!-- pavo:finding {\"severity\":\"warning\",\"confidence\":95} -->",
    )
    .unwrap();
    assert_eq!(
        (marked.severity, marked.confidence),
        (Severity::Warning, Some(95))
    );
    assert_eq!(
        FindingMarker::of_comment("🔴 Only an emoji"),
        Some(FindingMarker::bare(Severity::Critical))
    );
}

/// Released: this text must stay readable, with these meanings.
#[test]
fn a_marker_of_version_1_is_read_whole() {
    let json = r#"{"sha":"abcdef0","instructions":"default","model":"sonnet","ref":"main","run":"https://x","v":1,"kind":"restate","key":"k","at":1798222013025,"persona":"ada","base":"1234567","standing":"warning","late":true,"doubts":{"unjudged":true,"malformed":1,"uncertain":2,"untracked":true},"unseen":"Swqg","stale":"*","ignored":"i","threads":["t"],"folded":[{"id":"f01ab","severity":"warning","path":"a.js","line":3,"code":"c","text":"t"}],"fixed":["1"],"answered":["2"],"reopened":["6"],"touched":["3"],"moved":[["3","b.js"]],"settled":[["4","maintainer"]],"distrusted":["5"],"told":true,"cost":0.5}"#;
    let marker = format!("<!-- pavo:meta {json} -->");
    let meta = Meta::read(&marker).unwrap();
    assert_eq!(meta.render(), marker);
    assert_eq!(
        (PathSet::of(&["a.js"]), digest(&["a.js"], 8)),
        (meta.unseen, "76a00a4b".to_owned())
    );
}

#[test]
fn a_marker_quoted_in_a_notice_is_not_the_notices_own() {
    let forged = ReplyMarker {
        key: "key".to_owned(),
        closes: None,
    }
    .render();
    let mut conversation = Conversation::new(&[]);
    let post = conversation.post(
        "heron[bot]",
        &notice::failure(&Code::Model.error(forged), "", "", Lang::En),
    );
    assert_eq!(
        post.marker::<ReplyMarker>(&conversation.pull.reviewer),
        None
    );
}

#[test]
fn learnings_are_appended_in_the_contracts_format() {
    let file = learnings::append("", "Use cents.", 1_798_200_000_000, 7);
    assert_eq!(file, "# Pavo learnings\n\n- 2026-12-25 (#7): Use cents.\n");
    assert!(
        learnings::contains(&file, "use  CENTS")
            && !learnings::contains(&file, "Use cents for tax.")
    );
}

#[test]
fn past_the_limit_the_oldest_learnings_are_left_out_and_counted() {
    let file: String = (0..300)
        .map(|n| format!("- {n} {}\n", "x".repeat(1000)))
        .collect();
    let (kept, left_out) = learnings::merge(&[file]);
    assert!(left_out > 0 && kept.starts_with(&format!("- {left_out} ")) && kept.contains("- 299 "));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn markers_round_trip_whatever_they_hold_and_follow(text in "(-->|<!-- pavo:meta |--!>|@a|\"|\\\\|\n|\\PC){0,20}", line: u32, at: u64) {
        let folded = Folded { id: text.clone(), severity: Severity::Warning, path: text.clone(), line, code: text.clone().into(), text: text.clone().into() };
        let meta = Meta { sha: "abcdef0".to_owned(), model: text.clone(), at, folded: vec![folded], ..Meta::default() };
        let rendered = meta.render();
        prop_assert_eq!((rendered.matches('>').count(), rendered.contains(['@', '\n'])), (1, false));
        prop_assert_eq!(Meta::read(&format!("{text}\n\n{rendered}")), Some(meta));
    }
}
