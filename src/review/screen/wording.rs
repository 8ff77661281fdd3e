//! How alike two findings are worded. `docs/testing.md` has the measured error rates.
//!
//! A text is a set of weighted terms. A name such as `user.accountId` weighs as one word in all,
//! because different findings about one place share its names.

use std::{
    collections::{BTreeMap, HashSet},
    sync::LazyLock,
};

use rust_stemmers::{Algorithm, Stemmer};

use crate::base::{limits, text::Untrusted};

/// From this similarity up, two findings at one place are the same.
pub const SAME_THRESHOLD: f32 = 0.305;

const FULL_WEIGHT: f32 = 1.0;
/// For a term that says little about which problem is meant.
const LIGHT_WEIGHT: f32 = 0.4;
/// For a term of the code that both findings sit on, which says even less.
const CODE_WEIGHT: f32 = LIGHT_WEIGHT / 2.0;

/// Lengthens a vowel in katakana. Writers differ on it, as in ユーザー and ユーザ.
const LONG_VOWEL_MARK: char = 'ー';

/// Words that are no terms at all.
static STOP_WORDS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    "a an the and or but if then else of to in on at by for from with without as is are was were be
    been being it its this that these those which who when where while will would can could may
    might should must not no do does did has have had so than there their they them also only any
    all each into via instead rather because cause causes causing caused lead leads leading result
    results resulting potentially potential possible likely use uses used using make makes making
    eg etc such now still even line lines code issue problem here"
        .split_whitespace()
        .collect()
});

/// Stems that any finding might use.
static COMMON_STEMS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    "about after befor both call between dure other same new old whether just more over under out
    due mean allow behavior incorrect correct proper wrong introduc current actual method function
    file valu error fail failur break miss return check pass set get data user runtim unexpect
    inconsist add chang exist case
    場合 可能 能性 問題 必要 発生 処理 関数 修正 変更 使用 原因 結果 実装 確認"
        .split_whitespace()
        .collect()
});

#[derive(Debug, Default)]
pub struct Wording {
    /// Ordered, so that sums of weights round the same way on every run.
    weights: BTreeMap<String, f32>,
}

impl Wording {
    /// A finding leads with its conclusion. What follows far below is detail and remedy.
    pub fn of(finding: &Untrusted) -> Self {
        Self::of_plain(&finding.gist(limits::COMPARED_WORDING_CHARS))
    }

    /// The wording of a text that is not Markdown.
    pub fn of_plain(text: &str) -> Self {
        let chars: Vec<char> = text.chars().take(limits::COMPARED_WORDING_CHARS).collect();
        let mut wording = Self::default();
        for run in chars.chunk_by(|&a, &b| Script::of(a) == Script::of(b)) {
            match Script::of(run[0]) {
                Script::Spaced => wording.add_name(run),
                Script::HanOrHangul => wording.add_character_pairs(run),
                Script::Katakana => wording.add_loanword(run),
                Script::Ignored => {}
            }
        }
        wording
    }

    /// From 0 to 1. `code` is the wording of the lines on which both findings sit.
    pub fn similarity(&self, other: &Self, code: &Self) -> f32 {
        let mut shared = 0.0;
        for (term, weight) in &self.weights {
            if let Some(&other_weight) = other.weights.get(term) {
                shared += discounted(term, weight.min(other_weight), code);
            }
        }
        // This also covers a text with no terms, whose total is zero.
        if shared == 0.0 {
            return 0.0;
        }
        shared / (self.total_weight(code) * other.total_weight(code)).sqrt()
    }

    /// From 0 to 1: how much of this wording is found in `others`.
    pub fn share_in(&self, others: &[Self]) -> f32 {
        let is_found = |term: &String| others.iter().any(|it| it.weights.contains_key(term));
        let found = self.weights.iter().filter(|(term, _)| is_found(term));
        let found: f32 = found.map(|(_, weight)| weight).sum();
        if found == 0.0 {
            return 0.0;
        }
        found / self.weights.values().sum::<f32>()
    }

    fn total_weight(&self, code: &Self) -> f32 {
        self.weights
            .iter()
            .map(|(term, &weight)| discounted(term, weight, code))
            .sum()
    }

    /// Adds a word, or a name that is made of several. Its words share the weight of one.
    fn add_name(&mut self, name: &[char]) {
        let words = words_of(name);
        if words.len() > 1 {
            // As one term, `accountId` and `account_id` are the same.
            self.add(words.concat(), LIGHT_WEIGHT);
        }
        let stemmer = Stemmer::create(Algorithm::English);
        let share = FULL_WEIGHT / words.len() as f32;
        for word in &words {
            let has_meaning = word.len() > 1 && !STOP_WORDS.contains(word.as_str());
            if has_meaning {
                self.add(stemmer.stem(word).into_owned(), share);
            }
        }
    }

    /// Without a dictionary to find the words, each pair of neighbours stands for one.
    fn add_character_pairs(&mut self, run: &[char]) {
        if let [single] = run {
            self.add(single.to_string(), LIGHT_WEIGHT);
        }
        for pair in run.windows(2) {
            self.add(pair.iter().collect(), FULL_WEIGHT);
        }
    }

    fn add_loanword(&mut self, run: &[char]) {
        let word = run.iter().filter(|&&c| c != LONG_VOWEL_MARK).collect();
        self.add(word, FULL_WEIGHT);
    }

    /// A term that comes again keeps its highest weight: saying it twice does not add to it.
    fn add(&mut self, term: String, mut weight: f32) {
        if COMMON_STEMS.contains(term.as_str()) {
            weight *= LIGHT_WEIGHT;
        }
        let highest = self.weights.entry(term).or_insert(weight);
        *highest = highest.max(weight);
    }
}

fn discounted(term: &str, weight: f32, code: &Wording) -> f32 {
    if code.weights.contains_key(term) {
        weight * CODE_WEIGHT
    } else {
        weight
    }
}

/// `user.accountId2` is `user`, `account`, `id` and `2`.
fn words_of(name: &[char]) -> Vec<String> {
    name.split(|c| !c.is_alphanumeric())
        .flat_map(|part| part.chunk_by(|&a, &b| !is_word_boundary(a, b)))
        .map(|word| String::from_iter(word).to_lowercase())
        .collect()
}

fn is_word_boundary(before: char, after: char) -> bool {
    let digit_meets_letter = before.is_numeric() != after.is_numeric();
    let case_rises = before.is_lowercase() && after.is_uppercase();
    digit_meets_letter || case_rises
}

/// How a run of characters is cut into terms.
#[derive(Clone, Copy, PartialEq)]
enum Script {
    /// Written with spaces between words. It includes the punctuation inside names.
    Spaced,
    HanOrHangul,
    Katakana,
    /// Other punctuation, and hiragana, which mostly carries grammar.
    Ignored,
}

impl Script {
    fn of(c: char) -> Self {
        match c {
            // Han, its repetition mark, and Hangul syllables
            '\u{4e00}'..='\u{9fff}' | '々' | '\u{ac00}'..='\u{d7af}' => Self::HanOrHangul,
            '\u{30a1}'..='\u{30fa}' | LONG_VOWEL_MARK => Self::Katakana,
            // Hiragana
            '\u{3040}'..='\u{309f}' => Self::Ignored,
            '_' | '.' | ':' | '/' | '#' => Self::Spaced,
            letter if letter.is_alphanumeric() => Self::Spaced,
            _ => Self::Ignored,
        }
    }
}
