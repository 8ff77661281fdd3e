//! Settings: `.github/pavo.json` over the action's inputs over the defaults.

pub mod generated;
mod glob_list;
pub mod globs;
mod inputs;
pub mod instructions;
mod layer;
pub mod persona;
mod value;
pub mod viewpoints;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use self::{globs::Globs, persona::StandIn};
pub use self::{
    inputs::{Inputs, Phase},
    layer::{KEYS, Layer, Rule},
    value::{Value, read_json},
};
use crate::{answer::Severity, error::Result};

pub const SETTINGS_FILE: &str = ".github/pavo.json";

const IGNORED_BY_DEFAULT: [&str; 12] = [
    "*.lock",
    "pnpm-lock.yaml",
    "package-lock.json",
    "bun.lockb",
    "dist/**",
    "build/**",
    "out/**",
    "*.min.js",
    "*.min.css",
    "**/__snapshots__/**",
    "*.snap",
    "*.map",
];

/// What a later pass may raise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rereview {
    /// Any pass may raise something new.
    #[default]
    Open,
    /// Two new findings on pass 2, on changed lines; none after that.
    Shrinking,
    /// Pass 1 closes the list, but for bugs and security holes in lines added later.
    Closed,
}

/// The settings in force for one run.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Settings {
    pub instructions: Vec<String>,
    pub ignore: Globs,
    pub language: String,
    pub approve: bool,
    pub min_severity: Severity,
    pub min_confidence: u32,
    pub model: String,
    pub review_drafts: bool,
    pub rereview: Rereview,
    pub rules: Vec<Rule>,
    pub max_parallel: u32,
    pub max_parts: u32,
    pub max_cost_usd: Option<f64>,
    pub dry_run: bool,
    pub check_run: bool,
    pub stand_in: Option<StandIn>,
}

impl Settings {
    /// `file` is the text of `pavo.json`, if there is one.
    pub fn resolve(inputs: &Inputs, file: Option<&str>) -> Result<Self> {
        let given = Layer::from_inputs(inputs)?;
        let file = file.map(Layer::from_file).transpose()?.unwrap_or_default();
        let ignore = IGNORED_BY_DEFAULT
            .map(str::to_owned)
            .into_iter()
            .chain(given.ignore)
            .chain(file.ignore);
        Ok(Self {
            instructions: file
                .instructions
                .or(given.instructions)
                .unwrap_or_else(|| vec!["default".to_owned()]),
            ignore: Globs::new(ignore.collect())?,
            language: file
                .language
                .or(given.language)
                .unwrap_or_else(|| "auto".to_owned()),
            approve: file.approve.or(given.approve).unwrap_or(true),
            min_severity: file
                .min_severity
                .or(given.min_severity)
                .unwrap_or(Severity::Suggestion),
            min_confidence: file.min_confidence.or(given.min_confidence).unwrap_or(80),
            model: file
                .model
                .or(given.model)
                .unwrap_or_else(|| "sonnet".to_owned()),
            review_drafts: file.review_drafts.or(given.review_drafts).unwrap_or(false),
            rereview: file.rereview.or(given.rereview).unwrap_or_default(),
            rules: file.rules,
            max_parallel: file.max_parallel.or(given.max_parallel).unwrap_or(4),
            max_parts: file.max_parts.or(given.max_parts).unwrap_or(24),
            max_cost_usd: file.max_cost_usd.or(given.max_cost_usd),
            // Whoever asks for a dry run must get one, so here neither side overrides the other.
            dry_run: file.dry_run == Some(true) || given.dry_run == Some(true),
            // The repository's check is Pavo's own. A stand-in's App may not be allowed to add one.
            check_run: file
                .check_run
                .filter(|_| inputs.get("persona").is_none())
                .or(given.check_run)
                .unwrap_or(false),
            stand_in: None,
        })
    }

    /// Puts a stand-in's own policy over whatever the repository says.
    pub fn for_stand_in(self, stand_in: StandIn) -> Self {
        Self {
            approve: false,
            review_drafts: false,
            rereview: stand_in.rereview,
            instructions: Vec::new(),
            stand_in: Some(stand_in),
            ..self
        }
    }

    /// The stand-in's id, or empty for Pavo itself.
    pub fn persona(&self) -> &str {
        self.stand_in.as_ref().map_or("", |stand_in| &stand_in.id)
    }

    /// Whether the re-review policy leaves findings of this severity unlimited. An approval given over a known
    /// critical finding would not be earned.
    pub fn admits_anywhere(&self, severity: Severity) -> bool {
        self.rereview == Rereview::Open || (self.approve && severity == Severity::Critical)
    }

    /// The lowest severity that goes inline in this file. Of several rules, the last wins.
    pub fn min_severity_at(&self, path: &str) -> Severity {
        let rules = self
            .rules
            .iter()
            .rev()
            .filter(|rule| rule.paths.matches(path));
        rules
            .filter_map(|rule| rule.min_severity)
            .next()
            .unwrap_or(self.min_severity)
    }
}
