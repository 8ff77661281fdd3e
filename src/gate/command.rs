//! `/pavo` commands.

use crate::text::{Untrusted, without_bom};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Review {
        deep: bool,
        focus: Option<Untrusted>,
    },
    Accept {
        ids: Vec<String>,
    },
    /// Also an unknown subcommand, which is kept so that the answer can name it.
    Help {
        unknown: Option<String>,
    },
}

impl Command {
    /// Reads a comment whose first line is a command.
    pub fn parse(comment: &str) -> Option<Self> {
        let (name, rest) = word(without_bom(comment).trim_start());
        if !name.eq_ignore_ascii_case("/pavo") {
            return None;
        }
        let (subcommand, rest) =
            word(rest.trim_start_matches(|c: char| c.is_whitespace() && c != '\n'));
        let focus = Some(Untrusted::from(rest.trim())).filter(|focus| !focus.is_blank());
        Some(
            match subcommand
                .trim_end_matches([':', '.', ','])
                .to_lowercase()
                .as_str()
            {
                "" => Self::Review {
                    deep: false,
                    focus: None,
                },
                "review" => Self::Review { deep: false, focus },
                "deep" => Self::Review { deep: true, focus },
                "accept" => Self::Accept {
                    ids: ids(rest.lines().next().unwrap_or_default()),
                },
                "help" => Self::Help { unknown: None },
                _ => Self::Help {
                    unknown: Some(subcommand.to_owned()),
                },
            },
        )
    }
}

fn word(text: &str) -> (&str, &str) {
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

/// The first word, and those after it that look like ids. The rest is the person's reason.
fn ids(line: &str) -> Vec<String> {
    let words = line
        .split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty());
    // People paste a thread's link, or the id with the backticks around it.
    let bare = |word: &str| {
        word.rsplit("discussion_r")
            .next()
            .unwrap_or(word)
            .trim_matches(['`', '#', '.', ':'])
            .to_lowercase()
    };
    words
        .map(bare)
        .enumerate()
        .take_while(|(at, id)| *at == 0 || looks_like_id(id))
        .map(|(_, id)| id)
        .collect()
}

pub fn looks_like_id(word: &str) -> bool {
    word.len() >= 4
        && word.contains(|c: char| c.is_ascii_digit())
        && word.chars().all(|c| c.is_ascii_hexdigit())
}
