//! Every limit in one place. `docs/limits.md` says what happens past each.
//!
//! A name ends in its unit. `UNITS` are UTF-16 code units, in which GitHub's limits are counted.

use super::error::{Code, Result};

const KB: usize = 1024;
const MB: usize = 1024 * KB;

/// Refuses `what` when its size is over the limit. `fix` tells the user what to do about it.
pub fn within(what: &str, bytes: usize, limit: usize, fix: &str) -> Result<()> {
    if bytes <= limit {
        return Ok(());
    }
    let size = bytes.div_ceil(KB);
    let limit = limit / KB;
    Err(Code::Limit.error(format!(
        "{what} is {size} KB, over the limit of {limit} KB. {fix}"
    )))
}

// Settings and guidance

pub const SETTINGS_BYTES: usize = 256 * KB;
/// Files that `extends` leads to, directly or through each other.
pub const SHARED_FILES: usize = 20;
/// Viewpoints in other repositories.
pub const REMOTE_VIEWPOINTS: usize = 50;
pub const GLOBS: usize = 1000;
/// The message that refuses a longer glob spells this number out.
pub const GLOB_BYTES: usize = 1000;
pub const LANGUAGE_NAME_CHARS: usize = 40;
pub const MODEL_NAME_BYTES: usize = 300;
/// Conventions, context and the repository's own viewpoints, together.
pub const GUIDANCE_BYTES: usize = 400 * KB;
pub const GUIDANCE_FILES: usize = 500;
/// How deep `@file` imports are followed. Claude Code stops at the same depth.
pub const IMPORT_DEPTH: usize = 5;
pub const IMPORT_NAME_CHARS: usize = 300;
pub const LEARNINGS_BYTES: usize = 256 * KB;
pub const LEARNING_CHARS: usize = 1000;

// The change

pub const DIFF_BYTES: usize = 64 * MB;
/// The files that one run of git reads,
pub const BLOBS_BYTES: usize = 64 * MB;
/// and whatever else it prints.
pub const GIT_OUTPUT_BYTES: usize = 256 * MB;
/// Nobody writes a larger file by hand, so an untracked one is not evidently source.
pub const UNTRACKED_BYTES: usize = MB;
/// A longer line is shown cut, which withholds approval.
pub const LINE_CHARS: usize = 10_000;
/// As much diff as one model call reviews well.
pub const PART_BYTES: usize = 100_000;
/// What the model is shown of all deleted files together. The rest is counted.
pub const DELETED_BYTES: usize = 2 * PART_BYTES;
/// Lines of each deleted file that it is shown, however many there are.
pub const DELETED_FILE_LINES: usize = 15;
/// Lines above an address in a lockfile, in which Pavo looks for a sign that it is no download.
pub const LOCKFILE_ENTRY_LINES: usize = 100;
/// Files that left the change, with which one new file is compared to see whether it was renamed.
pub const RENAME_CANDIDATES: usize = 20;

// The model's answers

pub const ANSWER_BYTES: usize = 4 * MB;
pub const FINDINGS: usize = 1000;
/// A finding's title.
pub const TITLE_CHARS: usize = 80;
/// A summary, a finding's body, a fix prompt, a suggestion or a reply.
pub const TEXT_CHARS: usize = 12_000;
/// Such a text once it is sanitised. Escapes can multiply its length, and it must leave room for
/// the rest of a body.
pub const SANITIZED_UNITS: usize = 2 * TEXT_CHARS;
/// What is kept of a text that would be over [`SANITIZED_UNITS`].
pub const HEAVILY_ESCAPED_CHARS: usize = TEXT_CHARS / 4;
/// The opening of a finding, by which it is compared with others.
pub const COMPARED_WORDING_CHARS: usize = 600;

// What is quoted

/// A path or a name in a Markdown code span.
pub const CODE_SPAN_CHARS: usize = 300;
/// Backticks or tildes in a row. GitHub's parser knows no code span that is delimited by over 80.
pub const BACKTICK_RUN_CHARS: usize = 32;
/// Lines of code that the terminal shows above a finding,
pub const TERMINAL_CODE_LINES: usize = 12;
/// and each of them.
pub const TERMINAL_LINE_CHARS: usize = 300;
/// Files that a line of the log names.
pub const LOGGED_PATHS: usize = 10;
/// Untracked files that it names as going to the model, and as staying.
pub const LOGGED_UNTRACKED_PATHS: usize = 100;
/// Globs that `init` and `check` suggest for generated files.
pub const SUGGESTED_GLOBS: usize = 20;
pub const ERROR_PATH_CHARS: usize = 200;
pub const ERROR_DIFF_LINE_CHARS: usize = 120;
/// A glob, a key or another name that an error quotes.
pub const ERROR_NAME_CHARS: usize = 100;
/// What an error quotes of a value that should have been a number.
pub const ERROR_NUMBER_CHARS: usize = 40;

/// What other tools have said of the head.
pub mod diagnostics {
    use super::MB;

    pub const FILES: usize = 200;
    /// All SARIF files together.
    pub const MEGABYTES: usize = 32;
    pub const BYTES: usize = MEGABYTES * MB;
    /// Results on changed lines that the model is shown.
    pub const RESULTS: usize = 100;
    /// A result's message, or a check's summary.
    pub const TEXT_CHARS: usize = 300;
    pub const FAILED_CHECKS: usize = 10;
    /// Of each failed check.
    pub const ANNOTATIONS: usize = 20;
}

/// What the local ledger keeps. Past each, the oldest goes.
pub mod local {
    use super::MB;

    pub const FINDINGS: usize = 1000;
    /// For each finding: the rewrites of its code,
    pub const PLACES: usize = 8;
    /// and the versions in which the model has found it fixed, or has not.
    pub const JUDGEMENTS: usize = 50;
    /// Files of its change by which a finding outside the diff is known.
    pub const FILES_BESIDE: usize = 200;
    /// The newest of a branch, among which the commits that had a finding are looked for.
    pub const BRANCH_COMMITS: usize = 1000;
    /// The diffs in all receipts, beside those of the last review.
    pub const RECEIPT_BYTES: usize = 8 * MB;
    /// Receipts for one file of one branch.
    pub const VERSIONS: usize = 24;
    /// Commands whose earlier rounds are known, and the rounds of each.
    pub const ROUNDS: usize = 50;
    /// Reviewed texts of one file, to which `pavo fix` can apply suggestions.
    pub const TEXTS_WITH_SUGGESTIONS: usize = 4;
    /// What only a person can judge: those that wait for the user's word, and those that have it.
    pub const ACCEPTED: usize = 200;
    /// The newest branches, in which the code of a branch that is gone is looked for.
    pub const SEARCHED_BRANCHES: usize = 200;
}

/// What `pavo backtest` looks at.
pub mod backtest {
    use super::MB;

    /// The newest commits of the history.
    pub const COMMITS: usize = 100_000;
    /// The fixes whose diff is read,
    pub const FIXES: usize = 500;
    /// or this many for each bug that is wanted, if that is more.
    pub const FIXES_PER_BUG: usize = 25;
    /// After a revert, among which a commit that brings the change back is looked for.
    pub const RELANDING_COMMITS: usize = 500;
    /// The diff of a fix or a culprit, with the files that are ignored.
    pub const DIFF_BYTES: usize = 2 * MB;
    /// Of the product's code, in a fix that does not name its cause.
    pub const FIX_FILES: usize = 2;
    pub const FIX_DELETED_LINES: usize = 8;
    pub const FIX_ADDED_LINES: usize = 20;
    /// How long before such a fix its culprit may have been written,
    pub const TRACED_DAYS: u64 = 730;
    /// and how long if other bugs are not to come first.
    pub const PREFERRED_DAYS: u64 = 30;
    /// At most one of this many is a revert that claims no repair, while there are others.
    pub const BUGS_PER_UNEXPLAINED_REVERT: usize = 10;
    /// Added and deleted, in the files of a culprit that are reviewed.
    pub const CULPRIT_LINES: usize = 1500;
}

/// Running Claude Code.
pub mod model {
    use super::KB;

    pub const CALL_MINUTES: u64 = 25;
    pub const TURNS: u32 = 60;
    /// An App's token lasts an hour, so no run can post after that.
    pub const JOB_MINUTES: f64 = 60.0;
    /// The end of a job that is kept for posting: a fifth of it, and at most this.
    pub const POSTING_MINUTES: f64 = 5.0;
    /// Less would be written as 0 in Claude Code's arguments.
    pub const LEAST_BUDGET_USD: f64 = 0.0001;
    /// Linux allows 128 KiB in one environment variable, and claude-code-action packs all of its
    /// inputs into one.
    pub const HANDOVER_BYTES: usize = 116 * KB;
    /// What an error quotes of Claude Code's own words.
    pub const MESSAGE_CHARS: usize = 1500;
}

/// What a prompt shows beside the diff.
pub mod prompt {
    use super::{KB, PART_BYTES};

    /// Linked issues, commit messages, earlier findings and discussion, each.
    pub const SECTION_BYTES: usize = 128 * KB;
    pub const TITLE_CHARS: usize = 1000;
    /// A description, or a message to answer. GitHub allows no more.
    pub const DESCRIPTION_CHARS: usize = 65_536;
    pub const ISSUE_TITLE_CHARS: usize = 300;
    pub const ISSUE_CHARS: usize = 40_000;
    pub const COMMIT_MESSAGE_CHARS: usize = 2000;
    /// An open earlier finding, and each reply to it.
    pub const OPEN_FINDING_CHARS: usize = 2000;
    /// Any other earlier finding, which is shown only so that it is not repeated.
    pub const CLOSED_FINDING_CHARS: usize = 400;
    /// The newest replies to each earlier finding.
    pub const REPLIES: usize = 4;
    /// Someone else's review or comment.
    pub const COMMENT_CHARS: usize = 2000;
    /// The first and the last comment of someone else's thread.
    pub const THREAD_COMMENT_CHARS: usize = 1000;
    /// The edits that the author has taken back with their files since the last pass.
    pub const TAKEN_BACK_CHARS: usize = PART_BYTES / 2;
    /// Files of the change that are named beside those of one part.
    pub const OTHER_FILES: usize = 400;
    /// Submodules that are named as not checked out.
    pub const SUBMODULES: usize = 100;
    /// Paths that head one text of conventions, where several files have it.
    pub const CONVENTION_PATHS: usize = 200;
    /// Globs that head one rule's text.
    pub const RULE_GLOBS: usize = 50;
    /// The hunk and the file's diff that a reply is shown, each.
    pub const REPLY_DIFF_CHARS: usize = PART_BYTES / 2;
    /// The verifier sees a file's whole diff if it has no more lines than this,
    pub const VERIFIED_FILE_LINES: usize = 400;
    /// and otherwise this many on each side of the finding.
    pub const VERIFIED_SURROUNDING_LINES: u32 = 40;
    /// The change and its fix, each, as the judge of a backtest sees them.
    pub const JUDGED_DIFF_CHARS: usize = PART_BYTES;
}

/// What Pavo posts.
pub mod post {
    use super::{KB, SANITIZED_UNITS};

    /// GitHub's limit on a review or comment. Its unit is unconfirmed, so Pavo counts UTF-16
    /// units, which are never fewer than characters.
    pub const BODY_UNITS: usize = 65_536;
    /// In the request that posts a review. GitHub has answered 5xx to about 30.
    pub const COMMENTS_PER_REQUEST: usize = 25;
    /// Findings of one pass that open a thread: no more than one request can post.
    pub const INLINE_COMMENTS: usize = COMMENTS_PER_REQUEST;
    /// One finding, which leaves room for its marker.
    pub const FINDING_UNITS: usize = BODY_UNITS - 2000;
    /// The summary of the change, and those of parts that could not be judged.
    pub const SUMMARIES: usize = 3;
    /// Those summaries together: as much as one can grow to by escaping, and its blank line.
    pub const SUMMARIES_UNITS: usize = SANITIZED_UNITS + 2;
    pub const EARLIER_FINDINGS_UNITS: usize = 12_000;
    /// The opening words by which an earlier finding is listed while it is open,
    pub const OPEN_GIST_CHARS: usize = 90;
    /// and once it is closed.
    pub const CLOSED_GIST_CHARS: usize = 40;
    /// Findings that are linked for each way of being closed.
    pub const CLOSED_FINDINGS: usize = 10;
    /// The lists of files that were not reviewed, together,
    pub const FILE_LISTS_UNITS: usize = 8000;
    /// and each of them.
    pub const FILE_LIST_UNITS: usize = 2500;
    /// Paths that a reason for withholding approval names.
    pub const HOLD_PATHS: usize = 3;
    /// New hosts of lockfiles that it names.
    pub const HOLD_HOSTS: usize = 10;
    /// Causes that are given for parts that were not reviewed.
    pub const FAILURES: usize = 3;
    /// Ids that the answer to `/pavo accept` repeats when they were accepted,
    pub const ACCEPTED_IDS: usize = 20;
    /// and when they are unknown.
    pub const UNKNOWN_IDS: usize = 10;
    /// Open findings that are offered in place of an unknown id,
    pub const OFFERED_FINDINGS: usize = 50;
    /// and the opening words of each.
    pub const OFFERED_GIST_CHARS: usize = 80;
    /// The error in a failure notice.
    pub const ERROR_CHARS: usize = 3000;

    /// GitHub drops a step summary of over 1 MiB whole.
    pub const STEP_SUMMARY_BYTES: usize = 1000 * KB;
    /// The opening words of a finding in a list of fates,
    pub const FATE_GIST_CHARS: usize = 100;
    /// and as the title of its fold in the step summary.
    pub const FOLD_TITLE_CHARS: usize = 60;
    /// Models that the step summary names.
    pub const MODELS: usize = 5;
}

/// What a review's marker remembers for later passes.
pub mod marker {
    use std::ops::RangeInclusive;

    /// The marker's share of the review's body.
    pub const UNITS: usize = 30_000;
    /// Unreviewed files that it can name. Past this, it says that all are.
    pub const UNREVIEWED_FILES: usize = 6000;
    /// Files in doubt that it can name. Past this, all are.
    pub const DOUBTED_FILES: usize = 500;
    /// Ignored files that it can name. Past this, all is reviewed again if others come to be
    /// ignored.
    pub const IGNORED_FILES: usize = 500;
    /// Files that one acceptance can name. Past this, it holds only while none of them changes.
    pub const ACCEPTED_FILES: usize = 100;
    /// Blobs that the files of the findings fixed in one pass had before the fix.
    pub const FIXED_BLOBS: usize = 100;
    /// The opening words of a thread's finding, by which it is posted again if the thread is
    /// deleted.
    pub const COPY_TEXT_CHARS: usize = 240;
    /// The text of a serious finding that is kept quiet, and may be posted later.
    pub const QUIET_TEXT_CHARS: usize = 1000;
    /// Serious threads whose presence a later pass checks.
    pub const THREADS: usize = 200;
    /// Open findings whose file the author changed in one pass.
    pub const TOUCHED_FINDINGS: usize = 500;
    /// Findings whose file the author renamed in one pass,
    pub const RENAMED_FINDINGS: usize = 40;
    /// and the longest new path.
    pub const RENAMED_PATH_BYTES: usize = 200;
    /// Minor findings without a thread, which are remembered only so as not to repeat them.
    pub const MINOR_FINDINGS: usize = 40;
    pub const FINDING_PATH_CHARS: usize = 500;
    /// A longer line of code is left out, since a part of it would match nothing.
    pub const FINDING_CODE_BYTES: usize = 160;
    /// The opening words of a serious finding: the more findings, the fewer words.
    pub const SERIOUS_GIST_CHARS: RangeInclusive<usize> = 40..=300;
    pub const MINOR_GIST_CHARS: usize = 160;
}

/// Requests to GitHub, by its API and by git.
pub mod github {
    /// Tries of a read, or of a write that turned out not to have landed.
    pub const TRIES: u32 = 4;
    /// How often one request waits out a rate limit,
    pub const RATE_LIMIT_WAITS: u32 = 4;
    /// and how long in all.
    pub const RATE_LIMIT_SECONDS: u64 = 300;
    /// If posting a review ends later than this after the reading on which it rests, the pull
    /// request is read once more.
    pub const FRESH_READING_MS: u64 = 5000;
    /// The most that GitHub puts on a page.
    pub const PAGE_ITEMS: usize = 100;
    /// Pages of reviews, threads, comments or one thread's replies.
    pub const PAGES: usize = 100;
    /// GitHub's list of a pull request's files ends at 3,000.
    pub const FILE_PAGES: usize = 30;
    pub const LABELS: usize = 100;
    /// The newest settings of a label, among which that of the skip label is looked for.
    pub const LABELINGS: usize = 100;
    /// How often the standing is worked out anew because the pull request has changed meanwhile.
    pub const RECOUNTS: usize = 3;
    pub const LINKED_ISSUES: usize = 25;
    pub const NEWEST_COMMITS: usize = 100;
    /// Of each thread. All are read for the thread in which Pavo replies.
    pub const NEWEST_REPLIES: usize = 20;
    /// Commits of the learnings branch among which Pavo looks for one that it has already made.
    pub const LEARNING_COMMITS: usize = 30;
    /// Mutations, or pull requests, in one GraphQL request. GitHub ends one after ten seconds.
    pub const BATCH_ITEMS: usize = 25;
    /// What an error quotes of GitHub's own words.
    pub const MESSAGE_CHARS: usize = 1000;
}
