//! Reads a suggestion as an edit of the text that the model quoted.
//!
//! GitHub replaces whole lines, and the model is told so. But one that quotes less than whole lines
//! often suggests only what is to stand in place of its quote.
//! <https://github.com/mistralai/cookbook/pull/378>

use itertools::Itertools;

use super::{Flaw, indentation};
use crate::base::text::{invisible, without_whitespace};

/// What all of the `replaced` lines become.
pub(super) fn whole_lines(
    replaced: &[&str],
    quote: Option<&str>,
    suggestion: &str,
) -> Result<String, Flaw> {
    let lines = replaced.join("\n");
    let shown = invisible::reveal(&lines);
    match quote {
        // Nothing says that the model has noticed what it would remove.
        None if shown != lines => Err(Flaw::Invisible),
        None => Ok(suggestion.to_owned()),
        Some(quote) if without_whitespace(quote) == without_whitespace(&shown) => {
            Ok(indentation::restore(&shown, quote, suggestion))
        }
        Some(quote) => Excerpt::find(quote.trim(), &shown)
            .and_then(|excerpt| excerpt.edit(suggestion))
            .ok_or(Flaw::Unclear),
    }
}

/// A quote that is only a part of its lines.
struct Excerpt<'a> {
    lines: &'a str,
    before: &'a str,
    quote: &'a str,
    after: &'a str,
}

impl<'a> Excerpt<'a> {
    fn find(quote: &'a str, lines: &'a str) -> Option<Self> {
        let (before, after) = lines.split_once(quote)?;
        Some(Self {
            lines,
            before,
            quote,
            after,
        })
    }

    /// `None` unless it is plain whether `suggestion` is for the lines or for the quote.
    fn edit(&self, suggestion: &str) -> Option<String> {
        if self.is_kept_around(suggestion) || self.is_indented_like(suggestion) {
            let quote = self.lines.trim_start();
            Some(indentation::restore(self.lines, quote, suggestion))
        } else {
            let suggestion = suggestion.trim_end();
            let fits = self.is_one_place() && self.could_be_replaced_by(suggestion);
            fits.then(|| [self.before, suggestion, self.after].concat())
        }
    }

    /// Whether `suggestion` repeats all that stands around the quote.
    fn is_kept_around(&self, suggestion: &str) -> bool {
        without_whitespace(suggestion)
            .strip_prefix(&without_whitespace(self.before))
            .is_some_and(|rest| rest.ends_with(&without_whitespace(self.after)))
    }

    /// A part of a line would not start with that line's indentation.
    fn is_indented_like(&self, suggestion: &str) -> bool {
        let of_the_line = indentation::of(self.lines);
        let starts_inside_the_line = !self.before.trim().is_empty();
        starts_inside_the_line
            && !self.lines.contains('\n')
            && !of_the_line.is_empty()
            && indentation::of(suggestion) == of_the_line
    }

    /// Whether the quote stands there once, and cuts no name or number in two.
    fn is_one_place(&self) -> bool {
        let joins = |left: &str, right: &str| {
            left.ends_with(is_word_character) && right.starts_with(is_word_character)
        };
        self.lines.rfind(self.quote) == Some(self.before.len())
            && !joins(self.before, self.quote)
            && !joins(self.quote, self.after)
    }

    /// Whether `suggestion` starts as the quote does, and brings nothing of what stands around it.
    /// If it did, it might be meant for more than the quote.
    fn could_be_replaced_by(&self, suggestion: &str) -> bool {
        if suggestion.is_empty() || suggestion.contains('\n') || self.quote.contains('\n') {
            return false;
        }
        let quoted = tokens(self.quote);
        let suggested = tokens(suggestion);
        let is_single = |text: &str| !text.contains(char::is_whitespace);
        let starts_alike = indentation::of(suggestion).is_empty()
            && (quoted.first() == suggested.first()
                || is_single(self.quote) && is_single(suggestion));

        let around = [self.before, self.after].into_iter().flat_map(tokens);
        let around = around.counts();
        let quoted = quoted.into_iter().counts();
        let mut suggested = suggested.into_iter().counts().into_iter();
        let is_taken_from_around = |(token, times): (&str, usize)| {
            around.contains_key(token) && times > quoted.get(token).copied().unwrap_or(0)
        };
        starts_alike && !suggested.any(is_taken_from_around)
    }
}

/// The names and numbers of some code, and each of its signs.
fn tokens(code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = code.trim_start();
    while let Some(first) = rest.chars().next() {
        let word = rest.len() - rest.trim_start_matches(is_word_character).len();
        let (token, after) = rest.split_at(word.max(first.len_utf8()));
        tokens.push(token);
        rest = after.trim_start();
    }
    tokens
}

fn is_word_character(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
