//! `pavo review --fix`: applies the checked suggestions to the working tree.

use std::collections::BTreeMap;

use crate::{
    base::{
        error::{Code, Result},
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
) {
    for (path, suggestions) in suggestions_by_path(findings) {
        let file = format!("{root}/{path}");
        // The review has been paid for, so it is printed whatever becomes of one file.
        match rewrite(host, &file, sources.get(path), &suggestions).await {
            Ok(applied) => host.info(&format!(
                "Applied {applied} of {} to {path}.",
                count(suggestions.len(), "suggestion")
            )),
            Err(error) => host.warn(&format!("{path} is left alone. {error}")),
        }
    }
}

/// Returns how many were applied.
async fn rewrite(
    host: &Host,
    file: &str,
    reviewed: Option<&String>,
    suggestions: &[(Anchor, &str)],
) -> Result<usize> {
    let text = host.read_if_exists(file).await?;
    let Some(text) = text.filter(|text| can_be_rewritten(text, reviewed)) else {
        return Err(
            Code::Host.error("It has changed since the review, or is not plain UTF-8 text.")
        );
    };
    let (fixed, applied) = suggestion::rewrite(&text, suggestions);
    host.write(file, fixed).await?;
    Ok(applied)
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
