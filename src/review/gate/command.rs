//! `/pavo` commands.

use crate::{
    base::text::{Untrusted, without_bom},
    domain::ids::{CommentId, FindingId},
};

/// Shorter runs of hex digits are too often words or numbers.
const SHORTEST_ID: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Review {
        deep: bool,
        focus: Option<Untrusted>,
    },
    Accept {
        ids: Vec<FindingId>,
    },
    /// Also an unknown subcommand, which is kept so that the answer can name it.
    Help {
        unknown: Option<String>,
    },
}

impl Command {
    /// Reads a comment whose first line is a command.
    pub fn parse(comment: &str) -> Option<Self> {
        let (name, rest) = first_word(without_bom(comment).trim_start());
        if !name.eq_ignore_ascii_case("/pavo") {
            return None;
        }
        // A word on the next line is no subcommand.
        let rest = rest.trim_start_matches(|c: char| c.is_whitespace() && c != '\n');
        let (subcommand, argument) = first_word(rest);
        let focus = Some(Untrusted::from(argument.trim())).filter(|focus| !focus.is_blank());

        let without_punctuation = subcommand.trim_end_matches([':', '.', ',']);
        Some(match without_punctuation.to_lowercase().as_str() {
            "" => Self::Review {
                deep: false,
                focus: None,
            },
            "review" => Self::Review { deep: false, focus },
            "deep" => Self::Review { deep: true, focus },
            "accept" => Self::Accept {
                ids: leading_ids(argument),
            },
            "help" => Self::Help { unknown: None },
            _ => Self::Help {
                unknown: Some(subcommand.to_owned()),
            },
        })
    }

    /// The command as it is meant in a thread: there, `accept` without an id means that thread.
    pub(super) fn in_thread(self, thread: &CommentId) -> Self {
        match self {
            Self::Accept { ids } if !ids.first().is_some_and(looks_like_id) => Self::Accept {
                ids: vec![FindingId::from(thread)],
            },
            other => other,
        }
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

/// The ids with which `argument` starts. The rest is the person's reason.
fn leading_ids(argument: &str) -> Vec<FindingId> {
    let line = argument.lines().next().unwrap_or_default();
    let mut words = line
        .split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty())
        .map(as_id);
    // The first word is taken whatever it looks like, so that a mistyped id gets an answer.
    let first = words.next();
    first
        .into_iter()
        .chain(words.take_while(looks_like_id))
        .collect()
}

/// People paste a thread's link, or the id with the backticks around it.
fn as_id(word: &str) -> FindingId {
    let id = word.rsplit("discussion_r").next().unwrap_or(word);
    FindingId::new(id.trim_matches(['`', '#', '.', ':']).to_lowercase())
}

fn looks_like_id(id: &FindingId) -> bool {
    let id = id.as_str();
    // "added" and "face" are made of hex digits too.
    let has_digit = id.contains(|c: char| c.is_ascii_digit());
    id.len() >= SHORTEST_ID && has_digit && id.chars().all(|c| c.is_ascii_hexdigit())
}
