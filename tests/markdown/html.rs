//! Renders Markdown with cmark-gfm, and finds in the HTML what GitHub would act on.

use std::{io::Write, process::Stdio, sync::LazyLock};

use regex::Regex;

const EXTENSIONS: [&str; 5] = [
    "autolink",
    "footnotes",
    "strikethrough",
    "table",
    "tasklist",
];

/// Stands for the marker that ends each of Pavo's posts.
const MARKER: &str = "<!-- end -->";

static TAG: LazyLock<Regex> = LazyLock::new(|| pattern("<(/?)([^ />]*)[^>]*>"));
static HARMLESS_TAG: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        "^(a|b|blockquote|br|code|del|details|em|h[1-6]|hr|i|input|kbd|li|ol|p|pre|strong|sub|\
         summary|sup|table|tbody|td|th|thead|tr|ul)$",
    )
});
static MENTION: LazyLock<Regex> =
    LazyLock::new(|| pattern("((^|[^A-Za-z0-9])@|&#64;?|&#x40;?)[g-z]"));
static ISSUE_NUMBER: LazyLock<Regex> = LazyLock::new(|| pattern("(^|[ \n(])#[0-9]"));

fn pattern(source: &str) -> Regex {
    Regex::new(source).unwrap()
}

/// What would happen if `text` stood between Pavo's own blocks in a post.
pub fn side_effects(text: &str) -> Vec<&'static str> {
    // The text is repeated, since one text could finish what another starts. The definition of
    // `[a]` brings any image by that reference to life.
    let html = render(&format!(
        "**Before**\n\n{text}\n\n{text}\n\n{text}\n\n**After**\n\n[a]: https://x\n\n{MARKER}"
    ));
    let Some(html) = html.trim_end().strip_suffix(MARKER) else {
        return vec!["a swallowed marker"];
    };

    let mut effects = Vec::new();
    if html.contains("class=\"language-suggestion") {
        effects.push("a suggestion");
    }
    // GitHub looks for mentions and numbers in each piece of text outside code and links.
    let mut open_code_and_links = 0;
    let mut text_start = 0;
    for tag in TAG.captures_iter(html) {
        let prose = &html[text_start..tag.get_match().start()];
        text_start = tag.get_match().end();
        if open_code_and_links == 0 && MENTION.is_match(prose) {
            effects.push("a mention");
        }
        if open_code_and_links == 0 && ISSUE_NUMBER.is_match(prose) {
            effects.push("an issue's number");
        }

        match (&tag[1], &tag[2]) {
            ("", "code" | "a") => open_code_and_links += 1,
            ("/", "code" | "a") => open_code_and_links -= 1,
            (_, name) if !HARMLESS_TAG.is_match(name) => effects.push("a tag"),
            _ => {}
        }
    }
    effects
}

fn render(markdown: &str) -> String {
    #[expect(clippy::disallowed_types, reason = "a test may start a process")]
    let mut parser = std::process::Command::new("cmark-gfm")
        .arg("--unsafe")
        .args(EXTENSIONS.iter().flat_map(|name| ["--extension", name]))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("cmark-gfm is on PATH; see CONTRIBUTING.md");
    let mut input = parser.stdin.take().unwrap();
    input.write_all(markdown.as_bytes()).unwrap();
    drop(input);
    String::from_utf8(parser.wait_with_output().unwrap().stdout).unwrap()
}
