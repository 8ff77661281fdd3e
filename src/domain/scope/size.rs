//! Whether one run can show the model all of a file. Parts add up only within a run.

use crate::{
    base::limits::PART_BYTES,
    domain::diff::{
        File,
        render::{self, Extent},
    },
};

/// Follows the title of a file to which a re-review policy does not yet apply.
pub const FIRST_REVIEW_NOTE: &str = " [first review]";

/// No diff grows by more than this when its lines are numbered and its controls are marked.
const GROWTH_IN_A_PROMPT: usize = 12;

pub fn fits_in_a_run(file: &File, extent: Extent, max_parts: usize) -> bool {
    // Counting the pieces means writing them, and few files come anywhere near the limit.
    if pieces_at_most(file, extent) <= max_parts {
        return true;
    }
    let longest_title = render::title(file) + FIRST_REVIEW_NOTE;
    render::pieces(&longest_title, file, extent).len() <= max_parts
}

fn pieces_at_most(file: &File, extent: Extent) -> usize {
    let dropped = match extent {
        Extent::Whole(Some(edit)) | Extent::Since(edit) => edit.dropped.as_slice(),
        Extent::Whole(None) => &[],
    };
    let dropped_bytes: usize = dropped.iter().map(|(_, line)| line.len() + 1).sum();
    let bytes = (file.span.len() + dropped_bytes).saturating_mul(GROWTH_IN_A_PROMPT);
    // Any two pieces in a row hold more than one part's worth.
    bytes / (PART_BYTES / 2) + 1
}
