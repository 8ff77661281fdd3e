//! What the property tests share: their seed, and text that is meant to do harm.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed, contextualize_config},
};

/// Seeded and quick. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` turn a property test into a longer
/// search.
pub fn seeded(cases: u32) -> Config {
    contextualize_config(Config {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    })
}

const MENTIONS: &[&str] = &[
    "@u", "@", "u", "&#64;", "&#x40;", "&amp;", "&", "#64;", "#1",
];
const IMAGES_AND_LINKS: &[&str] = &[
    "!", "[", "]", "![a]", "(x)", "[a]: x", "[^1]", "[^1]: ", "](", ")",
];
const CODE: &[&str] = &["`", "``", "```", "~~~", "suggestion"];
const HARMFUL_HTML: &[&str] = &["<", ">", "<img src=x>", "<script>", "<?"];
const HTML_COMMENTS: &[&str] = &["<!--", "-->", "<!-- pavo:meta {}"];
const HARMLESS_HTML: &[&str] = &["<details>", "</details>", "<b>", "</b>", "<br>"];
const WHITESPACE: &[&str] = &["\n", "\n\n", "\r", " ", "    ", "\t"];
const BLOCK_STARTS: &[&str] = &["> ", "- ", "1. ", "|", "|-|", "-", ":-", "[ ] ", "="];
const ADDRESSES: &[&str] = &["https://x/", "www.x.y", "a@b.c", "<https://x"];
const OTHER_PIECES: &[&str] = &["\\", "*", "_", "#", "\"", "日", "\u{202e}"];

/// Pieces of Markdown and HTML in any order. Random characters would hardly ever form any syntax.
pub fn hostile_text() -> impl Strategy<Value = String> {
    let pieces = [
        MENTIONS,
        IMAGES_AND_LINKS,
        CODE,
        HARMFUL_HTML,
        HTML_COMMENTS,
        HARMLESS_HTML,
        WHITESPACE,
        BLOCK_STARTS,
        ADDRESSES,
        OTHER_PIECES,
    ];
    let piece = prop::sample::select(pieces.concat());
    prop::collection::vec(piece, 0..14).prop_map(|chosen| chosen.concat())
}
