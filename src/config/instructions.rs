//! The files of `instructions/`, embedded.

macro_rules! embed {
    ($($path:literal),* $(,)?) => {
        pub const FILES: &[(&str, &str)] = &[$(($path, include_str!(concat!("../../instructions/", $path)))),*];
    };
}

embed! {
    "conversation.md",
    "default.md",
    "formatting.md",
    "frontend.md",
    "github-actions.md",
    "go.md",
    "henokinho/lenses/flutter-dart.md",
    "henokinho/lenses/python-fastapi.md",
    "henokinho/lenses/react-ts.md",
    "henokinho/persona.json",
    "henokinho/review-style.md",
    "index.json",
    "joaozinho/lenses/flutter-dart.md",
    "joaozinho/lenses/python-fastapi.md",
    "joaozinho/lenses/react-ts.md",
    "joaozinho/persona.json",
    "joaozinho/review-style.md",
    "nextjs.md",
    "node.md",
    "python.md",
    "react.md",
    "rust.md",
    "sql.md",
    "system.md",
    "typescript.md",
    "verify.md",
    "walkthrough.md",
}

pub fn find(path: &str) -> Option<&'static str> {
    FILES
        .iter()
        .find(|(name, _)| *name == path)
        .map(|(_, text)| text.trim())
}

/// A file that is known to be there.
pub fn text(path: &str) -> &'static str {
    find(path).unwrap_or_else(|| panic!("instructions/{path} is not embedded"))
}
