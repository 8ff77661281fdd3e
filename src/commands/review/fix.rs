//! `pavo review --fix`: applies the checked suggestions to the working tree.

use std::collections::BTreeMap;

use crate::{
    base::{
        error::Result,
        text::{count, secrets::REDACTED},
    },
    domain::finding::{Anchor, Fate, Finding},
    host::Host,
    review::screen::suggestion,
};

/// `sources` holds the files as they were reviewed. One that has changed since is left alone.
pub async fn apply(
    host: &Host,
    root: &str,
    findings: &[Finding],
    sources: &BTreeMap<String, String>,
) -> Result<()> {
    for (path, suggestions) in suggestions_by_path(findings) {
        let file = format!("{root}/{path}");
        let text = host.read_if_exists(&file).await?;
        let Some(text) = text.filter(|text| can_be_rewritten(text, sources.get(path))) else {
            host.warn(&format!(
                "{path} is left alone: it has changed since the review, or is not plain UTF-8 text."
            ));
            continue;
        };
        let (fixed, applied) = suggestion::rewrite(&text, &suggestions);
        host.write(&file, fixed).await?;
        host.info(&format!(
            "Applied {applied} of {} to {path}.",
            count(suggestions.len(), "suggestion")
        ));
    }
    Ok(())
}

fn suggestions_by_path(findings: &[Finding]) -> BTreeMap<&str, Vec<(Anchor, &str)>> {
    let mut by_path: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for finding in findings {
        let is_wanted = match finding.fate {
            Fate::Inline => true,
            Fate::Folded(reason) => reason.allows_fixing(),
            Fate::Dropped(_) => false,
        };
        if is_wanted
            && let Some(anchor) = finding.anchor
            && let Some(replacement) = &finding.claim.suggestion
        {
            by_path
                .entry(finding.claim.path.as_str())
                .or_default()
                .push((anchor, replacement.raw()));
        }
    }
    by_path
}

fn can_be_rewritten(text: &str, reviewed: Option<&String>) -> bool {
    // Line by line, since git may store a file with other line ends than it has on disk.
    let is_unchanged = reviewed.is_some_and(|reviewed| reviewed.lines().eq(text.lines()));
    // Writing such a text back would destroy bytes that were replaced when it was read.
    let was_altered_by_reading =
        text.contains(char::REPLACEMENT_CHARACTER) || text.contains(REDACTED);
    is_unchanged && !was_altered_by_reading
}
