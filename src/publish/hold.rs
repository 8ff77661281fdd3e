//! All that can withhold approval, each with the way to clear it.

use schemars::JsonSchema;
use serde::Serialize;

use super::words::{Lang, say};
use crate::{
    history::{Gap, marker::Standing},
    limits::LINE_CHARS,
    text::{count, markdown::codes},
};

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "hold", rename_all = "snake_case")]
pub enum Hold {
    /// Serious findings stand, from this pass or an earlier one.
    Findings {
        critical: usize,
        warning: usize,
    },
    NothingReviewable,
    Unseen {
        paths: Vec<String>,
    },
    LongLines {
        paths: Vec<String>,
    },
    Opaque {
        paths: Vec<String>,
    },
    Unjudged,
    Malformed {
        findings: usize,
    },
    Uncertain {
        findings: usize,
    },
    Untracked,
    Context {
        gaps: Vec<Gap>,
    },
    EditsViewpoint {
        paths: Vec<String>,
    },
    HeadMoved,
    Superseded,
    Fork,
    Rule {
        paths: Vec<String>,
    },
    ApproveOff,
    StandIn,
    Advisory,
    NotPermitted,
}

impl Hold {
    /// How far it keeps the change from being clear. A mere lack of authority does not.
    fn standing(&self) -> Standing {
        match self {
            Self::Findings { critical: 0, .. } => Standing::Warning,
            Self::Findings { .. } => Standing::Critical,
            Self::Fork
            | Self::Rule { .. }
            | Self::ApproveOff
            | Self::StandIn
            | Self::Advisory
            | Self::NotPermitted => Standing::Clear,
            _ => Standing::Partial,
        }
    }

    pub fn worst(holds: &[Self]) -> Standing {
        holds
            .iter()
            .map(Self::standing)
            .min_by_key(|&standing| standing as u8)
            .unwrap_or(Standing::Clear)
    }

    pub fn is_about_the_change(&self) -> bool {
        self.standing() != Standing::Clear
    }

    /// A clause.
    pub fn reason(&self, lang: Lang) -> String {
        match self {
            Self::Findings { critical, warning } => {
                let counts = [("🔴", critical), ("🟡", warning)]
                    .into_iter()
                    .filter(|(_, n)| **n > 0);
                let counts = counts
                    .map(|(emoji, n)| format!("{emoji} {n}"))
                    .collect::<Vec<_>>()
                    .join(", ");
                say!(lang, "{counts} open", "未解決の指摘があります ({counts})")
            }
            Self::NothingReviewable => {
                say!(
                    lang,
                    "there is nothing to review",
                    "レビューできるファイルがありません"
                )
            }
            Self::Unseen { paths } => {
                let (n, files) = (paths.len(), count(paths.len(), "file"));
                say!(
                    lang,
                    "{files} not reviewed",
                    "{n} 件のファイルが未レビューです"
                )
            }
            Self::LongLines { paths } => {
                let paths = codes(paths, 3);
                say!(
                    lang,
                    "lines of over {LINE_CHARS} characters were cut in {paths}",
                    "{paths} で {LINE_CHARS} 文字を超える行を省略しました"
                )
            }
            Self::Opaque { paths } => {
                let paths = codes(paths, 3);
                say!(
                    lang,
                    "the content of {paths} cannot be read",
                    "{paths} の内容を読めません"
                )
            }
            Self::Unjudged => {
                say!(
                    lang,
                    "the model could not judge the change",
                    "モデルが変更を判断できませんでした"
                )
            }
            Self::Malformed { findings: n } => {
                let findings = count(*n, "finding");
                say!(
                    lang,
                    "{findings} could not be read",
                    "{n} 件の指摘を読み取れませんでした"
                )
            }
            Self::Uncertain { findings: n } => {
                let findings = count(*n, "finding");
                say!(
                    lang,
                    "{findings} could be neither confirmed nor refuted",
                    "{n} 件の指摘を検証で判断できませんでした"
                )
            }
            Self::Untracked => say!(
                lang,
                "a review holds serious findings that have no id",
                "ID のない重要な指摘がレビューに含まれています"
            ),
            Self::Context { gaps } => {
                let gaps = gaps
                    .iter()
                    .map(|gap| gap_name(*gap, lang))
                    .collect::<Vec<_>>()
                    .join(", ");
                say!(
                    lang,
                    "not all context could be read ({gaps})",
                    "一部の情報を読めませんでした ({gaps})"
                )
            }
            Self::EditsViewpoint { paths } => {
                let paths = codes(paths, 3);
                say!(
                    lang,
                    "it edits {paths}, a viewpoint of this review",
                    "このレビューの観点 {paths} を変更しています"
                )
            }
            Self::HeadMoved => {
                say!(
                    lang,
                    "the head has moved since it was reviewed",
                    "レビュー後に head が更新されました"
                )
            }
            Self::Superseded => {
                say!(
                    lang,
                    "a newer run has given the verdict",
                    "より新しい実行が判定済みです"
                )
            }
            Self::Fork => say!(lang, "it comes from a fork", "fork からの PR です"),
            Self::Rule { paths } => {
                let paths = codes(paths, 3);
                say!(
                    lang,
                    "a rule leaves the approval of {paths} to people",
                    "{paths} の承認はルールにより人が行います"
                )
            }
            Self::ApproveOff => say!(lang, "`approve` is off", "`approve` が無効です"),
            Self::StandIn => say!(
                lang,
                "a stand-in never approves",
                "代理レビュアーは承認しません"
            ),
            Self::Advisory => {
                say!(
                    lang,
                    "Pavo does not approve in a person's name",
                    "Pavo は個人の名義では承認しません"
                )
            }
            Self::NotPermitted => {
                say!(
                    lang,
                    "GitHub does not let this token approve",
                    "このトークンには承認の権限がありません"
                )
            }
        }
    }

    /// A sentence. `stand_in` is true for a reviewer that takes no commands.
    pub fn remedy(&self, lang: Lang, stand_in: bool) -> Option<String> {
        let again = match stand_in {
            true => say!(
                lang,
                "request the review again",
                "レビューを再リクエストしてください"
            ),
            false => say!(lang, "comment `/pavo`", "`/pavo` とコメントしてください"),
        };
        Some(match self {
            Self::Findings { .. } if stand_in => say!(
                lang,
                "Fix a finding, reply with your reason or resolve its thread, then {again}.",
                "修正するか、理由を返信するか、スレッドを resolve してから、{again}。"
            ),
            Self::Findings { .. } => say!(
                lang,
                "Push a fix, or settle a finding: reply `/pavo accept` in its thread, or comment `/pavo accept ID`.",
                "修正を push するか、スレッドに `/pavo accept` と返信するか、`/pavo accept ID` とコメントしてください。"
            ),
            Self::Unseen { .. } => {
                say!(
                    lang,
                    "To have the rest reviewed next, {again}.",
                    "残りをレビューするには、{again}。"
                )
            }
            Self::LongLines { .. } | Self::Opaque { .. } => say!(
                lang,
                "Have a person approve those files, or add them to `ignore`.",
                "該当ファイルは人が承認するか、`ignore` に追加してください。"
            ),
            Self::Context { gaps } if gaps.contains(&Gap::Issues) => say!(
                lang,
                "Give the token `issues: read`, then {again}.",
                "トークンに `issues: read` を付与してから、{again}。"
            ),
            Self::Context { gaps } if gaps.contains(&Gap::Learnings) => {
                say!(
                    lang,
                    "Shorten the learnings file, then {again}.",
                    "learnings ファイルを短くしてから、{again}。"
                )
            }
            Self::Unjudged
            | Self::Malformed { .. }
            | Self::Uncertain { .. }
            | Self::Untracked
            | Self::Context { .. }
            | Self::HeadMoved => {
                say!(
                    lang,
                    "For another pass, {again}.",
                    "もう一度レビューするには、{again}。"
                )
            }
            Self::NothingReviewable | Self::EditsViewpoint { .. } | Self::Fork if !stand_in => {
                say!(
                    lang,
                    "A person has to approve this one.",
                    "この PR は人が承認してください。"
                )
            }
            Self::NotPermitted => say!(
                lang,
                "Allow GitHub Actions to approve pull requests in the repository's settings, or use a GitHub App.",
                "リポジトリの設定で GitHub Actions による承認を許可するか、GitHub App を使ってください。"
            ),
            _ => return None,
        })
    }
}

fn gap_name(gap: Gap, lang: Lang) -> String {
    match gap {
        Gap::Reviews => say!(lang, "reviews", "レビュー"),
        Gap::Threads => say!(lang, "threads", "スレッド"),
        Gap::Comments => say!(lang, "comments", "コメント"),
        Gap::Issues => say!(lang, "linked issues", "関連 issue"),
        Gap::Learnings => say!(lang, "the oldest learnings", "古い learnings"),
        Gap::Other => say!(lang, "details of the pull request", "PR の詳細"),
    }
}

/// The reasons on one line.
pub fn reasons<'a>(holds: impl IntoIterator<Item = &'a Hold>, lang: Lang) -> String {
    let reasons: Vec<_> = holds.into_iter().map(|hold| hold.reason(lang)).collect();
    reasons.join(&say!(lang, "; ", "。")) + &say!(lang, ".", "。")
}
