//! A model may write a suggestion as it would in a chat: in a fence, as a diff, or with a remark in
//! place of the lines that stay. None of that belongs in a file.

use std::sync::LazyLock;

use regex::Regex;

use super::Flaw;
use crate::base::paths;

/// Files in which a fence may well be what is meant.
const MARKDOWN_EXTENSIONS: [&str; 5] = ["md", "mdx", "markdown", "qmd", "rmd"];

/// A line that is numbered as in the prompt, or that stands for code which was left out.
static NO_CODE: LazyLock<Regex> = LazyLock::new(|| {
    let numbered = r"\*?[RL][0-9]+ [-+ ]";
    let left_out = r"[ \t/#*<!-]*(?:\.\.\.|…)(?i-u: *\(?(?:existing|rest|unchanged|same|other)\b)";
    Regex::new(&format!("^(?:{numbered}|{left_out})")).expect("the pattern is valid")
});

/// The code in a suggestion for the `replaced` lines of the file at `path`.
pub(super) fn bare_code<'a>(
    suggestion: &'a str,
    replaced: &[&str],
    path: &str,
) -> Result<&'a str, Flaw> {
    let is_markdown = MARKDOWN_EXTENSIONS.contains(&paths::extension(path).as_str());
    let replaces_a_fence = replaced.iter().any(|line| is_fence(line));
    let code = match inside_fence(suggestion) {
        Some(("suggestion", code)) => code,
        Some(_) if replaces_a_fence => suggestion,
        Some(("diff", _)) => return Err(Flaw::Unclear),
        Some(_) if is_markdown => return Err(Flaw::Unclear),
        Some((_, code)) => code,
        None => suggestion,
    };

    let is_foreign = |line: &str| {
        let is_stray_fence = is_fence(line) && !is_markdown && !replaces_a_fence;
        let is_line_of_a_diff = replaced.iter().any(|old| is_deletion_of(line, old));
        is_stray_fence || is_line_of_a_diff || is_no_code(line)
    };
    let mut new_lines = code.lines().filter(|line| !replaced.contains(line));
    let is_new_code_span = is_code_span(code) && !replaced.iter().any(|line| line.contains('`'));
    if is_new_code_span || new_lines.any(is_foreign) {
        return Err(Flaw::Unclear);
    }
    Ok(code)
}

pub(super) fn is_no_code(line: &str) -> bool {
    NO_CODE.is_match(line)
}

/// The label and the content of a text that is one fenced block.
fn inside_fence(text: &str) -> Option<(&str, &str)> {
    let (opening, rest) = text.trim().split_once('\n')?;
    let label = opening.trim_start_matches(['`', '~']);
    let fence = &opening[..opening.len() - label.len()];
    let content = rest.strip_suffix(fence).filter(|_| is_fence(opening))?;
    Some((label.trim(), content.trim_end_matches([' ', '\t'])))
}

fn is_fence(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with("```") || line.starts_with("~~~")
}

fn is_code_span(text: &str) -> bool {
    let text = text.trim();
    text.starts_with('`') && text.ends_with('`')
}

fn is_deletion_of(line: &str, old: &str) -> bool {
    !old.trim().is_empty() && line.strip_prefix('-').map(str::trim) == Some(old.trim())
}
