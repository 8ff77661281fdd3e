//! A question, and the finding under which it was asked.

use super::{
    case::Case,
    ledger::Entry,
    pull::{Pull, Thread},
    request::Question,
};
use crate::base::error::{Code, Result};

pub struct Conversation<'a> {
    pub pull: &'a Pull,
    pub question: &'a Question,
    pub entry: &'a Entry,
    pub thread: &'a Thread,
}

impl<'a> Conversation<'a> {
    pub fn of(case: &'a Case) -> Result<Self> {
        Self::find(case).ok_or_else(|| {
            Code::Usage.error("The snapshot holds no reply in one of Pavo's threads.")
        })
    }

    fn find(case: &'a Case) -> Option<Self> {
        let pull = case.snapshot.pull.as_ref()?;
        let question = case.request().question()?;
        Some(Self {
            pull,
            question,
            entry: case.ledger.entry(&question.finding())?,
            thread: pull.thread(&question.thread)?,
        })
    }
}
