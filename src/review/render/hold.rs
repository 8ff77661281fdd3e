//! Words for each hold: why approval is withheld.

use itertools::Itertools;

use crate::{
    base::{
        lang::{Lang, say},
        limits::{self, LINE_CHARS},
        text::{
            count,
            markdown::{code, codes},
        },
    },
    domain::{pull::Gap, severity::Severity},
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
        Hold::TooLarge { paths } => {
            let paths = name_some(paths);
            say!(
                lang,
                "the diff of {paths} is more than one run can review",
                "{paths} の差分は 1 回の実行でレビューできる量を超えています"
            )
        }
        Hold::Undecodable { paths } => {
            let paths = name_some(paths);
            say!(
                lang,
                "lines added to {paths} are not UTF-8",
                "{paths} に追加された行が UTF-8 ではありません"
            )
        }
        Hold::NewHosts { paths, hosts } => {
            let paths = name_some(paths);
            let hosts = codes(hosts, limits::post::HOLD_HOSTS);
            say!(
                lang,
                "there are new downloads from {hosts} in {paths}",
                "{paths} に {hosts} からのダウンロードが追加されています"
            )
        }
        Hold::SwappedDownloads { paths, downloads } => {
            let paths = name_some(paths);
            let downloads = codes(downloads, limits::post::HOLD_HOSTS);
            say!(
                lang,
                "{paths} downloads {downloads} in place of another package",
                "{paths} が別のパッケージの代わりに {downloads} をダウンロードします"
            )
        }
        Hold::SelfExempted { paths } => {
            let paths = name_some(paths);
            say!(
                lang,
                "only the change's own settings keep {paths} from review",
                "{paths} はこの変更自身の設定によってのみ除外されています"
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
        Hold::BaseMoved => say!(
            lang,
            "the merge base has changed since it was reviewed",
            "レビュー後にマージベースが変わりました"
        ),
        Hold::RepairsSettings => say!(
            lang,
            "it repairs `pavo.json` or other guidance, and was reviewed without that",
            "`pavo.json` などの設定を修復する変更のため、その設定を使わずにレビューしました"
        ),
        Hold::Superseded => say!(
            lang,
            "a newer run has given the verdict",
            "より新しい実行が判定済みです"
        ),
        Hold::Waived { by, ids } => {
            let author = code(by);
            let ids = codes(ids, limits::post::ACCEPTED_IDS);
            say!(
                lang,
                "the author, {author}, has closed {ids} on their own word",
                "{ids} は作者 {author} 自身の判断で解決済みになっています"
            )
        }
        Hold::EditsSettings { paths } => {
            let paths = name_some(paths);
            say!(
                lang,
                "it edits {paths}, which can loosen later reviews",
                "今後のレビューを緩められる {paths} を変更しています"
            )
        }
        Hold::OwnCommit => say!(
            lang,
            "Pavo does not approve its own commit until a person has pushed on top",
            "人が続けて push するまで、Pavo は自分のコミットを承認しません"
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
