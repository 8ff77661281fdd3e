//! The settings that one source gives. `pavo.json` and the inputs go through the same checks.

use schemars::JsonSchema;
use serde::Serialize;

use super::{
    Inputs, Rereview, SETTINGS_FILE,
    globs::Globs,
    value::{Value, read_json},
    viewpoints,
};
use crate::{answer::Severity, error::Result};

pub const KEYS: [&str; 16] = [
    "$schema",
    "instructions",
    "ignore",
    "language",
    "approve",
    "min_severity",
    "min_confidence",
    "model",
    "review_drafts",
    "rereview",
    "rules",
    "max_parallel",
    "max_parts",
    "max_cost_usd",
    "dry_run",
    "check_run",
];

/// Pavo's settings for one repository. They are read from the default branch and override the action's inputs.
#[derive(Debug, Default, JsonSchema)]
#[schemars(title = "pavo.json", deny_unknown_fields)]
pub struct Layer {
    /// Where editors find this schema.
    #[schemars(rename = "$schema")]
    pub schema: Option<String>,
    /// Viewpoints: built-in names, `auto`, or `./path` for a file of the repository.
    #[schemars(with = "Option<schema::List>")]
    pub instructions: Option<Vec<String>>,
    /// Globs of files that are not reviewed, added to the defaults. A leading `!` takes a pattern back.
    #[schemars(with = "Option<schema::List>")]
    pub ignore: Vec<String>,
    /// `auto`, or the name or tag of the language to write in.
    pub language: Option<String>,
    /// Whether Pavo may approve.
    #[schemars(with = "Option<schema::Flag>")]
    pub approve: Option<bool>,
    /// Findings below this severity are folded into the review's body.
    pub min_severity: Option<Severity>,
    /// Findings below this confidence are dropped.
    #[schemars(range(max = 100))]
    pub min_confidence: Option<u32>,
    /// A Claude Code model alias or id.
    pub model: Option<String>,
    /// Whether drafts are reviewed.
    #[schemars(with = "Option<schema::Flag>")]
    pub review_drafts: Option<bool>,
    /// What a later pass may raise.
    pub rereview: Option<Rereview>,
    /// Settings that apply only where a change touches certain paths.
    #[schemars(with = "Option<Vec<Rule>>")]
    pub rules: Vec<Rule>,
    /// How many parts of a large change are reviewed at once.
    #[schemars(range(min = 1, max = 16))]
    pub max_parallel: Option<u32>,
    /// How many parts one run reviews at most.
    #[schemars(range(min = 1, max = 200))]
    pub max_parts: Option<u32>,
    /// What one run may spend, in US dollars at list prices.
    pub max_cost_usd: Option<f64>,
    /// Post nothing, and put the review in the step summary.
    #[schemars(with = "Option<schema::Flag>")]
    pub dry_run: Option<bool>,
    /// Add a check for branch protection.
    #[schemars(with = "Option<schema::Flag>")]
    pub check_run: Option<bool>,
}

/// Settings for the files that `paths` matches.
#[derive(Debug, Default, Serialize, JsonSchema)]
#[schemars(deny_unknown_fields)]
pub struct Rule {
    /// Globs, written as for `ignore`.
    #[schemars(with = "schema::List")]
    pub paths: Globs,
    /// Viewpoints to add.
    #[schemars(with = "Option<schema::List>")]
    pub instructions: Vec<String>,
    /// What the reviewer should know about these files.
    pub prompt: Option<String>,
    /// Replaces `min_severity` in these files.
    pub min_severity: Option<Severity>,
    /// `false` keeps Pavo from approving a pull request that touches these files.
    #[schemars(with = "Option<schema::Flag>")]
    pub approve: Option<bool>,
}

/// The forms that the JSON Schema allows for a value.
#[expect(dead_code, reason = "only the schemas of these types are used")]
mod schema {
    #[derive(schemars::JsonSchema)]
    #[schemars(untagged, inline)]
    pub enum List {
        Array(Vec<String>),
        CommaSeparated(String),
    }

    #[derive(schemars::JsonSchema)]
    #[schemars(untagged, inline)]
    pub enum Flag {
        Boolean(bool),
        Text(#[schemars(regex(pattern = "^(true|false)$"))] String),
    }
}

impl Layer {
    pub(super) fn from_file(text: &str) -> Result<Self> {
        read_json(SETTINGS_FILE, text, |root| {
            Self::from_values(root.fields(&KEYS)?)
        })
    }

    pub(super) fn from_inputs(inputs: &Inputs) -> Result<Self> {
        let names = KEYS
            .iter()
            .filter(|&&key| key != "rules")
            .map(|&key| if key == "ignore" { "ignore_paths" } else { key });
        Self::from_values(names.filter_map(|name| inputs.value(name)).collect())
    }

    fn from_values(values: Vec<Value>) -> Result<Self> {
        let mut layer = Self::default();
        for value in values {
            match value.name {
                "$schema" => layer.schema = Some(value.text()?.to_owned()),
                "instructions" => {
                    layer.instructions =
                        Some(value.list(viewpoints::check)?).filter(|list| !list.is_empty())
                }
                "ignore" | "ignore_paths" => layer.ignore = value.list(Globs::check)?,
                "language" => layer.language = Some(language(value)?),
                "approve" => layer.approve = Some(value.flag()?),
                "min_severity" => layer.min_severity = Some(min_severity(value)?),
                "min_confidence" => layer.min_confidence = Some(value.whole(0, 100)?),
                "model" => layer.model = Some(model(value)?),
                "review_drafts" => layer.review_drafts = Some(value.flag()?),
                "rereview" => layer.rereview = Some(rereview(value)?),
                "rules" => {
                    layer.rules = value.items().into_iter().map(rule).collect::<Result<_>>()?
                }
                "max_parallel" => layer.max_parallel = Some(value.whole(1, 16)?),
                "max_parts" => layer.max_parts = Some(value.whole(1, 200)?),
                "max_cost_usd" => layer.max_cost_usd = Some(value.positive()?),
                "dry_run" => layer.dry_run = Some(value.flag()?),
                "check_run" => layer.check_run = Some(value.flag()?),
                key => unreachable!("`{key}` is in KEYS but has no reader"),
            }
        }
        Ok(layer)
    }
}

fn rule(value: Value) -> Result<Rule> {
    let mut rule = Rule::default();
    for field in value.fields(&["paths", "instructions", "prompt", "min_severity", "approve"])? {
        match field.name {
            "paths" => rule.paths = Globs::new(field.list(Globs::check)?)?,
            "instructions" => rule.instructions = field.list(viewpoints::check)?,
            "prompt" => rule.prompt = Some(field.text()?.to_owned()),
            "min_severity" => rule.min_severity = Some(min_severity(field)?),
            _ => rule.approve = Some(field.flag()?),
        }
    }
    if rule.paths.patterns().is_empty() {
        return Err(value.error(r#"each rule needs `paths`, such as "paths": ["src/billing/**"]."#));
    }
    Ok(rule)
}

fn min_severity(value: Value) -> Result<Severity> {
    value.choice(&Severity::ALL.map(|severity| (severity.name(), severity)))
}

pub(super) fn rereview(value: Value) -> Result<Rereview> {
    value.choice(&[
        ("open", Rereview::Open),
        ("shrinking", Rereview::Shrinking),
        ("closed", Rereview::Closed),
    ])
}

fn language(value: Value) -> Result<String> {
    let name = value.text()?;
    let plausible = |c: char| {
        !c.is_control() && (!c.is_ascii() || c.is_ascii_alphanumeric() || " -_()".contains(c))
    };
    if name.is_empty() || name.chars().count() > 40 || !name.chars().all(plausible) {
        return Err(value.error(
            "expected `auto`, or a language's name or tag, such as `en`, `ja` or `Brazilian Portuguese`.",
        ));
    }
    Ok(if name.eq_ignore_ascii_case("auto") {
        "auto"
    } else {
        name
    }
    .to_owned())
}

fn model(value: Value) -> Result<String> {
    let name = value.text()?;
    let plausible = |c: char| c.is_ascii_alphanumeric() || "-._:/@[]".contains(c);
    if !name.starts_with(|c: char| c.is_ascii_alphanumeric())
        || name.len() > 300
        || !name.chars().all(plausible)
    {
        return Err(value
            .error("expected an alias such as `sonnet` or `opus`, or a model id without spaces."));
    }
    // Aliases are lower case; a provider's id may not be.
    Ok(if name.chars().all(|c| c.is_ascii_alphabetic()) {
        name.to_ascii_lowercase()
    } else {
        name.to_owned()
    })
}
