//! The action's inputs, or the flags of the same names, as text.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use super::{list, value::Value};
use crate::base::{error::Result, limits};

/// The action's inputs by name, as the runner passes them. An empty one is absent. Never holds a
/// token.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Inputs {
    texts: BTreeMap<String, String>,
    /// A person typed them for one command, so they outrank the files.
    #[serde(skip)]
    are_flags: bool,
}

impl From<BTreeMap<String, String>> for Inputs {
    fn from(texts: BTreeMap<String, String>) -> Self {
        Self {
            texts,
            are_flags: false,
        }
    }
}

impl Inputs {
    /// For a command's `deserialize_with`.
    pub fn read_flags<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self {
            texts: BTreeMap::deserialize(deserializer)?,
            are_flags: true,
        })
    }

    pub fn are_flags(&self) -> bool {
        self.are_flags
    }

    /// The names and texts of those that are not empty.
    pub fn given(&self) -> impl Iterator<Item = (&str, &str)> {
        let names = self.texts.keys();
        names.filter_map(|name| Some((name.as_str(), self.get(name)?)))
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        let text = self.texts.get(name)?.trim();
        (!text.is_empty()).then_some(text)
    }

    /// An input as a value, whose errors name it.
    pub fn value<'a>(&'a self, name: &'a str) -> Option<Value<'a>> {
        let text = self.get(name)?;
        Some(if self.are_flags {
            Value::of_flag(name, text)
        } else {
            Value::input(name, text)
        })
    }

    /// A switch that is off unless it is given.
    pub fn is_on(&self, name: &str) -> Result<bool> {
        self.value(name).map_or(Ok(false), Value::flag)
    }

    /// A login as typed, without `@` and `[bot]`.
    pub fn login(&self, name: &str) -> Option<&str> {
        self.get(name).map(bare_login)
    }

    /// A list of such logins.
    pub fn logins(&self, name: &str) -> impl Iterator<Item = &str> {
        let entries = list::split(self.get(name).unwrap_or_default());
        entries
            .into_iter()
            .flat_map(str::split_whitespace)
            .map(bare_login)
    }

    pub fn names_a_persona(&self) -> bool {
        self.get("persona").is_some()
    }

    /// How long after its start a run may still use the model, in milliseconds. The rest of the
    /// job's timeout is kept for posting.
    pub fn model_time_ms(&self) -> Result<u64> {
        let job_minutes = match self.value("timeout_minutes") {
            Some(minutes) => minutes.positive()?.min(limits::model::JOB_MINUTES),
            None => limits::model::JOB_MINUTES,
        };
        let posting_minutes = (job_minutes / 5.0).min(limits::model::POSTING_MINUTES);
        Ok(((job_minutes - posting_minutes) * 60_000.0) as u64)
    }
}

fn bare_login(login: &str) -> &str {
    login
        .trim()
        .trim_start_matches('@')
        .trim_end_matches("[bot]")
}
