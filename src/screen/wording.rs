//! How alike two findings are worded. `docs/decisions.md` has the measured error rates.
//!
//! A text is a set of weighted terms. A name such as `user.accountId` weighs as one word in all, because
//! different findings about one place share its names.

use std::collections::BTreeMap;

use rust_stemmers::{Algorithm, Stemmer};

use crate::text::Untrusted;

/// From this similarity up, two findings at one place are the same.
pub const SAME: f32 = 0.305;

const CHARS: usize = 600;
const LIGHT: f32 = 0.4;

const STOP_WORDS: &str = "a an the and or but if then else of to in on at by for from with without as is are was were be \
    been being it its this that these those which who when where while will would can could may might should must not no \
    do does did has have had so than there their they them also only any all each into via instead rather because cause \
    causes causing caused lead leads leading result results resulting potentially potential possible likely use uses used \
    using make makes making eg etc such now still even line lines code issue problem here";

/// Stems that any finding might use.
const COMMON_STEMS: &str = "about after befor both call between dure other same new old whether just more over under out \
    due mean allow behavior incorrect correct proper wrong introduc current actual method function file valu error fail \
    failur break miss return check pass set get data user runtim unexpect inconsist add chang exist case \
    場合 可能 能性 問題 必要 発生 処理 関数 修正 変更 使用 原因 結果 実装 確認";

#[derive(Debug, Default)]
pub struct Wording(BTreeMap<String, f32>);

#[derive(Clone, Copy, PartialEq)]
enum Script {
    /// Written with spaces between words.
    Spaced,
    Han,
    Katakana,
    /// Punctuation, and hiragana, which mostly carries grammar.
    Other,
}

fn script(c: char) -> Script {
    match c {
        '\u{4e00}'..='\u{9fff}' | '々' | '\u{ac00}'..='\u{d7af}' => Script::Han,
        '\u{30a1}'..='\u{30fa}' | 'ー' => Script::Katakana,
        '\u{3040}'..='\u{309f}' => Script::Other,
        c if c.is_alphanumeric() || "_.:/#".contains(c) => Script::Spaced,
        _ => Script::Other,
    }
}

impl Wording {
    /// A finding leads with its conclusion. What follows far below is detail and remedy.
    pub fn of(finding: &Untrusted) -> Self {
        Self::of_plain(&finding.gist(CHARS))
    }

    pub fn of_plain(text: &str) -> Self {
        let (mut wording, stemmer) = (Self::default(), Stemmer::create(Algorithm::English));
        let chars: Vec<_> = text.chars().take(CHARS).collect();
        for run in chars.chunk_by(|&a, &b| script(a) == script(b)) {
            match script(run[0]) {
                Script::Spaced => wording.add_name(run, &stemmer),
                Script::Han if run.len() > 1 => run
                    .windows(2)
                    .for_each(|pair| wording.add(pair.iter().collect(), 1.0)),
                Script::Han => wording.add(run.iter().collect(), LIGHT),
                Script::Katakana => wording.add(run.iter().filter(|&&c| c != 'ー').collect(), 1.0),
                Script::Other => {}
            }
        }
        wording
    }

    fn add_name(&mut self, name: &[char], stemmer: &Stemmer) {
        let joined = |a: &char, b: &char| {
            a.is_numeric() == b.is_numeric() && !(a.is_lowercase() && b.is_uppercase())
        };
        let words = name
            .split(|c| !c.is_alphanumeric())
            .flat_map(|part| part.chunk_by(joined));
        let words: Vec<_> = words
            .map(|word| word.iter().collect::<String>().to_lowercase())
            .collect();
        if words.len() > 1 {
            self.add(words.concat(), LIGHT);
        }
        for word in words
            .iter()
            .filter(|word| word.len() > 1 && !STOP_WORDS.split(' ').any(|stop| stop == *word))
        {
            self.add(stemmer.stem(word).into_owned(), 1.0 / words.len() as f32);
        }
    }

    fn add(&mut self, term: String, weight: f32) {
        let weight = if COMMON_STEMS.split(' ').any(|common| common == term) {
            weight * LIGHT
        } else {
            weight
        };
        self.0
            .entry(term)
            .and_modify(|known| *known = known.max(weight))
            .or_insert(weight);
    }

    /// From 0 to 1. The terms of `code`, on which both findings sit, say little about which problem is meant.
    pub fn similarity(&self, other: &Self, code: &Self) -> f32 {
        let weigh = |term: &String, weight: f32| {
            if code.0.contains_key(term) {
                weight * LIGHT / 2.0
            } else {
                weight
            }
        };
        let total = |wording: &Self| {
            wording
                .0
                .iter()
                .map(|(term, &weight)| weigh(term, weight))
                .sum::<f32>()
        };
        let shared: f32 = self
            .0
            .iter()
            .filter_map(|(term, weight)| Some(weigh(term, weight.min(*other.0.get(term)?))))
            .sum();
        if shared > 0.0 {
            shared / (total(self) * total(other)).sqrt()
        } else {
            0.0
        }
    }
}
