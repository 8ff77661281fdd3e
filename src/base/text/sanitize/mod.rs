//! Makes a model's Markdown safe to post.
//!
//! The parser here is not GitHub's, so it is trusted with one question only: where is code? All
//! else is searched as plain text and made harmless, whatever the parser takes it for. [`borders`]
//! then sees to it that no other parser can find the code anywhere else. Code itself is left as it
//! is, but for secrets and invisible characters.
//!
//! Each round parses the text and applies the edits of one rule. An edit can change how the rest
//! parses, so rounds repeat until one finds nothing to do, which also makes the whole idempotent.

mod borders;
mod fences;
mod html;
mod images;
mod parsed;
mod references;

use std::ops::Range;

use self::parsed::Parsed;
use super::{
    invisible::reveal_in_markdown,
    markdown::{fence, with_short_runs},
    secrets::redact_shapes,
};

/// A text that still changes after this many rounds is posted as a code block.
const ROUNDS: usize = 12;

/// The rules that change what counts as code come first, since the others pass over code.
const RULES: [fn(&Parsed) -> Vec<Replacement>; 5] = [
    fences::edits,
    html::edits,
    images::edits,
    borders::edits,
    references::edits,
];

/// The result is whole blocks: put it between blank lines.
pub fn sanitize(text: &str) -> String {
    let lines = text.replace("\r\n", "\n").replace('\r', "\n");
    let original = reveal_in_markdown(&lines);
    let mut current = original.to_string();
    for _ in 0..ROUNDS {
        let before = tidied(&current);
        current = apply_first_broken_rule(&before);
        if current == before {
            return current;
        }
    }
    fence("text", &tidied(&original))
}

fn tidied(text: &str) -> String {
    // Indented code at the start could become the prose of a list that stands before it.
    with_short_runs(&redact_shapes(text.trim()))
}

fn apply_first_broken_rule(text: &str) -> String {
    let parsed = Parsed::new(text);
    for rule in RULES {
        let edits = rule(&parsed);
        if !edits.is_empty() {
            return apply(text, edits);
        }
    }
    text.to_owned()
}

fn apply(text: &str, mut edits: Vec<Replacement>) -> String {
    edits.sort_by_key(|edit| edit.range.start);
    let mut edited = String::with_capacity(text.len());
    let mut copied_to = 0;
    for edit in edits {
        // If an edit that overlaps the last one is still needed, the next round finds it again.
        if edit.range.start < copied_to {
            continue;
        }
        edited.push_str(&text[copied_to..edit.range.start]);
        edited.push_str(&edit.replacement);
        copied_to = edit.range.end;
    }
    edited.push_str(&text[copied_to..]);
    edited
}

/// A change to a range of the text's bytes.
struct Replacement {
    range: Range<usize>,
    replacement: String,
}

impl Replacement {
    fn replace(range: Range<usize>, replacement: impl Into<String>) -> Self {
        Self {
            range,
            replacement: replacement.into(),
        }
    }

    fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::replace(offset..offset, text)
    }
}
