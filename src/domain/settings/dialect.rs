//! Path patterns, as other tools read those in their files of rules.
//!
//! A few spellings match nothing in the tool itself, such as `./src/**` or `app/[id]/**`. They are
//! read as they were plainly meant, since a rule too many costs less than one that is missing.

use crate::base::paths;

/// Both ignore letter case, and take `[ab]` for either letter.
#[derive(Clone, Copy)]
pub enum Dialect {
    /// Claude Code's `paths`. It takes a final `/**` off first, so `api/**` is any folder `api`.
    /// <https://git-scm.com/docs/gitignore#_pattern_format>
    Gitignore,
    /// Copilot's `applyTo`. GitHub documents `*.py` as one folder, but VS Code puts `**/` before
    /// every relative pattern, in `computeAutomaticInstructions.ts`.
    VsCode,
}

impl Dialect {
    /// The globs that together match what `pattern` does. Their brackets are as they were written.
    pub(super) fn globs(self, pattern: &str) -> Vec<String> {
        let relative = pattern.trim_start_matches("./").trim_start_matches('/');
        let folder = relative.strip_suffix("/**").or(relative.strip_suffix('/'));
        let stem = folder.unwrap_or(relative);

        let starts_at_root = relative != pattern || self.is_anchored(stem);
        let start = if starts_at_root { "" } else { "**/" };
        let file = format!("{start}{stem}");
        let below = format!("{file}/**");
        match folder {
            Some(_) => vec![below],
            None if self.could_name_a_folder(stem) => vec![file, below],
            None => vec![file],
        }
    }

    fn is_anchored(self, stem: &str) -> bool {
        // A slash in `{a.ts,lib/b.ts}` must not tie its other half to the root.
        let mut outside_braces = stem.split(['{', '}']).step_by(2);
        match self {
            Self::Gitignore => outside_braces.any(|part| part.contains('/')),
            Self::VsCode => false,
        }
    }

    fn could_name_a_folder(self, stem: &str) -> bool {
        match self {
            Self::Gitignore => true,
            Self::VsCode => !paths::name(stem).contains(['*', '?']),
        }
    }
}
