//! Path patterns, as `ignore` and `rules` write them.

use std::{collections::BTreeSet, sync::OnceLock};

use globset::{Glob, GlobBuilder, GlobSet};
use schemars::JsonSchema;
use serde::Serialize;

use super::dialect::Dialect;
use crate::base::{
    error::{Code, Result},
    limits, paths,
    text::clip,
};

/// Patterns in order. The last one that matches decides, and one that starts with `!` takes a
/// match back.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Globs {
    patterns: Vec<String>,
    /// How many of the first patterns are Pavo's own, which name only files.
    #[serde(skip)]
    built_in: usize,
    /// A pattern may take several globs. Each is here with the index of its pattern.
    #[serde(skip)]
    parsed: Vec<(Glob, usize)>,
    /// Made on first use, since each layer of settings makes a new list and only the last is used.
    #[serde(skip)]
    compiled: OnceLock<OrderedGlobs>,
}

impl Globs {
    /// Pavo's own patterns. A folder must not hide its code by being named like a lockfile.
    pub fn built_in(patterns: Vec<String>) -> Self {
        let parse = |(index, pattern): (usize, &String)| {
            let glob = parse_pattern(pattern).expect("Pavo's own globs are tested");
            (glob, index)
        };
        Self {
            built_in: patterns.len(),
            parsed: patterns.iter().enumerate().map(parse).collect(),
            patterns,
            compiled: OnceLock::new(),
        }
    }

    /// Adds patterns that people wrote. They come after the others, and so can take those back.
    pub fn add(&mut self, patterns: Vec<String>) -> Result<()> {
        self.add_parsed(patterns, |pattern| {
            let glob = parse_pattern(pattern)?;
            let below = as_folder(&glob).filter(|_| could_name_a_folder(pattern));
            Ok([glob].into_iter().chain(below).collect())
        })
    }

    /// The same for patterns that were written for another tool.
    pub fn add_in(&mut self, dialect: Dialect, patterns: Vec<String>) -> Result<()> {
        self.add_parsed(patterns, |pattern| parse_in(dialect, pattern))
    }

    fn add_parsed(
        &mut self,
        patterns: Vec<String>,
        parse: impl Fn(&str) -> Result<Vec<Glob>, String>,
    ) -> Result<()> {
        let count = self.patterns.len() - self.built_in + patterns.len();
        if count > limits::GLOBS {
            return Err(Code::Limit.error(format!(
                "{count} globs are over the limit of {}. Use broader ones.",
                limits::GLOBS
            )));
        }
        for pattern in patterns {
            let index = self.patterns.len();
            let globs = parse(&pattern).map_err(|message| Code::Settings.error(message))?;
            self.parsed
                .extend(globs.into_iter().map(|glob| (glob, index)));
            self.patterns.push(pattern);
        }
        self.compiled = OnceLock::new();
        Ok(())
    }

    /// The pattern, or what is wrong with it. The caller adds where it stands.
    pub(super) fn check(pattern: &str) -> Result<String, String> {
        parse_pattern(pattern)?;
        Ok(pattern.to_owned())
    }

    pub fn patterns(&self) -> &[String] {
        &self.patterns
    }

    /// The pattern that decides about `path`, which may be one that takes a match back.
    pub fn last_match(&self, path: &str) -> Option<&str> {
        let (_, index) = self.parsed[self.compiled().last_match(path)?];
        Some(&self.patterns[index])
    }

    /// Whether the pattern that decides about `path` is one of Pavo's own.
    pub fn is_built_in_for(&self, path: &str) -> bool {
        let glob = self.compiled().last_match(path);
        glob.is_some_and(|glob| self.parsed[glob].1 < self.built_in)
    }

    /// Those of the patterns that people wrote which match none of `paths`.
    pub fn unmatched(&self, paths: &[&str]) -> Vec<&str> {
        let mut unmatched: BTreeSet<_> = (self.built_in..self.patterns.len()).collect();
        for path in paths {
            if unmatched.is_empty() {
                break;
            }
            for glob in self.compiled().matches(path) {
                unmatched.remove(&self.parsed[glob].1);
            }
        }
        unmatched
            .into_iter()
            .map(|index| &*self.patterns[index])
            .collect()
    }

    fn compiled(&self) -> &OrderedGlobs {
        self.compiled.get_or_init(|| {
            let globs: Vec<_> = self.parsed.iter().map(|(glob, _)| glob.clone()).collect();
            OrderedGlobs::new(&globs)
        })
    }

    pub fn matches(&self, path: &str) -> bool {
        self.last_match(path)
            .is_some_and(|pattern| !pattern.starts_with('!'))
    }
}

fn parse_pattern(pattern: &str) -> Result<Glob, String> {
    let body = pattern.strip_prefix('!').unwrap_or(pattern);
    if let Some(problem) = problem_with(body) {
        return Err(bad_glob(pattern, problem));
    }
    parse_glob(&in_globset_syntax(body)).map_err(|error| unparsed(pattern, &error))
}

fn parse_in(dialect: Dialect, pattern: &str) -> Result<Vec<Glob>, String> {
    let body = pattern.strip_prefix('!').unwrap_or(pattern);
    // Brackets are also taken literally here, so they need no escape.
    let unescape = |body: String, sign| body.replace(&format!("\\{sign}"), sign);
    let body = ["[", "]", "(", ")"].into_iter().fold(body.into(), unescape);
    if let Some(problem) = problem_with(&body) {
        return Err(bad_glob(pattern, problem));
    }

    let parse = |glob: &str| builder(glob).case_insensitive(true).build();
    let mut globs = Vec::new();
    for glob in dialect.globs(&body) {
        let literal = parse(&with_literal_brackets(&glob));
        globs.push(literal.map_err(|error| unparsed(pattern, &error))?);
        if glob.contains('[') {
            globs.extend(parse(&glob));
        }
    }
    Ok(globs)
}

/// As in `.gitignore`, `vendor` is a folder as well as a file. A wildcard would also let `*.map`
/// match a folder, and with it code of any kind.
fn could_name_a_folder(pattern: &str) -> bool {
    let last_name = paths::name(pattern);
    !last_name.is_empty() && !last_name.contains(['*', '?'])
}

/// All that is below what `glob` matches.
fn as_folder(glob: &Glob) -> Option<Glob> {
    parse_glob(&format!("{}/**", glob.glob())).ok()
}

/// What globset would accept, but Pavo does not.
fn problem_with(pattern: &str) -> Option<&'static str> {
    if pattern.contains('\\') {
        return Some("separate folders with `/`, and write square brackets without a backslash");
    }
    if pattern.len() > limits::GLOB_BYTES {
        return Some("it is over 1,000 bytes long");
    }
    let relative = without_root(pattern);
    if relative.is_empty() || relative.split('/').any(|name| name == "..") {
        return Some("it names nothing inside the repository");
    }
    None
}

fn without_root(pattern: &str) -> &str {
    pattern.trim_start_matches("./").trim_start_matches('/')
}

fn in_globset_syntax(pattern: &str) -> String {
    let glob = with_literal_brackets(without_root(pattern));
    let names_a_folder = pattern.ends_with('/');
    let matches_at_any_depth = !pattern.contains('/');
    if names_a_folder {
        format!("{glob}**")
    } else if matches_at_any_depth {
        format!("**/{glob}")
    } else {
        glob
    }
}

/// For folders such as `app/[id]`.
fn with_literal_brackets(glob: &str) -> String {
    glob.replace('[', "\\[").replace(']', "\\]")
}

fn unparsed(pattern: &str, error: &globset::Error) -> String {
    let problem = error.kind().to_string();
    // globset's own hint is to escape with square brackets, which are literal here.
    match problem.split_once(" (maybe") {
        Some((problem, _hint)) => bad_glob(pattern, problem),
        None => bad_glob(pattern, &problem),
    }
}

fn bad_glob(pattern: &str, problem: &str) -> String {
    let pattern = clip(pattern, limits::ERROR_NAME_CHARS);
    let help = "Globs may use *, **, ? and {a,b}, as in `src/**/*.{js,ts}`.";
    format!("bad glob `{pattern}`: {problem}. {help}")
}

pub(super) fn parse_glob(glob: &str) -> Result<Glob, globset::Error> {
    builder(glob).build()
}

/// For a glob in which `*` stops at a slash and a backslash escapes.
fn builder(glob: &str) -> GlobBuilder<'_> {
    let mut builder = GlobBuilder::new(glob);
    builder.literal_separator(true).backslash_escape(true);
    builder
}

/// Globs in order, of which the last that matches decides, as in `.gitignore` and `.gitattributes`.
#[derive(Clone, Debug, Default)]
pub(super) struct OrderedGlobs {
    /// In the order of the list. There is more than one only if the list is too large for one set.
    chunks: Vec<Chunk>,
}

#[derive(Clone, Debug)]
struct Chunk {
    /// The index in the whole list of the set's first glob.
    offset: usize,
    set: GlobSet,
}

impl OrderedGlobs {
    pub(super) fn new(globs: &[Glob]) -> Self {
        let mut list = Self::default();
        list.compile(globs, 0);
        list
    }

    /// globset refuses a set whose automaton would be too large. That should not cost every glob
    /// its effect, so such a set is halved until its parts compile. A glob that is too large even
    /// on its own matches nothing.
    fn compile(&mut self, globs: &[Glob], offset: usize) {
        if let Ok(set) = GlobSet::new(globs) {
            self.chunks.push(Chunk { offset, set });
        } else if globs.len() > 1 {
            let (front, back) = globs.split_at(globs.len() / 2);
            self.compile(front, offset);
            self.compile(back, offset + front.len());
        }
    }

    /// The indexes of the globs that match `path`.
    pub(super) fn matches(&self, path: &str) -> impl Iterator<Item = usize> {
        self.chunks.iter().flat_map(move |chunk| {
            let matches = chunk.set.matches(path).into_iter();
            matches.map(|index| chunk.offset + index)
        })
    }

    pub(super) fn last_match(&self, path: &str) -> Option<usize> {
        self.matches(path).max()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glob_too_large_to_compile_leaves_the_others_in_force() {
        let huge = "*x".repeat(100_000);
        let globs = [&huge, "*.js", "a.*"].map(|glob| parse_glob(glob).unwrap());

        let list = OrderedGlobs::new(&globs);
        assert_eq!(list.chunks[0].offset, 1, "the huge glob is left out");
        assert_eq!(list.last_match("b.js"), Some(1));
        assert_eq!(list.last_match("a.js"), Some(2));
        assert_eq!(list.last_match("b.rs"), None);
    }
}
