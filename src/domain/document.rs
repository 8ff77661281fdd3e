//! A text file of a repository.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::base::error::{Code, Result};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TextFile")]
pub struct Document {
    pub path: String,
    pub text: String,
}

/// Fails for a text that was saved as UTF-16, and so has been read as garbage.
pub fn check_encoding(name: &str, text: &str) -> Result<()> {
    if !text.contains('\0') {
        return Ok(());
    }
    Err(Code::Settings.error(format!(
        "{name} holds NUL bytes, as UTF-16 does. Save it as UTF-8."
    )))
}
