//! One compiled glob.
//!
//! globset parses it and translates it to a regex. Its own matcher would add a fifth to the wasm, so
//! regex-lite runs that regex, and only for a path that holds the glob's longest literal.

use std::cell::OnceCell;

use globset::{Glob, GlobBuilder};
use regex_lite::Regex;

#[derive(Debug)]
pub struct Pattern {
    glob: Glob,
    literal: String,
    regex: OnceCell<Option<Regex>>,
}

impl Pattern {
    /// `*` stops at a slash, and a backslash escapes.
    pub fn new(glob: &str) -> Result<Self, globset::Error> {
        let plain = glob.split(['{', '[', '\\']).next().unwrap_or_default();
        // The slash beside `**` may match nothing.
        let pieces = plain.split(['*', '?']).map(|piece| piece.trim_matches('/'));
        let literal = pieces
            .max_by_key(|piece| piece.len())
            .unwrap_or_default()
            .to_owned();
        let glob = GlobBuilder::new(glob)
            .literal_separator(true)
            .backslash_escape(true)
            .build()?;
        Ok(Self {
            glob,
            literal,
            regex: OnceCell::new(),
        })
    }

    pub fn matches(&self, path: &str) -> bool {
        // The regex is written for bytes, so each byte of the path stands as one character.
        let is_match =
            |regex: &Regex| regex.is_match(&path.bytes().map(char::from).collect::<String>());
        let regex = || Regex::new(&self.glob.regex().replacen("(?-u)", "(?s)", 1)).ok();
        path.contains(&self.literal) && self.regex.get_or_init(regex).as_ref().is_some_and(is_match)
    }
}
