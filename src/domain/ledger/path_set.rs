//! A set of paths that is small enough to store with every pass.

use std::collections::HashSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::base::{limits, text::hash};

const EVERY_PATH: &str = "*";
/// Three bytes of a path's hash, which are four characters in Base64.
const HASH_BYTES: usize = 3;
const NAME_CHARS: usize = 4;

/// Paths as four characters each, or `*` for all. A collision only makes a file be reviewed again.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct PathSet(String);

impl PathSet {
    pub fn all() -> Self {
        Self(EVERY_PATH.to_owned())
    }

    pub fn of(paths: &[&str]) -> Self {
        if paths.len() > limits::marker::UNREVIEWED_FILES {
            return Self::all();
        }
        Self(paths.iter().map(|path| short_name(path)).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A test for membership, which reads the set only once.
    pub fn matcher(&self) -> impl Fn(&str) -> bool {
        let holds_all = self.0 == EVERY_PATH;
        let names: HashSet<_> = self.0.as_bytes().chunks(NAME_CHARS).collect();
        move |path| holds_all || names.contains(short_name(path).as_bytes())
    }
}

fn short_name(path: &str) -> String {
    BASE64_STANDARD.encode(&hash(&[path]).to_le_bytes()[..HASH_BYTES])
}
