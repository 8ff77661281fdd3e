//! What a file is for, as far as its path tells.

use crate::base::paths;

pub const TEST_FOLDERS: [&str; 5] = ["test", "tests", "__tests__", "spec", "specs"];
/// Other words that mark a path as a test's.
const TEST_WORDS: [&str; 8] = [
    "fixtures", "testdata", "conftest", "e2e", "mock", "mocks", "stub", "stubs",
];
const PROSE_EXTENSIONS: [&str; 8] = ["md", "mdx", "txt", "rst", "adoc", "csv", "svg", "po"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Prose,
    Test,
    Code,
}

impl Role {
    pub fn of(path: &str) -> Self {
        let path = path.to_lowercase();
        let is_test_word = |word| TEST_FOLDERS.contains(&word) || TEST_WORDS.contains(&word);

        if PROSE_EXTENSIONS.contains(&paths::extension(&path).as_str()) {
            Self::Prose
        } else if path.split(['/', '.', '_', '-']).any(is_test_word) {
            Self::Test
        } else {
            Self::Code
        }
    }
}
