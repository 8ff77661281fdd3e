//! Every limit in one place. `docs/limits.md` says what happens past each.

use crate::error::{Code, Result};

const KB: usize = 1024;
const MB: usize = 1024 * KB;

/// GitHub's limit on a review or comment. Its unit is unconfirmed, so Pavo counts UTF-16 units, the larger.
pub const BODY_UNITS: usize = 65_536;
/// The share of a review's body that its marker may take.
pub const MARKER_UNITS: usize = 30_000;
/// GitHub drops a step summary of over 1 MiB whole.
pub const SUMMARY_BYTES: usize = 1000 * KB;
/// GitHub has answered 5xx to reviews with about 30 comments.
pub const INLINE_COMMENTS: usize = 25;

pub const SETTINGS_BYTES: usize = 256 * KB;
pub const GLOBS: usize = 1000;
/// Conventions, context and the repository's own viewpoints, together.
pub const GUIDANCE_BYTES: usize = 400 * KB;
pub const GUIDANCE_FILES: usize = 500;
pub const LEARNINGS_BYTES: usize = 256 * KB;
pub const LEARNING_CHARS: usize = 1000;

pub const DIFF_BYTES: usize = 64 * MB;
/// Unreviewed files that a marker can name.
pub const UNSEEN_FILES: usize = 6000;
pub const LINE_CHARS: usize = 10_000;
/// As much diff as one model run reviews well.
pub const PART_BYTES: usize = 100_000;
pub const DESCRIPTION_CHARS: usize = 65_536;
pub const ISSUE_CHARS: usize = 40_000;
/// Linked issues, commit messages, earlier findings and discussion, each.
pub const SECTION_BYTES: usize = 128 * KB;
/// Pages of 100 reviews, threads or comments.
pub const PAGES: usize = 100;

pub const ANSWER_BYTES: usize = 4 * MB;
pub const FINDINGS: usize = 1000;
/// A summary, a finding's body, a fix prompt, a suggestion or a reply.
pub const TEXT_CHARS: usize = 12_000;
/// Linux allows 128 KiB in one environment variable, and claude-code-action packs all its inputs into one.
pub const HANDOVER_BYTES: usize = 116 * KB;
pub const MODEL_RUN_MINUTES: u32 = 25;

/// Refuses `what` when its size is over the limit.
pub fn within(what: &str, bytes: usize, limit: usize, fix: &str) -> Result<()> {
    if bytes <= limit {
        return Ok(());
    }
    let (size, limit) = (bytes.div_ceil(KB), limit / KB);
    Err(Code::Limit.error(format!(
        "{what} is {size} KB, over the limit of {limit} KB. {fix}"
    )))
}
