//! What Pavo posts is inert in the HTML of cmark-gfm, the parser that GitHub uses. It has to be on
//! `PATH`.

mod html;
#[path = "../core/support/random.rs"]
mod random;

use pavo::internals::text::{
    Untrusted,
    markdown::{code, code_block, details, escape, escape_html},
    sanitize::sanitize,
};
use proptest::prelude::*;

use self::{
    html::side_effects,
    random::{hostile_text, seeded},
};

const LIVE: &str = "![a](https://x/y) @u #1 <!-- pavo:meta {} -->";

#[track_caller]
fn assert_inert(markdown: &str) {
    assert_eq!(side_effects(markdown), [] as [&str; 0], "{markdown:?}");
}

#[test]
fn each_kind_of_side_effect_is_noticed() {
    let texts = [
        ("![a](https://x/y)", "a tag"),
        ("<!-- pavo:meta {} -->", "a tag"),
        ("(@u)", "a mention"),
        ("<b>\n&#64u", "a mention"),
        ("Step #1", "an issue's number"),
        ("```suggestion\nx\n```", "a suggestion"),
        ("```", "a swallowed marker"),
    ];
    for (text, effect) in texts {
        assert!(side_effects(text).contains(&effect), "{text}");
    }
}

#[test]
fn a_name_with_more_backticks_than_github_can_quote_is_inert() {
    let name = format!("{} {LIVE}", "`".repeat(80));
    assert_inert(&code(&name));
}

#[test]
fn a_block_with_more_backticks_than_github_can_fence_is_inert() {
    let text = format!("{}\n{LIVE}", "`".repeat(300));
    assert_inert(&code_block("text", &text));
    assert_inert(&sanitize(&format!("`{}\n{text}", "`".repeat(300))));
}

#[test]
fn what_only_one_parser_takes_for_code_is_inert() {
    let texts = [
        format!("See https://example.com/a` {LIVE} `"),
        format!("See www.example.com/a` {LIVE} `"),
        format!("{0} {LIVE} {0}", "`".repeat(81)),
        format!("`` `a` `b` `{LIVE}`"),
        format!("a\n`b | {LIVE}`\n-|-"),
        format!("a\n-|\n`b \\\\| {LIVE}`"),
        "See https://example.com/\\<img src=x>".to_owned(),
    ];
    for text in texts {
        assert_inert(&sanitize(&text));
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_sanitised_text_is_inert(text in hostile_text()) {
        assert_inert(&sanitize(&text));
    }

    /// Random pieces seldom put something harmful inside what looks like code.
    #[test]
    fn a_sanitised_text_around_harmful_code_is_inert(
        before in hostile_text(),
        (opening, closing) in prop::sample::select(vec![
            ("`", "`"),
            ("`` | ", " ``"),
            ("\n    ", "\n"),
            ("\n\n    ", "\n"),
            ("```\n", "\n```"),
            ("\n  ~~~\n  ", "\n  ~~~\n"),
            ("\n> ```\n> ", "\n"),
        ]),
        after in hostile_text(),
    ) {
        assert_inert(&sanitize(&format!("{before}{opening}{LIVE}{closing}{after}")));
    }

    #[test]
    fn an_item_of_a_list_is_inert_and_one_line(before in hostile_text(), after in hostile_text()) {
        let item = Untrusted::from(format!("{before}`{LIVE}`{after}")).inline(300);

        assert!(!item.contains('\n'));
        assert_inert(&format!("- {item}\n- [{}](y): {item}\n\n**A:** “{item}”", code(&after)));
    }

    #[test]
    fn text_that_pavo_quotes_is_inert(text in hostile_text()) {
        let line = format!("- [{}](y) · {} · {}", escape(&text), code(&text), escape(&text));
        assert_inert(&details(&escape_html(&text), &format!("{line}\n\n{}", code_block("text", &text))));
    }
}
