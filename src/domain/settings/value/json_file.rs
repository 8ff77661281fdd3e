//! A JSON file of settings, and errors that name a line and a column in it.

use std::fmt::Display;

use jsonc_parser::{CollectOptions, ParseOptions, ast, errors::ParseError};

use crate::base::{
    error::{Code, Error, Result},
    limits,
    text::without_bom,
};

/// What a word processor or a chat program puts in place of `"` and `'`.
const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];

#[derive(Clone, Copy)]
pub(super) struct JsonFile<'a> {
    path: &'a str,
    text: &'a str,
}

impl<'a> JsonFile<'a> {
    pub(super) fn new(path: &'a str, text: &'a str) -> Result<Self> {
        limits::within(path, text.len(), limits::SETTINGS_BYTES, "Shorten it.")?;
        Ok(Self {
            path,
            text: without_bom(text),
        })
    }

    /// The root value, or `None` if the file holds only comments and whitespace.
    pub(super) fn parse(self) -> Result<Option<ast::Value<'a>>> {
        if self.text.contains('\0') {
            let problem = "the file holds NUL bytes, as UTF-16 does. Save it as UTF-8.";
            return Err(self.error(0, problem));
        }
        let parsed = jsonc_parser::parse_to_ast(
            self.text,
            &CollectOptions::default(),
            &ParseOptions::default(),
        );
        match parsed {
            Ok(parsed) => Ok(parsed.value),
            Err(error) => Err(self.syntax_error(&error)),
        }
    }

    fn syntax_error(self, error: &ParseError) -> Error {
        let offset = error.range().start;
        let rest = self.text.get(offset..).unwrap_or_default();
        let mut problem = format!("this is not valid JSON: {}.", error.kind());
        if rest.starts_with(CURLY_QUOTES) {
            problem.push_str(" Use straight quotes.");
        }
        self.error(offset, problem)
    }

    /// `PATH:LINE:COLUMN: problem`, for what stands at the byte `offset`.
    pub(super) fn error(self, offset: usize, problem: impl Display) -> Error {
        let before = self.text.get(..offset).unwrap_or(self.text);
        let line = before.matches('\n').count() + 1;
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let column = before[line_start..].chars().count() + 1;
        Code::Settings.error(format!("{}:{line}:{column}: {problem}", self.path))
    }
}
