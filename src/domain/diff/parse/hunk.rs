//! Reads hunks. Each is read by the counts in its header, so no line of code can pass for a header.

use std::ops::Range;

use super::reader::Reader;
use crate::{
    base::error::Result,
    domain::diff::{Hunk, Line, LineKind, Side},
};

/// The start of git's note `\ No newline at end of file`, which is no line of either side.
const NOTE_PREFIX: &str = "\\";

pub(super) fn read_hunks<'a>(reader: &mut Reader<'a>) -> Result<Vec<Hunk<'a>>> {
    let mut hunks = Vec::new();
    while reader.line_starts_with("@@") {
        hunks.push(read_hunk(reader)?);
    }
    Ok(hunks)
}

fn read_hunk<'a>(reader: &mut Reader<'a>) -> Result<Hunk<'a>> {
    let Some((mut unread, heading)) = parse_header(reader.peek_header()) else {
        return Err(reader.expected("`@@ -A,B +C,D @@`"));
    };
    reader.advance();

    let mut lines = Vec::new();
    while !unread.is_empty() {
        let Some(signed) = reader.peek() else {
            return Err(reader.expected("the rest of a hunk"));
        };
        if !signed.starts_with(NOTE_PREFIX) {
            let line = unread
                .take(signed)
                .ok_or_else(|| reader.expected("a line of the hunk"))?;
            lines.push(line);
        }
        reader.advance();
    }
    if reader.line_starts_with(NOTE_PREFIX) {
        reader.advance();
    }
    Ok(Hunk { heading, lines })
}

/// The numbers of the lines that a hunk's header promises and that are still to come.
struct Unread {
    old: Range<u32>,
    new: Range<u32>,
}

impl Unread {
    fn is_empty(&self) -> bool {
        self.old.is_empty() && self.new.is_empty()
    }

    /// Numbers the next line. `None` if it has no sign, or if its side has no lines left.
    fn take<'a>(&mut self, signed: &'a str) -> Option<Line<'a>> {
        let line = Line {
            kind: kind_of(signed)?,
            old: self.old.start,
            new: self.new.start,
            text: signed.get(1..).unwrap_or_default(),
            is_embedded_data: false,
        };
        if line.exists_on(Side::Left) {
            self.old.next()?;
        }
        if line.exists_on(Side::Right) {
            self.new.next()?;
        }
        Some(line)
    }
}

fn kind_of(signed: &str) -> Option<LineKind> {
    match signed.chars().next() {
        Some('+') => Some(LineKind::Added),
        Some('-') => Some(LineKind::Deleted),
        Some(' ') => Some(LineKind::Context),
        // Editors strip the space of an empty context line.
        Some('\r') | None => Some(LineKind::Context),
        Some(_) => None,
    }
}

/// Reads `@@ -A,B +C,D @@ heading`.
fn parse_header(line: &str) -> Option<(Unread, &str)> {
    let (ranges, heading) = line.strip_prefix("@@ -")?.split_once(" @@")?;
    let (old, new) = ranges.split_once(" +")?;
    let unread = Unread {
        old: parse_range(old)?,
        new: parse_range(new)?,
    };
    Some((unread, heading.trim()))
}

/// Reads `START,COUNT`. git leaves out a count of 1.
fn parse_range(text: &str) -> Option<Range<u32>> {
    let (start, count) = text.split_once(',').unwrap_or((text, "1"));
    let mut start: u32 = start.parse().ok()?;
    let count: u32 = count.parse().ok()?;
    if count == 0 {
        // An empty side names the line before it.
        start = start.checked_add(1)?;
    }
    // Lines are numbered from 1.
    if start == 0 {
        return None;
    }
    Some(start..start.checked_add(count)?)
}
