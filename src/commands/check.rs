//! `pavo check`: validates the settings, and shows what applies to a path.

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::{gather, generated};
use crate::{
    adapters::{
        folders::Folders,
        git::{
            Local, Repo, StartingPoint,
            guidance::{self, LoadedGuidance, Sources},
        },
        github::{GitHub, Site},
    },
    base::{
        error::{Code, Result},
        json::encode,
        paths,
        text::printable,
    },
    domain::{
        document::Document,
        ids::CommitId,
        scope::IgnoredBy,
        settings::{
            Inputs, Keyed, Resolved, SETTINGS_FILE, Settings, SettingsFile, idle, viewpoints,
        },
    },
    host::Host,
};

/// The keys whose layers add up. For any other, only the last layer counts.
const ADDING_UP: [&str; 4] = ["extends", "locked", "ignore", "rules"];

/// The one that `pavo init` writes.
pub const WORKFLOW_FILE: &str = ".github/workflows/pavo.yml";
pub const NO_WORKFLOW: &str = "No workflow runs Pavo, so no pull request is reviewed. To write one, \
                               run `pavo init`.";

#[derive(Deserialize, JsonSchema)]
pub struct CheckCommand {
    place: StartingPoint,
    scratch: String,
    /// Where shared files are read. It names no repository.
    site: Site,
    #[serde(deserialize_with = "Inputs::read_flags")]
    inputs: Inputs,
    /// Absolute, with `/` between names.
    paths: Vec<String>,
    /// A settings file to check in place of the repository's.
    config: Option<String>,
}

impl CheckCommand {
    pub async fn run(self, host: &Host) -> Result<String> {
        let github = GitHub::new(host, self.site.clone());
        let config = gather::config(host, self.config.as_deref()).await?;
        let report = match config.as_ref().map(SettingsFile::from) {
            // A shared file belongs to no one repository, so none is needed.
            Some(file) if self.paths.is_empty() => self.check_file(&github, file).await?,
            file => self.check_repository(&github, file).await?,
        };
        Ok(printable(&report))
    }

    async fn check_file(&self, github: &GitHub, file: SettingsFile<'_>) -> Result<String> {
        let (resolved, _shared) = github.settings(&self.inputs, Some(file)).await?;
        github.remote_viewpoints(&resolved.settings).await?;
        let idle_rules = idle::empty_rules(&resolved.settings);
        for warning in resolved.warnings.iter().chain(&idle_rules) {
            github.host.warn(warning);
        }
        Ok(format!("The settings are valid.\n{}", overview(&resolved)))
    }

    /// `other_settings` stand in for the repository's own.
    async fn check_repository(
        &self,
        github: &GitHub,
        other_settings: Option<SettingsFile<'_>>,
    ) -> Result<String> {
        let host = &github.host;
        let folders = Folders::within(&self.scratch);
        let local = Local::open(host, &folders, &self.place).await?;
        let tree = local.whole_worktree().await?;
        let sources = Sources {
            other_settings,
            ..Sources::only(&tree, github)
        };
        let load = async |changed: &[&str]| {
            guidance::load(local.repo(), sources, &self.inputs, changed, &[]).await
        };

        let loaded = load(&[]).await?;
        let file = other_settings.map_or(SETTINGS_FILE, |file| file.name);
        check_viewpoints_exist(&loaded, file)?;
        let state = match loaded.guidance.settings {
            Some(_) => "is valid",
            None if loaded.guidance.shared.is_empty() => "does not exist, so the defaults apply",
            None => "does not exist, so the shared files apply as they are",
        };
        let mut report = format!("{file} {state}.\n{}", overview(&loaded.resolved));

        let files = local.repo().list_files(&tree).await?;
        let files: Vec<_> = files.iter().map(String::as_str).collect();
        let own = loaded.own_settings()?;
        let idle = [idle::ignores(&own, &files), idle::rules(&own, &files)].concat();
        for warning in loaded.resolved.warnings.iter().chain(&idle) {
            host.warn(warning);
        }
        report +=
            &generated::advice(local.repo(), &tree, &loaded.resolved.settings, &files).await?;

        let workflows = workflows_naming_pavo(local.repo(), &tree, &files).await?;
        let about_the_workflow = if workflows.is_empty() {
            NO_WORKFLOW
        } else {
            "To check the workflow too, run `pavo doctor`."
        };
        report += &format!("\n{about_the_workflow}\n");

        for absolute in &self.paths {
            let path = paths::inside(local.root(), absolute)
                .and_then(|path| paths::join("", &path))
                .ok_or_else(|| Code::Usage.error(paths::outside(absolute)))?;
            report += &what_applies(&path, &load(&[&path]).await?);
        }
        Ok(report)
    }
}

/// `files` are all those of `tree`. GitHub runs only the ones that lie directly in its folder.
pub async fn workflows_naming_pavo(
    repo: Repo<'_>,
    tree: &CommitId,
    files: &[impl AsRef<str>],
) -> Result<Vec<Document>> {
    let workflows = files.iter().map(AsRef::as_ref).filter(|path| {
        let is_yaml = matches!(paths::extension(path).as_str(), "yml" | "yaml");
        is_yaml && paths::folder(path) == ".github/workflows"
    });
    let entries = repo
        .read(tree, workflows.map(str::to_owned).collect())
        .await?
        .into_iter();
    let files = entries.filter_map(|entry| entry.into_file());
    Ok(files
        .filter(|file| file.text.to_lowercase().contains("pavo"))
        .collect())
}

/// A review finds this out only once the viewpoint's rule applies.
pub fn check_viewpoints_exist(loaded: &LoadedGuidance, file: &str) -> Result<()> {
    let exists = |path: &str| {
        loaded
            .guidance
            .viewpoints
            .iter()
            .any(|file| file.path == path)
    };
    let mut own = loaded
        .resolved
        .settings
        .named_viewpoints()
        .filter_map(|name| viewpoints::own_path(name));
    match own.find(|path| !exists(path)) {
        Some(path) => Err(Code::Settings.error(format!(
            "{file}: the viewpoint `./{path}` is not a file of the repository. Add it, or \
             correct its path."
        ))),
        None => Ok(()),
    }
}

/// A row for each setting, with where its value came from.
fn overview(resolved: &Resolved) -> String {
    let mut values = encode(&resolved.settings);
    // A rule does not fit on a line.
    values["rules"] = resolved.settings.rules.len().into();

    let mut table = String::new();
    for key in Settings::key_names() {
        let value = or_none(show(&values[key]));
        table += &format!("  {key:<18} {value}  ({})\n", origin(resolved, key));
    }
    table
}

fn origin(resolved: &Resolved, key: &str) -> String {
    let origin = match resolved.origins.get(key).map(Vec::as_slice) {
        Some(layers) if ADDING_UP.contains(&key) => layers.join(" + "),
        Some([.., last]) => last.clone(),
        Some([]) | None => "default".to_owned(),
    };
    match resolved.locks.get(key) {
        Some(locker) if *locker == origin => format!("{origin}, locked"),
        Some(locker) => format!("{origin}, locked by {locker}"),
        None => origin,
    }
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
fn what_applies(path: &str, loaded: &LoadedGuidance) -> String {
    let guidance = &loaded.guidance;
    let settings = &loaded.resolved.settings;
    let rules: Vec<_> = settings.rules_for(path).collect();

    let reviewed = match loaded.ignores().reason(path) {
        Some(IgnoredBy::Glob(glob)) if settings.ignore.is_built_in_for(path) => {
            format!("no, ignored by {glob}, if it is what its name says")
        }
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
    let strength = settings.strength_for(&[path], false);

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
        row("model", &strength.model),
        row("effort", strength.effort.name()),
        row("deep", &strength.deep.to_string()),
    ];
    format!("\n{path}\n{}", rows.concat())
}

fn row(name: &str, value: &str) -> String {
    format!("  {name:<15} {}\n", or_none(value.to_owned()))
}

fn or_none(value: String) -> String {
    if value.is_empty() {
        "none".to_owned()
    } else {
        value
    }
}
