//! Finds settings that are valid and do nothing, which is seldom what their writer meant.

use super::{Rule, Settings};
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

/// A warning for each rule that has no effect, whatever the files.
pub fn empty_rules(settings: &Settings) -> Vec<String> {
    let warning = |rule: &Rule| {
        format!(
            "The rule for {} changes nothing. Give it `instructions`, `prompt`, `min_severity` or \
             `approve: false`.",
            codes(rule.paths.patterns(), usize::MAX)
        )
    };
    let empty = settings.rules.iter().filter(|rule| changes_nothing(rule));
    empty.map(warning).collect()
}

fn changes_nothing(rule: &Rule) -> bool {
    let Rule {
        paths: _,
        instructions,
        prompt,
        min_severity,
        approve: _,
    } = rule;
    instructions.is_empty()
        && prompt.is_none()
        && min_severity.is_none()
        && !rule.forbids_approval()
}
