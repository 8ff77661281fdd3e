//! A text file of a repository.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "TextFile")]
pub struct Document {
    pub path: String,
    pub text: String,
}
