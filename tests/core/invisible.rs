//! No character that a reader cannot see reaches the model or a post unmarked.

use pavo::internals::text::sanitize::sanitize;
use serde_json::json;

use crate::support::{
    answer::{Answer, claim},
    api::{prompts, review_patch},
    conclusion::Fate,
    patch::new_file,
    snapshot::{Snapshot, TextFile},
};

/// A right-to-left override, a line separator, a tag, an escape and a zero-width space.
const HIDDEN: &str = "a\u{202e}\u{2028}\u{e0041}\u{1b}\u{200b}b";
const MARKED: &str = "a⟨U+202E⟩⟨U+2028⟩⟨U+E0041⟩⟨U+001B⟩⟨U+200B⟩b";

#[track_caller]
fn assert_marked(text: &str, times: usize) {
    assert_eq!(text.matches(MARKED).count(), times, "{text}");
    assert!(!text.contains(['\u{202e}', '\u{2028}', '\u{e0041}', '\u{1b}']));
}

#[test]
fn they_are_marked_in_every_text_of_a_prompt() {
    let mut snapshot = Snapshot::of_patch(&new_file("a\u{202e}.js", &[HIDDEN]));
    snapshot.change.title = HIDDEN;
    snapshot.change.description = HIDDEN;
    snapshot.change.commits = vec![HIDDEN];
    snapshot.guidance.learnings = vec![HIDDEN];
    snapshot.guidance.conventions = vec![TextFile {
        path: "AGENTS.md",
        text: HIDDEN,
    }];

    let prompt = prompts(&snapshot).remove(0);

    assert_marked(&prompt.message, 4);
    assert!(prompt.message.contains(r#"=== "a\u202e.js""#));
    assert!(prompt.system.contains(MARKED));
    assert!(!prompt.system.contains('\u{202e}'));
}

#[test]
fn they_are_marked_in_what_is_posted() {
    let answer = Answer::with([claim(json!({ "body": format!("`{HIDDEN}`") }))]).summary(HIDDEN);

    let review = review_patch(&new_file("a.js", &[HIDDEN]), &answer)
        .plan
        .review;

    let (shown, _marker) = review.body.split_once("<!--").expect("it has a marker");
    assert_marked(shown, 1);
    assert_marked(&review.comments[0].body, 1);
}

#[test]
fn a_finding_lands_on_its_line_whether_or_not_it_quotes_the_marks() {
    let patch = new_file("a\u{202e}.js", &["x();", &format!("call({HIDDEN});")]);
    for quote in [HIDDEN, MARKED, "ab"] {
        let quote = format!("call({quote});");
        let fields = json!({ "path": r"a\u202e.js", "quote": quote });

        let finding = review_patch(&patch, &Answer::with([claim(fields)])).only_finding();

        assert_eq!((finding.fate, finding.line()), (Fate::Inline, 2), "{quote}");
    }
}

#[test]
fn joiners_that_spell_an_emoji_or_a_word_stay() {
    let text = "👩\u{200d}💻 ❤\u{fe0f} 1\u{fe0f}\u{20e3} می\u{200c}خواهم 葛\u{e0100}城";
    assert_eq!(sanitize(text), text);
}
