//! The report of `pavo doctor` and of the action's self-test: a line for each thing that could be
//! wrong with a set-up.

use itertools::Itertools;

use crate::{
    adapters::github::Permission,
    base::text::{
        Untrusted, count,
        markdown::{blocks, bullets},
    },
    domain::settings::{Settings, nearest},
};

const MANIFEST: &str = include_str!("../../action.yml");

#[derive(Default)]
pub struct Checkup {
    /// Each with its subject.
    lines: Vec<(&'static str, Checked)>,
}

/// Each holds whole sentences, which may quote outside text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Checked {
    Fine(String),
    /// What is wrong, and its remedy.
    Wrong(String),
    /// Why it was not checked.
    Not(String),
}

impl Checked {
    fn label(&self) -> &'static str {
        match self {
            Self::Fine(_) => "fine",
            Self::Wrong(_) => "wrong",
            Self::Not(_) => "not checked",
        }
    }

    fn text(&self) -> &str {
        match self {
            Self::Fine(text) | Self::Wrong(text) | Self::Not(text) => text,
        }
    }
}

impl Checkup {
    /// Several jobs can give the same line, which is kept once.
    pub fn add(&mut self, subject: &'static str, checked: impl IntoIterator<Item = Checked>) {
        for line in checked.into_iter().map(|checked| (subject, checked)) {
            if !self.lines.contains(&line) {
                self.lines.push(line);
            }
        }
    }

    /// What is wrong, each with its remedy.
    pub fn faults(&self) -> Vec<&str> {
        let all = self.lines.iter().map(|(_, checked)| checked);
        let wrong = all.filter(|checked| matches!(checked, Checked::Wrong(_)));
        wrong.map(Checked::text).collect()
    }

    pub fn as_text(&self) -> String {
        let mut lines = self.lines.iter().map(|(subject, checked)| {
            let text = checked.text().lines().join(&format!("\n{:15}", ""));
            format!("{:11}  {subject}: {text}", checked.label())
        });
        format!("{}\n\n{}\n", lines.join("\n"), self.total())
    }

    pub fn as_markdown(&self) -> String {
        let lines = self.lines.iter().map(|(subject, checked)| {
            let text = Untrusted::from(checked.text().lines().join(" ")).sanitized();
            format!("**{subject}** · {} · {text}", checked.label())
        });
        blocks([self.total(), bullets(lines)])
    }

    fn total(&self) -> String {
        let is_open = |(_, checked): &&(_, Checked)| matches!(checked, Checked::Not(_));
        let wrong = match self.faults().len() {
            0 => "Nothing wrong was found".to_owned(),
            faults => format!("Found {}", count(faults, "mistake")),
        };
        match self.lines.iter().filter(is_open).count() {
            0 => format!("{wrong}."),
            open => format!("{wrong}, with {} not checked.", count(open, "line")),
        }
    }
}

/// A fault for each name that is no input of the action. A run leaves those unread.
pub fn unknown_inputs<'n>(names: impl Iterator<Item = &'n str>) -> Vec<Checked> {
    let section = MANIFEST.lines().skip_while(|line| *line != "inputs:");
    let declared: Vec<_> = section
        .take_while(|line| *line != "outputs:")
        .filter_map(|line| line.strip_prefix("  ")?.strip_suffix(':'))
        .collect();
    let faults = names.filter(|name| !declared.contains(name)).map(|name| {
        let remedy = match nearest(name, &declared) {
            Some(meant) => format!("Did you mean `{meant}`?"),
            None => "Remove it.".to_owned(),
        };
        Checked::Wrong(format!("Pavo has no input `{name}`. {remedy}"))
    });
    faults.collect()
}

/// Those without which a run under these settings fails, or never approves.
pub fn needed_permissions(settings: &Settings) -> Vec<Permission> {
    let mut needed = vec![Permission::ReadContents, Permission::ReadIssues];
    if settings.dry_run {
        needed.push(Permission::ReadPulls);
    } else {
        needed.push(Permission::WritePulls);
        needed.extend(settings.check_run.then_some(Permission::WriteChecks));
    }
    needed
}

/// For a token that has all of [`needed_permissions`].
pub fn has_enough(may_write_contents: bool) -> Checked {
    if may_write_contents {
        return Checked::Fine("The token has all that Pavo needs.".to_owned());
    }
    let optional = Permission::WriteContents;
    Checked::Fine(format!(
        "The token has enough. Without `{}`, {}.",
        optional.name(),
        optional.consequence()
    ))
}
