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

/// One glob. The message that refuses a longer one spells this number out.
pub const GLOB_BYTES: usize = 1000;
/// Lines of a deleted file that the model is shown. The rest is counted.
pub const DELETED_FILE_LINES: usize = 15;
/// Files that left the change, with which one new file is compared to see whether it was renamed.
pub const RENAME_CANDIDATES: usize = 20;
/// The opening of a finding, by which it is compared with others.
pub const COMPARED_WORDING_CHARS: usize = 600;

/// A text once it is sanitised. Escapes can multiply its length, and it must leave room for the
/// rest of a body.
pub const SANITIZED_UNITS: usize = 2 * TEXT_CHARS;
/// What is kept of a text that would be over [`SANITIZED_UNITS`].
pub const HEAVILY_ESCAPED_CHARS: usize = TEXT_CHARS / 4;
/// A path or a name in a Markdown code span.
pub const CODE_SPAN_CHARS: usize = 300;
/// Lines of code that the terminal shows above a finding.
pub const TERMINAL_CODE_LINES: usize = 12;
/// One of the lines of code that the terminal shows above a finding.
pub const TERMINAL_LINE_CHARS: usize = 300;

/// A path that an error message quotes.
pub const ERROR_PATH_CHARS: usize = 200;
/// A line of a diff that an error message quotes.
pub const ERROR_DIFF_LINE_CHARS: usize = 120;
/// A glob, a key or another name that an error message quotes.
pub const ERROR_NAME_CHARS: usize = 100;
/// What an error message quotes of a value that should have been a number.
pub const ERROR_NUMBER_CHARS: usize = 40;
