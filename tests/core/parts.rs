//! How a change that is too large for one prompt is split into parts.

use crate::support::{
    api::prompts,
    internals::prompts_with_diff_file,
    patch::{modified_file, new_file, numbered_lines},
    snapshot::Snapshot,
};

/// The diff of one part.
const PART_BYTES: usize = 100_000;
/// Room for the rest of a message: the title, the list of files and the assignment.
const BYTES_AROUND_THE_DIFF: usize = 2000;

#[test]
fn parts_keep_a_file_with_its_test_and_put_the_riskiest_first() {
    let most_of_a_part = numbered_lines(4000);
    let half_as_long = numbered_lines(2000);
    let files = [
        new_file("docs/a.md", &most_of_a_part),
        new_file("src/cart/cart.js", &half_as_long),
        new_file("src/ui/menu.js", &most_of_a_part),
        new_file("src/auth/login.js", &most_of_a_part),
        new_file("tests/cart/cart.test.js", &half_as_long),
    ];

    let parts = prompts(&Snapshot::of_patch(&files.concat()));

    let files_by_part: Vec<_> = parts.into_iter().map(|part| part.files).collect();
    let expected = [
        vec!["src/auth/login.js"],
        vec!["src/cart/cart.js", "tests/cart/cart.test.js"],
        vec!["src/ui/menu.js"],
        vec!["docs/a.md"],
    ];
    assert_eq!(files_by_part, expected);
}

const ADDED_LINE: &str = "+some code();";

fn hunk_that_adds(count: usize, start: usize) -> String {
    let lines = format!("{ADDED_LINE}\n").repeat(count);
    format!("@@ -{start},0 +{start},{count} @@ heading\n{lines}")
}

#[test]
fn a_huge_file_splits_between_hunks_and_loses_no_line() {
    // The first two do not fit in one part together, and the third fits in none.
    let hunks = [
        hunk_that_adds(3000, 1),
        hunk_that_adds(3000, 20_001),
        hunk_that_adds(12_000, 40_001),
    ];
    let patch = modified_file("a.js", &hunks.concat());

    let parts = prompts_with_diff_file(&Snapshot::of_patch(&patch));

    let lines_by_part: Vec<usize> = parts
        .iter()
        .map(|part| part.message.matches(ADDED_LINE).count())
        .collect();
    assert_eq!(lines_by_part[0], 3000);
    assert_eq!(lines_by_part.iter().sum::<usize>(), 18_000);
    for part in &parts {
        assert_eq!(part.files, ["a.js"]);
        assert!(part.message.len() < PART_BYTES + BYTES_AROUND_THE_DIFF);
    }
}
