//! Path patterns, as `ignore` and `rules` write them.

use std::sync::OnceLock;

use globset::Glob;
use schemars::JsonSchema;
use serde::Serialize;

use super::glob_list::{self, GlobList};
use crate::base::{
    error::{Code, Result},
    limits,
    text::clip,
};

/// Patterns in order. The last one that matches decides, and one that starts with `!` takes a
/// match back.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[serde(transparent)]
pub struct Globs {
    patterns: Vec<String>,
    #[serde(skip)]
    parsed: Vec<Glob>,
    /// Made on first use, since each layer of settings makes a new list and only the last is used.
    #[serde(skip)]
    compiled: OnceLock<GlobList>,
}

impl Globs {
    pub fn new(patterns: Vec<String>) -> Result<Self> {
        if patterns.len() > limits::GLOBS {
            return Err(Code::Limit.error(format!(
                "{} globs are over the limit of {}. Use broader ones.",
                patterns.len(),
                limits::GLOBS
            )));
        }
        let mut parsed = Vec::new();
        for pattern in &patterns {
            let glob = parse(pattern).map_err(|message| Code::Settings.error(message))?;
            parsed.push(glob);
        }
        Ok(Self {
            patterns,
            parsed,
            compiled: OnceLock::new(),
        })
    }

    /// The pattern, or what is wrong with it. The caller adds where it stands.
    pub(super) fn check(pattern: &str) -> Result<String, String> {
        parse(pattern)?;
        Ok(pattern.to_owned())
    }

    pub fn patterns(&self) -> &[String] {
        &self.patterns
    }

    /// The pattern that decides about `path`, which may be one that takes a match back.
    pub fn last_match(&self, path: &str) -> Option<&str> {
        let compiled = self.compiled.get_or_init(|| GlobList::new(&self.parsed));
        let index = compiled.last_match(path)?;
        Some(&self.patterns[index])
    }

    pub fn matches(&self, path: &str) -> bool {
        self.last_match(path)
            .is_some_and(|pattern| !pattern.starts_with('!'))
    }
}

fn parse(pattern: &str) -> Result<Glob, String> {
    let body = pattern.strip_prefix('!').unwrap_or(pattern);
    if let Some(problem) = problem_with(body) {
        return Err(bad_glob(pattern, problem));
    }
    glob_list::parse(&in_globset_syntax(body)).map_err(|error| {
        let problem = error.kind().to_string();
        bad_glob(pattern, without_hint(&problem))
    })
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
    // Square brackets are literal, for folders such as `app/[id]`.
    let glob = without_root(pattern)
        .replace('[', "\\[")
        .replace(']', "\\]");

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

/// globset's own hint is to escape with square brackets, which are literal here.
fn without_hint(problem: &str) -> &str {
    match problem.split_once(" (maybe") {
        Some((problem, _hint)) => problem,
        None => problem,
    }
}

fn bad_glob(pattern: &str, problem: &str) -> String {
    let pattern = clip(pattern, limits::ERROR_NAME_CHARS);
    let help = "Globs may use *, **, ? and {a,b}, as in `src/**/*.{js,ts}`.";
    format!("bad glob `{pattern}`: {problem}. {help}")
}
