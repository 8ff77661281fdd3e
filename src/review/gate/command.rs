//! `/pavo` commands.

use itertools::Itertools;

use super::command_line::{self, is_quoted_email, starts_with_pavo};
use crate::{
    base::text::{
        Untrusted,
        markdown::{is_quote, unquoted_lines},
        normalized,
    },
    domain::ids::{CommentId, FindingId},
};

/// Shorter runs of hex digits are too often words or numbers.
const SHORTEST_ID: usize = 4;

/// These stand between ids, and so do the words below.
const ID_SEPARATORS: [char; 4] = [',', '、', '，', 'と'];
const WORDS_AMONG_IDS: [&str; 4] = ["", "id", "and", "&"];
/// These close the Markdown around an id,
const CLOSING_MARKS: [char; 3] = [']', ')', '`'];
/// and these may stand between it and the reason.
const MARKS_BEFORE_A_REASON: [char; 6] = [':', ',', '.', '：', '、', '。'];

/// A question need not end in a question mark if it starts with one of these.
const QUESTION_WORDS: [&str; 16] = [
    "why", "what", "how", "where", "when", "which", "who", "is", "are", "does", "did", "can",
    "could", "should", "would", "explain",
];

/// They may stand before a subcommand.
const WORDS_FOR_PLEASE: [&str; 4] = ["please", "pls", "plz", "kindly"];

/// Like those, they say nothing of what to look at, how to fix a finding, or why to close it.
const EMPTY_WORDS: [&str; 12] = [
    "thanks",
    "thank",
    "you",
    "ok",
    "again",
    "now",
    "it",
    "this",
    "these",
    "them",
    "all",
    "お願いします",
];

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Review {
        deep: bool,
        focus: Option<Untrusted>,
    },
    /// `accept`, or `dismiss`.
    Settle {
        ids: Vec<FindingId>,
        dismisses: bool,
        reason: Untrusted,
    },
    /// Without ids, it is about all that is open and serious.
    Fix {
        ids: Vec<FindingId>,
        guidance: Untrusted,
    },
    Status,
    Ask(Untrusted),
    Remember(Untrusted),
    /// Also an unknown subcommand, which is kept so that the answer can name it.
    Help {
        unknown: Option<String>,
    },
}

impl Command {
    /// Reads the first command in a comment.
    pub fn parse(comment: &str) -> Option<Self> {
        let (above, command) = command_line::split(comment)?;
        let (_pavo, rest) = first_word(command);
        let rest = after_please(rest);
        let (subcommand, argument) = first_word(rest);
        let text = Untrusted::from(argument.trim());
        // People also say their piece first, and end with the command.
        let own_words = || {
            let after = own_text(argument);
            let before = unquoted_lines(above).join("\n");
            let said = [after, before].into_iter().find(|it| says_something(it));
            said.unwrap_or_default()
        };
        let review = |deep| Self::Review {
            deep,
            focus: Some(text.clone()).filter(|focus| says_something(focus.raw())),
        };
        let settle = |dismisses| Self::Settle {
            ids: leading_ids(argument),
            dismisses,
            reason: on_one_line(&own_words()).into(),
        };

        let word = subcommand.trim_end_matches([':', '.', ',', '!', '?', '：']);
        Some(match word.to_lowercase().as_str() {
            "" if subcommand.contains('?') => Self::Help { unknown: None },
            "" => Self::Review {
                deep: false,
                focus: None,
            },
            "review" => review(false),
            "deep" => review(true),
            // As in "/pavo accept or dismiss?", which in a thread would settle its finding.
            "accept" | "dismiss" | "fix"
                if ends_in_question_mark(rest) && !starts_with_id(argument) =>
            {
                Self::Ask(rest.trim().into())
            }
            "accept" => settle(false),
            "dismiss" => settle(true),
            "fix" => Self::Fix {
                ids: ids_to_fix(argument),
                guidance: own_words().trim().into(),
            },
            "ask" => Self::Ask(text),
            // As in "/pavo help me see why this locks?".
            "help" | "status" | "remember" if ends_in_question_mark(argument) => {
                Self::Ask(rest.trim().into())
            }
            "help" => Self::Help { unknown: None },
            "status" => Self::Status,
            "remember" => Self::Remember(text),
            word if is_question(word, rest) => Self::Ask(rest.trim().into()),
            _ => Self::Help {
                unknown: Some(subcommand.to_owned()),
            },
        })
    }

    /// The command as it is meant in a reply: there, to name no finding is to mean that thread's.
    pub(super) fn in_thread(self, thread: &CommentId) -> Self {
        match self {
            Self::Settle {
                ids,
                dismisses,
                reason,
            } if !ids.first().is_some_and(looks_like_id) => Self::Settle {
                ids: vec![FindingId::from(thread)],
                dismisses,
                reason,
            },
            Self::Fix { ids, guidance } if ids.is_empty() => Self::Fix {
                ids: vec![FindingId::from(thread)],
                guidance,
            },
            other => other,
        }
    }
}

/// `text` is all that follows `/pavo`, and `first` its first word in lower case. A mistyped
/// subcommand must get the list of commands, and not start a model.
fn is_question(first: &str, text: &str) -> bool {
    let stem = first.split(['\'', '’']).next().unwrap_or(first);
    let has_question_mark = text.contains(['?', '？']);
    // Japanese needs no mark, and has no spaces by which to tell a sentence from a word.
    let asks_in_japanese = text.trim_end().trim_end_matches('。').ends_with('か');
    let is_one_word = text.is_ascii() && text.split_whitespace().count() == 1;
    QUESTION_WORDS.contains(&stem) || asks_in_japanese || (has_question_mark && !is_one_word)
}

pub fn ends_in_question_mark(text: &str) -> bool {
    text.trim_end().ends_with(['?', '？'])
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

/// `rest` is all that follows `/pavo`. A word on the next line is no subcommand.
fn after_please(rest: &str) -> &str {
    let is_a_space = |c: char| c.is_whitespace() && c != '\n';
    let rest = rest.trim_start_matches(is_a_space);
    let (word, after) = first_word(rest);
    let word = word.trim_end_matches([',', ':', '.', '!']).to_lowercase();
    if WORDS_FOR_PLEASE.contains(&word.as_str()) {
        after.trim_start_matches(is_a_space)
    } else {
        rest
    }
}

/// The ids with which `argument` starts. The rest is the person's reason.
pub fn leading_ids(argument: &str) -> Vec<FindingId> {
    let is_separator = |c: char| c.is_whitespace() || ID_SEPARATORS.contains(&c);
    // A reason in Japanese follows without a space.
    let starts_the_reason = |c: char| c == '\n' || (!c.is_ascii() && !is_separator(c));
    let listed = argument.split(starts_the_reason).next().unwrap_or_default();
    let mut words = listed
        .split(is_separator)
        .map(FindingId::typed)
        .filter(|word| !WORDS_AMONG_IDS.contains(&word.as_str()));
    // The first word is taken whatever it looks like, so that a mistyped id gets an answer.
    let first = words.next();
    first
        .into_iter()
        .chain(words.take_while(looks_like_id))
        .collect()
}

/// A first word that is no id starts the guidance. But a mistyped id must get an answer, and not
/// have everything fixed.
fn ids_to_fix(argument: &str) -> Vec<FindingId> {
    let is_meant_as_id = |word: &FindingId| {
        let after_the_letter = word.as_str().strip_prefix('f').unwrap_or_default();
        looks_like_id(word) || after_the_letter.starts_with(|c: char| c.is_ascii_digit())
    };
    let mut ids = leading_ids(argument);
    if !ids.first().is_some_and(is_meant_as_id) {
        ids.clear();
    }
    ids
}

/// A focus or guidance costs a call, so mere politeness is none.
fn says_something(text: &str) -> bool {
    let lower_case = text.to_lowercase();
    let mut words = lower_case.split(|c: char| !c.is_alphanumeric());
    !words.all(|it| it.is_empty() || WORDS_FOR_PLEASE.contains(&it) || EMPTY_WORDS.contains(&it))
}

/// What follows the ids, on one line.
pub fn stated_reason(argument: &str) -> String {
    on_one_line(&own_text(argument))
}

fn on_one_line(text: &str) -> String {
    let words = text.split_whitespace();
    words.skip_while(|word| *word == "-").join(" ")
}

/// What follows the ids, as far as it is in the person's own words and is no further command.
fn own_text(argument: &str) -> String {
    let text = normalized(after_ids(argument));
    let mut paragraphs = text.split("\n\n");
    let first = paragraphs.next().unwrap_or_default();
    let further = paragraphs.take_while(|paragraph| !is_quoted_email(paragraph));

    let (on_its_line, below) = first.split_once('\n').unwrap_or((first, ""));
    let lines_below = [below].into_iter().chain(further).flat_map(str::lines);
    let own = lines_below
        .take_while(|line| !starts_with_pavo(line))
        .filter(|line| !is_quote(line));
    [on_its_line].into_iter().chain(own).join("\n")
}

fn after_ids(argument: &str) -> &str {
    let mut rest = argument;
    for id in leading_ids(argument).into_iter().take_while(looks_like_id) {
        let start = rest.to_ascii_lowercase().find(id.as_str());
        rest = start.map_or(rest, |start| &rest[start + id.as_str().len()..]);
        rest = rest.trim_start_matches(CLOSING_MARKS);
    }
    let rest = rest.trim_start_matches(MARKS_BEFORE_A_REASON);
    // After a space, a full stop is more likely to start a name such as `.env`.
    rest.trim_start_matches([' ', ':', '–', '—'])
}

fn starts_with_id(argument: &str) -> bool {
    leading_ids(argument).first().is_some_and(looks_like_id)
}

fn looks_like_id(id: &FindingId) -> bool {
    let id = id.as_str();
    // "added" and "face" are made of hex digits too.
    let has_digit = id.contains(|c: char| c.is_ascii_digit());
    id.len() >= SHORTEST_ID && has_digit && id.chars().all(|c| c.is_ascii_hexdigit())
}
