//! The files of `instructions/`: prompts, viewpoints and built-in personas. They are part of the
//! wasm, so that a pull request cannot replace them.

use include_dir::{Dir, include_dir};

static INSTRUCTIONS: Dir = include_dir!("$CARGO_MANIFEST_DIR/instructions");

/// The text of the file at `path`, if there is one.
pub fn find(path: &str) -> Option<&'static str> {
    let text = INSTRUCTIONS.get_file(path)?.contents_utf8()?;
    Some(text.trim())
}

/// The text of a file that Pavo's own code names.
pub fn text(path: &str) -> &'static str {
    find(path).unwrap_or_else(|| panic!("instructions/{path} does not exist"))
}

/// The names of the files in `folder`, without their extensions.
pub fn names_in(folder: &str) -> Vec<&'static str> {
    let Some(folder) = INSTRUCTIONS.get_dir(folder) else {
        return Vec::new();
    };
    folder
        .files()
        .filter_map(|file| file.path().file_stem()?.to_str())
        .collect()
}
