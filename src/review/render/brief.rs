//! The brief for the person who reviews next, as Markdown.

use super::words;
use crate::{
    base::{
        lang::{Lang, say},
        limits::{overview::NOTE_CHARS, page as limits},
        text::{Untrusted, markdown::blocks},
    },
    domain::{
        diff::Side,
        overview::{Brief, KeyPlace},
        pull::Pull,
    },
};

/// One for each list that has something to say. With `pull`, places link to its diff.
pub(super) fn sections(brief: &Brief, pull: Option<&Pull>, lang: Lang) -> Vec<String> {
    let places = brief.read_first.iter().map(|it| key_place(it, pull));
    let mut sections = vec![list(&read_first(lang), places.collect(), lang)];
    for (heading, notes) in notes(brief, lang) {
        let lines = notes.iter().map(|note| note.inline(NOTE_CHARS));
        sections.push(list(&heading, lines.collect(), lang));
    }
    sections
}

/// The heading of the places.
pub fn read_first(lang: Lang) -> String {
    say!(lang, "Read first", "最初に読む箇所")
}

/// The other lists, each with its heading.
pub fn notes(brief: &Brief, lang: Lang) -> [(String, &[Untrusted]); 3] {
    [
        (
            say!(
                lang,
                "Interfaces and stored data",
                "公開インターフェースと保存データ"
            ),
            &brief.interfaces,
        ),
        (say!(lang, "Mechanical", "機械的な変更"), &brief.mechanical),
        (
            say!(lang, "Assumed, but not checked", "確認できなかった前提"),
            &brief.assumptions,
        ),
    ]
}

fn key_place(place: &KeyPlace, pull: Option<&Pull>) -> String {
    let KeyPlace {
        path, line, why, ..
    } = place;
    let url = pull.map(|pull| pull.diff_url(path, line.map(|line| (Side::Right, line))));
    let place = words::link(&words::place(path, *line), url.as_deref());
    format!("{place}: {}", why.inline(NOTE_CHARS))
}

/// A single item needs no list.
fn list(heading: &str, mut lines: Vec<String>, lang: Lang) -> String {
    lines.retain(|line| !line.is_empty());
    match &lines[..] {
        [] => String::new(),
        [line] => format!("**{heading}:** {line}"),
        _ => blocks([
            format!("**{heading}**"),
            words::short_list(lines, limits::UNFOLDED_ITEMS, limits::LIST_BYTES, lang),
        ]),
    }
}
