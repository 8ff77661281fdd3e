//! Whom a reply in one of Pavo's threads is for. People also talk to each other there.

use crate::{base::text::markdown::unquoted_lines, domain::pull::Actor};

/// These can stand before the name without changing who is meant.
const GREETINGS: [&str; 7] = ["hi", "hey", "hello", "cc", "fyi", "ping", "thanks"];

/// Whether it opens by naming someone else or ends by asking them, and never names Pavo. A name in
/// passing, as in "as @name said", addresses nobody.
pub fn is_someone_else(reply: &str, reviewer: &Actor) -> bool {
    let own_lines = unquoted_lines(reply);
    let words: Vec<_> = own_lines.flat_map(str::split_whitespace).collect();
    if words.iter().any(|word| names(word, reviewer)) {
        return false;
    }

    let opening = words.iter().find(|word| !is_greeting(word));
    let opens_with_another = opening.is_some_and(|word| mention(word).is_some());
    let asks_another = match words[..] {
        [.., before, last] => {
            let is_question = last.ends_with('?') || before.ends_with('?');
            is_question && before.ends_with([',', '?']) && mention(last).is_some()
        }
        _ => false,
    };
    opens_with_another || asks_another
}

fn names(word: &str, reviewer: &Actor) -> bool {
    let is_its_login = |login: &str| login.eq_ignore_ascii_case(&reviewer.login);
    letters(word).eq_ignore_ascii_case("pavo") || mention(word).is_some_and(is_its_login)
}

/// The login with which a word such as `@name,` starts.
fn mention(word: &str) -> Option<&str> {
    let is_in_login = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let login = word.strip_prefix('@')?.split(|c| !is_in_login(c)).next()?;
    (!login.is_empty()).then_some(login)
}

fn is_greeting(word: &str) -> bool {
    let word = letters(word).to_ascii_lowercase();
    GREETINGS.contains(&word.as_str())
}

/// A word without the punctuation around it.
fn letters(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_ascii_alphabetic())
}
