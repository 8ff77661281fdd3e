//! All that a review is decided from, as plain data. Only `pull` knows of GitHub.
//!
//! Records store [`Change`] and [`Guidance`] as they are here, and the module's callers write
//! them. A field may be added, with a default; none may change its name or meaning.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    diagnostics::{Diagnostic, FailedCheck},
    document::Document,
    ids::CommitId,
    pull::Pull,
    request::Run,
    settings::{Inputs, Layers, SETTINGS_FILE},
};
use crate::base::{error::Error, json::is_default, lang::Lang, text::Untrusted};

#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    pub change: Change,
    pub inputs: Inputs,
    pub guidance: Guidance,
    pub run: Run,
    /// The pull request and its history. Absent for a change in a local repository.
    pub pull: Option<Pull>,
}

/// The change, and what its author says of it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Change {
    pub title: Untrusted,
    pub description: Untrusted,
    pub issues: Vec<Issue>,
    /// Commit messages, oldest first.
    pub commits: Vec<Untrusted>,
    /// The merge base.
    pub base: CommitId,
    pub head: CommitId,
    /// The output of `git diff base head`.
    pub patch: String,
    /// The same as it was at the last pass, if the head has moved since and the old one can still
    /// be read.
    pub earlier_patch: Option<String>,
    /// For a changed lockfile, by its path: the hosts from which the base's copy downloads. Without
    /// an entry, only those that its diff shows are known.
    #[serde(skip_serializing_if = "is_default")]
    pub known_hosts: BTreeMap<String, BTreeSet<String>>,
    /// The text that the change gives `.github/pavo.json`, if it edits that file.
    #[serde(skip_serializing_if = "is_default")]
    pub proposed_settings: Option<String>,
    /// Why later runs could not read their guidance, if this change were merged.
    #[serde(skip_serializing_if = "is_default")]
    pub broken_guidance: Option<BrokenGuidance>,
    /// The paths of `earlier_patch` that have left the change because the base now holds them as
    /// they were.
    #[serde(skip_serializing_if = "is_default")]
    pub taken_in: BTreeSet<String>,
    /// The paths of the head's submodules.
    #[serde(skip_serializing_if = "is_default")]
    pub submodules: Vec<String>,
    /// What linters and their like report on the changed lines.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub diagnostics: Vec<Diagnostic>,
    /// The head's checks that have failed.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub failed_checks: Vec<FailedCheck>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct BrokenGuidance {
    /// The file at fault,
    pub path: String,
    /// and its line, or 0.
    pub line: u32,
    pub message: String,
}

/// An issue that the change closes.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Issue {
    pub title: Untrusted,
    pub body: Untrusted,
}

/// What the repository tells the reviewer. All but `viewpoints` comes from the default branch.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Guidance {
    /// The text of `.github/pavo.json`.
    pub settings: Option<String>,
    /// The files that the settings extend, each with `OWNER/REPO/PATH@REF` as its path.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shared: Vec<Document>,
    /// Some of the guidance cannot be read, and is absent because the change repairs it.
    #[serde(skip_serializing_if = "is_default")]
    pub is_repair: bool,
    /// The text of `.github/pavo.md`.
    pub context: Option<String>,
    /// `CLAUDE.md` and its like, and the files that they import.
    pub conventions: Vec<Document>,
    /// For a path of `conventions`, the other paths that have the same text.
    #[serde(skip_serializing_if = "is_default")]
    pub copies: BTreeMap<String, Vec<String>>,
    /// The paths of conventions that apply, and for which there was no room.
    #[serde(skip_serializing_if = "is_default")]
    pub left_out: Vec<String>,
    /// The texts of the learnings files.
    pub learnings: Vec<String>,
    /// The `./` viewpoints, and those of other repositories with their names as their paths.
    pub viewpoints: Vec<Document>,
    /// The `./` viewpoints that the change itself edits, directly or through a link.
    pub edited_viewpoints: Vec<String>,
    /// The changed paths that `git check-attr` calls `linguist-generated`.
    #[serde(skip_serializing_if = "is_default")]
    pub generated: BTreeSet<String>,
    /// For a caller that cannot ask git: the `.gitattributes` files above the changed files. Their
    /// macros are not followed.
    pub attributes: Vec<Document>,
    /// The paths that these settings ignore and the base's do not, if the settings are the change's.
    #[serde(skip_serializing_if = "is_default")]
    pub self_exempted: BTreeSet<String>,
    /// The `package.json` files above the changed files, for `instructions: auto`.
    pub manifests: Vec<Document>,
    /// The files of a team's own persona.
    pub persona: Vec<Document>,
}

impl Change {
    /// The language in which Pavo speaks of this change, given the `language` setting.
    pub fn lang(&self, setting: &str) -> Lang {
        Lang::choose(setting, &self.title, &self.description)
    }
}

impl BrokenGuidance {
    /// An error of a settings file starts with `PATH:LINE:`.
    pub fn of_settings(error: Error) -> Self {
        let place = error.message.strip_prefix(SETTINGS_FILE);
        let line = place.and_then(|place| place.split(':').nth(1)?.parse().ok());
        Self {
            path: SETTINGS_FILE.to_owned(),
            line: line.unwrap_or_default(),
            message: error.message,
        }
    }
}

impl Snapshot {
    /// What its settings are folded from.
    pub fn layers(&self) -> Layers<'_> {
        let guidance = &self.guidance;
        Layers::new(&self.inputs, &guidance.shared, guidance.settings.as_deref())
    }

    pub fn is_from_fork(&self) -> bool {
        self.pull.as_ref().is_some_and(|pull| pull.fork)
    }
}
