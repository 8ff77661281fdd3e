//! Puts checked suggestions into a file's text, and leaves every other byte as it was.

use crate::{base::text::without_bom, domain::finding::Anchor};

/// A file's text with checked suggestions applied, and how many were. Of two that overlap, the
/// first wins.
pub fn rewrite(source: &str, suggestions: &[(Anchor, &str)]) -> (String, usize) {
    let text = without_bom(source);
    let bom = &source[..source.len() - text.len()];
    let file_has_crlf = text.contains("\r\n");

    // A slot for each original line, so that no replacement shifts the line numbers of another.
    let mut slots: Vec<Slot> = text.split_inclusive('\n').map(Slot::Original).collect();
    let mut applied = 0;
    for (anchor, replacement) in suggestions {
        let indices = (anchor.first() as usize).saturating_sub(1)..anchor.line as usize;
        let Some(range) = slots.get_mut(indices) else {
            continue;
        };
        let Some(last_line) = last_line_if_untouched(range) else {
            continue;
        };
        range.fill(Slot::Replaced(String::new()));
        if !replacement.is_empty() {
            range[0] = Slot::Replaced(with_line_endings(replacement, last_line, file_has_crlf));
        }
        applied += 1;
    }

    let mut rewritten = bom.to_owned();
    for slot in &slots {
        match slot {
            Slot::Original(line) => rewritten.push_str(line),
            Slot::Replaced(lines) => rewritten.push_str(lines),
        }
    }
    (rewritten, applied)
}

/// What stands in the place of one line, with line endings.
#[derive(Clone)]
enum Slot<'a> {
    Original(&'a str),
    /// The first slot of a replaced range holds all of the replacement, and the others are empty.
    Replaced(String),
}

fn last_line_if_untouched<'a>(range: &[Slot<'a>]) -> Option<&'a str> {
    let mut last_line = None;
    for slot in range {
        match slot {
            Slot::Original(line) => last_line = Some(*line),
            Slot::Replaced(_) => return None,
        }
    }
    last_line
}

/// Ends the replacement's lines as the last line that it replaces is ended.
fn with_line_endings(replacement: &str, last_line: &str, file_has_crlf: bool) -> String {
    replacement.replace('\n', newline_after(last_line, file_has_crlf)) + ending_of(last_line)
}

/// What ends a new line that takes the place of `line`. At the end of a file, that may have no
/// ending, and then the rest of the file decides.
pub fn newline_after(line: &str, file_has_crlf: bool) -> &'static str {
    let uses_crlf = file_has_crlf && ending_of(line) != "\n";
    if uses_crlf { "\r\n" } else { "\n" }
}

fn ending_of(line: &str) -> &str {
    &line[line.trim_end_matches(['\r', '\n']).len()..]
}
