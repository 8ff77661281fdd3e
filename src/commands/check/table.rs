//! The tables that `pavo check` prints.

use itertools::Itertools;
use serde_json::Value;

use crate::{
    adapters::git::guidance::LoadedGuidance,
    base::json::encode,
    domain::{
        scope::IgnoredBy,
        settings::{Keyed, Resolved, Settings, viewpoints},
    },
};

/// The keys whose layers add up. For any other, only the last layer counts.
const ADDING_UP: [&str; 4] = ["extends", "locked", "ignore", "rules"];

/// A row for each setting, with where its value came from.
pub fn overview(resolved: &Resolved) -> String {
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
pub fn what_applies(path: &str, loaded: &LoadedGuidance) -> String {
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
