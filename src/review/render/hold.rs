//! Words for each hold: why approval is withheld, and how to clear it.

use itertools::Itertools;

use crate::{
    base::{
        lang::{Lang, say},
        limits::{self, LINE_CHARS},
        text::{count, markdown::codes},
    },
    domain::{pull::Gap, settings::Reviewer, severity::Severity},
    review::standing::Hold,
};

/// The reasons as one sentence.
pub fn reasons<'a>(holds: impl IntoIterator<Item = &'a Hold>, lang: Lang) -> String {
    let mut clauses = holds.into_iter().map(|hold| reason(hold, lang));
    let clauses = clauses.join(&say!(lang, "; ", "。"));
    say!(lang, "{clauses}.", "{clauses}。")
}

/// A clause that completes "Not approved: …".
pub fn reason(hold: &Hold, lang: Lang) -> String {
    match hold {
        Hold::Findings { critical, warning } => {
            let counts = [
                (Severity::Critical, *critical),
                (Severity::Warning, *warning),
            ]
            .into_iter()
            .filter(|&(_, n)| n > 0)
            .map(|(severity, n)| format!("{} {n}", severity.emoji()))
            .join(", ");
            say!(lang, "{counts} open", "未解決の指摘があります ({counts})")
        }
        Hold::NothingReviewable => say!(
            lang,
            "there is nothing to review",
            "レビューできるファイルがありません"
        ),
        Hold::Unseen { paths } => {
            let n = paths.len();
            let files = count(n, "file");
            say!(
                lang,
                "{files} not reviewed",
                "{n} 件のファイルが未レビューです"
            )
        }
        Hold::LongLines { paths } => {
            let paths = name_some(paths);
            say!(
                lang,
                "lines of over {LINE_CHARS} characters were cut in {paths}",
                "{paths} で {LINE_CHARS} 文字を超える行を省略しました"
            )
        }
        Hold::Opaque { paths } => {
            let paths = name_some(paths);
            say!(
                lang,
                "the content of {paths} cannot be read",
                "{paths} の内容を読めません"
            )
        }
        Hold::Unjudged => say!(
            lang,
            "the model could not judge the change",
            "モデルが変更を判断できませんでした"
        ),
        Hold::Malformed { findings: n } => {
            let findings = count(*n, "finding");
            say!(
                lang,
                "{findings} could not be read",
                "{n} 件の指摘を読み取れませんでした"
            )
        }
        Hold::Uncertain { findings: n } => {
            let findings = count(*n, "finding");
            say!(
                lang,
                "{findings} could be neither confirmed nor refuted",
                "{n} 件の指摘を検証で判断できませんでした"
            )
        }
        Hold::Untracked => say!(
            lang,
            "a review holds serious findings that have no id",
            "ID のない重要な指摘がレビューに含まれています"
        ),
        Hold::Context { gaps } => {
            let gaps = gaps.iter().map(|&gap| gap_name(gap, lang)).join(", ");
            say!(
                lang,
                "not all context could be read ({gaps})",
                "一部の情報を読めませんでした ({gaps})"
            )
        }
        Hold::EditsViewpoint { paths } => {
            let paths = name_some(paths);
            say!(
                lang,
                "it edits {paths}, a viewpoint of this review",
                "このレビューの観点 {paths} を変更しています"
            )
        }
        Hold::HeadMoved => say!(
            lang,
            "the head has moved since it was reviewed",
            "レビュー後に head が更新されました"
        ),
        Hold::Superseded => say!(
            lang,
            "a newer run has given the verdict",
            "より新しい実行が判定済みです"
        ),
        Hold::Fork => say!(lang, "it comes from a fork", "fork からの PR です"),
        Hold::Rule { paths } => {
            let paths = name_some(paths);
            say!(
                lang,
                "a rule leaves the approval of {paths} to people",
                "{paths} の承認はルールにより人が行います"
            )
        }
        Hold::ApproveOff => say!(lang, "`approve` is off", "`approve` が無効です"),
        Hold::StandIn => say!(
            lang,
            "a stand-in never approves",
            "代理レビュアーは承認しません"
        ),
        Hold::Advisory => say!(
            lang,
            "Pavo does not approve in a person's name",
            "Pavo は個人の名義では承認しません"
        ),
        Hold::NotPermitted => say!(
            lang,
            "GitHub does not let this token approve",
            "このトークンには承認の権限がありません"
        ),
    }
}

/// A sentence on how to clear the hold, if there is anything for the reader to do. Only a review
/// of a pull request shows it.
pub fn remedy(hold: &Hold, reviewer: &Reviewer, lang: Lang) -> Option<String> {
    let again = if reviewer.takes_commands {
        say!(lang, "comment `/pavo`", "`/pavo` とコメントしてください")
    } else {
        say!(
            lang,
            "request the review again",
            "レビューを再リクエストしてください"
        )
    };
    Some(match hold {
        Hold::Findings { .. } if reviewer.takes_commands => say!(
            lang,
            "Push a fix, or settle a finding: reply `/pavo accept` in its thread, or comment \
             `/pavo accept ID`.",
            "修正を push するか、スレッドに `/pavo accept` と返信するか、\
             `/pavo accept ID` とコメントしてください。"
        ),
        Hold::Findings { .. } => say!(
            lang,
            "Fix a finding, reply with your reason or resolve its thread, then {again}.",
            "修正するか、理由を返信するか、スレッドを resolve してから、{again}。"
        ),
        Hold::Unseen { .. } => say!(
            lang,
            "To have the rest reviewed next, {again}.",
            "残りをレビューするには、{again}。"
        ),
        Hold::LongLines { .. } | Hold::Opaque { .. } => say!(
            lang,
            "Have a person approve those files, or add them to `ignore`.",
            "該当ファイルは人が承認するか、`ignore` に追加してください。"
        ),
        Hold::Context { gaps } if gaps.contains(&Gap::Issues) => say!(
            lang,
            "Give the token `issues: read`, then {again}.",
            "トークンに `issues: read` を付与してから、{again}。"
        ),
        Hold::Context { gaps } if gaps.contains(&Gap::Learnings) => say!(
            lang,
            "Shorten the learnings file, then {again}.",
            "learnings ファイルを短くしてから、{again}。"
        ),
        Hold::Unjudged
        | Hold::Malformed { .. }
        | Hold::Uncertain { .. }
        | Hold::Untracked
        | Hold::Context { .. }
        | Hold::HeadMoved => say!(
            lang,
            "For another pass, {again}.",
            "もう一度レビューするには、{again}。"
        ),
        Hold::NothingReviewable | Hold::EditsViewpoint { .. } | Hold::Fork => {
            // Under a reviewer that never approves, a person has to in any case.
            if !reviewer.decides() {
                return None;
            }
            say!(
                lang,
                "A person has to approve this one.",
                "この PR は人が承認してください。"
            )
        }
        Hold::NotPermitted => say!(
            lang,
            "Allow GitHub Actions to approve pull requests in the repository's settings, or use a \
             GitHub App.",
            "リポジトリの設定で GitHub Actions による承認を許可するか、GitHub App を使ってください。"
        ),
        // These are as the team wants them, or another run has already seen to it.
        Hold::Superseded
        | Hold::Rule { .. }
        | Hold::ApproveOff
        | Hold::StandIn
        | Hold::Advisory => {
            return None;
        }
    })
}

fn name_some(paths: &[String]) -> String {
    codes(paths, limits::post::HOLD_PATHS)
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
