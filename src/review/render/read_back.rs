//! Finds the parts of a posted finding again, as [`comment`](super::comment) has put them together.

use std::ops::Range;

use pulldown_cmark::Event;

use super::words;
use crate::{
    base::text::{Untrusted, markdown::parser},
    domain::{ids::FindingId, severity::Severity},
};

const OPEN_FOLD: &str = "<details>";
const CLOSE_FOLD: &str = "</details>";
/// How the title of a fix prompt starts, in each language.
const FIX_PROMPT_TITLES: [&str; 2] = ["Fix prompt", "修正プロンプト"];

/// A finding's text without the fix prompt at its end, and that prompt.
pub fn split_fix_prompt(text: &str) -> (Untrusted, Option<Untrusted>) {
    let blocks = blocks_of(text);
    if let [.., opening, prompt, closing] = &blocks[..]
        && is_opening_of_fix_prompt(&text[opening.clone()])
        && text[closing.clone()].starts_with(CLOSE_FOLD)
    {
        let lines = parser(&text[prompt.clone()]).filter_map(|event| match event {
            Event::Text(lines) => Some(lines.into_string()),
            _ => None,
        });
        let prompt: String = lines.collect();
        let rest = text[..opening.start].trim_end();
        return (rest.into(), Some(prompt.trim_end().into()));
    }
    (text.into(), None)
}

fn is_opening_of_fix_prompt(block: &str) -> bool {
    block.starts_with(OPEN_FOLD) && FIX_PROMPT_TITLES.iter().any(|title| block.contains(title))
}

/// The text of the finding with this id in the body of a review, without its label.
pub fn folded<'a>(body: &'a str, id: &FindingId) -> Option<&'a str> {
    let mut blocks = blocks_of(body).into_iter();
    let is_its_label = |block: &str| is_label(block) && block.contains(&words::id(id));
    let start = blocks.find(|block| is_its_label(&body[block.clone()]))?.end;

    let mut end = start;
    let mut open_folds = 0;
    for block in blocks {
        let text = &body[block.clone()];
        let ends_the_list = text.starts_with(CLOSE_FOLD) && open_folds == 0;
        if is_label(text) || ends_the_list {
            break;
        }
        open_folds += i32::from(text.starts_with(OPEN_FOLD));
        open_folds -= i32::from(text.starts_with(CLOSE_FOLD));
        end = block.end;
    }
    Some(body[start..end].trim())
}

fn is_label(block: &str) -> bool {
    let starts_it = |severity: &Severity| block.starts_with(&format!("{} **", severity.emoji()));
    Severity::ALL.iter().any(starts_it)
}

/// Where each paragraph, code block, list and so on is.
fn blocks_of(text: &str) -> Vec<Range<usize>> {
    let mut blocks: Vec<Range<usize>> = Vec::new();
    for (event, range) in parser(text).into_offset_iter() {
        let is_inside_the_last = blocks.last().is_some_and(|last| range.start < last.end);
        if matches!(event, Event::Start(_)) && !is_inside_the_last {
            blocks.push(range);
        }
    }
    blocks
}
