//! Feeds one input to every parser that Pavo wrote, and checks what must hold for any input.
//!
//! A parser may refuse what it is given. It may not panic.

use pavo::{
    Code,
    internals::{learnings, text::sanitize::sanitize},
};
use serde_json::{Value, json};

/// Stands between the texts of an input.
pub const SEPARATOR: &str = "\u{1}";

const HEAD: &str = "abcdef0";

/// `input` is a patch, the patch before it, and any other text. The whole input stands in for a
/// text that is missing, so that the fuzzer reaches every parser before it finds the separator.
pub fn everything(input: &str) {
    let mut texts = input.splitn(3, SEPARATOR);
    let patch = texts.next().unwrap_or(input);
    let earlier_patch = texts.next().unwrap_or(input);
    let text = texts.next().unwrap_or(input);

    sanitising_is_idempotent(text);
    read_as_command(text);
    read_as_markers(text);
    read_as_settings(text, patch);
    read_as_gitattributes(text);
    a_rule_can_be_added_to_any_learnings(text);
    a_review_keeps_its_own_marker(patch, earlier_patch, text);
}

fn sanitising_is_idempotent(text: &str) {
    let sanitized = sanitize(text);
    assert_eq!(sanitize(&sanitized), sanitized);
}

fn read_as_command(comment: &str) {
    let payload = json!({
        "action": "created",
        "issue": { "number": 1, "pull_request": {} },
        "comment": { "body": comment },
    });
    let event = json!({ "name": "issue_comment", "payload": payload });
    call("triage", json!({ "event": event, "inputs": {} }));
}

fn read_as_markers(body: &str) {
    call("readMarkers", json!({ "body": body }));
}

/// Also matches `path` against the globs that the settings turn out to have.
fn read_as_settings(file: &str, path: &str) {
    let arguments = json!({ "inputs": {}, "file": file, "path": path });
    call("isIgnored", arguments);
}

fn read_as_gitattributes(text: &str) {
    // The patterns are matched only against the paths of a patch that can be read.
    let patch = "diff --git a/a/b.js b/a/b.js\n@@ -1 +1 @@\n-x\n+y\n";
    let snapshot = json!({
        "change": { "patch": patch },
        "guidance": { "attributes": [{ "path": ".gitattributes", "text": text }] },
    });
    call("prepare", json!({ "snapshot": snapshot })).expect("no attributes file is an error");
}

fn a_rule_can_be_added_to_any_learnings(file: &str) {
    let now_ms = 0;
    let pull_number = 1;
    let lesson = learnings::Lesson::Rule("A rule".to_owned());
    // A file that is full takes no more.
    if let Ok(extended) = lesson.added_to(file, now_ms, pull_number) {
        assert!(learnings::contains(
            extended.as_deref().unwrap_or(file),
            "A rule"
        ));
    }
}

/// Concludes a second pass, in which the author and the model say `text` wherever they can.
fn a_review_keeps_its_own_marker(patch: &str, earlier_patch: &str, text: &str) {
    let change = json!({
        "head": HEAD,
        "patch": patch,
        "earlier_patch": earlier_patch,
        "description": text,
    });
    let arguments = json!({
        "snapshot": { "change": change, "pull": pull_reviewed_once() },
        "answers": [answer_saying(text, patch)],
        "sources": {},
    });
    let Some(conclusion) = call("conclude", arguments) else {
        return;
    };

    let body = &conclusion["plan"]["review"]["body"];
    let markers = call("readMarkers", json!({ "body": body })).expect("any body can be read");
    assert_eq!(markers["meta"]["sha"], HEAD);
}

/// Pavo reads the earlier patch only if there is an earlier review.
fn pull_reviewed_once() -> Value {
    let reviewer = json!({ "login": "heron", "bot": true });
    let marker = r#"<!-- pavo:meta {"sha":"1234567"} -->"#;
    let review = json!({ "post": { "author": reviewer, "body": marker }, "state": "COMMENTED" });
    json!({ "reviewer": reviewer, "reviews": [review] })
}

fn answer_saying(text: &str, patch: &str) -> Value {
    let claim = |line: usize, side: &str, quote: &str| {
        json!({
            "path": "a.js",
            "start_line": line_number_from(text),
            "line": line,
            "side": side,
            "quote": quote,
            "severity": "warning",
            "confidence": 90,
            "body": text,
            "suggestion": text,
        })
    };
    let claims = [
        claim(2, "RIGHT", ""),
        claim(9, "LEFT", ""),
        claim(line_number_from(patch), "RIGHT", text),
    ];
    json!({ "summary": text, "verdict": "approve", "comments": claims })
}

/// A small number that the fuzzer can steer, although it gives only text.
fn line_number_from(text: &str) -> usize {
    text.len() % 12
}

/// The result of a function of the npm module, or `None` if it refuses the input.
fn call(function: &str, arguments: Value) -> Option<Value> {
    match pavo::api::call(json!({ function: arguments })) {
        Ok(result) => Some(result),
        Err(error) => {
            // Arguments of the wrong shape would be refused before any parser saw the input.
            assert_ne!(error.code, Code::Usage, "`{function}`: {error}");
            None
        }
    }
}
