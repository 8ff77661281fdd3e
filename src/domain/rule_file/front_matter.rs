//! The keys between the two `---` lines at the top of a file.
//!
//! It looks like YAML, but often is none: Cursor writes `globs: *.ts,*.tsx`, which a YAML parser
//! refuses. So the few keys that matter are read as the lists of an action's inputs are.

use crate::{base::text::without_bom, domain::settings::list};

pub struct FrontMatter<'a> {
    lines: Vec<&'a str>,
}

impl<'a> FrontMatter<'a> {
    /// It has no keys if the file has none.
    pub fn of(text: &'a str) -> Self {
        let is_border = |line: &str| line.trim_end() == "---";
        let mut lines = without_bom(text).trim_start().lines();
        let mut inside = Vec::new();
        if lines.next().is_some_and(is_border) {
            for line in lines {
                if is_border(line) {
                    return Self { lines: inside };
                }
                inside.push(without_comment(line));
            }
        }
        Self { lines: Vec::new() }
    }

    /// The entries of a key, on its own line or on those below it.
    pub fn list(&self, key: &str) -> Vec<String> {
        let mut lines = self.lines.iter().copied();
        let first = lines.find_map(|line| {
            let (name, value) = line.split_once(':')?;
            name.trim_end().eq_ignore_ascii_case(key).then_some(value)
        });
        let goes_on = |line: &&str| line.is_empty() || line.starts_with([' ', '\t', '-', ']']);
        let value: Vec<_> = first.into_iter().chain(lines.take_while(goes_on)).collect();
        let value = value.join("\n");

        let entries = list::split(value.trim_start().trim_start_matches(['|', '>']));
        let entries = entries
            .into_iter()
            .filter(|it| !matches!(*it, "" | "-" | "null"));
        entries.map(str::to_owned).collect()
    }

    /// Whether a key has this word as its value, or among its values.
    pub fn has(&self, key: &str, word: &str) -> bool {
        let values = self.list(key);
        let mut words = values.iter().map(|value| value.trim_matches(['[', ']']));
        words.any(|value| value.eq_ignore_ascii_case(word))
    }
}

fn without_comment(line: &str) -> &str {
    if line.starts_with('#') {
        return "";
    }
    line.split_once(" #")
        .map_or(line, |(before, _)| before)
        .trim_end()
}
