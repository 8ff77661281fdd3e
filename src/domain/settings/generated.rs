//! Files that `.gitattributes` marks `linguist-generated`, for where git cannot be asked: in the
//! module, and in records that hold only the texts of those files.

use globset::Glob;
use itertools::Itertools;

use super::globs::{self, OrderedGlobs};
use crate::{base::text::without_bom, domain::document::Document};

#[derive(Debug, Default)]
pub struct Generated {
    globs: OrderedGlobs,
    /// What each of the globs says of the files that it matches.
    marks: Vec<Mark>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Generated,
    NotGenerated,
}

impl Generated {
    /// `attributes` are the repository's `.gitattributes` files.
    pub fn new(attributes: &[Document]) -> Self {
        // As in git, a deeper file overrides a shallower one and a later line an earlier one.
        let shallowest_first = attributes
            .iter()
            .sorted_by_key(|file| file.path.matches('/').count());

        let mut globs = Vec::new();
        let mut marks = Vec::new();
        for file in shallowest_first {
            let folder = file.path.trim_end_matches(".gitattributes");
            for (pattern, mark) in without_bom(&file.text).lines().filter_map(parse_line) {
                // git passes over a pattern that it cannot read, too.
                if let Ok(glob) = parse_pattern(folder, pattern) {
                    globs.push(glob);
                    marks.push(mark);
                }
            }
        }
        Self {
            globs: OrderedGlobs::new(&globs),
            marks,
        }
    }

    pub fn contains(&self, path: &str) -> bool {
        self.globs
            .last_match(path)
            .is_some_and(|index| self.marks[index] == Mark::Generated)
    }
}

/// The line's pattern and its mark. `None` if the line says nothing about `linguist-generated`.
fn parse_line(line: &str) -> Option<(&str, Mark)> {
    let line = line.trim();
    if line.starts_with('#') {
        return None;
    }
    let (pattern, attributes) = match line.strip_prefix('"') {
        Some(after_quote) => after_quote.split_once('"')?,
        None => line.split_once(char::is_whitespace)?,
    };
    let last_mark = attributes.split_whitespace().rev().find_map(parse_mark)?;
    Some((pattern, last_mark))
}

fn parse_mark(attribute: &str) -> Option<Mark> {
    match attribute {
        "linguist-generated" | "linguist-generated=true" => Some(Mark::Generated),
        "-linguist-generated" | "!linguist-generated" | "linguist-generated=false" => {
            Some(Mark::NotGenerated)
        }
        _ => None,
    }
}

/// `folder` is that of the `.gitattributes` file: empty, or with a final slash.
fn parse_pattern(folder: &str, pattern: &str) -> Result<Glob, globset::Error> {
    let folder = globset::escape(folder);
    let any_depth = if pattern.contains('/') { "" } else { "**/" };
    // To git, braces are literal.
    let pattern = pattern
        .trim_start_matches('/')
        .replace('{', "\\{")
        .replace('}', "\\}");
    globs::parse_glob(&format!("{folder}{any_depth}{pattern}"))
}
