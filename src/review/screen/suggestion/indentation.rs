//! Gives a suggestion the indentation that the model left out, which in Python, YAML or a makefile
//! is part of what the code means.

use std::iter;

use itertools::Itertools;

use super::Flaw;
use crate::base::text::{indentation, without_whitespace};

/// That of the first line that is not blank.
pub(super) fn of(code: &str) -> &str {
    let line = code_lines(code).next().unwrap_or_default();
    &line[..indentation(line)]
}

fn code_lines(code: &str) -> impl Iterator<Item = &str> {
    code.lines().filter(|line| !line.trim().is_empty())
}

/// `suggestion` with what `quote` lacks of the indentation of `lines`. If that is not clear it is
/// returned as it is, and [`check`] decides.
pub(super) fn restore(lines: &str, quote: &str, suggestion: &str) -> String {
    let missing = of(lines).strip_suffix(of(quote)).unwrap_or_default();
    if missing.is_empty() || of(suggestion) != of(quote) {
        return suggestion.to_owned();
    }
    let mut later_lines = iter::zip(code_lines(lines), code_lines(quote)).skip(1);
    let later_suggested = code_lines(suggestion).skip(1).collect_vec();

    let lines_to_indent = match later_lines.next() {
        Some((line, quoted)) if of(line) == [missing, of(quoted)].concat() => usize::MAX,
        // The quote starts at its first word, and is exact from there on.
        Some((line, quoted)) if of(line) == of(quoted) => 1,
        Some(_) => 0,
        None if later_suggested.is_empty() => 1,
        // Lines that are all indented as far as the old one might be meant either way.
        None if later_suggested
            .iter()
            .all(|line| line.starts_with(of(lines))) =>
        {
            0
        }
        None => usize::MAX,
    };
    indent(suggestion, missing, lines_to_indent)
}

/// Puts `indentation` before the first `count` lines that are not blank.
fn indent(code: &str, indentation: &str, mut count: usize) -> String {
    let mut indented = String::new();
    for line in code.split_inclusive('\n') {
        if count > 0 && !line.trim().is_empty() {
            indented.push_str(indentation);
            count -= 1;
        }
        indented.push_str(line);
    }
    indented
}

/// Refuses a replacement that starts at another depth, unless the model evidently means that.
pub(super) fn check(replaced: &[&str], quote: Option<&str>, new: &[&str]) -> Result<(), Flaw> {
    let old_code = replaced.join("\n");
    let new_code = new.join("\n");
    let Some(first_line) = code_lines(&new_code).next() else {
        return Ok(());
    };
    let old_depth = of(&old_code);
    let new_depth = of(first_line);

    let is_kept = new_depth == old_depth || replaced.contains(&first_line);
    let is_all_that_changes = without_whitespace(&old_code) == without_whitespace(&new_code);
    // Neither all of it dropped, nor spaces for tabs.
    let is_another_level = !new_depth.is_empty()
        && (old_depth.starts_with(new_depth) || new_depth.starts_with(old_depth));
    let is_meant = match quote {
        None => is_all_that_changes,
        Some(quote) => of(quote) == old_depth && (is_all_that_changes || is_another_level),
    };
    if is_kept || is_meant {
        Ok(())
    } else {
        Err(Flaw::Unclear)
    }
}
