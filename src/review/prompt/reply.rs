//! The prompt for a reply: in one of Pavo's threads, or to a question about a line or the whole
//! pull request.

use super::{
    Prompt,
    context::{self, Sections},
    history::{self, quote},
    system,
};
use crate::{
    base::{
        error::Result,
        limits::{self, prompt::REPLY_DIFF_CHARS},
        text::{
            Untrusted, clip,
            markdown::{blocks, code, fence, fit, section},
        },
    },
    domain::{
        answer::{Answer, ReplyAnswer},
        case::Case,
        conversation::Conversation,
        diff::{File, render},
        finding::Anchor,
        ledger::Entry,
        pull::{Pull, Thread},
    },
};

/// `reference_path` is where the model can read the whole diff.
pub fn reply(case: &Case, reference_path: Option<&str>) -> Result<Prompt> {
    let Conversation {
        pull,
        question,
        thread,
        entry,
    } = Conversation::of(case)?;
    let subject = match thread {
        Some(thread) => about_a_line(case, pull, thread, entry),
        None => about_the_whole(case, pull, reference_path),
    };
    let message = blocks([
        Sections::default().purpose(&case.snapshot.change),
        subject,
        section(
            &format!("The message to answer, from {}", code(&question.author)),
            &question.body.fenced(limits::prompt::DESCRIPTION_CHARS),
        ),
    ]);
    let instructions = match entry {
        Some(_) => "conversation.md",
        None => "question.md",
    };
    Ok(Prompt {
        system: system::reply(case, instructions),
        message,
        schema: ReplyAnswer::SCHEMA,
    })
}

fn about_a_line(case: &Case, pull: &Pull, thread: &Thread, entry: Option<&Entry>) -> String {
    let hunk = blocks([code(&thread.path), thread.hunk.fenced(REPLY_DIFF_CHARS)]);
    let file_now = match entry {
        Some(entry) => file_of_finding(case, entry),
        None => diff_of(case, &thread.path),
    };
    blocks([
        section("The hunk on which the thread was opened", &hunk),
        section("That file's diff now", &file_now),
        section(
            "The lines that a suggestion replaces",
            &lines_of(case, thread).unwrap_or_default(),
        ),
        section("The thread", &transcript(pull, thread)),
    ])
}

/// `None` if the thread can take no suggestion.
fn lines_of(case: &Case, thread: &Thread) -> Option<String> {
    let anchor = Anchor::of_thread(thread)?;
    let file = case.diff.file(&thread.path).filter(|it| anchor.is_in(it))?;
    let lines = file
        .code(anchor.side, anchor.first(), anchor.line)
        .join("\n");
    Some(fence("text", &clip(&lines, REPLY_DIFF_CHARS)))
}

fn about_the_whole(case: &Case, pull: &Pull, reference_path: Option<&str>) -> String {
    let files = case.files(&case.scope.files.reviewable);
    let mut sections = Sections::default();
    blocks([
        sections.bounded("Earlier findings", history::earlier_findings(case)),
        sections.bounded("Discussion", history::discussion(case)),
        sections.bounded(
            "Earlier questions and answers, newest first",
            history::questions(pull),
        ),
        context::diagnostics_section(case, &mut sections),
        section("Diff", &start_of_diff(files, reference_path)),
    ])
}

/// As many whole files as one call reads well.
pub fn start_of_diff<'f>(
    files: impl Iterator<Item = &'f File<'f>>,
    reference_path: Option<&str>,
) -> String {
    let files = files.map(render::whole_file).collect();
    let (shown, left_out) = fit(files, limits::PART_BYTES, str::len);
    let rest = match (left_out, reference_path) {
        (0, _) => String::new(),
        (_, None) => format!("{left_out} more files are left out for length."),
        (_, Some(path)) => format!(
            "{left_out} more files are left out for length. Grep {} for their diffs.",
            code(path)
        ),
    };
    blocks([fence("diff", shown.concat().trim_end()), rest])
}

fn file_of_finding(case: &Case, entry: &Entry) -> String {
    let changed = if case.may_be_fixed(entry) {
        "has changed"
    } else {
        "has not changed"
    };
    blocks([
        format!("The file {changed} since the finding was made."),
        diff_of(case, case.current_path(entry)),
    ])
}

fn diff_of(case: &Case, path: &str) -> String {
    let diff = case.diff.file(path).map(render::whole_file);
    diff.map_or(String::new(), |diff| {
        Untrusted::from(diff).fenced(REPLY_DIFF_CHARS)
    })
}

/// The first comment, and as many of the newest replies as there is room for, oldest first.
fn transcript(pull: &Pull, thread: &Thread) -> String {
    let replies = thread.replies.iter().rev();
    let newest_first = replies
        .map(|reply| quote(pull, reply, limits::TEXT_CHARS))
        .collect();
    let (newest_first, left_out) = fit(newest_first, limits::prompt::SECTION_BYTES, str::len);

    let mut posts = vec![quote(pull, &thread.root, limits::TEXT_CHARS)];
    if left_out > 0 || thread.more_replies {
        posts.push("Older replies are left out for length.".to_owned());
    }
    posts.extend(newest_first.into_iter().rev());
    blocks(posts)
}
