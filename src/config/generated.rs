//! Files that `.gitattributes` marks `linguist-generated`.

use super::pattern::Pattern;

use crate::{order::OrderBy, snapshot::Document, text::without_bom};

#[derive(Debug, Default)]
pub struct Generated(Vec<(Pattern, bool)>);

impl Generated {
    pub fn new(attributes: &[Document]) -> Self {
        let mut files: Vec<_> = attributes.iter().collect();
        // As in git, a deeper file overrides a shallower one and a later line an earlier one.
        files.order_by(|file| file.path.matches('/').count());
        let mut rules = Vec::new();
        for file in files {
            let folder = globset::escape(file.path.trim_end_matches(".gitattributes"));
            for (pattern, mark) in without_bom(&file.text).lines().filter_map(rule) {
                let depth = if pattern.contains('/') { "" } else { "**/" };
                let pattern = pattern
                    .trim_start_matches('/')
                    .replace('{', "\\{")
                    .replace('}', "\\}");
                // git passes over a pattern that it cannot read, too.
                rules.extend(
                    Pattern::new(&format!("{folder}{depth}{pattern}")).map(|glob| (glob, mark)),
                );
            }
        }
        Self(rules)
    }

    pub fn contains(&self, path: &str) -> bool {
        self.0
            .iter()
            .rfind(|(glob, _)| glob.matches(path))
            .is_some_and(|(_, mark)| *mark)
    }
}

fn rule(line: &str) -> Option<(&str, bool)> {
    let line = Some(line.trim()).filter(|line| !line.starts_with('#'))?;
    let (pattern, attributes) = match line.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"')?,
        None => line.split_once(char::is_whitespace)?,
    };
    let mark = attributes
        .split_whitespace()
        .rev()
        .find_map(|attribute| match attribute {
            "linguist-generated" | "linguist-generated=true" => Some(true),
            "-linguist-generated" | "!linguist-generated" | "linguist-generated=false" => {
                Some(false)
            }
            _ => None,
        });
    Some((pattern, mark?))
}
