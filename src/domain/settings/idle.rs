//! Finds settings that are valid and do nothing, which is seldom what their writer meant.
//!
//! A shared file's globs are written for many repositories and need not match in each, so callers
//! that have a repository's files ask only about its own settings.

use super::{Rule, Settings, strength::is_step_down};
use crate::base::text::markdown::{code, codes};

/// A warning for each ignore glob that matches none of `files`.
pub fn ignores(settings: &Settings, files: &[&str]) -> Vec<String> {
    let unmatched = settings.ignore.unmatched(files).into_iter();
    unmatched
        .map(|glob| format!("The glob {} of `ignore` matches no file.", code(glob)))
        .collect()
}

/// A warning for each rule, or glob of one, that has no effect on `files`.
pub fn rules(settings: &Settings, files: &[&str]) -> Vec<String> {
    let mut warnings = Vec::new();
    for rule in &settings.rules {
        let unmatched = rule.paths.unmatched(files);
        let consequence = if rule.forbids_approval() {
            ", so its `approve: false` protects nothing there"
        } else {
            ""
        };
        for glob in &unmatched {
            warnings.push(format!(
                "The glob {} of a rule matches no file{consequence}.",
                code(glob)
            ));
        }

        let globs = codes(rule.paths.patterns(), usize::MAX);
        if unmatched.is_empty() && !files.iter().any(|file| rule.paths.matches(file)) {
            warnings.push(format!(
                "The rule for {globs} applies to no file. A glob with `!` only takes back what one \
                 before it matched."
            ));
        }
    }
    warnings.extend(empty_rules(settings));
    warnings
}

/// A warning for each rule, or key of one, that has no effect whatever the files.
pub fn empty_rules(settings: &Settings) -> Vec<String> {
    let mut warnings = Vec::new();
    for rule in &settings.rules {
        let globs = codes(rule.paths.patterns(), usize::MAX);
        if changes_nothing(rule) {
            warnings.push(format!(
                "The rule for {globs} changes nothing. Give it `instructions`, `prompt`, \
                 `min_severity`, `model`, `effort`, `deep` or `approve: false`."
            ));
        }
        for key in lowered_keys(rule, settings) {
            warnings.push(format!(
                "The rule for {globs} would lower `{key}`, which a rule can only raise."
            ));
        }
    }
    warnings
}

fn changes_nothing(rule: &Rule) -> bool {
    rule.instructions.is_empty()
        && rule.prompt.is_none()
        && rule.min_severity.is_none()
        && !rule.forbids_approval()
        && !rule.asks_for_strength()
}

fn lowered_keys(rule: &Rule, settings: &Settings) -> Vec<&'static str> {
    let mut keys = Vec::new();
    if rule
        .model
        .as_ref()
        .is_some_and(|model| is_step_down(&settings.model, model))
    {
        keys.push("model");
    }
    if rule.effort.is_some_and(|effort| effort < settings.effort) {
        keys.push("effort");
    }
    keys
}
