//! The digests by which the ledger file knows a request, and the settings that came of it.

use serde_json::{Value, json};

use super::{options::Review, target::Target};
use crate::{base::text::digest, commands::gather::Gathered, domain::settings::Settings};

/// Ledger files were written while `ignore` had these by default, before the snapshots.
const ONCE_IGNORED: [&str; 5] = ["dist/**", "build/**", "out/**", "*.min.js", "*.min.css"];

/// Of all that decides the settings and the command, beside the subject.
pub fn of_request(options: &Review, target: &Target) -> String {
    digest_of(&json!([
        options.command(),
        options.inputs,
        options.deep,
        options.fail_on.is_some(),
        target.learnings,
        Settings::default()
    ]))
}

pub fn of_settings(options: &Review, gathered: &Gathered) -> String {
    with_guidance(json!(gathered.settings), options, gathered)
}

/// What such a file has for the same settings.
pub fn of_old_settings(options: &Review, gathered: &Gathered) -> String {
    let mut ignore = gathered.settings.ignore.patterns().to_vec();
    let snapshots = ignore.iter().position(|it| it == "**/__snapshots__/**");
    let at = snapshots.unwrap_or_default();
    ignore.splice(at..at, ONCE_IGNORED.map(str::to_owned));

    let mut settings = json!(gathered.settings);
    settings["ignore"] = json!(ignore);
    with_guidance(settings, options, gathered)
}

/// Conventions are left out, since which of them apply changes with the files that are edited.
fn with_guidance(settings: Value, options: &Review, gathered: &Gathered) -> String {
    let guidance = &gathered.snapshot.guidance;
    digest_of(&json!([
        settings,
        options.deep,
        guidance.context,
        guidance.viewpoints,
        guidance.learnings
    ]))
}

fn digest_of(value: &Value) -> String {
    digest(&[&value.to_string()], 16)
}
