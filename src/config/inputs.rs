//! The action's inputs, and those of them that `pavo.json` cannot set.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::value::Value;
use crate::error::Result;

/// The action's inputs by name, as the runner passes them. An empty one is absent. Never holds a token.
#[derive(Clone, Debug, Default, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(transparent)]
pub struct Inputs(pub BTreeMap<String, String>);

/// Which share of a run one workflow step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    All,
    Prepare,
    Verify,
    Post,
}

impl Inputs {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0
            .get(name)
            .map(|text| text.trim())
            .filter(|text| !text.is_empty())
    }

    pub(super) fn value<'a>(&'a self, name: &'a str) -> Option<Value<'a>> {
        self.get(name).map(|text| Value::input(name, text))
    }

    pub fn phase(&self) -> Result<Phase> {
        let phases = [
            ("all", Phase::All),
            ("prepare", Phase::Prepare),
            ("verify", Phase::Verify),
            ("post", Phase::Post),
        ];
        self.value("phase")
            .map_or(Ok(Phase::All), |value| value.choice(&phases))
    }

    pub fn is_on(&self, name: &str) -> Result<bool> {
        self.value(name).map_or(Ok(false), Value::flag)
    }

    pub fn skip_label(&self) -> &str {
        self.get("skip_label").unwrap_or("pavo:skip")
    }

    /// A login as typed, without `@` and `[bot]`.
    pub fn login(&self, name: &str) -> Option<String> {
        self.get(name).map(bare_login)
    }

    pub fn allows_bot(&self, login: &str) -> bool {
        let allowed = self
            .get("allow_bots")
            .unwrap_or_default()
            .split([',', ' ', '\n']);
        allowed
            .map(bare_login)
            .any(|name| name == "*" || name.eq_ignore_ascii_case(login))
    }

    /// How long after its start a run may still use the model, in milliseconds. What is left of the job's
    /// timeout, or of an App token's hour, is kept for posting.
    pub fn model_time(&self) -> Result<u64> {
        let minutes = self
            .value("timeout_minutes")
            .map_or(Ok(60.0), Value::positive)?
            .min(60.0);
        Ok(((minutes - (minutes / 5.0).min(5.0)) * 60_000.0) as u64)
    }
}

fn bare_login(login: &str) -> String {
    login
        .trim()
        .trim_start_matches('@')
        .trim_end_matches("[bot]")
        .to_owned()
}
