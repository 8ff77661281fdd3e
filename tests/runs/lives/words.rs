//! What people have said of a pull request, and how far each word goes.

use std::collections::BTreeMap;

use super::code::Severity;
use crate::world::{AUTHOR, MAINTAINER};

/// How far something that would block is excused, from not at all to wholly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Excuse {
    None,
    /// The check may pass, but Pavo may not approve.
    Waiver,
    Full,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Command,
    Resolve,
    /// A reply that made the model take its finding back.
    Argument,
}

/// A word on the finding of one thread.
#[derive(Clone, Copy)]
pub struct Word {
    pub thread: u64,
    pub defect: usize,
    /// As the thread states it.
    pub severity: Severity,
    pub by: &'static str,
    pub way: Way,
}

#[derive(Default)]
pub struct Words {
    /// The author has write permission, and the settings let them accept.
    pub author_counts: bool,
    /// Who set the skip label, while it is on.
    pub skipped_by: Option<&'static str>,
    on_findings: Vec<Word>,
    /// The text of each line that no model could judge, with those who have accepted it.
    on_lines: BTreeMap<String, Vec<&'static str>>,
}

impl Words {
    pub fn add(&mut self, word: Word) {
        self.on_findings.push(word);
    }

    pub fn add_on_line(&mut self, text: &str, by: &'static str) {
        self.on_lines.entry(text.to_owned()).or_default().push(by);
    }

    /// Someone has opened the thread again.
    pub fn take_back(&mut self, thread: u64) {
        self.on_findings.retain(|word| word.thread != thread);
    }

    pub fn excuse_defect(&self, defect: usize, severity: Severity) -> Excuse {
        let words = self.on_findings.iter();
        let fitting = words.filter(|word| word.defect == defect && word.severity >= severity);
        let excuses = fitting.map(|word| match (self.weight_of(word.by), word.way) {
            (Excuse::Waiver, _) if word.severity == Severity::Warning => Excuse::Full,
            (Excuse::Waiver, Way::Argument) => Excuse::Full,
            (Excuse::Waiver, Way::Resolve) => Excuse::None,
            (excuse, _) => excuse,
        });
        excuses.max().unwrap_or(Excuse::None)
    }

    pub fn excuse_line(&self, text: &str) -> Excuse {
        let people = self.on_lines.get(text).into_iter().flatten();
        let excuses = people.map(|by| self.weight_of(by));
        excuses.max().unwrap_or(Excuse::None)
    }

    /// Whether the check may pass over unseen code.
    pub fn skips_the_review(&self) -> bool {
        self.skipped_by
            .is_some_and(|by| self.weight_of(by) > Excuse::None)
    }

    /// What this person's word on a critical finding is worth.
    fn weight_of(&self, login: &str) -> Excuse {
        match login {
            MAINTAINER => Excuse::Full,
            AUTHOR if self.author_counts => Excuse::Waiver,
            _ => Excuse::None,
        }
    }
}
