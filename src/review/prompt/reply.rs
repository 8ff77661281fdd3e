//! The prompt for a reply in one of Pavo's threads.

use super::{Prompt, context::Sections, history::quote, system};
use crate::{
    base::{
        error::Result,
        limits::{self, prompt::REPLY_DIFF_CHARS},
        text::{
            Untrusted,
            markdown::{blocks, code, fit, section},
        },
    },
    domain::{
        answer::{Answer, ReplyAnswer},
        case::Case,
        conversation::Conversation,
        diff::render,
        ledger::Entry,
        pull::{Pull, Thread},
    },
};

pub fn reply(case: &Case) -> Result<Prompt> {
    let Conversation {
        pull,
        question,
        entry,
        thread,
    } = Conversation::of(case)?;
    let hunk = blocks([code(&thread.path), thread.hunk.fenced(REPLY_DIFF_CHARS)]);
    let message = blocks([
        Sections::default().purpose(&case.snapshot.change),
        section("The hunk on which the thread was opened", &hunk),
        section("That file's diff now", &file_now(case, entry)),
        section("The thread", &transcript(pull, thread)),
        section(
            &format!("The message to answer, from {}", code(&question.author)),
            &question.body.fenced(limits::prompt::DESCRIPTION_CHARS),
        ),
    ]);
    Ok(Prompt {
        system: system::reply(case),
        message,
        schema: ReplyAnswer::SCHEMA,
    })
}

fn file_now(case: &Case, entry: &Entry) -> String {
    let changed = if case.may_be_fixed(entry) {
        "has changed"
    } else {
        "has not changed"
    };
    let file = case.diff.file(case.current_path(entry));
    let diff = file.map(|file| Untrusted::from(render::whole_file(file)).fenced(REPLY_DIFF_CHARS));
    blocks([
        format!("The file {changed} since the finding was made."),
        diff.unwrap_or_default(),
    ])
}

/// The finding, and as many of the newest replies as there is room for, oldest first.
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
