//! The lines in which two versions of a file differ.

use imara_diff::{Algorithm, Diff, Hunk, InternedInput};

use super::without_bom;

/// Each run of such lines, counted from 0. Line ends and a byte order mark make no difference.
pub fn changed_lines(before: &str, after: &str) -> Vec<Hunk> {
    let mut input = InternedInput::default();
    input.update_before(without_bom(before).lines());
    input.update_after(without_bom(after).lines());
    Diff::compute(Algorithm::Histogram, &input)
        .hunks()
        .collect()
}
