//! The settings, as the module returns them.

use schemars::JsonSchema;
use serde::Serialize;

use crate::domain::settings::{self, Rereview};

/// The settings in force for one run.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Settings {
    /// The keys of `pavo.json` are public already, so each new setting appears here by itself.
    #[serde(flatten)]
    keys: settings::Settings,
    /// Always null, since `resolveSettings` does not read a persona's files.
    stand_in: Option<StandIn>,
}

/// A reviewer that goes ahead of a person.
#[derive(Debug, Serialize, JsonSchema)]
pub struct StandIn {
    /// Tells its history from that of other reviewers with the same login.
    id: String,
    name: String,
    person: String,
    rereview: Rereview,
    /// It requests changes while a serious finding stands.
    blocks: bool,
}

impl From<settings::Settings> for Settings {
    fn from(keys: settings::Settings) -> Self {
        Self {
            keys,
            stand_in: None,
        }
    }
}
