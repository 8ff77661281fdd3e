//! A model's text has no side effects once it is posted or logged. `tests/markdown` asks GitHub's
//! own parser too.

use pavo::internals::text::{
    markdown::{code, escape, parser},
    printable,
    sanitize::sanitize,
    secrets::redact_shapes,
};
use proptest::prelude::*;
use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd, TextMergeStream};

use crate::support::random::{hostile_text, seeded};

#[test]
fn harmless_markdown_is_left_as_it_is() {
    let texts = [
        "Use `@Override`, `<T>` and `![x](y)`; mail a@b.c or see https://example.com/@scope/pkg.",
        "```html\n<img src=x> @user <!-- note -->\n```",
        "| a | b |\n|---|---|\n| 1 < 2 | x<br>y |",
        "<details>\n<summary>More</summary>\n\n\
         [link](https://example.com) H<sub>2</sub>O\n\n</details>",
        "```mermaid\nflowchart LR\n  A --> B\n```",
    ];
    for text in texts {
        assert_eq!(sanitize(text), text);
    }
}

#[test]
fn a_mention_is_broken_however_its_sign_is_written() {
    assert_eq!(
        sanitize("@user, \\@org/team, &#64;x, &commat;y"),
        "@\u{200b}user, \\@\u{200b}org/team, &#64;\u{200b}x, &commat;\u{200b}y"
    );
}

#[test]
fn a_number_does_not_become_a_link_to_an_issue() {
    assert_eq!(
        sanitize("Step #1, acme/shop#2, GH-3, `#4`, https://x.test/a#5"),
        "Step #\u{200b}1, acme/shop#\u{200b}2, GH-\u{200b}3, `#4`, https://x.test/a#5"
    );
}

#[test]
fn the_address_of_an_issue_makes_no_backlink() {
    for (text, redirected) in [
        (
            "https://github.com/a/b/issues/1",
            "https://redirect.github.com/a/b/issues/1",
        ),
        (
            "[x](http://www.GitHub.com/a/b/pull/2/files)",
            "[x](http://redirect.GitHub.com/a/b/pull/2/files)",
        ),
        (
            "[x]: //github.com/a/b/discussions/3",
            "[x]: //redirect.github.com/a/b/discussions/3",
        ),
    ] {
        assert_eq!(sanitize(text), redirected);
    }
    let others = "`https://github.com/a/b/issues/1`, https://github.com/a/b/issues/new, \
                  https://github.com/a/b/blob/1/c.js, https://docs.github.com/a/b/issues/1";
    assert_eq!(sanitize(others), others);
}

#[test]
fn an_image_becomes_its_description() {
    assert_eq!(sanitize("a ![chart](https://x/y.png) b"), "a chart b");
}

/// Another text in the same body could define the reference.
#[test]
fn an_image_by_reference_is_escaped() {
    assert_eq!(sanitize("![a][ref] and ![ref]"), "!\\[a][ref] and !\\[ref]");
}

#[test]
fn html_that_is_not_known_to_be_harmless_is_escaped() {
    assert_eq!(
        sanitize("<img src=x> Vec<T> <a href=x>y</a>"),
        "&lt;img src=x> Vec&lt;T> &lt;a href=x>y&lt;/a>"
    );
}

#[test]
fn a_text_cannot_close_the_fold_that_it_stands_in() {
    assert_eq!(sanitize("x </details> y"), "x &lt;/details> y");
}

#[test]
fn a_text_cannot_start_a_marker() {
    assert_eq!(
        sanitize(r#"x <!-- pavo:meta {"sha":"x""#),
        r#"x &lt;!-- pavo:meta {"sha":"x""#
    );
}

#[test]
fn a_suggestion_in_a_text_becomes_plain_code() {
    assert_eq!(sanitize("~~~ Suggestion\nx\n~~~"), "~~~text\nx\n~~~");
}

#[test]
fn a_fence_that_is_left_open_is_closed() {
    assert_eq!(sanitize("````js\nopen\n```"), "````js\nopen\n```\n````");
}

#[test]
fn a_diagram_that_loads_an_image_becomes_plain_code() {
    assert_eq!(
        sanitize("```mermaid\nA@{ img: \"https://x\" }\n```"),
        "```text\nA@{ img: \"https://x\" }\n```"
    );
}

/// The random part of a token or a key.
fn secret() -> String {
    "a1B2c3D4".repeat(6)
}

#[test]
fn well_known_tokens_are_redacted_even_in_code() {
    let prefixes = [
        "ghp_",
        "ghs_",
        "github_pat_",
        "sk-ant-oat01-",
        "xoxb-",
        "npm_",
        "AIza",
        "sk_live_",
        "eyJhbGciOiJI.eyJzdWIiOiIx.",
    ];
    let secret = secret();
    let part_of_the_secret = &secret[..16];
    for prefix in prefixes {
        let sanitized = sanitize(&format!("`{prefix}{secret}`"));
        assert!(!sanitized.contains(part_of_the_secret), "{sanitized}");
    }
}

#[test]
fn a_name_that_holds_the_prefix_of_a_token_is_no_secret() {
    let names = "highs_by_trading_day_and_venue npm_config_user_agent_for_the_whole_build_of_it \
                 task-ant-colony-optimisation-of-routes";
    assert_eq!(redact_shapes(names), names);
}

#[test]
fn a_token_right_after_an_escape_is_redacted() {
    for before in ["\\n", "%3D", "TOKEN_"] {
        let redacted = redact_shapes(&format!("{before}ghs_{}", secret())).into_owned();
        assert_eq!(redacted, format!("{before}(redacted secret)"));
    }
}

#[test]
fn a_private_key_in_a_diff_is_redacted_without_changing_the_lines() {
    let secret = secret();
    // Put together here, so that secret scanners do not take this file for a leak.
    let label = format!("RSA {} KEY", "PRIVATE");
    let key = format!("+-----BEGIN {label}-----\n+{secret}\n+{secret}==\n+-----END {label}-----\n");
    let line_after_the_key = format!(" {secret}\n");
    let diff = key + &line_after_the_key;

    let redacted = redact_shapes(&diff);

    assert_eq!(redacted.matches(&secret).count(), 1, "{redacted}");
    assert!(redacted.ends_with(&line_after_the_key), "{redacted}");
    let added_lines_after_the_first = redacted.matches("\n+").count();
    assert_eq!(added_lines_after_the_first, 3, "{redacted}");
}

#[test]
fn a_log_line_steers_neither_the_runner_nor_a_terminal() {
    assert_eq!(
        printable(" ::error::a\r::b\n\x1b[2Jx ##[c] std::d"),
        " :\u{200b}:error::a⟨U+000D⟩::b\n⟨U+001B⟩[2Jx ##\u{200b}[c] std::d"
    );
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn sanitising_is_idempotent_and_its_output_is_inert(text in hostile_text()) {
        let sanitized = sanitize(&text);

        prop_assert_eq!(&sanitize(&sanitized), &sanitized);
        assert_inert(&sanitized);
    }

    #[test]
    fn text_shown_as_code_or_as_a_links_label_is_inert(text in hostile_text()) {
        assert_inert(&format!("x {} [{}](y)", code(&text), escape(&text)));
    }
}

/// Stands for the marker that ends each of Pavo's posts.
const MARKER: &str = "<!-- end -->";

/// Parses a body that holds `text` between Pavo's own blocks, and looks for side effects.
fn assert_inert(text: &str) {
    // The text is there twice, since one text could finish what another starts. The definition of
    // `[a]` brings any image by that reference to life.
    let body =
        format!("**Before**\n\n{text}\n\n**Between**\n\n{text}\n\n[a]: https://x\n\n{MARKER}");
    let events: Vec<Event> = TextMergeStream::new(parser(&body)).collect();

    let marker_as_its_own_block = [
        Event::Start(Tag::HtmlBlock),
        Event::Html(MARKER.into()),
        Event::End(TagEnd::HtmlBlock),
    ];
    let Some(before_the_marker) = events.strip_suffix(&marker_as_its_own_block) else {
        panic!("{text:?} swallows what follows");
    };

    let mut in_code_block = false;
    for event in before_the_marker {
        match event {
            Event::Start(Tag::Image { .. }) => panic!("{text:?} has an image"),
            Event::Start(Tag::CodeBlock(kind)) => {
                assert!(!is_suggestion(kind), "{text:?} has a suggestion");
                in_code_block = true;
            }
            Event::End(TagEnd::CodeBlock) => in_code_block = false,
            Event::Html(html) | Event::InlineHtml(html) => {
                assert!(!is_harmful_html(html), "{text:?} has {html}");
            }
            Event::Text(prose) if !in_code_block => {
                assert!(!mentions_someone(prose), "{text:?} has a mention");
            }
            _ => {}
        }
    }
}

fn is_suggestion(kind: &CodeBlockKind) -> bool {
    matches!(kind, CodeBlockKind::Fenced(language) if language.starts_with("suggestion"))
}

fn is_harmful_html(html: &str) -> bool {
    let harmful = ["<img", "<!", "<?", "<script"];
    harmful.iter().any(|piece| html.contains(piece)) || mentions_someone(html)
}

/// `u` is the one login that [`hostile_text`] aims at.
fn mentions_someone(prose: &str) -> bool {
    prose.match_indices("@u").any(|(start, _)| {
        let before = &prose[..start];
        let is_in_address = before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '/');
        !is_in_address
    })
}
