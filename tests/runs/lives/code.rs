//! A repository's files, with the truth about each line.

use std::collections::BTreeMap;

use crate::world::Tree;

/// The settings may ignore it.
pub const IGNORED_FOLDER: &str = "dist/";

#[derive(Clone, Default)]
pub struct Code {
    pub files: BTreeMap<String, Vec<Line>>,
}

#[derive(Clone, Default)]
pub struct Line {
    pub text: String,
    pub defects: Vec<Defect>,
    /// The id of a defect on another line, which this one makes harmless.
    pub guards: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Defect {
    pub id: usize,
    pub severity: Severity,
    /// The name in its line that it is about.
    pub subject: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Warning,
    Critical,
}

/// A defect that does harm, and where it is.
pub struct Site<'a> {
    pub defect: Defect,
    pub path: &'a str,
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl Code {
    pub fn tree(&self) -> Tree {
        let text = |lines: &[Line]| lines.iter().map(|line| line.text.clone() + "\n").collect();
        let files = self.files.iter();
        files
            .map(|(path, lines)| (path.clone(), text(lines)))
            .collect()
    }

    pub fn sites(&self) -> Vec<Site<'_>> {
        let mut sites = Vec::new();
        for (path, lines) in &self.files {
            let is_harmful = |it: &&Defect| lines.iter().all(|line| line.guards != Some(it.id));
            for (number, line) in (1..).zip(lines) {
                sites.extend(line.defects.iter().filter(is_harmful).map(|&defect| Site {
                    defect,
                    path,
                    number,
                    text: &line.text,
                }));
            }
        }
        sites
    }

    pub fn site(&self, defect: usize) -> Option<Site<'_>> {
        self.sites()
            .into_iter()
            .find(|site| site.defect.id == defect)
    }

    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.files.values().flatten()
    }

    pub fn without_folder(mut self, folder: &str) -> Self {
        self.files.retain(|path, _| !path.starts_with(folder));
        self
    }
}

impl Line {
    pub fn sound(text: String) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }

    /// Whether it is the whole of a binary file.
    pub fn is_binary(&self) -> bool {
        self.text.contains('\0')
    }

    pub fn is_legible(&self) -> bool {
        self.text.is_ascii() && !self.is_binary()
    }
}
