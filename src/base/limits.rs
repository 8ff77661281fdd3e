//! Every limit in one place, with what happens past it. `docs/troubleshooting.md` lists the few
//! that users meet.
//!
//! A name ends in its unit. `UNITS` are UTF-16 code units, in which GitHub's limits are counted.

use super::error::{Code, Error, Result};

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

/// The same refusal for what is too large to be measured.
pub fn far_over(what: &str, limit: usize, fix: &str) -> Error {
    let limit = limit / KB;
    Code::Limit.error(format!("{what} is far over the limit of {limit} KB. {fix}"))
}

// Settings and guidance

/// `pavo.json`, a shared file or a `persona.json`. A larger one fails the run.
pub const SETTINGS_BYTES: usize = 256 * KB;
/// Files that `extends` leads to, directly or through each other. More fail the run.
pub const SHARED_FILES: usize = 20;
/// Viewpoints in other repositories. More fail the run.
pub const REMOTE_VIEWPOINTS: usize = 50;
/// In one list, besides the defaults. More fail the run.
pub const GLOBS: usize = 1000;
/// A longer glob fails the run, with a message that spells this number out.
pub const GLOB_BYTES: usize = 1000;
/// A longer `language` fails the run.
pub const LANGUAGE_NAME_CHARS: usize = 40;
/// A longer `model` fails the run.
pub const MODEL_NAME_BYTES: usize = 300;
/// Conventions, context, the repository's own viewpoints and a persona, together. More fails the
/// run. The files for other tools get what room is left after those and the learnings: the least
/// specific are left out, and the review says so.
pub const GUIDANCE_BYTES: usize = 400 * KB;
/// The files of that guidance. Past this, the same happens as past [`GUIDANCE_BYTES`].
pub const GUIDANCE_FILES: usize = 500;
/// Links to folders that are followed in search of rules. A further one is not, with a warning.
pub const LINKED_FOLDERS: usize = 100;
/// How deep `@file` imports are followed. A deeper one is not read, with a warning.
pub const IMPORT_DEPTH: usize = 5;
/// An import with a longer name is not read.
pub const IMPORT_NAME_CHARS: usize = 300;
/// To stay within this, the oldest reasons for dismissals are deleted. If the rules alone take
/// more, nothing more is saved, the oldest are left out of the prompt, and approval is withheld.
pub const LEARNINGS_BYTES: usize = 256 * KB;
/// One new rule or reason. A longer one is cut, and `/pavo remember` refuses it.
pub const LEARNING_CHARS: usize = 1000;

// The change

/// The whole diff, ignored files included. A larger one fails the run. Locally, unstaged edits to a
/// larger file that is no source stay on the user's machine, and a warning names it.
pub const DIFF_BYTES: usize = 64 * MB;
/// The files that one run of git reads. More fails the run.
pub const BLOBS_BYTES: usize = 64 * MB;
/// Whatever else git prints. Past this, it is killed and fails.
pub const GIT_OUTPUT_BYTES: usize = 256 * MB;
/// Nobody writes a larger file by hand, so an untracked one is not evidently source. It stays on
/// the user's machine, and a warning names it.
pub const UNTRACKED_BYTES: usize = MB;
/// A longer line is shown cut. If it is an added one, its file is left to a person.
pub const LINE_CHARS: usize = 10_000;
/// As much diff as one model call reviews well. Past this, another part starts. A file that alone
/// has more parts than `max_parts` is not sent, since no run could finish it, and is left to a
/// person. A question about the pull request is shown this much of the diff, in whole files.
pub const PART_BYTES: usize = 100_000;
/// What the model is shown of all deleted files together, in equal shares. The rest is counted.
pub const DELETED_BYTES: usize = 2 * PART_BYTES;
/// Lines of each deleted file that it is shown, however many there are.
pub const DELETED_FILE_LINES: usize = 15;
/// Lines above an address in a lockfile, in which Pavo looks for a sign that it is no download,
/// such as a list of sponsors. An address further down counts as a download.
pub const LOCKFILE_ENTRY_LINES: usize = 100;
/// Files that left the change, with which one new file is compared to see whether it was renamed.
/// If its earlier name is not among them, it is reviewed as new.
pub const RENAME_CANDIDATES: usize = 20;

// The model's answers

/// A larger answer is refused.
pub const ANSWER_BYTES: usize = 4 * MB;
/// An answer with more findings is refused.
pub const FINDINGS: usize = 1000;
/// A finding's title. A longer one is cut.
pub const TITLE_CHARS: usize = 80;
/// A summary, a finding's body, a fix prompt, a suggestion or a reply. A longer one is cut, except
/// that a suggestion is removed, since half of one must not be committed.
pub const TEXT_CHARS: usize = 12_000;
/// Such a text once it is sanitised. Escapes can multiply its length, and it must leave room for
/// the rest of a body.
pub const SANITIZED_UNITS: usize = 2 * TEXT_CHARS;
/// What is kept of a text that would be over [`SANITIZED_UNITS`].
pub const HEAVILY_ESCAPED_CHARS: usize = TEXT_CHARS / 4;
/// The opening of a finding, by which it is compared with others. The rest is not compared.
pub const COMPARED_WORDING_CHARS: usize = 600;

// What is quoted. A quotation that is over its `CHARS` is cut, and ends in an ellipsis.

/// A path or a name in a Markdown code span.
pub const CODE_SPAN_CHARS: usize = 300;
/// Backticks or tildes in a row. GitHub's parser knows no code span that is delimited by over 80. A
/// zero-width space breaks a longer run, and a suggestion that has one is removed.
/// <https://github.com/github/cmark-gfm/blob/0.29.0.gfm.0/src/inlines.c#L34>
pub const BACKTICK_RUN_CHARS: usize = 32;
/// Lines of code that the terminal shows above a finding,
pub const TERMINAL_CODE_LINES: usize = 12;
/// and each of them.
pub const TERMINAL_LINE_CHARS: usize = 300;
/// Files that a line of the log names. The rest is counted.
pub const LOGGED_PATHS: usize = 10;
/// Untracked files that it names as going to the model, and as staying. The rest is counted.
pub const LOGGED_UNTRACKED_PATHS: usize = 100;
/// Globs that `init` and `check` suggest for generated files. The rest is left out.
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

    /// SARIF files. The rest is not read, with a warning.
    pub const FILES: usize = 200;
    /// All SARIF files together. The rest is not read, with a warning.
    pub const MEGABYTES: usize = 32;
    pub const BYTES: usize = MEGABYTES * MB;
    /// Results on changed lines that the model is shown, errors first. The rest is left out, with a
    /// warning.
    pub const RESULTS: usize = 100;
    /// A result's message, or a check's summary. A longer one is cut.
    pub const TEXT_CHARS: usize = 300;
    /// Among the head's first page of checks. The rest is left out.
    pub const FAILED_CHECKS: usize = 10;
    /// Of each failed check. The rest is left out.
    pub const ANNOTATIONS: usize = 20;
}

/// What the local ledger keeps. Past each, the oldest goes.
pub mod local {
    use super::MB;

    /// Past this, the least recently seen goes, a fixed or minor one first.
    pub const FINDINGS: usize = 1000;
    /// For each finding: the rewrites of its code,
    pub const PLACES: usize = 8;
    /// and the versions in which the model has found it fixed, or has not.
    pub const JUDGEMENTS: usize = 50;
    /// Files of its change by which a finding outside the diff is known.
    pub const FILES_BESIDE: usize = 200;
    /// The newest of a branch, among which the commits that had a finding are looked for. Past
    /// this, a rewrite of the finding's line no longer stays open on a new branch.
    pub const BRANCH_COMMITS: usize = 1000;
    /// The diffs in all receipts, beside those of the last review. The least recently used goes,
    /// and is paid for again if it comes back.
    pub const RECEIPT_BYTES: usize = 8 * MB;
    /// Receipts for one file of one branch. They go in the same order.
    pub const VERSIONS: usize = 24;
    /// Commands whose earlier rounds are known, and the rounds of each.
    pub const ROUNDS: usize = 50;
    /// Reviewed texts of one file, to which `pavo fix` can apply suggestions.
    pub const TEXTS_WITH_SUGGESTIONS: usize = 4;
    /// What only a person can judge: those that wait for the user's word, and those that have it.
    pub const ACCEPTED: usize = 200;
    /// The newest branches, in which the code of a branch that is gone is looked for. If only an
    /// older one has that code, its findings may be dropped.
    pub const SEARCHED_BRANCHES: usize = 200;
}

/// What `pavo backtest` looks at.
pub mod backtest {
    use super::MB;

    /// The newest commits of the history. The rest is not read, and the log says so.
    pub const COMMITS: usize = 100_000;
    /// The fixes whose diff is read,
    pub const FIXES: usize = 500;
    /// or this many for each bug that is wanted, if that is more. The log says when they run out.
    pub const FIXES_PER_BUG: usize = 25;
    /// After a revert, among which a commit that brings the change back is looked for. If none
    /// does, the change counts as reverted for good.
    pub const RELANDING_COMMITS: usize = 500;
    /// The diff of a fix or a culprit, with the files that are ignored. A larger one is passed
    /// over.
    pub const DIFF_BYTES: usize = 2 * MB;
    /// Of the product's code, in a fix that does not name its cause. A fix that is over any of
    /// these three is passed over.
    pub const FIX_FILES: usize = 2;
    pub const FIX_DELETED_LINES: usize = 8;
    pub const FIX_ADDED_LINES: usize = 20;
    /// The lines that are traced of a fix that the user names, which none of those three binds.
    /// With more, it leads to no bug.
    pub const NAMED_FIX_LINES: usize = 300;
    /// How long before a fix that Pavo finds its culprit may have been written, or the fix is
    /// passed over,
    pub const TRACED_DAYS: u64 = 730;
    /// and how long if other bugs are not to come first.
    pub const PREFERRED_DAYS: u64 = 30;
    /// At most one of this many is a revert that claims no repair, while there are others.
    pub const BUGS_PER_UNEXPLAINED_REVERT: usize = 10;
    /// Added and deleted, in the files of a culprit that are reviewed. A larger culprit is passed
    /// over, unless the user has named its fix.
    pub const CULPRIT_LINES: usize = 1500;
}

/// What one `/pavo fix` changes.
pub mod fix {
    use super::MB;

    /// In one commit. A fix that would take it past this is not made,
    pub const FILES: usize = 30;
    /// and neither is one that would take it past this many added and deleted lines.
    pub const LINES: usize = 1000;
    /// A larger file is not edited.
    pub const FILE_BYTES: usize = MB;
    /// Of those that the edits name, the first are read. A fix that needs another is not made.
    pub const PATHS: usize = 2 * FILES;
}

/// Running Claude Code.
pub mod model {
    use super::KB;

    /// A longer call is stopped, and its files count as unreviewed.
    pub const CALL_MINUTES: u64 = 25;
    /// A call that takes more turns fails.
    pub const TURNS: u32 = 60;
    /// An App's token lasts an hour, so no run can post after that.
    /// <https://github.com/actions/create-github-app-token#usage>
    pub const JOB_MINUTES: f64 = 60.0;
    /// The end of a job that is kept for posting: a fifth of it, and at most this. Calls that are
    /// still running then are stopped, and their files count as unreviewed.
    pub const POSTING_MINUTES: f64 = 5.0;
    /// Less would be written as 0 in Claude Code's arguments. With less of `max_cost_usd` left, a
    /// call does not start, and its files count as unreviewed.
    pub const LEAST_BUDGET_USD: f64 = 0.0001;
    /// Linux allows 128 KiB in one environment variable, and claude-code-action packs all of its
    /// inputs into one. For a larger prompt with its arguments, `post` runs Claude Code itself.
    /// <https://github.com/anthropics/claude-code-action/blob/v1.0.200/action.yml#L317>
    pub const HANDOVER_BYTES: usize = 116 * KB;
    /// What an error quotes of Claude Code's own words.
    pub const MESSAGE_CHARS: usize = 1500;
}

/// What a prompt shows beside the diff. A text that is over its `CHARS` is cut.
pub mod prompt {
    use super::{KB, PART_BYTES};

    /// Linked issues, commit messages, earlier findings, dismissals, discussion, earlier questions,
    /// diagnostics and a thread, each. Past this, whole items are left out. The model is told, and
    /// for a review so is the log.
    pub const SECTION_BYTES: usize = 128 * KB;
    pub const TITLE_CHARS: usize = 1000;
    /// A description, or a message to answer. GitHub allows no more.
    pub const DESCRIPTION_CHARS: usize = 65_536;
    pub const ISSUE_TITLE_CHARS: usize = 300;
    pub const ISSUE_CHARS: usize = 40_000;
    pub const COMMIT_MESSAGE_CHARS: usize = 2000;
    /// The titles and places that a further look is told of, together.
    pub const FOUND_CHARS: usize = 40_000;
    /// An open earlier finding, and each reply to it.
    pub const OPEN_FINDING_CHARS: usize = 2000;
    /// Any other earlier finding, which is shown only so that it is not repeated.
    pub const CLOSED_FINDING_CHARS: usize = 400;
    /// The newest replies to each earlier finding. To answer a reply, its whole thread is read.
    pub const REPLIES: usize = 4;
    /// The newest reasons for which people have dismissed findings in one file.
    pub const DISMISSALS: usize = 10;
    /// Someone else's review or comment.
    pub const COMMENT_CHARS: usize = 2000;
    /// The first and the last comment of someone else's thread.
    pub const THREAD_COMMENT_CHARS: usize = 1000;
    /// The edits that the author has taken back with their files since the last pass, in equal
    /// shares.
    pub const TAKEN_BACK_CHARS: usize = PART_BYTES / 2;
    /// Files of the change that are named beside those of one part. The rest is counted.
    pub const OTHER_FILES: usize = 400;
    /// Submodules that are named as not checked out. The rest is left out.
    pub const SUBMODULES: usize = 100;
    /// Paths that head one text of conventions, where several files have it. The rest is counted.
    pub const CONVENTION_PATHS: usize = 200;
    /// Globs that head one rule's text. The rest is counted.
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

/// What Pavo posts. Unless a comment says otherwise, a text that is over its limit is cut, and the
/// rest of a list is counted.
pub mod post {
    use super::{KB, SANITIZED_UNITS};

    /// GitHub's limit on a review or comment. Its unit is unconfirmed, so Pavo counts UTF-16 units,
    /// which are never fewer than characters. A longer review is cut between findings and says how
    /// many are left out. Its marker stays.
    /// <https://github.com/reviewdog/reviewdog/issues/1696>
    pub const BODY_UNITS: usize = 65_536;
    /// In the request that posts a review. GitHub has answered 5xx to about 30.
    /// <https://github.com/reviewdog/reviewdog/issues/355>
    pub const COMMENTS_PER_REQUEST: usize = 25;
    /// Findings of one pass that open a thread: no more than one request can post. Past this, the
    /// least serious are folded, but a stand-in posts its serious ones singly.
    pub const INLINE_COMMENTS: usize = COMMENTS_PER_REQUEST;
    /// One finding, which leaves room for its marker. A longer comment loses its last blocks.
    pub const FINDING_UNITS: usize = BODY_UNITS - 2000;
    /// The summary of the change, and those of parts that could not be judged. The rest is left
    /// out.
    pub const SUMMARIES: usize = 3;
    /// Those summaries together: as much as one can grow to by escaping, and its blank line.
    pub const SUMMARIES_UNITS: usize = SANITIZED_UNITS + 2;
    /// What the model says has changed since the last pass.
    pub const NEWS_CHARS: usize = 1000;
    /// The report of a `/pavo fix` in a review. What does not fit is only in the step summary.
    pub const PREFACE_UNITS: usize = 24_000;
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
    /// Causes that are given for parts that were not reviewed. The log has the rest.
    pub const FAILURES: usize = 3;
    /// Ids that the answer to `/pavo accept` repeats when they were accepted,
    pub const ACCEPTED_IDS: usize = 20;
    /// and when they are unknown.
    pub const UNKNOWN_IDS: usize = 10;
    /// Open findings that are offered in place of an unknown id, with no count of the rest,
    pub const OFFERED_FINDINGS: usize = 50;
    /// and the opening words of each.
    pub const OFFERED_GIST_CHARS: usize = 80;
    /// The error in a failure notice.
    pub const ERROR_CHARS: usize = 3000;

    /// GitHub drops a step summary of over 1 MiB whole. The last blocks are left out and counted.
    /// <https://github.com/actions/runner/blob/v2.336.0/src/Runner.Worker/FileCommandManager.cs#L247>
    pub const STEP_SUMMARY_BYTES: usize = 1000 * KB;
    /// The opening words of a finding in a list of fates,
    pub const FATE_GIST_CHARS: usize = 100;
    /// and as the title of its fold in the step summary.
    pub const FOLD_TITLE_CHARS: usize = 60;
    /// Models that the step summary names.
    pub const MODELS: usize = 5;
}

/// What the model says of a change as a whole. A text that is over its `CHARS` is cut, and the rest
/// of a list is left out.
pub mod overview {
    pub const SUMMARY_CHARS: usize = 3000;
    pub const WALKTHROUGH_CHARS: usize = 4000;
    /// One item of a brief.
    pub const NOTE_CHARS: usize = 300;
    /// Places to read first. More would be no help in choosing.
    pub const PLACES: usize = 4;
    /// Items of each of its other lists.
    pub const NOTES: usize = 12;
    /// A change with no more added and deleted lines than this is read as quickly as advice on how
    /// to read it, and so gets none.
    pub const SMALL_CHANGE_LINES: usize = 30;
}

/// The text of the summary comment and of the check. Unless a comment says otherwise, a text that
/// is over its limit is cut, and the rest of a list is counted.
pub mod page {
    /// GitHub takes 65,535 bytes for a check, which says a little more. Past this, the last
    /// sections are left out.
    /// <https://github.com/github/docs/issues/35252>
    pub const BYTES: usize = 56_000;
    /// So that it fits on one screen, a longer list of open serious findings folds its rest,
    pub const UNFOLDED_FINDINGS: usize = 8;
    /// and so does any other list that is longer than this.
    pub const UNFOLDED_ITEMS: usize = 3;
    /// The list of open serious findings,
    pub const OPEN_BYTES: usize = 18_000;
    /// and any other.
    pub const LIST_BYTES: usize = 6000;
    /// Someone's reason for closing a finding. A marker keeps no more of it.
    pub const REASON_CHARS: usize = 300;
    /// The most serious open findings that a check marks in the code: as many as one request takes.
    /// <https://docs.github.com/rest/checks/runs#create-a-check-run>
    pub const ANNOTATIONS: usize = 50;
    /// What each says of its finding.
    pub const ANNOTATION_CHARS: usize = 300;
    /// The title of a check.
    pub const TITLE_CHARS: usize = 200;
}

/// What a review's marker remembers for later passes. Unless a comment says otherwise, a text that
/// is over its limit is cut.
pub mod marker {
    use std::ops::RangeInclusive;

    /// The marker's share of the review's body. Past this, further folded findings and quiet
    /// repeats are not remembered, and a serious one among them withholds approval.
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
    /// Blobs that the files of the findings fixed in one pass had before the fix. Past this, a
    /// finding opens again only when its line returns, or when the branch is reset.
    pub const FIXED_BLOBS: usize = 100;
    /// The opening words of a thread's finding, by which it is posted again if the thread is
    /// deleted. If the marker has no room for them, the pass is done again instead.
    pub const COPY_TEXT_CHARS: usize = 240;
    /// The text of a serious finding that is kept quiet, and may be posted later.
    pub const QUIET_TEXT_CHARS: usize = 1000;
    /// Serious threads whose presence a later pass checks. It does not notice if GitHub lost one of
    /// the rest.
    pub const THREADS: usize = 200;
    /// Open findings whose file the author changed in one pass. The rest can be found fixed only
    /// once their lines or their file change again.
    pub const TOUCHED_FINDINGS: usize = 500;
    /// Findings whose file the author renamed in one pass,
    pub const RENAMED_FINDINGS: usize = 40;
    /// and the longest new path. Past either, a finding is followed only while git sees the rename.
    pub const RENAMED_PATH_BYTES: usize = 200;
    /// Minor findings without a thread, which are remembered only so as not to repeat them. The
    /// rest may be said again.
    pub const MINOR_FINDINGS: usize = 40;
    pub const FINDING_PATH_CHARS: usize = 500;
    /// A longer line of code is left out, since a part of it would match nothing.
    pub const FINDING_CODE_BYTES: usize = 160;
    /// All the lines of a range, for a finding that has no thread or may lose it. Past this, or
    /// without room, it keeps only the last.
    pub const RANGE_BYTES: usize = 2000;
    /// The opening words of a serious finding: the more findings, the fewer words.
    pub const SERIOUS_GIST_CHARS: RangeInclusive<usize> = 40..=300;
    pub const MINOR_GIST_CHARS: usize = 160;
}

/// Requests to GitHub, by its API and by git.
pub mod github {
    /// Tries of a read, or of a write that turned out not to have landed. Then the run fails.
    pub const TRIES: u32 = 4;
    /// How often one request waits out a rate limit,
    pub const RATE_LIMIT_WAITS: u32 = 4;
    /// and how long in all. Past either, the run fails.
    pub const RATE_LIMIT_SECONDS: u64 = 300;
    /// If posting a review ends later than this after the reading on which it rests, the pull
    /// request is read once more.
    pub const FRESH_READING_MS: u64 = 5000;
    /// The most that GitHub puts on a page.
    /// <https://docs.github.com/graphql/overview/resource-limitations#node-limit>
    pub const PAGE_ITEMS: usize = 100;
    /// A page that GitHub failed to give is asked for again this many times smaller. The last of
    /// the [`TRIES`] is then for a single item.
    pub const PAGE_DIVISOR: u64 = 4;
    /// Pages of reviews, threads, comments or one thread's replies. The oldest items are then not
    /// read, and a pull request with that many is not approved.
    pub const PAGES: usize = 100;
    /// Of one owner. Past this, `pavo metrics` fails.
    pub const REPOSITORIES: usize = 2500;
    /// GitHub's list of a pull request's files ends at 3,000. If the comment that GitHub refused is
    /// not found among them, the comments are posted one by one.
    /// <https://docs.github.com/rest/pulls/pulls#list-pull-requests-files>
    pub const FILE_PAGES: usize = 30;
    /// Where GitHub cannot compare two branches, git looks for their merge base this many commits
    /// back, and each time further. Past the last, the run fails.
    pub const HISTORY_DEPTHS: [u32; 3] = [100, 2000, 50_000];
    /// The first labels of a pull request. The rest is not read.
    pub const LABELS: usize = 100;
    /// The newest settings of a label, among which that of the skip label is looked for. If it is
    /// older, the label does not pass the check until it is set again.
    pub const LABELINGS: usize = 100;
    /// How often the standing is worked out anew because the pull request has changed meanwhile.
    /// The last one is reported.
    pub const RECOUNTS: usize = 3;
    /// The rest is not read, and the log says so.
    pub const LINKED_ISSUES: usize = 25;
    /// Whose messages are read. The log says when there are more.
    pub const NEWEST_COMMITS: usize = 100;
    /// Of each thread. All are read for the thread in which Pavo replies.
    pub const NEWEST_REPLIES: usize = 20;
    /// The newest commits of a branch, among which Pavo looks for one that it has just made. An
    /// older learning is known only by its wording.
    pub const SEARCHED_COMMITS: usize = 30;
    /// Mutations, pull requests or repositories in one GraphQL request. GitHub ends one after ten
    /// seconds. Another request takes the rest.
    /// <https://docs.github.com/graphql/overview/resource-limitations#timeouts>
    pub const BATCH_ITEMS: usize = 25;
    /// What an error quotes of GitHub's own words.
    pub const MESSAGE_CHARS: usize = 1000;
}
