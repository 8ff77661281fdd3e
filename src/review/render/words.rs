//! The short phrases that several messages share.

use crate::{
    base::{
        lang::{Lang, say},
        text::markdown::{blocks, bullets, code, details, escape, fit},
    },
    domain::{
        finding::{Fate, Flaw, Reason},
        ids::FindingId,
        ledger::{Entry, State},
        receipts::WhyOwed,
        severity::Severity,
    },
};

pub fn severity(severity: Severity, lang: Lang) -> String {
    match severity {
        Severity::Critical => say!(lang, "Critical", "重大"),
        Severity::Warning => say!(lang, "Warning", "警告"),
        Severity::Suggestion => say!(lang, "Suggestion", "提案"),
        Severity::Praise => say!(lang, "Praise", "良い点"),
    }
}

pub fn id(id: &FindingId) -> String {
    format!("ID {}", code(id.as_str()))
}

/// Who can close a finding that the author may not.
pub fn second_person(lang: Lang) -> String {
    say!(
        lang,
        "someone with write permission other than the author",
        "作者以外の書き込み権限を持つ人"
    )
}

/// Why a finding has no thread.
pub fn reason(reason: Reason, lang: Lang) -> String {
    match reason {
        Reason::Malformed => say!(lang, "it could not be read", "形式が正しくない"),
        Reason::LowConfidence => say!(lang, "below `min_confidence`", "`min_confidence` 未満"),
        Reason::NotSerious => say!(
            lang,
            "a further look adds only serious findings",
            "追加の確認では重要な指摘だけを採用する"
        ),
        Reason::Duplicate => say!(
            lang,
            "another finding of this pass says the same",
            "今回の別の指摘と同じ内容"
        ),
        Reason::Repeat => say!(
            lang,
            "an earlier finding says the same",
            "以前の指摘と同じ内容"
        ),
        Reason::Escalated => say!(
            lang,
            "raised earlier as less serious",
            "以前は低い重要度で指摘済み"
        ),
        Reason::Policy => say!(
            lang,
            "the re-review policy does not admit it",
            "再レビューの方針により対象外"
        ),
        Reason::BelowSeverity => say!(lang, "below `min_severity`", "`min_severity` 未満"),
        Reason::IgnoredFile => say!(lang, "in an ignored file", "除外されたファイル"),
        Reason::OffDiff => say!(lang, "outside the diff", "差分の範囲外"),
        Reason::QuoteNotFound => say!(
            lang,
            "the code that it quotes is not in the diff",
            "引用されたコードが差分にない"
        ),
        Reason::OverLimit => say!(
            lang,
            "over the limit of inline comments",
            "インラインコメントの上限を超過"
        ),
        Reason::Refuted => say!(lang, "refuted on verification", "検証で反証された"),
        Reason::Uncertain => say!(
            lang,
            "verification could not decide",
            "検証で判断できなかった"
        ),
        Reason::Refused => say!(
            lang,
            "GitHub refused its place",
            "GitHub がこの位置を受け付けなかった"
        ),
        Reason::Outdated => say!(
            lang,
            "its code has been replaced since",
            "対象のコードはすでに変更されている"
        ),
    }
}

/// Heads the list of the files that are owed for this cause.
pub fn cause(cause: WhyOwed, lang: Lang) -> String {
    match cause {
        WhyOwed::Unreviewed => say!(lang, "Still to review", "未レビュー"),
        WhyOwed::Doubted => say!(lang, "To look at again", "要再確認"),
        WhyOwed::TooLarge => say!(lang, "Too large", "サイズ超過"),
        WhyOwed::LongLines => say!(lang, "With lines that were cut", "省略した行あり"),
        WhyOwed::Undecodable => say!(lang, "Not UTF-8", "UTF-8 以外"),
        WhyOwed::Opaque => say!(lang, "Binary or submodule", "バイナリ・サブモジュール"),
        WhyOwed::Unjudged => say!(lang, "Not judged", "判断できず"),
        WhyOwed::Downloads => say!(lang, "With a new download", "新しいダウンロード元あり"),
        WhyOwed::SelfExempted => say!(lang, "Ignored by this change", "この変更により除外"),
    }
}

pub fn fate(fate: Fate, lang: Lang) -> String {
    match fate {
        Fate::Inline => say!(lang, "inline", "インライン"),
        Fate::Folded(why) => {
            let why = reason(why, lang);
            say!(lang, "folded: {why}", "折りたたみ: {why}")
        }
        Fate::Dropped(why) => {
            let why = reason(why, lang);
            say!(lang, "dropped: {why}", "投稿せず: {why}")
        }
    }
}

/// That a suggestion was removed, and why.
pub fn flaw(flaw: Flaw, lang: Lang) -> String {
    let why = why_flawed(flaw, lang);
    say!(lang, "suggestion removed: {why}", "修正案を削除: {why}")
}

pub fn why_flawed(flaw: Flaw, lang: Lang) -> String {
    match flaw {
        Flaw::NoChange => say!(lang, "it changes nothing", "変更がない"),
        Flaw::DeletedLines => say!(lang, "its lines are deleted", "削除された行が対象"),
        Flaw::RangeCut => say!(
            lang,
            "its range had to be changed",
            "範囲の変更が必要だった"
        ),
        Flaw::DoublesNeighbour => say!(
            lang,
            "it would double a neighbouring line",
            "隣の行と重複する"
        ),
        Flaw::Secret => say!(lang, "it holds a secret", "秘密情報を含む"),
        Flaw::TooLong => say!(lang, "it is too long", "長すぎる"),
        Flaw::NotShown => say!(
            lang,
            "the model did not see its lines as they are",
            "モデルが対象の行をそのままの形で見ていない"
        ),
        Flaw::Unclear => say!(
            lang,
            "it is unclear what it would make of its lines",
            "適用後の内容が不明確"
        ),
        Flaw::Invisible => say!(
            lang,
            "it involves an invisible character",
            "不可視文字に関わる"
        ),
    }
}

/// Empty if nothing is.
pub fn left_out(left_out: usize, lang: Lang) -> String {
    if left_out == 0 {
        return String::new();
    }
    say!(
        lang,
        "{left_out} more left out for length; see the run's summary.",
        "長さの上限のため {left_out} 件を省略しました。実行のサマリーを参照してください。"
    )
}

/// A list of which only the first `unfolded` lines show, and of which what is over `bytes` is counted.
pub fn short_list(lines: Vec<String>, unfolded: usize, bytes: usize, lang: Lang) -> String {
    let (mut lines, left_out) = fit(lines, bytes, str::len);
    let n = lines.len().saturating_sub(unfolded) + left_out;
    if left_out > 0 {
        lines.push(format!("(+{left_out})"));
    }
    // A fold takes the room of one line itself.
    if lines.len() <= unfolded.saturating_add(1) {
        return bullets(lines);
    }
    let rest = bullets(lines.split_off(unfolded));
    let fold = details(&say!(lang, "{n} more", "他 {n} 件"), &rest);
    blocks([bullets(lines), fold])
}

/// `path:line`, as a code span.
pub fn place(path: &str, line: Option<u32>) -> String {
    match line {
        Some(line) => code(&format!("{path}:{line}")),
        None => code(path),
    }
}

/// `label` is Markdown. It stands alone if there is no address.
pub fn link(label: &str, url: Option<&str>) -> String {
    match url {
        Some(url) => format!("[{label}]({url})"),
        None => label.to_owned(),
    }
}

/// A finding by its severity and its headline, of at most `chars` characters if it has no title.
pub fn linked_headline(entry: &Entry, chars: usize) -> String {
    let headline = entry.headline(chars);
    let label = if headline.is_empty() {
        entry.short_id.as_str()
    } else {
        &headline
    };
    let emoji = entry.severity.emoji();
    format!("{emoji} {}", link(&escape(label), entry.url.as_deref()))
}

pub fn state(state: &State, lang: Lang) -> String {
    match state {
        State::Open => say!(lang, "Open", "未解決"),
        State::Fixed => say!(lang, "Fixed", "修正済み"),
        State::Withdrawn => say!(lang, "Dismissed by Pavo", "Pavo が誤りと判断"),
        State::Answered => say!(
            lang,
            "Accepted for the author's reason",
            "作者の説明により許容"
        ),
        State::Settled(login) => {
            let person = code(login);
            say!(lang, "Accepted by {person}", "{person} が許容")
        }
        State::Dismissed(login) => {
            let person = code(login);
            say!(lang, "Dismissed by {person}", "{person} が誤りと判断")
        }
    }
}
