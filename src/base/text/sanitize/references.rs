//! Puts a zero-width space into whatever GitHub would take for a mention or for the number of an
//! issue, however it is spelled. The one notifies a person, and the other writes on that issue.
//! <https://github.com/dependabot/dependabot-core/pull/3157>
//!
//! An issue's address writes there too, and is sent through GitHub's own redirect.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::{Parsed, Replacement};
use crate::base::text::ZERO_WIDTH_SPACE;

/// An entity for `@` or `#`. Inside HTML, a browser reads one without its semicolon too.
/// <https://github.com/zwave-js/zwave-js-ui/pull/4743>
static ENCODED_SIGN: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("(?i-u)&(?:commat|num|#0*(?:64|35)|#x0*(?:40|23))(?:;|\\b|[g-z_])")
        .expect("the pattern is valid")
});

pub(super) fn edits(parsed: &Parsed) -> Vec<Replacement> {
    let mentions = parsed.find_outside_code("@");
    let mut edits: Vec<_> = mentions.filter_map(|at| mention(parsed, at)).collect();
    edits.extend(issue_numbers(parsed));
    edits.extend(issue_addresses(parsed));
    edits.extend(encoded_signs(parsed));
    edits
}

/// The edit for the `@` at `offset`, unless it is part of an email address or a version.
fn mention(parsed: &Parsed, offset: usize) -> Option<Replacement> {
    let word = &parsed.text[parsed.word_start(offset)..offset];
    // An email address or an entity before it may end right there.
    let is_inside_word =
        word.ends_with(|c: char| c.is_ascii_alphanumeric()) && !word.contains(['@', '&']);
    if is_inside_word {
        return None;
    }
    if !word.ends_with('/') || !word.contains("://") {
        return break_after(parsed, offset + "@".len());
    }
    // As in `https://example.com/@scope/name`, which is harmless if GitHub links it. It links no
    // address inside brackets.
    let first_bracket = parsed.find_outside_code("[").next();
    let is_linked = is_plain_address(word) && first_bracket.is_none_or(|bracket| bracket > offset);
    (!is_linked).then(|| Replacement::replace(offset..offset + "@".len(), "%40"))
}

fn is_plain_address(word: &str) -> bool {
    let rest = word
        .strip_prefix("https://")
        .or(word.strip_prefix("http://"));
    rest.is_some_and(|rest| {
        rest.starts_with(|c: char| c.is_ascii_alphanumeric())
            && rest
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "./-".contains(c))
    })
}

/// `#12`, `owner/name#12` and `GH-12`, but neither an entity nor the fragment of an address.
/// <https://docs.github.com/articles/autolinked-references-and-urls>
fn issue_numbers(parsed: &Parsed) -> Vec<Replacement> {
    let mut edits = Vec::new();
    for sign in ["#", "GH-", "gh-"] {
        for offset in parsed.find_outside_code(sign) {
            let end = offset + sign.len();
            let may_be_a_number = |c: char| c.is_ascii_digit() || c == '&';
            if parsed.text[end..].starts_with(may_be_a_number)
                && !is_in_other_syntax(parsed, offset)
            {
                edits.push(Replacement::insert(end, ZERO_WIDTH_SPACE));
            }
        }
    }
    edits
}

fn is_in_other_syntax(parsed: &Parsed, offset: usize) -> bool {
    let word = &parsed.text[parsed.word_start(offset)..offset];
    // In Japanese, no space need follow an address.
    let address = word.rsplit_once("://").map(|(_, address)| address);
    word.ends_with('&') || address.is_some_and(|it| it.is_ascii() && !it.contains([')', '<', '>']))
}

/// No other host has such a redirect.
/// <https://docs.github.com/articles/autolinked-references-and-urls#avoiding-backlinks-to-linked-references>
fn issue_addresses(parsed: &Parsed) -> Vec<Replacement> {
    let text = parsed.text.to_ascii_lowercase();
    let redirect = |(host, name): (usize, &str)| {
        let before = &text[..host];
        let start = match before.strip_suffix("www.") {
            Some(before) => before.len(),
            None if before.ends_with("//") => host,
            None => return None,
        };
        let is_linked = !parsed.is_code(host) && is_path_of_issue(&text[host + name.len()..]);
        is_linked.then(|| Replacement::replace(start..host, "redirect."))
    };
    let hosts = text.match_indices("github.com/");
    hosts.filter_map(redirect).collect()
}

/// `rest` is all that follows the host.
fn is_path_of_issue(rest: &str) -> bool {
    let Some((owner, name, kind, number)) = rest.splitn(4, '/').collect_tuple() else {
        return false;
    };
    let is_one_word = !owner.contains(char::is_whitespace) && !name.contains(char::is_whitespace);
    is_one_word
        && matches!(kind, "issues" | "pull" | "discussions")
        && number.starts_with(|c: char| c.is_ascii_digit())
}

fn encoded_signs(parsed: &Parsed) -> Vec<Replacement> {
    // Most texts need not wait for the pattern to be compiled.
    if !parsed.text.contains('&') {
        return Vec::new();
    }
    let entities = ENCODED_SIGN.find_iter(parsed.text);
    entities
        .filter(|entity| !parsed.is_code(entity.start()))
        .filter_map(|entity| {
            if entity.as_str().ends_with(';') {
                break_after(parsed, entity.end())
            } else {
                Some(parsed.as_entity(entity.start()))
            }
        })
        .collect()
}

fn break_after(parsed: &Parsed, end: usize) -> Option<Replacement> {
    let could_start_a_name = |c: char| c != ZERO_WIDTH_SPACE && !c.is_whitespace();
    let is_needed = parsed.text[end..].starts_with(could_start_a_name);
    is_needed.then(|| Replacement::insert(end, ZERO_WIDTH_SPACE))
}
