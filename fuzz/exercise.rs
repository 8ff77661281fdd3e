//! Feeds one text to every parser that Pavo wrote, and checks what must hold for any input.

use pavo::{
    config::{Inputs, Settings, generated::Generated},
    gate::command::Command,
    history::{
        learnings,
        marker::{FindingMarker, Marker, Meta},
    },
    snapshot::Document,
    text::sanitize::sanitize,
};
use serde_json::json;

/// `input` is up to three texts, separated by U+0001: a patch, the patch before it, and any other text.
pub fn everything(input: &str) {
    let mut texts = input.splitn(3, '\u{1}');
    let [patch, earlier, text] = [(); 3].map(|()| texts.next().unwrap_or(input));

    let clean = sanitize(text);
    assert_eq!(sanitize(&clean), clean, "Sanitising is not idempotent.");
    let _ = (
        Command::parse(text),
        Meta::read(text),
        FindingMarker::of_comment(text),
    );
    let _ = Settings::resolve(&Inputs::default(), Some(text))
        .map(|settings| settings.ignore.matches(patch));
    Generated::new(&[Document {
        path: ".gitattributes".to_owned(),
        text: text.to_owned(),
    }])
    .contains("a/b.js");
    assert!(learnings::contains(
        &learnings::append(text, "A rule", 0, 1),
        "A rule"
    ));

    let reviewer = json!({ "login": "heron", "bot": true });
    let marker = Meta {
        sha: "1234567".to_owned(),
        ..Meta::default()
    }
    .render();
    let review = json!({ "post": { "author": reviewer, "body": marker }, "state": "COMMENTED" });
    let snapshot = json!({
        "change": { "head": "abcdef0", "patch": patch, "earlier_patch": earlier, "description": text },
        "pull": { "reviewer": reviewer, "reviews": [review] },
    });
    let claim = |line: usize, side, quote| {
        json!({
            "path": "a.js", "start_line": text.len() % 12, "line": line, "side": side, "quote": quote,
            "severity": "warning", "confidence": 90, "body": text, "suggestion": text,
        })
    };
    let comments = [
        claim(2, "RIGHT", ""),
        claim(9, "LEFT", ""),
        claim(patch.len() % 12, "RIGHT", text),
    ];
    let answer = json!({ "summary": text, "verdict": "approve", "comments": comments });
    if let Ok(conclusion) = pavo::api::call(
        json!({ "conclude": { "snapshot": snapshot, "answers": [answer], "sources": {} } }),
    ) {
        assert!(
            Meta::read(conclusion["plan"]["review"]["body"].as_str().unwrap())
                .is_some_and(|meta| meta.sha == "abcdef0")
        );
    }
}
