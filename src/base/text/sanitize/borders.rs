//! Puts the borders of code beyond doubt.
//!
//! Code may hold an image or a mention. Those come to life if another parser starts or ends the
//! code elsewhere, so whatever could lead one to do that is written in another way.

use pulldown_cmark::Event;

use super::{Parsed, Replacement};
use crate::base::text::markdown::{code_span, escape};

/// What could open code, or a footnote, whose indented lines are no code.
const OPENERS: [&str; 3] = ["`", "~~~", "[^"];
/// How a bare address starts. GitHub links it up to the next space, backticks and all.
/// <https://github.github.com/gfm/#autolinks-extension->
const ADDRESS_SIGNS: [&str; 2] = ["://", "www."];

pub(super) fn edits(parsed: &Parsed) -> Vec<Replacement> {
    let openers = OPENERS.iter().flat_map(|it| parsed.find_outside_code(it));
    let stray_syntax = openers.chain(unread_syntax(parsed));
    let mut edits: Vec<_> = stray_syntax
        .map(|offset| parsed.as_entity(offset))
        .collect();
    edits.extend(doubtful_spans(parsed));
    edits.extend(spaces_after_addresses(parsed));
    edits
}

/// What this parser takes for text, and another might for a link's target, which can swallow a
/// backtick, or for the rule of a table, whose cells can cut a code span in two.
fn unread_syntax(parsed: &Parsed) -> Vec<usize> {
    let mut offsets: Vec<_> = parsed.find_outside_code("](").collect();
    let mut line_start = 0;
    for line in parsed.text.split_inclusive('\n') {
        let could_be_a_rule = line.chars().all(|c| "-:|> \t\n".contains(c));
        if could_be_a_rule && let Some(dash) = line.find('-') {
            offsets.push(line_start + dash);
        }
        line_start += line.len();
    }

    let text = parsed.ranges_of(|event| matches!(event, Event::Text(_)));
    // The parser's text starts after the backslash of an escape.
    offsets.retain(|&offset| text.contain(offset) && !parsed.is_code(offset));
    offsets
}

fn doubtful_spans(parsed: &Parsed) -> Vec<Replacement> {
    let mut edits = Vec::new();
    for (event, range) in &parsed.events {
        let Event::Code(code) = event else {
            continue;
        };
        let source = parsed.source(range);
        if source.contains(r"\\|") {
            // Parsers disagree on whether that ends a table's cell.
            edits.push(Replacement::replace(range.clone(), escape(code)));
        } else if source.contains('\n') {
            // Its second line might start a block.
            edits.push(Replacement::replace(range.clone(), code_span(code)));
        }
    }
    edits
}

/// A space before each code span that a bare address runs into.
fn spaces_after_addresses(parsed: &Parsed) -> Vec<Replacement> {
    let spans = parsed.ranges_of(|event| matches!(event, Event::Code(_)));
    let mut edits = Vec::new();
    let mut last_span_end = 0;
    for span in spans.0 {
        let prose = &parsed.text[last_span_end..span.start];
        let word = prose.rsplit([' ', '\t', '\n']).next().unwrap_or_default();
        if ADDRESS_SIGNS.iter().any(|sign| word.contains(sign)) {
            edits.push(Replacement::insert(span.start, " "));
        }
        last_span_end = span.end;
    }
    edits
}
