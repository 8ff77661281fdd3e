//! Finds the data that a Jupyter notebook embeds: plots, rendered HTML and the state of widgets. It
//! is most of a notebook's size, and like an image file it holds nothing to review.
//!
//! A notebook is JSON, in which all such data is the value of a key that is a media type. A cell's
//! source cannot pose as one, since the quotation marks inside a string are escaped.

use std::sync::LazyLock;

use regex::Regex;

use super::{File, Side};
use crate::base::paths;

/// Plain text is left in. It is short, and may show a failure or a secret.
const PLAIN_TEXT: &str = "text/plain";

/// A line that starts with such a key, and the rest of it.
static MEDIA_KEY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"^ *"((?:application|audio|image|text|video)/[A-Za-z0-9.+-]+)": *"#)
        .expect("the pattern is valid")
});

pub(super) fn mark_embedded_data(file: &mut File) {
    if paths::extension(&file.path) != "ipynb" {
        return;
    }
    for hunk in &mut file.hunks {
        // What a hunk's first lines are inside of is not known, so they count as no data.
        let mut base = Scanner::default();
        let mut head = Scanner::default();
        for line in &mut hunk.lines {
            let at_base = line.exists_on(Side::Left) && base.is_data(line.code());
            let at_head = line.exists_on(Side::Right) && head.is_data(line.code());
            line.is_embedded_data = if line.exists_on(Side::Right) {
                at_head
            } else {
                at_base
            };
        }
    }
}

/// Reads one side of a hunk, line by line.
#[derive(Default)]
struct Scanner {
    /// How many lists and objects of the current piece of data are open.
    depth: usize,
}

impl Scanner {
    /// Whether the next line holds nothing but data.
    fn is_data(&mut self, line: &str) -> bool {
        let value = if self.depth > 0 {
            line
        } else {
            match MEDIA_KEY.captures(line) {
                Some(key) if &key[1] != PLAIN_TEXT => &line[key[0].len()..],
                _ => return false,
            }
        };
        matches!(self.skip_value(value).trim(), "" | ",")
    }

    /// What is left of the line where the data ends.
    fn skip_value<'a>(&mut self, text: &'a str) -> &'a str {
        let mut in_string = false;
        let mut bytes = text.bytes().enumerate();
        while let Some((offset, byte)) = bytes.next() {
            match (in_string, byte) {
                (true, b'\\') => {
                    bytes.next();
                }
                (_, b'"') => in_string = !in_string,
                (false, b'[' | b'{') => self.depth += 1,
                (false, b']' | b'}') => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            if !in_string && self.depth == 0 {
                return text.get(offset + 1..).unwrap_or(text);
            }
        }
        ""
    }
}
