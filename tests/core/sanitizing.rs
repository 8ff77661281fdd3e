//! A model's text has no side effects once it is posted.

use pavo::text::{
    markdown::{code, escape, parser},
    printable,
    sanitize::sanitize,
    secrets::redact_shapes,
};
use proptest::prelude::*;
use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd, TextMergeStream};

use crate::support::seeded;

#[test]
fn harmless_markdown_is_left_as_it_is() {
    let texts = [
        "Use `@Override`, `<T>` and `![x](y)`; mail a@b.c or see https://example.com/@scope/pkg.",
        "```html\n<img src=x> @user <!-- note -->\n```",
        "| a | b |\n|---|---|\n| 1 < 2 | x<br>y |",
        "<details>\n<summary>More</summary>\n\n[link](https://example.com) H<sub>2</sub>O\n\n</details>",
        "```mermaid\nflowchart LR\n  A --> B\n```",
    ];
    for text in texts {
        assert_eq!(sanitize(text), text);
    }
}

#[test]
fn what_has_side_effects_is_defused() {
    let cases = [
        (
            "@user, \\@org/team, &#64;x, &commat;y",
            "@\u{200b}user, \\@\u{200b}org/team, &#64;\u{200b}x, &commat;\u{200b}y",
        ),
        ("a ![chart](https://x/y.png) b", "a chart b"),
        ("![a][ref] and ![ref]", "!\\[a][ref] and !\\[ref]"),
        (
            "<img src=x> Vec<T> <a href=x>y</a>",
            "&lt;img src=x> Vec&lt;T> &lt;a href=x>y&lt;/a>",
        ),
        ("x </details> y", "x &lt;/details> y"),
        (
            "x <!-- pavo:meta {\"sha\":\"x\"",
            "x &lt;!-- pavo:meta {\"sha\":\"x\"",
        ),
        ("~~~ Suggestion\nx\n~~~", "~~~text\nx\n~~~"),
        ("````js\nopen\n```", "````js\nopen\n```\n````"),
        (
            "```mermaid\nA@{ img: \"https://x\" }\n```",
            "```text\nA@{ img: \"https://x\" }\n```",
        ),
    ];
    for (text, expected) in cases {
        assert_eq!(sanitize(text), expected);
    }
}

#[test]
fn well_known_secrets_are_redacted_without_changing_the_lines() {
    let tail = "a1B2c3D4".repeat(6);
    for start in [
        "ghp_",
        "ghs_",
        "github_pat_",
        "sk-ant-oat01-",
        "xoxb-",
        "npm_",
        "AIza",
        "sk_live_",
        "eyJhbGciOiJI.eyJzdWIiOiIx.",
    ] {
        assert!(
            !sanitize(&format!("`{start}{tail}`")).contains(&tail[..16]),
            "{start}"
        );
    }
    let key = format!(
        "+-----BEGIN RSA {0} KEY-----\n+{tail}\n+{tail}==\n+-----END RSA {0} KEY-----\n {tail}\n",
        "PRIVATE"
    );
    let redacted = redact_shapes(&key);
    assert_eq!(
        (
            redacted.matches(&tail).count(),
            redacted.matches("\n+").count()
        ),
        (1, 3)
    );
}

#[test]
fn a_log_line_steers_neither_the_runner_nor_a_terminal() {
    assert_eq!(
        printable(" ::error::a\r::b\n\x1b[2Jx ##[c] std::d"),
        " :\u{200b}:error::a\u{fffd}::b\n\u{fffd}[2Jx ##\u{200b}[c] std::d"
    );
}

/// Checks a body that holds the text twice, between Pavo's own blocks.
fn assert_inert(text: &str) {
    let body =
        format!("**Before**\n\n{text}\n\n**Between**\n\n{text}\n\n[a]: https://x\n\n<!-- end -->");
    let mut events: Vec<_> = TextMergeStream::new(parser(&body)).collect();
    let end = [
        Event::Start(Tag::HtmlBlock),
        Event::Html("<!-- end -->".into()),
        Event::End(TagEnd::HtmlBlock),
    ];
    assert_eq!(
        events.split_off(events.len() - 3),
        end,
        "{text:?} swallows what follows"
    );
    let mut in_code = false;
    for event in events {
        match event {
            Event::Start(Tag::Image { .. }) => panic!("{text:?} has an image"),
            Event::Start(Tag::CodeBlock(kind)) => {
                assert!(
                    !matches!(kind, CodeBlockKind::Fenced(info) if info.starts_with("suggestion")),
                    "{text:?} suggests"
                );
                in_code = true;
            }
            Event::End(TagEnd::CodeBlock) => in_code = false,
            Event::Html(html) | Event::InlineHtml(html) => assert!(
                !["<img", "<!", "<?", "<script", "@"]
                    .iter()
                    .any(|s| html.contains(s)),
                "{text:?} has {html}"
            ),
            Event::Text(prose) if !in_code => {
                let mentions = |(at, _)| {
                    !prose[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '/')
                };
                assert!(
                    !prose.match_indices("@u").any(mentions),
                    "{text:?} mentions"
                );
            }
            _ => {}
        }
    }
}

pub fn hostile() -> impl Strategy<Value = String> {
    let pieces = vec![
        "@u",
        "@",
        "u",
        "&#64;",
        "&#x40;",
        "&amp;",
        "&",
        "#64;",
        "!",
        "[",
        "]",
        "![a]",
        "(x)",
        "[a]: x",
        "[^1]",
        "[^1]: ",
        "`",
        "``",
        "```",
        "~~~",
        "suggestion",
        "<",
        ">",
        "<img src=x>",
        "<script>",
        "<?",
        "<!--",
        "-->",
        "<!-- pavo:meta {}",
        "<details>",
        "</details>",
        "<b>",
        "</b>",
        "<br>",
        "\n",
        "\n\n",
        "\r",
        " ",
        "    ",
        "\t",
        "> ",
        "- ",
        "1. ",
        "|",
        "|-|",
        "\\",
        "*",
        "_",
        "#",
        "\"",
        "https://x/",
        "日",
    ];
    prop::collection::vec(prop::sample::select(pieces), 0..14).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn sanitising_is_idempotent_and_its_output_is_inert(text in hostile()) {
        let once = sanitize(&text);
        prop_assert_eq!(&sanitize(&once), &once);
        assert_inert(&once);
    }

    #[test]
    fn names_and_gists_are_inert(text in hostile()) {
        assert_inert(&format!("x {} [{}](y)", code(&text), escape(&text)));
    }
}
