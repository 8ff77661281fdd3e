//! Path patterns, as `ignore` and `rules` write them.

use globset::{Glob, GlobBuilder, GlobSet, GlobSetBuilder};
use serde::Serialize;

use crate::{
    error::{Code, Result},
    limits,
    text::clip,
};

/// Patterns in order. The last one that matches decides, and one that starts with `!` takes a match back.
#[derive(Debug, Default, Serialize, schemars::JsonSchema)]
#[serde(transparent)]
pub struct Globs {
    patterns: Vec<String>,
    #[serde(skip)]
    set: GlobSet,
}

impl Globs {
    pub fn new(patterns: Vec<String>) -> Result<Self> {
        if patterns.len() > limits::GLOBS {
            let message = format!(
                "{} globs are over the limit of {}. Use broader ones.",
                patterns.len(),
                limits::GLOBS
            );
            return Err(Code::Limit.error(message));
        }
        let mut set = GlobSetBuilder::new();
        for pattern in &patterns {
            set.add(compile(pattern).map_err(|problem| Code::Settings.error(problem))?);
        }
        let set = set
            .build()
            .map_err(|error| Code::Settings.error(format!("The globs are too complex: {error}")))?;
        Ok(Self { patterns, set })
    }

    pub(super) fn check(pattern: &str) -> Result<String, String> {
        compile(pattern).map(|_| pattern.to_owned())
    }

    pub fn patterns(&self) -> &[String] {
        &self.patterns
    }

    /// The pattern that decides about `path`, which may be one that takes a match back.
    pub fn decisive(&self, path: &str) -> Option<&str> {
        self.set.matches(path).into_iter().max().map(|at| self.patterns[at].as_str())
    }

    pub fn matches(&self, path: &str) -> bool {
        self.decisive(path).is_some_and(|pattern| !pattern.starts_with('!'))
    }
}

fn compile(pattern: &str) -> Result<Glob, String> {
    let bad = |problem: &dyn std::fmt::Display| {
        format!(
            "bad glob `{}`: {problem}. Globs may use *, **, ? and {{a,b}}, as in `src/**/*.{{js,ts}}`.",
            clip(pattern, 100)
        )
    };
    let body = pattern.strip_prefix('!').unwrap_or(pattern);
    let relative = body.trim_start_matches("./").trim_start_matches('/');
    if body.contains('\\') {
        return Err(bad(&"separate folders with `/`, and write square brackets without a backslash"));
    }
    if relative.is_empty() || relative.split('/').any(|name| name == "..") {
        return Err(bad(&"it names nothing inside the repository"));
    }
    // Square brackets are literal, for folders such as `app/[id]`.
    let literal = relative.replace('[', "\\[").replace(']', "\\]");
    let glob = match (body.contains('/'), body.ends_with('/')) {
        (false, _) => format!("**/{literal}"),
        (_, true) => format!("{literal}**"),
        _ => literal,
    };
    GlobBuilder::new(&glob)
        .literal_separator(true)
        .backslash_escape(true)
        .build()
        .map_err(|error| bad(error.kind()))
}
