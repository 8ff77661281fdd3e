//! A question, and where it was asked.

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
    /// Absent for a question about the pull request as a whole.
    pub thread: Option<&'a Thread>,
    /// The thread's finding, if it is one of Pavo's.
    pub entry: Option<&'a Entry>,
}

impl<'a> Conversation<'a> {
    pub fn of(case: &'a Case) -> Result<Self> {
        Self::find(case)
            .ok_or_else(|| Code::Usage.error("The snapshot holds no question, or not its thread."))
    }

    fn find(case: &'a Case) -> Option<Self> {
        let pull = case.snapshot.pull.as_ref()?;
        let question = case.request().question()?;
        let thread = pull.thread(&question.thread);
        (thread.is_some() == question.is_in_a_thread()).then(|| Self {
            pull,
            question,
            thread,
            entry: case.ledger.entry(&question.finding()),
        })
    }
}
