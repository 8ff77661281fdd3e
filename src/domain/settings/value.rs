//! One setting's value, read as people type it, and errors that say where it stands.

use std::fmt::Display;

use jsonc_parser::{CollectOptions, ParseOptions, ast, common::Ranged, errors::ParseError};

use super::list;
use crate::base::{
    error::{Code, Error, Result},
    limits,
    text::{clip, without_bom},
};

/// A valid name is suggested for an unknown one if their Jaro-Winkler similarity is above this.
const SUGGESTION_SIMILARITY: f64 = 0.75;

/// What a word processor or a chat program puts in place of `"` and `'`.
const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];

/// A value from an action input, a flag or a JSON file.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    /// The name of its input or its key. Empty for the root of a file.
    pub name: &'a str,
    source: ValueSource<'a>,
}

#[derive(Clone, Copy)]
enum ValueSource<'a> {
    Input(&'a str),
    Flag(&'a str),
    Json(JsonFile<'a>, &'a ast::Value<'a>),
}

/// Parses a JSON file, in which comments and trailing commas are allowed, and hands `read` its
/// root. An empty file gives the default.
pub fn read_json<T: Default>(
    path: &str,
    text: &str,
    read: impl FnOnce(Value) -> Result<T>,
) -> Result<T> {
    let file = JsonFile::new(path, text)?;
    match file.parse()? {
        Some(root) => read(Value::json("", file, &root)),
        None => Ok(T::default()),
    }
}

/// Names what is unknown, suggests the nearest and lists what is valid.
pub fn unknown(kind: &str, given: &str, valid: &[&str]) -> String {
    let given = clip(given, limits::ERROR_NAME_CHARS);
    let suggestion = match nearest(&given, valid) {
        Some(name) => format!(" Did you mean `{name}`?"),
        None => String::new(),
    };
    let valid = valid.join(", ");
    format!("unknown {kind} `{given}`.{suggestion} Valid: {valid}.")
}

/// The one of `valid` that was most likely meant, if any is alike.
pub fn nearest<'a>(given: &str, valid: &[&'a str]) -> Option<&'a str> {
    let given = given.to_lowercase();
    let similarity = |name: &str| strsim::jaro_winkler(&given, &name.to_lowercase());
    valid
        .iter()
        .copied()
        .filter(|name| similarity(name) > SUGGESTION_SIMILARITY)
        .max_by(|a, b| similarity(a).total_cmp(&similarity(b)))
}

impl<'a> Value<'a> {
    pub fn input(name: &'a str, text: &'a str) -> Self {
        Self {
            name,
            source: ValueSource::Input(text),
        }
    }

    pub fn of_flag(name: &'a str, text: &'a str) -> Self {
        Self {
            name,
            source: ValueSource::Flag(text),
        }
    }

    fn json(name: &'a str, file: JsonFile<'a>, node: &'a ast::Value<'a>) -> Self {
        Self {
            name,
            source: ValueSource::Json(file, node),
        }
    }

    /// An error that says where this value stands.
    pub fn error(self, problem: impl Display) -> Error {
        let name = self.name;
        match self.source {
            ValueSource::Input(_) => Code::Settings.error(format!("Input `{name}`: {problem}")),
            ValueSource::Flag(_) => Code::Settings.error(format!("--{name}: {problem}")),
            ValueSource::Json(file, root) if name.is_empty() => file.error(root.start(), problem),
            ValueSource::Json(file, node) => {
                file.error(node.start(), format!("`{name}`: {problem}"))
            }
        }
    }

    /// A single value as text. An input can only be text, so every other reader starts from this,
    /// and `true` means the same as `"true"`.
    pub fn text(self) -> Result<&'a str> {
        let node = match self.source {
            ValueSource::Input(text) | ValueSource::Flag(text) => return Ok(text.trim()),
            ValueSource::Json(_, node) => node,
        };
        match node {
            ast::Value::StringLit(string) => Ok(string.value.trim()),
            ast::Value::NumberLit(number) => Ok(number.value),
            ast::Value::BooleanLit(boolean) => Ok(if boolean.value { "true" } else { "false" }),
            _ => Err(self.error("expected a single value, not a list or an object.")),
        }
    }

    /// The option that the value names, in any letter case.
    pub fn choice<T: Copy>(self, options: &[(&str, T)]) -> Result<T> {
        let text = self.text()?;
        for &(name, option) in options {
            if name.eq_ignore_ascii_case(text) {
                return Ok(option);
            }
        }
        let names: Vec<&str> = options.iter().map(|&(name, _)| name).collect();
        Err(self.error(unknown("value", text, &names)))
    }

    pub fn flag(self) -> Result<bool> {
        self.choice(&[("true", true), ("false", false)])
    }

    /// A whole number from `least` to `most`. As in JSON, `80.0` is one.
    pub fn whole(self, least: u32, most: u32) -> Result<u32> {
        let range = f64::from(least)..=f64::from(most);
        let expected = format!("a whole number from {least} to {most}");
        let number = self.number(&expected, |n| n.fract() == 0.0 && range.contains(&n))?;
        Ok(number as u32)
    }

    pub fn positive(self) -> Result<f64> {
        let expected = "a number above 0, such as 2.5";
        self.number(expected, |n| n.is_finite() && n > 0.0)
    }

    fn number(self, expected: &str, is_valid: impl Fn(f64) -> bool) -> Result<f64> {
        let text = self.text()?;
        if let Ok(number) = text.parse()
            && is_valid(number)
        {
            return Ok(number);
        }
        let found = clip(text, limits::ERROR_NUMBER_CHARS);
        Err(self.error(format!("expected {expected}, found `{found}`.")))
    }

    /// The items of an array, or this value alone.
    pub fn items(self) -> Vec<Self> {
        let ValueSource::Json(file, ast::Value::Array(array)) = self.source else {
            return vec![self];
        };
        array
            .elements
            .iter()
            .map(|node| Self::json(self.name, file, node))
            .collect()
    }

    /// An array, or a text that [`list::split`] splits. `check` may respell or reject an entry.
    pub fn list(self, check: impl Fn(&str) -> Result<String, String>) -> Result<Vec<String>> {
        let is_array = matches!(self.source, ValueSource::Json(_, ast::Value::Array(_)));
        let mut checked = Vec::new();
        for item in self.items() {
            let text = item.text()?;
            let entries = if is_array {
                vec![text]
            } else {
                list::split(text)
            };
            for entry in entries.into_iter().filter(|entry| !entry.is_empty()) {
                checked.push(check(entry).map_err(|problem| item.error(problem))?);
            }
        }
        Ok(checked)
    }

    /// An object's fields, each named by its entry in `keys`. A null counts as absent.
    pub fn fields(self, keys: &[&'a str]) -> Result<Vec<Self>> {
        let ValueSource::Json(file, ast::Value::Object(object)) = self.source else {
            return Err(self.error("expected an object in braces."));
        };
        let mut fields: Vec<Self> = Vec::new();
        for property in &object.properties {
            let given = property.name.as_str().trim();
            let offset = property.range.start;
            let Some(&key) = keys.iter().find(|key| key.eq_ignore_ascii_case(given)) else {
                return Err(file.error(offset, unknown("key", given, keys)));
            };
            if fields.iter().any(|field| field.name == key) {
                return Err(file.error(offset, format!("`{key}` is given twice. Keep one.")));
            }
            if !matches!(property.value, ast::Value::NullKeyword(_)) {
                fields.push(Self::json(key, file, &property.value));
            }
        }
        Ok(fields)
    }
}

/// A JSON file of settings, and errors that name a line and a column in it.
#[derive(Clone, Copy)]
struct JsonFile<'a> {
    path: &'a str,
    text: &'a str,
}

impl<'a> JsonFile<'a> {
    fn new(path: &'a str, text: &'a str) -> Result<Self> {
        limits::within(path, text.len(), limits::SETTINGS_BYTES, "Shorten it.")?;
        Ok(Self {
            path,
            text: without_bom(text),
        })
    }

    /// The root value, or `None` if the file holds only comments and whitespace.
    fn parse(self) -> Result<Option<ast::Value<'a>>> {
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
    fn error(self, offset: usize, problem: impl Display) -> Error {
        let before = self.text.get(..offset).unwrap_or(self.text);
        let line = before.matches('\n').count() + 1;
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let column = before[line_start..].chars().count() + 1;
        Code::Settings.error(format!("{}:{line}:{column}: {problem}", self.path))
    }
}
