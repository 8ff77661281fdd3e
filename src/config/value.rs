//! One setting's value, read as people type it, and errors that say where it stands.

use std::fmt::Display;

use jsonc_parser::{ast, common::Ranged};

use crate::{
    error::{Code, Error, Result},
    text::{clip, without_bom},
};

/// A value from an action input or from a JSON file.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub name: &'a str,
    source: Source<'a>,
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Input(&'a str),
    Json {
        file: File<'a>,
        node: &'a ast::Value<'a>,
    },
}

#[derive(Clone, Copy)]
struct File<'a> {
    path: &'a str,
    text: &'a str,
}

impl File<'_> {
    fn error(self, offset: usize, problem: impl Display) -> Error {
        let before = self.text.get(..offset).unwrap_or(self.text);
        let line = before.matches('\n').count() + 1;
        let column = before
            .rsplit('\n')
            .next()
            .unwrap_or_default()
            .chars()
            .count()
            + 1;
        Code::Settings.error(format!("{}:{line}:{column}: {problem}", self.path))
    }
}

/// Parses a JSON file, in which comments and trailing commas are allowed, and hands `read` its root.
pub fn read_json<T: Default>(
    path: &str,
    text: &str,
    read: impl FnOnce(Value) -> Result<T>,
) -> Result<T> {
    crate::limits::within(
        path,
        text.len(),
        crate::limits::SETTINGS_BYTES,
        "Shorten it.",
    )?;
    let file = File {
        path,
        text: without_bom(text),
    };
    if text.contains('\0') {
        return Err(file.error(
            0,
            "the file holds NUL bytes, as UTF-16 does. Save it as UTF-8.",
        ));
    }
    let invalid = |error: jsonc_parser::errors::ParseError| {
        let at = error.range().start;
        let curly = file
            .text
            .get(at..)
            .is_some_and(|rest| rest.starts_with(['“', '”', '‘', '’']));
        let hint = if curly { " Use straight quotes." } else { "" };
        file.error(
            at,
            format_args!("this is not valid JSON: {}.{hint}", error.kind()),
        )
    };
    let parsed = jsonc_parser::parse_to_ast(file.text, &Default::default(), &Default::default())
        .map_err(invalid)?;
    let root = |node| {
        read(Value {
            name: "",
            source: Source::Json { file, node },
        })
    };
    parsed.value.as_ref().map_or_else(|| Ok(T::default()), root)
}

/// Names what is unknown, suggests the nearest and lists what is valid.
pub fn unknown(kind: &str, given: &str, valid: &[&str]) -> String {
    let given = clip(given, 100);
    let scored = valid
        .iter()
        .map(|name| (strsim::jaro_winkler(&given.to_lowercase(), name), name));
    let nearest = scored
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .filter(|(score, _)| *score > 0.7);
    let suggestion = nearest
        .map(|(_, name)| format!(" Did you mean `{name}`?"))
        .unwrap_or_default();
    format!(
        "unknown {kind} `{given}`.{suggestion} Valid: {}.",
        valid.join(", ")
    )
}

impl<'a> Value<'a> {
    pub fn input(name: &'a str, text: &'a str) -> Self {
        Self {
            name,
            source: Source::Input(text),
        }
    }

    pub fn error(self, problem: impl Display) -> Error {
        match self.source {
            Source::Input(_) => Code::Settings.error(format!("Input `{}`: {problem}", self.name)),
            Source::Json { file, node } if self.name.is_empty() => {
                file.error(node.start(), problem)
            }
            Source::Json { file, node } => {
                file.error(node.start(), format_args!("`{}`: {problem}", self.name))
            }
        }
    }

    pub fn text(self) -> Result<&'a str> {
        Ok(match self.source {
            Source::Input(text) => text.trim(),
            Source::Json { node, .. } => match node {
                ast::Value::StringLit(text) => text.value.trim(),
                ast::Value::NumberLit(number) => number.value,
                ast::Value::BooleanLit(flag) => ["false", "true"][usize::from(flag.value)],
                _ => return Err(self.error("expected a single value, not a list or an object.")),
            },
        })
    }

    pub fn choice<T: Copy>(self, options: &[(&str, T)]) -> Result<T> {
        let text = self.text()?;
        let found = options
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text))
            .map(|&(_, value)| value);
        found.ok_or_else(|| {
            self.error(unknown(
                "value",
                text,
                &options.iter().map(|o| o.0).collect::<Vec<_>>(),
            ))
        })
    }

    pub fn flag(self) -> Result<bool> {
        self.choice(&[("true", true), ("false", false)])
    }

    pub fn whole(self, least: u32, most: u32) -> Result<u32> {
        let text = self.text()?;
        let number = text
            .parse()
            .ok()
            .filter(|n: &f64| n.fract() == 0.0 && (least.into()..=most.into()).contains(n));
        let problem = || {
            format!(
                "expected a whole number from {least} to {most}, found `{}`.",
                clip(text, 40)
            )
        };
        number
            .map(|n| n as u32)
            .ok_or_else(|| self.error(problem()))
    }

    pub fn positive(self) -> Result<f64> {
        let text = self.text()?;
        let number = text
            .parse()
            .ok()
            .filter(|n: &f64| n.is_finite() && *n > 0.0);
        number.ok_or_else(|| {
            self.error(format_args!(
                "expected a number above 0, such as 2.5, found `{}`.",
                clip(text, 40)
            ))
        })
    }

    /// The items of an array, or this value alone.
    pub fn items(self) -> Vec<Self> {
        match self.source {
            Source::Json {
                file,
                node: ast::Value::Array(array),
            } => array
                .elements
                .iter()
                .map(|node| Self {
                    source: Source::Json { file, node },
                    ..self
                })
                .collect(),
            _ => vec![self],
        }
    }

    /// An array, or a text split at line ends and at commas outside braces. `check` may reject an entry.
    pub fn list(self, check: impl Fn(&str) -> Result<String, String>) -> Result<Vec<String>> {
        let is_array = matches!(
            self.source,
            Source::Json {
                node: ast::Value::Array(_),
                ..
            }
        );
        let mut entries = Vec::new();
        for item in self.items() {
            let mut depth = 0;
            let separates = |c| {
                depth += i32::from(c == '{') - i32::from(c == '}');
                !is_array && (c == '\n' || (matches!(c, ',' | '、' | '，') && depth <= 0))
            };
            for entry in item
                .text()?
                .split(separates)
                .map(str::trim)
                .filter(|entry| !entry.is_empty())
            {
                entries.push(check(entry).map_err(|problem| item.error(problem))?);
            }
        }
        Ok(entries)
    }

    /// An object's fields, each named by its entry in `keys`. A null counts as absent.
    pub fn fields(self, keys: &[&'a str]) -> Result<Vec<Self>> {
        let Source::Json {
            file,
            node: ast::Value::Object(object),
        } = self.source
        else {
            return Err(self.error("expected an object in braces."));
        };
        let mut fields: Vec<Self> = Vec::new();
        for ast::ObjectProp {
            name,
            value: node,
            range,
        } in &object.properties
        {
            let (name, at) = (name.as_str().trim(), range.start);
            let Some(&key) = keys.iter().find(|key| key.eq_ignore_ascii_case(name)) else {
                return Err(file.error(at, unknown("key", name, keys)));
            };
            if fields.iter().any(|field| field.name == key) {
                return Err(file.error(at, format_args!("`{key}` is given twice. Keep one.")));
            }
            if !matches!(node, ast::Value::NullKeyword(_)) {
                fields.push(Self {
                    name: key,
                    source: Source::Json { file, node },
                });
            }
        }
        Ok(fields)
    }
}
