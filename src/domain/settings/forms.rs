//! The forms that a setting's value can take. Each knows how to read a value and how to describe
//! it in JSON Schema, so that the reader and the editor's hints cannot disagree.

use schemars::{JsonSchema, generate::SchemaSettings};
use serde::Serialize;
use serde_json::{Value as Json, json};

use super::{globs::Globs, remote::Remote, value::Value, viewpoints};
use crate::base::{
    error::Result,
    json::{Loose, encode},
    limits,
};

pub trait Form {
    type Output;

    fn read(&self, value: Value) -> Result<Self::Output>;

    fn schema(&self) -> Json;
}

/// `true` or `false`, with or without quotes.
pub struct Flag;

impl Form for Flag {
    type Output = bool;

    fn read(&self, value: Value) -> Result<bool> {
        value.flag()
    }

    fn schema(&self) -> Json {
        let quoted = json!({ "type": "string", "pattern": "^(true|false)$" });
        json!({ "anyOf": [{ "type": "boolean" }, quoted] })
    }
}

/// A whole number in a range.
pub struct WholeNumber {
    pub least: u32,
    pub most: u32,
}

impl Form for WholeNumber {
    type Output = u32;

    fn read(&self, value: Value) -> Result<u32> {
        value.whole(self.least, self.most)
    }

    fn schema(&self) -> Json {
        json!({ "type": "integer", "minimum": self.least, "maximum": self.most })
    }
}

/// A number above zero.
pub struct Amount;

impl Form for Amount {
    type Output = f64;

    fn read(&self, value: Value) -> Result<f64> {
        value.positive()
    }

    fn schema(&self) -> Json {
        json!({ "type": "number" })
    }
}

/// Any text.
pub struct Text;

impl Form for Text {
    type Output = String;

    fn read(&self, value: Value) -> Result<String> {
        value.text().map(str::to_owned)
    }

    fn schema(&self) -> Json {
        json!({ "type": "string" })
    }
}

/// One of these variants of an enum, by its name in JSON.
pub struct OneOf<T: 'static>(pub &'static [T]);

impl<T: Copy + Serialize + JsonSchema> Form for OneOf<T> {
    type Output = T;

    fn read(&self, value: Value) -> Result<T> {
        let names: Vec<_> = self.0.iter().map(encode).collect();
        let options: Vec<_> = names
            .iter()
            .map(Loose::text)
            .zip(self.0.iter().copied())
            .collect();
        value.choice(&options)
    }

    fn schema(&self) -> Json {
        T::json_schema(&mut SchemaSettings::draft07().into_generator()).to_value()
    }
}

/// A list of globs.
pub struct GlobList;

impl Form for GlobList {
    type Output = Vec<String>;

    fn read(&self, value: Value) -> Result<Vec<String>> {
        value.list(Globs::check)
    }

    fn schema(&self) -> Json {
        list_schema()
    }
}

/// A list of viewpoints.
pub struct ViewpointList;

impl Form for ViewpointList {
    type Output = Vec<String>;

    fn read(&self, value: Value) -> Result<Vec<String>> {
        value.list(viewpoints::check)
    }

    fn schema(&self) -> Json {
        list_schema()
    }
}

/// A list of files in other repositories.
pub struct RemoteList;

impl Form for RemoteList {
    type Output = Vec<String>;

    fn read(&self, value: Value) -> Result<Vec<String>> {
        value.list(Remote::check)
    }

    fn schema(&self) -> Json {
        list_schema()
    }
}

/// An array, or one text with commas.
pub fn list_schema() -> Json {
    json!({ "anyOf": [{ "type": "array", "items": { "type": "string" } }, { "type": "string" }] })
}

/// `auto`, or a language's name or tag. It goes into the system prompt, so it must be no more.
pub struct LanguageName;

impl Form for LanguageName {
    type Output = String;

    fn read(&self, value: Value) -> Result<String> {
        let name = value.text()?;
        if name.eq_ignore_ascii_case("auto") {
            return Ok("auto".to_owned());
        }
        let is_letter = |c: char| c.is_ascii_alphanumeric() || (!c.is_ascii() && !c.is_control());
        let has_length = (1..=limits::LANGUAGE_NAME_CHARS).contains(&name.chars().count());
        if !has_length || !name.chars().all(|c| is_letter(c) || " -_()".contains(c)) {
            return Err(value.error(
                "expected `auto`, or a language's name or tag, such as `en`, `ja` or \
                 `Brazilian Portuguese`.",
            ));
        }
        Ok(name.to_owned())
    }

    fn schema(&self) -> Json {
        Text.schema()
    }
}

/// A model's alias or id. It goes onto a command line, so it must not look like a flag.
pub struct ModelName;

impl ModelName {
    /// For a model that a flag names, and that is no setting.
    pub fn of_flag(flag: &str, text: &str) -> Result<String> {
        Self.read(Value::of_flag(flag, text.trim()))
    }
}

impl Form for ModelName {
    type Output = String;

    fn read(&self, value: Value) -> Result<String> {
        let name = value.text()?;
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-._:/@[]".contains(c);
        let is_plausible = name.starts_with(|c: char| c.is_ascii_alphanumeric())
            && name.len() <= limits::MODEL_NAME_BYTES
            && name.chars().all(is_allowed);
        if !is_plausible {
            return Err(value.error(
                "expected an alias such as `sonnet` or `opus`, or a model id without spaces.",
            ));
        }
        // Aliases are lower case; a provider's id may not be.
        let is_alias = name.chars().all(|c| c.is_ascii_alphabetic());
        Ok(if is_alias {
            name.to_ascii_lowercase()
        } else {
            name.to_owned()
        })
    }

    fn schema(&self) -> Json {
        Text.schema()
    }
}
