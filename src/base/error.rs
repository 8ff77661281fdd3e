//! The one error type: a code for programs and a message for people.

use serde::{Deserialize, Serialize};

/// What kind of thing went wrong. The JavaScript module exposes it as `error.code`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    /// An input or a settings file is wrong.
    Settings,
    /// A function or command was called wrongly.
    Usage,
    /// A diff cannot be read.
    Diff,
    /// The model gave no answer, or one that cannot be read.
    Answer,
    /// Something is larger than its stated limit.
    Limit,
    /// The GitHub token is not the expected App's.
    Identity,
    /// The GitHub token is invalid or lacks a permission.
    Access,
    /// The model's credential is missing or was refused.
    Credential,
    /// The model's account is out of quota or credit.
    Quota,
    /// The model's service failed in a way that may pass.
    Unavailable,
    /// A model run reached its time limit.
    Timeout,
    /// Claude Code failed for another reason.
    Model,
    /// GitHub failed or refused.
    Github,
    /// git, the file system or the installer failed.
    Host,
    /// Saved state or a record cannot be read.
    Record,
    /// A bug in Pavo.
    Internal,
}

impl Code {
    /// Whether every further model call would fail in the same way, so that none is worth making.
    pub fn stops_every_call(self) -> bool {
        matches!(self, Self::Credential | Self::Quota)
    }

    pub fn error(self, message: impl Into<String>) -> Error {
        Error {
            code: self,
            message: message.into(),
        }
    }
}

/// Says what is wrong, where, and how to fix it. The message may quote outside text.
#[derive(
    Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, schemars::JsonSchema,
)]
#[error("{message}")]
#[schemars(rename = "Failure")]
pub struct Error {
    pub code: Code,
    pub message: String,
}

pub type Result<T, E = Error> = std::result::Result<T, E>;
