//! A place in a patch, which moves line by line and can say where it found a mistake.

use crate::base::{
    error::{Code, Error},
    limits,
    text::clip,
};

#[derive(Clone)]
pub(super) struct Reader<'a> {
    /// The patch from the start of the current line.
    rest: &'a str,
    line_number: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(patch: &'a str) -> Self {
        Self {
            rest: patch,
            line_number: 1,
        }
    }

    /// The current line, or `None` at the end. A final `\r` is kept, since it may be part of code.
    pub(super) fn peek(&self) -> Option<&'a str> {
        if self.rest.is_empty() {
            return None;
        }
        self.rest.split('\n').next()
    }

    /// The current line as one that git wrote itself, in which a final `\r` means nothing. It is
    /// empty at the end.
    pub(super) fn peek_header(&self) -> &'a str {
        self.peek().unwrap_or_default().trim_end_matches('\r')
    }

    pub(super) fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    pub(super) fn line_starts_with(&self, prefix: &str) -> bool {
        self.rest.starts_with(prefix)
    }

    pub(super) fn advance(&mut self) {
        self.rest = match self.rest.split_once('\n') {
            Some((_, rest)) => rest,
            None => "",
        };
        self.line_number += 1;
    }

    /// The error for a current line that is not `what` it should be.
    pub(super) fn expected(&self, what: &str) -> Error {
        let found = match self.peek() {
            Some(line) => format!("{:?}", clip(line, limits::ERROR_DIFF_LINE_CHARS)),
            None => "the end".to_owned(),
        };
        Code::Diff.error(format!(
            "Line {} of the diff: expected {what}, found {found}. \
             Pavo reads the unchanged output of `git diff --no-color`.",
            self.line_number
        ))
    }
}
