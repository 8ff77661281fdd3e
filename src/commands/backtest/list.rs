//! A bug as `--list` and the report show it.

use serde::Serialize;
use serde_json::json;

use crate::{
    base::{
        date,
        text::{
            count,
            markdown::{blocks, bullets, code},
            printable_markdown,
        },
    },
    commands::output::{Format, pretty},
    domain::{
        diff::Side,
        ids::CommitId,
        mining::{Bug, Landed, Link},
    },
};

pub const NONE_FOUND: &str = "Found no fix that leads to one earlier change. Pavo looks for small \
    commits whose title says that they fix or revert something. If you gave --since, go further \
    back. Or name the commits of fixes that you know: `pavo backtest FIX…`.";

#[derive(Serialize)]
pub struct ListedBug {
    /// That of its case, and of its files.
    pub name: String,
    fix: ListedChange,
    culprit: ListedChange,
    link: Link,
    days_lived: u64,
    /// Where the defect is in the culprit's diff.
    path: String,
    line: u32,
    side: Side,
}

#[derive(Serialize)]
struct ListedChange {
    commit: CommitId,
    /// Its first parent.
    base: CommitId,
    title: String,
    /// The day on which it landed.
    date: String,
}

pub fn print(bugs: &[Bug], format: Format) -> String {
    let listed: Vec<_> = bugs.iter().map(ListedBug::from).collect();
    if format == Format::Json {
        return pretty(&json!({ "bugs": listed }));
    }
    if bugs.is_empty() {
        return format!("{NONE_FOUND}\n");
    }
    let title = format!("# {} in this history", count(bugs.len(), "bug"));
    let entries = listed
        .iter()
        .map(|bug| format!("## {}\n\n{}", bug.title(), bug.facts()));
    printable_markdown(&blocks([title, blocks(entries)])) + "\n"
}

impl ListedBug {
    /// People know a bug by its fix. As Markdown.
    pub fn title(&self) -> String {
        code(&self.fix.title)
    }

    /// As a Markdown list.
    pub fn facts(&self) -> String {
        let place = code(&format!("{}:{}", self.path, self.line));
        let link = match self.link {
            Link::Reverted => format!("The fix reverts that change, as at {place}."),
            Link::Named => format!("The fix names that change as its cause. See {place}."),
            Link::Traced => format!("The fix repairs what that change wrote at {place}."),
        };
        let lived = match self.days_lived {
            0 => "less than a day".to_owned(),
            days => count(days as usize, "day"),
        };
        bullets([
            format!("Brought by {}", self.culprit.mention()),
            format!("Fixed by {}", self.fix.mention()),
            format!("It lived {lived}. {link}"),
        ])
    }
}

impl ListedChange {
    fn mention(&self) -> String {
        let title = code(&self.title);
        format!("{} on {}: {title}", self.commit.short(), self.date)
    }
}

impl From<&Bug> for ListedBug {
    fn from(bug: &Bug) -> Self {
        Self {
            name: bug.name(),
            fix: (&bug.fix).into(),
            culprit: (&bug.culprit).into(),
            link: bug.link,
            days_lived: bug.days_lived(),
            path: bug.place.path.clone(),
            line: bug.place.line,
            side: bug.place.side,
        }
    }
}

impl From<&Landed> for ListedChange {
    fn from(change: &Landed) -> Self {
        Self {
            commit: change.head.clone(),
            base: change.base.clone(),
            title: change.title.raw().to_owned(),
            date: date::day(change.at),
        }
    }
}
