//! `pavo check`: validates the settings, and shows what applies to a path.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{generated, in_other_settings};
use crate::{
    adapters::{
        folders::Folders,
        git::{
            Local,
            guidance::{self, Loaded, Sources},
        },
    },
    base::{
        error::{Code, Result},
        json::encode,
        paths,
        text::printable,
    },
    domain::{
        scope::IgnoredBy,
        settings::{Inputs, Keyed, SETTINGS_FILE, Settings, idle, viewpoints},
    },
    host::Host,
};

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "CheckCommand")]
pub struct Check {
    cwd: String,
    scratch: String,
    /// Absolute, with `/` between names.
    paths: Vec<String>,
    /// A settings file to check in place of the repository's.
    config: Option<String>,
}

impl Check {
    pub async fn run(self, host: &Host) -> Result<String> {
        let report = match &self.config {
            Some(file) => check_file(host, file).await?,
            None => self.check_repository(host).await?,
        };
        Ok(printable(&report))
    }

    async fn check_repository(&self, host: &Host) -> Result<String> {
        let folders = Folders::within(&self.scratch);
        let local = Local::open(host, &folders, &self.cwd).await?;
        let tree = local.worktree(None).await?;
        let inputs = Inputs::default();
        let load = async |changed: &[&str]| {
            guidance::load(local.repo, Sources::only(&tree), &inputs, changed, &[]).await
        };

        let loaded = load(&[]).await?;
        check_viewpoints_exist(&loaded)?;
        let state = match loaded.guidance.settings {
            Some(_) => "is valid",
            None => "does not exist, so the defaults apply",
        };
        let mut report = format!("{SETTINGS_FILE} {state}.\n{}", overview(&loaded.settings));

        let files = local.repo.list_files(&tree).await?;
        let files: Vec<_> = files.iter().map(String::as_str).collect();
        let idle_ignores = idle::ignores(&loaded.settings, &files);
        for warning in [idle_ignores, idle::rules(&loaded.settings, &files)].concat() {
            host.warn(&warning);
        }
        report += &generated::advice(local.repo, &tree, &files).await?;

        for absolute in &self.paths {
            let path = inside(&local.root, absolute)
                .ok_or_else(|| Code::Usage.error(paths::outside(absolute)))?;
            report += &what_applies(&path, &load(&[&path]).await?);
        }
        Ok(report)
    }
}

async fn check_file(host: &Host, file: &str) -> Result<String> {
    let text = host.read(file).await?;
    let settings = Settings::resolve(&Inputs::default(), Some(&text));
    let settings = settings.map_err(|error| in_other_settings(error, file))?;
    for warning in idle::empty_rules(&settings) {
        host.warn(&warning);
    }
    Ok(format!("The settings are valid.\n{}", overview(&settings)))
}

/// A review finds this out only once the viewpoint's rule applies.
fn check_viewpoints_exist(loaded: &Loaded) -> Result<()> {
    let exists = |path: &str| {
        loaded
            .guidance
            .viewpoints
            .iter()
            .any(|file| file.path == path)
    };
    let mut own = loaded
        .settings
        .named_viewpoints()
        .filter_map(|name| viewpoints::own_path(name));
    match own.find(|path| !exists(path)) {
        Some(path) => Err(Code::Settings.error(format!(
            "{SETTINGS_FILE}: the viewpoint `./{path}` is not a file of the repository. Add it, or \
             correct its path."
        ))),
        None => Ok(()),
    }
}

/// The path of `absolute` in the repository at `root`.
fn inside(root: &str, absolute: &str) -> Option<String> {
    paths::join("", absolute.strip_prefix(root)?.strip_prefix('/')?)
}

/// A row for each setting.
fn overview(settings: &Settings) -> String {
    let mut values = encode(settings);
    // A rule does not fit on a line.
    values["rules"] = settings.rules.len().into();
    Settings::KEYS
        .iter()
        .map(|key| row(key.name, &show(&values[key.name])))
        .collect()
}

fn show(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(show).join(", "),
        other => other.to_string(),
    }
}

/// `loaded` is the guidance for a change to this path.
fn what_applies(path: &str, loaded: &Loaded) -> String {
    let Loaded { settings, guidance } = loaded;
    let rules: Vec<_> = settings.rules_for(path).collect();

    let reviewed = match loaded.ignores().reason(path) {
        Some(IgnoredBy::Glob(glob)) => format!("no, ignored by {glob}"),
        Some(IgnoredBy::Attributes) => "no, marked linguist-generated".to_owned(),
        None => "yes".to_owned(),
    };
    let named = settings
        .instructions
        .iter()
        .chain(rules.iter().flat_map(|rule| &rule.instructions));
    let viewpoints = viewpoints::expand(named, &[path], &guidance.manifests);
    let may_approve = settings.approve && !rules.iter().any(|rule| rule.forbids_approval());

    let rows = [
        row("reviewed", &reviewed),
        row("viewpoints", &viewpoints.join(", ")),
        row("min_severity", settings.min_severity_at(path).name()),
        row("approve", &may_approve.to_string()),
        row(
            "rules",
            &rules
                .iter()
                .map(|rule| rule.paths.patterns().join(" "))
                .join("; "),
        ),
        row(
            "conventions",
            &guidance
                .conventions
                .iter()
                .map(|file| &file.path)
                .chain(guidance.copies.values().flatten())
                .join(", "),
        ),
    ];
    format!("\n{path}\n{}", rows.concat())
}

fn row(name: &str, value: &str) -> String {
    let value = if value.is_empty() { "none" } else { value };
    format!("  {name:<15} {value}\n")
}
