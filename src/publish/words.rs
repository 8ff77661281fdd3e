//! The language of Pavo's own wording, and the short phrases that several messages share.
//!
//! Each message is written with `say!`, which takes both languages, so none can lack one.

use crate::{
    answer::Severity,
    screen::{Fate, Reason, suggestion::Flaw},
    snapshot::Change,
    text::markdown::plain,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Ja,
}

/// `say!(lang, "English {x}", "日本語 {x}")`
macro_rules! say {
    ($lang:expr, $en:literal, $ja:literal) => {
        match $lang {
            $crate::publish::words::Lang::En => format!($en),
            $crate::publish::words::Lang::Ja => format!($ja),
        }
    };
}
pub(crate) use say;

impl Lang {
    /// `setting` is the `language` setting. Any language but Japanese gets the English wording.
    pub fn choose(setting: &str, change: &Change) -> Self {
        let setting = setting.to_lowercase();
        let is_japanese = match setting.split(['-', '_']).next().unwrap_or_default() {
            "auto" => is_japanese(change),
            name => ["ja", "jp", "jpn", "japanese", "日本語"].contains(&name),
        };
        if is_japanese { Self::Ja } else { Self::En }
    }

    fn pick(self, en: &'static str, ja: &'static str) -> &'static str {
        if self == Self::Ja { ja } else { en }
    }

    pub fn severity(self, severity: Severity) -> &'static str {
        match severity {
            Severity::Critical => self.pick("Critical", "重大"),
            Severity::Warning => self.pick("Warning", "警告"),
            Severity::Suggestion => self.pick("Suggestion", "提案"),
            Severity::Praise => self.pick("Praise", "良い点"),
        }
    }

    pub fn reason(self, reason: Reason) -> &'static str {
        match reason {
            Reason::Malformed => self.pick("it could not be read", "形式が正しくない"),
            Reason::LowConfidence => self.pick("below `min_confidence`", "`min_confidence` 未満"),
            Reason::Duplicate => self.pick(
                "another finding of this pass says the same",
                "今回の別の指摘と同じ内容",
            ),
            Reason::Repeat => self.pick("an earlier finding says the same", "以前の指摘と同じ内容"),
            Reason::Escalated => self.pick(
                "raised earlier as less serious",
                "以前は低い重要度で指摘済み",
            ),
            Reason::Policy => self.pick(
                "the re-review policy does not admit it",
                "再レビューの方針により対象外",
            ),
            Reason::BelowSeverity => self.pick("below `min_severity`", "`min_severity` 未満"),
            Reason::IgnoredFile => self.pick("in an ignored file", "除外されたファイル"),
            Reason::OffDiff => self.pick("outside the diff", "差分の範囲外"),
            Reason::QuoteNotFound => self.pick(
                "the code that it quotes is not in the diff",
                "引用されたコードが差分にない",
            ),
            Reason::OverLimit => self.pick(
                "over the limit of inline comments",
                "インラインコメントの上限を超過",
            ),
            Reason::Refuted => self.pick("refuted on verification", "検証で反証された"),
            Reason::Uncertain => {
                self.pick("verification could not decide", "検証で判断できなかった")
            }
            Reason::Refused => self.pick(
                "GitHub refused its place",
                "GitHub がこの位置を受け付けなかった",
            ),
        }
    }

    pub fn fate(self, fate: Fate) -> String {
        let (end, reason) = match fate {
            Fate::Inline => return self.pick("inline", "インライン").to_owned(),
            Fate::Folded(reason) => (self.pick("folded", "折りたたみ"), reason),
            Fate::Dropped(reason) => (self.pick("dropped", "投稿せず"), reason),
        };
        format!("{end}: {}", self.reason(reason))
    }

    pub fn flaw(self, flaw: Flaw) -> String {
        let why = match flaw {
            Flaw::NoChange => self.pick("it changes nothing", "変更がない"),
            Flaw::DeletedLines => self.pick("its lines are deleted", "削除された行が対象"),
            Flaw::RangeCut => self.pick("its range had to be changed", "範囲の変更が必要だった"),
            Flaw::DoublesNeighbour => {
                self.pick("it would double a neighbouring line", "隣の行と重複する")
            }
            Flaw::Secret => self.pick("it holds a secret", "秘密情報を含む"),
            Flaw::TooLong => self.pick("it is too long", "長すぎる"),
        };
        say!(self, "suggestion removed: {why}", "修正案を削除: {why}")
    }
}

/// Japanese has kana, which Chinese lacks. One of its characters says about as much as three Latin letters.
fn is_japanese(change: &Change) -> bool {
    let text = format!("{} {}", change.title.raw(), plain(change.description.raw()));
    let prose = || {
        text.split_whitespace()
            .filter(|word| !word.starts_with("http"))
            .flat_map(str::chars)
    };
    let kana = prose()
        .filter(|c| ('\u{3041}'..='\u{30ff}').contains(c))
        .count();
    let kanji = prose()
        .filter(|c| ('\u{4e00}'..='\u{9fff}').contains(c))
        .count();
    kana > 0 && (kana + kanji) * 4 >= prose().filter(char::is_ascii_alphabetic).count()
}
