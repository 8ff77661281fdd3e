//! The language of Pavo's own wording. The model can write in any; Pavo has English and Japanese.

use std::ops::RangeInclusive;

use super::text::{Untrusted, markdown::plain};

const NAMES_FOR_JAPANESE: [&str; 5] = ["ja", "jp", "jpn", "japanese", "日本語"];
const KANA: RangeInclusive<char> = '\u{3041}'..='\u{30ff}';
const KANJI: RangeInclusive<char> = '\u{4e00}'..='\u{9fff}';
/// How many Latin letters one Japanese character outweighs. It says as much as several, and
/// Japanese prose about code is full of English names.
const LETTERS_PER_CHARACTER: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Ja,
}

/// `say!(lang, "English {x}", "日本語 {x}")`
///
/// It takes both languages, so no message can lack one.
macro_rules! say {
    ($lang:expr, $en:literal, $ja:literal) => {
        match $lang {
            $crate::base::lang::Lang::En => format!($en),
            $crate::base::lang::Lang::Ja => format!($ja),
        }
    };
}
pub(crate) use say;

impl Lang {
    /// `setting` is the `language` setting. With `auto`, the change's own words decide.
    pub fn choose(setting: &str, title: &Untrusted, description: &Untrusted) -> Self {
        let setting = setting.to_lowercase();
        let without_region = setting.split(['-', '_']).next().unwrap_or_default();
        let is_japanese = match without_region {
            "auto" => reads_as_japanese(&format!("{} {}", title.raw(), plain(description.raw()))),
            name => NAMES_FOR_JAPANESE.contains(&name),
        };
        if is_japanese { Self::Ja } else { Self::En }
    }
}

fn reads_as_japanese(text: &str) -> bool {
    let prose: String = text
        .split_whitespace()
        .filter(|word| !word.starts_with("http"))
        .collect();
    let kana = prose.chars().filter(|c| KANA.contains(c)).count();
    let kanji = prose.chars().filter(|c| KANJI.contains(c)).count();
    let latin = prose.chars().filter(char::is_ascii_alphabetic).count();

    // Chinese has kanji too, but no kana.
    kana > 0 && (kana + kanji) * LETTERS_PER_CHARACTER >= latin
}
