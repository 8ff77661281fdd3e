//! What is known to be wrong with a change. A review is measured against it, and never sees it.

use super::{diff::Side, mining::Bug, snapshot::Change};

pub struct KnownDefects {
    /// Empty for a clean change.
    pub defects: Vec<Defect>,
    /// The later change that repaired them.
    pub fix: Option<Change>,
}

#[derive(Clone)]
pub struct Defect {
    pub path: String,
    /// Its last line.
    pub line: u32,
    pub start_line: Option<u32>,
    pub side: Side,
    /// What is wrong, in words.
    pub note: String,
}

impl From<&Bug> for Defect {
    fn from(bug: &Bug) -> Self {
        Self {
            path: bug.place.path.clone(),
            line: bug.place.line,
            start_line: None,
            side: bug.place.side,
            note: format!("Later fixed by: {}", bug.fix.title.raw()),
        }
    }
}
