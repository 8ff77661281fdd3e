//! Whether this machine has the git and the Claude Code that a local review needs.

use std::fmt;

use itertools::Itertools;

use crate::{
    base::{limits, text::clip},
    commands::checkup::Checked,
    host::{Host, effect},
};

const INSTALL_CLAUDE_CODE: &str = "npm install -g @anthropic-ai/claude-code";

/// It is the first that can be kept from the machine's settings, by `GIT_CONFIG_GLOBAL`.
const OLDEST_GIT: ToolVersion = ToolVersion(2, 32, 0);
/// An older one cannot keep `@path` in a prompt from attaching that file.
const OLDEST_CLAUDE_CODE: ToolVersion = ToolVersion(2, 1, 248);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct ToolVersion(u32, u32, u32);

impl ToolVersion {
    /// Reads `git version 2.39.5 (Apple Git-154)` and `2.1.358 (Claude Code)`.
    fn within(text: &str) -> Option<Self> {
        text.split_whitespace().find_map(|word| {
            let numbers = word.split(['.', '-']).map_while(|it| it.parse().ok());
            let (major, minor, patch) = numbers.into_iter().next_tuple()?;
            Some(Self(major, minor, patch))
        })
    }
}

impl fmt::Display for ToolVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{}.{}", self.0, self.1, self.2)
    }
}

pub async fn check_git(host: &Host) -> Checked {
    let remedy = "Install it from https://git-scm.com/downloads.";
    let checked = check(host, "git", OLDEST_GIT, remedy).await;
    checked.unwrap_or_else(|| Checked::Wrong(format!("It is not on PATH. {remedy}")))
}

/// `named` is the executable that the user gave.
pub async fn check_claude_code(host: &Host, named: Option<&str>) -> Checked {
    let remedy = format!("Install the newest:\n{INSTALL_CLAUDE_CODE}");
    let checked = check(host, named.unwrap_or("claude"), OLDEST_CLAUDE_CODE, &remedy).await;
    checked.unwrap_or_else(|| match named {
        Some(named) => Checked::Wrong(format!("There is no program {named}. Correct --claude.")),
        None => Checked::Not(format!(
            "It is not on PATH. The action installs its own, but `pavo review` and `claude \
             setup-token` need it here:\n{INSTALL_CLAUDE_CODE}"
        )),
    })
}

/// `None` if there is no such program.
async fn check(host: &Host, program: &str, oldest: ToolVersion, remedy: &str) -> Option<Checked> {
    let program = program.to_owned();
    let printed = match host.ask(effect::Version { program }).await {
        Ok(printed) => printed?,
        Err(error) => return Some(Checked::Wrong(format!("{error} {remedy}"))),
    };
    Some(match ToolVersion::within(&printed) {
        Some(version) if version >= oldest => Checked::Fine(format!("It is version {version}.")),
        Some(version) => Checked::Wrong(format!(
            "It is version {version}, and Pavo needs {oldest} or later. {remedy}"
        )),
        None => Checked::Wrong(format!(
            "Asked for its version, it said: {} {remedy}",
            clip(printed.trim(), limits::ERROR_PATH_CHARS)
        )),
    })
}
