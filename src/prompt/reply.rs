//! The prompt for a reply in one of Pavo's threads.

use super::{Prompt, history::said, purpose, system};
use crate::{
    answer::schema,
    case::Case,
    diff::render,
    error::{Code, Result},
    history::{Pull, Thread, ledger::Entry},
    limits,
    snapshot::Question,
    text::{
        Untrusted,
        markdown::{blocks, code, fit, section},
    },
};

/// A question, and the finding under which it was asked.
pub struct Conversation<'a> {
    pub pull: &'a Pull,
    pub question: &'a Question,
    pub entry: &'a Entry<'a>,
    pub thread: &'a Thread,
}

impl<'a> Conversation<'a> {
    pub fn of(case: &'a Case) -> Result<Self> {
        let found = || {
            let question = case.snapshot.request.reply.as_ref()?;
            let entry = case.ledger.entry(&question.thread)?;
            Some(Self {
                pull: case.snapshot.pull.as_ref()?,
                question,
                entry,
                thread: entry.thread?,
            })
        };
        found().ok_or_else(|| {
            Code::Usage.error("The snapshot holds no reply in one of Pavo's threads.")
        })
    }
}

pub fn prepare(case: &Case) -> Result<Prompt> {
    let Conversation {
        pull,
        question,
        entry,
        thread,
    } = Conversation::of(case)?;
    let replies = thread
        .replies
        .iter()
        .rev()
        .map(|reply| said(pull, reply, limits::TEXT_CHARS));
    let (mut posts, left_out) = fit(replies.collect(), limits::SECTION_BYTES, str::len);
    posts.extend(
        (left_out > 0 || thread.more_replies)
            .then(|| "Older replies are left out for length.".to_owned()),
    );
    posts.push(said(pull, &thread.root, limits::TEXT_CHARS));
    posts.reverse();

    let now = case
        .diff
        .file(case.follow(&entry.path))
        .map(|file| Untrusted::from(render::whole(file)).fenced(limits::PART_BYTES / 2));
    let changed = if case.may_be_fixed(entry) {
        "has changed"
    } else {
        "has not changed"
    };
    let message = blocks([
        purpose(&case.snapshot.change, &mut Vec::new()),
        section(
            "The hunk on which the thread was opened",
            &blocks([
                code(&thread.path),
                thread.hunk.fenced(limits::PART_BYTES / 2),
            ]),
        ),
        section(
            "That file's diff now",
            &blocks([
                format!("The file {changed} since the finding was made."),
                now.unwrap_or_default(),
            ]),
        ),
        section("The thread", &blocks(posts)),
        section(
            &format!("The message to answer, from {}", code(&question.author)),
            &question.body.fenced(limits::DESCRIPTION_CHARS),
        ),
    ]);
    Ok(Prompt {
        system: system::reply(case),
        message,
        schema: schema::REPLY,
        files: Vec::new(),
    })
}
