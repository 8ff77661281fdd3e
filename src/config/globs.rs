//! Path patterns, as `ignore` and `rules` write them.

use serde::Serialize;

use super::pattern::Pattern;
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
    compiled: Vec<Pattern>,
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
        let compiled = patterns
            .iter()
            .map(|pattern| compile(pattern))
            .collect::<Result<_, _>>();
        Ok(Self {
            compiled: compiled.map_err(|problem| Code::Settings.error(problem))?,
            patterns,
        })
    }

    pub(super) fn check(pattern: &str) -> Result<String, String> {
        compile(pattern).map(|_| pattern.to_owned())
    }

    pub fn patterns(&self) -> &[String] {
        &self.patterns
    }

    /// The pattern that decides about `path`, which may be one that takes a match back.
    pub fn decisive(&self, path: &str) -> Option<&str> {
        self.compiled
            .iter()
            .rposition(|pattern| pattern.matches(path))
            .map(|at| self.patterns[at].as_str())
    }

    pub fn matches(&self, path: &str) -> bool {
        self.decisive(path)
            .is_some_and(|pattern| !pattern.starts_with('!'))
    }
}

fn compile(pattern: &str) -> Result<Pattern, String> {
    let bad = |problem: &dyn std::fmt::Display| {
        format!(
            "bad glob `{}`: {problem}. Globs may use *, **, ? and {{a,b}}, as in `src/**/*.{{js,ts}}`.",
            clip(pattern, 100)
        )
    };
    let body = pattern.strip_prefix('!').unwrap_or(pattern);
    let relative = body.trim_start_matches("./").trim_start_matches('/');
    if body.contains('\\') {
        return Err(bad(
            &"separate folders with `/`, and write square brackets without a backslash",
        ));
    }
    if body.len() > 1000 {
        return Err(bad(&"it is over 1,000 bytes long"));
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
    Pattern::new(&glob).map_err(|error| {
        // globset's own hint is to escape with square brackets, which are literal here.
        bad(&error
            .kind()
            .to_string()
            .split(" (maybe")
            .next()
            .unwrap_or_default())
    })
}
