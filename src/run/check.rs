//! `pavo check`

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Local, Place};
use crate::{
    config::{Inputs, SETTINGS_FILE, Settings, generated::Generated, viewpoints},
    error::{Code, Result},
    host::Host,
    json::{Loose, encode},
    paths,
    snapshot::Guidance,
    text::printable,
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
        if let Some(file) = &self.config {
            let settings = Settings::resolve(&Inputs::default(), Some(&host.read(file).await?));
            let settings = settings.map_err(|error| {
                error
                    .code
                    .error(error.message.replacen(SETTINGS_FILE, file, 1))
            })?;
            return Ok(printable(&format!(
                "The settings are valid.\n{}",
                overview(&settings)
            )));
        }
        let place = Place::within(&self.scratch);
        let local = Local::open(host, &place, &self.cwd).await?;
        let tree = local.worktree().await?;
        let guidance = local.guidance(&tree, &Inputs::default(), &[]).await?;
        let settings = Settings::resolve(&Inputs::default(), guidance.settings.as_deref())?;
        let named = settings
            .instructions
            .iter()
            .chain(settings.rules.iter().flat_map(|rule| &rule.instructions));
        if let Some(path) = named
            .filter_map(|name| viewpoints::own_path(name))
            .find(|path| guidance.viewpoints.iter().all(|file| file.path != *path))
        {
            return Err(Code::Settings.error(format!("{SETTINGS_FILE}: the viewpoint `./{path}` is not a file of the repository. Add it, or correct its path.")));
        }

        let state = if guidance.settings.is_some() {
            "is valid"
        } else {
            "does not exist, so the defaults apply"
        };
        let mut out = format!("{SETTINGS_FILE} {state}.\n{}", overview(&settings));
        for path in &self.paths {
            let inside = path
                .strip_prefix(&local.root)
                .and_then(|rest| paths::join("", rest.strip_prefix('/')?));
            let path = inside.ok_or_else(|| Code::Usage.error(paths::outside(path)))?;
            out += &applying(
                &path,
                &settings,
                &local.guidance(&tree, &Inputs::default(), &[&path]).await?,
            );
        }
        Ok(printable(&out))
    }
}

fn row(name: &str, value: &str) -> String {
    format!(
        "  {name:<16}{}\n",
        if value.is_empty() { "none" } else { value }
    )
}

fn overview(settings: &Settings) -> String {
    let values = encode(settings);
    let show = |key: &&str| match &values[key] {
        _ if *key == "rules" => row(key, &settings.rules.len().to_string()),
        list @ serde_json::Value::Array(_) => row(
            key,
            &list.items().map(Loose::text).collect::<Vec<_>>().join(", "),
        ),
        serde_json::Value::Null => row(key, ""),
        value => row(key, value.to_string().trim_matches('"')),
    };
    crate::config::KEYS[1..].iter().map(show).collect()
}

fn applying(path: &str, settings: &Settings, guidance: &Guidance) -> String {
    let rules: Vec<_> = settings
        .rules
        .iter()
        .filter(|rule| rule.paths.matches(path))
        .collect();
    let reviewed = match settings.ignore.decisive(path) {
        Some(pattern) if !pattern.starts_with('!') => format!("no, ignored by {pattern}"),
        None if Generated::new(&guidance.attributes).contains(path) => {
            "no, marked linguist-generated".to_owned()
        }
        _ => "yes".to_owned(),
    };
    let entries = settings
        .instructions
        .iter()
        .chain(rules.iter().flat_map(|rule| &rule.instructions));
    let approves = settings.approve && rules.iter().all(|rule| rule.approve != Some(false));
    let rows = [
        row("reviewed", &reviewed),
        row(
            "viewpoints",
            &viewpoints::expand(entries, &[path], &guidance.manifests).join(", "),
        ),
        row("min_severity", settings.min_severity_at(path).name()),
        row("approve", &approves.to_string()),
        row(
            "rules",
            &rules
                .iter()
                .map(|rule| rule.paths.patterns().join(" "))
                .collect::<Vec<_>>()
                .join("; "),
        ),
        row(
            "conventions",
            &guidance
                .conventions
                .iter()
                .map(|file| file.path.as_str())
                .collect::<Vec<_>>()
                .join(", "),
        ),
    ];
    format!("\n{path}\n{}", rows.concat())
}
