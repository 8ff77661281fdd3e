//! What other tools have said of the head. The model reads it, and nothing else does.
//!
//! Records store these types as they are here. A field may be added, with a default.

mod origin;
pub mod sarif;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::origin::Checkout;
use crate::base::{
    limits,
    text::{Untrusted, clip},
};

/// One remark of a tool.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Diagnostic {
    pub path: String,
    pub line: u32,
    /// As the tool names it, such as `error`.
    pub level: Untrusted,
    /// The tool, and its rule.
    pub source: Untrusted,
    pub message: Untrusted,
}

/// A check run that has failed.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct FailedCheck {
    pub name: Untrusted,
    pub summary: Untrusted,
    pub annotations: Vec<Diagnostic>,
}

/// As much of a tool's text as is kept.
pub fn short(text: &str) -> Untrusted {
    clip(text.trim(), limits::diagnostics::TEXT_CHARS).into()
}
