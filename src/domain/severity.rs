//! How serious a finding is, and what it is about.
//!
//! The doc comments of these types are part of the schema that the model reads.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What follows if the finding is ignored.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Praise,
    Suggestion,
    Warning,
    Critical,
}

impl Severity {
    /// The most serious first.
    pub const ALL: [Self; 4] = [
        Self::Critical,
        Self::Warning,
        Self::Suggestion,
        Self::Praise,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Praise => "praise",
            Self::Suggestion => "suggestion",
            Self::Warning => "warning",
            Self::Critical => "critical",
        }
    }

    pub fn emoji(self) -> &'static str {
        match self {
            Self::Praise => "👍",
            Self::Suggestion => "🔵",
            Self::Warning => "🟡",
            Self::Critical => "🔴",
        }
    }

    /// Serious findings withhold approval.
    pub fn is_serious(self) -> bool {
        self >= Self::Warning
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Category {
    Bug,
    Security,
    Performance,
    Design,
    Style,
    Test,
    Docs,
}

impl Category {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bug => "bug",
            Self::Security => "security",
            Self::Performance => "performance",
            Self::Design => "design",
            Self::Style => "style",
            Self::Test => "test",
            Self::Docs => "docs",
        }
    }
}
