//! Reads what git tells a pre-push hook.

use super::target::Wanted;
use crate::{
    adapters::git::Against,
    base::{
        error::{Code, Result},
        limits,
        text::clip,
    },
    domain::branch::Source,
};

/// What is pushed there is in commits too, but is no code.
const NOTES: &str = "refs/notes/";

/// A change for each ref that is pushed, branches first.
pub fn parse(lines: &str) -> Result<Vec<Wanted>> {
    let mut refs = Vec::new();
    for line in lines.lines().filter(|line| !line.trim().is_empty()) {
        // From the end, since the first is a revision as it was typed, and may hold spaces.
        let fields: Vec<_> = line.trim().rsplitn(4, ' ').collect();
        let [remote_tip, remote_ref, commit, local_ref] = fields[..] else {
            return Err(Code::Usage.error(format!(
                "--pushed takes the lines that git gives a pre-push hook, and got `{}`.",
                clip(line, limits::ERROR_NAME_CHARS)
            )));
        };
        let is_deletion = commit.bytes().all(|digit| digit == b'0');
        if is_deletion || remote_ref.starts_with(NOTES) {
            continue;
        }
        refs.push(Wanted {
            source: Source::Pushed,
            head: commit.to_owned(),
            against: Against::Remotes(vec![remote_tip.to_owned()]),
            branch: local_ref.strip_prefix("refs/heads/").map(str::to_owned),
        });
    }
    refs.sort_by_key(|wanted| wanted.branch.is_none());
    Ok(refs)
}
