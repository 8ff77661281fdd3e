//! The rules that a team has written for other tools, and where each of them applies.

use super::settings::{Dialect, Globs, list};
use crate::base::{error::Result, paths, text::without_bom};

/// The files, and the folders of files, in which rules are kept. All but those in `.github` may
/// also be nested.
pub const PLACES: [&str; 7] = [
    "REVIEW.md",
    "GEMINI.md",
    ".cursor/BUGBOT.md",
    COPILOT_FILE,
    CLAUDE_RULES,
    CURSOR_RULES,
    COPILOT_RULES,
];

const COPILOT_FILE: &str = ".github/copilot-instructions.md";
const CLAUDE_RULES: &str = ".claude/rules";
const CURSOR_RULES: &str = ".cursor/rules";
const COPILOT_RULES: &str = ".github/instructions";

/// A file of rules, as its path describes it.
pub struct RuleFile<'a> {
    /// The folder to which it applies at most.
    pub home: &'a str,
    format: RuleFormat,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RuleFormat {
    Plain,
    Claude,
    Cursor,
    Copilot,
}

/// How narrowly a file applies. The greater is the more specific.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Specificity {
    /// How many folders lead to all that it applies to.
    depth: usize,
    /// It is for only some of the files there.
    is_selective: bool,
}

impl<'a> RuleFile<'a> {
    /// `None` if no tool would read a file at this path.
    pub fn at(path: &'a str) -> Option<Self> {
        paths::folders(path).find_map(|home| {
            let inside = path[home.len()..].trim_start_matches('/');
            let format = RuleFormat::of(inside)?;
            let is_in_place = home.is_empty() || !inside.starts_with(".github/");
            is_in_place.then_some(Self { home, format })
        })
    }

    /// `None` if it applies to none of the `changed` paths. Fails for a glob that cannot be read.
    pub fn specificity(&self, text: &str, changed: &[&str]) -> Result<Option<Specificity>> {
        let depth = self.home.split_terminator('/').count();
        let Some(patterns) = self.format.patterns(&FrontMatter::of(text)) else {
            return Ok(Some(Specificity {
                depth,
                is_selective: false,
            }));
        };
        let mut globs = Globs::default();
        match self.format {
            RuleFormat::Claude => globs.add_in(Dialect::Gitignore, patterns)?,
            RuleFormat::Copilot => globs.add_in(Dialect::VsCode, patterns)?,
            RuleFormat::Cursor | RuleFormat::Plain => globs.add(patterns)?,
        }

        let inside = changed.iter().filter_map(|&path| match self.home {
            "" => Some((path, path)),
            home => Some((path.strip_prefix(home)?.strip_prefix('/')?, path)),
        });
        // In a nested folder, people start their globs there or at the root.
        let matching =
            inside.flat_map(|(from_home, from_root)| [(from_home, depth), (from_root, 0)]);
        let matching = matching.filter_map(|(path, start)| {
            let pattern = globs.last_match(path).filter(|it| !it.starts_with('!'))?;
            Some(Specificity::of(pattern, start))
        });
        Ok(matching.max())
    }
}

/// Whether `@file` in the file at `path` is an import. Cursor and Copilot have none.
pub fn has_imports(path: &str) -> bool {
    let mut names = path.split('/');
    !names.any(|name| name == ".cursor") && !path.starts_with(COPILOT_RULES) && path != COPILOT_FILE
}

impl RuleFormat {
    /// `path` starts in the folder to which the file would apply.
    fn of(path: &str) -> Option<Self> {
        let is_in = |folder: &str| {
            path.strip_prefix(folder)
                .is_some_and(|it| it.starts_with('/'))
        };
        let extension = paths::extension(path);
        if PLACES.contains(&path) && extension == "md" {
            Some(Self::Plain)
        } else if is_in(CLAUDE_RULES) && extension == "md" {
            Some(Self::Claude)
        } else if is_in(CURSOR_RULES) && (extension == "mdc" || extension == "md") {
            Some(Self::Cursor)
        } else if is_in(COPILOT_RULES) && path.ends_with(".instructions.md") {
            Some(Self::Copilot)
        } else {
            None
        }
    }

    /// The globs of the files to which it applies. `None` means all, and a rule that its tool uses
    /// only on request has none.
    fn patterns(self, keys: &FrontMatter) -> Option<Vec<String>> {
        match self {
            Self::Plain => None,
            Self::Claude => {
                let patterns = [keys.list("paths"), keys.list("globs")].concat();
                (!patterns.is_empty()).then_some(patterns)
            }
            Self::Cursor if keys.has("alwaysApply", "true") => None,
            Self::Cursor => Some(keys.list("globs")),
            Self::Copilot if keys.has("excludeAgent", "code-review") => Some(Vec::new()),
            Self::Copilot => Some(keys.list("applyTo")),
        }
    }
}

impl Specificity {
    /// Of a glob that starts this many folders deep.
    fn of(pattern: &str, start: usize) -> Self {
        let names = pattern.split('/').filter(|name| !matches!(*name, "" | "."));
        let fixed = names.take_while(|name| !name.contains(['*', '?', '{']));
        Self {
            depth: start + fixed.count(),
            is_selective: !matches!(paths::name(pattern), "" | "*" | "**"),
        }
    }
}

/// The keys between the two `---` lines at the top of a file.
///
/// It looks like YAML, but often is none: Cursor writes `globs: *.ts,*.tsx`, which a YAML parser
/// refuses. So the few keys that matter are read as the lists of an action's inputs are.
struct FrontMatter<'a> {
    lines: Vec<&'a str>,
}

impl<'a> FrontMatter<'a> {
    /// It has no keys if the file has none.
    fn of(text: &'a str) -> Self {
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
    fn list(&self, key: &str) -> Vec<String> {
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
    fn has(&self, key: &str, word: &str) -> bool {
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
